"""Behaviours that take a hunter to a smell of prey, or to a sudden noise, before other leads."""

from itertools import takewhile

from game.animal.classifying import is_prey
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.basics.actions import Action
from game.basics.directions import alignment
from game.basics.grid import Place, distance
from game.basics.lines import line_tiles
from game.basics.senses import HEARING
from game.minds.behaviour_state import NEVER, InspectingState
from game.minds.casting import begin_casting
from game.minds.locating import belief_from
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.minds.wariness import Trick, is_wary, remember
from game.rules.movement import can_enter

INSPECTED_METRES = 45
"""A smell may be that of a place that it has inspected, if the place is this near."""
MAX_INSPECTED = 6
"""How many inspected places it remembers."""


def inspect_scent(situation: Situation) -> Action | None:
    """Go to a place that smells of prey, and nose round it. A wary hunter is quick about it."""
    state = situation.states.scent
    if not situation.is_hunting:
        state.place = None
        return None
    nosing = state.place and state.arrived.turn != NEVER
    if not nosing and (smell := _new_smell_of_prey(situation)):
        # It keeps to each guess until it gets there, or it would dither behind an obstacle.
        needs_guess = not state.place or not go_to(situation, state.place, near=2)
        if smell.at or (needs_guess and smell.direction):
            _set_off(situation, state, smell.at or _guess_source(situation, smell))
        elif needs_guess and situation.restart_if_due(situation.states.sensing.last_sniffed, 2):
            return Action("sniff")
    turns = situation.tuning.nose_turns // (4 if is_wary(situation, "decoy") else 1)
    return _inspect(situation, state, "decoy", Action("sniff"), turns)


def inspect_noise(situation: Situation) -> Action | None:
    """Go to where a sudden noise came from, and listen there."""
    state = situation.states.noise
    if not situation.is_hunting:
        state.place = None
        return None
    for sound in situation.view.sounds:
        if sound.turn >= situation.turn - 1 and _is_worth_a_look(situation, sound):
            _set_off(situation, state, belief_from(situation, sound).place)
    return _inspect(situation, state, "noise", situation.listen_or_wait(), turns=3)


def distrusts(situation: Situation, contact: Contact) -> bool:
    """Return whether it knows of prey only by a sudden noise, and is wary of those."""
    if contact.sensed_now != (HEARING,):
        return False
    sounds = [
        sound
        for sound in situation.view.sounds
        if sound.turn >= situation.turn - 1 and sound.kind == contact.kind
    ]
    return all(_is_sudden(situation, sound) for sound in sounds) and is_wary(situation, "noise")


def _set_off(situation: Situation, state: InspectingState, place: Place) -> None:
    """Make a place the one to inspect. The time limit runs from the first guess at it."""
    if not state.place:
        situation.restart(state.set_off)
    state.place, state.arrived.turn = place, NEVER


def _inspect(
    situation: Situation, state: InspectingState, trick: Trick, action: Action, turns: int
) -> Action | None:
    """Walk to the chosen place, repeat the action there for some turns, and then cast about."""
    if not (place := state.place):
        return None
    if state.arrived.turn == NEVER:
        if situation.turns_since(state.set_off) > 2 * situation.tuning.detour_turns:
            _finish(state, place)
            return None
        if step := go_to(situation, place, near=1):
            return step
        situation.restart(state.arrived)
    if situation.turns_since(state.arrived) < turns:
        return action
    _finish(state, place)
    quarry = situation.beliefs.quarry
    # It was not misled if it has since perceived prey there.
    if not (quarry and quarry.turn >= state.arrived.turn and not quarry.doubt):
        remember(situation, trick)
        begin_casting(situation)
    return None


def _finish(state: InspectingState, place: Place) -> None:
    state.place, state.inspected = None, [*state.inspected[1 - MAX_INSPECTED :], place]


def _new_smell_of_prey(situation: Situation) -> Percept | None:
    """Return the best placed smell of prey that comes from no place that it has inspected.

    A wary hunter turns aside only for one that is under its nose.
    """
    smells = [
        percept
        for percept in situation.view.percepts
        if percept.source == "odour"
        and (maker := situation.content.creature.get(percept.kind or ""))
        and situation.traits.preys_on(maker)
        and (percept.at or not is_wary(situation, "decoy"))
        and not any(_may_come_from(percept, old) for old in situation.states.scent.inspected)
    ]
    return min(smells, key=lambda smell: (not smell.at, not smell.direction), default=None)


def _guess_source(situation: Situation, smell: Percept) -> Place:
    """Return a place in the direction of a smell: short of an obstacle, unless that is close."""
    guess = belief_from(situation, smell).place
    line = line_tiles(situation.here, guess)
    clear = list(
        takewhile(
            lambda tile: can_enter(situation.terrain_at(tile), tile.layer, situation.traits), line
        )
    )
    return clear[-1] if len(clear) > 3 else guess


def _may_come_from(smell: Percept, place: Place) -> bool:
    """Return whether a smell could be coming from a place."""
    if smell.at:
        return distance(smell.at, place) <= 1
    across, down = place.x - smell.origin.x, place.y - smell.origin.y
    agrees = not smell.direction or alignment(smell.direction, across, down) > 0.7
    return agrees and distance(smell.origin, place) <= INSPECTED_METRES


def _is_sudden(situation: Situation, sound: Percept) -> bool:
    noise = situation.content.noise.get(sound.look or "") if sound.source == "sound" else None
    return bool(noise and noise.draws_hunters)


def _is_worth_a_look(situation: Situation, sound: Percept) -> bool:
    """Return whether a sound suggests prey. A bird that goes up close by does not."""
    if not _is_sudden(situation, sound) or is_wary(situation, "noise"):
        return False
    if is_prey(sound, situation.traits, situation.content):
        return True
    close = situation.content.rules.bands.close
    return not any(
        other.kind == sound.kind and (other.distance or 0) <= close
        for other in situation.view.sounds
    )
