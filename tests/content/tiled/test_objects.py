"""Where objects are, and what they inherit. A tile is 10 pixels."""

import json

import pytest

KIND = '<properties><property name="kind" value="fox"/></properties>'
TO = '<properties><property name="to" value="marsh"/></properties>'
SQUARE = '<polygon points="0,0 30,0 30,30 0,30"/>'


def object_xml(role, attributes, inside="", number=1):
    fields = {"creature": KIND, "trail": KIND, "exit": TO}.get(role, "")
    return f'<object id="{number}" type="{role}" {attributes}>{fields}{inside}</object>'


@pytest.mark.parametrize(
    ("attributes", "inside", "at"),
    [
        ('x="25" y="15"', "<point/>", [2, 1]),
        ('x="20" y="15" width="8"', "", [2, 1]),
        ('x="20" y="10" width="10" height="10"', "<ellipse/>", [2, 1]),
        ('x="20" y="10" width="10" height="10" rotation="90"', "", [1, 1]),
        ('x="20" y="10" width="10" height="10" rotation="180"', "", [1, 0]),
        ('x="30" y="20"', '<polygon points="0,0 -10,0 -10,-10 0,-10"/>', [2, 1]),
        ('x="20" y="20" gid="2"', "", [2, 1]),
        ('x="20" y="20" gid="2147483650" width="10" height="10" rotation="90"', "", [2, 2]),
        ('x="10" y="30" gid="2" width="30" height="30"', "", [2, 1]),
    ],
)
def test_an_object_is_on_the_tile_under_its_centre(draw, read, attributes, inside, at):
    data, errors, notes = read(draw(object_xml("creature", attributes, inside)))
    assert (data["creature"], errors, notes) == ([{"kind": "fox", "at": at}], [], [])


@pytest.mark.parametrize(
    ("tileset", "tiles", "at"),
    [
        ('objectalignment="topleft"', "", [3, 2]),
        ('objectalignment="bottomright"', "", [1, 0]),
        ('objectalignment="center"', "", [2, 1]),
        ("", '<tileoffset x="10" y="5"/>', [5, 1]),
    ],
)
def test_a_tile_object_follows_its_tilesets_alignment_and_offset(draw, read, tileset, tiles, at):
    fox = '<object id="1" gid="2" x="25" y="15" width="20" height="20"/>'
    assert read(draw(fox, tileset=tileset, tiles=tiles)).data["creature"][0]["at"] == at


def test_a_tile_object_with_no_size_has_that_of_its_picture(draw, read):
    tile = f'<tile id="2" type="creature">{KIND}<image width="30" height="30"/></tile>'
    data = read(draw('<object id="1" gid="3" x="0" y="30"/>', tiles=tile)).data
    assert data["creature"][0]["at"] == [1, 1]


@pytest.mark.parametrize(
    ("attributes", "inside"), [('width="30" height="30"', ""), ("", SQUARE)], ids=["box", "polygon"]
)
def test_a_creature_drawn_over_several_tiles_is_at_the_centre(draw, read, attributes, inside):
    data, _, [note] = read(draw(object_xml("creature", f'x="10" y="0" {attributes}', inside)))
    assert data["creature"][0]["at"] == [2, 1]
    assert "object 1 covers several tiles, but this creature is only at [2, 1]" in note


@pytest.mark.parametrize(
    ("attributes", "inside", "first", "last", "noted"),
    [
        ('x="10" y="0" width="30" height="30"', "", [1, 0], [3, 2], False),
        ('x="12" y="-3" width="27" height="35"', "", [1, 0], [3, 2], False),
        ('x="10" y="0"', SQUARE, [1, 0], [3, 2], False),
        ('x="30" y="0" width="40" height="20" rotation="90"', "", [1, 0], [2, 3], False),
        ('x="10" y="30" width="20" height="20" gid="1"', "", [1, 1], [2, 2], False),
        ('x="40" y="-50" width="90" height="200"', "", [4, 0], [5, 3], False),
        ('x="55" y="1"', '<polyline points="0,0 0,38"/>', [5, 0], [5, 3], False),
        ('x="10" y="0" width="30" height="30"', "<ellipse/>", [1, 0], [3, 2], True),
        ('x="10" y="0"', '<polygon points="0,0 30,0 0,30"/>', [1, 0], [3, 2], True),
    ],
)
def test_a_goal_covers_the_tiles_in_its_shape(draw, read, attributes, inside, first, last, noted):
    data, _, notes = read(draw(object_xml("goal", attributes, inside)))
    assert data["goal"] == {"from": first, "to": last}
    assert any("is no upright rectangle" in note for note in notes) == noted


def test_a_goal_of_one_tile_that_is_off_the_grid_stays_one_tile(draw, read):
    goal = object_xml("goal", 'x="15" y="12" width="10" height="10"')
    assert read(draw(goal)).data["goal"] == {"at": [2, 1]}


def test_every_open_tile_of_an_exit_leads_out(draw, read):
    data = read(draw(object_xml("exit", 'width="30" height="10"'), ground="0,1" + ",0" * 22)).data
    assert data["exit"] == [{"to": "marsh", "at": [0, 0]}, {"to": "marsh", "at": [2, 0]}]


def test_a_polygon_is_a_trail_that_comes_back_to_its_start(draw, read):
    trail = object_xml(
        "trail", 'x="30" y="10" rotation="-90"', '<polygon points="0,0 -20,0 0,-20"/>'
    )
    assert read(draw(trail)).data["trail"][0]["path"] == [[3, 1], [3, 3], [1, 1], [3, 1]]


@pytest.mark.parametrize(
    ("objects", "level", "words"),
    [
        (object_xml("creature", 'visible="0"'), "surface", "object 1 is hidden, but still counts"),
        (object_xml("start", ""), "burrow", "a start is always on the surface"),
        (f'<object id="1">{KIND}<text>Fox</text></object>', "surface", "is text with no class"),
    ],
)
def test_an_ignored_object_setting_gets_a_note(draw, read, objects, level, words):
    _, errors, [note] = read(draw(layers=f'<objectgroup name="{level}">{objects}</objectgroup>'))
    assert not errors and words in note


@pytest.mark.parametrize(
    ("objects", "words"),
    [
        (object_xml("exit", ""), "an exit must be on the surface"),
        ('<object id="1" type="terrain" gid="1"/>', "paint it on a tile layer"),
        (object_xml("goal", 'x="east"'), "`x` should be a number, not 'east'"),
    ],
)
def test_an_object_that_cannot_be_used_is_refused_with_the_cause(draw, read, objects, words):
    [error] = read(draw(layers=f'<objectgroup name="burrow">{objects}</objectgroup>')).errors
    assert error.startswith("8: ") and words in error


TILESET = f"""<tileset name="animals" tilewidth="10" tileheight="10">
 <tile id="4" type="creature">{KIND}</tile></tileset>"""
TEMPLATES = {
    "fox.tx": """<template><tileset firstgid="1" source="../animals.tsx"/>
      <object name="Rus" gid="5" width="10" height="10" rotation="90"><properties>
       <property name="hunger" type="int" value="90"/><property name="wit" type="int" value="3"/>
      </properties></object></template>""",
    "fox.tj": json.dumps(
        {
            "type": "template",
            "tileset": {"firstgid": 1, "source": "../animals.tsx"},
            "object": {"name": "Rus", "gid": 5, "width": 10, "height": 10, "rotation": 90}
            | {
                "properties": [
                    {"name": "hunger", "type": "int", "value": 90},
                    {"name": "wit", "type": "int", "value": 3},
                ]
            },
        }
    ),
}


@pytest.mark.parametrize("name", TEMPLATES)
def test_an_object_inherits_unset_values_from_its_template(draw, read, write, through_tiled, name):
    write(TILESET, "animals.tsx")
    write(TEMPLATES[name], f"templates/{name}")
    path = draw(
        f"""<object id="1" template="templates/{name}" x="10" y="10"/>
        <object id="2" template="templates/{name}" name="Vix" x="30" y="10" rotation="0">
         <properties><property name="hunger" type="int" value="5"/></properties></object>"""
    )
    foxes = [
        {"kind": "fox", "name": "Rus", "at": [1, 1], "hunger": 90, "wit": 3},
        {"kind": "fox", "name": "Vix", "at": [3, 0], "hunger": 5, "wit": 3},
    ]
    assert read(path).data["creature"] == foxes
    assert read(through_tiled(path, ".tmj")).data["creature"] == foxes


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("a.tx", '<template><object template="a.tx"/></template>', "cannot use another template"),
        ("a.tx", TILESET, "is not a template"),
        ("../../a.tx", "<template><object/></template>", "outside the mod's folder"),
    ],
)
def test_a_template_that_cannot_be_used_is_refused(draw, read, write, name, text, words):
    write(text, f"mod/maps/{name}")
    path = draw(f'<object id="1" template="{name}"/>', "mod/maps/map.tmx")
    [error] = read(path.parents[1]).errors
    assert words in error
