"""Biting, kicking and shooting."""

from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.rules import contests
from game.rules.movement import TICKS_PER_TURN
from game.rules.reach import target_tiles
from game.systems.actions.refusal import fumbles, impossible, require
from game.systems.actions.targets import animals_aimed_at, knows_ground, reaches
from game.systems.gaze import Gaze
from game.systems.noises import make_noise
from game.systems.perceiving import attempt, kind_known_to, narrate
from game.systems.wounds import let_go, release, wound
from game.world.components import Animal, Cooldowns, ItemStack, Secret
from game.world.queries import detach, get_component
from game.world.world import World


def bite(world: World, animal: Animal, action: Action) -> int:
    """A bite that lands on prey holds it, and each one after that lands too."""
    require(animal.traits.bite, "cannot")
    chart, place = world.ground.chart, animal.place.step(action.direction)
    places = target_tiles(world.content, chart, animal.traits, animal.place, action.direction)
    held = animal.body.holding and world.animals[animal.body.holding]
    if held and held.place in places:
        narrate(world, held, "bitten_again", thing=kind_known_to(world, held, animal))
        wound(world, held, animal.traits.bite, animal)
        return TICKS_PER_TURN
    if animal.traits.flies and world.ground.at(place).roof:
        raise impossible("under_cover", knows_ground(world, animal, place))
    victim = _target(world, animal, action)
    let_go(world, animal)
    if _lands(world, animal, victim):
        holds = animal.traits.preys_on(victim.traits) and not victim.body.held_by
        if holds:
            victim.body.held_by, animal.body.holding = animal.key, victim.key
        line = "seized" if holds else "bitten"
        narrate(world, victim, line, thing=kind_known_to(world, victim, animal))
        if victim.traits.thumps:
            make_noise(world, victim, "squeal")
        wound(world, victim, animal.traits.bite, animal)
    return TICKS_PER_TURN


def kick(world: World, animal: Animal, action: Action) -> int:
    """To get free; or to free a friend, by kicking its holder or pulling at its snare."""
    require(animal.traits.kick, "cannot")
    if animal.body.held_by:
        return _struggle(world, animal, animal)
    other = _target(world, animal, action)
    victim = world.animals[other.body.holding] if other.body.holding else other
    if victim.body.held_by and victim.traits.family == animal.traits.family:
        return _struggle(world, animal, victim)
    if _lands(world, animal, other):
        narrate(world, animal, "kicked", thing=kind_known_to(world, animal, other))
        narrate(world, other, "was_kicked", thing=kind_known_to(world, other, animal))
        # A quarrel among the same family stops short of killing.
        most = other.body.health - (other.traits.family == animal.traits.family)
        wound(world, other, min(animal.traits.kick, most), animal)
    return TICKS_PER_TURN


def shoot(world: World, animal: Animal, action: Action) -> int:
    gun, cooldowns = (
        require(animal.traits.gun, "cannot"),
        require(get_component(animal, Cooldowns), "cannot"),
    )
    place = Place(*require(action.target, "cannot"), animal.place.layer)
    metres = distance(animal.place, place)
    require(world.turn >= cooldowns.until.get("gun", 0), "reloading")
    in_range = world.ground.chart.holds(place) and metres <= gun.range
    require(in_range and Gaze(world, animal, world.light).reaches(place, metres), "out_of_range")
    cooldowns.until["gun"] = world.turn + gun.reload_turns
    animal.activity.facing = animal.place.towards(place) or animal.activity.facing
    make_noise(world, animal, gun.noise)
    # The shot spreads, and he leads a moving mark.
    marks = [other for tile in place.around() for other in world.positions.animals_at(tile)]
    for victim in [other for other in marks if animal.traits.preys_on(other.traits)][:1]:
        covered = world.ground.at(victim.place).concealment is not None
        check = contests.shot_check(world.rules, animal.traits, metres, _ran(victim), covered)
        if attempt(world, animal, check, victim.key, known_terms=("distance",)):
            narrate(world, victim, "shot")
            wound(world, victim, gun.damage, animal)
    return TICKS_PER_TURN


def _target(world: World, animal: Animal, action: Action) -> Animal:
    others = animals_aimed_at(world, animal, action, "no_one_there")
    return max(others, key=lambda other: animal.traits.preys_on(other.traits))


def _ran(animal: Animal) -> bool:
    return animal.activity.doing == "running"


def _lands(world: World, animal: Animal, victim: Animal) -> bool:
    detach(animal, Secret)
    animal.activity.facing = animal.place.towards(victim.place) or animal.activity.facing
    if fumbles(world, animal):
        return False
    profession, jinked = (
        world.content.profession_of(animal.traits),
        "jink" in victim.activity.verbs_done,
    )
    check = contests.strike_check(
        world.rules, animal.traits, profession, victim.traits, _ran(victim), jinked
    )
    kind = kind_known_to(world, animal, victim)
    if attempt(world, animal, check, victim.key, kind, known_terms=("dodge",)):
        return True
    narrate(world, animal, "missed")
    narrate(world, victim, "dodged", thing=kind_known_to(world, victim, animal))
    if jinked:
        animal.activity.ticks_spent += TICKS_PER_TURN
    return False


def _struggle(world: World, kicker: Animal, victim: Animal) -> int:
    holder = world.things[require(victim.body.held_by, "cannot")]
    snare = get_component(holder, ItemStack)
    hold = (
        holder.traits.strength if isinstance(holder, Animal) else snare.item.snare if snare else 0
    )
    friends = sum(
        other is not victim
        and (reaches(world, other, victim.place) or reaches(world, other, holder.place))
        for other in world.party_of(victim.affiliation.party)
    )
    profession = world.content.profession_of(kicker.traits)
    check = contests.kick_free_check(world.rules, kicker.traits, profession, hold, friends)
    kind = kind_known_to(world, kicker, holder) if isinstance(holder, Animal) else holder.kind
    if not attempt(world, kicker, check, holder.key, kind):
        narrate(world, kicker, "still_held", thing=kind)
        return TICKS_PER_TURN
    release(world, victim)
    narrate(world, victim, "kicked_free")
    if isinstance(holder, Animal):
        holder.activity.ticks_spent += world.rules.chase.stagger_turns * TICKS_PER_TURN
        wound(world, holder, kicker.traits.kick, kicker)
    return TICKS_PER_TURN
