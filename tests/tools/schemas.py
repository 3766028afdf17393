"""JSON Schemas of a map and of a mod's data, made from the game's own schemas."""

import ast
import inspect
import re
from itertools import pairwise
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema
from pydantic_core import to_jsonable_python
from pydantic_core.core_schema import ModelSchema

from game.content.blocks import BLOCKS
from game.content.catalogue import ASSETS
from game.content.creatures import BEHAVIOURS
from game.content.field_types import Schema
from game.content.manifests import Manifest
from game.content.mods import SCHEMAS, load_content
from game.content.placements import MapFile
from game.content.rules import Rules

Json = dict[str, Any]
_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_EXTENDS = {"type": "string", "description": "Another kind, whose fields this one starts from."}


class _DocstringSchemaGenerator(GenerateJsonSchema):
    """Adds the fields' docstrings as descriptions. Having pydantic do so slows the game's start."""

    def model_schema(self, schema: ModelSchema) -> Json:
        result, model = super().model_schema(schema), schema["cls"]
        notes = {
            key: text
            for base in reversed(model.__mro__)
            for key, text in _field_docstrings(base).items()
        }
        for name, field in model.model_fields.items():
            entry = result["properties"][field.alias or name]
            options = [option for option in entry.pop("anyOf", ()) if option != {"type": "null"}]
            entry |= options[0] if len(options) == 1 else {"anyOf": options} if options else {}
            entry.pop("title", None)
            if field.default_factory:
                entry["default"] = to_jsonable_python(field.get_default(call_default_factory=True))
            if entry.get("default") in (None, "", [], {}) or "$ref" in entry or name == "time":
                entry.pop("default", None)
            entry |= {"description": notes[name]} if name in notes else {}
        return result

    def tuple_schema(self, schema: Any) -> Json:
        """Return a tuple's schema in the older form, which editors' TOML plug-ins understand."""
        result = super().tuple_schema(schema)
        if "prefixItems" in result:
            result["items"] = result.pop("prefixItems")[0]
        return result


def definitions() -> Json:
    """Return the JSON Schema definition of every model, by its class name."""
    models: list[type[BaseModel]] = [MapFile, Manifest, Rules, *SCHEMAS.values()]
    models += [own for own, _ in BLOCKS.values()]
    _, top = models_json_schema(
        [(model, "validation") for model in models],
        schema_generator=_DocstringSchemaGenerator,
        ref_template="#/definitions/{model}",
    )
    found: Json = top["$defs"]
    weights = {name: {"type": "integer", "minimum": 0, "maximum": 1000} for name in BEHAVIOURS}
    note = found["Creature"]["properties"]["behaviours"]["description"]
    found["Creature"]["properties"]["behaviours"] = _closed_object(weights) | {"description": note}
    for group, entry in found["Rules"]["properties"].items():
        for key, field in resolve_ref(entry, found)["properties"].items():
            field |= _rule_default_and_description(group, key)
    return found


def map_schema() -> Json:
    found = definitions()
    found["Gun"].pop("required")
    top = found["MapFile"]
    for block, (own, table) in BLOCKS.items():
        placement, kind = found[own.__name__], found[SCHEMAS[table].__name__]
        both = _closed_object(kind["properties"] | placement["properties"])
        top["properties"][block]["items"] = both | {"required": placement["required"]}
    return _schema_document("A Downwind map", top, found)


def mod_schema() -> Json:
    found = definitions()
    # A table may change a kind that is there already, so no field is ever required.
    for definition in found.values():
        definition.pop("required", None)
    tables = {"mod": _reference(Manifest), "rules": _reference(Rules)}
    for table, model in SCHEMAS.items():
        found[model.__name__]["properties"]["extends"] = _EXTENDS
        tables[table] = {"type": "object", "additionalProperties": _reference(model)}
    tables["narration"] = {"type": "object", "additionalProperties": {"type": "string"}}
    return _schema_document("A Downwind mod's data", _closed_object(tables), found)


def resolve_ref(entry: Json, found: Json) -> Json:
    """Return the definition that an entry's `$ref` points to."""
    definition: Json = found[entry["$ref"].rpartition("/")[2]]
    return definition


def _schema_document(title: str, top: Json, found: Json) -> Json:
    """Return a complete schema, with only the definitions that `top` uses."""
    used: Json = {}
    while names := set(re.findall(r"#/definitions/(\w+)", repr([top, used]))) - used.keys():
        used |= {name: found[name] for name in names}
    return _DRAFT | top | {"title": title, "definitions": dict(sorted(used.items()))}


def _closed_object(properties: Json) -> Json:
    """Return the schema of an object that allows only these properties."""
    return {"type": "object", "additionalProperties": False, "properties": properties}


def _reference(model: type[BaseModel]) -> Json:
    return {"$ref": f"#/definitions/{model.__name__}"}


def _rule_default_and_description(group: str, key: str) -> Json:
    """Return a rule's value in the base game, and its comment in rules.toml, as schema keys."""
    text = (ASSETS / "data/rules.toml").read_text(encoding="utf-8")
    comment = re.search(rf"^{key} =.*?(?: # (.*))?$", text.partition(f"[rules.{group}]")[2], re.M)
    value = to_jsonable_python(getattr(getattr(load_content().rules, group), key))
    return {"default": value} | ({"description": comment[1]} if comment and comment[1] else {})


def _field_docstrings(model: type) -> dict[str, str]:
    """Return the docstring of each field that the class itself defines."""
    if not issubclass(model, Schema):
        return {}
    [definition] = ast.parse(inspect.getsource(model)).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(field.target): " ".join(str(ast.literal_eval(note.value)).split())
        for field, note in pairwise(definition.body)
        if isinstance(field, ast.AnnAssign) and isinstance(note, ast.Expr)
    }
