"""Biting, kicking and shooting."""

from game.basics.actions import Action
from game.basics.grid import Place, beside, distance
from game.rules import struggle
from game.rules.movement import TURN
from game.systems.actions.refusal import RefusedError, fumbles, need
from game.systems.gaze import Gaze
from game.systems.noises import make_noise
from game.systems.perceiving import attempt, tell
from game.systems.wounds import let_go, release, wound
from game.world.components import Animal, Cooldowns, Secret, Specimen
from game.world.parts import detach, part
from game.world.world import World


def bite(world: World, animal: Animal, action: Action) -> int:
    """A bite that lands on prey holds it, and each one after that lands too."""
    need(animal.traits.bite, "cannot")
    place = animal.place.step(action.direction)
    held = animal.holding and world.animals[animal.holding]
    if held and held.place == place:
        tell(world, held, "bitten_again", thing=animal.kind)
        wound(world, held, animal.traits.bite, animal.kind)
        return TURN
    victim = _target(world, animal, place)
    need(not (animal.traits.flies and world.ground.at(place).roof), "under_cover")
    let_go(world, animal)
    if _lands(world, animal, victim):
        holds = animal.traits.preys_on(victim.traits) and not victim.held_by
        if holds:
            victim.held_by, animal.holding = animal.key, victim.key
        tell(world, victim, "seized" if holds else "bitten", thing=animal.kind)
        if victim.traits.thumps:
            make_noise(world, victim, "squeal")
        wound(world, victim, animal.traits.bite, animal.kind)
    return TURN


def kick(world: World, animal: Animal, action: Action) -> int:
    """To get free; or to free a friend, by kicking its holder or pulling at its snare."""
    need(animal.traits.kick, "cannot")
    if animal.held_by:
        return _struggle(world, animal, animal)
    other = _target(world, animal, animal.place.step(action.direction))
    victim = world.animals[other.holding] if other.holding else other
    if victim.held_by and victim.traits.family == animal.traits.family:
        return _struggle(world, animal, victim)
    if _lands(world, animal, other):
        tell(world, animal, "kicked", thing=other.kind)
        tell(world, other, "was_kicked", thing=animal.kind)
        # A quarrel among the same family stops short of killing.
        most = other.health - (other.traits.family == animal.traits.family)
        wound(world, other, min(animal.traits.kick, most), animal.kind)
    return TURN


def shoot(world: World, animal: Animal, action: Action) -> int:
    gun, cooldowns = need(animal.traits.gun, "cannot"), need(part(animal, Cooldowns), "cannot")
    place = Place(*need(action.target, "cannot"), animal.place.layer)
    metres = distance(animal.place, place)
    need(world.turn >= cooldowns.until.get("gun", 0), "reloading")
    in_range = world.ground.chart.holds(place) and metres <= gun.range
    need(in_range and Gaze(world, animal, world.light).reaches(place, metres), "out_of_range")
    cooldowns.until["gun"] = world.turn + gun.reload_turns
    animal.facing = animal.place.towards(place) or animal.facing
    make_noise(world, animal, gun.noise)
    # The shot spreads, and he leads a moving mark.
    marks = [other for tile in place.around() for other in world.where.animals_at(tile)]
    for victim in [other for other in marks if animal.traits.preys_on(other.traits)][:1]:
        covered = world.ground.at(victim.place).concealment is not None
        check = struggle.shot(world.rules, animal.traits, metres, _ran(victim), covered)
        if attempt(world, animal, check, victim.key):
            tell(world, victim, "shot")
            wound(world, victim, gun.damage, animal.kind)
    return TURN


def _target(world: World, animal: Animal, place: Place) -> Animal:
    others = [other for other in world.where.animals_at(place) if other is not animal]
    if not others or world.ground.walls.air_path(place, animal.place, 1, 1) is None:
        raise RefusedError("no_one_there")
    return max(others, key=lambda other: animal.traits.preys_on(other.traits))


def _ran(animal: Animal) -> bool:
    return animal.doing == "running"


def _lands(world: World, animal: Animal, victim: Animal) -> bool:
    detach(animal, Secret)
    animal.facing = animal.place.towards(victim.place) or animal.facing
    if fumbles(world, animal):
        return False
    calling, jinked = world.content.calling(animal.traits), "jink" in victim.done
    check = struggle.strike(
        world.rules, animal.traits, calling, victim.traits, _ran(victim), jinked
    )
    if attempt(world, animal, check, victim.key, victim.kind):
        return True
    tell(world, animal, "missed")
    tell(world, victim, "dodged", thing=animal.kind)
    if jinked:
        animal.spent += TURN
    return False


def _struggle(world: World, kicker: Animal, victim: Animal) -> int:
    holder = world.things[need(victim.held_by, "cannot")]
    snare = part(holder, Specimen)
    hold = (
        holder.traits.strength if isinstance(holder, Animal) else snare.item.snare if snare else 0
    )
    friends = sum(
        other is not victim
        and (beside(other.place, victim.place) or beside(other.place, holder.place))
        for other in world.party_of(victim.party)
    )
    calling = world.content.calling(kicker.traits)
    check = struggle.kick_free(world.rules, kicker.traits, calling, hold, friends)
    if not attempt(world, kicker, check, holder.key, holder.kind):
        tell(world, kicker, "still_held", thing=holder.kind)
        return TURN
    release(world, victim)
    tell(world, victim, "kicked_free")
    if isinstance(holder, Animal):
        holder.spent += world.rules.chase.stagger_turns * TURN
        wound(world, holder, kicker.traits.kick, kicker.kind)
    return TURN
