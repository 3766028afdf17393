"""The odds of what the leader could try now, from the rules' own checks and only what it knows."""

from typing import NamedTuple

from game.animal.classifying import creature_in, is_prey, is_threat
from game.animal.detection_preview import DetectionPreview
from game.animal.held_choices import held_checks
from game.animal.percepts import Percept
from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.clock import Clock
from game.basics.grid import BURROW, SURFACE
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.rules import contests, hearing, sight, trails
from game.rules.checks import Check
from game.rules.footsteps import hearing_checks
from game.rules.movement import is_burrower_below


class ActionOdds(NamedTuple):
    """A check that may be rolled, with the label that the player reads."""

    label: str
    check: Check


def action_odds(view: View, content: Content) -> list[ActionOdds]:
    """Return the checks that the viewer could make now, or that known hunters would make."""
    rules, me = content.rules, view.me
    found = [
        ActionOdds("Creep without a sound", hearing.creep_check(rules, me.traits)),
        ActionOdds("Slip across a gap unseen", sight.slip_check(rules, me.traits)),
    ]
    sightless = me.place.layer == BURROW or SIGHT in me.traits.lacks
    if sightless and not is_burrower_below(me.traits, me.place.layer):
        found.append(ActionOdds("Act in the dark", sight.blind_check(rules, me.traits)))
    found += [
        ActionOdds(content.say(f"held_{check.rule}"), check) for check in held_checks(view, content)
    ]
    for percept in view.percepts:
        if percept.by != me.name:
            continue
        if percept.source == "trail" and (check := _trail_follow_check(view, content, percept)):
            found.append(
                ActionOdds(f"Follow the trail of {describe_animal(percept) or 'something'}", check)
            )
        elif percept.source == "body" and is_threat(percept, me.traits, content):
            found += _odds_against_hunter(view, content, percept)
        elif percept.source == "body" and is_prey(percept, me.traits, content):
            found += _odds_of_pouncing(view, content, percept)
            found += _odds_against_hunter(view, content, percept)
    return found


def _odds_of_pouncing(view: View, content: Content, percept: Percept) -> list[ActionOdds]:
    """Return the checks to hit seen prey that keeps still, and that runs."""
    me, prey = view.me.traits, creature_in(percept, content)
    if not (prey and percept.at and me.bite and percept.sense == SIGHT):
        return []
    covered = content.terrains[view.chart.code(percept.at)].concealment is not None
    return [
        ActionOdds(
            f"Pounce on {describe_animal(percept)} that {does}",
            contests.pounce_check(
                content.rules,
                me,
                content.profession_of(me),
                prey,
                contests.Evasion(ran=ran, covered=covered),
                0,
            ),
        )
        for does, ran in (("keeps still", False), ("runs", True))
    ]


def _trail_follow_check(view: View, content: Content, trail: Percept) -> Check | None:
    """Return the check to follow a trail. None if it needs none, is impossible or is unknown."""
    if trail.sense == SIGHT or not (trail.at and trail.made is not None and view.sky.weather):
        return None
    rules, code = content.rules, view.chart.code(trail.at)
    name, night = display_name(content.terrain_names[code]), view.sky.light == "night"
    ground = trails.ground_terms(rules, name, content.terrains[code], 1, night)
    age = Clock(0, rules.time.turn_seconds).minutes(view.turn + 1 - trail.made)
    weather, high_wind = content.weather[view.sky.weather], view.sky.wind_speed == "high"
    return trails.follow_check(rules, view.me.traits, age, ground, weather, high_wind)


def _odds_against_hunter(view: View, content: Content, percept: Percept) -> list[ActionOdds]:
    """Return the checks for a seen hunter to detect the viewer.

    The hunter is assumed to be typical of its kind.
    """
    rules, me, hunter = content.rules, view.me, creature_in(percept, content)
    if not hunter or not percept.at:
        return []
    if percept.sense != SIGHT or me.place.layer != SURFACE:
        return []
    who, preview, found = describe_animal(percept), DetectionPreview(view, content), []
    ground = preview.ground_at(me.place)
    for gait in ("walk", "run"):
        listener = preview.listener(percept, hunter, me.place, gait)
        checks = hearing_checks(content, me.traits, gait, ground, listener)
        found += [ActionOdds(f"That {who} hears you {gait}", check) for check in checks]
    smelled = preview.smell_check(hunter, percept.at, me.place, view.sky.wind_from)
    # Very close, the hunter smells it without a roll.
    if smelled and smelled[1] > rules.smell.pinpoint and not preview.is_scentless(me.place, None):
        found.append(ActionOdds(f"That {who} smells you", smelled[0]))
    return found
