"""How the careful bot prepares for the last night, and gets through it.

It takes the scout's advice, which is in the view as optional objectives. It keeps no plan of its
own, since the lead may pass from one rabbit to another.
"""

from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS, turned
from game.basics.grid import BURROW, SURFACE, Place
from game.minds.bot_founding import dig_first_entrance, invite_stranger
from game.minds.situation import Situation
from game.minds.walking import go_to

DECOY_TURNS = 5
"""How long it walks between one decoy and the next."""
SPARE_METRES = 3
"""The room that it leaves in a run for blocks, besides a metre for each rabbit."""
EDGE_METRES, FRIEND_METRES = 2, 15
MAX_RUN_METRES = 33
"""Any farther, and the party would count as having left the warren."""


def hold_warren(situation: Situation) -> Action | None:
    """Go to the scout, lay any decoys that she asks for, and dig a run to lengthen or to block."""
    view, goal = situation.view, situation.view.goal
    if not goal or not goal.at or goal.stage not in ("prepare", "dawn"):
        return None
    if situation.here.layer == SURFACE and _is_hunter_close(situation):
        return None
    advice = {objective.name: objective.state for objective in view.objectives}
    has_mouth = situation.terrain_at(goal.at).mouth
    is_early = goal.stage == "prepare" and not has_mouth
    if advice.get("decoys") == "open" and is_early and (action := _lay_decoys(situation)):
        return action
    if advice.get("friend") == "open" and is_early and (action := _win_friend(situation)):
        return action
    is_holding = "plug" in advice and has_mouth and situation.traits.digging
    if not is_holding and (digger := _better_digger(situation)):
        return Action("switch", text=digger)
    if not situation.traits.digging:
        return None
    if not has_mouth:
        if situation.here.layer == BURROW and goal.stage == "dawn":
            return None
        return dig_first_entrance(situation, goal.at)
    run = _run_from(situation, goal.at._replace(layer=BURROW))
    burrowers = sum(member.alive and member.traits.burrows for member in view.party)
    is_time = goal.stage == "dawn" or len(run) > burrowers + SPARE_METRES
    if "plug" in advice and is_time and (action := _keep_blocked(situation, run)):
        return action
    return _lengthen(situation, run)


def _is_hunter_close(situation: Situation) -> bool:
    threat = situation.beliefs.threat
    if not threat or situation.turn - threat.turn > 2 or threat.place.layer == BURROW:
        return False
    return situation.metres_to(threat.place) + threat.doubt <= situation.traits.flight_range


def _win_friend(situation: Situation) -> Action | None:
    """Invite a stranger that it perceives, unless it has begun to dig or the party is full."""
    size = sum(member.alive for member in situation.view.party)
    if situation.states.founding.site or size >= situation.content.rules.society.party_most:
        return None
    return invite_stranger(situation, FRIEND_METRES)


def _better_digger(situation: Situation) -> str | None:
    """Return the name of the fastest digger in the party, unless it is as fast itself."""

    def speed(member: Member) -> int:
        bonus = situation.content.profession_of(member.traits).digging
        return member.traits.digging and member.traits.digging + bonus

    best = max((member for member in situation.view.party if member.alive), key=speed)
    return best.name if speed(best) > speed(situation.view.me) else None


def _lay_decoys(situation: Situation) -> Action | None:
    """Walk on from the scout, and leave a tuft of fur every few metres."""
    if situation.restart_if_due(situation.states.founding.last_decoy, DECOY_TURNS):
        return Action("pluck") if Action("pluck") not in situation.plan.refused else None
    ways = (turned(situation.view.me.facing, eighths) for eighths in (0, 1, -1, 2, -2))
    steps = (Action("move", way) for way in ways)
    return next((step for step in steps if step not in situation.plan.refused), None)


def _run_from(situation: Situation, mouth: Place) -> list[Place]:
    """Return the tiles of the tunnel from a mouth to its end, blocked or not."""
    run = [mouth]
    while onward := [
        tile
        for tile in map(run[-1].step, DIRECTIONS[::2])
        if tile not in run and _is_dug(situation, tile)
    ]:
        run.append(onward[0])
    return run


def _is_dug(situation: Situation, place: Place) -> bool:
    if not situation.view.chart.code(place):
        return False
    ground = situation.terrain_at(place)
    return not ground.solid or situation.content.is_block(ground)


def _lengthen(situation: Situation, run: list[Place]) -> Action:
    """Go to the end of the run and dig on, straight if it can, and clear of other tunnels."""
    end, chart = run[-1], situation.view.chart
    if situation.here != end:
        return go_to(situation, end) or WAIT
    if len(run) >= MAX_RUN_METRES:
        return WAIT
    ahead = run[-2].towards(end) if len(run) > 1 else None
    for way in sorted(DIRECTIONS[::2], key=lambda way: way != ahead):
        face, action = end.step(way), Action("dig", way)
        beyond = (tile for tile in map(face.step, DIRECTIONS[::2]) if tile != end)
        if (
            all(map(chart.holds, face.around(EDGE_METRES)))
            and not any(_is_dug(situation, tile) for tile in (face, *beyond))
            and action not in situation.plan.refused
        ):
            return action
    return WAIT


def _keep_blocked(situation: Situation, run: list[Place]) -> Action | None:
    """Lead the last rabbit in, and have it block the tile behind it whenever that is open."""
    party = [member for member in situation.view.party if member.alive and member.traits.burrows]
    is_all_in = all(member.place in run[2:] for member in party)
    if not is_all_in:
        return None
    last = min(party, key=lambda member: run.index(member.place))
    if last.place != situation.here:
        return Action("switch", text=last.name)
    behind = run[run.index(situation.here) - 1]
    block = Action("block", situation.here.towards(behind))
    if situation.terrain_at(behind).solid:
        return WAIT
    if block not in situation.plan.refused:
        return block
    # Something is already in the gap, so it gives a metre.
    deeper = run[run.index(situation.here) + 1 :]
    return Action("move", situation.here.towards(deeper[0])) if deeper else None
