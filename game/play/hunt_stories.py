"""The hunter's story: the last turns before a kill, as the hunter perceived them."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from game.animal.classifying import is_prey
from game.animal.percepts import Percept
from game.animal.view import Member, View
from game.basics.grid import distance
from game.basics.senses import HUNTING_SENSES, SENSES, SMELL
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.match import Match

KEPT_TURNS, LEAD_IN = 60, 2
WATCHED_METRES = 50
"""A hunter farther than this from all of the party has no part in its story."""
_IDLE = ("roam", "rest", "go_home", "drink")
_CLUES = [
    clue
    for sense in sorted(HUNTING_SENSES, key=lambda name: SENSES[name].clue_rank or 0)
    for clue in (("trail", SMELL) if sense == SMELL else (sense,))
]
"""What can give prey away, the most telling first. A trail is told apart from other smells."""
_MOMENTARY_CLUES = {name for name, sense in SENSES.items() if sense.momentary}


class Glance(NamedTuple):
    view: View
    """The hunter's."""
    behaviour: str | None
    party: tuple[Member, ...]


class HuntMoment(NamedTuple):
    view: View
    """The hunter's."""
    victim: Member
    """Where it really was."""
    text: str
    is_turning_point: bool
    """The hunter has gained or lost its quarry here."""


class HuntStory(NamedTuple):
    hunter: str
    """Its kind."""
    victim: str
    moments: tuple[HuntMoment, ...]
    verdict: str
    """What gave the victim away."""


class HuntRecorder:
    """Keeps the late views of hunters near the party. Nothing in play may read them."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._glances: dict[str, deque[Glance]] = {}
        self._dead: set[str] = set()
        self._match: Match | None = None
        self.hunt: HuntStory | None = None
        """The last that ended in a kill."""

    def watch(self, match: Match, view: View) -> None:
        if match is not self._match:
            self._match, self._glances = match, {}
        kinds, census = self._content.creature, match.living_animals()
        places = {one.name: one.place for one in census}
        party = tuple(one._replace(place=places.get(one.name, one.place)) for one in view.party)
        for one in census:
            near = any(distance(one.place, ours.place) <= WATCHED_METRES for ours in party)
            hunts = near and kinds[one.kind].preys_on(view.me.traits)
            if hunts and (its := match.view_as(one.name)):
                glances = self._glances.setdefault(one.name, deque(maxlen=KEPT_TURNS))
                if glances and glances[-1].view.turn == its.turn:
                    glances.pop()
                glances.append(Glance(its, one.behaviour, party))
        for member in party:
            if member.name not in places and member.name not in self._dead:
                self._dead.add(member.name)
                self.hunt = self._hunt_of(member, match.last_cause, view.turn) or self.hunt

    def _hunt_of(self, victim: Member, cause: str | None, turn: int) -> HuntStory | None:
        suspects = [
            [one for one in glances if any(ours.name == victim.name for ours in one.party)]
            for glances in self._glances.values()
            if glances[-1].view.turn == turn and glances[-1].view.me.kind == cause
        ]
        if not any(suspects):
            return None
        glances = min(suspects, key=lambda one: distance(one[-1].view.me.place, victim.place))
        return _told(self._content, glances, victim.name)


def _told(content: Content, glances: list[Glance], name: str) -> HuntStory:
    kind = glances[-1].view.me.kind
    moments: list[HuntMoment] = []
    had: set[str] = set()
    verdict, first = "", None
    for index, (view, behaviour, party) in enumerate(glances):
        victim = next(member for member in party if member.name == name)
        clues = set(_clues(content, view, victim))
        words = {
            "hunter": display_name(kind),
            "name": name,
            "metres": distance(view.me.place, victim.place),
        }
        gained = [clue for clue in _CLUES if clue in clues - had]
        keys = [f"hunt_{clue}" for clue in gained[:2]]
        # A sound is over at once, so silence alone loses nothing.
        if had - _MOMENTARY_CLUES and not clues and index < len(glances) - 1:
            keys, verdict = ["hunt_lost"], ""
        if gained and not verdict:
            verdict = content.say(f"hunt_verdict_{gained[0]}", **words)
            first = index if first is None else first
        is_turning_point = bool(keys)
        if index == len(glances) - 1:
            keys, is_turning_point = ["hunt_kill"], True
        elif clues and behaviour in _IDLE:
            keys.append("hunt_uninterested")
        elif f"hunt_doing_{behaviour}" in content.narration:
            keys.append(f"hunt_doing_{behaviour}")
        keys = keys or ["hunt_still_has" if clues else "hunt_nothing"]
        text = " ".join(content.say(key, **words) for key in keys)
        moments.append(HuntMoment(view, victim, text, is_turning_point))
        had = clues
    start = max((first or 0) - LEAD_IN, 0)
    verdict = verdict or content.say("hunt_verdict_chance", hunter=display_name(kind), name=name)
    return HuntStory(kind, name, tuple(moments[start:]), verdict)


def _clues(content: Content, view: View, victim: Member) -> Iterator[str]:
    for one in (*view.percepts, *(sound for sound in view.sounds if sound.turn == view.turn)):
        if one.source == "trail" and is_prey(one, view.me.traits, content):
            yield "trail"
        elif one.source in ("body", "sound", "odour", "secret") and _could_be(one, victim):
            yield one.sense


def _could_be(percept: Percept, victim: Member) -> bool:
    if percept.at:
        return distance(percept.at, victim.place) <= 1 and percept.kind in (None, victim.kind)
    if percept.direction:
        this_way = percept.origin.towards(victim.place) == percept.direction
        return this_way and percept.kind in (None, victim.kind)
    return percept.kind == victim.kind
