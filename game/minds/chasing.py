"""Behaviours for attacking prey: chasing and biting, and shooting."""

from game.animal.classifying import is_prey
from game.animal.plain_view import is_in_plain_view
from game.basics.actions import WAIT, Action
from game.basics.directions import turned
from game.basics.grid import distance
from game.basics.senses import SIGHT
from game.minds.hunt_progress import add_setbacks, give_up_hunt
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.stalking import FRESH_QUARRY_TURNS, can_reach_without_digging
from game.minds.walking import go_to

POISE_METRES = 6
"""The distance at which a bird pauses before it dives."""
POISE_COOLDOWN_TURNS = 30


def chase(situation: Situation) -> Action | None:
    """Run at nearby quarry and pounce on it, or go on biting prey that it holds."""
    if held := situation.view.holding:
        return Action("bite", situation.here.towards(held))
    quarry, traits = situation.beliefs.quarry, situation.traits
    if quarry and quarry.doubt:
        return _chase_by_ear(situation, quarry)
    if (
        not quarry
        or situation.turn - quarry.turn > FRESH_QUARRY_TURNS
        or not can_reach_without_digging(situation, quarry)
    ):
        return None
    if _is_outnumbered(situation, quarry):
        give_up_hunt(situation)
        return None
    state = situation.states.hunting
    under_way = situation.turns_since(state.last_chased) <= 1 or (
        quarry.doing == "running" and traits.stamina > 10
    )
    if situation.metres_to(quarry.place) > traits.rush_range and not under_way:
        return None
    if _must_pause_before_dive(situation, quarry):
        return go_to(situation, quarry.place, "run", near=POISE_METRES) or WAIT
    strike = Action("pounce", situation.here.towards(quarry.place))
    if (
        situation.can_touch(quarry.place)
        and situation.turn - quarry.turn <= 1
        and strike not in situation.plan.refused
    ):
        situation.restart(state.last_chased)
        # A flyer right above its prey has to move away before it can strike.
        overhead = traits.flies and not strike.direction
        return Action("run", turned(situation.view.me.facing, 4)) if overhead else strike
    if not situation.can_run and situation.metres_to(quarry.place) > traits.rush_range:
        return None
    step = go_to(situation, quarry.place, "run")
    if step:
        situation.restart(state.last_chased)
    return step


def shoot(situation: Situation) -> Action | None:
    """Take aim at quarry that it has just seen within range, if its gun is loaded.

    Having to fire again is a setback, or it would stand for ever over prey that it cannot hit.
    """
    quarry, gun = situation.beliefs.quarry, situation.traits.gun
    if not gun or not quarry or quarry.doubt or situation.turn - quarry.turn > 1:
        return None
    if situation.metres_to(quarry.place) > gun.range:
        return None
    last_fired = situation.states.hunting.last_fired
    fires_again = situation.turns_since(last_fired) <= gun.reload_turns + situation.traits.patience
    if not situation.restart_if_due(last_fired, gun.reload_turns):
        return None
    if fires_again:
        add_setbacks(situation, 1)
    return Action("aim", target=quarry.place[:2]) if situation.beliefs.quarry else None


def _chase_by_ear(situation: Situation, quarry: Belief) -> Action | None:
    """Strike at prey that it hears beside it. A hunter with no sight also rushes at a sound."""
    traits = situation.traits
    blind = SIGHT in traits.lacks
    fresh = situation.turn - quarry.turn <= (
        FRESH_QUARRY_TURNS + traits.poise_turns if blind else 1
    )
    heard = fresh and quarry.kind and quarry.doubt < situation.tuning.smell_guess
    here = situation.here
    if not heard or not traits.bite or quarry.place.layer != here.layer:
        return None
    metres = situation.metres_to(quarry.place)
    max_metres = traits.rush_range if blind else 1
    if metres > max_metres or is_in_plain_view(situation.view, situation.content, quarry.place):
        return None
    if _must_pause_before_dive(situation, quarry):
        return go_to(situation, quarry.place, "run", near=POISE_METRES) or WAIT
    if not situation.can_touch(quarry.place):
        return go_to(situation, quarry.place, "run")
    plan = situation.plan
    if not metres and traits.flies:
        # A flyer right above its prey has to move away before it can strike.
        ways = (
            Action("run", turned(situation.view.me.facing, 4 + eighths)) for eighths in range(8)
        )
        return next((way for way in ways if way not in plan.refused), None)
    strike, missed = Action("pounce", here.towards(quarry.place)), bool(plan.refused)
    if (
        not blind
        or not missed
        or (strike not in plan.refused and not situation.random_below(4, "aim"))
    ):
        return strike
    # Prey may have taken a step since it was heard, so after a miss it mostly strikes to one side.
    strikes = [
        Action("pounce", here.towards(place))
        for place in quarry.place.around()
        if place not in (here, quarry.place) and situation.can_touch(place)
        if situation.view.chart.holds(place) and not situation.terrain_at(place).solid
    ]
    strikes = [other for other in strikes if other not in plan.refused]
    return strikes[situation.random_below(len(strikes), "which side")] if strikes else strike


def _must_pause_before_dive(situation: Situation, quarry: Belief) -> bool:
    """Return whether it has yet to finish its pause before a dive, which starts once it is close.

    The pause is all the warning that a silent hunter gives.
    """
    if not situation.traits.poise_turns:
        return False
    state = situation.states.hunting
    if situation.turns_since(state.began_poising) > POISE_COOLDOWN_TURNS:
        if situation.metres_to(quarry.place) > POISE_METRES:
            return True
        situation.restart(state.began_poising)
    return situation.turns_since(state.began_poising) < situation.traits.poise_turns


def _is_outnumbered(situation: Situation, quarry: Belief) -> bool:
    """Return whether enough prey stand near the quarry to put it off."""
    together = {
        percept.at
        for percept in situation.view.percepts
        if percept.at
        and percept.source == "body"
        and is_prey(percept, situation.traits, situation.content)
        and distance(percept.at, quarry.place) <= situation.content.rules.bands.nearby
    }
    return len(together) >= situation.traits.daunted_by
