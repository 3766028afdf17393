"""Evaluates conditions.

Each test is in two parts: `read` takes a value from the world, and `holds` compares it with the
condition. Many conditions share one reading, and `watching.py` skips those whose readings have not
changed. To add a condition, give it a field in `Condition` and a `Test` here.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.basics.grid import distance
from game.content.field_types import normalise_name
from game.content.stories.conditions import Condition
from game.content.stories.parts import ANYONE
from game.systems.story.subjects import animals_called, life_states
from game.world.components import PLAYER_PARTY, Animal, CarriedItem, ItemStack, Needs, Thing
from game.world.queries import get_component, query
from game.world.world import World


class Test(NamedTuple):
    read: Callable[..., Any]
    """Takes the world, the animal if the test is about one, and the field named by `argument`."""
    holds: Callable[[Any, Condition], bool]
    argument: str | None = None


class Reading(NamedTuple):
    """One value that conditions depend on."""

    read: Callable[..., Any]
    arguments: tuple[Any, ...]
    who: str | None = None

    def take(self, world: World) -> Any:
        """Return the value, or with `who` a list of the value for each animal."""
        if self.who is None:
            return self.read(world, *self.arguments)
        animals = animals_called(world, self.who)
        return [self.read(world, animal, *self.arguments) for animal in animals]


def body_level(world: World, animal: Animal, level: str) -> int:
    """Return an animal's health, stamina, poison or need. One with no needs has them all at 0."""
    owner = animal.body if hasattr(animal.body, level) else get_component(animal, Needs)
    return int(getattr(owner, level, 0))


def _carried_kind(world: World, animal: Animal) -> str | None:
    carried = get_component(animal, CarriedItem)
    return carried.kind if carried else None


def _metres_to(world: World, animal: Animal, who: str) -> int | None:
    """Return the distance to the nearest other animal of `who` on the same layer, if any."""
    here = animal.place
    others = [other.place for other in animals_called(world, who) if other is not animal]
    return min((distance(here, at) for at in others if at.layer == here.layer), default=None)


def _is_near(metres: int | None, condition: Condition) -> bool:
    return metres is not None and metres <= (1 if condition.within is None else condition.within)


def _areas_with_item(world: World, kind: str) -> set[str]:
    places = (thing.place for thing, _ in query(Thing, ItemStack) if thing.kind == kind)
    return {area for place in places for area in world.story_index.areas_at(place)}


def _flag_age(world: World, flag: str) -> int:
    """Return the turns since a flag was set, or -1 if it is not set."""
    return world.turn - world.story.flags.get(flag, world.turn + 1)


def _key_turn(world: World) -> int:
    """Return the map's turn, rounded down to the last one that any condition asks about."""
    turns = world.story_index.key_turns
    return turns[bisect_right(turns, world.turn - world.first_turn) - 1]


def _has_life_state(states: list[bool], condition: Condition) -> bool:
    return condition.alive in states


ANIMAL_TESTS = {
    "in_area": Test(
        lambda world, animal: world.story_index.areas_at(animal.place),
        lambda areas, condition: condition.in_area in areas,
    ),
    "carries": Test(_carried_kind, lambda kind, condition: kind == condition.carries),
    "near": Test(_metres_to, _is_near, "near"),
    "level": Test(body_level, lambda level, condition: condition.allows(level), "level"),
    "doing": Test(
        lambda world, animal: animal.activity.doing,
        lambda doing, condition: doing == condition.doing,
    ),
    "on_terrain": Test(
        lambda world, animal: world.ground.name_at(animal.place),
        lambda terrain, condition: terrain == condition.on_terrain,
    ),
    "in_party": Test(
        lambda world, animal: animal.affiliation.party == PLAYER_PARTY,
        lambda is_member, condition: is_member == condition.in_party,
    ),
}
WORLD_TESTS = {
    "alive": Test(life_states, _has_life_state, "who"),
    "item": Test(_areas_with_item, lambda areas, condition: condition.in_area in areas, "item"),
    "flag": Test(
        lambda world: world.story.flags.copy(), lambda flags, condition: condition.flag in flags
    ),
    "for_turns": Test(_flag_age, lambda age, condition: age >= condition.for_turns, "flag"),
    "counter": Test(
        lambda world: world.story.counters.copy(),
        lambda counters, condition: condition.allows(counters.get(condition.counter, 0)),
    ),
    "objective": Test(
        lambda world, name: objective_state(world, name),
        lambda state, condition: state == (condition.state or "done"),
        "objective",
    ),
    "turn_at_least": Test(_key_turn, lambda turn, condition: turn >= condition.turn_at_least),
    "turn_at_most": Test(_key_turn, lambda turn, condition: turn <= condition.turn_at_most),
    "light": Test(lambda world: world.light, lambda light, condition: light == condition.light),
    "weather": Test(
        lambda world: world.air, lambda air, condition: air.weather == condition.weather
    ),
    "wind_from": Test(
        lambda world: world.air, lambda air, condition: air.wind_from == condition.wind_from
    ),
}


def objective_state(world: World, name: str) -> str | None:
    """Return `open`, `done` or `failed`, or None while the objective is hidden."""
    return world.story.objectives.get(name, None if name in world.story_index.hidden else "open")


def holds(world: World, condition: Condition | None) -> bool:
    """Return whether everything in a condition's table holds now. No condition always holds."""
    if condition is None:
        return True
    about_animal = []
    for test, reading in _tests_of(condition):
        if reading.who:
            about_animal.append([test.holds(value, condition) for value in reading.take(world)])
        elif not test.holds(reading.take(world), condition):
            return False
    if about_animal:
        # One and the same animal must pass every test in the table.
        passed = list(map(all, zip(*about_animal, strict=True)))
        if not any(passed) or not (all(passed) or normalise_name(condition.who or "") == ANYONE):
            return False
    return (
        all(holds(world, inner) for inner in condition.all or ())
        and (condition.any is None or any(holds(world, inner) for inner in condition.any))
        and not (condition.not_ and holds(world, condition.not_))
    )


def readings_of(condition: Condition | None) -> Iterator[Reading]:
    """Yield every reading that a condition depends on."""
    if condition:
        yield from (reading for _, reading in _tests_of(condition))
        for inner in (*(condition.all or ()), *(condition.any or ()), condition.not_):
            yield from readings_of(inner)


def _tests_of(condition: Condition) -> Iterator[tuple[Test, Reading]]:
    for field in condition.given():
        who = condition.who if field in ANIMAL_TESTS else None
        if test := (ANIMAL_TESTS if who else WORLD_TESTS).get(field):
            arguments = (getattr(condition, test.argument),) if test.argument else ()
            yield test, Reading(test.read, arguments, who)
