"""Fills a new world with what its map places."""

from game.basics.actions import parse_action
from game.basics.dice import Key, stable_hash
from game.basics.grid import BURROW, Place
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.placements import CreaturePlacement, PointPlacement, TracePlacement
from game.rules.movement import can_enter
from game.world import factories
from game.world.components import (
    PLAYER_PARTY,
    Animal,
    CarriedItem,
    ItemStack,
    NoiseSource,
    OdourSource,
    Scent,
    Script,
    Secret,
    Sign,
    Spawner,
    Thing,
)
from game.world.queries import attach
from game.world.world import World


def populate(world: World, level: Level) -> None:
    named = {normalise_name(placed.where.name or "") for placed in level.creatures}
    for creature in level.creatures:
        name = creature.where.name or world.names.new_name(creature.where.kind, named)
        _place_animal(world, name, creature.where, creature.kind)
    world.leader = next(iter(world.party_of()), None)
    for item in level.items:
        stack = ItemStack(item.kind, item.kind.portions)
        factories.make_item(
            world, _key(world, item.where), item.where.kind, stack, item.where.place
        )
    for noise in level.noises:
        world.add(_thing(world, noise.where), NoiseSource(noise.kind, noise.where))
    for odour in level.odours:
        thing = _thing(world, odour.where)
        world.add(thing, OdourSource(thing.key, thing.kind, odour.kind, "odour"))
    for spawn in level.spawns:
        world.add(_thing(world, spawn.where), Spawner(spawn.kind, spawn.where))
    for mark in level.marks:
        scent, made = _left_by(world, mark.where, mark.kind)
        sign = Sign(scent, made, "mark", mark.where.message, mark.where.direction)
        factories.make_sign(world, sign, mark.where.place)
    for spoor in level.spoor:
        scent, made = _left_by(world, spoor.where, spoor.kind)
        factories.make_sign(world, Sign(scent, made, spoor.where.form), spoor.where.place)


def lay_old_trails(world: World, level: Level) -> None:
    """Comes after the masks are known, since they hide old trails too."""
    for placed in level.trails:
        scent, made = _left_by(world, placed.where, placed.kind)
        key = world.names.new_key(scent.maker.name, "old trail")
        trail = factories.new_trail(world, key, scent, placed.kind)
        factories.tread(world, trail, list(placed.places), made)


def conceal(world: World, animal: Animal) -> bool:
    """Makes an animal a secret, if it is in cover."""
    ground = world.ground.at(animal.place)
    if ground.concealment is None:
        return False
    attach(animal, Secret(None if ground.perfect_cover else ground.concealment))
    animal.activity.doing = "hidden"
    return True


def _place_animal(world: World, name: str, where: CreaturePlacement, traits: Creature) -> None:
    script = None
    if where.script is not None:
        script = Script(tuple(parse_action(words) for words in where.script), where.repeat)
    party = PLAYER_PARTY if where.player else where.party and f"party {where.party}"
    animal = factories.make_animal(
        world, name, where.kind, traits, where.place, party=party, kin=where.kin, script=script
    )
    if where.home:
        below = Place(*where.home, BURROW)
        fits = traits.burrows and can_enter(world.ground.at(below), BURROW, traits)
        animal.affiliation.home = below if fits else below.flipped()
    if where.carries:
        item = world.content.item[where.carries]
        key = world.names.new_key(where.carries, name)
        attach(animal, CarriedItem(key, where.carries, ItemStack(item, item.portions)))
    if where.hidden:
        conceal(world, animal)


def _key(world: World, where: PointPlacement) -> Key:
    tag = where.kind if where.name else str(tuple(where.place))
    return world.names.new_key(where.name or where.kind, tag)


def _thing(world: World, where: PointPlacement) -> Thing:
    return Thing(_key(world, where), where.kind, where.place)


def _left_by(world: World, where: TracePlacement, traits: Creature) -> tuple[Scent, int]:
    """The maker's scent, and the turn on which it was left."""
    name = where.by or where.name or where.kind
    maker, circles = Key(name, stable_hash(f"absent {name}")), [where.kin]
    for animal in world.animals.values() if where.by else ():
        if normalise_name(animal.name) == normalise_name(name):
            maker, circles = animal.key, [*circles, *animal.scent.groups]
    scent = factories.scent_of(maker, where.kind, traits, *circles, best_trait=where.best_trait)
    return scent, world.turn - world.clock.turns(where.minutes_old)
