"""The public Python interface to a game, for programs and tests."""

from copy import deepcopy
from pathlib import Path

from game.animal.possible_actions import possible_actions
from game.animal.view import View
from game.basics.actions import LONG_USAGE, Action, parse_action, parse_command
from game.play.advice import Adviser
from game.play.factories import Mods, match_factory
from game.play.journey_setup import options_from
from game.play.long_commands.starting import long_command_for
from game.play.match import Match
from game.play.seeds import pick_seed
from game.play.storage.origins import Origin, origin_of
from game.play.storage.saves import read_save, save_of, write_save
from game.world.event_log import Event


class Game:
    """One game. Make it with `Game.new` or `Game.load`. Several can take turns in one thread."""

    def __init__(self, match: Match, origin: Origin) -> None:
        self._match, self._origin, self._adviser = match, origin, Adviser()

    @classmethod
    def new(
        cls,
        map: str | Path | None = None,
        seed: int | None = 0,
        mods: Mods = (),
        *,
        origin: str | None = None,
        profession: str | None = None,
        difficulty: str | None = None,
        journey: str | None = None,
        season: str | None = None,
        pursuer: str | None = None,
    ) -> "Game":
        """Start a game on `map`, which is a path or a shipped map's name, or None for a journey.

        A `seed` of None picks one. The options shape a journey or a region. Raise `ValueError` if
        one is unknown, or if the map or a mod is broken.
        """
        options = options_from(
            origin=origin, profession=profession, difficulty=difficulty, journey=journey,
            season=season, pursuer=pursuer,
        )  # fmt: skip
        match = match_factory(map, mods, options)(
            pick_seed() if seed is None else seed, "careful", True
        )
        match.raise_story_error()
        return cls(match, origin_of(match))

    @classmethod
    def load(cls, path: str | Path) -> "Game":
        """Load a save, without its map's file or its mods. Raise `ValueError` if it is unusable."""
        match, save = read_save(Path(path))
        return cls(match, save.origin)

    def save(self, path: str | Path) -> None:
        """Save the game, and keep the old file as `PATH.bak`. Raise `ValueError` on failure."""
        write_save(Path(path), save_of(self._match, self._origin))

    def copy(self) -> "Game":
        """Return an independent game in the same state. It holds the whole truth, dice and all."""
        twin = Game(self._match.copy(), self._origin)
        twin._adviser = deepcopy(self._adviser)
        return twin

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        return self.copy()

    @property
    def seed(self) -> int:
        return self._match.seed

    @property
    def turn(self) -> int:
        return self._match.turn

    @property
    def outcome(self) -> str | None:
        """Return `"won"`, `"lost"`, or None while the game goes on."""
        return self._match.outcome

    def act(self, action: str) -> list[Event]:
        """Have the leader act, run until it may act again, and return the events.

        The first action that takes time or answers a choice also returns those of turn 0. A long
        command runs until it stops. Raise `ValueError` for text that is no action.
        """
        was_over, parsed = self.outcome, parse_command(action)
        is_long = parsed.verb in LONG_USAGE
        events = self._run_long_command(parsed) if is_long else self._act_once(parsed)[0]
        return [*events, self._match.end_event()] if self.outcome and not was_over else events

    def view(self) -> View:
        """Return all that the party knows, and nothing else."""
        return self._match.view()

    def actions(self) -> list[str]:
        """Return the words of the single actions that seem possible now, judging by the view."""
        return possible_actions(self.view(), self._match.content, self._match.improvements)

    def suggest(self) -> str:
        """Return the words of what the `careful` bot would do now as the leader."""
        return str(self._adviser.suggest(self._match))

    def digest(self) -> str:
        """Return a hash of the whole state."""
        return self._match.digest()

    def _act_once(self, action: Action) -> tuple[list[Event], str | None]:
        """Carry out a single action, and return its events and the reason if it was refused."""
        pending = self._match.world.event_log.events
        pending_before = len(pending)
        time_before = self._match.leader_time
        refusal = self._match.act_as_leader(action)
        self._adviser.observe(action, bool(refusal), self._match.leader_time != time_before)
        self._match.raise_story_error()
        if self.turn or self.outcome or (action.verb == "choose" and not refusal):
            return self._match.take_events(), refusal
        events, pending[pending_before:] = pending[pending_before:], []
        return events, refusal

    def _run_long_command(self, action: Action) -> list[Event]:
        """Carry out a long command, and return its events, of which `stopped` is the last."""
        match, view, events = self._match, self.view(), []
        who = view.me.name
        command = long_command_for(action, view, match.content, match.command_memory)
        while not command.stop and (words := command.step(view)):
            new_events, refusal = self._act_once(parse_action(words))
            events += new_events
            view = self.view()
            command.review(view, refusal)
        assert command.stop
        return [*events, command.stop.event(self.turn, who)]
