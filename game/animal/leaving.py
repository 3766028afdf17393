"""What keeps a party from leaving by a way out, as far as it knows."""

from collections.abc import Iterable

from game.animal.story_view import Objective
from game.animal.view import Member, View
from game.basics.grid import Place, distance
from game.content.rules import Rules

BUILDING_STAGES = ("dig", "door", "prepare", "dawn")
"""The stages of a journey's ending in which the party digs its warren."""


def missing_companions(
    companions: Iterable[Member], here: Place, turn: int, rules: Rules
) -> list[Member]:
    """Return those that a leader here would wait for: the held, the distant and the out of touch.

    The leader uses only what it knows, so it also waits for one that has died unseen.
    """
    close = rules.metres(rules.knowledge.companions)
    return [
        member
        for member in companions
        if member.alive
        if member.condition.held or member.turn < turn or distance(member.place, here) > close
    ]


def needed_objectives(view: View) -> list[Objective]:
    """Return the objectives that are still open, and keep the way out shut."""
    return [each for each in view.objectives if each.state == "open" and not each.optional]


def is_on_way_out(view: View) -> bool:
    """Return whether the viewer leads a journey's party, and stands on a way out of the region."""
    is_leading = view.goal and view.goal.stage and view.me.name == view.leader
    return bool(is_leading) and any(way.at == view.me.place for way in view.exits)


def is_building(view: View) -> bool:
    """Return whether the party is at its new warren, to dig it or to hold it."""
    return view.goal is not None and view.goal.stage in BUILDING_STAGES
