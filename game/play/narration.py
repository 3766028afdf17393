"""Turns what is new and important in each view into lines of text for the player."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.animal import wording
from game.animal.classifying import creature_in, is_alarm, is_animal_present, is_threat
from game.animal.contact_wording import describe_contact, describe_target
from game.animal.contacts import Contact
from game.animal.percepts import Happening, Percept
from game.animal.recall import recall
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.basics.senses import SIGHT, TASTE
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.narration_contacts import best_sign, exactness, is_told_as_contact, is_trailing
from game.play.narration_deaths import DEATH_KEYS, DeathTeller
from game.play.reaction_narration import ThumpWatcher, daunted_hunters, thump_ranges
from game.play.sky_narration import sky_texts
from game.play.story_narration import story_texts
from game.rules.goals import is_fed_enough
from game.rules.scents import Facts

# Turns for which a thing must have gone unnoticed before it is narrated again.
DANGER_REPEAT_TURNS, DOUBT_REPEAT_TURNS, OTHER_REPEAT_TURNS = 10, 30, 240
NEVER_REPEAT = 10**9
DOUBTFUL_METRES = 20
"""A strange sound from farther off than this is no cause for worry."""
DISTANT_METRES = 45
"""Beyond this, a hunter that is heard is no cause for alarm, and a strange sound is no news."""
_TRACE_SOURCES = ("trail", "mark", "spoor")
_PERSONAL_FACTS = ("sex", "age", "profession", "best_trait", "breeding")
_ROUTINE_KEYS = {
    "found_hider": DOUBT_REPEAT_TURNS,
    "friend_found_hider": DOUBT_REPEAT_TURNS,
    "dug": DOUBT_REPEAT_TURNS,
    "not_filling": DANGER_REPEAT_TURNS,
    "practised": DOUBT_REPEAT_TURNS,
}
"""The happenings that are not told again until they have stopped for this many turns."""
STALE_TURNS = 15
_DANGER_KEYS = (
    "seized", "bitten", "bitten_again", "dodged", "shot", "snared", "still_held", "poisoned",
    "stung", "bitten_underfoot",
    "killed", "died", "interrupted", "plant_poisonous", "herb_false", "deafened",
    "strike_felt", "shot_missed", "limp_failed", "squeal_failed",
)  # fmt: skip


class Line(NamedTuple):
    """One line of narration."""

    turn: int
    text: str
    tone: str
    """`danger`, `doubt`, `plain`, `lore` or `triumph`."""
    sense: str | None = None


class Narrator:
    """Narrates consecutive views, and remembers what it has said so as not to repeat it."""

    def __init__(self, content: Content, story: str = "") -> None:
        self._content, self._story = content, story
        self._last_noticed: dict[Hashable, int] = {}
        self._last_serials: dict[str, int] = {}
        self._previous_view: View | None = None
        self.view_on_last_map: View | None = None
        """On a journey, this keeps a story's last lines from being told again."""
        self._thumps, self._deaths = ThumpWatcher(content), DeathTeller(content)
        self._attackers: set[int] = set()
        """The serial numbers of the contacts that have been seen to go after the party."""

    def narrate(self, view: View) -> list[Line]:
        """Return the lines for what has changed since the previous view."""
        lines = (
            [Line(view.turn, self._story, "lore")]
            if self._story and not self._previous_view
            else []
        )
        lines += self._happening_lines(view)
        told = story_texts(view, self._previous_view or self.view_on_last_map, self._content)
        lines += (Line(view.turn, text, tone) for text, tone in told)
        if not view.outcome:
            lines += self._sky_lines(view)
            lines += self._percept_lines(view)
            lines += self._reaction_lines(view)
            lines += self._stance_lines(view)
            lines += self._prey_lines(view)
            lines += self._party_lines(view)
        elif not (view.ending or (self._previous_view and self._previous_view.outcome)):
            tone = "lore" if view.outcome == "won" else "danger"
            line = "won_hunter" if view.outcome == "won" and view.me.traits.hunts else view.outcome
            line = "lost_alive" if line == "lost" and view.me.alive else line
            lines.append(Line(view.turn, self._content.say(line), tone))
        self._previous_view = view
        return list(dict.fromkeys(lines))

    def _notice(self, view: View, subject: Hashable, repeat_turns: int) -> bool:
        """Record the subject as noticed, and return whether it is due to be narrated.

        It is due if it is new, or has gone unnoticed for more than `repeat_turns`.
        """
        last, self._last_noticed[subject] = self._last_noticed.get(subject), view.turn
        return last is None or view.turn - last > repeat_turns

    def _happening_lines(self, view: View) -> Iterator[Line]:
        """Yield a line for each happening that has not been narrated yet."""
        new = []
        for happening in view.happenings:
            if happening.serial > self._last_serials.get(happening.by, -1):
                self._last_serials[happening.by] = happening.serial
                new.append(happening)
                if happening.key == "thumped" and self._previous_view:
                    self._thumps.begin(self._previous_view, view, happening.by)
        # What befell a companion while it was away would read as if it were happening now.
        new = [
            each for each in new if each.by == view.me.name or view.turn - each.turn <= STALE_TURNS
        ]
        for happening in _with_orders_merged(self._deaths.in_order(new, view)):
            if line := self._happening_line(view, happening):
                yield line

    def _happening_line(self, view: View, happening: Happening) -> Line | None:
        """Return a happening's line, or None if it has no text, as many of a companion's lack."""
        key, content = happening.key, self._content
        words = {
            name: display_name(str(value)) if name in ("thing", "cause") else value
            for name, value in happening.words
        }
        if key == "thumped":
            words |= thump_ranges(content)
        if key.startswith("trick_") and key in content.narration:
            return Line(view.turn, content.say(key, friend=happening.by, **words), "triumph")
        if happening.by != view.me.name and key not in DEATH_KEYS:
            key = f"friend_{key}"
        elif words.get("name") == view.me.name and key in DEATH_KEYS:
            key = f"you_{key}"
        if key not in content.narration:
            return None
        repeat_turns = _ROUTINE_KEYS.get(key)
        if repeat_turns and not self._notice(view, (key, happening.words), repeat_turns):
            return None
        tone = (
            "danger" if happening.key in _DANGER_KEYS else "lore" if key == "recalled" else "plain"
        )
        tone = "triumph" if happening.key == "made_kill" else tone
        sense = TASTE if key == "tasted" else None
        return Line(view.turn, content.say(key, friend=happening.by, **words), tone, sense)

    def _sky_lines(self, view: View) -> Iterator[Line]:
        if before := self._previous_view:
            for text in sky_texts(before.sky, view.sky, self._content):
                yield Line(view.turn, text, "plain")

    def _percept_lines(self, view: View) -> Iterator[Line]:
        """Yield lines for new percepts, and for what the party knows of a newly met kind."""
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
        yield from self._lore_lines(view)

    def _lore_lines(self, view: View) -> Iterator[Line]:
        """Yield what is known of a kind that is newly met, or of a hunter that is first seen."""
        before = self._previous_view
        feared = {contact.kind for contact in view.contacts if contact.seen and contact.threat}
        for kind in view.met:
            # What a new leader has always known is no news.
            newly_met = before and before.me.name == view.me.name and kind not in before.met
            hunts_us = view.me.traits.family in self._content.creature[kind].hunts
            due = newly_met or (kind in feared and hunts_us and not _is_attacked(view))
            if due and self._notice(view, ("lore", kind), NEVER_REPEAT):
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
        if not news or _must_wait(view, tone) or not self._notice(view, *news):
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
        due = [self._notice(view, ("animal", who, tone, level), repeat_turns) for level in levels]
        return self._line_about(view, sign, tone) if due[-1] else None

    def _reaction_lines(self, view: View) -> Iterator[Line]:
        """Yield a line when a seen hunter turns to a thump, or holds off from a close group."""
        yield from (Line(view.turn, text, tone) for text, tone in self._thumps.texts(view))
        for hunter, count in daunted_hunters(view, self._content):
            if self._notice(view, ("daunted", hunter.serial), DANGER_REPEAT_TURNS):
                name = wording.upper_first(describe_contact(hunter, known=True))
                metres = self._content.rules.bands.nearby
                text = self._content.say("hunter_daunted", hunter=name, count=count, metres=metres)
                yield Line(view.turn, text, "doubt")

    def _stance_lines(self, view: View) -> Iterator[Line]:
        """Yield a line when a seen hunter goes after a member of the party, strikes or gives up."""
        held = {member.name for member in view.party if member.condition.held}
        for contact in view.contacts:
            if not (contact.threat and contact.seen):
                continue
            hunter, target = describe_contact(contact, known=True), describe_target(contact, view)
            alike = sum(other.seen and other.kind == contact.kind for other in view.contacts)
            if alike > 1 and contact.direction and hunter.startswith("the "):
                hunter = f"{hunter} to the {LONG_NAMES[contact.direction]}"
            words = {"hunter": hunter[:1].upper() + hunter[1:], "name": target}
            if target:
                self._attackers.add(contact.serial)
                key = "hunter_trailing" if is_trailing(contact) else "hunter_after"
                due = self._notice(view, (key, contact.serial, target), DANGER_REPEAT_TURNS)
                if contact.stance == "striking":
                    if self._notice(view, ("strike", contact.serial), 0):
                        yield Line(
                            view.turn, self._content.say("hunter_strikes", **words), "danger"
                        )
                elif due and contact.target not in held:
                    yield Line(view.turn, self._content.say(key, **words), "danger")
            elif contact.stance == "leaving" and contact.serial in self._attackers:
                self._attackers.remove(contact.serial)
                yield Line(view.turn, self._content.say("hunter_leaving", **words), "plain")

    def _prey_lines(self, view: View) -> Iterator[Line]:
        """Yield a line when prey in sight grows wary or runs."""
        for prey in view.contacts:
            is_free = prey.prey and prey.at != view.holding
            is_alert = is_free and prey.stance in ("suspicious", "leaving")
            if is_alert and self._notice(view, (prey.stance, prey.serial), DANGER_REPEAT_TURNS):
                name = describe_contact(prey, known=True)
                yield Line(view.turn, self._content.say(f"prey_{prey.stance}", prey=name), "doubt")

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
        new = not percept.name or self._notice(view, ("who", percept.name), NEVER_REPEAT)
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

    def _party_lines(self, view: View) -> Iterator[Line]:
        """Yield lines about being fed enough for the goal, and about missing companions."""
        goal = view.goal
        fed = goal and is_fed_enough(view.me.condition.hunger, goal.hunger)
        at_goal = goal and goal.at == view.me.place
        if at_goal and not fed and self._notice(view, "too hungry", DOUBT_REPEAT_TURNS):
            yield Line(view.turn, self._content.say("too_hungry"), "doubt")
        if goal and fed and goal.hunger < 100 and self._notice(view, "fed", DOUBT_REPEAT_TURNS):
            yield Line(view.turn, self._content.say("fed"), "lore")
        for member in view.party:
            missing = (
                member.alive
                and member.order == "follow"
                and view.turn - member.turn == DANGER_REPEAT_TURNS
            )
            if missing and self._notice(view, ("missing", member.name), DANGER_REPEAT_TURNS):
                yield Line(view.turn, self._content.say("missing", name=member.name), "doubt")


def _with_orders_merged(happenings: list[Happening]) -> list[Happening]:
    """Return the happenings, with the same order to several companions made into one."""
    merged: list[Happening] = []
    for happening in happenings:
        if merged and happening.key.startswith("order_") and happening.key == merged[-1].key:
            names = ", ".join(str(dict(entry.words)["name"]) for entry in (merged.pop(), happening))
            merged.append(happening._replace(words=(("name", names),)))
        else:
            merged.append(happening)
    return merged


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
