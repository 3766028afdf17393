"""Makes the samples of a sound from its recipe, out of tones and filtered noise."""

import math
from functools import lru_cache
from zlib import crc32

import numpy as np

from game.content.sounds import SoundPart, SoundRecipe
from game.screen.sound.filters import (
    SAMPLE_RATE,
    Wave,
    band_gain,
    faded,
    filtered,
    hertz_of,
    levelled,
    with_echo,
)

ECHO_SECONDS, TAIL_SECONDS = 0.9, 0.1
_TABLE_SIZE = 4096
_EDGE_SECONDS = 0.002
"""The quickest that a burst can begin. Any quicker is a click."""


def synthesise(recipe: SoundRecipe, take: int = 0) -> Wave:
    """Return samples as `[channel, time]`: one channel for an effect, and two for a loop.

    Each `take` has other noise. A loop is built and filtered on a circle, so its ends join.
    """
    rng = np.random.default_rng([crc32(recipe.model_dump_json().encode()), take])
    seconds = recipe.loop or recipe.seconds + TAIL_SECONDS + ECHO_SECONDS * bool(recipe.echo)
    # Whole tenths of a second have small factors, which keeps the transforms quick.
    shape = (2 if recipe.loop else 1, math.ceil(seconds * 10) * SAMPLE_RATE // 10)
    wave = np.zeros(shape, np.float32)
    for part in recipe.parts:
        wave += _render_part(part, shape, rng)
    if recipe.echo:
        wave = with_echo(wave, recipe.echo / 100, ECHO_SECONDS * shape[0], rng)
    return levelled(wave if recipe.loop else faded(wave))


def _render_part(part: SoundPart, shape: tuple[int, int], rng: np.random.Generator) -> Wave:
    count = shape[1]
    share = part.noise / 100 if part.pitch else 1
    tone, envelope = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
    if part.seconds:
        # Only noise needs the envelope, and an array takes no memory until it is written.
        _add_bursts(part, tone, envelope if share else None, rng)
    else:
        envelope += _tremolo(part, count, whole_cycles=True)
        tone += envelope * _tone(part, count, 0, whole_cycles=True)
    wave = tone
    wave *= 1 - share
    if share:
        # A channel at a time, since a long loop's temporary arrays are most of the memory used.
        scale = 0.0
        for channel, strength in zip(wave, envelope, strict=True):
            hiss = filtered(
                rng.standard_normal((1, count), np.float32), band_gain(count, *part.band)
            )[0]
            scale = scale or 0.7 * share / hiss.std()
            hiss *= strength
            channel += hiss * scale
    del envelope
    if part.formants:
        hertz, before = hertz_of(count), wave.std()
        peaks = (1 / (1 + ((hertz - peak) / (40 + 0.1 * peak)) ** 2) for peak in part.formants)
        wave = filtered(wave, sum(peaks, np.full_like(hertz, 0.06)))
        wave *= before / max(wave.std(), 1e-9)
    if part.gusts:
        turn = np.linspace(0, 2 * np.pi, count, endpoint=False, dtype=np.float32)
        phases = rng.uniform(0, 7, len(_GUSTS)).tolist()
        for channel in wave:
            waves = zip(_GUSTS, phases, strict=True)
            swell = sum(np.sin(n * turn + phase) * size for (n, size), phase in waves)
            channel *= 1 - part.gusts / 200 * (1 + swell)
            # A gust reaches one ear a little before the other.
            turn += 0.08
    wave *= part.volume / 100
    return wave


_GUSTS = ((1, 0.4), (2, 0.3), (5, 0.2), (11, 0.1))
"""The cycles in a loop, and the size, of each wave of which gusts are made."""


def _add_bursts(
    part: SoundPart, tone: Wave, envelope: Wave | None, rng: np.random.Generator
) -> None:
    """Add each burst's tone and envelope."""
    count, ragged = tone.shape[1], part.ragged / 100
    length = round((part.seconds or 0) * SAMPLE_RATE)
    share = np.linspace(0, 1, length, dtype=np.float32)
    attack = min(max(part.attack / 100, _EDGE_SECONDS * SAMPLE_RATE / length), 0.95)
    shape = np.minimum(share / attack, np.minimum((1 - share) / (1 - attack), 1) ** part.decay)
    shape *= _tremolo(part, length)
    for copy in range(max(part.scatter, 1)):
        start, shift, sides = 0.0, 0.0, np.ones((len(tone), 1), np.float32)
        if part.scatter:
            start = (copy + rng.uniform(0, 0.8)) / part.scatter * count
            shift, angle = rng.uniform(-5, 5) * ragged, rng.uniform(0.25, 1.32)
            sides[:, 0] = np.array([math.cos(angle), math.sin(angle)]) * rng.uniform(0.7, 1.4)
        for index, onset in enumerate(part.onsets):
            late, off_pitch, softer = rng.random(3) * ragged
            first = round(start + (onset + 0.04 * late) * SAMPLE_RATE)
            semitones = part.notes[index % len(part.notes)] + shift + 4 * off_pitch - 2 * ragged
            burst = shape * sides * (1 - 0.7 * float(softer))
            if envelope is not None:
                _add_at(envelope, first, burst)
            if part.pitch:
                _add_at(tone, first, burst * _tone(part, length, semitones))


def _add_at(track: Wave, first: int, burst: Wave) -> None:
    """Add a burst to a track. What runs past the end goes on at the start."""
    first %= track.shape[1]
    while fits := min(burst.shape[1], track.shape[1] - first):
        track[:, first : first + fits] += burst[:, :fits]
        first, burst = 0, burst[:, fits:]


def _tone(part: SoundPart, length: int, semitones: float, whole_cycles: bool = False) -> Wave:
    """Return a gliding, wavering tone, without the harmonics that are too high to be sampled."""
    if not part.pitch:
        return np.zeros(length, np.float32)
    knots = np.linspace(0, length, len(part.pitch))
    hertz = np.interp(np.arange(length), knots, part.pitch) * 2 ** (semitones / 12)
    if part.vibrato[1]:
        hertz *= 1 + min(part.vibrato[1], 90) / 100 * _sine(part.vibrato[0], length, whole_cycles)
    cycles = np.cumsum(hertz) / SAMPLE_RATE
    if whole_cycles:
        cycles *= round(cycles[-1]) / cycles[-1]
    table = _one_cycle(min(part.overtones, int(SAMPLE_RATE / 2 / hertz.max())))
    tone: Wave = table[(cycles * _TABLE_SIZE).astype(np.int64) % _TABLE_SIZE]
    return tone


def _tremolo(part: SoundPart, length: int, whole_cycles: bool = False) -> Wave:
    rate, depth = part.tremolo
    return 1 - min(depth, 100) / 200 * (1 - _sine(rate, length, whole_cycles))


def _sine(rate: float, length: int, whole_cycles: bool) -> Wave:
    cycles = rate * length / SAMPLE_RATE
    end = 2 * np.pi * (round(cycles) if whole_cycles else cycles)
    return np.sin(np.linspace(0, end, length, endpoint=False, dtype=np.float32))


@lru_cache
def _one_cycle(overtones: int) -> Wave:
    """Return one cycle of a tone. The fewer its harmonics, the faster they fall away."""
    harmonic = np.arange(1, overtones + 1)[:, None]
    phase = np.linspace(0, 2 * np.pi, _TABLE_SIZE, endpoint=False)
    cycle: Wave = (np.sin(harmonic * phase) / harmonic ** (1 + 3 / max(overtones, 1))).sum(axis=0)
    return cycle.astype(np.float32)
