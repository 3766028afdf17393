"""Takes the party out of one region and puts it into the next; and lets a stranger join it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.animal.memory import Journal
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.rules.movement import can_enter
from game.rules.scents import Facts
from game.world.components import (
    PLAYER_PARTY,
    Animal,
    CarriedItem,
    Ears,
    Eyes,
    Growth,
    Needs,
    Script,
)
from game.world.factories import make_animal, scent_of
from game.world.queries import attach, detach, get_component, has_component
from game.world.world import World

ROOM = 40
"""Metres round a place in which a free tile is looked for."""


@dataclass(slots=True)
class Traveller:
    name: str
    kind: str
    traits: Creature
    health: int
    hunger: int
    growth: Growth = field(default_factory=Growth)
    load: CarriedItem | None = None
    met: tuple[str, ...] = ()
    plants: dict[str, Facts] = field(default_factory=dict)
    ear_practice: int = 0
    deafness: int = 0


def pack(animal: Animal) -> Traveller:
    needs, ears, memory = (
        get_component(animal, Needs),
        get_component(animal, Ears) or Ears(),
        animal.memory,
    )
    return Traveller(
        animal.name, animal.kind, animal.traits, animal.body.health, needs.hunger if needs else 0,
        get_component(animal, Growth) or Growth(), get_component(animal, CarriedItem),
        tuple(memory.met), memory.plants, ears.practice, ears.permanent_deafness,
    )  # fmt: skip


def arrive(world: World, travellers: Sequence[Traveller], start: Place, scout: str) -> None:
    """The first of them leads."""
    for one in travellers:
        place = next(free_tiles(world, start, one.traits), start)
        animal = make_animal(world, one.name, one.kind, one.traits, place, party=PLAYER_PARTY)
        animal.body.health = one.health
        animal.memory.met |= dict.fromkeys(one.met)
        animal.memory.known_individuals[normalise_name(scout)] = None
        animal.memory.plants |= one.plants
        attach(animal, one.growth)
        if one.load:
            attach(animal, one.load)
        if needs := get_component(animal, Needs):
            needs.hunger = one.hunger
        if ears := get_component(animal, Ears):
            ears.practice, ears.permanent_deafness = one.ear_practice, one.deafness
    world.leader = world.party_of()[0]


def free_tiles(world: World, near: Place, walker: Creature) -> Iterator[Place]:
    """Dry ground that it could stand on, nearest first."""
    for place in near.around(ROOM):
        ground = world.ground.at(place)
        open_to_it = world.ground.chart.holds(place) and can_enter(ground, place.layer, walker)
        if open_to_it and not ground.water and not world.positions.animals_at(place):
            yield place


def has_room(world: World, host: Animal) -> bool:
    """Return whether the party can take another member, counting all that the host thinks live."""
    companions = sum(member.alive for member in host.memory.companions.values())
    return companions + 1 < world.rules.society.party_most


def join(world: World, host: Animal, other: Animal) -> None:
    other.affiliation.party = host.affiliation.party
    world.changes.world_revision += 1
    if has_component(other, Script):
        # From now on it follows orders, and lives as any other animal does.
        detach(other, Script)
        if other.traits.diet:
            attach(other, Needs(other.traits.hunger))
    other.scent = scent_of(
        other.key, other.kind, other.traits, other.affiliation.party, other.affiliation.kin
    )
    if host.memory.journal:
        # From now on it goes by the party's chart.
        other.memory.journal, other.memory.chart = Journal(), host.memory.chart
        if eyes := get_component(other, Eyes):
            eyes.last_viewpoint = None
    if get_component(host, Growth):
        attach(other, Growth())
