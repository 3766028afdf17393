"""Fills a new world with what its map places."""

from game.basics.actions import parse_action
from game.basics.dice import Key, stable_hash
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.placements import CreaturePlacement, MarkPlacement, PointPlacement, TracePlacement
from game.rules.knacks import concealment_on, with_knacks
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
    """Add a map's animals, items, noises, odours, spawn points, marks and spoor."""
    named = {normalise_name(placed.where.name or "") for placed in level.creatures}
    for creature in level.creatures:
        name = creature.where.name or world.names.new_name(creature.where.kind, named)
        place_animal(world, name, creature.where, creature.kind)
    world.leader = next(iter(world.party_of()), None)
    for item in level.items:
        stack = ItemStack(item.kind, item.kind.portions)
        factories.make_item(
            world, _new_key(world, item.where), item.where.kind, stack, item.where.place
        )
    for noise in level.noises:
        world.add(_new_thing(world, noise.where), NoiseSource(noise.kind, noise.where))
    for odour in level.odours:
        thing = _new_thing(world, odour.where)
        world.add(thing, OdourSource(thing.key, thing.kind, odour.kind, "odour"))
    for spawn in level.spawns:
        world.add(_new_thing(world, spawn.where), Spawner(spawn.kind, spawn.where))
    for mark in level.marks:
        place_mark(world, mark.where, mark.kind)
    for spoor in level.spoor:
        scent, made = _scent_and_turn(world, spoor.where, spoor.kind)
        factories.make_sign(world, Sign(scent, made, spoor.where.form), spoor.where.place)


def lay_old_trails(world: World, level: Level) -> None:
    """Add a map's trails. Call it once the masked tiles are known, since they hide these too."""
    for placed in level.trails:
        place_trail(world, placed.where, placed.kind, list(placed.places))


def place_trail(
    world: World, placement: TracePlacement, maker: Creature, places: list[Place]
) -> None:
    """Add the trail that a `[[trail]]` block describes, on these tiles."""
    scent, made = _scent_and_turn(world, placement, maker)
    key = world.names.new_key(scent.maker.name, "old trail")
    factories.extend_trail(world, factories.new_trail(world, key, scent, maker), places, made)


def conceal(world: World, animal: Animal) -> bool:
    """Hide an animal if it is in cover, and return whether it was."""
    ground = world.ground.at(animal.place)
    if (concealment := concealment_on(world.content, animal.traits, ground)) is None:
        return False
    attach(animal, Secret(None if ground.perfect_cover else concealment))
    animal.activity.doing = "hidden"
    return True


def starting_traits(content: Content, traits: Creature) -> Creature:
    """Return a new animal's traits, with what its character and its knacks give it."""
    if traits.character:
        traits = content.character[traits.character].applied_to(traits)
    return with_knacks(content, traits, traits.knacks)


def place_animal(world: World, name: str, placement: CreaturePlacement, traits: Creature) -> Animal:
    """Add the animal that a `[[creature]]` block describes, and return it."""
    script, traits = None, starting_traits(world.content, traits)
    if placement.script is not None:
        script = Script(tuple(parse_action(words) for words in placement.script), placement.repeat)
    party = PLAYER_PARTY if placement.player else placement.party and f"party {placement.party}"
    animal = factories.make_animal(
        world,
        name,
        placement.kind,
        traits,
        placement.place,
        party=party,
        kin=placement.kin,
        script=script,
    )
    if placement.home:
        below = Place(*placement.home, BURROW)
        fits = traits.burrows and can_enter(world.ground.at(below), BURROW, traits)
        animal.affiliation.home = below if fits else below.flipped()
    if placement.carries:
        item = world.content.item[placement.carries]
        key = world.names.new_key(placement.carries, name)
        attach(animal, CarriedItem(key, placement.carries, ItemStack(item, item.portions)))
    if placement.hidden:
        conceal(world, animal)
    return animal


def place_mark(world: World, placement: MarkPlacement, maker: Creature) -> None:
    """Add the mark that a `[[mark]]` block describes."""
    scent, made = _scent_and_turn(world, placement, maker)
    sign = Sign(scent, made, "mark", placement.message, placement.direction)
    factories.make_sign(world, sign, placement.place)


def _new_key(world: World, placement: PointPlacement) -> Key:
    tag = placement.kind if placement.name else str(tuple(placement.place))
    return world.names.new_key(placement.name or placement.kind, tag)


def _new_thing(world: World, placement: PointPlacement) -> Thing:
    return Thing(_new_key(world, placement), placement.kind, placement.place)


def _scent_and_turn(world: World, placement: TracePlacement, traits: Creature) -> tuple[Scent, int]:
    """Return the scent of whoever left a placed mark, spoor or trail, and the turn it was left."""
    name = placement.by or placement.name or placement.kind
    maker, groups = Key(name, stable_hash(f"absent {name}")), [placement.kin]
    for animal in world.animals.values() if placement.by else ():
        if normalise_name(animal.name) == normalise_name(name):
            maker, groups = animal.key, [*groups, *animal.scent.groups]
    scent = factories.scent_of(
        maker, placement.kind, traits, *groups, best_trait=placement.best_trait
    )
    return scent, world.turn - world.clock.turns(placement.minutes_old)
