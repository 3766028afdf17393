"""How a companion looks for a leader that it has lost."""

from game.animal.view import Member
from game.basics.actions import Action
from game.basics.grid import distance
from game.minds.situation import Situation
from game.minds.walking import go_to, go_to_friend

MARK_METRES, SMELL_METRES = 10, 5
"""How far it goes in the direction of the leader's mark, and of the leader's smell."""
TRAIL_SLACK_TURNS = 5
"""It takes up a trail of the leader's that was laid at most this long before they parted."""


def find_lost_leader(situation: Situation, leader: Member) -> Action | None:
    """Look for the leader by sound, trail, marks and smell, or else where it was last known."""
    view = situation.view
    heard = [
        percept
        for percept in view.sounds
        if percept.name == leader.name and percept.turn >= situation.turn - 1
    ]
    state = situation.states.following
    if heard:
        sound = heard[-1]
        state.leader_place = sound.origin.away(sound.direction, sound.distance or 0)
        return go_to(situation, state.leader_place, "run")
    if (
        view.track
        and view.track.name == leader.name
        and view.track.ahead
        and not situation.plan.refused
    ):
        state.leader_place = view.track.ahead
        return Action("track")
    percepts = [
        percept
        for percept in view.percepts
        if percept.name == leader.name and percept.by == view.me.name
    ]
    for percept in percepts:
        way = percept.fact("direction")
        if percept.source == "trail" and not view.track and not situation.plan.refused:
            if view.lost_trail:
                return Action("search")
            fresh = (percept.made or 0) >= leader.turn - TRAIL_SLACK_TURNS
            if fresh and situation.restart_if_due(situation.states.tracking.last_took_up_trail, 4):
                return Action("trail", text=leader.name)
        elif (
            percept.source == "mark"
            and percept.at
            and isinstance(way, str)
            and not situation.is_avoiding(percept.at)
        ):
            situation.avoid(percept.at, situation.tuning.give_up_turns)
            state.leader_place = percept.at.away(way, MARK_METRES)
        elif (
            percept.source == "body"
            and not percept.direction
            and situation.restart_if_due(situation.states.sensing.last_sniffed, 4)
        ):
            return Action("sniff")
        elif percept.source == "body" and percept.direction:
            state.leader_place = situation.here.away(percept.direction, SMELL_METRES)
    place = state.leader_place or leader.place
    quick = (
        distance(place, situation.here) > 1
        and situation.condition.stamina > situation.traits.stamina // 2
    )
    return go_to_friend(situation, place, "run" if quick else "move") or Action("listen")
