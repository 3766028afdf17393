"""Says what has changed after each command, threats first, and nothing twice."""

import re
from collections.abc import Hashable, Iterable, Iterator
from itertools import islice

from game.animal.contacts import Contact
from game.animal.view import View
from game.animal.wording import position_from
from game.basics.grid import BURROW, distance
from game.play.narration.lines import Line
from game.play.run_summaries import lower_first
from game.play.threats import metres_to
from game.presenting import party_wording, sky_wording
from game.presenting.commands import COMMANDS
from game.presenting.controls import Controls
from game.presenting.dodges import numbered_offers, offers_heading
from game.presenting.shown_contacts import attackers, shown_contacts
from game.presenting.tips import GAP_TURNS, due_tips
from game.presenting.useful_commands import NOT_IN_A_CHASE
from game.text import forks, interludes, land, status
from game.text.animals import contact_line, step_line
from game.text.surroundings import goal_places, ground_notes, underfoot
from game.text.words import counted, sentence, typed_name, without_keys

FRESH_TURNS = 3
"""What was noticed longer ago than this, in a long command, is not where it was said to be."""
VAGUE_METRES, LEAD_STEP_TURNS, OFFER_REPEAT_TURNS = 5, 20, 30


class Changes:
    """Remembers what the player has been told of one run."""

    def __init__(self, controls: Controls, tips_seen: set[str] | None) -> None:
        """`tips_seen` is added to. With None, no tips are given."""
        self._controls, self.tips_seen = controls, tips_seen
        self._session, self._before = controls.session, controls.view
        self._told: dict[Hashable, Hashable] = {}
        self._offered: dict[str, int] = {}
        """The last turn on which each command was useful."""
        self._lines_told, self._lead_told, self._tip_turn = 0, 0, -GAP_TURNS
        self._left_stage: int | None = None
        """The stage for which the opening or the pursuit has been told."""
        self._on_arrival: list[str] = []
        """The region's own story, which waits until the rest before it is over."""
        self._arrived_stage: int | None = None
        """The stage in which the player has been given bearings."""

    def resume(self) -> None:
        """Count the story so far as told."""
        self._lines_told, self._left_stage = len(self._session.lines), self._session.stage

    def report(self) -> list[str]:
        session, view = self._session, self._session.view
        narrated, self._lines_told = session.lines[self._lines_told :], len(session.lines)
        is_arriving = self._arrived_stage != session.stage
        if view.outcome:
            lines = self._narration(narrated)
        elif is_arriving:
            lines = self._arrival(narrated)
        else:
            lines = [*self._animals(view), *self._narration(narrated), self._stop_line(view)]
            if self._has_sensed(view) and not any(lines):
                lines.append(self._controls.content.say("nothing_new"))
            lines += [*self._progress(view), *self._party(view), *self._places(view)]
            lines = lines if any(lines) else ["Done."]
        if view.choice and not view.outcome:
            lines += interludes.choice_lines(self._controls, view.choice)
        elif not view.outcome:
            lines += [*self._tip(view), *(self._fork() or self._offers(view))]
        self._before, self._controls.refusal = view, None
        return lines

    def _arrival(self, narrated: list[Line]) -> list[str]:
        """Return the pursuit, the rest and then the region. The rest's choices come between."""
        session, view, lines = self._session, self._session.view, list[str]()
        is_resting = bool(view.choice and session.stage)
        if self._left_stage != session.stage:
            self._left_stage, texts = session.stage, [line.text for line in narrated]
            start = texts.index(session.story) if session.story in texts else 0
            lines = self._narration(narrated[:start]) + interludes.opening(session)
            # The bearings will have the goals, and what is sensed.
            goals = {session.story, *(entry.text for entry in view.objectives)} - {""}
            new = [line for line in narrated[start:] if not line.sense]
            new = [line for line in new if not any(text in line.text for text in goals)]
            self._on_arrival = self._narration(line for line in new if line.tone == "lore")
            narrated = [line for line in new if line.tone != "lore"]
        lines += self._narration(narrated)
        if is_resting:
            return lines
        self._arrived_stage, self._told, self._offered = session.stage, {}, {}
        lines += [interludes.heading(session), without_keys(session.story), *self._on_arrival]
        if session.journey and not session.stage:
            lines += [status.character_line(each, session.content) for each in view.party]
        # These are run only so that they remember what the bearings say.
        _ = [*self._animals(view), *self._party(view), *self._places(view)]
        return lines + interludes.bearings(self._controls)

    def _narration(self, lines: Iterable[Line]) -> list[str]:
        view = self._session.view
        texts = (
            without_keys(line.text) if line.tone == "lore" else line.text
            for line in lines
            if not (view.choice and line.text == view.choice.text)
            if not line.sense or line.turn >= view.turn - FRESH_TURNS
        )
        return list(dict.fromkeys(texts))

    def _stop_line(self, view: View) -> str:
        """Return the refusal, or why a long command stopped, unless what follows makes it plain."""
        controls, has_moved_on = self._controls, view.turn != self._before.turn
        is_plain = has_moved_on and (view.choice or numbered_offers(view, controls.content))
        return "" if is_plain else controls.refusal or ""

    def _is_news(self, subject: Hashable, state: Hashable) -> bool:
        old, self._told[subject] = self._told.get(subject), state
        return old != state

    def _has_sensed(self, view: View) -> bool:
        """Return whether the last command was to listen or to sniff."""
        return view.me.doing == "alert" and view.turn > self._before.turn

    def _animals(self, view: View) -> Iterator[str]:
        controls, is_sensing = self._controls, self._has_sensed(view)
        # A far threat has no row in the window, but it may be why a long command has stopped.
        known = {contact.serial for contact in self._before.contacts if contact.threat}
        shown = shown_contacts(view)
        far = [each for each in view.contacts if each.threat and each.serial not in known]
        for contact in sorted(dict.fromkeys(shown + far), key=lambda each: not each.threat):
            line = contact_line(contact, view, controls.content)
            is_news = self._is_news(contact.serial, line if contact.seen else _gist(contact, view))
            if contact.sensed_now:
                is_news |= is_sensing
            else:
                is_news &= contact.threat or contact.prey
            if contact in attackers(view) or is_news:
                yield line
        steps = step_line(view, controls.content, controls.gait)
        if self._is_news("steps", steps) and not numbered_offers(view, controls.content):
            yield steps

    def _progress(self, view: View) -> Iterator[str]:
        """Yield how far the leader has gone, in how long, and on to what ground."""
        before, content = self._before, self._controls.content
        start, here, turns = before.me.place, view.me.place, view.turn - before.turn
        if before.me.name != view.me.name:
            yield underfoot(view, content)
        elif start != here:
            way = "below" if here.layer == BURROW else "up"
            moved = f"{position_from(start, here)}" if distance(start, here) else ""
            moved = f"{way} {moved}".strip() if start.layer != here.layer else moved
            parts = [sentence(f"You go {moved}", f"in {counted(turns, 'turn')}" * (turns > 1))]
            ground, ways = underfoot(view, content), land.describe_ways(view, content)
            # One plain ground is as good as another.
            parts += [ground] * self._is_news("ground", tuple(ground_notes(view, content)))
            parts += [ways] * (self._is_news("ways", ways) or here.layer == BURROW)
            yield " ".join(parts)
        elif turns > self._has_sensed(view):
            yield f"{counted(turns, 'turn')} {'pass' if turns > 1 else 'passes'}."

    def _party(self, view: View) -> Iterator[str]:
        me, condition = view.me, view.me.condition
        if self._is_news("health", condition.health):
            yield f"Health {condition.health} of {me.traits.health}."
        is_spent = condition.stamina < self._before.me.condition.stamina
        if is_spent and 2 * condition.stamina <= me.traits.stamina:
            yield f"Stamina {condition.stamina} of {me.traits.stamina}."
        if condition.hunger < self._before.me.condition.hunger:
            yield f"Belly {100 - condition.hunger} of 100."
        for need in status.pressing_needs(me).keys() - status.pressing_needs(self._before.me):
            yield sentence(f"{need} {getattr(condition, need)} of 100")
        for member in party_wording.companions_of(view):
            state, is_urgent = party_wording.companion_state(self._controls.content, view, member)
            if self._is_news(("member", member.name), is_urgent and state) and is_urgent:
                yield sentence(member.name, position_from(me.place, member.place), state)

    def _places(self, view: View) -> Iterator[str]:
        """Yield newly found goals and ways out, and the lead and a din when they matter anew."""
        content, din = self._controls.content, view.sky.din
        for label, line in goal_places(view, content).items():
            # A goal's words may count down.
            if self._is_news(("place", re.sub(r"\d", "", label)), True):
                yield line
        if din and din.turns_until is not None and view.turn != self._before.turn:
            yield sentence(sky_wording.describe_din(content, din)[0])
        if view.pursuit and abs(view.pursuit.estimate - self._lead_told) >= LEAD_STEP_TURNS:
            self._lead_told = view.pursuit.estimate
            yield status.lead_line(view)

    def _fork(self) -> list[str]:
        """Return the ways of a fork, the first time that the leader is at it and is not chased."""
        fork = self._controls.fork_to_show
        is_due = fork and self._is_news("fork", fork.name)
        return forks.ways(self._controls) if is_due else []

    def _offers(self, view: View) -> Iterator[str]:
        """Yield the numbered dodges or ways out of a hold, or else the newly useful commands."""
        content = self._controls.content
        if offers := numbered_offers(view, content):
            yield f"{offers_heading(view)} type a number."
            for number, offer in enumerate(offers, 1):
                yield f"{number}. {sentence(offer.label, lower_first(offer.price))}"
            return
        useful = status.offered_commands(self._controls)
        new = {
            typed: label
            for typed, label in useful.items()
            if view.turn > self._offered.get(typed, -(10**6)) + OFFER_REPEAT_TURNS
            or (typed == "enter" and view.me.place != self._before.me.place)
            if not (attackers(view) and typed in NOT_IN_A_CHASE)
        }
        self._offered |= dict.fromkeys(useful, view.turn)
        yield status.describe_offers(new)

    def _tip(self, view: View) -> Iterator[str]:
        content = self._controls.content
        if self.tips_seen is None:
            return
        is_busy = 0 <= view.turn - self._tip_turn < GAP_TURNS or not self._session.journey
        # Only the most pressing is of use while the leader is held or under a strike.
        count = 1 if numbered_offers(view, content) else None
        for name in islice(due_tips(view, content, is_busy), count):
            keys = [key for key in (f"text_tip_{name}", f"tip_{name}") if key in content.narration]
            if keys and name not in self.tips_seen:
                self.tips_seen.add(name)
                self._tip_turn = view.turn
                commands = {name: f'"{typed_name(name)}"' for name in COMMANDS}
                pursuer = view.pursuit.name if view.pursuit else "the pursuer"
                yield f"Tip: {content.say(keys[0], pursuer=pursuer, **commands)}"
                return


def _gist(contact: Contact, view: View) -> Hashable:
    """Return what must change for an unseen animal to be told of again."""
    if not contact.sensed_now:
        return contact.placed_turn
    return contact.kind, contact.direction, metres_to(view, contact) // VAGUE_METRES
