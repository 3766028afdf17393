"""Plays the loops of ambience and music, and fades from one set of them to the next."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np
from pygame.mixer import Channel, Sound

from game.content.sounds import SoundRecipe
from game.screen.sound.device import LOOP_CHANNELS, to_samples
from game.screen.sound.synthesis import synthesise

FADE_MILLISECONDS = 1500
LOOP_HEADROOM = 0.4
"""The share of full scale that all the loops together may reach."""
Loop = tuple[SoundRecipe, float]
"""A sound, and its level before the player's volume."""


class LoopPlayer:
    def __init__(self) -> None:
        # A loop takes several frames to make. Only NumPy runs on the other thread, never pygame.
        worker = ThreadPoolExecutor(1, "sound")
        # Each takes megabytes, and half of the channels are for loops that are fading out.
        self._prepared = lru_cache(maxsize=LOOP_CHANNELS // 2)(
            lambda loop: worker.submit(_prepare, loop)
        )
        self._playing: dict[Loop, tuple[Sound, float]] = {}
        """The mixer's sound for each loop, and its peak."""

    def play(self, volumes: dict[Loop, float]) -> None:
        """Fade out other loops, and fade in those of these that are ready. It never waits."""
        for loop in self._playing.keys() - volumes.keys():
            self._playing.pop(loop)[0].fadeout(FADE_MILLISECONDS)
        prepared = {loop: self._prepared(loop) for loop in volumes if loop not in self._playing}
        ready = {loop: future.result() for loop, future in prepared.items() if future.done()}
        peaks = {loop: peak for loop, (_, peak) in (*self._playing.items(), *ready.items())}
        total = sum(peak * volumes[loop] for loop, peak in peaks.items())
        scale = LOOP_HEADROOM / max(total, LOOP_HEADROOM)
        for loop, (sound, _) in self._playing.items():
            sound.set_volume(volumes[loop] * scale)
        free = (each for each in map(Channel, range(LOOP_CHANNELS)) if not each.get_busy())
        for (loop, (samples, peak)), channel in zip(ready.items(), free, strict=False):
            sound = Sound(buffer=samples)
            sound.set_volume(volumes[loop] * scale)
            channel.play(sound, loops=-1, fade_ms=FADE_MILLISECONDS)
            self._playing[loop] = sound, peak


def _prepare(loop: Loop) -> tuple[bytes, float]:
    """Return a loop's samples, and their peak."""
    wave = synthesise(loop[0]) * loop[1]
    return to_samples(wave), float(np.abs(wave).max())
