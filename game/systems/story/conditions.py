"""Evaluates conditions.

Each test is in two parts: `read` takes a value from the world, and `holds` compares it with the
condition. Many conditions share one reading, and `watching.py` skips those whose readings have not
changed. To add a condition, give it a field in `Condition` and a `Test` here.
"""

from bisect import bisect_right
from collections.abc import Callable
from operator import and_
from typing import Any, NamedTuple

from game.basics.grid import distance
from game.basics.senses import SMELLED_AIR
from game.content.field_types import normalise_name
from game.content.stories.conditions import Condition
from game.content.stories.parts import ANYONE
from game.systems.story.counting import count_made
from game.systems.story.subjects import animals_called, life_states
from game.world.components import PLAYER_PARTY, Animal, CarriedItem, ItemStack, Needs, Thing
from game.world.queries import get_component, query
from game.world.world import World

HIDDEN = "hidden"


class Test(NamedTuple):
    read: Callable[..., Any]
    """Takes the world, the animal if the test is about one, and the fields in `arguments`."""
    holds: Callable[[Any, Condition], bool]
    arguments: str = ""
    """The names of fields of the condition, with spaces between them."""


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


def _carries_lookalike(world: World, animal: Animal) -> bool:
    carried = get_component(animal, CarriedItem)
    return carried is not None and carried.stack.item.lookalike


def _metres_to(world: World, animal: Animal, who: str) -> int | None:
    """Return the distance to the nearest other animal of `who` on the same layer, if any."""
    here = animal.place
    others = [other.place for other in animals_called(world, who) if other is not animal]
    return min((distance(here, at) for at in others if at.layer == here.layer), default=None)


def _is_near(metres: int | None, condition: Condition) -> bool:
    return metres is not None and metres <= (1 if condition.within is None else condition.within)


def _smells(world: World, animal: Animal, who: str) -> bool:
    smelled = animal.memory.present[SMELLED_AIR]
    return any(other.key in smelled for other in animals_called(world, who))


def _areas_with_item(world: World, kind: str) -> set[str]:
    places = (thing.place for thing, _ in query(Thing, ItemStack) if thing.kind == kind)
    return {area for place in places for area in world.story_index.areas_at(place)}


def _flag_age(world: World, flag: str) -> int:
    """Return the turns since a flag was set, or -1 if it is not set."""
    return world.turn - world.story.flags.get(flag, world.turn + 1)


def _age(world: World, flag: str | None, objective: str) -> int:
    return _flag_age(world, flag) if flag else objective_age(world, objective)


def _has_mate(world: World) -> bool:
    party = [member.traits for member in world.party_of()]
    is_mixed = len({member.sex for member in party}) > 1
    return world.story.courted or (is_mixed and any(member.breeding for member in party))


def _is_head_start_over(world: World) -> bool:
    pursuit = world.progress.pursuit
    return pursuit is not None and world.turn - world.first_turn >= pursuit.head_start


def _key_turn(world: World) -> int:
    """Return the map's turn, rounded down to the last one that any condition asks about."""
    turns = world.story_index.key_turns
    return turns[bisect_right(turns, world.turn - world.first_turn) - 1]


def objective_state(world: World, name: str) -> str | None:
    """Return `open`, `done` or `failed`, or None while the objective is hidden."""
    state = world.story.objectives.get(name, HIDDEN if name in world.story_index.hidden else "open")
    return None if state == HIDDEN else state


def objective_age(world: World, name: str) -> int:
    """Return the turns since an objective was revealed, or else since the map began."""
    return world.turn - world.story.opened.get(name, world.first_turn)


def is_mate_wanted(world: World) -> bool:
    """Return whether an open objective waits for the party to have a mate."""
    return any(objective_state(world, name) == "open" for name in world.story_index.wanting_mate)


ANIMAL_TESTS = {
    "in_area": Test(
        lambda world, animal: world.story_index.areas_at(animal.place),
        lambda areas, condition: condition.in_area in areas,
    ),
    "within": Test(
        lambda world, animal, area, metres: world.story_index.is_within(animal.place, area, metres),
        lambda is_within, condition: is_within,
        "in_area within",
    ),
    "carries": Test(_carried_kind, lambda kind, condition: kind == condition.carries),
    "lookalike": Test(_carries_lookalike, lambda found, condition: found == condition.lookalike),
    "near": Test(_metres_to, _is_near, "near"),
    "smells": Test(_smells, lambda found, _: found, "smells"),
    "level": Test(body_level, lambda level, condition: condition.allows(level), "level"),
    "doing": Test(
        lambda world, animal: animal.activity.doing,
        lambda doing, condition: doing == condition.doing,
    ),
    "on_terrain": Test(
        lambda world, animal: world.ground.name_at(animal.place),
        lambda terrain, condition: terrain == condition.on_terrain,
    ),
    "burrows": Test(
        lambda world, animal: animal.traits.burrows,
        lambda burrows, condition: burrows == condition.burrows,
    ),
    "knack": Test(
        lambda world, animal: animal.traits.knacks,
        lambda knacks, condition: condition.knack in knacks,
    ),
    "in_party": Test(
        lambda world, animal: animal.affiliation.party == PLAYER_PARTY,
        lambda is_member, condition: is_member == condition.in_party,
    ),
}
WORLD_TESTS = {
    "alive": Test(life_states, lambda states, condition: condition.alive in states, "who"),
    "item": Test(_areas_with_item, lambda areas, condition: condition.in_area in areas, "item"),
    "count": Test(
        count_made, lambda count, condition: condition.allows(count), "count in_area within apart"
    ),
    "has_mate": Test(_has_mate, lambda has_mate, condition: has_mate == condition.has_mate),
    "flag": Test(
        lambda world: world.story.flags.copy(), lambda flags, condition: condition.flag in flags
    ),
    "for_turns": Test(_age, lambda age, condition: age >= condition.for_turns, "flag objective"),
    "counter": Test(
        lambda world: world.story.counters.copy(),
        lambda counters, condition: condition.allows(counters.get(condition.counter, 0)),
    ),
    "objective": Test(
        objective_state,
        lambda state, condition: state == (condition.state or "done"),
        "objective",
    ),
    "turn_at_least": Test(_key_turn, lambda turn, condition: turn >= condition.turn_at_least),
    "turn_at_most": Test(_key_turn, lambda turn, condition: turn <= condition.turn_at_most),
    "head_start_over": Test(
        _is_head_start_over, lambda is_over, condition: is_over == condition.head_start_over
    ),
    "light": Test(lambda world: world.light, lambda light, condition: light == condition.light),
    "weather": Test(
        lambda world: world.air, lambda air, condition: air.weather == condition.weather
    ),
    "wind_from": Test(
        lambda world: world.air, lambda air, condition: air.wind_from == condition.wind_from
    ),
}


def holds(
    world: World, condition: Condition | None, take: Callable[[Reading], Any] | None = None
) -> bool:
    """Return whether everything in a condition's table holds now. No condition always holds.

    `take` gives each reading's value, if the caller has a cache of them.
    """
    if condition is None:
        return True
    passing: list[bool] = []
    for test, reading in _tests_of(world, condition):
        value = take(reading) if take else reading.take(world)
        if not reading.who:
            if not test.holds(value, condition):
                return False
            continue
        # One and the same animal must pass every test in the table.
        results = [test.holds(own, condition) for own in value]
        passing = list(map(and_, passing, results)) if passing else results
        if not any(passing) or not (all(passing) or normalise_name(reading.who) == ANYONE):
            return False
    for inner in condition.all or ():
        if not holds(world, inner, take):
            return False
    if condition.any is not None and not any(holds(world, inner, take) for inner in condition.any):
        return False
    return not (condition.not_ and holds(world, condition.not_, take))


def _tests_of(world: World, condition: Condition) -> list[tuple[Test, Reading]]:
    """Return the tests that one of the map's conditions asks for, each with its reading."""
    cache = world.story_index.condition_tests
    if (tests := cache.get(id(condition))) is None:
        tests = cache[id(condition)] = []
        fields = condition.given()
        if "within" in fields:
            # It is the range of `near`, or else it widens `in_area` and is tested in its place.
            fields.remove("within" if condition.near else "in_area")
        for field in fields:
            who = condition.who if field in ANIMAL_TESTS else None
            if test := (ANIMAL_TESTS if who else WORLD_TESTS).get(field):
                arguments = tuple(getattr(condition, name) for name in test.arguments.split())
                tests.append((test, Reading(test.read, arguments, who)))
    return tests
