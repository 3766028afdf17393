"""Has the narration tell of each death once, and as the last thing that the dead one did."""

from game.animal.percepts import Happening, Percept
from game.animal.view import View
from game.basics.senses import HEARING
from game.content.catalogue import Content

DEATH_KEYS = ("killed", "died")


class DeathTeller:
    """Each witness reports a death in its own words, and some only when they rejoin the party."""

    def __init__(self, content: Content) -> None:
        self._unknown = content.say("unknown_animal")
        self._told_on: dict[str, int] = {}

    def in_order(self, happenings: list[Happening], view: View) -> list[Happening]:
        """Return new happenings with one report of each new death, after the victim's own."""
        ordered: list[Happening] = []
        for index, happening in enumerate(happenings):
            if not (name := _victim(happening)):
                ordered += [happening] * (happening.by not in self._told_on)
            elif name not in self._told_on:
                self._told_on[name], rest = view.turn, happenings[index:]
                ordered += (each for each in rest if each.by == name and not _victim(each))
                reports = (each for each in rest if _victim(each) == name)
                ordered.append(min(reports, key=self._lacks_cause))
        return ordered

    def _lacks_cause(self, report: Happening) -> bool:
        return dict(report.words).get("cause") == self._unknown

    def is_last_cry(self, percept: Percept, view: View) -> bool:
        """Return whether a sound is, or may well be, from one whose death has been told."""
        if percept.sense != HEARING:
            return False
        if percept.name:
            return percept.name in self._told_on
        return any(
            member.kind == percept.kind and view.turn - self._told_on[member.name] <= 1
            for member in view.party
            if member.name in self._told_on and percept.fact("means")
        )


def _victim(happening: Happening) -> str | None:
    """Return whose death a happening reports, if it reports one."""
    return str(dict(happening.words).get("name")) if happening.key in DEATH_KEYS else None
