"""Biting, kicking and shooting."""

from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.rules import contests
from game.rules.contests import Evasion
from game.rules.movement import TICKS_PER_TURN
from game.rules.reach import target_tiles
from game.systems.actions.refusal import fumbles, refusal_or_failure, require
from game.systems.actions.targets import animals_aimed_at, can_reach, knows_ground
from game.systems.checks import roll_check
from game.systems.gaze import Gaze
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.recognition import kind_known_to
from game.systems.wounds import free_from_hold, release_prey, wound
from game.world.components import PLAYER_PARTY, Animal, Cooldowns, ItemStack, Script, Secret
from game.world.queries import detach, get_component, has_component
from game.world.world import World


def bite(world: World, animal: Animal, action: Action) -> int:
    """Bite an animal. A bite that lands on prey holds it, and each one after that lands too."""
    require(animal.traits.bite, "cannot")
    chart, place = world.ground.chart, animal.place.step(action.direction)
    places = target_tiles(world.content, chart, animal.traits, animal.place, action.direction)
    held = animal.body.holding and world.animals[animal.body.holding]
    if held and held.place in places:
        narrate(world, held, "bitten_again", thing=kind_known_to(world, held, animal))
        if held.body.health > animal.traits.bite:
            narrate(world, animal, "bit_prey_again", thing=kind_known_to(world, animal, held))
        wound(world, held, animal.traits.bite, animal)
        return TICKS_PER_TURN
    if animal.traits.flies and world.ground.at(place).roof:
        raise refusal_or_failure("under_cover", knows_ground(world, animal, place))
    victim = choose_target(world, animal, action)
    release_prey(world, animal)
    if _roll_to_hit(world, animal, victim):
        seize(world, animal, victim)
    return TICKS_PER_TURN


def seize(world: World, animal: Animal, victim: Animal) -> None:
    """Wound the victim of a bite that has landed, and hold it if it is prey."""
    foul_turns = world.content.abilities_of(victim.traits).foul_turns
    holds = animal.traits.preys_on(victim.traits) and not (victim.body.held_by or foul_turns)
    if holds:
        victim.body.held_by, animal.body.holding = animal.key, victim.key
    line = "seized" if holds else "bitten"
    narrate(world, victim, line, thing=kind_known_to(world, victim, animal))
    if not holds or victim.body.health > animal.traits.bite:
        own_line = "caught_prey" if holds else "bit"
        narrate(world, animal, own_line, thing=kind_known_to(world, animal, victim))
    if victim.traits.thumps:
        make_noise(world, victim, "squeal")
    if foul_turns:
        narrate(world, victim, "spat_out", thing=kind_known_to(world, victim, animal))
        animal.activity.ticks_spent += foul_turns * TICKS_PER_TURN
    wound(world, victim, animal.traits.bite, animal)


def kick(world: World, animal: Animal, action: Action) -> int:
    """Kick an animal; or try to get free, or to free a friend from its holder or snare."""
    require(animal.traits.kick, "cannot")
    if animal.body.held_by:
        return _try_to_free(world, animal, animal)
    other = choose_target(world, animal, action)
    victim = world.animals[other.body.holding] if other.body.holding else other
    if victim.body.held_by and victim.traits.family == animal.traits.family:
        return _try_to_free(world, animal, victim)
    # A companion may come to the rescue just after the hunter has let go.
    is_led = animal.affiliation.party == PLAYER_PARTY and animal is not world.leader
    is_friend = other.affiliation.party == animal.affiliation.party
    require(not (is_led and is_friend and not has_component(animal, Script)), "cannot")
    if _roll_to_hit(world, animal, other):
        narrate(world, animal, "kicked", thing=kind_known_to(world, animal, other))
        narrate(world, other, "was_kicked", thing=kind_known_to(world, other, animal))
        # A quarrel among the same family stops short of killing.
        most = other.body.health - (other.traits.family == animal.traits.family)
        wound(world, other, min(animal.traits.kick, most), animal)
    return TICKS_PER_TURN


def shoot(world: World, animal: Animal, action: Action) -> int:
    """Fire a gun at a tile at once, with a chance to hit one prey animal on or beside it."""
    place = shot_place(world, animal, action)
    near = (other for tile in place.around() for other in world.positions.animals_at(tile))
    victim = next((other for other in near if animal.traits.preys_on(other.traits)), None)
    evasion = Evasion()
    if victim:
        covered = world.ground.at(victim.place).concealment is not None
        evasion = Evasion(ran=_is_running(victim), covered=covered)
    fire(world, animal, place, victim, evasion)
    return TICKS_PER_TURN


def shot_place(world: World, animal: Animal, action: Action) -> Place:
    """Return the tile that a gun is pointed at and start its reload, or refuse the action."""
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
    return place


def fire(
    world: World, animal: Animal, place: Place, victim: Animal | None, evasion: Evasion
) -> bool:
    """Fire the animal's gun at a tile, and return whether it hits the victim in its spread."""
    gun = require(animal.traits.gun, "cannot")
    make_noise(world, animal, gun.noise)
    check = contests.shot_check(world.rules, animal.traits, distance(animal.place, place), evasion)
    if not victim or not roll_check(world, animal, check, victim.key, known_terms=("distance",)):
        return False
    narrate(world, victim, "shot")
    wound(world, victim, gun.damage, animal)
    return True


def choose_target(world: World, animal: Animal, action: Action) -> Animal:
    """Return the animal that the action is aimed at, preferring prey."""
    others = animals_aimed_at(world, animal, action, "no_one_there")
    return max(others, key=lambda other: animal.traits.preys_on(other.traits))


def _is_running(animal: Animal) -> bool:
    return animal.activity.doing == "running"


def _roll_to_hit(world: World, animal: Animal, victim: Animal) -> bool:
    """Turn to the victim, leave hiding, and return whether a bite or kick lands."""
    detach(animal, Secret)
    animal.activity.facing = animal.place.towards(victim.place) or animal.activity.facing
    if fumbles(world, animal):
        return False
    profession, jinked = (
        world.content.profession_of(animal.traits),
        "jink" in victim.activity.verbs_done,
    )
    check = contests.strike_check(
        world.rules, animal.traits, profession, victim.traits, _is_running(victim), jinked
    )
    kind = kind_known_to(world, animal, victim)
    if roll_check(world, animal, check, victim.key, kind, known_terms=("dodge",)):
        return True
    narrate(world, animal, "missed")
    narrate(world, victim, "dodged", thing=kind_known_to(world, victim, animal))
    if jinked:
        animal.activity.ticks_spent += TICKS_PER_TURN
    return False


def _try_to_free(world: World, kicker: Animal, victim: Animal) -> int:
    """Roll to free a held animal, which may be the kicker itself, and return the ticks taken."""
    holder = world.things[require(victim.body.held_by, "cannot")]
    snare = get_component(holder, ItemStack)
    hold = (
        holder.traits.strength if isinstance(holder, Animal) else snare.item.snare if snare else 0
    )
    friends = sum(
        other is not victim
        and (can_reach(world, other, victim.place) or can_reach(world, other, holder.place))
        for other in world.party_of(victim.affiliation.party)
    )
    profession = world.content.profession_of(kicker.traits)
    effort = world.rules.strike.kick_stamina if kicker is victim else 0
    winded = kicker.body.stamina < effort and isinstance(holder, Animal)
    kicker.body.stamina = max(kicker.body.stamina - effort, 0)
    check = contests.kick_free_check(world.rules, kicker.traits, profession, hold, friends, winded)
    kind = kind_known_to(world, kicker, holder) if isinstance(holder, Animal) else holder.kind
    if not roll_check(world, kicker, check, holder.key, kind):
        narrate(world, kicker, "still_held", thing=kind)
        return TICKS_PER_TURN
    free_from_hold(world, victim)
    if kicker is not victim and kicker.memory.journal:
        narrate(world, kicker, "kicked_loose", thing=kind)
    else:
        narrate(world, victim, "kicked_free")
    if isinstance(holder, Animal):
        narrate(world, holder, "prey_kicked_free", thing=kind_known_to(world, holder, victim))
        holder.activity.ticks_spent += world.rules.chase.stagger_turns * TICKS_PER_TURN
        wound(world, holder, kicker.traits.kick, kicker)
    return TICKS_PER_TURN
