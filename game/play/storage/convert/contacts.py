"""Converts the contacts of a view, and the contact log of a memory."""

from game.animal.contacts import Contact, ContactLog, ContactRecord
from game.play.storage.convert.common import load_optional_place, load_place
from game.play.storage.schema import knowledge, views


def store_contact(contact: Contact) -> views.Contact:
    return views.Contact(
        serial=contact.serial,
        kind=contact.kind,
        name=contact.name,
        at=contact.at,
        doubt=contact.doubt,
        direction=contact.direction,
        senses=contact.senses,
        turn=contact.turn,
        threat=contact.threat,
        prey=contact.prey,
        familiar=contact.familiar,
        sensed_now=contact.sensed_now,
        doing=contact.doing,
        facing=contact.facing,
        stance=contact.stance,
        target=contact.target,
        reach=contact.reach,
        placed_turn=contact.placed_turn,
        stings=contact.stings,
    )


def load_contact(contact: views.Contact) -> Contact:
    return Contact(
        serial=contact.serial,
        kind=contact.kind,
        name=contact.name,
        at=load_optional_place(contact.at),
        doubt=contact.doubt,
        direction=contact.direction,
        senses=contact.senses,
        turn=contact.turn,
        threat=contact.threat,
        prey=contact.prey,
        familiar=contact.familiar,
        sensed_now=contact.sensed_now,
        doing=contact.doing,
        facing=contact.facing,
        stance=contact.stance,
        target=contact.target,
        reach=tuple(map(load_place, contact.reach)),
        placed_turn=contact.placed_turn,
        stings=contact.stings,
    )


def store_contact_log(log: ContactLog) -> knowledge.ContactLog:
    records = [_store_record(record) for record in log.records]
    return knowledge.ContactLog(turn=log.turn, next_serial=log.next_serial, records=records)


def load_contact_log(log: knowledge.ContactLog) -> ContactLog:
    records = tuple(map(_load_record, log.records))
    return ContactLog(turn=log.turn, next_serial=log.next_serial, records=records)


def _store_record(record: ContactRecord) -> knowledge.ContactRecord:
    return knowledge.ContactRecord(
        serial=record.serial,
        kind=record.kind,
        name=record.name,
        familiar=record.familiar,
        place=record.place,
        error=record.error,
        placed_turn=record.placed_turn,
        guess=record.guess,
        first_turn=record.first_turn,
        turn=record.turn,
        identified_turn=record.identified_turn,
        senses=record.senses,
        sensed_now=record.sensed_now,
        doing=record.doing,
        facing=record.facing,
    )


def _load_record(record: knowledge.ContactRecord) -> ContactRecord:
    return ContactRecord(
        serial=record.serial,
        kind=record.kind,
        name=record.name,
        familiar=record.familiar,
        place=load_place(record.place),
        error=record.error,
        placed_turn=record.placed_turn,
        guess=load_optional_place(record.guess),
        first_turn=record.first_turn,
        turn=record.turn,
        identified_turn=record.identified_turn,
        senses=record.senses,
        sensed_now=record.sensed_now,
        doing=record.doing,
        facing=record.facing,
    )
