"""Behaviours towards an animal's own kind, which depend on what it smells of them."""

from game.animal.classifying import creature_in
from game.animal.percepts import Percept
from game.basics.actions import WAIT, Action
from game.basics.grid import SURFACE, distance
from game.basics.senses import SMELL
from game.minds.situation import Situation
from game.minds.walking import go_to

STRANGER_METRES = 8
"""The distance within which it reacts to a stranger."""
FOLLOW_METRES = 12
"""The distance from its kin beyond which a follower comes back."""
CHALLENGE_TURNS = 14
"""How long it pursues a stranger after growling."""
CHALLENGE_COOLDOWN_TURNS = 120
COURTSHIP_TURNS = 60
MARK_COOLDOWN_TURNS = 300
CONTACT_TURNS = 40
"""How long it answers a call, and how long it goes without its kin before calling them."""


def challenge(situation: Situation) -> Action | None:
    """Drive a stranger of its own sex from its home range: a growl first, then one kick."""
    on_its_ground = distance(situation.here, situation.view.home) <= situation.traits.home_range
    stranger = (
        _nearest_stranger(situation, same_sex=True)
        if on_its_ground and situation.is_awake
        else None
    )
    state = situation.states.social
    if (
        not stranger
        or not stranger.at
        or situation.turns_since(state.last_kicked_stranger) < CHALLENGE_COOLDOWN_TURNS
    ):
        return None
    if situation.restart_if_due(state.last_growled, CHALLENGE_COOLDOWN_TURNS):
        return Action("call") if situation.traits.voice else WAIT
    if situation.turns_since(state.last_growled) > CHALLENGE_TURNS:
        return None
    if not situation.can_touch(stranger.at):
        return go_to(situation, stranger.at)
    if situation.turns_since(state.last_growled) < CHALLENGE_TURNS // 2:
        return WAIT
    situation.restart(state.last_kicked_stranger)
    return Action("kick", situation.here.towards(stranger.at))


def court(situation: Situation) -> Action | None:
    """If it is ready to mate, chin a stranger of the other sex, and stay near it for a while."""
    mate = (
        _nearest_stranger(situation, same_sex=False)
        if situation.traits.breeding and situation.is_awake
        else None
    )
    state = situation.states.social
    if mate and mate.at:
        if not situation.can_touch(mate.at):
            return go_to(situation, mate.at)
        situation.restart(state.last_courted)
        return Action("chin", situation.here.towards(mate.at))
    friend = situation.beliefs.friend
    if friend and situation.turns_since(state.last_courted) < COURTSHIP_TURNS:
        return go_to(situation, friend.place, near=2) or WAIT
    return None


def mark_territory(situation: Situation) -> Action | None:
    """Leave a scent mark now and then, when it is awake and on dry land.

    An animal with a `territory` marks only within it.
    """
    territory = situation.traits.territory
    if territory and situation.metres_to(situation.view.home) > territory:
        return None
    on_dry_land = situation.here.layer == SURFACE and not situation.terrain_at(situation.here).water
    if (
        situation.is_awake
        and on_dry_land
        and not situation.random_below(20, "mark")
        and situation.restart_if_due(situation.states.social.last_marked, MARK_COOLDOWN_TURNS)
    ):
        return Action("mark", word="seeking a mate" if situation.traits.breeding else "mine")
    return None


def follow(situation: Situation) -> Action | None:
    """Stay near its kin. An animal whose voice means "come" calls them instead."""
    friend, voice = situation.beliefs.friend, situation.traits.voice
    if not friend or not situation.is_awake:
        return None
    state = situation.states.social
    if voice and situation.content.noise[voice].means == "come":
        lost = situation.turn - friend.turn > CONTACT_TURNS
        return (
            Action("call")
            if lost and situation.restart_if_due(state.last_called_companions, 2 * CONTACT_TURNS)
            else None
        )
    wanted = (
        situation.plan.behaviour == "follow"
        or situation.turns_since(state.last_heard_call) < CONTACT_TURNS
    )
    step = go_to(situation, friend.place, near=FOLLOW_METRES // 3 if wanted else FOLLOW_METRES)
    if not step and wanted and situation.turn - friend.turn > 1:
        situation.beliefs.friend = None
    return step


def _nearest_stranger(situation: Situation, same_sex: bool) -> Percept | None:
    """Return the nearest unfamiliar animal of its own family, if it smells one of the given sex."""
    if not any(
        percept.sense == SMELL and percept.facts and percept.source == "body"
        for percept in situation.view.percepts
    ):
        return None
    strangers = [
        percept
        for percept in situation.view.percepts
        if percept.source == "body"
        and not percept.familiar
        and (kind := creature_in(percept, situation.content))
        and kind.family == situation.traits.family
    ]
    sexes = [percept.fact("sex") for percept in strangers if percept.sense == SMELL]
    if not any(sex and (sex == situation.traits.sex) == same_sex for sex in sexes):
        return None
    placed = [
        percept for percept in strangers if percept.at and percept.at.layer == situation.here.layer
    ]
    nearest = min(placed, key=lambda percept: percept.distance or 0, default=None)
    return nearest if nearest and (nearest.distance or 0) <= STRANGER_METRES else None
