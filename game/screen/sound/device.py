"""Opens the sound device, and hands waves to it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pygame

from game.screen.sound.filters import SAMPLE_RATE, Wave

LOOP_CHANNELS, EFFECT_CHANNELS = 24, 16
"""The channels for loops come first, and no effect is given one of them."""


def open_device() -> bool:
    """Start the mixer, and return whether that worked."""
    try:
        with _silence_stderr():
            pygame.mixer.init(SAMPLE_RATE, -16, 2, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    pygame.mixer.set_num_channels(LOOP_CHANNELS + EFFECT_CHANNELS)
    pygame.mixer.set_reserved(LOOP_CHANNELS)
    return True


def to_samples(wave: Wave) -> bytes:
    """Return a wave of one or two channels in the mixer's format."""
    return np.broadcast_to((wave * 32767).astype(np.int16), (2, wave.shape[1])).T.tobytes()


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
