"""How wild animals treat their own kind, by what they smell."""

from game.animal.judging import creature_in
from game.animal.percepts import Percept
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, distance
from game.basics.senses import SMELL
from game.minds.situation import Situation
from game.minds.walking import go_to

NOTICE, HEEL = 8, 12
"""Metres at which a stranger matters, and beyond which a follower comes back."""
QUARREL, PEACE, MARK_EVERY, CALL_EVERY = 14, 120, 300, 40


def challenge(now: Situation) -> Action | None:
    """Sees a stranger of its own sex off its ground: a growl first, then one kick."""
    on_its_ground = distance(now.here, now.view.home) <= now.traits.home_range
    stranger = _stranger(now, same_sex=True) if on_its_ground and now.is_up else None
    state = now.states.social
    if not stranger or not stranger.at or now.since(state.last_kicked_stranger) < PEACE:
        return None
    if now.due(state.last_growled, PEACE):
        return Action("call") if now.traits.voice else WAIT
    if now.since(state.last_growled) > QUARREL:
        return None
    if not now.can_touch(stranger.at):
        return go_to(now, stranger.at)
    if now.since(state.last_growled) < QUARREL // 2:
        return WAIT
    now.did(state.last_kicked_stranger)
    return Action("kick", now.here.towards(stranger.at))


def court(now: Situation) -> Action | None:
    """One that is ready to mate chins a stranger of the other sex, and keeps by it for a while."""
    mate = _stranger(now, same_sex=False) if now.traits.breeding and now.is_up else None
    state = now.states.social
    if mate and mate.at:
        if not now.can_touch(mate.at):
            return go_to(now, mate.at)
        now.did(state.last_courted)
        return Action("chin", now.here.towards(mate.at))
    friend = now.beliefs.friend
    if friend and now.since(state.last_courted) < PEACE // 2:
        return go_to(now, friend.place, near=2) or WAIT
    return None


def mark_territory(now: Situation) -> Action | None:
    on_dry_land = now.here.layer == SURFACE and not now.ground(now.here).water
    if (
        now.is_up
        and on_dry_land
        and not now.whim(20, "mark")
        and now.due(now.states.social.last_marked, MARK_EVERY)
    ):
        return Action("mark", word="seeking a mate" if now.traits.breeding else "mine")
    return None


def follow(now: Situation) -> Action | None:
    """Keeps within call of its kin. One whose voice means "come" calls them instead."""
    friend, voice = now.beliefs.friend, now.traits.voice
    if not friend or not now.is_up:
        return None
    state = now.states.social
    if voice and now.content.noise[voice].means == "come":
        lost = now.turn - friend.turn > CALL_EVERY
        return (
            Action("call")
            if lost and now.due(state.last_called_companions, 2 * CALL_EVERY)
            else None
        )
    wanted = now.plan.behaviour == "follow" or now.since(state.last_heard_call) < CALL_EVERY
    step = go_to(now, friend.place, near=HEEL // 3 if wanted else HEEL)
    if not step and wanted and now.turn - friend.turn > 1:
        now.beliefs.friend = None
    return step


def _stranger(now: Situation, same_sex: bool) -> Percept | None:
    """One of its own family that it can place, and whose smell is strange and of that sex."""
    if not any(
        one.sense == SMELL and one.facts and one.source == "body" for one in now.view.percepts
    ):
        return None
    own = [
        one
        for one in now.view.percepts
        if one.source == "body"
        and not one.familiar
        and (kind := creature_in(one, now.content))
        and kind.family == now.traits.family
    ]
    sexes = [one.fact("sex") for one in own if one.sense == SMELL]
    if not any(sex and (sex == now.traits.sex) == same_sex for sex in sexes):
        return None
    placed = [one for one in own if one.at and one.at.layer == now.here.layer]
    nearest = min(placed, key=lambda one: one.distance or 0, default=None)
    return nearest if nearest and (nearest.distance or 0) <= NOTICE else None
