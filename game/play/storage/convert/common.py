"""Converts the small shared types, and keeps the tables that stored records index into."""

from collections.abc import Iterable
from typing import TypeVar, cast

from msgspec.msgpack import encode

from game.basics.actions import Action
from game.basics.chart import Patch
from game.basics.dice import Key
from game.basics.grid import Place
from game.content.field_types import Schema
from game.content.kinds import Noise
from game.play.storage.packing import decode_tables
from game.play.storage.schema import common as stored
from game.world.components import Scent, Sound

AnyRecord = TypeVar("AnyRecord", bound=Schema)


class TableWriter:
    """Numbers the distinct definitions and charts, so that each is stored once."""

    def __init__(self) -> None:
        self.definitions: dict[bytes, int] = {}
        self.charts: dict[bytes, int] = {}
        self._by_id: dict[int, tuple[Schema, int]] = {}

    def definition(self, record: Schema) -> int:
        if id(record) not in self._by_id:
            data = encode(record.model_dump(by_alias=True))
            index = self.definitions.setdefault(data, len(self.definitions))
            # Holding the record keeps its id from being reused.
            self._by_id[id(record)] = record, index
        return self._by_id[id(record)][1]

    def chart(self, tiles: bytes) -> int:
        return self.charts.setdefault(tiles, len(self.charts))


class TableReader:
    """Looks up what a `TableWriter` numbered. Each definition is validated once."""

    def __init__(self, definitions: list[bytes], charts: list[bytes]) -> None:
        self.charts, self._definitions = charts, definitions
        self._cache: dict[tuple[type[Schema], int], Schema] = {}

    def definition(self, index: int, schema: type[AnyRecord]) -> AnyRecord:
        if (schema, index) not in self._cache:
            fields = decode_tables(self._definitions[index])
            self._cache[schema, index] = schema.model_validate(fields)
        return cast(AnyRecord, self._cache[schema, index])


def store_key(key: Key) -> stored.Key:
    return key.name, key.number


def load_key(key: stored.Key) -> Key:
    return Key(name=key[0], number=key[1])


def store_keys(keys: Iterable[Key]) -> list[stored.Key]:
    return [store_key(key) for key in keys]


def load_keys(keys: Iterable[stored.Key]) -> list[Key]:
    return [load_key(key) for key in keys]


def load_place(point: stored.Point) -> Place:
    """Return the place at a point. A `Place` is a `Point` already, so none needs storing."""
    return Place(*point)


def load_optional_place(point: stored.Point | None) -> Place | None:
    return None if point is None else Place(*point)


def load_places(points: Iterable[stored.Point]) -> list[Place]:
    return [Place(*point) for point in points]


def store_patch(patch: Patch) -> stored.Patch:
    return stored.Patch(corner=patch.corner, width=patch.width, mask=patch.mask)


def load_patch(patch: stored.Patch) -> Patch:
    return Patch(corner=load_place(patch.corner), width=patch.width, mask=patch.mask)


def store_scent(scent: Scent) -> stored.Scent:
    return stored.Scent(
        maker=store_key(scent.maker),
        kind=scent.kind,
        risk=scent.risk,
        facts=scent.facts,
        groups=scent.groups,
    )


def load_scent(scent: stored.Scent) -> Scent:
    return Scent(
        maker=load_key(scent.maker),
        kind=scent.kind,
        risk=scent.risk,
        facts=scent.facts,
        groups=scent.groups,
    )


def store_sound(sound: Sound, tables: TableWriter) -> stored.Sound:
    return stored.Sound(
        maker=store_key(sound.maker),
        maker_kind=sound.kind,
        noise_kind=sound.noise_kind,
        noise=tables.definition(sound.noise),
        place=sound.place,
        risk=sound.risk,
        footstep=sound.footstep,
        party=sound.party,
    )


def load_sound(sound: stored.Sound, tables: TableReader) -> Sound:
    return Sound(
        maker=load_key(sound.maker),
        kind=sound.maker_kind,
        noise_kind=sound.noise_kind,
        noise=tables.definition(sound.noise, Noise),
        place=load_place(sound.place),
        risk=sound.risk,
        footstep=sound.footstep,
        party=sound.party,
    )


def store_action(action: Action) -> stored.Action:
    return stored.Action(
        verb=action.verb,
        direction=action.direction,
        word=action.word,
        text=action.text,
        target=action.target,
    )


def load_action(action: stored.Action) -> Action:
    return Action(
        verb=action.verb,
        direction=action.direction,
        word=action.word,
        text=action.text,
        target=action.target,
    )
