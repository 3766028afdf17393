"""Reads and changes the entities of the active world. No other module calls esper for that.

Query results are cached and updated in place of esper's cache, which any change empties.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import esper

from game.world.components import Animal, Thing

First = TypeVar("First")
Second = TypeVar("Second")
System = esper.Processor
"""The base class of the systems, each of which has a `process(world)` that runs once a turn."""


class _ComponentCache(dict[type, dict[Thing, Any]]):
    """Maps a component type to each thing's component of that type. Filled on first use."""

    def __missing__(self, kind: type) -> dict[Thing, Any]:
        self[kind] = dict(_query_esper(Thing, kind))
        return self[kind]


_components = _ComponentCache()
_queries: dict[tuple[type, type], list[Any]] = {}


def activate_context(context: str) -> None:
    """Make the esper world of this name the active one, creating it if necessary."""
    if esper.current_world != context:
        esper.switch_world(context)
        _components.clear()
        _queries.clear()


def delete_context(context: str) -> None:
    """Free the esper world of this name."""
    if esper.current_world == context:
        activate_context("default")
    esper.delete_world(context)


def add_systems(systems: Iterable[System]) -> None:
    """Register systems, to be run in the order given."""
    for position, system in enumerate(systems):
        esper.add_processor(system, priority=-position)


def run_systems(world: object) -> None:
    esper.process(world)


def query(first: type[First], second: type[Second]) -> list[tuple[First, Second]]:
    """Return both components of every entity that has both, in the order of creation.

    `first` must be `Thing` or `Animal`, which an entity never gains or loses. Later changes
    leave the returned list as it is, so a loop over it may make them.
    """
    try:
        return _queries[first, second]
    except KeyError:
        return _queries.setdefault((first, second), _query_esper(first, second))


def get_component(thing: Thing, kind: type[First]) -> First | None:
    return _components[kind].get(thing)


def has_component(thing: Thing, kind: type[object]) -> bool:
    return thing in _components[kind]


def optional_components(thing: Thing) -> list[object]:
    """Return a thing's components, without the thing itself and an animal's core components."""
    core = (thing, *thing.core_components()) if isinstance(thing, Animal) else (thing,)
    core_types = set(map(type, core))
    attached: tuple[object, ...] = esper.components_for_entity(thing.entity)
    return [component for component in attached if type(component) not in core_types]


def create_entity(thing: Thing, components: Sequence[object]) -> None:
    """Create the entity for a thing. Use `World.add`, which also updates the indexes."""
    if isinstance(thing, Animal):
        components = (*thing.core_components(), *components)
    thing.entity = esper.create_entity(thing, *components)
    if isinstance(thing, Animal):
        esper.add_component(thing.entity, thing, Thing)
    for component in components:
        _add_to_caches(thing, component)


def delete_entity(thing: Thing) -> None:
    """Delete the entity of a thing. Use `World.remove`, which also updates the indexes."""
    for kind in map(type, esper.components_for_entity(thing.entity)):
        _remove_from_caches(thing, kind)
    esper.delete_entity(thing.entity, immediate=True)


def attach(thing: Thing, component: object) -> None:
    """Give a thing a component, replacing any that it has of the same type."""
    esper.add_component(thing.entity, component)
    _remove_from_caches(thing, type(component))
    _add_to_caches(thing, component)


def detach(thing: Thing, kind: type[object]) -> None:
    """Remove a thing's component of this type, if it has one."""
    if thing in _components[kind]:
        esper.remove_component(thing.entity, kind)
        _remove_from_caches(thing, kind)


def _query_esper(first: type[First], second: type[Second]) -> list[tuple[First, Second]]:
    # esper's own order is that of a set.
    return [pair for _, pair in sorted(esper.get_components(first, second))]


def _add_to_caches(thing: Thing, component: object) -> None:
    kind = type(component)
    _components.get(kind, {})[thing] = component
    for query in ((Thing, kind), (Animal, kind)):
        if query in _queries and isinstance(thing, query[0]):
            # Here and on removal the list is copied, since a system may be looping over it.
            _queries[query] = pairs = _queries[query].copy()
            insort(pairs, (thing, component), key=_entity_of)


def _remove_from_caches(thing: Thing, kind: type) -> None:
    _components.get(kind, {}).pop(thing, None)
    for query in ((Thing, kind), (Animal, kind)):
        pairs = _queries.get(query, [])
        index = bisect_left(pairs, thing.entity, key=_entity_of)
        if index < len(pairs) and pairs[index][0] is thing:
            _queries[query] = pairs[:index] + pairs[index + 1 :]


def _entity_of(pair: tuple[Thing, object]) -> int:
    return pair[0].entity
