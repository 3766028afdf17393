"""The hunter's story: the last turns before a kill, as the hunter perceived them."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple

from game.animal.classifying import is_prey
from game.animal.contact_recovery import with_recovered_contacts
from game.animal.percepts import Percept
from game.animal.view import Member, View
from game.basics.grid import distance
from game.basics.senses import HUNTING_SENSES, SENSES, SMELL
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.match import Match

HISTORY_TURNS, LEAD_IN_TURNS = 60, 2
WATCHED_METRES = 50
"""A hunter farther than this from all of the party has no part in its story."""
_IDLE_BEHAVIOURS = ("roam", "rest", "go_home", "drink")
_CLUES = [
    clue
    for sense in sorted(HUNTING_SENSES, key=lambda name: SENSES[name].clue_rank or 0)
    for clue in (("trail", SMELL) if sense == SMELL else (sense,))
]
"""What can give prey away, the most telling first. A trail is told apart from other smells."""
_MOMENTARY_CLUES = {name for name, sense in SENSES.items() if sense.momentary}


class HunterSnapshot(NamedTuple):
    """A hunter's view and behaviour on one turn, with the party's true places."""

    view: View
    """The hunter's."""
    behaviour: str | None
    party: tuple[Member, ...]


class HuntMoment(NamedTuple):
    """One turn of a hunter's story."""

    view: View
    """The hunter's."""
    victim: Member
    """Where it really was."""
    text: str
    is_turning_point: bool
    """The hunter has gained or lost its quarry here."""


class HuntStory(NamedTuple):
    """The turns that led to a kill, as the hunter perceived them."""

    hunter: str
    """Its kind."""
    victim: str
    moments: tuple[HuntMoment, ...]
    verdict: str
    """What gave the victim away."""


class HuntRecorder:
    """Keeps the recent views of hunters near the party. Nothing in play may read them."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._snapshots: dict[str, deque[HunterSnapshot]] = {}
        self._dead: set[str] = set()
        self._match: Match | None = None
        self._last_kill: Callable[[], HuntStory] | None = None

    @property
    def last_story(self) -> HuntStory | None:
        """Return the story of the latest hunt that ended in a kill."""
        return self._last_kill() if self._last_kill else None

    def record(self, match: Match, view: View) -> None:
        """Take a snapshot of each nearby hunter, and keep its history if a member has just died."""
        if match is not self._match:
            self._match, self._snapshots = match, {}
        kinds, animals = self._content.creature, match.living_animals()
        places = {animal.name: animal.place for animal in animals}
        party = tuple(
            member._replace(place=places.get(member.name, member.place)) for member in view.party
        )
        for animal in animals:
            near = any(distance(animal.place, member.place) <= WATCHED_METRES for member in party)
            hunts = near and kinds[animal.kind].preys_on(view.me.traits)
            if hunts and (hunter_view := match.view_as(animal.name, contacts=False)):
                snapshots = self._snapshots.setdefault(animal.name, deque(maxlen=HISTORY_TURNS))
                if snapshots and snapshots[-1].view.turn == hunter_view.turn:
                    snapshots.pop()
                snapshots.append(HunterSnapshot(hunter_view, animal.behaviour, party))
        for member in party:
            if member.name not in places and member.name not in self._dead:
                self._dead.add(member.name)
                story = self._story_of_kill(member, match.last_fate_cause, view.turn)
                self._last_kill = story or self._last_kill

    def _story_of_kill(
        self, victim: Member, cause: str | None, turn: int
    ) -> Callable[[], HuntStory] | None:
        """Return what builds the story of the nearest hunter of the kind `cause`, if one was near.

        Building it takes longer than a key may, and most kills do not end the game.
        """
        suspects = [
            [
                snapshot
                for snapshot in snapshots
                if any(member.name == victim.name for member in snapshot.party)
            ]
            for snapshots in self._snapshots.values()
            if snapshots[-1].view.turn == turn and snapshots[-1].view.me.kind == cause
        ]
        if not any(suspects):
            return None
        snapshots = min(
            suspects, key=lambda history: distance(history[-1].view.me.place, victim.place)
        )
        return cache(partial(_build_story, self._content, snapshots, victim.name))


def _build_story(content: Content, snapshots: list[HunterSnapshot], victim_name: str) -> HuntStory:
    """Turn a hunter's snapshots into a story that starts just before its first clue."""
    # Most snapshots are never shown, so their contacts are worked out only now.
    snapshots = [
        snapshot._replace(view=with_recovered_contacts(snapshot.view, content))
        for snapshot in snapshots
    ]
    kind = snapshots[-1].view.me.kind
    moments: list[HuntMoment] = []
    previous_clues: set[str] = set()
    verdict, first_clue_index = "", None
    for index, (view, behaviour, party) in enumerate(snapshots):
        victim = next(member for member in party if member.name == victim_name)
        clues = set(_clues(content, view, victim))
        words = {
            "hunter": display_name(kind),
            "name": victim_name,
            "metres": distance(view.me.place, victim.place),
        }
        gained = [clue for clue in _CLUES if clue in clues - previous_clues]
        keys = [f"hunt_{clue}" for clue in gained[:2]]
        # A sound is over at once, so silence alone loses nothing.
        if previous_clues - _MOMENTARY_CLUES and not clues and index < len(snapshots) - 1:
            keys, verdict = ["hunt_lost"], ""
        if gained and not verdict:
            verdict = content.say(f"hunt_verdict_{gained[0]}", **words)
            first_clue_index = index if first_clue_index is None else first_clue_index
        is_turning_point = bool(keys)
        if index == len(snapshots) - 1:
            keys, is_turning_point = ["hunt_kill"], True
        elif clues and behaviour in _IDLE_BEHAVIOURS:
            keys.append("hunt_uninterested")
        elif f"hunt_doing_{behaviour}" in content.narration:
            keys.append(f"hunt_doing_{behaviour}")
        keys = keys or ["hunt_still_has" if clues else "hunt_nothing"]
        text = " ".join(content.say(key, **words) for key in keys)
        moments.append(HuntMoment(view, victim, text, is_turning_point))
        previous_clues = clues
    start = max((first_clue_index or 0) - LEAD_IN_TURNS, 0)
    verdict = verdict or content.say(
        "hunt_verdict_chance", hunter=display_name(kind), name=victim_name
    )
    return HuntStory(kind, victim_name, tuple(moments[start:]), verdict)


def _clues(content: Content, view: View, victim: Member) -> Iterator[str]:
    """Yield each sense, or `trail`, by which the hunter perceives the victim in this view."""
    for percept in (*view.percepts, *(sound for sound in view.sounds if sound.turn == view.turn)):
        if percept.source == "trail" and is_prey(percept, view.me.traits, content):
            yield "trail"
        elif percept.source in ("body", "sound", "odour", "secret") and _could_be(percept, victim):
            yield percept.sense


def _could_be(percept: Percept, victim: Member) -> bool:
    """Return whether the percept fits the victim's true place and kind."""
    if percept.at:
        return distance(percept.at, victim.place) <= 1 and percept.kind in (None, victim.kind)
    if percept.direction:
        this_way = percept.origin.towards(victim.place) == percept.direction
        return this_way and percept.kind in (None, victim.kind)
    return percept.kind == victim.kind
