"""What a step would risk, by the rules' own arithmetic and only what the party knows.

A hunter is taken to be a usual one of its kind, and to stay where it is.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from game.animal.classifying import creature_in, is_threat
from game.animal.detection_preview import DetectionPreview
from game.animal.percepts import Percept
from game.animal.sight_preview import Seen, SightPreview
from game.animal.view import Sky, View
from game.animal.wording import describe_animal
from game.basics.actions import Action
from game.basics.chart import UNKNOWN, Chart, Patch
from game.basics.directions import LONG_NAMES, turned
from game.basics.grid import BURROW, Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.play.routes import track_steps
from game.play.threats import strike_tiles
from game.rules import footsteps, sight
from game.rules.checks import D100
from game.rules.movement import can_step
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint
from game.screen.notices import is_animal

STEPS = ("move", "creep", "run", "jink")
_LOUDNESS = ((10, "Very loud"), (35, "Loud"), (60, "Soft"), (10**6, "Very soft"))
_SEEING = {
    Seen.NO: "would not see you, unless it moves",
    Seen.MAYBE: "may see you",
    Seen.YES: "would see you",
}
MOST_HUNTERS = 2
"""How many are described for one step."""


class Risk(NamedTuple):
    sense: str
    text: str
    grave: bool = False


def hunters_in_view(view: View, content: Content) -> list[tuple[Percept, Creature]]:
    """Those whose very tile is known now, nearest first."""
    found = {
        one.at: (one, kind)
        for one in sorted(view.percepts, key=lambda one: one.sense == SIGHT)
        if one.at and is_animal(one) and is_threat(one, view.me.traits, content)
        if (kind := creature_in(one, content))
    }
    return [found[place] for place in sorted(found, key=lambda at: distance(view.me.place, at))]


def step_risk(view: View, content: Content, place: Place, gait: str) -> int:
    """Return how hard the step is to hear. A creep is taken to fail, with a middling roll."""
    me, ground = view.me, DetectionPreview(view, content).ground_at(place)
    terms = footsteps.step_risk(content, me.traits, gait, ground, D100 // 2, me.carries is not None)
    return sum(terms.values())


def in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "no chance"
    return f"{min(max(round(100 * chance), 1), 99)} in 100"


def field_of_view(
    chart: Chart, content: Content, sky: Sky, watcher: Creature, eye: Place, facing: str
) -> Patch:
    """The tiles that it can see, as far as this chart tells. Below, those that it can feel."""
    fog = bool(sky.weather and content.weather[sky.weather].fog)
    reach = max(sight.sight_range(content.rules, watcher, sky.light, fog), 1)
    looks = None if eye.layer == BURROW else facing
    return Viewpoint(content.rules, SightLines(chart, content), watcher, eye, looks, reach).tiles()


class RiskEstimator:
    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content = view, content
        self._hunters = hunters_in_view(view, content)
        self._watchers, self._exposure = (
            SightPreview(view, content),
            DetectionPreview(view, content),
        )

    def seen_along(self, route: Sequence[Place], gait: str) -> list[Seen]:
        """Return, for each step, whether any known hunter would see it."""
        each = [self._watchers.along(*hunter, route, gait) for hunter in self._hunters]
        return [max(step) for step in zip([Seen.NO] * len(route), *each, strict=True)]

    def watchers(self, place: Place, gait: str) -> list[Percept]:
        """Return the hunters that would or might see a step on to this tile."""
        return [
            percept
            for percept, hunter in self._hunters
            if any(self._watchers.along(percept, hunter, [place], gait))
        ]

    def risks(self, place: Place, gait: str, route: Sequence[Place] = ()) -> list[Risk]:
        """Return what a step on to this tile risks. `route` is the way there, ending with it."""
        view = self._view
        ease = step_risk(view, self._content, place, gait)
        loudness = next(word for most, word in _LOUDNESS if ease <= most)
        found = [Risk(HEARING, f"{loudness} at a {gait}{self._caveat(place)}")]
        if view.sky.wind_from and place.layer != BURROW:
            found.append(Risk(SMELL, f"Scent goes {LONG_NAMES[turned(view.sky.wind_from, 4)]}"))
        each = [self._from(*hunter, route or [place], gait) for hunter in self._hunters]
        # One that would see the step must not be crowded out by nearer ones that would not.
        each.sort(key=lambda risks: (not _is_grave(risks, SIGHT), not _is_grave(risks), not risks))
        return found + [risk for risks in each[:MOST_HUNTERS] for risk in risks]

    def _from(
        self, percept: Percept, hunter: Creature, route: Sequence[Place], gait: str
    ) -> list[Risk]:
        exposure, place, at = self._exposure, route[-1], percept.at or percept.origin
        who, caveat, found = describe_animal(percept), self._caveat(place), []
        if percept.doing != "sleeping" and BURROW not in (at.layer, place.layer):
            *_, seen = self._watchers.along(percept, hunter, route, gait)
            found.append(Risk(SIGHT, f"{who} {_SEEING[seen]}", seen != Seen.NO))
        heard = exposure.chance_heard(exposure.listener(percept, hunter, place, gait), place, gait)
        smelled = exposure.chance_smelled(hunter, at, place)
        for sense, verb, odds in ((HEARING, "hears it", heard), (SMELL, "smells you", smelled)):
            if odds:
                found.append(Risk(sense, f"{who} {verb}: {in_words(odds)}{caveat}", odds >= 0.5))
        return found

    def _caveat(self, place: Place) -> str:
        return ", at worst" if self._view.chart.code(place) == UNKNOWN else ""


def _is_grave(risks: list[Risk], sense: str | None = None) -> bool:
    return any(risk.grave and sense in (None, risk.sense) for risk in risks)


def peril(view: View, content: Content, action: Action) -> str | None:
    """Why this step is plainly fatal, if it is. One who is in reach already is not nagged."""
    here = view.me.place
    if action.verb == "enter" and content.terrains[view.chart.code(here)].mouth:
        places = [here.flipped()]
    elif action.verb in STEPS:
        places = [here.step(action.direction)]
    elif action.verb == "track":
        places = track_steps(view, content)
    else:
        return None
    places = [
        place for place in places if can_step(content, view.chart, view.me.traits, here, place)
    ]
    reached = strike_tiles(view, content, view.percepts)
    for place in places if here not in reached else ():
        if place in reached:
            return f"That step puts you within reach of {describe_animal(reached[place])}."
    from_road, *to_road = (content.terrains[view.chart.code(tile)].road for tile in (here, *places))
    if any(to_road) and not from_road:
        lately = (one for one in view.sounds if one.turn >= view.turn - 1)
        for percept in (*(one for one in view.percepts if is_animal(one)), *lately):
            if (kind := creature_in(percept, content)) and kind.crushes:
                return f"That step puts you on the road, with {describe_animal(percept)} about."
    return None
