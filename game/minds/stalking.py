"""Behaviours for approaching prey: stalking what is placed, and investigating what is not."""

from game.animal.classifying import MOVING_ACTIVITIES
from game.basics.actions import WAIT, Action
from game.basics.directions import turned
from game.basics.grid import BURROW, SURFACE
from game.basics.senses import SMELL
from game.minds.casting import begin_casting
from game.minds.hunt_progress import add_setbacks, give_up_hunt
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.tracking import is_busy_with_trail
from game.minds.walking import go_to
from game.rules.movement import can_enter, digs_deep

FRESH_QUARRY_TURNS = 3
"""How long a hunter runs on towards where it last perceived its prey."""
SNIFF_COOLDOWN_TURNS = 4
WAITING_SETBACK_TURNS = 4
"""To a relentless hunter, each wait this long for prey that is out of reach is a setback."""


def stalk(situation: Situation) -> Action | None:
    """Approach quarry whose place it knows: from downwind, and creeping when it is close."""
    quarry, traits, rules = situation.beliefs.quarry, situation.traits, situation.content.rules
    if not quarry or quarry.doubt or not can_reach_without_digging(situation, quarry):
        return None
    metres, fresh = situation.metres_to(quarry.place), situation.turn - quarry.turn <= 1
    if traits.gun and fresh and quarry.doing and metres <= traits.gun.range // 2:
        return WAIT
    goal, gait, wind = quarry.place, "move", situation.view.sky.wind_from
    if (quarry.doing in MOVING_ACTIVITIES or (quarry.doing and not fresh)) and not traits.gun:
        gait = "run" if situation.condition.stamina > traits.stamina // 2 else "move"
    elif fresh and traits.keen_nose and wind and metres > traits.rush_range + 2:
        goal = quarry.place.away(turned(wind, 4), min(traits.rush_range, metres // 2))
    if (
        fresh
        and gait == "move"
        and metres <= rules.bands.close
        and traits.sneak
        and not traits.flies
    ):
        gait = "move" if quarry.doing in MOVING_ACTIVITIES else "creep"
    return go_to(situation, goal, gait) or search_on_arrival(situation, quarry)


def investigate(situation: Situation) -> Action | None:
    """Go to the likely source of a sound or a smell."""
    beliefs = situation.beliefs
    lead = beliefs.quarry or (
        beliefs.unidentified if situation.is_hunting and not is_busy_with_trail(situation) else None
    )
    if not lead or not can_reach_without_digging(situation, lead):
        return None
    vague = lead.doubt > situation.tuning.smell_guess and lead.turn >= situation.turn - 1
    smells = any(percept.sense == SMELL and not percept.at for percept in situation.view.percepts)
    if (
        vague
        and smells
        and situation.restart_if_due(situation.states.sensing.last_sniffed, SNIFF_COOLDOWN_TURNS)
    ):
        return Action("sniff")
    if lead is beliefs.unidentified and (
        situation.is_avoiding(lead.place) or _has_investigated_too_long(situation)
    ):
        beliefs.unidentified = None
        return None
    traits = situation.traits
    bolting = (
        lead.doing == "running"
        and situation.turn - lead.turn <= FRESH_QUARRY_TURNS
        and traits.stamina > 10
    )
    called = not lead.kind and situation.condition.stamina > max(traits.stamina // 2, 10)
    eager = lead is beliefs.quarry and (traits.flies or bolting or called)
    near = int(situation.can_touch(lead.place))
    return go_to(situation, lead.place, "run" if eager else "move", near) or search_on_arrival(
        situation, lead
    )


def can_reach_without_digging(situation: Situation, belief: Belief) -> bool:
    """Return whether the believed place is on the surface, or in a burrow that it can get into."""
    below = belief.place.layer == BURROW
    if not below or situation.can_touch(belief.place):
        return True
    ground = situation.terrain_at(belief.place)
    return situation.traits.burrows or (
        not ground.solid and can_enter(ground, BURROW, situation.traits)
    )


def search_on_arrival(situation: Situation, belief: Belief) -> Action | None:
    """React to reaching a believed place without finding prey there.

    If there is a hole near by, it assumes that the prey went down. Otherwise it casts about.
    """
    beliefs, traits = situation.beliefs, situation.traits
    if belief is not beliefs.quarry:
        beliefs.unidentified = None
        situation.avoid(belief.place, traits.patience)
        return situation.listen_or_wait()
    if situation.turn - belief.turn <= 1:
        # It is there, and out of reach, or its sign is too vague to go by.
        if traits.relentless and not belief.doubt and not situation.turn % WAITING_SETBACK_TURNS:
            situation.avoid(belief.place, situation.tuning.sulk_turns)
            add_setbacks(situation, 1)
        return Action("sniff") if belief.doubt and situation.uses_sense("air") else WAIT
    holes = [place for place in belief.place.around(3) if situation.terrain_at(place).mouth]
    if holes and belief.place.layer == SURFACE and traits.dig_depth:
        beliefs.quarry = Belief(
            holes[0].flipped(), situation.turn - FRESH_QUARRY_TURNS, 1, belief.kind
        )
    elif (
        belief.place.layer == BURROW
        and not traits.burrows
        and not digs_deep(situation.content.rules, traits)
    ):
        give_up_hunt(situation)
    else:
        beliefs.quarry = None
        begin_casting(situation)
        add_setbacks(situation, 1)
    return situation.listen_or_wait()


def _has_investigated_too_long(situation: Situation) -> bool:
    """Return whether its patience with something unidentified has run out, starting the timer."""
    state = situation.states.hunting
    if situation.turns_since(state.began_investigating) > situation.traits.patience * 3:
        situation.restart(state.began_investigating)
    return situation.turns_since(state.began_investigating) > situation.traits.patience
