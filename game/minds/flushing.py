"""The behaviour of a bird that is put up by a running animal."""

from game.animal.classifying import creature_in
from game.basics.actions import Action
from game.minds.situation import Situation
from game.minds.walking import go_to


def flush(situation: Situation) -> Action | None:
    """Fly straight away from a larger animal that it sees running near by."""
    state, traits, here = situation.states.flushing, situation.traits, situation.here
    if not state.landing:
        for percept in situation.view.percepts:
            other = creature_in(percept, situation.content) if percept.doing == "running" else None
            startles = other and other.size > traits.size and not other.flies
            if startles and percept.at and situation.metres_to(percept.at) <= traits.flight_range:
                away = percept.at.towards(here) or percept.facing
                state.landing = here.away(away, situation.tuning.flush_metres)
    step = go_to(situation, state.landing, "run") if state.landing else None
    if not step:
        state.landing = None
    return step
