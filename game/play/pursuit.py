"""Brings a journey's pursuer into each region, and records how it gets on."""

from typing import Any

from game.basics.grid import Place
from game.content.journeys import Journey
from game.content.pursuers import Pursuer
from game.content.stories.rewriting import add_story
from game.minds.mind import Mind
from game.play.journey_setup import ANY_PURSUER, seeded_shuffle
from game.rules.movement import TICKS_PER_TURN
from game.systems.noises import make_noise
from game.world.components import Animal
from game.world.pursuit import PursuerStep, Pursuit
from game.world.queries import attach, get_component
from game.world.world import World

PURSUER_KIN = "the pursuer"
STUNNED = "stunned"
"""The cause of a delay by a knack or a trap."""
_CLOSING_IN = ("track", "investigate", "stalk", "chase")
_STUN_TURNS = 5
"""Nothing but a knack or a trap takes this many turns from a hunter at once."""
_FEEDING = ("feed", "lie_up")


def pursuer_of_seed(journey: Journey, seed: int) -> str | None:
    """Return the pursuer that the seed picks, if the journey has any."""
    return next(iter(seeded_shuffle(journey.pursuers, seed, "pursuer")), None)


def first_pursuit(journey: Journey, seed: int, percent: int, pursuer: str) -> Pursuit | None:
    """Return the pursuit of the first region. `percent` scales the head start."""
    name = pursuer_of_seed(journey, seed) if pursuer == ANY_PURSUER else pursuer
    turns = max(journey.head_start.usual * percent // 100, 1)
    return Pursuit(name, turns, turns) if name else None


def next_pursuit(journey: Journey, old: Pursuit, lead: int | None, percent: int) -> Pursuit:
    """Return the pursuit of the next region. A `lead` of None means that the pursuer has died.

    The next of the journey's pursuers then takes up the trail, from as far back as it can be.
    """
    turns = journey.head_start.most if lead is None else journey.head_start.after(lead)
    turns = max(turns * percent // 100 + old.next_bonus, 1)
    if lead is None:
        order = list(dict.fromkeys((*journey.pursuers, old.pursuer)))
        return Pursuit(order[(order.index(old.pursuer) + 1) % len(order)], turns, turns)
    return Pursuit(old.pursuer, turns, turns, dict(old.tricks_met))


def add_arrival(tables: dict[str, Any], pursuer: Pursuer, home: Place) -> None:
    """Add the trigger that brings the pursuer to a region's start, once the head start is up.

    Its home is a way out, so that it makes for that when it has no trail.
    """
    shared = {"at": tables["start"], "home": [home.x, home.y], "kin": PURSUER_KIN}
    effects = [
        {"spawn": {"kind": animal.kind, "name": animal.name, "traits": animal.traits, **shared}}
        for animal in (pursuer, *pursuer.followers)
    ]
    trigger = {"name": PURSUER_KIN, "when": {"head_start_over": True}, "do": effects}
    add_story(tables, {"trigger": [trigger]})


def pursuer_in(world: World) -> Animal | None:
    """Return the pursuer, unless it has yet to come or has died."""
    pursuit = world.progress.pursuit
    name = world.content.pursuer[pursuit.pursuer].name if pursuit else None
    return next((animal for animal in world.animals.values() if animal.name == name), None)


def record_pursuer(world: World) -> None:
    """Add the pursuer's place to its path, with what is holding it up. Call it once a turn."""
    pursuit, animal = world.progress.pursuit, pursuer_in(world)
    if not pursuit or not animal:
        return
    if not (mind := get_component(animal, Mind)):
        attach(animal, mind := Mind(world.dice.seed ^ animal.key.number))
        mind.states.tricks_met = dict(pursuit.tricks_met)
        if animal.traits.voice:
            make_noise(world, animal, animal.traits.voice)
    pursuit.pursuer_path.append(PursuerStep(animal.place, _delay(pursuit, animal, mind)))
    pursuit.tricks_met = dict(mind.states.tricks_met)


def _delay(pursuit: Pursuit, animal: Animal, mind: Mind) -> str | None:
    """Return what is holding the pursuer up. A trick is blamed until it is closing in again."""
    met = mind.states.tricks_met
    new = [trick for trick, times in met.items() if times > pursuit.tricks_met.get(trick, 0)]
    if new:
        return new[0]
    was_stunned = pursuit.pursuer_path and pursuit.pursuer_path[-1].delay == STUNNED
    is_busy = animal.activity.ticks_spent >= TICKS_PER_TURN * (1 if was_stunned else _STUN_TURNS)
    if is_busy or was_stunned:
        return STUNNED if is_busy else None
    if not pursuit.pursuer_path or mind.plan.behaviour in _CLOSING_IN:
        return None
    before = pursuit.pursuer_path[-1].delay
    if mind.plan.behaviour == "feed":
        return "fed"
    return before if before and (before != "fed" or mind.plan.behaviour in _FEEDING) else "lost"
