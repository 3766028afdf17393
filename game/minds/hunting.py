"""Closing with prey: chase, stalk, investigate, ambush, dig and shoot."""

import numpy as np

from game.animal.judging import MOVING, is_prey
from game.basics.actions import WAIT, Action
from game.basics.directions import turned
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.masks import spread
from game.basics.senses import SIGHT, SMELL
from game.minds.believing import give_up, suffer_setback
from game.minds.locating import is_in_plain_view
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.tracking import begin_casting
from game.minds.walking import go_to
from game.rules.movement import admits, digs_deep

HOT = 3
"""Turns for which it runs on to where it last had its prey."""
SNIFF_EVERY, AMBUSH_TURNS, BURROW_LOOK = 4, 300, 14
POISE_METRES = 6


def chase(now: Situation) -> Action | None:
    if held := now.view.holding:
        return Action("bite", now.here.towards(held))
    quarry, traits = now.beliefs.quarry, now.traits
    if quarry and quarry.doubt:
        return _chase_by_ear(now, quarry)
    if not quarry or now.turn - quarry.turn > HOT or not _can_reach(now, quarry):
        return None
    if _is_daunted(now, quarry):
        give_up(now)
        return None
    state = now.states.hunting
    under_way = now.since(state.last_chased) <= 1 or (
        quarry.doing == "running" and traits.stamina > 10
    )
    if now.metres_to(quarry.place) > traits.rush_range and not under_way:
        return None
    if _is_poised(now, quarry):
        return go_to(now, quarry.place, "run", near=POISE_METRES) or WAIT
    strike = Action("bite", now.here.towards(quarry.place))
    if (
        now.can_touch(quarry.place)
        and now.turn - quarry.turn <= 1
        and strike not in now.plan.refused
    ):
        now.did(state.last_chased)
        # A flyer right above its prey has to draw off to strike.
        overhead = traits.flies and not strike.direction
        return Action("run", turned(now.view.me.facing, 4)) if overhead else strike
    if not now.can_run and now.metres_to(quarry.place) > traits.rush_range:
        return None
    step = go_to(now, quarry.place, "run")
    if step:
        now.did(state.last_chased)
    return step


def _chase_by_ear(now: Situation, quarry: Belief) -> Action | None:
    """Strikes at prey that it hears beside it. A hunter with no sight also rushes at a sound."""
    blind = SIGHT in now.traits.lacks
    fresh = now.turn - quarry.turn <= (HOT + now.traits.poise_turns if blind else 1)
    heard = fresh and quarry.kind and quarry.doubt < now.numbers.smell_guess
    if not heard or not now.traits.bite or quarry.place.layer != now.here.layer:
        return None
    metres = now.metres_to(quarry.place)
    if metres > (now.traits.rush_range if blind else 1) or is_in_plain_view(now, quarry.place):
        return None
    if _is_poised(now, quarry):
        return go_to(now, quarry.place, "run", near=POISE_METRES) or WAIT
    if not now.can_touch(quarry.place):
        return go_to(now, quarry.place, "run")
    plan = now.plan
    if not metres and now.traits.flies:
        # A flyer right above its prey has to draw off to strike.
        ways = (Action("run", turned(now.view.me.facing, 4 + eighths)) for eighths in range(8))
        return next((way for way in ways if way not in plan.refused), None)
    strike, missed = Action("bite", now.here.towards(quarry.place)), bool(plan.refused)
    if not blind or not missed or (strike not in plan.refused and not now.whim(4, "aim")):
        return strike
    # Prey may have taken a step since it was heard, so after a miss it mostly strikes to one side.
    strikes = [
        Action("bite", now.here.towards(place))
        for place in quarry.place.around()
        if place not in (now.here, quarry.place) and now.can_touch(place)
        if now.view.chart.holds(place) and not now.ground(place).solid
    ]
    strikes = [other for other in strikes if other not in plan.refused]
    return strikes[now.whim(len(strikes), "which side")] if strikes else strike


def stalk(now: Situation) -> Action | None:
    """Comes up on prey that it has placed: from downwind, and softly when it is close."""
    quarry, traits, rules = now.beliefs.quarry, now.traits, now.content.rules
    if not quarry or quarry.doubt or not _can_reach(now, quarry):
        return None
    metres, fresh = now.metres_to(quarry.place), now.turn - quarry.turn <= 1
    if traits.gun and fresh and quarry.doing and metres <= traits.gun.range // 2:
        return WAIT
    goal, gait, wind = quarry.place, "move", now.view.sky.wind_from
    if (quarry.doing in MOVING or (quarry.doing and not fresh)) and not traits.gun:
        gait = "run" if now.condition.stamina > traits.stamina // 2 else "move"
    elif fresh and traits.keen_nose and wind and metres > traits.rush_range + 2:
        goal = quarry.place.away(turned(wind, 4), min(traits.rush_range, metres // 2))
    if (
        fresh
        and gait == "move"
        and metres <= rules.bands.close
        and traits.sneak
        and not traits.flies
    ):
        gait = "move" if quarry.doing in MOVING else "creep"
    return go_to(now, goal, gait) or _arrived(now, quarry)


def investigate(now: Situation) -> Action | None:
    """Goes to see about a sound or a smell."""
    beliefs = now.beliefs
    lead = beliefs.quarry or (
        beliefs.unidentified if now.is_hunting and not now.view.track else None
    )
    if not lead or not _can_reach(now, lead):
        return None
    vague = lead.doubt > now.numbers.smell_guess and lead.turn >= now.turn - 1
    smells = any(one.sense == SMELL and not one.at for one in now.view.percepts)
    if vague and smells and now.due(now.states.sensing.last_sniffed, SNIFF_EVERY):
        return Action("sniff")
    if lead is beliefs.unidentified and (now.shuns(lead.place) or _is_stale_puzzle(now)):
        beliefs.unidentified = None
        return None
    bolting = lead.doing == "running" and now.turn - lead.turn <= HOT and now.traits.stamina > 10
    called = not lead.kind and now.condition.stamina > max(now.traits.stamina // 2, 10)
    eager = lead is beliefs.quarry and (now.traits.flies or bolting or called)
    near = int(now.can_touch(lead.place))
    return go_to(now, lead.place, "run" if eager else "move", near) or _arrived(now, lead)


def ambush(now: Situation) -> Action | None:
    """Lies hidden by a gap or a burrow mouth, and tries another if nothing comes."""
    quarry = now.beliefs.quarry
    # Prey that has settled will not come to it.
    if not now.is_hunting or (quarry and not quarry.doubt and quarry.doing not in MOVING):
        return None
    state = now.states.ambushing
    if state.place and now.since(state.last_chose_place) > AMBUSH_TURNS:
        now.shun(state.place, AMBUSH_TURNS)
        state.place = None
    if not state.place:
        if not now.due(state.last_chose_place, 20) or not (spot := _ambush_spot(now)):
            return None
        state.place = spot
    if step := go_to(now, state.place):
        return step
    if now.here != state.place:
        now.shun(state.place, AMBUSH_TURNS)
        state.place = None
        return None
    if now.view.me.doing != "hidden":
        return Action("hide")
    return now.keep_at(WAIT, SNIFF_EVERY)


def dig(now: Situation) -> Action | None:
    """Goes down after prey, digging where it does not fit, and tries burrows on spec."""
    traits, quarry = now.traits, now.beliefs.quarry
    if not now.is_hunting or not traits.dig_depth:
        return None
    digs = traits.digging > 0
    if quarry and quarry.place.layer == BURROW:
        return _go_in_after(now, quarry)
    if quarry or now.view.track or not _digs_deep(now):
        return None
    state = now.states.digging
    if not state.burrow and now.due(state.last_looked_for_burrows, 10):
        cost_map = now.cost_map(BURROW_LOOK)
        if mouth := now.nearest(cost_map, np.stack([cost_map.mouths & False, cost_map.mouths])):
            state.burrow = state.entrance = mouth
    if state.burrow:
        if step := go_to(now, state.burrow, digs=digs):
            return step
        now.shun(state.burrow, 2 * now.numbers.give_up_turns)
        state.burrow = None
        return Action("sniff")
    return None


def _go_in_after(now: Situation, quarry: Belief) -> Action | None:
    traits = now.traits
    state = now.states.digging
    if now.since(state.last_went_after_prey) > traits.patience:
        now.did(state.began)
    now.did(state.last_went_after_prey)
    if now.here.layer == SURFACE:
        state.entrance = now.here
    too_deep = now.metres_to(state.entrance or now.here) >= traits.dig_depth
    # One that only digs at the mouth can tell from there that its prey is out of reach.
    hopeless = now.here.layer == BURROW or now.since(state.began) > traits.patience
    if too_deep or (hopeless and not _digs_deep(now)):
        give_up(now)
        return None
    if quarry.doubt > now.numbers.smell_guess and now.due(
        now.states.sensing.last_sniffed, SNIFF_EVERY
    ):
        return Action("sniff")
    return go_to(now, quarry.place, digs=traits.digging > 0) or _arrived(now, quarry)


def shoot(now: Situation) -> Action | None:
    quarry, gun = now.beliefs.quarry, now.traits.gun
    if not gun or not quarry or quarry.doubt or now.turn - quarry.turn > 1:
        return None
    if now.metres_to(quarry.place) > gun.range or not now.due(
        now.states.hunting.last_fired, gun.reload_turns
    ):
        return None
    return Action("shoot", target=quarry.place[:2])


def _digs_deep(now: Situation) -> bool:
    return digs_deep(now.content.rules, now.traits)


def _can_reach(now: Situation, belief: Belief) -> bool:
    """Without digging."""
    below = belief.place.layer == BURROW
    if not below or now.can_touch(belief.place):
        return True
    ground = now.ground(belief.place)
    return now.traits.burrows or (not ground.solid and admits(ground, BURROW, now.traits))


def _is_poised(now: Situation, quarry: Belief) -> bool:
    """The pause before a stoop, which is all the warning that a silent hunter gives."""
    if not now.traits.poise_turns:
        return False
    state = now.states.hunting
    if now.since(state.began_poising) > AMBUSH_TURNS // 10:
        if now.metres_to(quarry.place) > POISE_METRES:
            return True
        now.did(state.began_poising)
    return now.since(state.began_poising) < now.traits.poise_turns


def _is_daunted(now: Situation, quarry: Belief) -> bool:
    together = {
        one.at
        for one in now.view.percepts
        if one.at
        and one.source == "body"
        and is_prey(one, now.traits, now.content)
        and distance(one.at, quarry.place) <= now.content.rules.bands.nearby
    }
    return len(together) >= now.traits.daunted_by


def _is_stale_puzzle(now: Situation) -> bool:
    """What has stayed a puzzle for a long while is not worth more time."""
    state = now.states.hunting
    if now.since(state.began_investigating) > now.traits.patience * 3:
        now.did(state.began_investigating)
    return now.since(state.began_investigating) > now.traits.patience


def _arrived(now: Situation, belief: Belief) -> Action | None:
    """Nothing is here. If there is a hole, it went down; if not, it may be close by."""
    beliefs = now.beliefs
    if belief is not beliefs.quarry:
        beliefs.unidentified = None
        now.shun(belief.place, now.traits.patience)
        return Action("listen") if now.has("hearing") else WAIT
    if now.turn - belief.turn <= 1:
        # It is there, and out of reach, or its sign is too vague to go by.
        return Action("sniff") if belief.doubt and now.has("air") else WAIT
    holes = [place for place in belief.place.around(3) if now.ground(place).mouth]
    if holes and belief.place.layer == SURFACE and now.traits.dig_depth:
        beliefs.quarry = Belief(holes[0].flipped(), now.turn - HOT, 1, belief.kind)
    elif belief.place.layer == BURROW and not now.traits.burrows and not _digs_deep(now):
        give_up(now)
    else:
        beliefs.quarry = None
        begin_casting(now)
        suffer_setback(now, 1)
    return Action("listen") if now.has("hearing") else WAIT


def _ambush_spot(now: Situation) -> Place | None:
    cost_map = now.cost_map(now.traits.home_range)
    shut = np.pad(cost_map.where(lambda ground: ground.opaque or ground.solid)[SURFACE], 1)
    between = (shut[:-2, 1:-1] & shut[2:, 1:-1]) | (shut[1:-1, :-2] & shut[1:-1, 2:])
    by_a_way = spread((cost_map.mouths | (between & ~shut[1:-1, 1:-1]))[None], 2)
    cover = cost_map.where(lambda ground: ground.concealment is not None and not ground.opaque)
    cover &= cost_map.costs(now.traits) > 0
    return now.nearest(cost_map, cover & by_a_way) or now.nearest(cost_map, cover)
