"""Moves the party from one region to the next, and adds new members to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.animal.memory import Journal
from game.basics.grid import Place
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.rules.knacks import can_learn, with_knacks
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
    Voice,
)
from game.world.factories import make_animal, scent_of
from game.world.queries import attach, detach, get_component, has_component
from game.world.world import World

FREE_TILE_SEARCH_METRES = 40


@dataclass(slots=True)
class Traveller:
    """What a party member takes with it from one region to the next."""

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
    lines_said: dict[str, int] = field(default_factory=dict)


def as_traveller(animal: Animal) -> Traveller:
    needs, ears, memory = (
        get_component(animal, Needs),
        get_component(animal, Ears) or Ears(),
        animal.memory,
    )
    return Traveller(
        animal.name, animal.kind, animal.traits, animal.body.health, needs.hunger if needs else 0,
        get_component(animal, Growth) or Growth(), get_component(animal, CarriedItem),
        tuple(memory.met), memory.plants, ears.practice, ears.permanent_deafness,
        lines_said=(get_component(animal, Voice) or Voice()).lines_said,
    )  # fmt: skip


def place_travellers(
    world: World, travellers: Sequence[Traveller], start: Place, scout: str
) -> None:
    """Create the party near `start`, with the first as leader. All know the scout by name."""
    for traveller in travellers:
        place = next(free_tiles(world, start, traveller.traits), start)
        animal = make_animal(
            world, traveller.name, traveller.kind, traveller.traits, place, party=PLAYER_PARTY
        )
        animal.body.health = traveller.health
        animal.memory.met |= dict.fromkeys(traveller.met)
        animal.memory.known_individuals[normalise_name(scout)] = None
        animal.memory.plants |= traveller.plants
        attach(animal, traveller.growth)
        if traveller.lines_said:
            attach(animal, Voice(traveller.lines_said))
        if traveller.load:
            attach(animal, traveller.load)
        if needs := get_component(animal, Needs):
            needs.hunger = traveller.hunger
        if ears := get_component(animal, Ears):
            ears.practice, ears.permanent_deafness = traveller.ear_practice, traveller.deafness
    world.leader = world.party_of()[0]


def free_tiles(world: World, near: Place, walker: Creature) -> Iterator[Place]:
    """Yield the dry, unoccupied tiles that a creature could stand on, nearest first."""
    for place in near.around(FREE_TILE_SEARCH_METRES):
        ground = world.ground.at(place)
        passable = world.ground.chart.holds(place) and can_enter(ground, place.layer, walker)
        if passable and not ground.water and not world.positions.animals_at(place):
            yield place


def has_room(world: World, host: Animal) -> bool:
    """Return whether the party can take another member, counting all that the host thinks live."""
    companions = sum(member.alive for member in host.memory.companions.values())
    return companions + 1 < world.rules.society.party_most


def join_party(world: World, host: Animal, other: Animal) -> None:
    """Make `other` a member of the host's party."""
    _teach_shared_knacks(world, world.party_of(host.affiliation.party), other)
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
        # From now on it uses the party's chart.
        other.memory.journal, other.memory.chart = Journal(), host.memory.chart
        if eyes := get_component(other, Eyes):
            eyes.last_viewpoint = None
    if get_component(host, Growth):
        attach(other, Growth())


def _teach_shared_knacks(world: World, party: list[Animal], newcomer: Animal) -> None:
    """Teach a newcomer each knack that no member has yet to learn."""
    content = world.content
    for name in dict.fromkeys(name for member in party for name in member.traits.knacks):
        is_shared = not any(can_learn(content, member.traits, name) for member in party)
        if is_shared and can_learn(content, newcomer.traits, name):
            newcomer.traits = with_knacks(content, newcomer.traits, [name])
