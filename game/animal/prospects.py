"""The odds of what the leader could try now: the rules' own checks, fed only what it knows."""

from typing import NamedTuple

from game.animal.judging import creature_in, is_threat
from game.animal.percepts import Percept
from game.animal.view import View
from game.animal.wording import whom
from game.basics.clock import Clock
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.fields import spoken
from game.rules import hearing, sight, smell, struggle, trails
from game.rules.checks import Check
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
    sightless = me.place.layer == BURROW or "sight" in me.traits.lacks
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
    name, night = spoken(content.terrain_names[code]), view.sky.light == "night"
    ground = trails.ground_terms(rules, name, content.terrains[code], 1, night)
    age = Clock(0, rules.time.turn_seconds).minutes(view.turn + 1 - trail.made)
    weather, high_wind = content.weather[view.sky.weather], view.sky.wind_speed == "high"
    return trails.follow(rules, view.me.traits, age, ground, weather, high_wind)


def _against_hunter(view: View, content: Content, percept: Percept) -> list[Prospect]:
    """What a usual one of its kind could do from there, with nothing in between."""
    rules, me, hunter = content.rules, view.me, creature_in(percept, content)
    if not hunter or not percept.at:
        return []
    if percept.sense == "touch":
        kick = struggle.kick_free(rules, me.traits, content.calling(me.traits), hunter.strength, 0)
        return [Prospect("Kick free, alone", kick)] if me.condition.held else []
    if percept.sense != "sight" or me.place.layer != SURFACE:
        return []
    who = whom(percept)
    found = [
        Prospect(f"That {who} hears you {gait}", check)
        for gait in ("walk", "run")
        if (check := _being_heard(view, content, hunter, percept.at, gait))
    ]
    if smelled := being_smelled(view, content, hunter, percept.at):
        found.append(Prospect(f"That {who} smells you", smelled))
    return found


def _being_heard(
    view: View, content: Content, hunter: Creature, at: Place, gait: str
) -> Check | None:
    rules, me, step = content.rules, view.me, content.noise[gait]
    metres, ground = distance(me.place, at), content.terrains[view.chart.code(me.place)]
    if "hearing" in hunter.lacks or metres > hearing.sound_range(
        rules, step.range, hunter.keen_ears
    ):
        return None
    risk = hearing.footstep_risk(step, ground, me.traits.sneak if gait == "walk" else 0)
    bonus = hearing.listener_bonus(rules, hunter)
    return hearing.hear(rules, bonus, risk, metres, None, view.sky.wind_speed == "high")


def being_smelled(view: View, content: Content, hunter: Creature, at: Place) -> Check | None:
    """None where no die decides it: out of range, masked, or too near to be missed."""
    rules, me = content.rules, view.me
    metres, odour = distance(me.place, at), smell.body_odour(me.traits)
    upwind = smell.upwindness(view.sky.wind_from, at, me.place)
    mask = content.odour[me.mask] if me.mask else None
    if "smell" in hunter.lacks or (mask and mask.strength == "overpowering"):
        return None
    reach = smell.odour_range(rules, odour, hunter.keen_nose, upwind)
    if not rules.smell.pinpoint < metres <= reach:
        return None
    rival = smell.rivalry(rules, mask) if mask else 0
    wet = content.terrains[view.chart.code(me.place)].water
    return smell.smell(rules, smell.nose_bonus(rules, hunter), odour, metres, upwind, rival, wet)
