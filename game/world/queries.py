"""The components of the world that was last entered: what a thing has, and who has one.

The answers are kept up as things change, where esper drops its own at any change.
"""

from bisect import bisect_left, insort
from collections.abc import Sequence
from typing import Any, TypeVar

import esper

from game.world.components import Animal, Thing

First = TypeVar("First")
Second = TypeVar("Second")


class _Owners(dict[type, dict[Thing, Any]]):
    def __missing__(self, kind: type) -> dict[Thing, Any]:
        self[kind] = dict(_in_order(Thing, kind))
        return self[kind]


_owners = _Owners()
_queries: dict[tuple[type, type], list[Any]] = {}


def switch_to(context: str) -> None:
    esper.switch_world(context)
    _owners.clear()
    _queries.clear()


def query(first: type[First], second: type[Second]) -> list[tuple[First, Second]]:
    """A query in the order of creation: esper's own order is that of a set.

    `first` is `Thing` or `Animal`, which an entity never gains or loses.
    """
    if (first, second) not in _queries:
        _queries[first, second] = _in_order(first, second)
    return _queries[first, second]


def get_component(thing: Thing, kind: type[First]) -> First | None:
    return _owners[kind].get(thing)


def has_component(thing: Thing, kind: type[object]) -> bool:
    return thing in _owners[kind]


def create(thing: Thing, components: Sequence[object]) -> None:
    thing.entity = esper.create_entity(thing, *components)
    if isinstance(thing, Animal):
        esper.add_component(thing.entity, thing, Thing)
    for component in components:
        _enlist(thing, component)


def destroy(thing: Thing) -> None:
    for kind in map(type, esper.components_for_entity(thing.entity)):
        _strike_off(thing, kind)
    esper.delete_entity(thing.entity, immediate=True)


def attach(thing: Thing, component: object) -> None:
    esper.add_component(thing.entity, component)
    _strike_off(thing, type(component))
    _enlist(thing, component)


def detach(thing: Thing, kind: type[object]) -> None:
    if thing in _owners[kind]:
        esper.remove_component(thing.entity, kind)
        _strike_off(thing, kind)


def _in_order(first: type[First], second: type[Second]) -> list[tuple[First, Second]]:
    return [pair for _, pair in sorted(esper.get_components(first, second))]


def _enlist(thing: Thing, component: object) -> None:
    """Makes new lists, as does the next, since a system may be going through the old ones."""
    kind = type(component)
    _owners.get(kind, {})[thing] = component
    for query in ((Thing, kind), (Animal, kind)):
        if query in _queries and isinstance(thing, query[0]):
            _queries[query] = pairs = _queries[query].copy()
            insort(pairs, (thing, component), key=_entity_of)


def _strike_off(thing: Thing, kind: type) -> None:
    _owners.get(kind, {}).pop(thing, None)
    for query in ((Thing, kind), (Animal, kind)):
        pairs = _queries.get(query, [])
        index = bisect_left(pairs, thing.entity, key=_entity_of)
        if index < len(pairs) and pairs[index][0] is thing:
            _queries[query] = pairs[:index] + pairs[index + 1 :]


def _entity_of(pair: tuple[Thing, object]) -> int:
    return pair[0].entity
