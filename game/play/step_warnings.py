"""Warns of a step that would be fatal or wound, from what the party knows."""

from game.animal.classifying import creature_in, is_animal_present
from game.animal.preconditions import leap_refusal
from game.animal.snare_runs import trapped_tiles
from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.actions import Action
from game.basics.grid import Place
from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.play.routes import track_steps
from game.play.threats import strike_tiles
from game.rules.leaping import leap_path
from game.rules.movement import can_step

STEP_VERBS = ("move", "creep", "run", "jink")
TRAFFIC_METRES = 30
"""Traffic that seems farther off than this leaves time to cross."""


def step_tiles(view: View, content: Content, action: Action) -> list[Place]:
    """Return the tiles on which an action may put the leader."""
    here = view.me.place
    if action.verb == "enter" and content.terrains[view.chart.code(here)].mouth:
        places = [here.flipped()]
    elif action.verb in STEP_VERBS:
        places = [here.step(action.direction)]
    elif action.verb == "leap" and not leap_refusal(view, content, action):
        places = leap_path(content.rules, here, action.direction)[-1:]
    elif action.verb == "track":
        places = track_steps(view, content)
    else:
        return []
    return [
        place
        for place in places
        if action.verb == "leap" or can_step(content, view.chart, view.me.traits, here, place)
    ]


def step_warning(view: View, content: Content, action: Action) -> str | None:
    """Return a warning if a single step may be fatal, or is into a known trap."""
    is_trapped = trapped_tiles(view, content).intersection(step_tiles(view, content, action))
    trap = "There are signs that something there will hurt you. A leap would clear it."
    return fatal_step_warning(view, content, action) or (trap if is_trapped else None)


def fatal_step_warning(view: View, content: Content, action: Action) -> str | None:
    """Return a warning if the action steps into a hunter's reach or in front of traffic.

    Return None otherwise. An animal that is already in reach is not warned about hunters.
    """
    here, places = view.me.place, step_tiles(view, content, action)
    reached = strike_tiles(view, content, view.percepts)
    for place in places if here not in reached else ():
        if place in reached:
            return f"That step puts you within reach of {describe_animal(reached[place])}."
    return traffic_warning(view, content, action)


def traffic_warning(view: View, content: Content, action: Action) -> str | None:
    """Return a warning if the action steps on to a road while traffic is coming."""
    here, places = view.me.place, step_tiles(view, content, action)
    from_road, *to_road = (content.terrains[view.chart.code(tile)].road for tile in (here, *places))
    if any(to_road) and not from_road:
        recent_sounds = (known for known in view.sounds if known.turn >= view.turn - 1)
        # A parked car smells as much as a moving one.
        present = (known for known in view.percepts if known.sense != SMELL)
        for percept in (*filter(is_animal_present, present), *recent_sounds):
            is_coming = percept.doing != "still" and (percept.distance or 0) <= TRAFFIC_METRES
            if is_coming and (kind := creature_in(percept, content)) and kind.crushes:
                return f"That step puts you in the way of traffic: {describe_animal(percept)}."
    return None
