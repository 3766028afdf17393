"""How a bot ends a journey: it digs a warren, marks it, wins a mate and lies low."""

from collections.abc import Callable

from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.masks import spread
from game.minds.situation import Situation
from game.minds.walking import go_to

SITE_LOOK, RUN, BOUNDS = 20, 9, 7
"""Metres: how far it looks for a site, its longest tunnel, and how far out it marks."""
PAUSE = 30
"""Turns between one approach to a stranger and the next."""


def settle(now: Situation) -> Action | None:
    goal = now.view.goal
    work = _WORK.get(goal.stage or "") if goal else None
    if not goal or not work or now.condition.hunger >= now.content.rules.needs.pressing:
        return None
    if work in (_sink, _tunnel, _second_door) and not now.traits.digging:
        diggers = [one for one in now.view.party if one.alive and one.traits.digging]
        return Action("switch", text=diggers[0].name) if diggers else None
    return work(now, goal.at or now.here)


def _sink(now: Situation, _: Place) -> Action | None:
    """On soft ground with room all round it."""
    state = now.states.founding
    if not state.site or now.plan.refused:
        now.shun(state.site or now.here.flipped(), now.numbers.give_up_turns)
        cost_map = now.cost_map(SITE_LOOK)
        soft = cost_map.where(lambda ground: ground.hardness and not ground.mouth)
        soft[BURROW] = False
        roomy = soft & ~spread(~soft, 2) & (cost_map.metres_from_edge() > RUN)
        state.site = now.nearest(cost_map, roomy) or now.nearest(cost_map, soft) or now.here
    return go_to(now, state.site) or Action("burrow")


def _tunnel(now: Situation, site: Place) -> Action | None:
    for way in DIRECTIONS[::2]:
        for metres in range(1, RUN):
            face, back = (site.flipped().step(way, far) for far in (metres, metres - 1))
            if not now.view.chart.holds(face) or now.shuns(face):
                break
            if now.view.chart.code(face) and not now.ground(face).solid:
                continue
            action = go_to(now, back) or Action("dig", way)
            if action.verb == "dig" and (now.here != back or action in now.plan.refused):
                now.shun(face, now.numbers.give_up_turns)
                break
            return action
    return None


def _second_door(now: Situation, site: Place) -> Action | None:
    for place in (site.away(way, BOUNDS - 2) for way in DIRECTIONS):
        soft = now.ground(place).hardness and not now.ground(place).mouth
        if soft and not now.shuns(place):
            below = now.view.chart.code(place.flipped()) and not now.ground(place.flipped()).solid
            spot = place.flipped() if below else place
            if step := go_to(now, spot):
                return step
            if now.here == spot and Action("burrow") not in now.plan.refused:
                return Action("burrow")
            now.shun(place, now.numbers.give_up_turns)
    return None


def _mark_bounds(now: Situation, site: Place) -> Action | None:
    for post in (site.away(way, BOUNDS) for way in (*DIRECTIONS[::2], *DIRECTIONS[1::2])):
        if not now.shuns(post):
            if step := go_to(now, post):
                return step
            now.shun(post, now.numbers.give_up_turns)
            return Action("mark", word="mine")
    return None


def recruit(now: Situation) -> Action | None:
    """Asks a stranger that is close by to join, while the party is small."""
    small = sum(one.alive for one in now.view.party) < now.content.rules.society.party_most - 2
    on_a_journey = now.view.goal and now.view.goal.stage
    return _ask_stranger(now, BOUNDS) if small and on_a_journey and not now.beliefs.threat else None


def _woo(now: Situation, site: Place) -> Action | None:
    asking = _ask_stranger(now, SITE_LOOK) if now.metres_to(site) <= SITE_LOOK else None
    return asking or go_to(now, site, near=2) or Action("listen")


def _ask_stranger(now: Situation, metres: int) -> Action | None:
    names = {member.name for member in now.view.party}
    strangers = [
        (one.at, one.familiar)
        for one in now.view.percepts
        if one.at and one.source == "body" and one.at.layer == now.here.layer == SURFACE
        if one.name not in names and now.metres_to(one.at) <= metres
        if (kind := now.content.creature.get(one.kind or "")) and kind.family == now.traits.family
    ]
    state = now.states.founding
    if not strangers or now.since(state.last_invited) < PAUSE:
        return None
    place, familiar = min(strangers, key=lambda pair: now.metres_to(pair[0]))
    if not now.can_touch(place):
        return go_to(now, place, "run" if now.metres_to(place) <= 3 else "move")
    way = now.here.towards(place)
    if not familiar and now.due(state.last_chinned, PAUSE):
        return Action("chin", way)
    now.did(state.last_invited)
    return Action("invite", way)


def _hold(now: Situation, site: Place) -> Action | None:
    """In the middle of the run, with a door at either end."""
    runs = (site.flipped().step(way, 2) for way in DIRECTIONS[::2])
    dug = [one for one in runs if now.view.chart.code(one) and not now.ground(one).solid]
    return go_to(now, dug[0] if dug and now.traits.burrows else site) or (
        Action("listen") if now.has("hearing") else WAIT
    )


_WORK: dict[str, Callable[[Situation, Place], Action | None]] = {
    "site": _sink,
    "dig": _tunnel,
    "door": _second_door,
    "mark": _mark_bounds,
    "mate": _woo,
    "night": _hold,
    "return": _hold,
}
