"""Copies a world by way of its stored form, which is known to hold all of its state."""

from typing import cast

from msgspec.msgpack import decode, encode

from game.content.field_types import Schema
from game.content.maps import Level
from game.play.storage.convert.common import AnyRecord, TableReader, TableWriter
from game.play.storage.convert.world import load_world, store_world
from game.play.storage.schema.world import World as StoredWorld
from game.world.world import World


class _SharedDefinitions(TableWriter):
    """Numbers definitions without encoding them. They are immutable, so a copy can share them."""

    def __init__(self) -> None:
        super().__init__()
        self.records: list[Schema] = []

    def definition(self, record: Schema) -> int:
        self.records.append(record)
        return len(self.records) - 1


class _SharedReader(TableReader):
    def __init__(self, records: list[Schema], charts: list[bytes]) -> None:
        super().__init__([], charts)
        self._records = records

    def definition(self, index: int, schema: type[AnyRecord]) -> AnyRecord:
        return cast(AnyRecord, self._records[index])


def copy_world(world: World, level: Level) -> World:
    """Return an independent world in the same state, and make it the active one."""
    shared = _SharedDefinitions()
    # The stored form refers to the world's own lists and tables until it is encoded.
    state = decode(encode(store_world(world, shared)), type=StoredWorld)
    tables = _SharedReader(shared.records, state.charts)
    return load_world(state, level, world.content, world.seed, tables)
