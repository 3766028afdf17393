"""The field reference and the JSON Schemas match the game's own schemas."""

import json
import tomllib

import pytest
from jsonschema import Draft7Validator

from game.content.catalogue import ASSETS, MAPS
from tests.tools.reference import pages


def validator(name):
    schema = json.loads((ASSETS / "schemas" / name).read_text())
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def test_the_generated_files_are_up_to_date():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert not stale, "run `python -m tests.tools.reference`"


def test_the_shipped_files_fit_the_schemas():
    maps, mods = validator("map.json"), validator("mod.json")
    for path in (*ASSETS.rglob("*.toml"), MAPS / "meadow.toml"):
        data = tomllib.loads(path.read_text("utf-8"))
        assert not list((maps if "surface" in data else mods).iter_errors(data)), path


@pytest.mark.parametrize("wrong", [{"heering": 1}, {"hearing": 1001}, {"behaviours": {"fly": 1}}])
def test_the_json_schemas_reject_an_invalid_field(wrong):
    placed = {"kind": "fox", "at": [0, 0], **wrong}
    assert not validator("map.json").is_valid({"surface": ".", "creature": [placed]})
    assert not validator("mod.json").is_valid({"creature": {"fox": wrong}})
