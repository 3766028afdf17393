"""Turns a contact, or a single percept, into a mind's belief about where an animal is."""

from game.animal.contact_clues import clue_from
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.basics.directions import alignment
from game.basics.grid import SURFACE, Place
from game.basics.lines import line_tiles
from game.basics.senses import SMELL
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.rules.movement import can_enter


def belief_about(situation: Situation, contact: Contact) -> Belief:
    """Return a belief about a contact that is sensed now."""
    kind, turn = contact.kind, contact.turn
    if not contact.at or contact.placed_turn < contact.turn:
        return _upwind_belief(situation, situation.here, turn, kind)
    doubt = _likely_error(situation, contact.doubt, contact.sensed_now == (SMELL,))
    return Belief(contact.at, turn, doubt, kind, contact.doing, contact.facing)


def belief_from(situation: Situation, percept: Percept) -> Belief:
    """Return a belief about the source of one percept, for a call or a smell that is no contact."""
    # What is in the view is true as of the last sensing, however long ago it began.
    turn = max(percept.turn, situation.turn - 1)
    clue = clue_from(percept, situation.view, situation.content)
    if not clue.guess:
        return _upwind_belief(situation, percept.origin, turn, percept.kind)
    doubt = _likely_error(situation, clue.doubt, percept.sense == SMELL)
    return Belief(clue.guess, turn, doubt, percept.kind, clue.doing, percept.facing)


def _likely_error(situation: Situation, doubt: int, smelled: bool) -> int:
    """Return a belief's doubt, which is the likely error, from the greatest possible error."""
    # How far off a smell is can only be assumed, so it is never good enough to strike at.
    return situation.tuning.smell_guess if smelled and doubt else (doubt + 1) // 2


def _upwind_belief(situation: Situation, nose: Place, turn: int, kind: str | None) -> Belief:
    """Return a belief about a smell with no direction, which is most likely to be upwind."""
    guess = situation.tuning.smell_guess
    return Belief(nose.away(situation.view.sky.wind_from, guess), turn, 2 * guess, kind)


def is_redundant_smell(situation: Situation, contact: Contact) -> bool:
    """Return whether it only smells prey that it has already placed behind an obstacle.

    A hunter that turned upwind at each such smell would never get round.
    """
    old = situation.beliefs.quarry
    if contact.sensed_now != (SMELL,) or not contact.doubt:
        return False
    if not old or old.doing or old.doubt > situation.tuning.smell_guess:
        return False
    here = situation.here
    across, down = old.place.x - here.x, old.place.y - here.y
    sniffed = contact.direction if contact.placed_turn == contact.turn else None
    agrees = not sniffed or alignment(sniffed, across, down) > 0.5
    return (
        agrees
        and old.place.layer == here.layer == SURFACE
        and any(
            not can_enter(situation.terrain_at(tile), SURFACE, situation.traits)
            for tile in line_tiles(here, old.place)[:-1]
        )
    )
