"""Keeps each animal's body language true to what it is doing, for whoever sees or feels it."""

from game.animal.percepts import BodyLanguage
from game.basics.dice import Key
from game.basics.grid import Place, distance
from game.basics.senses import ANIMAL_CHANNELS
from game.rules.movement import TICKS_PER_TURN, step_ticks
from game.world.components import Animal, Script, Strike, Tracking
from game.world.queries import System, get_component, has_component
from game.world.world import World

_NO_SIGNS = BodyLanguage()
_FREE_VERBS = ("note", "recall", "order", "improve")
_GAITS = {"run": "run", "jink": "run", "move": "walk"}


class BodyLanguageSystem(System):
    def process(self, world: World) -> None:
        leader = world.leader
        for animal in world.animals.values():
            activity, traits = animal.activity, animal.traits
            armed = traits.bite or traits.gun
            if armed and (animal is leader or get_component(animal, Script)):
                activity.stance, activity.target = _stance_from_conduct(world, animal)
            elif traits.thumps and has_component(animal, Script):
                activity.stance = _stance_of_scripted_prey(animal)
            if armed or activity.body_language or activity.stance != "unaware":
                update_body_language(world, animal)


def set_stance(world: World, animal: Animal, stance: str, quarry_at: Place | None) -> None:
    """Record the stance of an animal's mind, and which prey it perceives at its quarry's place."""
    activity = animal.activity
    activity.stance = stance
    if stance != "hunting":
        activity.target = None
    elif quarry_at:
        there = (key for key, at in _placed_prey(world, animal).items() if at == quarry_at)
        # Prey that has just gone out of sight is still the one that it is after.
        activity.target = next(there, activity.target)
    else:
        activity.target = _tracked_animal(world, animal) or activity.target


def update_body_language(world: World, animal: Animal) -> None:
    """Work out what an animal shows now, and make watchers look again if that has changed."""
    activity, strike = animal.activity, get_component(animal, Strike)
    stance, target, aim, verb = activity.stance, activity.target, None, None
    if strike:
        stance, target, aim, verb = "striking", strike.target, strike.aim, strike.verb
    elif (script := get_component(animal, Script)) and (
        attack := _next_scripted_attack(world, animal, script)
    ):
        (verb, aim), stance = attack, "striking"
        prey = _placed_prey(world, animal)
        target = next((key for key, at in prey.items() if at == aim), target)
    elif animal.body.holding:
        stance, target = "hunting", animal.body.holding
    shown = BodyLanguage(
        stance,
        target.name if target else None,
        verb,
        aim,
        recent_misses(world, animal) if strike else 0,
        not strike and activity.ticks_spent >= 2 * TICKS_PER_TURN,
        animal.body.holding is not None,
    )
    if shown != (activity.body_language or _NO_SIGNS):
        activity.body_language = None if shown == _NO_SIGNS else shown
        animal.changes.last_pose = None


def body_language_for(watcher: Animal, other: Animal) -> BodyLanguage | None:
    """Return the other's body language, with a target only if that is of the watcher's party."""
    shown = other.activity.body_language
    if not shown or not shown.target:
        return shown
    if shown.target == watcher.name:
        # A map may make one hunter quicker or stronger than its kind, and the odds must be true.
        return shown._replace(
            agility=other.traits.agility if shown.strike == "pounce" else None,
            strength=other.traits.strength if shown.holding else None,
        )
    companions = watcher.memory.companions.values()
    if any(member.name == shown.target and member.alive for member in companions):
        return shown
    return shown._replace(target=None)


def recent_misses(world: World, hunter: Animal) -> int:
    """Return how many pounces in a row it has missed, or 0 if the last was long ago."""
    activity, strike = hunter.activity, get_component(hunter, Strike)
    now = strike.announced if strike else world.turn
    return activity.misses if now - activity.last_miss <= world.rules.strike.wary_turns else 0


def _stance_from_conduct(world: World, animal: Animal) -> tuple[str, Key | None]:
    """Return the stance and target of a hunter with no mind, from what it perceives and did."""
    prey, here, start = _placed_prey(world, animal), animal.place, animal.activity.run_up[-1]
    if not prey:
        tracked = _tracked_animal(world, animal)
        return ("hunting", tracked) if tracked else ("unaware", None)
    key = min(prey, key=lambda key: distance(here, prey[key]))
    gained = distance(start, prey[key]) - distance(here, prey[key])
    if gained:
        return ("hunting", key) if gained > 0 else ("leaving", None)
    was_hunting = animal.activity.stance == "hunting" and "wait" not in animal.activity.verbs_done
    return ("hunting", key) if was_hunting else ("suspicious", None)


def _stance_of_scripted_prey(animal: Animal) -> str:
    """Return the stance of prey with no mind, from what it did in this turn."""
    if any(stride.gait == "run" for stride in animal.activity.strides):
        return "leaving"
    return "suspicious" if "thump" in animal.activity.verbs_done else "unaware"


def _placed_prey(world: World, hunter: Animal) -> dict[Key, Place]:
    """Return the tile of each prey animal that the hunter perceives exactly."""
    return {
        key: percept.at
        for channel in ANIMAL_CHANNELS
        for key, percept in hunter.memory.present[channel].items()
        if percept.at and key in world.animals and hunter.traits.preys_on(world.animals[key].traits)
    }


def _tracked_animal(world: World, hunter: Animal) -> Key | None:
    """Return the maker of the trail that it is following, if any."""
    tracking = get_component(hunter, Tracking)
    trail = world.trails.by_key.get(tracking.trail) if tracking else None
    return trail.scent.maker if trail else None


def _next_scripted_attack(world: World, animal: Animal, script: Script) -> tuple[str, Place] | None:
    """Return the verb and tile of a `bite` or `shoot` that its script has for the next turn."""
    actions, place = script.actions, animal.place
    ticks = max(animal.activity.ticks_spent - TICKS_PER_TURN, 0)
    held = world.animals.get(animal.body.holding) if animal.body.holding else None
    for index in range(script.position, script.position + TICKS_PER_TURN):
        if ticks >= TICKS_PER_TURN or not actions or (index >= len(actions) and not script.repeat):
            break
        action = actions[index % len(actions)]
        if action.verb == "shoot" and action.target and animal.traits.gun:
            return action.verb, Place(*action.target, place.layer)
        if action.verb == "bite" and animal.traits.bite:
            aim = place.step(action.direction)
            return None if held and held.place == aim else (action.verb, aim)
        if action.verb in _GAITS and world.ground.chart.holds(place.step(action.direction)):
            place = place.step(action.direction)
            gait, ground = _GAITS[action.verb], world.ground.at(place)
            ticks += step_ticks(world.rules, animal.traits, gait, ground, place.layer)
        elif action.verb not in _FREE_VERBS:
            break
    return None
