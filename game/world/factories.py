"""Makes the entities: animals, items, marks and spoor."""

from game.animal.memory import Journal, Memory
from game.basics.clock import DAY, HOUR
from game.basics.dice import Key
from game.basics.grid import BURROW, Place
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.creatures import Creature
from game.content.kinds import Item
from game.rules.scents import scent_facts
from game.rules.smell import body_odour
from game.rules.trails import tramples
from game.world.components import (
    PLAYER_PARTY,
    Activity,
    Affiliation,
    Animal,
    Body,
    Cooldowns,
    Ears,
    Eyes,
    ItemStack,
    Needs,
    Nose,
    OdourSource,
    Perishable,
    Scent,
    Script,
    Secret,
    Sign,
    Thing,
    Visible,
)
from game.world.trails import Trail
from game.world.world import World


def scent_of(
    maker: Key, kind: str, traits: Creature, *groups: str | None, best_trait: str | None = None
) -> Scent:
    """Build an animal's scent. `groups` are its party and kin, of which None is skipped."""
    facts = scent_facts(kind, traits, best_trait)
    return Scent(maker, kind, facts, traits.odour_risk, tuple(filter(None, groups)))


def new_trail(world: World, key: Key, scent: Scent, maker: Creature) -> Trail:
    return Trail(key, scent, tramples(world.rules, maker))


def extend_trail(
    world: World, trail: Trail, places: list[Place], turn: int, wears_mask: bool = False
) -> None:
    """Add steps to a trail, and record which other trails they go along with."""
    trails, numbers = world.trails, world.rules.trail
    steps = [
        trails.add_step(
            trail,
            place,
            turn,
            wears_mask
            or place in world.odours.masked_tiles
            or world.ground.at(place).fragrance > 0,
            world.ground.at(place).water,
        )
        for place in places
    ]
    lowest_risk = min(world.odours.lowest_trail_risk, trail.scent.risk)
    for step in steps:
        for joined, company in trails.record_company(trail, step, numbers.company_turns):
            lowest_risk = min(lowest_risk, joined.scent.risk - company * numbers.company)
    world.odours.lowest_trail_risk = lowest_risk


def make_animal(
    world: World,
    name: str,
    kind: str,
    traits: Creature,
    place: Place,
    *,
    party: str | None = None,
    kin: str | None = None,
    script: Script | None = None,
) -> Animal:
    """Create an animal at full health, with its senses and memory, and add it to the world."""
    key = world.names.new_key(name, "animal")
    chart, is_player = world.ground.chart, party == PLAYER_PARTY
    species = world.content.creature
    memory = Memory(
        chart.blank() if is_player else chart,
        dict.fromkeys(known for known in (kind, *traits.knows) if known in species),
        dict.fromkeys(known for known in traits.knows if known not in species),
        Journal() if is_player else None,
        plants={known: () for known in traits.knows if known in world.content.item},
    )
    party = party or f"only {name}"
    facing = traits.facing or place.towards(Place(chart.width // 2, chart.height // 2)) or "e"
    scent = scent_of(key, kind, traits, party, kin)
    profession = world.content.profession_of(traits)
    animal = Animal(
        key, kind, place, traits, profession, scent, memory, Body(traits.health, traits.stamina),
        Affiliation(party, kin, home=place), Activity(facing, run_up=[place]),
    )  # fmt: skip
    senses = {SIGHT: Eyes, HEARING: Ears, SMELL: Nose}
    components: list[object] = [
        organ() for sense, organ in senses.items() if sense not in traits.lacks
    ]
    if script:
        components.append(script)
    elif traits.diet:
        components.append(Needs(traits.hunger))
    world.add(animal, OdourSource(key, kind, body_odour(traits), "body"), Cooldowns(), *components)
    return animal


def make_item(
    world: World, key: Key, kind: str, stack: ItemStack, place: Place, has_odour: bool = True
) -> Thing:
    """Add an item to the world, from an existing key and stack."""
    item = stack.item
    components: list[object] = [stack, Visible()]
    if item.odour and has_odour:
        components.append(OdourSource(key, item.odour, world.content.odour[item.odour], "odour"))
    if item.concealment is not None or item.perfectly_hidden:
        components.append(Secret(None if item.perfectly_hidden else item.concealment))
    if item.lasts_hours:
        components.append(Perishable(world.turn_after(item.lasts_hours * HOUR)))
    thing = Thing(key, kind, place)
    world.add(thing, *components)
    return thing


def spawn_item(world: World, kind: str, place: Place, item: Item | None = None) -> Thing:
    """Add a new item with all of its portions. `item` overrides the kind's usual definition."""
    item = item or world.content.item[kind]
    key = world.names.new_key(kind, str(tuple(place)))
    return make_item(world, key, kind, ItemStack(item, item.portions), place)


def make_sign(world: World, sign: Sign, place: Place, days: int | None = None) -> Thing:
    """Add a mark or spoor. On the surface it lasts for `days`, or for ever if that is None."""
    thing = Thing(world.names.new_key(sign.scent.maker.name, sign.form), sign.scent.kind, place)
    components: list[object] = [sign] if sign.form == "mark" else [sign, Visible()]
    days = world.rules.marks.burrow_days if place.layer == BURROW else days
    if days is not None:
        components.append(Perishable(sign.made + world.clock.turns(days * DAY)))
    world.add(thing, *components)
    return thing


def leave_sign(
    world: World,
    animal: Animal,
    form: str,
    message: str | None = None,
    direction: str | None = None,
) -> None:
    """Leave a mark or spoor on the animal's tile, replacing its last one of that form there.

    Only a mark can be left in water.
    """
    if form != "mark" and world.ground.at(animal.place).water:
        return
    for thing, sign in world.things_on_tile(animal.place, Sign):
        if sign.form == form and sign.scent.maker == animal.key:
            world.remove(thing)
    days = world.rules.marks.mark_days if form == "mark" else world.rules.marks.spoor_days
    make_sign(world, Sign(animal.scent, world.turn, form, message, direction), animal.place, days)
