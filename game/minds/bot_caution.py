"""What the careful bot does about a hunter: go underground, hide, wait, creep or run."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, Place
from game.content.creatures import Creature
from game.minds.bot_evading import evade
from game.minds.bot_pressing_on import must_press_on
from game.minds.bot_tricks import is_pressing_on
from game.minds.companions import PANIC_METRES, TOGETHER_METRES, outnumbers_hunter
from game.minds.escaping import (
    dodge_flyer,
    is_diving,
    must_flee,
    step_to_safety,
    threat_can_follow_below,
)
from game.minds.feeding import eat_grass
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to

CAUTION_METRES = 15
"""Within this distance of a hunter, it takes cover and waits."""
CLOSE_METRES = 8
"""A hunter this close is an immediate danger."""
COVER_SEARCH_METRES, BURROW_SEARCH_METRES = 8, 30
BITER_DANGER_METRES, GUN_DANGER_METRES = 20, 30
"""Within these distances, a hunter is a reason to be underground."""
RECENT_TURNS = 4
"""How long it goes on reacting to a threat, or resting after a flight."""
STAY_BELOW_TURNS = 15
"""How long it stays underground after last hearing a hunter."""
MAX_WAIT_TURNS, MAX_SIEGE_TURNS = 14, 50
"""How long it waits for a hunter to leave, above ground and below, before it takes more risk."""


def keep_clear(situation: Situation) -> Action | None:
    """Run from a hunter that is close. For one farther off, go to shelter and wait."""
    threat = situation.beliefs.threat
    if is_pressing_on(situation):
        return None
    if must_press_on(situation):
        return evade(situation)
    if situation.here.layer and not threat_can_follow_below(situation):
        return _wait_below(situation, threat)
    if not threat or situation.turn - threat.turn > RECENT_TURNS:
        return None
    hunter, metres = situation.creature_of(threat), situation.metres_to(threat.place)
    if threat.doing == "sleeping" and metres > PANIC_METRES:
        return None
    if outnumbers_hunter(situation, threat):
        return WAIT if metres <= TOGETHER_METRES and _can_wait(situation) else None
    state = situation.states.fleeing
    if hunter and hunter.flies:
        action = dodge_flyer(situation, threat, hunter)
        attacked = (
            is_diving(situation, threat)
            or situation.turns_since(state.last_dived_at) <= MAX_WAIT_TURNS
        )
        return action if action and (attacked or _can_wait(situation)) else None
    # Running is loud, so it is kept for when the hunter plainly knows.
    urgent = threat.doing == "running" or metres + threat.doubt <= CLOSE_METRES
    urgent = urgent or bool(hunter and (hunter.gun or hunter.crushes))
    already_fleeing = situation.turns_since(state.last_fled) <= 1
    must_run = already_fleeing or (urgent and must_flee(situation, threat))
    if must_run and (step := step_to_safety(situation, threat, "run")):
        return step
    if step := _walk_to_burrow(situation, threat):
        return step
    if metres > CAUTION_METRES or not _can_wait(situation):
        return None
    if (
        threat.doubt > situation.tuning.smell_guess
        and situation.uses_sense("air")
        and situation.restart_if_due(situation.states.sensing.last_sniffed, 6)
    ):
        return Action("sniff")
    return _take_shelter(situation, threat) or eat_grass(situation) or situation.listen_or_wait()


def catch_breath(situation: Situation) -> Action | None:
    """Keep watch until its stamina is back, just after fleeing."""
    enough = situation.traits.stamina // (4 if _is_starving(situation) else 2)
    just_fled = situation.turns_since(situation.states.fleeing.last_fled) < RECENT_TURNS
    return (
        situation.listen_or_wait() if just_fled and situation.condition.stamina < enough else None
    )


def should_creep(situation: Situation) -> bool:
    """Return whether a hunter that has not yet come its way might hear it walk."""
    threat = situation.beliefs.threat
    hunter = threat and situation.creature_of(threat)
    hurries = situation.plan.behaviour in ("keep_clear", "hurry") or is_pressing_on(situation)
    if not threat or not hunter or hunter.crushes or situation.here.layer or hurries:
        return False
    if (din := situation.view.sky.din) and din.turns_left and situation.uses_sense("hearing"):
        return False
    age, metres = situation.turn - threat.turn, situation.metres_to(threat.place)
    if hunter.keen_ears and threat.doing != "sleeping":
        return (
            age <= 4 * RECENT_TURNS and metres <= situation.content.rules.bands.far + threat.doubt
        )
    # A smell alone may come from far off, and creeping for as long as it lasts loses the lead.
    is_placed = threat.doubt < situation.tuning.smell_guess or not situation.view.pursuit
    return age <= RECENT_TURNS and metres <= CLOSE_METRES + 2 and is_placed and not hunter.flies


def _wait_below(situation: Situation, threat: Belief | None) -> Action | None:
    """Keep out of reach underground, until the hunter has not been heard for a while."""
    hunter = threat and situation.creature_of(threat)
    state = situation.states.sheltering
    if threat and hunter and threat.doing != "sleeping":
        situation.restart_if_due(state.last_went_underground, 2 * MAX_SIEGE_TURNS)
        # Some hunters live close by, and will never be out of earshot.
        impatient = situation.turns_since(state.last_went_underground) > MAX_SIEGE_TURNS
        metres = situation.metres_to(threat.place) + min(threat.doubt, situation.tuning.smell_guess)
        near = metres <= (CLOSE_METRES if impatient else _danger_metres(hunter))
        if near and (threat.doubt <= situation.tuning.smell_guess or _can_wait(situation)):
            # A hunter that is heard from underground is probably staying close by.
            lingers = threat.doubt and not hunter.flies
            state.wait_until = threat.turn + STAY_BELOW_TURNS // (1 if lingers else 3)
    if situation.turn > state.wait_until or (_is_starving(situation) and not _can_wait(situation)):
        return None
    return (threat and step_to_safety(situation, threat, "move")) or situation.listen_or_wait()


def _walk_to_burrow(situation: Situation, threat: Belief) -> Action | None:
    """Step towards a burrow that it can reach before the hunter, if the hunter is near enough."""
    hunter, metres = situation.creature_of(threat), situation.metres_to(threat.place)
    if (
        not hunter
        or threat_can_follow_below(situation)
        or threat.doubt > situation.tuning.smell_guess
    ):
        return None
    if metres + threat.doubt // 2 > _danger_metres(hunter) or hunter.crushes:
        return None
    state = situation.states.sheltering
    if situation.restart_if_due(state.last_sought_burrow, 6):
        cost_map = situation.cost_map(BURROW_SEARCH_METRES)
        state.burrow = _nearest_refuge(
            situation, cost_map, cost_map.mouths, threat, max_ratio=1, surface_penalty=np.inf
        )
    refuge = state.burrow or situation.here
    return go_to(situation, refuge) if refuge.layer else None


def _take_shelter(situation: Situation, threat: Belief) -> Action | None:
    """Go to ground that it fits and the hunter does not, if it can get there first, and hide."""
    hunter = situation.creature_of(threat)
    state, here = situation.states.sheltering, situation.here
    if hunter and not here.layer and situation.restart_if_due(state.last_sought_cover, 6):
        cost_map = situation.cost_map(COVER_SEARCH_METRES)
        too_tight = (cost_map.costs(situation.traits) > 0) & (cost_map.costs(hunter) == 0)
        state.cover = _nearest_refuge(
            situation, cost_map, too_tight, threat, max_ratio=0.8, surface_penalty=4
        )
    step = go_to(situation, state.cover) if state.cover and not here.layer else None
    in_cover = (
        situation.terrain_at(here).concealment is not None and situation.view.me.doing != "hidden"
    )
    return step or (
        Action("hide")
        if in_cover and situation.restart_if_due(state.last_hid, MAX_WAIT_TURNS)
        else None
    )


def _nearest_refuge(
    situation: Situation,
    cost_map: LocalCostMap,
    refuges: NDArray[np.bool_],
    threat: Belief,
    max_ratio: float,
    surface_penalty: float,
) -> Place:
    """Return the nearest refuge that it can reach before the hunter, or else its own place.

    Its path there may be at most `max_ratio` times the hunter's distance. A refuge on the surface
    counts as `surface_penalty` metres farther than it is.
    """
    metres = path_costs(cost_map.paths(cost_map.costs(situation.traits), situation.here))
    in_time = metres <= cost_map.metres_from(threat.place) * max_ratio
    scores = np.where(refuges & in_time, metres, np.inf)
    scores[SURFACE] += surface_penalty
    return cost_map.lowest(scores) or situation.here


def _danger_metres(hunter: Creature) -> int:
    return GUN_DANGER_METRES if hunter.gun else BITER_DANGER_METRES


def _can_wait(situation: Situation) -> bool:
    """Return whether it can afford to go on waiting, and start the timer if it is not running.

    The scout's trail grows cold meanwhile, so after a while it risks going on.
    """
    state = situation.states.sheltering
    situation.restart_if_due(state.began_waiting, 3 * MAX_WAIT_TURNS)
    return situation.turns_since(state.began_waiting) <= MAX_WAIT_TURNS


def _is_starving(situation: Situation) -> bool:
    return situation.condition.hunger >= situation.content.rules.needs.pressing
