"""Times the Gymnasium environment against Crafter, and in batches. It needs the `measure` extra."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random
from time import perf_counter

import crafter  # type: ignore[import-not-found, import-untyped, unused-ignore]
import gymnasium

from game.basics.directions import DIRECTIONS
from game.gym import DownwindEnv
from game.measuring.play_timing import REGION
from game.measuring.work_clock import work_time

ACTIONS = (*(f"move {way}" for way in DIRECTIONS), "listen", "sniff", "wait")
"""Each takes one whole turn, as each of Crafter's does. One that is not possible waits a turn."""
BATCH_STEPS = 25


@dataclass
class Stepper:
    """Takes random actions in an environment, and adds up the CPU time."""

    reset: Callable[[], object]
    step: Callable[[], bool]
    """Returns whether the episode is over."""
    steps: int = 0
    step_seconds: float = 0
    reset_seconds: float = 0
    is_over: bool = True

    def run(self, steps: int) -> None:
        for _ in range(steps):
            start = work_time()
            if self.is_over:
                self.reset()
            ready = work_time()
            self.is_over = self.step()
            self.step_seconds += work_time() - ready
            self.reset_seconds += ready - start
        self.steps += steps

    @property
    def rates(self) -> tuple[float, float]:
        """Return the steps in a second: alone, and with the resets between episodes."""
        return self.steps / self.step_seconds, self.steps / (self.step_seconds + self.reset_seconds)


def time_against_crafter(mods: list[str], seed: int, steps: int) -> tuple[Stepper, Stepper]:
    """Step Downwind and Crafter alternately, and return the two in that order."""
    dice, ours, theirs = (
        Random(seed),
        DownwindEnv(REGION, mods, actions=ACTIONS),
        crafter.Env(seed=seed),
    )
    ours.reset(seed=seed)
    steppers = (
        Stepper(ours.reset, lambda: any(ours.step(dice.randrange(len(ACTIONS)))[2:4])),
        Stepper(theirs.reset, lambda: theirs.step(dice.randrange(theirs.action_space.n))[2]),
    )
    for _ in range(max(steps // BATCH_STEPS, 1)):
        for stepper in steppers:
            stepper.run(BATCH_STEPS)
    return steppers


def batch_rate(mods: list[str], seed: int, processes: int, steps: int) -> float:
    """Return the steps in a second, by the clock, of one environment in each of some processes."""
    make = partial(DownwindEnv, REGION, mods, actions=ACTIONS)
    batch = gymnasium.vector.AsyncVectorEnv([make] * processes, context="spawn")
    try:
        batch.reset(seed=seed)
        batch.action_space.seed(seed)
        start = perf_counter()
        for _ in range(steps):
            batch.step(batch.action_space.sample())
        return processes * steps / (perf_counter() - start)
    finally:
        batch.close()
