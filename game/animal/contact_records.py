"""How one contact record changes with a clue and with time, and the contact that it shows as."""

import math
from collections.abc import Container, Sequence

from msgspec.structs import replace

from game.animal.classifying import fears
from game.animal.contact_clues import Clue
from game.animal.contacts import Contact, ContactLog, ContactRecord
from game.animal.cost_map import step_costs
from game.animal.plain_view import hiding_place
from game.animal.view import View
from game.basics.grid import SURFACE, Place, distance
from game.basics.lines import line_steps, line_tiles
from game.basics.senses import SIGHT
from game.content.catalogue import Content


def contacts_in(
    log: ContactLog, view: View, content: Content, remembered: bool = True
) -> tuple[Contact, ...]:
    """Return a log's animals as contacts: threats first, then prey, each with the nearest first.

    Without `remembered`, only those that are sensed now are returned.
    """
    if not log.records:
        return ()
    model, here = ContactModel(view, content, log.turn), view.me.place
    contacts = [
        model.as_contact(record)
        for record in log.records
        if remembered or record.sensed_now
        if record.kind is None or record.kind in content.creature
    ]
    if len(contacts) > 1:
        contacts.sort(
            key=lambda contact: (
                not contact.threat,
                not contact.prey,
                distance(here, contact.at or here) + contact.doubt,
            )
        )
    return tuple(contacts)


class ContactModel:
    """What one viewer assumes on one turn about how other animals move."""

    def __init__(self, view: View, content: Content, turn: int) -> None:
        self.view, self.content, self.turn = view, content, turn
        self.numbers = content.rules.contacts

    def speed(self, kind: str | None) -> int:
        """Return the running steps in a turn of a believed kind, which is 0 for a thing."""
        if kind is None:
            return self.numbers.unknown_speed
        creature = self.content.creature.get(kind)
        return creature.run_speed if creature else 0

    def metres_per_turn(self, kind: str | None) -> int:
        """Return the farthest that a kind can run in a turn, which is along a diagonal."""
        return math.ceil(self.speed(kind) * math.sqrt(2))

    def doubt(self, record: ContactRecord) -> int:
        """Return the metres from its `place` that it may be, if it ran at first and then walked."""
        turns = self.turn - record.placed_turn
        if turns <= 0 or not (speed := self.speed(record.kind)):
            return record.error
        running = min(turns, self.numbers.run_turns)
        return record.error + running * speed + turns - running

    def is_remembered(self, record: ContactRecord) -> bool:
        numbers = self.numbers
        return self.turn - record.turn < (numbers.turns if record.kind else numbers.unknown_turns)

    def was_just_identified(self, record: ContactRecord) -> bool:
        """Return whether a sign that tells no kind may still be put down to this record."""
        turns = self.numbers.link_turns if self.speed(record.kind) else self.numbers.turns
        return self.turn - record.identified_turn <= turns

    def new_record(self, serial: int, clue: Clue) -> ContactRecord:
        percept, turn = clue.percept, self.turn
        return ContactRecord(
            serial, percept.kind, percept.name, percept.familiar, clue.guess or percept.origin,
            clue.doubt, turn, clue.guess, turn, max(turn, percept.turn), turn,
            ((percept.sense, turn),), (percept.sense,), clue.doing, percept.facing,
        )  # fmt: skip

    def with_clue(self, record: ContactRecord, clue: Clue, first: bool) -> ContactRecord:
        """Return the record with one more clue, which may be its `first` of this update."""
        percept, turn = clue.percept, self.turn
        place, error, placed_turn, guess = self._placing(record, clue, first)
        sensed, doing, facing = (
            ((), None, None) if first else (record.sensed_now, record.doing, record.facing)
        )
        senses = dict(record.senses)
        senses[percept.sense] = turn
        return ContactRecord(
            record.serial, percept.kind or record.kind, percept.name or record.name,
            percept.familiar or record.familiar, place, error, placed_turn, guess,
            record.first_turn, max(turn, percept.turn, record.turn),
            turn if percept.kind else record.identified_turn, tuple(senses.items()),
            sensed if percept.sense in sensed else (*sensed, percept.sense),
            doing or clue.doing, facing or percept.facing,
        )  # fmt: skip

    def _placing(
        self, record: ContactRecord, clue: Clue, first: bool
    ) -> tuple[Place, int, int, Place | None]:
        """Return a record's new `place`, `error`, `placed_turn` and `guess`."""
        unchanged = record.place, record.error, record.placed_turn, record.guess
        if record.placed_turn == self.turn:
            # After a quick action, the turn's sounds and smells come again and tell nothing new.
            repeated = first and clue.doubt and record.guess
            if repeated or not (first or record.error):
                return unchanged
        if clue.guess is None:
            if record.guess and self.turn - record.placed_turn < self.numbers.turns:
                return unchanged
            return clue.percept.origin, clue.doubt, self.turn, None
        place, error = clue.guess, clue.doubt
        if error and record.guess:
            place, error = clue.narrowed(record.place, max(self.doubt(record), 1))
        return place, error, self.turn, place

    def without_sign(self, record: ContactRecord, taken: Container[Place]) -> ContactRecord | None:
        """Return a record that no clue has joined, or None if it has nowhere left to be."""
        if self.is_dead(record) or (record.sensed_now and self._has_joined_party(record)):
            return None
        moved = self.out_of_view(record, (), taken, watched=SIGHT in record.sensed_now)
        return replace(moved, sensed_now=()) if moved and moved.sensed_now else moved

    def _has_joined_party(self, record: ContactRecord) -> bool:
        """Return whether a companion now stands where one of that name was last seen."""
        # A stranger's name is known without its number.
        return record.name is not None and any(
            member.name.startswith(record.name) and distance(member.place, record.place) <= 1
            for member in self.view.party
            if member.kind == record.kind and member.name != self.view.me.name
        )

    def is_dead(self, record: ContactRecord) -> bool:
        """Return whether a carcass of its kind lies where it has just been."""
        kind = self.content.creature.get(record.kind or "")
        if record.error or not (record.sensed_now and kind and kind.carcass):
            return False
        return any(
            percept.at and distance(percept.at, record.place) <= 1
            for percept in self.view.percepts
            if percept.source == "item" and percept.kind == kind.carcass
        )

    def out_of_view(
        self,
        record: ContactRecord,
        clues: Sequence[Clue],
        taken: Container[Place],
        watched: bool = False,
        previous: Place | None = None,
    ) -> ContactRecord | None:
        """Return the record with its guess on the nearest tile where it could be unseen.

        Return None if there is no such tile that fits this turn's clues. The tiles in `taken` have
        other animals on them, which may be in the way. `previous` is the guess before the clues.
        """
        view, content, guess = self.view, self.content, record.guess
        doubt, kind = self.doubt(record), content.creature.get(record.kind or "")
        # Wild animals have no record of the tiles in sight, so they search only for what they hunt.
        searches = view.in_sight or (clues and kind and view.me.traits.preys_on(kind))
        if not (guess and doubt and kind and searches):
            return record
        # A sound seems nearer than it is, so one from behind a wall is placed now behind it and now
        # in front. A hunter that trusted each such guess would never go round.
        if previous and self._is_behind_obstacle(previous):
            for tile in previous.around(content.rules.bands.nearby):
                if (
                    tile.layer == guess.layer
                    and all(clue.gap_to(tile) <= 0.01 for clue in clues)
                    and self._is_behind_obstacle(tile)
                    and hiding_place(view, content, kind, tile) == tile
                ):
                    return replace(record, guess=tile)
        if hiding_place(view, content, kind, guess, watched) == guess:
            return record
        if not clues and self._is_behind_animal(guess, taken):
            return record
        for tile in guess.around(min(doubt, self.numbers.search_metres)):
            if (
                distance(tile, record.place) <= doubt
                and all(clue.gap_to(tile) <= 0.01 for clue in clues)
                and (hidden := hiding_place(view, content, kind, tile, watched))
            ):
                return replace(record, guess=hidden)
        return None

    def _is_behind_obstacle(self, place: Place) -> bool:
        """Return whether ground that the viewer cannot enter lies between it and a tile."""
        (x, y, layer), chart = self.view.me.place, self.view.chart
        if not place[2] == layer == SURFACE:
            return False
        costs = step_costs(self.content, self.view.me.traits)[SURFACE].tobytes()
        tiles, width, height = chart.tiles, chart.width, chart.height
        for dx, dy in line_steps(place[0] - x, place[1] - y)[:-1]:
            if 0 <= x + dx < width and 0 <= y + dy < height:
                code = tiles[(y + dy) * width + x + dx]
                if code and not costs[code]:
                    return True
        return False

    def _is_behind_animal(self, place: Place, taken: Container[Place]) -> bool:
        view = self.view
        return any(
            tile in taken or any(member.alive and member.place == tile for member in view.party)
            for tile in line_tiles(view.me.place, place)[:-1]
        )

    def as_contact(self, record: ContactRecord) -> Contact:
        me, guess = self.view.me, record.guess
        kind, oldest = self.content.creature.get(record.kind or ""), self.turn - self.numbers.turns
        doubt = self.doubt(record)
        if guess and guess is not record.place:
            doubt += distance(guess, record.place)
        return Contact(
            record.serial, record.kind, record.name, guess, doubt,
            me.place.towards(guess) if guess else None,
            tuple([sense for sense, turn in record.senses if turn > oldest]), record.turn,
            kind is not None and fears(me.traits, kind),
            kind is not None and me.traits.preys_on(kind),
            record.familiar, record.sensed_now, record.doing, record.facing,
            "unaware" if SIGHT in record.sensed_now else None, None, (),
            record.turn if record.placed_turn == self.turn else record.placed_turn,
            kind is not None and kind.stings > 0,
        )  # fmt: skip
