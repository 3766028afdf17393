"""How the careful bot ends a journey: it digs a warren, marks it, wins a mate and hides."""

from collections.abc import Callable

from game.basics.actions import Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.masks import dilate_layers
from game.minds.situation import Situation
from game.minds.walking import go_to

SITE_SEARCH_METRES = 20
MAX_TUNNEL_METRES = 9
TERRITORY_METRES = 7
"""How far from the site it leaves its marks."""
INVITE_COOLDOWN_TURNS = 30


def settle(situation: Situation) -> Action | None:
    """Do the task for the current stage of founding a warren, switching to a digger if needed."""
    goal = situation.view.goal
    task = _TASKS_BY_STAGE.get(goal.stage or "") if goal else None
    if not goal or not task or situation.condition.hunger >= situation.content.rules.needs.pressing:
        return None
    if (
        task in (dig_first_entrance, _dig_tunnels, _dig_second_entrance)
        and not situation.traits.digging
    ):
        diggers = [
            member for member in situation.view.party if member.alive and member.traits.digging
        ]
        return Action("switch", text=diggers[0].name) if diggers else None
    return task(situation, goal.at or situation.here)


def recruit(situation: Situation) -> Action | None:
    """Invite a stranger that is close by, while the party is small."""
    view = situation.view
    small = (
        sum(member.alive for member in view.party) < situation.content.rules.society.party_most - 2
    )
    on_a_journey = view.goal and view.goal.stage
    return (
        invite_stranger(situation, TERRITORY_METRES)
        if small and on_a_journey and not situation.beliefs.threat
        else None
    )


def dig_first_entrance(situation: Situation, _: Place) -> Action | None:
    """Go to soft ground with room all round it, and dig down."""
    state = situation.states.founding
    if not state.site or situation.plan.refused:
        situation.avoid(state.site or situation.here.flipped(), situation.tuning.give_up_turns)
        cost_map = situation.cost_map(SITE_SEARCH_METRES)
        soft = cost_map.where(lambda ground: ground.hardness and not ground.mouth)
        soft[BURROW] = False
        spacious = (
            soft & ~dilate_layers(~soft, 2) & (cost_map.metres_from_edge() > MAX_TUNNEL_METRES)
        )
        state.site = (
            situation.nearest_tile(cost_map, spacious)
            or situation.nearest_tile(cost_map, soft)
            or situation.here
        )
    return go_to(situation, state.site) or Action("burrow")


def _dig_tunnels(situation: Situation, site: Place) -> Action | None:
    """Dig straight tunnels out from the site, in each of four directions in turn."""
    for way in DIRECTIONS[::2]:
        for metres in range(1, MAX_TUNNEL_METRES):
            face, back = (site.flipped().step(way, far) for far in (metres, metres - 1))
            if not situation.view.chart.holds(face) or situation.is_avoiding(face):
                break
            if situation.view.chart.code(face) and not situation.terrain_at(face).solid:
                continue
            action = go_to(situation, back) or Action("dig", way)
            if action.verb == "dig" and (
                situation.here != back or action in situation.plan.refused
            ):
                situation.avoid(face, situation.tuning.give_up_turns)
                break
            return action
    return None


def _dig_second_entrance(situation: Situation, site: Place) -> Action | None:
    """Go to soft ground a few metres from the site, and dig another entrance there."""
    for place in (site.away(way, TERRITORY_METRES - 2) for way in DIRECTIONS):
        soft = situation.terrain_at(place).hardness and not situation.terrain_at(place).mouth
        if soft and not situation.is_avoiding(place):
            below = (
                situation.view.chart.code(place.flipped())
                and not situation.terrain_at(place.flipped()).solid
            )
            spot = place.flipped() if below else place
            if step := go_to(situation, spot):
                return step
            if situation.here == spot and Action("burrow") not in situation.plan.refused:
                return Action("burrow")
            situation.avoid(place, situation.tuning.give_up_turns)
    return None


def _mark_boundary(situation: Situation, site: Place) -> Action | None:
    """Leave a mark at each of eight points round the site."""
    for post in (site.away(way, TERRITORY_METRES) for way in (*DIRECTIONS[::2], *DIRECTIONS[1::2])):
        if not situation.is_avoiding(post):
            if step := go_to(situation, post):
                return step
            situation.avoid(post, situation.tuning.give_up_turns)
            return Action("mark", word="mine")
    return None


def _find_mate(situation: Situation, site: Place) -> Action | None:
    """Invite a stranger near the site, or wait there for one."""
    asking = (
        invite_stranger(situation, SITE_SEARCH_METRES)
        if situation.metres_to(site) <= SITE_SEARCH_METRES
        else None
    )
    return asking or go_to(situation, site, near=2) or Action("listen")


def invite_stranger(situation: Situation, metres: int) -> Action | None:
    """Go to the nearest stranger of its family, chin it if it is unfamiliar, and invite it."""
    names = {member.name for member in situation.view.party}
    strangers = [
        (percept.at, percept.familiar)
        for percept in situation.view.percepts
        if percept.at
        and percept.source == "body"
        and percept.at.layer == situation.here.layer == SURFACE
        if percept.name not in names and situation.metres_to(percept.at) <= metres
        if (kind := situation.content.creature.get(percept.kind or ""))
        and kind.family == situation.traits.family
    ]
    state = situation.states.founding
    if not strangers or situation.turns_since(state.last_invited) < INVITE_COOLDOWN_TURNS:
        return None
    place, familiar = min(strangers, key=lambda pair: situation.metres_to(pair[0]))
    if not situation.can_touch(place):
        return go_to(situation, place, "run" if situation.metres_to(place) <= 3 else "move")
    way = situation.here.towards(place)
    if not familiar and situation.restart_if_due(state.last_chinned, INVITE_COOLDOWN_TURNS):
        return Action("chin", way)
    situation.restart(state.last_invited)
    return Action("invite", way)


def _wait_in_warren(situation: Situation, site: Place) -> Action | None:
    """Wait in the middle of a tunnel, with an entrance at either end."""
    tunnel_tiles = (site.flipped().step(way, 2) for way in DIRECTIONS[::2])
    dug = [
        tile
        for tile in tunnel_tiles
        if situation.view.chart.code(tile) and not situation.terrain_at(tile).solid
    ]
    return go_to(situation, dug[0] if dug and situation.traits.burrows else site) or (
        situation.listen_or_wait()
    )


_TASKS_BY_STAGE: dict[str, Callable[[Situation, Place], Action | None]] = {
    "site": dig_first_entrance,
    "dig": _dig_tunnels,
    "door": _dig_second_entrance,
    "mark": _mark_boundary,
    "mate": _find_mate,
    "night": _wait_in_warren,
    "return": _wait_in_warren,
}
