"""How a party member gets past a gap that it does not trust: by a leap, or by going round."""

from game.animal.preconditions import leap_refusal
from game.animal.snare_runs import runs_near, runs_to_shun, trapped_tiles
from game.basics.actions import WAIT, Action
from game.basics.grid import Place
from game.minds.situation import Situation
from game.rules.leaping import leap_stamina

SEARCH_METRES = 28
LEAP_COST, WALK_COST = 8, 40
"""The steps that it would rather go round than leap such a gap, and than walk through it."""
NO_LEAP_TURNS = 12
"""How long it remembers that a gap could not be leapt."""


def shunned_gaps(situation: Situation) -> set[Place]:
    """Return the gaps that a leader thinks bad, or that a companion has no reason to trust."""
    view = situation.view
    if view.leader in (None, view.me.name):
        return trapped_tiles(view, situation.content) if view.leader else set()
    runs = runs_near(view, situation.content, SEARCH_METRES)
    taken = situation.states.walking.leaders_run
    return runs_to_shun(view, situation.content, runs, taken) if runs else set()


def is_shunned_gap(situation: Situation, place: Place) -> bool:
    return situation.terrain_at(place).snare_run and place in shunned_gaps(situation)


def gap_cost(situation: Situation, gap: Place) -> int:
    """Return what a shunned gap adds to a route."""
    is_leapt = situation.terrain_at(gap).snare_run and not situation.is_avoiding(gap)
    return LEAP_COST if is_leapt and _has_stamina(situation) else WALK_COST


def leap_gap(situation: Situation, gap: Place) -> Action | None:
    """Return a leap over a gap beside it, or a wait for the stamina, or None if it cannot leap."""
    leap, threat = Action("leap", situation.here.towards(gap)), situation.beliefs.threat
    if leap in situation.plan.refused or leap_refusal(situation.view, situation.content, leap):
        return None
    if _has_stamina(situation):
        return leap
    is_pressed = threat and situation.metres_to(threat.place) <= situation.traits.flight_range
    # Pressing needs lower its most stamina, so one that has already waited may get no more.
    has_waited = situation.view.me.doing == "still"
    return None if is_pressed or has_waited else WAIT


def _has_stamina(situation: Situation) -> bool:
    is_laden = situation.view.me.carries is not None
    return situation.condition.stamina >= leap_stamina(situation.content.rules, is_laden)
