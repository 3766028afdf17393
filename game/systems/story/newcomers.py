"""Decides what a `spawn` effect makes: its kind, its traits, its name and its place."""

from game.basics.directions import DIRECTIONS
from game.basics.grid import LAYERS, Place
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.stories.effects import Newcomer
from game.content.stories.loading import newcomer_traits
from game.content.stories.rewriting import local_name
from game.rules.movement import can_enter
from game.systems.story.subjects import animals_called
from game.world.travellers import free_tiles
from game.world.world import World

EDGE_METRES = 5
"""One that appears `away` from an area keeps this far from the edge of the map."""


def next_kind(world: World, newcomer: Newcomer) -> str | None:
    """Return its `kind`, or the next of its `kinds` in turn. The seed picks the first."""
    if not (kinds := newcomer.kinds):
        return newcomer.kind
    counters, name = world.story.counters, local_name("spawned", "_".join(kinds))
    counters[name] = counters.get(name, 0) + 1
    first = world.dice.roll(len(kinds), world.first_turn, 0, 0, name)
    return kinds[(first + counters[name]) % len(kinds)]


def traits_of(world: World, newcomer: Newcomer, kind: str) -> Creature:
    traits = newcomer_traits(newcomer, kind, world.content)
    changes: dict[str, object] = {}
    if newcomer.without:
        kept = (entry for entry in traits.behaviours if entry[0] not in newcomer.without)
        changes["behaviours"] = tuple(kept)
    for mate in animals_called(world, newcomer.mate_for)[:1] if newcomer.mate_for else ():
        changes |= {"sex": "male" if mate.traits.sex == "female" else "female", "breeding": True}
    return traits.model_copy(update=changes) if changes else traits


def name_for(world: World, newcomer: Newcomer, kind: str, traits: Creature) -> str:
    """Return the first of its names that is free, or else its name or kind with a number.

    One with no name is called after its character, if it has one.
    """
    taken = world.names.animal_names()
    own = newcomer.name or world.content.character_name(traits.character, taken)
    names = (name for name in (own, *newcomer.names) if name)
    free = next((name for name in names if normalise_name(name) not in taken), None)
    return free or world.names.new_name(newcomer.name or kind, taken)


def place_for(world: World, newcomer: Newcomer, traits: Creature) -> Place | None:
    """Return the tile that it asks for, or the nearest free one, or None if there is none."""
    if newcomer.at:
        wanted = Place(*newcomer.at, LAYERS.index(newcomer.layer))
    elif newcomer.in_area in world.story_index.areas:
        wanted = world.story_index.middle_of(newcomer.in_area)
    else:
        return None
    if newcomer.away:
        wanted = _away_from(world, wanted, newcomer.away)
    ground = world.ground.at(wanted)
    fits = can_enter(ground, wanted.layer, traits) and not (newcomer.away and ground.water)
    if fits and not world.positions.animals_at(wanted):
        return wanted
    return next(free_tiles(world, wanted, traits), None)


def _away_from(world: World, middle: Place, metres: int) -> Place:
    """Return a tile so far off in a random direction, or the middle if the map is too small."""
    first = world.dice.roll(len(DIRECTIONS), world.turn, 0, 0, "arrival")
    spots = (middle.away(way, metres) for way in DIRECTIONS[first:] + DIRECTIONS[:first])
    holds = world.ground.chart.holds
    return next((spot for spot in spots if all(map(holds, spot.around(EDGE_METRES)))), middle)
