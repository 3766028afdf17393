"""The screen's narrow way into a game: views and actions, and no events."""

from game.animal.view import View
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.journeys import Journey as Plan
from game.content.maps import Level, find_map, load_level
from game.play.hunts import Hunt, Witness
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import Match
from game.play.runs import Run, summary_of
from game.play.starting import REGION, is_region
from game.play.storage.origins import Origin, origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import Run as Recorded
from game.play.storage.saves import Save


class PlayerSession:
    def __init__(
        self,
        start: Level | JourneyOptions,
        content: Content,
        seed: int,
        bot: str = "careful",
        only: str | None = None,
        loaded: tuple[Match, Origin, Recorded | None] | None = None,
    ) -> None:
        """A map, or the choices of a journey; of just one region of it, with `only`."""
        self.content, self.seed, self.start, self._only = content, seed, start, only
        if loaded:
            match, self.origin, run = loaded
        else:
            match = (
                JourneyMatch(content, seed, start, bot, only=only)
                if isinstance(start, JourneyOptions)
                else Match(start, content, seed, bot)
            )
            self.origin, run = origin_of(match), None
        self._match, self._witness = match, Witness(content)
        self.view: View = match.view()
        self.recorder = Recorder(match, run)
        self.lines = self.recorder.chronicle.lines
        """All the narration so far."""
        match.after_turn += [self._look]
        self._look()

    def act(self, words: str) -> str | None:
        """Runs until the leader may act again. Returns why, if the action is refused."""
        refusal = self.recorder.play(words)
        self._look()
        return refusal

    def watch(self, turns: int) -> None:
        """Lets the bot play."""
        while self._match.turn < turns and not self._match.outcome:
            self.recorder.play(None)

    def again(self, seed: int | None = None) -> "PlayerSession":
        """A new game on the same map, or with the same choices."""
        seed = self.seed if seed is None else seed
        return PlayerSession(self.start, self.content, seed, only=self._only)

    @property
    def plan(self) -> Plan | None:
        """The data of the journey, if this is one."""
        return self._match.plan if isinstance(self._match, JourneyMatch) else None

    @property
    def stage(self) -> int:
        return self._match.stage if isinstance(self._match, JourneyMatch) else 0

    @property
    def story(self) -> str:
        """What is told on arriving here."""
        return self._match.level.file.story

    @property
    def summary(self) -> Run | None:
        """Of a whole journey that is over."""
        match = self._match
        over = isinstance(match, JourneyMatch) and match.outcome and not match.only
        return summary_of(match) if over and isinstance(match, JourneyMatch) else None

    @property
    def hunt(self) -> Hunt | None:
        """The last kill, as the hunter perceived it; kept back until it can no longer help."""
        return self._witness.hunt if self.view.outcome else None

    def _look(self) -> None:
        self._match.take_events()
        self.view = self.recorder.chronicle.view or self.view
        self._witness.watch(self._match, self.view)


def session_from_save(match: Match, save: Save) -> PlayerSession:
    origin = save.origin
    start = origin.choices or match.level
    run = save.run or Recorded(origin.seed, "begun without a recording")
    return PlayerSession(
        start, match.content, match.seed, only=origin.region, loaded=(match, origin, run)
    )


def start_session(
    content: Content, name: str | None, choices: JourneyOptions, seed: int, bot: str = "careful"
) -> PlayerSession:
    """No name is a journey, `region:wood` is one region of it, and any other is a map."""
    if name is not None and not is_region(name):
        return PlayerSession(load_level(find_map(name, content), content), content, seed, bot)
    return PlayerSession(choices, content, seed, bot, name and normalise_name(name[len(REGION) :]))
