"""Announced strikes: `pounce` and `aim` wind up in one turn, and land or miss in the next."""

from game.basics.actions import Action
from game.basics.grid import BURROW, Place, distance
from game.basics.senses import TOUCH
from game.rules import contests
from game.rules.contests import Evasion
from game.rules.movement import TICKS_PER_TURN, can_step, is_burrower_below
from game.rules.strikes import is_aside, pounce_routes, shot_tiles
from game.systems.actions.fighting import choose_target, fire, seize, shot_place
from game.systems.actions.moving import is_occupied, take_step
from game.systems.actions.refusal import fumbles, refusal_or_failure, require
from game.systems.actions.targets import can_reach, knows_ground
from game.systems.body_language import recent_misses, update_body_language
from game.systems.checks import roll_check
from game.systems.gaze import Gaze
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.recognition import kind_known_to
from game.systems.wounds import release_prey
from game.world.components import Animal, Secret, Strike, Tracking
from game.world.queries import System, attach, detach, query
from game.world.world import World


def pounce(world: World, animal: Animal, action: Action) -> int:
    """Wind up to spring at an animal in reach. This takes the rest of the turn, and the next."""
    require(animal.traits.bite, "cannot")
    place = animal.place.step(action.direction)
    if animal.traits.flies and world.ground.at(place).roof:
        raise refusal_or_failure("under_cover", knows_ground(world, animal, place))
    victim = choose_target(world, animal, action)
    release_prey(world, animal)
    return _wind_up(world, animal, Strike("pounce", victim.key, victim.place, world.turn))


def aim(world: World, animal: Animal, action: Action) -> int:
    """Raise a gun at a tile, to fire in the next turn at the prey that is on or beside it now."""
    place = shot_place(world, animal, action)
    near = (other for tile in place.around() for other in world.positions.animals_at(tile))
    target = next((other.key for other in near if animal.traits.preys_on(other.traits)), None)
    return _wind_up(world, animal, Strike("aim", target, place, world.turn))


def land_strikes_at(world: World, victim: Animal, action: Action, moved: bool) -> None:
    """Resolve the strikes that were waiting for this animal to act, now that it has."""
    for hunter, strike in query(Animal, Strike):
        if strike.target == victim.key and strike.announced < world.turn and victim.body.health:
            dodged = moved and action.verb in ("jink", "leap")
            evasion = Evasion(
                ran=moved and victim.activity.doing == "running",
                dodged=dodged,
                aside=dodged and is_aside(hunter.place, strike.aim, action.direction),
                entering=moved and action.verb == "enter",
            )
            _land(world, hunter, strike, evasion)


class StrikeSystem(System):
    """Commits this turn's wind-ups, and resolves the strikes whose target did not act."""

    def process(self, world: World) -> None:
        for hunter, strike in list(query(Animal, Strike)):
            if not hunter.body.health:
                continue
            if strike.announced == world.turn:
                _commit(world, hunter, strike)
            elif _was_passed_over(world, strike):
                hunter.activity.ticks_spent += TICKS_PER_TURN
            elif world.turn >= strike.due:
                _land(world, hunter, strike, Evasion())


def _was_passed_over(world: World, strike: Strike) -> bool:
    """Return whether the target became the leader in this turn, and so was given no action."""
    leader = world.leader
    return leader is not None and leader.key == strike.target and not leader.activity.ticks_spent


def _wind_up(world: World, animal: Animal, strike: Strike) -> int:
    """Start a strike, and return the ticks to the end of the next turn."""
    detach(animal, Secret)
    detach(animal, Tracking)
    attach(animal, strike)
    animal.activity.facing = animal.place.towards(strike.aim) or animal.activity.facing
    return 2 * TICKS_PER_TURN - animal.activity.ticks_spent


def _commit(world: World, hunter: Animal, strike: Strike) -> None:
    """Fix the aim on where the target ended the turn, so that the order of animals does not matter.

    If the target has already got away, the strike is dropped before anyone perceives it.
    """
    _turn_on_stand_in(world, hunter, strike)
    victim = world.animals.get(strike.target) if strike.target else None
    if hunter.body.held_by or not _keep_aim(world, hunter, strike, victim):
        detach(hunter, Strike)
        narrate(world, hunter, "strike_dropped")
        hunter.activity.ticks_spent = max(hunter.activity.ticks_spent - TICKS_PER_TURN, 0)
        return
    # A target in the middle of a slow step still gets one action before the strike.
    turns = max(victim.activity.ticks_spent // TICKS_PER_TURN, 1) if victim else 1
    strike.due = world.turn + turns
    hunter.activity.ticks_spent += (turns - 1) * TICKS_PER_TURN
    hunter.activity.facing = hunter.place.towards(strike.aim) or hunter.activity.facing
    make_noise(world, hunter, strike.verb, stealthy=True)
    if (
        victim
        and is_burrower_below(victim.traits, victim.place.layer)
        and TOUCH not in victim.traits.lacks
    ):
        narrate(world, victim, "strike_felt", thing=kind_known_to(world, victim, hunter))


def _turn_on_stand_in(world: World, hunter: Animal, strike: Strike) -> bool:
    """Make other prey the target if it has taken the target's place in a tunnel, and say if so.

    Otherwise two rabbits could push past each other for ever, and never be bitten.
    """
    there = world.positions.animals_at(strike.aim) if strike.aim.layer == BURROW else []
    prey = [other.key for other in there if hunter.traits.preys_on(other.traits)]
    if not prey or strike.target in prey:
        return False
    strike.target = prey[0]
    return True


def _keep_aim(world: World, hunter: Animal, strike: Strike, victim: Animal | None) -> bool:
    """Move the aim to the victim, with a step after it if need be, and return whether it can."""
    if strike.verb == "aim":
        metres = distance(hunter.place, victim.place) if victim else 0
        if victim and hunter.traits.gun and metres <= hunter.traits.gun.range:
            in_sight = Gaze(world, hunter, world.light).reaches(victim.place, metres)
            strike.aim = victim.place if in_sight else strike.aim
        return True
    if not victim:
        return False
    if not can_reach(world, hunter, victim.place) and distance(strike.aim, victim.place) <= 1:
        _lunge(world, hunter, (strike.aim,))
    strike.aim = victim.place
    return can_reach(world, hunter, victim.place)


def _land(world: World, hunter: Animal, strike: Strike, evasion: Evasion) -> None:
    """Carry out a committed strike, and make a hunter that misses a pounce lose time."""
    detach(hunter, Strike)
    evasion = Evasion() if _turn_on_stand_in(world, hunter, strike) else evasion
    victim, activity = world.animals.get(strike.target) if strike.target else None, hunter.activity
    if victim:
        evasion = evasion._replace(covered=world.ground.at(victim.place).concealment is not None)
    if strike.verb == "aim":
        in_spread = victim and victim.place in shot_tiles(world.ground.chart, strike.aim)
        hit = fire(world, hunter, strike.aim, victim if in_spread else None, evasion)
        if victim and not hit:
            narrate(world, victim, "shot_missed")
    elif hit := bool(victim and _spring(world, hunter, strike, victim, evasion)):
        activity.misses = 0
    else:
        numbers = world.rules.strike
        jinked = victim and evasion.dodged and "jink" in victim.activity.verbs_done
        lost_turns = numbers.jink_turns if jinked else numbers.miss_turns
        activity.ticks_spent += lost_turns * TICKS_PER_TURN
        activity.misses, activity.last_miss = recent_misses(world, hunter) + 1, world.turn
        narrate(world, hunter, "missed")
        if victim:
            line = "sidestepped" if evasion.dodged else "dodged"
            narrate(world, victim, line, thing=kind_known_to(world, victim, hunter))
    if victim and hit:
        # Otherwise a runner would get one more try at a hold than a walker, and a creeper one less.
        victim.activity.ticks_spent = TICKS_PER_TURN
    activity.doing = "fighting" if hit else "still"
    update_body_language(world, hunter)


def _spring(world: World, hunter: Animal, strike: Strike, victim: Animal, evasion: Evasion) -> bool:
    """Lunge and bite, and return whether the bite lands."""
    if hunter.body.held_by or hunter.activity.strides:
        # It has been seized, or shoved off the tile from which its reach was shown.
        return False
    content, chart, misses = world.content, world.ground.chart, recent_misses(world, hunter)
    start, traits = hunter.place, hunter.traits
    # Going through a burrow mouth is slow, so it can be caught by the tail and dragged back.
    place = victim.place.flipped() if evasion.entering else victim.place
    route = pounce_routes(content, chart, traits, start, strike.aim, misses).get(place)
    # Watchers judge its reach by its kind, so one that a map has made faster gets no farther.
    typical = content.creature[hunter.kind]
    if typical != traits and place not in pounce_routes(
        content, chart, typical, start, strike.aim, misses
    ):
        route = None
    if route is not None and not fumbles(world, hunter):
        check = contests.pounce_check(
            world.rules, traits, content.profession_of(traits), victim.traits, evasion, misses
        )
        kind = kind_known_to(world, hunter, victim)
        if roll_check(world, hunter, check, victim.key, kind, ("dodge",)) and _lunge(
            world, hunter, route
        ):
            if evasion.entering and not can_reach(world, hunter, victim.place):
                take_step(world, victim, place, "walk")
            hunter.activity.facing = hunter.place.towards(victim.place) or hunter.activity.facing
            seize(world, hunter, victim)
            return True
    if hunter.place == start != strike.aim:
        _lunge(world, hunter, (strike.aim,))
    return False


def _lunge(world: World, hunter: Animal, route: tuple[Place, ...]) -> bool:
    """Move along a route until something is in the way, and return whether it got to the end."""
    for place in route:
        is_open = can_step(world.content, world.ground.chart, hunter.traits, hunter.place, place)
        if not is_open or hunter.body.held_by or is_occupied(world, hunter, place):
            return False
        take_step(world, hunter, place, "run")
    return True
