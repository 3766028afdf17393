"""The behaviour of a parent that feigns injury to lead a hunter away from its nest."""

from game.basics.actions import Action
from game.basics.directions import DIRECTIONS, alignment
from game.basics.grid import SURFACE, Place, distance
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to
from game.rules.movement import can_step

FRESH_THREAT_TURNS = 6
"""How long it goes on with the display after it last perceived the hunter."""
SLACK_METRES = 3
"""How far beyond `feign_gap` the hunter may be before the parent goes back for it."""
LOOK_AHEAD_METRES = 6


def feign_injury(situation: Situation) -> Action | None:
    """Limp just ahead of a hunter that is near its home, and escape once it has led it far off."""
    state, traits, nest = situation.states.feigning, situation.traits, situation.view.home
    threat = situation.beliefs.threat
    if threat and (situation.turn - threat.turn > FRESH_THREAT_TURNS or not _walks(situation)):
        threat = None
    if situation.condition.held or situation.here.layer != SURFACE:
        return None
    was_leading = situation.turns_since(state.last_feigned) <= FRESH_THREAT_TURNS
    if threat and threat.doubt < situation.tuning.smell_guess:
        if not was_leading:
            situation.restart(state.began)
        # A hunter that will not follow, or has no room to, is left once it is clear of the nest.
        goes_on = was_leading and situation.turns_since(state.began) <= traits.feign_turns
        if distance(threat.place, nest) < max(traits.lure_range * goes_on, traits.guard_range):
            situation.restart(state.last_feigned)
            return _lead_away(situation, threat, nest)
    if situation.turns_since(state.last_feigned) > traits.patience:
        return None
    if threat and was_leading:
        return _step_away(situation, threat.place, nest, "run")
    return go_to(situation, nest, "run", near=1)


def _walks(situation: Situation) -> bool:
    """Return whether the threat is a hunter on foot, which is the only kind that can be led."""
    hunter = situation.beliefs.threat and situation.creature_of(situation.beliefs.threat)
    return bool(hunter and hunter.bite and not hunter.flies)


def _lead_away(situation: Situation, threat: Belief, nest: Place) -> Action | None:
    """Keep `feign_gap` from the hunter, on the side away from the nest, and limp when it can."""
    gap, here = situation.traits.feign_gap, situation.here
    metres = situation.metres_to(threat.place)
    if metres < gap:
        return _step_away(situation, threat.place, nest, "run")
    outward = nest.towards(threat.place)
    if metres > gap + SLACK_METRES or _is_on_nest_side(here, threat.place, nest):
        step = _best_step(situation, threat.place, threat.place.away(outward, gap + 1))
        if step and metres <= gap + SLACK_METRES:
            return step
        if step := go_to(situation, threat.place, "run", near=gap + 1):
            return step
    if (
        situation.traits.voice
        and threat.doing != "running"
        and metres > gap
        and situation.restart_if_due(
            situation.states.alarm.last_raised, situation.tuning.alarm_turns
        )
    ):
        return Action("call")
    return _step_away(situation, threat.place, nest, "hobble")


def _is_on_nest_side(here: Place, hunter: Place, nest: Place) -> bool:
    """Return whether a hunter that came towards it would get nearer to the nest."""
    way = hunter.towards(here)
    return bool(way and alignment(way, nest.x - hunter.x, nest.y - hunter.y) > 0.2)


def _open_ways(situation: Situation) -> list[str]:
    """Return the directions in which its chart allows a step that has not just been refused."""
    here, chart = situation.here, situation.view.chart
    refused = {action.direction for action in situation.plan.refused}
    return [
        way
        for way in DIRECTIONS
        if way not in refused
        and can_step(situation.content, chart, situation.traits, here, here.step(way))
    ]


def _best_step(situation: Situation, hunter: Place, goal: Place) -> Action | None:
    """Return a quick step towards a goal that keeps `feign_gap` from the hunter."""
    here, gap = situation.here, situation.traits.feign_gap
    ways = [way for way in _open_ways(situation) if distance(here.step(way), hunter) >= gap]
    way = max(ways, key=lambda way: alignment(way, goal.x - here.x, goal.y - here.y), default=None)
    return Action("run" if situation.can_run else "move", way) if way else None


def _step_away(situation: Situation, hunter: Place, nest: Place, gait: str) -> Action | None:
    """Return a step away from the hunter, and by preference from the nest and the map's edge."""
    here = situation.here

    def merit(way: str) -> float:
        from_hunter = alignment(way, here.x - hunter.x, here.y - hunter.y)
        from_nest = alignment(way, here.x - nest.x, here.y - nest.y)
        has_room = situation.view.chart.holds(here.away(way, LOOK_AHEAD_METRES))
        return 3 * from_hunter + 2 * from_nest + 3 * has_room

    way = max(_open_ways(situation), key=merit, default=None)
    return Action(gait if gait != "run" or situation.can_run else "move", way) if way else None
