"""Finds the known places that the player can choose to travel to."""

from typing import NamedTuple

import numpy as np

from game.animal import wording
from game.animal.corridor import is_corridor, metres_ahead, onward
from game.animal.errands import errand_refusal
from game.animal.percepts import Percept
from game.animal.story_view import Objective
from game.animal.view import Member, View
from game.animal.wording import position_from
from game.basics.chart import UNKNOWN, Patch
from game.basics.directions import turned
from game.basics.grid import SURFACE, Place, distance
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.stories.parts import GOAL
from game.play.long_commands.mark_search import USUAL_METRES
from game.presenting.notices import known_objects
from game.presenting.targets import food_at, is_risky

_FIRST_PLACES = {"decoy": (2, 14), "watch": (0, 9), "dig": (0, 2)}
"""Where each errand is first offered: eighths of a turn from the way on, and metres."""


MAX_PER_CATEGORY = 3


class Destination(NamedTuple):
    place: Place
    label: str
    sort: str
    """`exit`, `goal`, `optional`, `member`, `note`, `cache`, `hole`, `water`, `mark` or `food`."""
    subject: Member | Percept | None = None


def known_destinations(view: View, content: Content) -> list[Destination]:
    """Return the goal, exits, party and notes, then the nearest holes, water, marks and food."""
    here, found = view.me.place, exits_and_goal(view, content)
    found += [
        Destination(member.place, member.name, "member", member)
        for member in view.party
        if member.alive and member.name != view.me.name
    ]
    found += [Destination(note.at, f"“{note.text}”", "note") for note in view.notes]
    found += [
        Destination(thing.at, f"your cache: {wording.describe_percept(thing, content)}", "cache")
        for thing in view.remembered
        if thing.at and thing.fact("buried")
    ]
    holes, water = (_tiles_by_distance(view, content, feature) for feature in ("mouth", "water"))
    found += [Destination(place, "a hole", "hole") for place in holes[:MAX_PER_CATEGORY]]
    found += [Destination(place, "water", "water") for place in water[:1]]
    objects = sorted(known_objects(view), key=lambda entry: distance(here, entry.at or here))
    marks = [entry for entry in objects if entry.source == "mark"]
    plants = [entry for entry in objects if entry.source == "item" and not entry.fact("buried")]
    safe_food = {
        entry.kind: entry
        for entry in reversed(plants)
        if entry.at and not is_risky(entry) and food_at(view, content, entry.at)
    }
    for entry in (*marks[:MAX_PER_CATEGORY], *list(safe_food.values())[-MAX_PER_CATEGORY:]):
        if entry.at:
            sort = "mark" if entry.source == "mark" else "food"
            message = f": {entry.fact('message')}" if entry.fact("message") else ""
            found.append(
                Destination(
                    entry.at, wording.describe_percept(entry, content) + message, sort, entry
                )
            )
    return [entry for entry in found if entry.place != here]


def exits_and_goal(view: View, content: Content) -> list[Destination]:
    """Return the nearest known tile of each exit, and the goal and objectives once found."""
    exit_tiles = sorted(view.exits, key=lambda exit_tile: -distance(view.me.place, exit_tile.at))
    found = [
        Destination(
            exit_tile.at,
            f"the way to {exit_tile.to[:1].lower()}{exit_tile.to[1:]}",
            "exit",
        )
        for exit_tile in {exit_tile.to: exit_tile for exit_tile in exit_tiles}.values()
    ]
    pointing = [entry for entry in view.objectives if entry.name != GOAL]
    pointing.sort(key=lambda entry: entry.optional)
    found += [
        Destination(entry.at, objective_text(entry, view), "optional" if entry.optional else "goal")
        for entry in pointing
        if entry.at
    ]
    if view.goal and view.goal.at and all(entry.at != view.goal.at for entry in pointing):
        label = "your warren" if view.goal.stage else "your goal"
        found.append(Destination(view.goal.at, label, "goal"))
    return found


def goal_areas(view: View) -> dict[Place | None, Patch]:
    """Return the known tiles of the goal and of each open objective, by the place of its marker."""
    areas = {entry.at: entry.area for entry in view.objectives if entry.area}
    return areas | ({view.goal.at: view.goal.area} if view.goal and view.goal.area else {})


def goal_text(view: View) -> str:
    """Return the words of the map's goal, or stock ones if it has none."""
    if view.goal and view.goal.text:
        return view.goal.text
    return "Stay alive." if view.goal and view.goal.survive else "Find the safe place."


def objective_text(objective: Objective, view: View) -> str:
    """Return an objective's words, or its name if it has none."""
    if objective.name == GOAL and (objective.state == "open" or not objective.text):
        return goal_text(view) if objective.state == "open" else "Reach the goal."
    return objective.text or display_name(objective.name).capitalize()


def last_direction_mark(view: View) -> tuple[Place, str] | None:
    """Return the place and direction of the freshest `this way` mark that another animal left.

    Return None unless the party is on a journey and is looking for the exit. In a chain of
    crossings, a mark that has been left far behind no longer counts.
    """
    if not view.goal or view.goal.stage not in ("follow", "find"):
        return None
    party_names = {member.name for member in view.party}
    marks = [
        (percept.made or 0, order, percept.at, str(percept.fact("direction")))
        for order, percept in enumerate(view.remembered)
        if percept.source == "mark" and percept.at and percept.name not in party_names
        if percept.fact("message") == "this way"
        if not is_corridor(view) or metres_ahead(view, percept.at) > -USUAL_METRES
    ]
    return max(marks)[2:] if marks else None


def position_from_leader(view: View, place: Place) -> str:
    """Return where a place is from the leader, as text for the player."""
    return position_from(view.me.place, place)


def _tiles_by_distance(view: View, content: Content, feature: str) -> list[Place]:
    """Return the known surface tiles whose terrain has the attribute `feature`, nearest first."""
    has_feature = np.array([getattr(ground, feature) for ground in content.terrains])
    places = [
        Place(x, y) for y, x in np.argwhere(has_feature[view.chart.array()[SURFACE]]).tolist()
    ]
    return sorted(places, key=lambda place: distance(view.me.place, place))


def likely_place(view: View, content: Content, who: Member, order: str) -> Place:
    """Return a likely place for an errand, to which the companion can be sent."""
    eighths, metres = _FIRST_PLACES[order]
    here = view.me.place._replace(layer=SURFACE)
    way = onward(view) if is_corridor(view) else view.me.facing
    places = (
        place
        for turn in (eighths, -eighths, 4)
        for place in here.away(turned(way, turn), metres).around(4)
        if view.chart.holds(place) and view.chart.code(place) != UNKNOWN
    )
    return next((at for at in places if not errand_refusal(view, content, who, order, at)), here)
