"""Filters, echoes and levels waves, which are arrays of `[channel, time]`."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 22050
Wave = NDArray[np.float32]
LOUDNESS, PEAK = 0.1, 0.7
"""Every sound's level in its loudest moment, and the limit of its samples. Full scale is 1."""
_BLOCK, _MOMENT_BLOCKS = SAMPLE_RATE // 50, 10
_FADE = SAMPLE_RATE // 500


def hertz_of(count: int) -> Wave:
    """Return the frequency of each term in the spectrum of so many samples."""
    hertz = np.linspace(0, SAMPLE_RATE / 2, count // 2 + 1, dtype=np.float32)
    return hertz.clip(min=1)


def band_gain(count: int, low: float, high: float) -> Wave:
    hertz = hertz_of(count)
    gain: Wave = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return gain


def filtered(wave: Wave, gain: NDArray[np.inexact]) -> Wave:
    """Multiply a wave's spectrum by `gain`, in place, and return the wave."""
    # A channel at a time, since a long loop's temporary arrays are most of the memory used.
    for channel in wave:
        spectrum = np.fft.rfft(channel, norm="ortho")
        spectrum *= gain
        np.fft.irfft(spectrum, len(channel), norm="ortho", out=channel)
    return wave


def dulled(wave: Wave, above: float, keep: float) -> Wave:
    """Return an effect with only the share `keep` of what is above so many hertz."""
    gain = keep + (1 - keep) / (1 + (hertz_of(wave.shape[1]) / above) ** 2)
    return faded(filtered(wave, gain))


def with_echo(wave: Wave, share: float, seconds: float, rng: np.random.Generator) -> Wave:
    """Add reverberation that dies away in so many seconds, in place, and return the wave."""
    count = wave.shape[1]
    decay = np.exp(np.linspace(0, -6, min(round(seconds * SAMPLE_RATE), count), dtype=np.float32))
    for channel in wave:
        room = rng.standard_normal(len(decay), np.float32) * decay
        gain = np.fft.rfft(room / np.sqrt((room**2).sum()), count, norm="ortho")
        gain *= band_gain(count, 150, 4000) * (share * count**0.5)
        filtered(channel[None], gain + 1)
    return wave


def faded(wave: Wave) -> Wave:
    """Return a wave that begins and ends at zero."""
    steps = np.arange(wave.shape[1], dtype=np.float32)
    return wave * np.minimum(np.minimum(steps, steps[::-1]) / _FADE, 1)


def _block_power(channel: Wave, weight: NDArray[np.inexact]) -> Wave:
    """Return the mean square of each block of one channel, after a filter."""
    blocks = filtered(channel[None].copy(), weight).reshape(-1, _BLOCK)
    power: Wave = np.einsum("bt,bt->b", blocks, blocks) / _BLOCK
    return power


def levelled(wave: Wave) -> Wave:
    """Bring a wave to the common loudness, in place, and round off any peaks that are too high."""
    # The ear makes little of a rumble, and more of what is shrill.
    hertz = hertz_of(wave.shape[1])
    weight = (1.6 - 0.6 / (1 + (hertz / 1500) ** 2)) / (1 + (45 / hertz) ** 2)
    del hertz
    power = np.mean([_block_power(channel, weight) for channel in wave], axis=0)
    loudest = float(np.sqrt(np.convolve(power, np.ones(_MOMENT_BLOCKS) / _MOMENT_BLOCKS).max()))
    wave *= LOUDNESS / max(loudest, 1e-6) / PEAK
    np.tanh(wave, out=wave)
    wave *= PEAK
    return wave
