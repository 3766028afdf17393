"""Tells how the hunters and prey in sight behave towards the party."""

from collections.abc import Iterator

from game.animal import wording
from game.animal.contact_wording import describe_contact, describe_target
from game.animal.view import View
from game.basics.directions import LONG_NAMES
from game.content.catalogue import Content
from game.play.narration.contacts import is_trailing
from game.play.narration.lines import DANGER_REPEAT_TURNS, Line, RepeatFilter
from game.play.narration.reactions import daunted_hunters


class StanceTeller:
    def __init__(self, content: Content, repeats: RepeatFilter) -> None:
        self._content, self._repeats = content, repeats
        self._attackers: set[int] = set()
        """The serial numbers of the contacts that have been seen to go after the party."""

    def lines(self, view: View) -> Iterator[Line]:
        yield from self._daunted_lines(view)
        yield from self._hunter_lines(view)
        yield from self._prey_lines(view)

    def _daunted_lines(self, view: View) -> Iterator[Line]:
        """Yield a line when a seen hunter holds off from a close group."""
        for hunter, count in daunted_hunters(view, self._content):
            if self._repeats.is_due(view, ("daunted", hunter.serial), DANGER_REPEAT_TURNS):
                name = wording.upper_first(describe_contact(hunter, known=True))
                metres = self._content.rules.bands.nearby
                text = self._content.say("hunter_daunted", hunter=name, count=count, metres=metres)
                yield Line(view.turn, text, "doubt")

    def _hunter_lines(self, view: View) -> Iterator[Line]:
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
                due = self._repeats.is_due(view, (key, contact.serial, target), DANGER_REPEAT_TURNS)
                if contact.stance == "striking":
                    if self._repeats.is_due(view, ("strike", contact.serial), 0):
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
            if is_alert and self._repeats.is_due(
                view, (prey.stance, prey.serial), DANGER_REPEAT_TURNS
            ):
                name = describe_contact(prey, known=True)
                yield Line(view.turn, self._content.say(f"prey_{prey.stance}", prey=name), "doubt")
