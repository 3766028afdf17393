"""Properties of every type, on the map and on objects."""

import json

import pytest


def prop(name, value, kind="string"):
    return f'<property name="{name}" type="{kind}" value="{value}"/>'


def members(name, inside):
    start = f'<property name="{name}" type="class" propertytype="Own">'
    return f"{start}\n<properties>{inside}</properties></property>"


def fox(properties, attributes=""):
    start = f'<object id="1" gid="2" x="0" y="10" {attributes}>'
    return f"{start}<properties>{properties}</properties></object>"


@pytest.mark.parametrize(
    ("properties", "fields"),
    [
        (prop("tireless", "True"), {"tireless": True}),
        (prop("tireless", "1", "bool"), {"tireless": True}),
        (prop("kin", "7", "int"), {"kin": "7"}),
        (prop("lore", "notes.txt", "file"), {"lore": "notes.txt"}),
        (prop("tint", "", "color") + prop("home", "0", "object"), {}),
        ('<property name="script">wait\nmove e</property>', {"script": ["wait", "move e"]}),
        (
            '<property name="lacks" type="list"><item value="sight"/></property>',
            {"lacks": ["sight"]},
        ),
        (members("behaviours", prop("Roam", "0", "int")), {"behaviours": {"roam": 0}}),
    ],
)
def test_each_type_becomes_a_field(draw, read, properties, fields):
    data, errors, notes = read(draw(fox(properties)))
    assert (errors, notes) == ([], [])
    assert data["creature"] == [{"kind": "fox", "at": [0, 0]} | fields]


@pytest.mark.parametrize("suffix", [None, ".tmj"])
def test_classes_and_pointers_saved_by_tiled_are_read(draw, read, through_tiled, suffix):
    objects = fox(prop("home", "2", "object"), 'name="Rus"')
    objects += '<object id="2" x="45" y="25"><point/></object>'
    made = prop("kind", "fox") + prop("by", "1", "object")
    objects += f'<object id="3" type="mark" x="5" y="5"><properties>{made}</properties></object>'
    wind = members("wind", prop("from", "n") + prop("speed", "high"))
    path = draw(objects, properties=wind + members("goal", prop("at", "1, 2")))
    data, errors, notes = read(through_tiled(path, suffix) if suffix else path)
    assert (errors, notes) == ([], [])
    assert (data["wind"], data["goal"]) == ({"from": "n", "speed": "high"}, {"at": [1, 2]})
    assert (data["creature"][0]["home"], data["mark"][0]["by"]) == ([4, 2], "Rus")


def test_json_properties_with_no_type_or_no_value_are_accepted(read, write):
    layer = {"type": "tilelayer", "name": "surface", "width": 1, "height": 1, "data": [0]}
    node = {"version": "1.10", "orientation": "orthogonal", "layers": [layer]}
    node |= dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 1)
    node["properties"] = [
        {"name": "name", "value": "Dell"},
        {"name": "changeable", "value": True},
        {"name": "story", "value": None},
        {"name": "tint", "type": "color", "value": ""},
    ]
    found = read(write(json.dumps(node), "map.tmj"))
    assert found == ({"name": "Dell", "changeable": True, "surface": ".\n"}, [], [])
    node["properties"] = [{"name": "name", "value": "\ud800"}]
    assert "surrogate" in read(write(json.dumps(node), "map.tmj")).errors[0]


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"properties": prop("author", "me")}, "'author' of the map is ignored"),
        ({"properties": prop("tint", "#ff102030", "color")}, "'tint' of the map is ignored"),
        ({"properties": prop("surface", "##")}, "the ground comes from the tile layers"),
        ({"properties": members("wind", "")}, "the defaults of a class are not in the map"),
        ({"objects": fox(prop("comment", "sly"))}, "'comment' of the creature is ignored"),
        ({"objects": fox(members("stats", prop("wit", "1")))}, "'stats' of the creature"),
        ({"objects": fox(prop("Wit", "1") + prop("wit", "2"))}, "'wit' is given twice"),
        ({"objects": fox(prop("at", "2, 2"))}, "'at', which is ignored in favour of where"),
        ({"objects": fox(prop("name", "A"), 'name="B"')}, "ignored in favour of its name"),
        ({"objects": fox(prop("knows", "9", "object"))}, "object 9, which has been deleted"),
    ],
)
def test_a_property_that_has_no_effect_gets_a_note(draw, read, parts, words):
    _, errors, [note] = read(draw(**parts))
    assert not errors and words in note


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"properties": prop("wether", "rain")}, "did you mean 'weather'"),
        ({"properties": prop("tiem", "6:30")}, "did you mean 'time'"),
        ({"properties": members("wind", prop("sped", "high"))}, "did you mean 'speed'"),
        ({"properties": prop("wind", "{ from = n }")}, "wind: this is not valid TOML"),
        ({"properties": prop("creature", "fox")}, "creature should be"),
        ({"objects": fox(prop("home", "9", "object"))}, "object 9, which has been deleted"),
        ({"objects": fox(prop("wit", "much", "int"))}, "should be a number, not 'much'"),
        (
            {"objects": fox('<property name="sex" type="int" propertytype="Sex" value="1"/>')},
            "set Save As to String",
        ),
    ],
)
def test_a_wrong_property_is_refused_at_its_line(draw, read, parts, words):
    [error] = read(draw(**parts)).errors
    assert error.startswith("2: " if "properties" in parts else "9: ") and words in error
