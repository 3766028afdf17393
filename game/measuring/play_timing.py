"""Times what the window and a bot add to a turn in a region."""

from typing import NamedTuple

from game.basics.actions import parse_action
from game.content.mods import load_content
from game.measuring.work_clock import work_time
from game.play.factories import match_factory
from game.play.game import Game
from game.play.journey_setup import JourneyOptions
from game.play.session import start_session

REGION = "region:wood"
BATCH_ACTIONS = 25
"""The games take turns in batches, so that a busy machine slows all alike."""


class PlayTiming(NamedTuple):
    """Mean milliseconds."""

    bare_turn: float
    window_turn: float
    copy: float


def time_play(mods: list[str], seed: int, turns: int) -> PlayTiming:
    """Play the `careful` bot's actions in a bare match and in a session, and copy the game."""
    played, copies, bare_seconds, window_seconds, copy_seconds = 0, 0, 0.0, 0.0, 0.0
    while played < turns:
        game, match = (
            Game.new(REGION, seed, mods),
            match_factory(REGION, mods)(seed, "careful", False),
        )
        session = start_session(load_content(mods), REGION, JourneyOptions(), seed)
        while not game.outcome and played + game.turn < turns:
            batch: list[str] = []
            while not game.outcome and len(batch) < BATCH_ACTIONS:
                batch.append(game.suggest())
                game.act(batch[-1])
            start = work_time()
            game.copy()
            copied = work_time()
            for words in batch:
                match.act_as_leader(parse_action(words))
            acted = work_time()
            for words in batch:
                session.act(words)
                session.compress_recording()
            window_seconds += work_time() - acted
            bare_seconds += acted - copied
            copies, copy_seconds = copies + 1, copy_seconds + copied - start
        played, seed = played + game.turn, seed + 1
    return PlayTiming(
        1000 * bare_seconds / played, 1000 * window_seconds / played, 1000 * copy_seconds / copies
    )
