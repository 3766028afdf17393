"""What the careful bot does about a hunter: go to ground, lie low, wait, creep or run."""

import numpy as np
from numpy.typing import NDArray

from game.animal.cost_map import LocalCostMap, path_costs
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, Place
from game.content.creatures import Creature
from game.minds import companions, escaping, living
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to

WARY_METRES, SHELTER_LOOK, BURROW_LOOK = 15, 8, 30
TEETH_METRES, GUN_METRES = 20, 30
"""Within which a hunter is a reason to be below."""
WARY_TURNS, LIE_LOW, LONGEST_WAIT, LONGEST_SIEGE = 4, 30, 14, 120


def keep_clear(now: Situation) -> Action | None:
    """Runs from a hunter that is close; from one that is about, gets to shelter and waits."""
    threat = now.beliefs.threat
    if now.here.layer and not escaping.can_follow(now):
        return _lie_low(now, threat)
    if not threat or now.turn - threat.turn > WARY_TURNS:
        return None
    hunter, metres = now.kind_of(threat), now.metres_to(threat.place)
    if threat.doing == "sleeping" and metres > companions.PANIC:
        return None
    if companions.stands_together(now, threat):
        return WAIT if metres <= companions.PANIC and _can_wait(now) else None
    state = now.states.fleeing
    if hunter and hunter.flies:
        action = escaping.dodge_flyer(now, threat, hunter)
        on_it = escaping.is_stooping(now, threat) or now.since(state.last_dived_at) <= LONGEST_WAIT
        return action if action and (on_it or _can_wait(now)) else None
    # Running is loud, so it is kept for when the hunter plainly knows.
    urgent = threat.doing == "running" or metres + threat.doubt <= SHELTER_LOOK
    urgent = urgent or bool(hunter and (hunter.gun or hunter.crushes))
    pressed = (urgent and escaping.is_pressed(now, threat)) or now.since(state.last_fled) <= 1
    if pressed and (step := escaping.escape(now, threat, "run")):
        return step
    if step := _go_to_ground(now, threat):
        return step
    if metres > WARY_METRES or not _can_wait(now):
        return None
    if (
        threat.doubt > now.numbers.smell_guess
        and now.has("air")
        and now.due(now.states.sensing.last_sniffed, 6)
    ):
        return Action("sniff")
    return _take_shelter(now, threat) or living.nibble(now) or _keep_watch(now)


def _lie_low(now: Situation, threat: Belief | None) -> Action | None:
    """Keeps out of reach below, until the hunter has not been heard for a while."""
    hunter = threat and now.kind_of(threat)
    state = now.states.sheltering
    if threat and hunter and threat.doing != "sleeping":
        now.due(state.last_went_underground, 2 * LONGEST_SIEGE)
        # Some hunters live close by, and will never be out of earshot.
        impatient = now.since(state.last_went_underground) > LONGEST_SIEGE
        metres = now.metres_to(threat.place) + min(threat.doubt, now.numbers.smell_guess)
        near = metres <= (SHELTER_LOOK if impatient else _too_near(hunter))
        if near and (threat.doubt <= now.numbers.smell_guess or _can_wait(now)):
            # One that can be heard from down here is hanging about.
            lingers = threat.doubt and not hunter.flies
            state.wait_until = threat.turn + (LIE_LOW if lingers else LIE_LOW // 3)
    if now.turn > state.wait_until or (_is_starving(now) and not _can_wait(now)):
        return None
    return (threat and escaping.escape(now, threat, "move")) or _keep_watch(now)


def _go_to_ground(now: Situation, threat: Belief) -> Action | None:
    """An early warning is time to walk to a burrow."""
    hunter, metres = now.kind_of(threat), now.metres_to(threat.place)
    if not hunter or escaping.can_follow(now) or threat.doubt > now.numbers.smell_guess:
        return None
    if metres + threat.doubt // 2 > _too_near(hunter) or hunter.crushes:
        return None
    state = now.states.sheltering
    if now.due(state.last_sought_burrow, 6):
        cost_map = now.cost_map(BURROW_LOOK)
        state.burrow = _nearest_refuge(
            now, cost_map, cost_map.mouths, threat, max_ratio=1, surface_penalty=np.inf
        )
    refuge = state.burrow or now.here
    return go_to(now, refuge) if refuge.layer else None


def _too_near(hunter: Creature) -> int:
    return GUN_METRES if hunter.gun else TEETH_METRES


def _can_wait(now: Situation) -> bool:
    """Waiting has its price too: the trail grows cold. So after a while it risks going on."""
    state = now.states.sheltering
    now.due(state.began_waiting, 3 * LONGEST_WAIT)
    return now.since(state.began_waiting) <= LONGEST_WAIT


def _take_shelter(now: Situation, threat: Belief) -> Action | None:
    """Makes for ground that it fits and the hunter does not, if it can get there first."""
    hunter = now.kind_of(threat)
    state = now.states.sheltering
    if hunter and not now.here.layer and now.due(state.last_sought_cover, 6):
        cost_map = now.cost_map(SHELTER_LOOK)
        too_tight = (cost_map.costs(now.traits) > 0) & (cost_map.costs(hunter) == 0)
        state.cover = _nearest_refuge(
            now, cost_map, too_tight, threat, max_ratio=0.8, surface_penalty=4
        )
    step = go_to(now, state.cover) if state.cover and not now.here.layer else None
    in_cover = now.ground(now.here).concealment is not None and now.view.me.doing != "hidden"
    return step or (Action("hide") if in_cover and now.due(state.last_hid, LONGEST_WAIT) else None)


def _nearest_refuge(
    now: Situation,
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
    metres = path_costs(cost_map.paths(cost_map.costs(now.traits), now.here))
    in_time = metres <= cost_map.metres_from(threat.place) * max_ratio
    scores = np.where(refuges & in_time, metres, np.inf)
    scores[SURFACE] += surface_penalty
    return cost_map.lowest(scores) or now.here


def catch_breath(now: Situation) -> Action | None:
    spent = now.condition.stamina < now.traits.stamina // (4 if _is_starving(now) else 2)
    return (
        _keep_watch(now) if spent and now.since(now.states.fleeing.last_fled) < WARY_TURNS else None
    )


def _is_starving(now: Situation) -> bool:
    return now.condition.hunger >= now.content.rules.needs.pressing


def _keep_watch(now: Situation) -> Action:
    return Action("listen") if now.has("hearing") else WAIT


def is_wary(now: Situation) -> bool:
    """A hunter is within earshot, and has yet to come its way."""
    threat = now.beliefs.threat
    hunter = threat and now.kind_of(threat)
    if not threat or not hunter or now.here.layer or now.plan.behaviour == "keep_clear":
        return False
    age, metres = now.turn - threat.turn, now.metres_to(threat.place)
    if hunter.keen_ears and threat.doing != "sleeping":
        return age <= 4 * WARY_TURNS and metres <= now.content.rules.bands.far + threat.doubt
    return age <= WARY_TURNS and metres <= SHELTER_LOOK + 2 and not hunter.flies
