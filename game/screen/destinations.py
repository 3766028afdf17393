"""The known places that are worth going back to."""

from typing import NamedTuple

import numpy as np

from game.animal import wording
from game.animal.view import View
from game.animal.wording import position_from
from game.basics.grid import SURFACE, Place, distance
from game.content.catalogue import Content
from game.screen.drawing.portraits import creature_picture, picture_of
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.notices import things
from game.screen.targets import food_at, is_risky

MOST_OF_A_KIND = 3


class Destination(NamedTuple):
    place: Place
    label: str
    picture: SpriteSpec


def landmarks(view: View, content: Content) -> list[Destination]:
    """The goal, the party and the notes; then the nearest few of each other kind."""
    here, found = view.me.place, aims(view, content)
    found += [
        Destination(member.place, member.name, creature_picture(content, member.kind))
        for member in view.party
        if member.alive and member.name != view.me.name
    ]
    found += [Destination(note.at, f"“{note.text}”", icon("note")) for note in view.notes]
    holes, water = (_nearest(view, content, feature) for feature in ("mouth", "water"))
    hole = SpriteSpec(("terrain/burrow_mouth-1",))
    found += [Destination(place, "a hole", hole) for place in holes[:MOST_OF_A_KIND]]
    found += [Destination(place, "water", icon("thirst")) for place in water[:1]]
    lying = sorted(things(view), key=lambda one: distance(here, one.at or here))
    marks = [one for one in lying if one.source == "mark"]
    plants = [one for one in lying if one.at and one.source == "item"]
    meals = {
        one.kind: one
        for one in reversed(plants)
        if one.at and not is_risky(one) and food_at(view, content, one.at)
    }
    for one in (*marks[:MOST_OF_A_KIND], *list(meals.values())[-MOST_OF_A_KIND:]):
        if one.at:
            picture = picture_of(one, content) or icon("question")
            message = f": {one.fact('message')}" if one.fact("message") else ""
            found.append(
                Destination(one.at, wording.describe_percept(one, content) + message, picture)
            )
    return [one for one in found if one.place != here]


def aims(view: View, content: Content) -> list[Destination]:
    """The goal, and the nearest tile of each way on, as far as they have been found."""
    ways = sorted(view.exits, key=lambda way: -distance(view.me.place, way.at))
    found = [
        Destination(way.at, f"the way to {way.to[:1].lower()}{way.to[1:]}", icon("signpost"))
        for way in {way.to: way for way in ways}.values()
    ]
    if view.goal and view.goal.at:
        label = "your warren" if view.goal.stage else "your goal"
        found.append(Destination(view.goal.at, label, icon("goal")))
    return found


def last_pointer(view: View) -> tuple[Place, str] | None:
    """The freshest `this way` mark that a journey's party has read, while it seeks the way on."""
    if not view.goal or view.goal.stage not in ("follow", "find"):
        return None
    ours = {member.name for member in view.party}
    marks = [
        (one.made or 0, found, one.at, str(one.fact("direction")))
        for found, one in enumerate(view.remembered)
        if one.source == "mark" and one.at and one.name not in ours
        if one.fact("message") == "this way"
    ]
    return max(marks)[2:] if marks else None


def bearing(view: View, place: Place) -> str:
    return position_from(view.me.place, place)


def _nearest(view: View, content: Content, feature: str) -> list[Place]:
    table = np.array([getattr(ground, feature) for ground in content.terrains])
    places = [Place(x, y) for y, x in np.argwhere(table[view.chart.array()[SURFACE]]).tolist()]
    return sorted(places, key=lambda place: distance(view.me.place, place))
