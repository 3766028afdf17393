"""Tells what the party has newly seen, heard and smelled."""

from collections.abc import Hashable, Iterator

from game.animal import wording
from game.animal.classifying import creature_in, is_alarm, is_animal_present, is_threat
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.recall import recall
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.play.narration.contacts import best_sign, exactness, is_told_as_contact
from game.play.narration.deaths import DeathTeller
from game.play.narration.lines import (
    DANGER_REPEAT_TURNS,
    DOUBT_REPEAT_TURNS,
    NEVER_REPEAT,
    OTHER_REPEAT_TURNS,
    Line,
    RepeatFilter,
)
from game.rules.scents import Facts

DOUBTFUL_METRES = 20
"""A strange sound from farther off than this is no cause for worry."""
DISTANT_METRES = 45
"""Beyond this, a hunter that is heard is no cause for alarm, and a strange sound is no news."""
_TRACE_SOURCES = ("trail", "mark", "spoor")
_PERSONAL_FACTS = ("sex", "age", "profession", "best_trait", "breeding")


class PerceptTeller:
    def __init__(self, content: Content, repeats: RepeatFilter, deaths: DeathTeller) -> None:
        self._content, self._repeats, self._deaths = content, repeats, deaths

    def lines(self, view: View) -> Iterator[Line]:
        """Yield a line for each contact and each other percept that is news."""
        names = {member.name for member in view.party}
        seen = [
            percept
            for percept in view.percepts
            if percept.sense == SIGHT and percept.source == "body"
        ]
        fresh_sounds = [
            sound
            for sound in view.sounds
            if sound.turn == view.turn and not self._deaths.is_last_cry(sound, view)
        ]
        signs, others = list[Percept](), list[Percept]()
        for percept in (*view.percepts, *fresh_sounds):
            # A companion's warning adds nothing once the attack is seen.
            if percept.name not in names or (percept.fact("means") and not _is_attacked(view)):
                (signs if is_told_as_contact(percept, self._content) else others).append(percept)
        for contact in view.contacts:
            sign = best_sign(contact, signs, view) if contact.sensed_now else None
            if sign and (line := self._contact_line(view, contact, sign)):
                yield line
        about = {contact.kind for contact in view.contacts if contact.threat}
        for percept in others:
            # The trail of a hunter that is known to be about is no news.
            if percept.source in ("trail", "spoor") and percept.kind in about:
                continue
            is_current = is_animal_present(percept) or percept.source == "odour"
            if is_current and any(_comes_from_body(percept, body) for body in seen):
                continue
            if line := self._percept_line(view, percept):
                yield line

    def lore_lines(self, view: View, before: View | None) -> Iterator[Line]:
        """Yield what is known of a kind that is newly met, or of a hunter that is first seen."""
        feared = {contact.kind for contact in view.contacts if contact.seen and contact.threat}
        for kind in view.met:
            # What a new leader has always known is no news.
            newly_met = before and before.me.name == view.me.name and kind not in before.met
            hunts_us = view.me.traits.family in self._content.creature[kind].hunts
            due = newly_met or (kind in feared and hunts_us and not _is_attacked(view))
            if due and self._repeats.is_due(view, ("lore", kind), NEVER_REPEAT):
                yield Line(view.turn, recall(view, self._content, kind) or "", "lore")

    def _percept_line(self, view: View, percept: Percept) -> Line | None:
        """Return the line for a percept, or None if it is not due to be narrated."""
        tone = self._tone(view, percept)
        if percept.source == "item" and not percept.kind and "plants" not in view.me.traits.diet:
            return None
        news = _subject_and_repeat(percept, tone)
        # Stray smells are everywhere, and are one piece of news unless the leader stops to sense.
        if news and percept.source == "odour" and not percept.kind and view.me.doing != "alert":
            news = ("stray smell", OTHER_REPEAT_TURNS)
        if not news or _must_wait(view, tone) or not self._repeats.is_due(view, *news):
            return None
        return self._line_about(view, percept, tone)

    def _contact_line(self, view: View, contact: Contact, sign: Percept) -> Line | None:
        """Return one line for an animal, however many sense it in however many ways.

        A threat is news again when it is placed more exactly. Other animals are news by kind.
        """
        tone = self._tone(view, sign)
        if _must_wait(view, tone) or (not sign.kind and (sign.distance or 0) > DISTANT_METRES):
            return None
        matters = contact.threat or contact.prey or contact.stings
        matters = matters or contact.kind in (None, view.me.kind)
        # Harmless animals that are out of sight are told only to a leader who stops to sense.
        if not (matters or contact.seen or view.me.doing == "alert"):
            return None
        who = contact.serial if contact.threat else contact.kind
        repeat_turns = {"danger": DANGER_REPEAT_TURNS, "doubt": DOUBT_REPEAT_TURNS}.get(
            tone, OTHER_REPEAT_TURNS
        )
        levels = range(
            exactness(sign) + 1 if contact.threat or contact.prey or contact.stings else 1
        )
        due = [
            self._repeats.is_due(view, ("animal", who, tone, level), repeat_turns)
            for level in levels
        ]
        return self._line_about(view, sign, tone) if due[-1] else None

    def _line_about(self, view: View, percept: Percept, tone: str) -> Line:
        content = self._content
        place = "" if percept.source in _TRACE_SOURCES else wording.describe_position(percept, view)
        if percept.source == "trail" and percept.direction:
            place = f"going {LONG_NAMES[percept.direction]}"
        thing = ", ".join(filter(None, (wording.describe_percept(percept, content), place)))
        if facts := wording.describe_facts(self._facts_to_tell(view, percept)):
            thing = f"{thing} ({', '.join(facts)})"
        key = percept.sense if percept.by == view.me.name else f"friend_{percept.sense}"
        return Line(
            view.turn, content.say(key, friend=percept.by, thing=thing), tone, percept.sense
        )

    def _facts_to_tell(self, view: View, percept: Percept) -> Facts:
        """Return a percept's facts to narrate.

        Sex, age and the like are given only for the leader's own family, and only once for each
        named animal.
        """
        other = creature_in(percept, self._content)
        if not other or not any(name in _PERSONAL_FACTS for name, _ in percept.facts):
            return percept.facts
        new = not percept.name or self._repeats.is_due(view, ("who", percept.name), NEVER_REPEAT)
        if new and other.family == view.me.traits.family:
            return percept.facts
        return tuple(fact for fact in percept.facts if fact[0] not in _PERSONAL_FACTS)

    def _tone(self, view: View, percept: Percept) -> str:
        """Return `danger`, `doubt` or `plain`, by how worrying the percept is."""
        if percept.source == "sound" and (percept.distance or 0) > DISTANT_METRES:
            return "plain"
        if is_threat(percept, view.me.traits, self._content) or is_alarm(percept, view.me.traits):
            return "danger"
        strange = percept.kind is None and percept.source in ("sound", "odour", "body")
        return "doubt" if strange and (percept.distance or 0) <= DOUBTFUL_METRES else "plain"


def _is_attacked(view: View) -> bool:
    """Return whether a hunter is seen to be after a member of the party."""
    return any(contact.threat and contact.target for contact in view.contacts)


def _must_wait(view: View, tone: str) -> bool:
    """Return whether a line about a percept is too slight to be told during an attack."""
    return tone != "danger" and _is_attacked(view)


def _subject_and_repeat(percept: Percept, tone: str) -> tuple[Hashable, int] | None:
    """Return a key for a percept's subject and the turns before it may be narrated again.

    Return None if it is never narrated.
    """
    if not percept.kind and (percept.distance or 0) > DISTANT_METRES:
        return None
    if percept.source == "item":
        # A plant is news once, and only if it is strange; a sign, once it can be read.
        strange = not percept.kind or percept.fact("words")
        return ((percept.look, percept.fact("words")), NEVER_REPEAT) if strange else None
    if percept.source in ("mark", "spoor"):
        unread = percept.source == "spoor" and not percept.kind and not percept.facts
        if unread or percept.sense == SIGHT:
            return None
        # Each mark is narrated separately, but a line of blood only once.
        subject = (percept.look, percept.kind, percept.facts)
        is_mark = percept.source == "mark"
        return ((percept.at, subject), NEVER_REPEAT) if is_mark else (subject, OTHER_REPEAT_TURNS)
    # A worrying smell is news again when its direction or its place is learnt.
    repeats_when_located = tone != "plain" and percept.sense != SIGHT and percept.source != "sound"
    exactness = (bool(percept.direction), bool(percept.at)) if repeats_when_located else None
    repeat_turns = DOUBT_REPEAT_TURNS if tone == "doubt" else OTHER_REPEAT_TURNS
    repeat_turns = (
        DANGER_REPEAT_TURNS if tone == "danger" and is_animal_present(percept) else repeat_turns
    )
    return (
        percept.sense,
        percept.source,
        percept.kind,
        percept.look,
        exactness,
        tone,
    ), repeat_turns


def _comes_from_body(percept: Percept, body: Percept) -> bool:
    """Return whether a sound or smell clearly comes from this animal in sight."""
    if percept is body or percept.sense == SIGHT or percept.fact("means"):
        return False
    if percept.kind:
        return percept.kind == body.kind
    return percept.at == body.at if percept.at else percept.direction == body.direction
