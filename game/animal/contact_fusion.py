"""Fuses one turn's percepts with the contact records of earlier turns.

Only what was perceived is used. The percepts are sorted first, since the order in which an animal
stores them follows the true identities of their sources.
"""

from collections.abc import Iterable

from game.animal.contact_clues import Clue, clue_from, cross_bearings
from game.animal.contact_records import ContactModel
from game.animal.contact_sightings import group_sightings, has_own_name
from game.animal.contacts import ContactLog, ContactRecord
from game.animal.corridor import metres_ahead
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.grid import Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.field_types import display_name

_SILENT_ACTIVITIES = ("sleeping", "hidden")
_SLOW_ACTIVITIES = ("walking", "tracking", "casting")


def fuse(
    log: ContactLog, percepts: Iterable[Percept], view: View, content: Content, turn: int
) -> ContactLog:
    """Return the log, updated with the percepts that are current as of the sensing of `turn`."""
    signs = _signs_of_outsiders(percepts, view)
    if not signs and not log.records:
        return ContactLog(turn, (), log.next_serial)
    if len(signs) == 1 and not log.records and not view.party:
        # There is nothing to match, as in most of a wild animal's decisions.
        model, clue = ContactModel(view, content, turn), clue_from(signs[0], view, content)
        record = model.new_record(log.next_serial, clue)
        record = (clue.doubt and model.out_of_view(record, [clue], ())) or record
        return ContactLog(turn, (record,), log.next_serial + 1)
    return _Fusion(log, view, content, turn).run(signs)


def inherited_log(inherited: ContactLog, own: ContactLog, content: Content) -> ContactLog:
    """Return the last leader's log, with those of the new leader's records that it lacks."""

    def could_be_same(one: ContactRecord, other: ContactRecord) -> bool:
        # The two may have placed it on different turns, or at different points of one run.
        turns = abs(one.placed_turn - other.placed_turn) + 1
        kind = content.creature.get(one.kind or "")
        run = turns * (kind.run_speed if kind else 0)
        gap = distance(one.place, other.place) - one.error - other.error
        return one.kind == other.kind and not _are_different(one.name, other.name) and gap <= run

    extra, unmatched = [], list(inherited.records)
    for record in own.records:
        if alike := [other for other in unmatched if could_be_same(record, other)]:
            unmatched.remove(min(alike, key=lambda other: distance(other.place, record.place)))
        else:
            extra.append(record)
    first = inherited.next_serial
    renumbered = (record._replace(serial=first + index) for index, record in enumerate(extra))
    return ContactLog(inherited.turn, (*inherited.records, *renumbered), first + len(extra))


def _signs_of_outsiders(percepts: Iterable[Percept], view: View) -> list[Percept]:
    """Return the percepts that may be of an animal that is there now and is not of the party."""
    party = [member.name for member in view.party]
    return [
        percept
        for percept in percepts
        if percept.source in ("body", "sound")
        # A smell that is not recognised may as well be a plant or a muck heap.
        if percept.kind is not None or percept.sense != SMELL
        if not (percept.familiar and percept.name in party)
    ]


def _clue_order(clue: Clue) -> tuple[object, ...]:
    """Return a sort key that puts the most telling clues first, and depends on nothing else."""
    percept = clue.percept
    return (
        percept.sense != SIGHT, clue.doubt > 0, percept.kind is None, clue.guess is None,
        clue.doubt, clue.guess or percept.origin, percept.by, percept.sense, percept.kind or "",
        percept.name or "", percept.look or "", percept.doing or "", percept.facing or "",
        percept.familiar,
    )  # fmt: skip


class _Fusion:
    """One update of a contact log."""

    def __init__(self, log: ContactLog, view: View, content: Content, turn: int) -> None:
        self.view, self.content, self.turn = view, content, turn
        self.model = ContactModel(view, content, turn)
        self.next_serial = log.next_serial
        self.old = {
            record.serial: record for record in log.records if self.model.is_remembered(record)
        }
        self.fresh: dict[int, ContactRecord] = {}
        """The records that a clue has joined or started in this update."""
        self.clues: dict[int, list[Clue]] = {}

    def run(self, signs: list[Percept]) -> ContactLog:
        clues = [clue_from(percept, self.view, self.content) for percept in signs]
        if len(clues) > 1:
            clues.sort(key=_clue_order)
        sightings = [clue for clue in clues if clue.percept.sense == SIGHT]
        if self.old or self.view.party:
            self._add_sightings(group_sightings(sightings, self.old.values(), self.model))
        else:
            for clue in sightings:
                self._join(None, clue)
        for clue in clues[len(sightings) :]:
            self._add_unseen(clue)
        taken = {record.place for record in self.fresh.values() if not record.error}
        records = [
            settled
            for record in self.fresh.values()
            if (settled := self._settle(record, taken) if record.error else record)
        ]
        for serial, record in self.old.items():
            unmatched = serial not in self.fresh and not self._is_duplicate(record)
            if unmatched and (moved := self.model.without_sign(record, taken)):
                records.append(moved)
        records.sort(key=lambda record: record.serial)
        return ContactLog(self.turn, tuple(records), self.next_serial)

    def _settle(self, record: ContactRecord, taken: set[Place]) -> ContactRecord | None:
        """Return a record that has only vague clues, with the best guess that they allow."""
        old, clues = self.old.get(record.serial), self.clues[record.serial]
        if old and self.model.is_dead(old):
            # The sound was its last.
            return None
        crossing = cross_bearings(clues) if len(clues) > 1 else None
        if crossing and crossing[1] < record.error:
            place = crossing[0]._replace(layer=record.place.layer)
            record = record._replace(place=place, guess=place, error=crossing[1])
        previous = old.guess if old and old.error else None
        return self.model.out_of_view(record, clues, taken, previous=previous) or record

    def _add_sightings(self, groups: list[list[Clue]]) -> None:
        """Give each seen animal a record of its own, taking the best matches first."""
        pairs = []
        for index, (clue, *_) in enumerate(groups):
            percept = clue.percept
            assert percept.at
            # Animals in single file would swap records if the way that they move were ignored.
            steps = int(percept.doing in _SLOW_ACTIVITIES)
            if percept.doing == "running":
                steps = self.model.speed(percept.kind)
            for serial, record in self.old.items():
                if self._fits_old(record, clue):
                    start = percept.at.step(percept.facing, -steps * (record.turn < self.turn))
                    cost = distance(start, record.place) + self.model.doubt(record) / 2
                    pairs.append((record.kind is None, cost, serial, index))
        matched: dict[int, ContactRecord] = {}
        used: set[int] = set()
        for _, _, serial, index in sorted(pairs):
            if serial not in used and index not in matched:
                used.add(serial)
                matched[index] = self.old[serial]
        for index, group in enumerate(groups):
            found = matched.get(index)
            for clue in group:
                found = self._join(found, clue)

    def _add_unseen(self, clue: Clue) -> None:
        """Join a sound, smell or touch to the record that it fits best, or start a new one."""
        percept = clue.percept
        if percept.kind is None and self._may_be_companion(clue):
            return
        fitting = [record for record in self.fresh.values() if self._fits_fresh(record, clue)]
        fitting = fitting or [
            record
            for serial, record in self.old.items()
            if serial not in self.fresh and self._fits_old(record, clue)
        ]
        point = clue.guess or percept.origin
        if len(fitting) <= 1:
            self._join(fitting[0] if fitting else None, clue)
            return
        best = min(
            fitting,
            key=lambda record: (
                record.kind is None,
                round(clue.gap_to(record.place)),
                distance(point, record.place) + self.model.doubt(record),
                record.serial,
            ),
        )
        self._join(best, clue)

    def _may_be_companion(self, clue: Clue) -> bool:
        """Return whether a party member could have made a sound that was not recognised."""
        percept, rules = clue.percept, self.content.rules
        close = rules.metres(rules.knowledge.companions)
        for member in self.view.party:
            turns = max(self.turn - member.turn, 0)
            if member.alive and member.name != percept.by and turns <= rules.contacts.link_turns:
                slack = member.traits.run_speed * (turns + (member.doing == "running"))
                # The steps of a companion that is close by are not heard as a sound at all.
                audible = distance(member.place, percept.origin) + slack > close
                if audible and clue.gap_to(member.place) <= slack + 0.5:
                    return True
        return False

    def _fits_old(self, record: ContactRecord, clue: Clue) -> bool:
        """Return whether the animal of an earlier turn's record could be a clue's source."""
        percept, model = clue.percept, self.model
        if record.kind and percept.kind:
            if record.kind != percept.kind or _are_different(record.name, percept.name):
                return False
            # A name that came only by ear may have been placed on the wrong animal.
            is_only_heard = all(sense == HEARING for sense, _ in record.senses)
            is_named = record.name not in (None, display_name(record.kind))
            if is_named and is_only_heard and self._is_seen_stranger(percept):
                return False
            if has_own_name(percept) and percept.name == record.name:
                return True
            if self._is_unlikely_pursuer(record, clue):
                return False
            # A place that was narrowed from vague signs may be a little out, so it has a turn more.
            turns = max(self.turn - record.placed_turn, 1) + (record.error > 0)
            reach = record.error + turns * model.metres_per_turn(record.kind)
            return clue.gap_to(record.place) <= reach + 0.5
        # Or any rustle would keep a hunter that has long gone in mind.
        if record.kind and not model.was_just_identified(record):
            return False
        return clue.gap_to(record.place) <= max(model.doubt(record), 1) + 0.5

    def _is_unlikely_pursuer(self, record: ContactRecord, clue: Clue) -> bool:
        """Return whether the pursuer has been lost track of, and a nameless clue of its kind is
        ahead of the party, or much nearer than it is reckoned to be.
        """
        view = self.view
        if not (view.pursuit and record.name == view.pursuit.name):
            return False
        is_stale = self.turn - record.placed_turn > self.content.rules.contacts.link_turns
        # A smell with no direction is within its doubt of the nose.
        guess = clue.guess or view.me.place
        is_ahead = metres_ahead(view, record.place) < 0 < metres_ahead(view, guess)
        metres = distance(view.me.place, guess) + clue.doubt
        return is_stale and (is_ahead or view.pursuit.estimate > 2 * metres)

    def _is_seen_stranger(self, percept: Percept) -> bool:
        """Return whether it sees an animal that it does not know. It would name one that it did."""
        return percept.sense == SIGHT and not percept.name and percept.by == self.view.me.name

    def _fits_fresh(self, record: ContactRecord, clue: Clue) -> bool:
        """Return whether a clue could be of an animal that another clue of this turn is of."""
        percept = clue.percept
        kind, name = percept.kind, percept.name
        if (kind and record.kind not in (None, kind)) or (name and record.name not in (None, name)):
            return False
        if percept.sense == HEARING and record.doing in _SILENT_ACTIVITIES and not percept.at:
            return False
        if name or percept.at:
            is_named = has_own_name(percept)
            for joined in self.clues[record.serial]:
                other = joined.percept
                if is_named and self._is_seen_stranger(other):
                    return False
                # One nose that places two bodies has told them apart.
                if (
                    percept.at
                    and other.at
                    and (percept.by, percept.sense) == (other.by, other.sense)
                ):
                    return False
        # A runner is not always seen, heard and smelled at the same point of its run.
        moved = record.doing in ("running", "fighting") or percept.look == "run"
        slack = self.model.metres_per_turn(record.kind) if moved or self.view.mid_turn else 0
        if percept.at and not record.error and not slack:
            return percept.at == record.place
        return clue.gap_to(record.place) <= self.model.doubt(record) + slack + 0.5

    def _join(self, record: ContactRecord | None, clue: Clue) -> ContactRecord:
        """Add a clue to a record, or to a new one, and return the result."""
        if record:
            record = self.model.with_clue(record, clue, first=record.serial not in self.fresh)
        else:
            record = self.model.new_record(self.next_serial, clue)
            self.next_serial += 1
        self.fresh[record.serial] = record
        self.clues.setdefault(record.serial, []).append(clue)
        return record

    def _is_duplicate(self, record: ContactRecord) -> bool:
        """Return whether an unidentified record was an animal that has now been found again."""
        return record.kind is None and any(
            serial in self.old
            and self.old[serial].identified_turn < record.first_turn
            and other.kind is not None
            and other.guess is not None
            and distance(other.place, record.place) <= self.model.doubt(record) + other.error
            for serial, other in self.fresh.items()
        )


def _are_different(first: str | None, second: str | None) -> bool:
    """Return whether two kinds, or two names, are both known and are not the same."""
    return first is not None and second is not None and first != second
