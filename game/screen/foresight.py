"""What a step would risk, by the rules' own arithmetic and only what the party knows.

A hunter is taken to be a usual one of its kind, and to stay where it is.
"""

from typing import NamedTuple

import numpy as np
import tcod.constants
import tcod.map

from game.animal.judging import creature_in, is_threat
from game.animal.percepts import Percept
from game.animal.prospects import being_smelled
from game.animal.view import Sky, View
from game.animal.wording import whom
from game.basics.actions import Action
from game.basics.chart import Chart, Patch
from game.basics.directions import LONG_NAMES, turned
from game.basics.grid import BURROW, Place, beside, distance
from game.basics.masks import sector
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules import hearing, sight
from game.rules.checks import D100, Terms
from game.rules.movement import can_step
from game.screen.noticing import is_animal

STEPS = ("move", "creep", "run", "jink")
_LOUDNESS = ((10, "Very loud"), (35, "Loud"), (60, "Soft"), (10**6, "Very soft"))


class Risk(NamedTuple):
    sense: str
    text: str
    grave: bool = False


def hunters_in_view(view: View, content: Content) -> list[tuple[Percept, Creature]]:
    """Those whose very tile is known now, nearest first."""
    found = {
        one.at: (one, kind)
        for one in sorted(view.percepts, key=lambda one: one.sense == "sight")
        if one.at and is_animal(one) and is_threat(one, view.me.traits, content)
        if (kind := creature_in(one, content))
    }
    return [found[place] for place in sorted(found, key=lambda at: distance(view.me.place, at))]


def step_risk(
    view: View, content: Content, place: Place, gait: str, roll: int = D100 // 2
) -> Terms:
    """How hard the step is to hear. A creep's is that of one that has failed to be silent."""
    me, step, ground = view.me, content.noise[gait], content.terrains[view.chart.code(place)]
    if gait == "creep":
        laden = me.carries is not None
        return hearing.creep_risk(content.rules, step, ground, me.traits.sneak, roll, laden)
    return hearing.footstep_risk(step, ground, 0 if gait == "run" else me.traits.sneak)


def chance_heard(
    view: View, content: Content, place: Place, gait: str, listener: Creature, metres: int
) -> float:
    rules = content.rules
    reach = hearing.sound_range(rules, content.noise[gait].range, listener.keen_ears)
    reach = rules.metres(rules.creep.range) if gait == "creep" else reach
    if metres > reach or "hearing" in listener.lacks:
        return 0
    bonus, windy = hearing.listener_bonus(rules, listener), view.sky.wind_speed == "high"
    rolls = range(1, D100 + 1) if gait == "creep" else (0,)
    risks = (step_risk(view, content, place, gait, roll) for roll in rolls)
    heard = sum(hearing.hear(rules, bonus, risk, metres, None, windy).chance() for risk in risks)
    sounded = 1 - hearing.creep(rules, view.me.traits).chance() if gait == "creep" else 1
    return float(sounded * heard / len(rolls))


def in_words(chance: float) -> str:
    if chance in (0, 1):
        return "certain" if chance else "no chance"
    return f"{min(max(round(100 * chance), 1), 99)} in 100"


def field_of_view(
    chart: Chart, content: Content, sky: Sky, watcher: Creature, eye: Place, facing: str
) -> Patch:
    """The tiles that it can see, as far as this chart tells. Below, those that it can feel."""
    fog = bool(sky.weather and content.weather[sky.weather].fog)
    reach = max(sight.sight_range(content.rules, watcher, sky.light, fog), 1)
    rows, columns = chart.window(eye, reach)
    clear = np.array([watcher.soars or not ground.opaque for ground in content.terrains])
    seen = tcod.map.compute_fov(
        clear[chart.array()[eye.layer, rows, columns]],
        (eye.y - rows.start, eye.x - columns.start),
        reach + 1,
        algorithm=tcod.constants.FOV_SYMMETRIC_SHADOWCAST,
    )
    angle = 360 if eye.layer == BURROW else watcher.view_angle
    seen &= sector((rows, columns), eye, reach, facing, angle)
    corner = Place(columns.start, rows.start, eye.layer)
    return Patch(corner, seen.shape[1], np.ascontiguousarray(seen).tobytes())


class Foresight:
    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content = view, content
        self._hunters = hunters_in_view(view, content)
        self._gazes = {
            one.at: field_of_view(view.chart, content, view.sky, kind, one.at, one.facing)
            for one, kind in self._hunters
            if one.at and one.facing and one.sense == "sight" and one.doing != "sleeping"
        }

    @property
    def is_watched(self) -> bool:
        """Whether any hunter is known to have its eyes open."""
        return bool(self._gazes)

    def watchers(self, place: Place, gait: str) -> list[Percept]:
        """Those that would see a step on to this tile."""
        view, content = self._view, self._content
        ground = content.terrains[view.chart.code(place)]
        limit = sight.noticing_range(content.rules, view.me.traits.size, ground, gait, False)
        return [
            one
            for one, kind in self._hunters
            if one.at in self._gazes and self._gazes[one.at].holds(place)
            if not (kind.soars and ground.roof)
            if limit is None or distance(one.at, place) <= limit
        ]

    def risks(self, place: Place, gait: str) -> list[Risk]:
        view, content = self._view, self._content
        ease = sum(step_risk(view, content, place, gait).values())
        loudness = next(word for most, word in _LOUDNESS if ease <= most)
        found = [Risk("hearing", f"{loudness} at a {gait}")]
        if view.sky.wind_from:
            found.append(Risk("smell", f"Scent goes {LONG_NAMES[turned(view.sky.wind_from, 4)]}"))
        for percept, hunter in self._hunters[:2]:
            if percept.at and percept.at.layer == place.layer:
                found += self._from(percept, percept.at, hunter, place, gait)
        return found

    def _from(
        self, percept: Percept, at: Place, hunter: Creature, place: Place, gait: str
    ) -> list[Risk]:
        view, content = self._view, self._content
        who, metres, found = whom(percept), distance(at, place), []
        if at in self._gazes:
            seen = percept in self.watchers(place, gait)
            found.append(Risk("sight", f"{who} would {'' if seen else 'not '}see you", seen))
        if heard := chance_heard(view, content, place, gait, hunter, metres):
            found.append(Risk("hearing", f"{who} hears it: {in_words(heard)}", heard >= 0.5))
        there = view._replace(me=view.me._replace(place=place))
        check = being_smelled(there, content, hunter, at)
        if check and (smelled := float(check.chance())):
            found.append(Risk("smell", f"{who} smells you: {in_words(smelled)}", smelled >= 0.5))
        return found


def peril(view: View, content: Content, action: Action) -> str | None:
    """Why this step is plainly fatal, if it is. One who is in reach already is not nagged."""
    here = view.me.place
    if action.verb == "enter" and content.terrains[view.chart.code(here)].mouth:
        place = here.flipped()
    elif action.verb in STEPS:
        place = here.step(action.direction)
    elif action.verb == "track" and view.track and view.track.ahead:
        place = view.track.ahead
    else:
        return None
    if not can_step(content, view.chart, view.me.traits, here, place):
        return None
    hunters = [(one.at, one, kind) for one, kind in hunters_in_view(view, content) if one.at]
    if not any(beside(at, here) for at, _, _ in hunters):
        for at, percept, hunter in hunters:
            if hunter.bite and beside(at, place):
                return f"That step puts you within reach of {whom(percept)}."
    on_road = [content.terrains[view.chart.code(one)].road for one in (here, place)]
    if on_road == [False, True]:
        lately = (one for one in view.sounds if one.turn >= view.turn - 1)
        for percept in (*(one for one in view.percepts if is_animal(one)), *lately):
            if (kind := creature_in(percept, content)) and kind.crushes:
                return f"That step puts you on the road, with {whom(percept)} about."
    return None
