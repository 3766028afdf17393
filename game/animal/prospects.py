"""The odds of what the leader could try now: the rules' own checks, fed only what it knows."""

from typing import NamedTuple

from game.animal.exposure import Exposure
from game.animal.judging import creature_in, is_threat
from game.animal.percepts import Percept
from game.animal.view import View
from game.animal.wording import whom
from game.basics.clock import Clock
from game.basics.grid import BURROW, SURFACE
from game.basics.senses import SIGHT, TOUCH
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.rules import hearing, sight, struggle, trails
from game.rules.checks import Check
from game.rules.footsteps import hearing_checks
from game.rules.movement import at_home_below


class Prospect(NamedTuple):
    label: str
    check: Check


def prospects(view: View, content: Content) -> list[Prospect]:
    rules, me = content.rules, view.me
    found = [
        Prospect("Creep without a sound", hearing.creep(rules, me.traits)),
        Prospect("Slip across a gap unseen", sight.slip(rules, me.traits)),
    ]
    sightless = me.place.layer == BURROW or SIGHT in me.traits.lacks
    if sightless and not at_home_below(me.traits, me.place.layer):
        found.append(Prospect("Act in the dark", sight.blind(rules, me.traits)))
    for percept in view.percepts:
        if percept.by != me.name:
            continue
        if percept.source == "trail" and (check := _following(view, content, percept)):
            found.append(Prospect(f"Follow the trail of {whom(percept) or 'something'}", check))
        elif percept.source == "body" and is_threat(percept, me.traits, content):
            found += _against_hunter(view, content, percept)
    return found


def _following(view: View, content: Content, trail: Percept) -> Check | None:
    if not (trail.at and trail.made is not None and view.sky.weather):
        return None
    rules, code = content.rules, view.chart.code(trail.at)
    name, night = display_name(content.terrain_names[code]), view.sky.light == "night"
    ground = trails.ground_terms(rules, name, content.terrains[code], 1, night)
    age = Clock(0, rules.time.turn_seconds).minutes(view.turn + 1 - trail.made)
    weather, high_wind = content.weather[view.sky.weather], view.sky.wind_speed == "high"
    return trails.follow(rules, view.me.traits, age, ground, weather, high_wind)


def _against_hunter(view: View, content: Content, percept: Percept) -> list[Prospect]:
    """Return what a usual one of its kind could do from there."""
    rules, me, hunter = content.rules, view.me, creature_in(percept, content)
    if not hunter or not percept.at:
        return []
    if percept.sense == TOUCH:
        kick = struggle.kick_free(
            rules, me.traits, content.profession_of(me.traits), hunter.strength, 0
        )
        return [Prospect("Kick free, alone", kick)] if me.condition.held else []
    if percept.sense != SIGHT or me.place.layer != SURFACE:
        return []
    who, exposure, found = whom(percept), Exposure(view, content), []
    ground = exposure.ground_at(me.place)
    for gait in ("walk", "run"):
        listener = exposure.listener(percept, hunter, me.place, gait)
        checks = hearing_checks(content, me.traits, gait, ground, listener)
        found += [Prospect(f"That {who} hears you {gait}", check) for check in checks]
    smelled = exposure.smell_check(hunter, percept.at, me.place, view.sky.wind_from)
    # Close to, no die decides it.
    if smelled and smelled[1] > rules.smell.pinpoint:
        found.append(Prospect(f"That {who} smells you", smelled[0]))
    return found
