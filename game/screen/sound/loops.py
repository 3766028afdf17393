"""Plays the loops of ambience and music, and fades from one set of them to the next."""

from concurrent.futures import Future, ThreadPoolExecutor

from pygame.mixer import Channel, Sound

from game.content.sounds import SoundRecipe
from game.screen.allocator import release_free_memory
from game.screen.sound.device import LOOP_CHANNELS, to_samples
from game.screen.sound.synthesis import synthesise

FADE_MILLISECONDS = 1500
SPARE_LOOPS = 2
"""How many are kept that are not playing, since the music goes to and fro."""
LOOP_HEADROOM = 0.4
"""The share of full scale that all the loops together may reach."""
Loop = tuple[SoundRecipe, float]
"""A sound, and its level before the player's volume."""


class LoopPlayer:
    def __init__(self) -> None:
        # A loop takes several frames to make. Only NumPy runs on the other thread, never pygame.
        self._worker = ThreadPoolExecutor(1, "sound")
        self._pending: dict[Loop, Future[tuple[bytes, float]]] = {}
        self._made: dict[Loop, tuple[Sound, float]] = {}
        """The loops that were last wanted, the latest last. Each takes megabytes."""
        self._playing: dict[Loop, tuple[Sound, float]] = {}
        """The mixer's sound for each loop, and its peak."""

    def play(self, volumes: dict[Loop, float]) -> None:
        """Fade out other loops, and fade in those of these that are ready. It never waits."""
        for loop in self._playing.keys() - volumes.keys():
            self._playing.pop(loop)[0].fadeout(FADE_MILLISECONDS)
        self._make(volumes)
        ready = {loop: self._made[loop] for loop in volumes if loop in self._made}
        ready = {loop: made for loop, made in ready.items() if loop not in self._playing}
        peaks = {loop: peak for loop, (_, peak) in (*self._playing.items(), *ready.items())}
        total = sum(peak * volumes[loop] for loop, peak in peaks.items())
        scale = LOOP_HEADROOM / max(total, LOOP_HEADROOM)
        for loop, (sound, _) in self._playing.items():
            sound.set_volume(volumes[loop] * scale)
        free = (each for each in map(Channel, range(LOOP_CHANNELS)) if not each.get_busy())
        for (loop, (sound, peak)), channel in zip(ready.items(), free, strict=False):
            sound.set_volume(volumes[loop] * scale)
            channel.play(sound, loops=-1, fade_ms=FADE_MILLISECONDS)
            self._playing[loop] = sound, peak

    def _make(self, wanted: dict[Loop, float]) -> None:
        """Start to make the wanted loops, take in those that are done, and forget the oldest."""
        for loop in [loop for loop, future in self._pending.items() if future.done()]:
            samples, peak = self._pending.pop(loop).result()
            self._made[loop] = Sound(buffer=samples), peak
        for loop in wanted:
            if loop in self._made:
                self._made[loop] = self._made.pop(loop)
            elif loop not in self._pending:
                self._pending[loop] = self._worker.submit(_prepare, loop)
        for loop in list(self._made)[: -(len(wanted) + SPARE_LOOPS)]:
            del self._made[loop]


def _prepare(loop: Loop) -> tuple[bytes, float]:
    """Return a loop's samples, and their peak."""
    # Making a loop is when a window takes the most memory.
    release_free_memory()
    wave = synthesise(loop[0])
    wave *= loop[1]
    return to_samples(wave), float(max(wave.max(), -wave.min()))
