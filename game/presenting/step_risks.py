"""Estimates what a step would risk, from the game's rules and only what the party knows.

A hunter or prey is assumed to be typical of its kind, and to stay where it is.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.animal.classifying import creature_in, is_prey, is_threat
from game.animal.detection_preview import DetectionPreview
from game.animal.percepts import Percept
from game.animal.sight_preview import Seen, SightPreview
from game.animal.view import Sky, View
from game.animal.wording import describe_animal
from game.basics.chart import UNKNOWN, Chart, Patch
from game.basics.directions import LONG_NAMES, turned
from game.basics.grid import BURROW, Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.presenting.notices import is_animal
from game.rules import footsteps, sight
from game.rules.checks import D100
from game.rules.knacks import applies
from game.rules.sightlines import SightLines
from game.rules.viewpoint import Viewpoint

_LOUDNESS_LABELS = ((10, "Very loud"), (35, "Loud"), (60, "Soft"), (10**6, "Very soft"))
_SEEN_PHRASES = {
    Seen.NO: "would not see you, unless it moves",
    Seen.MAYBE: "may see you",
    Seen.YES: "would see you",
}
MAX_HUNTERS_DESCRIBED, MAX_PREY_PREVIEWED = 2, 4


class Risk(NamedTuple):
    """One line of a step's preview."""

    sense: str
    text: str
    serious: bool = False


def hunters_in_view(view: View, content: Content) -> list[tuple[Percept, Creature]]:
    """Return each hunter whose exact tile is known now, with its traits, nearest first."""
    return _located_animals(view, content, is_threat)


def prey_in_view(view: View, content: Content) -> list[tuple[Percept, Creature]]:
    """Return the same for the nearest few of the leader's prey that are not caught or fleeing."""
    alarmed = {view.holding, *(prey.at for prey in view.contacts if prey.stance == "leaving")}
    found = _located_animals(view, content, is_prey)
    return [pair for pair in found if pair[0].at not in alarmed][:MAX_PREY_PREVIEWED]


def _located_animals(
    view: View, content: Content, is_wanted: Callable[[Percept, Creature, Content], bool]
) -> list[tuple[Percept, Creature]]:
    found = {
        percept.at: (percept, kind)
        for percept in sorted(view.percepts, key=lambda percept: percept.sense == SIGHT)
        if percept.at and is_animal(percept) and is_wanted(percept, view.me.traits, content)
        if (kind := creature_in(percept, content))
    }
    return [found[place] for place in sorted(found, key=lambda at: distance(view.me.place, at))]


def step_quietness(view: View, content: Content, place: Place, gait: str) -> int:
    """Return how hard the step is to hear. A creep is assumed to fail, with an average roll."""
    me, ground = view.me, DetectionPreview(view, content).ground_at(place)
    terms = footsteps.step_risk(content, me.traits, gait, ground, D100 // 2, me.carries is not None)
    return sum(terms.values())


def format_chance(chance: Fraction) -> str:
    """Return a probability as text, such as "40 in 100" or "certain"."""
    if chance in (0, 1):
        return "certain" if chance else "no chance"
    return f"{min(max(round(100 * chance), 1), 99)} in 100"


def field_of_view(
    chart: Chart, content: Content, sky: Sky, watcher: Creature, eye: Place, facing: str
) -> Patch:
    """Return the tiles that `watcher` can see on this chart, or can feel if it is underground."""
    fog = bool(sky.weather and content.weather[sky.weather].fog)
    reach = max(sight.sight_range(content.rules, watcher, sky.light, fog), 1)
    looks = None if eye.layer == BURROW else facing
    return Viewpoint(content.rules, SightLines(chart, content), watcher, eye, looks, reach).tiles()


class RiskEstimator:
    """Estimates whether the hunters and prey in a view would notice the leader's steps."""

    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content = view, content
        self._hunters = hunters_in_view(view, content) + prey_in_view(view, content)
        self._watchers, self._exposure = (
            SightPreview(view, content),
            DetectionPreview(view, content),
        )

    def seen_along(self, route: Sequence[Place], gait: str) -> list[Seen]:
        """Return, for each step, whether any known hunter or prey would see it."""
        each = [self._watchers.along(*hunter, route, gait) for hunter in self._hunters]
        return [max(step) for step in zip([Seen.NO] * len(route), *each, strict=True)]

    def risks(self, place: Place, gait: str, route: Sequence[Place] = ()) -> list[Risk]:
        """Return what a step on to this tile risks. `route` leads there, and ends with it."""
        view = self._view
        quietness = step_quietness(view, self._content, place, gait)
        loudness = next(label for limit, label in _LOUDNESS_LABELS if quietness <= limit)
        ground = self._content.terrains[view.chart.code(place)]
        abilities = self._content.abilities_of(view.me.traits)
        if footsteps.is_silent(
            self._content, view.me.traits, gait, self._exposure.ground_at(place)
        ):
            loudness = "Silent"
        found = [Risk(HEARING, f"{loudness} at a {gait}{self._caveat(place)}")]
        if applies(abilities.traceless, gait, ground):
            found.append(Risk(SMELL, "Leaves no trail"))
        if self._exposure.is_scentless(place, gait):
            found.append(Risk(SMELL, "No scent on the air"))
        elif view.sky.wind_from and place.layer != BURROW:
            found.append(Risk(SMELL, f"Scent goes {LONG_NAMES[turned(view.sky.wind_from, 4)]}"))
        by_hunter = [
            self._risks_from_hunter(*hunter, route or [place], gait) for hunter in self._hunters
        ]
        # One that would see the step must not be crowded out by nearer ones that would not.
        by_hunter.sort(
            key=lambda risks: (not _any_serious(risks, SIGHT), not _any_serious(risks), not risks)
        )
        found += [risk for risks in by_hunter[:MAX_HUNTERS_DESCRIBED] for risk in risks]
        return list(dict.fromkeys(found))

    def _risks_from_hunter(
        self, percept: Percept, hunter: Creature, route: Sequence[Place], gait: str
    ) -> list[Risk]:
        """Return the risks that one hunter sees, hears or smells the route's last step."""
        exposure, place, at = self._exposure, route[-1], percept.at or percept.origin
        who, caveat, found = describe_animal(percept), self._caveat(place), []
        if percept.doing != "sleeping" and BURROW not in (at.layer, place.layer):
            *_, seen = self._watchers.along(percept, hunter, route, gait)
            found.append(Risk(SIGHT, f"{who} {_SEEN_PHRASES[seen]}", seen != Seen.NO))
        heard = exposure.chance_heard(exposure.listener(percept, hunter, place, gait), place, gait)
        smelled = exposure.chance_smelled(hunter, at, place, gait)
        for sense, verb, odds in ((HEARING, "hears it", heard), (SMELL, "smells you", smelled)):
            if odds:
                found.append(
                    Risk(sense, f"{who} {verb}: {format_chance(odds)}{caveat}", odds >= 0.5)
                )
        return found

    def _caveat(self, place: Place) -> str:
        """Return the suffix that marks an estimate as a worst case, if the tile is unknown."""
        return ", at worst" if self._view.chart.code(place) == UNKNOWN else ""


def _any_serious(risks: list[Risk], sense: str | None = None) -> bool:
    return any(risk.serious and sense in (None, risk.sense) for risk in risks)
