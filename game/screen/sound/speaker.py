"""Plays cues and weather sounds. With no sound device it does nothing, and prints nothing."""

import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np
import pygame

from game.screen.sound.cues import Ambience, Cue
from game.screen.sound.synthesis import SAMPLE_RATE, Wave, ambient_loop, synthesise

AMBIENCE_VOLUME = 0.35


class Speaker:
    def __init__(self) -> None:
        self._has_device: bool | None = None
        """None until there is something to play, when the device is opened."""
        self._cue_sound = cache(lambda name, muffled: _to_mixer_sound(synthesise(name, muffled)))
        self._ambient_sound = cache(lambda name: _to_mixer_sound(ambient_loop(name)))

    def play(self, cues: Sequence[Cue], ambience: Ambience, volume: int) -> None:
        """Play the cues, and set the weather loops' volumes. `volume` is a percentage."""
        if self._has_device is None and volume and (cues or any(ambience)):
            self._has_device = _open_device()
        if not self._has_device:
            return
        for index, (name, level) in enumerate(ambience._asdict().items()):
            channel, loudness = pygame.mixer.Channel(index), level * AMBIENCE_VOLUME * volume / 100
            if not loudness:
                channel.stop()
            elif not channel.get_busy():
                channel.play(self._ambient_sound(name), loops=-1)
            channel.set_volume(loudness)
        for cue in cues:
            if volume and (channel := self._cue_sound(cue.sound_name, cue.muffled).play()):
                angle, loudness = (cue.pan + 1) * math.pi / 4, cue.volume * volume / 100
                channel.set_volume(loudness * math.cos(angle), loudness * math.sin(angle))


def _open_device() -> bool:
    """Start the mixer, and return whether that worked."""
    try:
        with _silence_stderr():
            pygame.mixer.init(SAMPLE_RATE, -16, 2, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(16)
    pygame.mixer.set_reserved(len(Ambience._fields))
    return True


@contextmanager
def _silence_stderr() -> Iterator[None]:
    """Discard standard error, where ALSA writes a page of errors if there is no sound card."""
    try:
        saved_stderr = os.dup(2)
    except OSError:
        yield
        return
    with Path(os.devnull).open("wb") as null_file:
        os.dup2(null_file.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved_stderr, 2)
        os.close(saved_stderr)


def _to_mixer_sound(wave: Wave) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=np.repeat((wave * 30000).astype(np.int16), 2).tobytes())
