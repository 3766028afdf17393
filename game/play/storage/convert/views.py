"""Converts the views of a recording."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.animal.view import View
from game.basics.chart import Chart
from game.play.storage.convert import knowledge, story, view_parts
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_optional_place,
    load_patch,
    load_place,
    store_patch,
)
from game.play.storage.convert.contacts import load_contact, store_contact
from game.play.storage.convert.forks import load_fork, store_fork
from game.play.storage.convert.pursuit import load_known_pursuit, store_known_pursuit
from game.play.storage.schema import views as stored

Live = TypeVar("Live")
Stored = TypeVar("Stored")


class _Pool(Generic[Live, Stored]):
    """Numbers immutable objects by identity, which is quicker than hashing their fields."""

    def __init__(self, store: Callable[[Live], Stored]) -> None:
        self._store = store
        self._by_id: dict[int, int] = {}
        self._held: list[Live] = []
        """Keeps their ids from being reused."""
        self._previous: dict[str, tuple[tuple[Live, ...], list[int]]] = {}

    def indexes(self, field: str, values: tuple[Live, ...]) -> list[int]:
        """Return the number of each value. A field that has not changed needs no look-ups."""
        if field not in self._previous or self._previous[field][0] != values:
            by_id, held, indexes = self._by_id, self._held, []
            for value in values:
                if (index := by_id.get(id(value))) is None:
                    index = by_id[id(value)] = len(held)
                    held.append(value)
                indexes.append(index)
            self._previous[field] = values, indexes
        return self._previous[field][1]

    def stored(self) -> list[Stored]:
        return list(map(self._store, self._held))


class FrameWriter:
    """Collects consecutive views."""

    def __init__(self) -> None:
        self._frames: list[stored.Frame] = []
        self._tables = TableWriter()
        self._percepts = _Pool(knowledge.store_percept)
        self._prints = _Pool(knowledge.store_print)
        self._attempts = _Pool(knowledge.store_attempt)
        self._happenings = _Pool(knowledge.store_happening)

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def chart_bytes(self) -> int:
        """An estimate of the size of the charts so far, from the latest."""
        charts = self._tables.charts
        return len(charts) * len(next(reversed(charts), b""))

    def add(self, view: View, line_count: int) -> None:
        tables, chart = self._tables, view.chart
        frame = stored.Frame(
            turn=view.turn,
            sky=view_parts.store_sky(view.sky),
            me=knowledge.store_member(view.me, tables),
            home=view.home,
            chart=stored.Chart(
                width=chart.width, height=chart.height, tiles=tables.chart(chart.tiles)
            ),
            line_count=line_count,
            percepts=self._percepts.indexes("percepts", view.percepts),
            sounds=self._percepts.indexes("sounds", view.sounds),
            glimpses=self._percepts.indexes("glimpses", view.glimpses),
            remembered=self._percepts.indexes("remembered", view.remembered),
            track=view_parts.store_track(view.track) if view.track else None,
            lost_trail=view.lost_trail,
            holding=view.holding,
            mid_turn=view.mid_turn,
            party=[knowledge.store_member(member, tables) for member in view.party],
            leader=view.leader,
            in_sight=[store_patch(patch) for patch in view.in_sight],
            prints=self._prints.indexes("prints", view.prints),
            notes=[view_parts.store_note(note) for note in view.notes],
            plants=view.plants,
            known_species=view.met,
            attempts=self._attempts.indexes("attempts", view.attempts),
            happenings=self._happenings.indexes("happenings", view.happenings),
            map_name=view.map_name,
            goal=view_parts.store_goal(view.goal) if view.goal else None,
            outcome=view.outcome,
            exits=[view_parts.store_exit(way) for way in view.exits],
            objectives=list(map(story.store_objective, view.objectives)),
            choice=story.store_choice(view.choice) if view.choice else None,
            speech=list(map(story.store_speech, view.speech)),
            ending=view.ending,
            pursuit=store_known_pursuit(view.pursuit) if view.pursuit else None,
            contacts=[store_contact(contact) for contact in view.contacts],
            terrain_names=view.terrain_names,
            fork=store_fork(view.fork) if view.fork else None,
        )
        self._frames.append(frame)

    def frames(self) -> stored.Frames:
        return stored.Frames(
            frames=self._frames,
            charts=list(self._tables.charts),
            definitions=list(self._tables.definitions),
            percepts=self._percepts.stored(),
            prints=self._prints.stored(),
            attempts=self._attempts.stored(),
            happenings=self._happenings.stored(),
        )


class FrameReader:
    """Gives back the views that a `FrameWriter` collected."""

    def __init__(self, frames: stored.Frames) -> None:
        self._frames = frames.frames
        self._tables = TableReader(frames.definitions, frames.charts)
        self._percepts = [knowledge.load_percept(percept) for percept in frames.percepts]
        self._prints = [knowledge.load_print(found) for found in frames.prints]
        self._attempts = [knowledge.load_attempt(attempt) for attempt in frames.attempts]
        self._happenings = list(map(knowledge.load_happening, frames.happenings))

    def line_count(self, position: int) -> int:
        return self._frames[position].line_count

    def view(self, position: int) -> View:
        frame, tables = self._frames[position], self._tables
        chart = frame.chart
        return View(
            turn=frame.turn,
            sky=view_parts.load_sky(frame.sky),
            me=knowledge.load_member(frame.me, tables),
            home=load_place(frame.home),
            chart=Chart(width=chart.width, height=chart.height, tiles=tables.charts[chart.tiles]),
            percepts=tuple(self._percepts[index] for index in frame.percepts),
            sounds=tuple(self._percepts[index] for index in frame.sounds),
            glimpses=tuple(self._percepts[index] for index in frame.glimpses),
            remembered=tuple(self._percepts[index] for index in frame.remembered),
            track=view_parts.load_track(frame.track) if frame.track else None,
            lost_trail=frame.lost_trail,
            holding=load_optional_place(frame.holding),
            mid_turn=frame.mid_turn,
            party=tuple(knowledge.load_member(member, tables) for member in frame.party),
            leader=frame.leader,
            in_sight=tuple(map(load_patch, frame.in_sight)),
            prints=tuple(self._prints[index] for index in frame.prints),
            notes=tuple(map(view_parts.load_note, frame.notes)),
            plants=frame.plants,
            met=frame.known_species,
            attempts=tuple(self._attempts[index] for index in frame.attempts),
            happenings=tuple(self._happenings[index] for index in frame.happenings),
            map_name=frame.map_name,
            goal=view_parts.load_goal(frame.goal) if frame.goal else None,
            outcome=frame.outcome,
            exits=tuple(map(view_parts.load_exit, frame.exits)),
            objectives=tuple(map(story.load_objective, frame.objectives)),
            choice=story.load_choice(frame.choice) if frame.choice else None,
            speech=tuple(map(story.load_speech, frame.speech)),
            ending=frame.ending,
            pursuit=load_known_pursuit(frame.pursuit) if frame.pursuit else None,
            contacts=tuple(map(load_contact, frame.contacts)),
            terrain_names=frame.terrain_names,
            fork=load_fork(frame.fork) if frame.fork else None,
        )
