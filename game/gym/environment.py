"""Plays a game as a Gymnasium environment."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game.gym.action_table import ActionTable
from game.gym.observations import Observation, Observer
from game.gym.rewards import reward_for
from game.gym.text_picture import text_picture
from game.play.acting import MAX_TRIES_PER_TURN
from game.play.factories import Mods, match_factory
from game.play.game import Game
from game.play.journey_setup import JourneyOptions, options_from
from game.play.storage.origins import origin_of

if TYPE_CHECKING:
    from game.screen.view_pictures import ViewPainter

MAX_RADIUS, MAP_TURNS = 100, 2000
Info = dict[str, Any]


class DownwindEnv(gymnasium.Env[Observation, np.int64]):
    """The agent plays the leader, and knows only the party's view. docs/gym.md describes it."""

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 8}  # noqa: RUF012

    def __init__(
        self,
        map: str | Path | None = None,
        mods: Mods = (),
        *,
        actions: Sequence[str] | None = None,
        radius: int = 10,
        max_turns: int | None = None,
        render_mode: str | None = None,
        **options: str | None,
    ) -> None:
        """Load the map and the mods once. Raise `ValueError` if an argument cannot be used."""
        _check_arguments(radius, max_turns, render_mode, options)
        self._start_match = match_factory(map, mods, options_from(**options))
        self._max_turns = max_turns or (None if map is None else MAP_TURNS)
        self._radius, self.render_mode = radius, render_mode
        # One game is made now, so that a map that cannot be played is refused at once.
        self._match = self._start_match(0, "careful", False)
        self._content, self._origin = self._match.content, origin_of(self._match)
        self._view, self._free_actions = self._match.view(), 0
        self.game = Game(self._match, self._origin)
        """The game in play. Only `step` may act in it."""
        self._actions = ActionTable(self._content, self._match.improvements, actions)
        self._observer, self._possible = Observer(self._content, radius), dict[int, str]()
        self.action_words = self._actions.words
        """The words of each action, by its number."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_words))
        self.observation_space = self._observer.space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start the game that `Game.new` would with this seed, or with none, another one."""
        if options:
            raise ValueError("`reset` takes no options; give them to `gymnasium.make`")
        super().reset(seed=seed)
        seed = int(self.np_random.integers(2**62)) if seed is None else seed
        # No events are kept, since they tell the truth and cost time.
        self._match = self._start_match(seed, "careful", False)
        self._match.raise_story_error()
        self.game = Game(self._match, replace(self._origin, seed=str(seed)))
        self._view, self._free_actions = self.game.view(), 0
        return self._observe()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, Info]:
        """Take an action, or wait a turn if it is not possible."""
        most = len(self.action_words) - 1
        # Gymnasium 1.0 overflows on a very large number.
        if (type(action) is int and abs(action) > most) or not self.action_space.contains(action):
            raise ValueError(f"an action is a whole number from 0 to {most}, not {action!r}")
        game, match, before, world = self.game, self._match, self._view, self._match.world
        reward = 0.0
        if not game.outcome:
            self._act(self._possible.get(int(action), "wait"))
            self._view = game.view()
            reward = reward_for(before, self._view, has_moved_on=match.world is not world)
        is_over = game.outcome is not None
        is_late = not is_over and game.turn >= (self._max_turns or np.inf)
        observation, info = self._observe()
        return observation, reward, is_over, is_late, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Return `info["action_mask"]` as the maskable learners of sb3-contrib ask for it."""
        return self._actions.mask(self._possible).astype(np.bool_)

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return text_picture(self._view, self._content, self._radius)
        return self._painter.pixels(self._view) if self.render_mode else None

    @cached_property
    def _painter(self) -> "ViewPainter":
        # Imported late, so that training never loads pygame.
        from game.screen.view_pictures import ViewPainter

        return ViewPainter(self._content)

    def _act(self, words: str) -> None:
        """Take an action, and wait after too many that take no time, so that every episode ends."""
        time_before = self._match.leader_time
        self.game.act(words)
        self._free_actions = (self._free_actions + 1) * (self._match.leader_time == time_before)
        if self._free_actions >= MAX_TRIES_PER_TURN:
            self._free_actions = 0
            self.game.act("wait")

    def _observe(self) -> tuple[Observation, Info]:
        view = self._view
        self._possible = self._actions.possible(view)
        mask, is_won = self._actions.mask(self._possible), view.outcome == "won"
        info = {"action_mask": mask, "turn": view.turn, "is_success": is_won}
        return self._observer.observe(view), info


def _check_arguments(
    radius: object, max_turns: object, render_mode: object, options: dict[str, str | None]
) -> None:
    def is_count(value: object) -> bool:
        return isinstance(value, Integral) and not isinstance(value, bool) and int(value) > 0

    if not (is_count(radius) and radius in range(MAX_RADIUS + 1)):
        raise ValueError(f"`radius` must be a whole number from 1 to {MAX_RADIUS}, not {radius!r}")
    if not (max_turns is None or is_count(max_turns)):
        raise ValueError(f"`max_turns` must be a whole number of 1 or more, not {max_turns!r}")
    if render_mode not in (None, *DownwindEnv.metadata["render_modes"]):
        raise ValueError(f"`render_mode` must be 'rgb_array', 'ansi' or None, not {render_mode!r}")
    if "seed" in options:
        raise ValueError("give the seed to `reset`, as in env.reset(seed=7)")
    for name in options.keys() - set(JourneyOptions._fields):
        known = ("map", "mods", *JourneyOptions._fields, "actions", "radius", "max_turns")
        raise ValueError(f"there is no argument {name!r}; use {', '.join(known)} or render_mode")
