"""Puts the narration of a view together, in the order in which it is read."""

from collections.abc import Iterator

from game.animal.view import View
from game.content.catalogue import Content
from game.play.narration.deaths import DeathTeller
from game.play.narration.happenings import HappeningTeller
from game.play.narration.lines import (
    DANGER_REPEAT_TURNS,
    DOUBT_REPEAT_TURNS,
    NEVER_REPEAT,
    Line,
    RepeatFilter,
)
from game.play.narration.percepts import PerceptTeller
from game.play.narration.reactions import ThumpWatcher
from game.play.narration.sky import sky_texts
from game.play.narration.stances import StanceTeller
from game.play.narration.story import story_texts
from game.rules.goals import is_fed_enough


class Narrator:
    """Narrates consecutive views, and remembers what it has said so as not to repeat it."""

    def __init__(self, content: Content, story: str = "") -> None:
        self._content, self._story = content, story
        self._previous_view: View | None = None
        self.view_on_last_map: View | None = None
        """On a journey, this keeps a story's last lines from being told again."""
        self._repeats, deaths = RepeatFilter(), DeathTeller(content)
        self._happenings = HappeningTeller(content, self._repeats, deaths)
        self._percepts = PerceptTeller(content, self._repeats, deaths)
        self._stances = StanceTeller(content, self._repeats)
        self._thumps = ThumpWatcher(content)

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
            lines += self._fork_lines(view)
            lines += self._sky_lines(view)
            lines += self._percepts.lines(view)
            lines += self._percepts.lore_lines(view, self._previous_view)
            lines += (Line(view.turn, text, tone) for text, tone in self._thumps.texts(view))
            lines += self._stances.lines(view)
            lines += self._party_lines(view)
        elif not (view.ending or (self._previous_view and self._previous_view.outcome)):
            tone = "lore" if view.outcome == "won" else "danger"
            line = "won_hunter" if view.outcome == "won" and view.me.traits.hunts else view.outcome
            line = "lost_alive" if line == "lost" and view.me.alive else line
            lines.append(Line(view.turn, self._content.say(line), tone))
        self._previous_view = view
        return list(dict.fromkeys(lines))

    def _happening_lines(self, view: View) -> Iterator[Line]:
        new = self._happenings.take_new(view)
        for happening in new:
            if happening.key == "thumped" and self._previous_view:
                self._thumps.begin(self._previous_view, view, happening.by)
        return self._happenings.lines(view, new)

    def _fork_lines(self, view: View) -> Iterator[Line]:
        fork = view.fork
        if fork and fork.text and self._repeats.is_due(view, ("fork", fork.name), NEVER_REPEAT):
            yield Line(view.turn, fork.text, "lore")

    def _sky_lines(self, view: View) -> Iterator[Line]:
        if before := self._previous_view:
            for text in sky_texts(before.sky, view.sky, self._content):
                yield Line(view.turn, text, "plain")

    def _party_lines(self, view: View) -> Iterator[Line]:
        """Yield lines about being fed enough for the goal, and about missing companions."""
        goal = view.goal
        fed = goal and is_fed_enough(view.me.condition.hunger, goal.hunger)
        at_goal = goal and goal.at == view.me.place
        if at_goal and not fed and self._repeats.is_due(view, "too hungry", DOUBT_REPEAT_TURNS):
            yield Line(view.turn, self._content.say("too_hungry"), "doubt")
        if (
            goal
            and fed
            and goal.hunger < 100
            and self._repeats.is_due(view, "fed", DOUBT_REPEAT_TURNS)
        ):
            yield Line(view.turn, self._content.say("fed"), "lore")
        for member in view.party:
            missing = (
                member.alive
                and member.order == "follow"
                and view.turn - member.turn == DANGER_REPEAT_TURNS
            )
            if missing and self._repeats.is_due(
                view, ("missing", member.name), DANGER_REPEAT_TURNS
            ):
                yield Line(view.turn, self._content.say("missing", name=member.name), "doubt")
