"""Plays cues and the weather. With no sound device it does nothing, and says nothing."""

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from game.screen.sound.cues import Ambience, Cue
from game.screen.sound.synthesis import RATE, Wave, bed, synthesise

BED_VOLUME = 0.35


class Speaker:
    def __init__(self) -> None:
        self._works: bool | None = None
        """None until there has been something to play."""
        self._voice = cache(lambda name, muffled: _sound(synthesise(name, muffled)))
        self._bed = cache(lambda name: _sound(bed(name)))

    def play(self, cues: Sequence[Cue], ambience: Ambience, volume: int) -> None:
        if self._works is None and volume and (cues or any(ambience)):
            self._works = _open_device()
        if not self._works:
            return
        for index, (name, level) in enumerate(ambience._asdict().items()):
            channel, loudness = pygame.mixer.Channel(index), level * BED_VOLUME * volume / 100
            if not loudness:
                channel.stop()
            elif not channel.get_busy():
                channel.play(self._bed(name), loops=-1)
            channel.set_volume(loudness)
        for cue in cues:
            if volume and (channel := self._voice(cue.voice, cue.muffled).play()):
                angle, loudness = (cue.pan + 1) * math.pi / 4, cue.volume * volume / 100
                channel.set_volume(loudness * math.cos(angle), loudness * math.sin(angle))


def _open_device() -> bool:
    try:
        with _no_complaints():
            pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(len(Ambience._fields))
    return True


@contextmanager
def _no_complaints() -> Iterator[None]:
    """ALSA writes a page to standard error when there is no sound card."""
    try:
        kept = os.dup(2)
    except OSError:
        yield
        return
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _sound(wave: Wave) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=np.repeat((wave * 30000).astype(np.int16), 2).tobytes())
