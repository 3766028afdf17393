"""The screen's only access to a game in play: it gives views and narration, and takes actions."""

from pathlib import Path
from typing import NamedTuple

from game.animal.command_memory import CommandMemory
from game.animal.view import View
from game.animal.ways_on import WayOn
from game.content.catalogue import Content
from game.content.journeys import Journey
from game.content.maps import Level, find_map, load_level
from game.play.epilogue import summary_of
from game.play.factories import is_region, region_in
from game.play.hunt_stories import HuntRecorder, HuntStory
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import Match
from game.play.pursuit_reports import PursuitReport
from game.play.run_summaries import RunSummary
from game.play.slow_work import ShowWaiting
from game.play.storage.origins import Origin, origin_of
from game.play.storage.recorder import Recorder
from game.play.storage.recordings import RecordedRun, Recording, write_recording
from game.play.storage.saves import read_save, save_of, write_save


class _LoadedGame(NamedTuple):
    match: Match
    origin: Origin
    run: RecordedRun


class PlayerSession:
    """One recorded game. Nothing public leads to its world, its map or its events."""

    def __init__(
        self,
        start: Level | JourneyOptions,
        content: Content,
        seed: int,
        bot: str = "careful",
        only_region: str | None = None,
        loaded: _LoadedGame | None = None,
    ) -> None:
        """Start a map or a journey, or with `only_region` one region of a journey."""
        self.content, self.seed = content, seed
        self._start, self._only_region = start, only_region
        if loaded:
            match, self._origin, run = loaded
        else:
            match = (
                JourneyMatch(content, seed, start, bot, only_region=only_region)
                if isinstance(start, JourneyOptions)
                else Match(start, content, seed, bot)
            )
            self._origin, run = origin_of(match), None
        self._match, self._hunt_recorder = match, HuntRecorder(content)
        self.view: View = match.view()
        self.view_before_death: View | None = None
        """The last view of the latest leader to die and be replaced."""
        self._recorder = Recorder(match, run)
        self.lines = self._recorder.narration_log.lines
        """All the narration so far."""
        match.after_turn += [self._update_view]
        self._update_view()

    def act(self, words: str) -> str | None:
        """Have the leader act, and run until it may act again. Return the reason if refused."""
        refusal = self._recorder.play(words)
        self._update_view()
        return refusal

    def while_waiting(self, show: ShowWaiting) -> None:
        """Have `show` called once a frame during a slow step. It must not use this session."""
        if isinstance(self._match, JourneyMatch):
            self._match.show_waiting = show

    def autoplay_until(self, turn: int) -> None:
        """Let the bot play until this turn, or until the game ends."""
        while self._match.turn < turn and not self._match.outcome:
            self._recorder.play(None)

    def restarted(self, seed: int | None = None) -> "PlayerSession":
        """Return a new game with the same map or options, and by default the same seed."""
        seed = self.seed if seed is None else seed
        return PlayerSession(self._start, self.content, seed, only_region=self._only_region)

    @property
    def command_memory(self) -> CommandMemory:
        """Return what the long commands remember of this map."""
        return self._match.command_memory

    @property
    def journey(self) -> Journey | None:
        """Return the journey's definition, or None on a single map."""
        return self._match.journey if isinstance(self._match, JourneyMatch) else None

    @property
    def journey_options(self) -> JourneyOptions | None:
        """Return the options of a whole journey, or None on a map or in a single region."""
        start = self._start
        return start if isinstance(start, JourneyOptions) and not self._only_region else None

    @property
    def stage(self) -> int:
        """Return the index of the journey's current stage, or 0 on a single map."""
        return self._match.stage if isinstance(self._match, JourneyMatch) else 0

    @property
    def visited(self) -> tuple[str, ...]:
        """Return the journey's regions so far, this one included."""
        return tuple(self._match.visited) if isinstance(self._match, JourneyMatch) else ()

    @property
    def ways_on(self) -> tuple[WayOn, ...]:
        """Return what is rumoured of each way on, while the choice between them is open."""
        return self._match.ways_on if isinstance(self._match, JourneyMatch) else ()

    @property
    def pursuit_report(self) -> PursuitReport | None:
        """Return how the pursuer did in the region that the party last left."""
        return self._match.pursuit_report if isinstance(self._match, JourneyMatch) else None

    @property
    def story(self) -> str:
        """Return the text that is shown on arriving on this map."""
        return self._match.level.file.story

    @property
    def summary(self) -> RunSummary | None:
        """Return the summary of a whole journey once it has ended, and otherwise None."""
        match = self._match
        if isinstance(match, JourneyMatch) and match.outcome and not match.only_region:
            return summary_of(match)
        return None

    @property
    def hunt_story(self) -> HuntStory | None:
        """Return the last kill as the hunter perceived it, but only once the game has ended."""
        return self._hunt_recorder.last_story if self.view.outcome else None

    @property
    def step_count(self) -> int:
        """Return how many actions and bot turns have been recorded."""
        return len(self._recorder.steps)

    def write_save(self, path: Path) -> None:
        """Save the game with its recording so far, or raise `InputError`."""
        write_save(path, save_of(self._match, self._origin, self._recorder.run()))

    def write_recording(self, path: Path) -> None:
        """Write the recording so far, or raise `InputError`."""
        write_recording(path, Recording(self._origin, [self._recorder.run()]))

    def compress_recording(self) -> None:
        """Compress the latest frames if many are waiting. Call it when idle, to delay no step."""
        self._recorder.compress_if_half_full()

    def before_failed_step(self, last_save: Path) -> "PlayerSession":
        """Return this session, or if an error broke off its last step, a copy from before that.

        Half a turn cannot be saved, so the copy is played again from `last_save`, or from the
        start if there is no such file.
        """
        if not self._recorder.is_in_step:
            return self
        session = load_session(last_save) if last_save.exists() else self.restarted()
        for words in self._recorder.steps[session.step_count : -1]:
            session._recorder.play(words)
            session._match.take_events()
        return session

    def _update_view(self) -> None:
        # The events are discarded, since they tell the truth.
        self._match.take_events()
        before, self.view = self.view, self._recorder.narration_log.view or self.view
        if before.me.name != self.view.me.name and any(
            member.name == before.me.name and not member.alive for member in self.view.party
        ):
            self.view_before_death = before
        self._hunt_recorder.record(self._match, self.view)


def load_session(path: Path) -> PlayerSession:
    """Return the session in a save, or raise `InputError`."""
    match, save = read_save(path)
    origin = save.origin
    run = save.run or RecordedRun(origin.seed, "begun without a recording")
    start, loaded = origin.choices or match.level, _LoadedGame(match, origin, run)
    return PlayerSession(start, match.content, match.seed, only_region=origin.region, loaded=loaded)


def start_session(
    content: Content, name: str | None, choices: JourneyOptions, seed: int, bot: str = "careful"
) -> PlayerSession:
    """Start the named map, one region for a name like `region:wood`, or a journey for None."""
    if name is not None and not is_region(name):
        return PlayerSession(load_level(find_map(name, content), content), content, seed, bot)
    return PlayerSession(choices, content, seed, bot, name and region_in(name))
