"""Makes every sound from sine waves and filtered noise."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 22050
Wave = NDArray[np.float64]


class SoundRecipe(NamedTuple):
    """A run of short bursts, each a gliding tone mixed with a band of noise."""

    seconds: float
    """The length of one burst."""
    pitches: tuple[float, ...] = (0, 0)
    """The frequencies in hertz that each burst glides through, evenly spaced in time."""
    band: tuple[float, float] = (200, 4000)
    noise: float = 1
    """The fraction of the mix that is noise."""
    bursts: int = 1
    gap: float = 0.04
    attack: float = 0.08
    """The fraction of a burst in which it grows louder."""
    overtones: int = 1
    tune: tuple[float, ...] = (1,)
    """The factors that multiply the pitch of each burst in turn."""


_ENGINE = SoundRecipe(1.3, (62, 74, 58), (40, 500), 0.5, attack=0.45, overtones=7)
_BANG = SoundRecipe(0.6, (110, 40), (60, 3500), 0.85, attack=0.004)
_SPEECH = SoundRecipe(
    0.13, (130, 150, 115), (300, 1500), 0.2, 4, 0.05, 0.3, 6, (1, 1.15, 0.95, 0.85)
)
RECIPES = {
    "rustle": SoundRecipe(0.13, band=(1200, 5000), bursts=2, attack=0.35),
    "walk": SoundRecipe(0.06, band=(250, 1800), bursts=2, gap=0.07, attack=0.2),
    "run": SoundRecipe(0.05, (120, 80), (200, 2200), 0.7, 4, 0.035, 0.15),
    "creep": SoundRecipe(0.2, band=(1500, 4000), attack=0.6),
    "leaves": SoundRecipe(0.05, band=(2000, 8000), bursts=4, gap=0.012, attack=0.1),
    "splash": SoundRecipe(0.12, (500, 1100), (700, 4500), 0.7, 2, 0.02),
    "nibble": SoundRecipe(0.03, band=(1500, 5000), bursts=3, gap=0.06),
    "digging": SoundRecipe(0.09, band=(300, 2200), bursts=4, gap=0.05, attack=0.4),
    "snuffle": SoundRecipe(0.07, band=(600, 2000), bursts=3, gap=0.05, attack=0.6),
    "thump": SoundRecipe(0.16, (130, 55), (60, 400), 0.2, 2, 0.06, 0.02, 2),
    "squeal": SoundRecipe(0.35, (1500, 2300, 1700), noise=0.08, overtones=3),
    "whimper": SoundRecipe(0.18, (1300, 1600, 1100), noise=0.03, bursts=2, gap=0.1, attack=0.3),
    "growl": SoundRecipe(0.45, (85, 100, 80), (100, 900), 0.35, attack=0.3, overtones=8),
    "bark": SoundRecipe(0.14, (330, 480, 240), (400, 2000), 0.3, 2, 0.11, 0.08, 6),
    "yap": SoundRecipe(0.2, (700, 950, 560), (800, 3000), 0.45, 2, 0.18, 0.1, 4),
    "bird_alarm": SoundRecipe(0.05, (3600, 4300, 3200), noise=0.02, bursts=6, gap=0.05),
    "screech": SoundRecipe(0.7, (2000, 2500, 2300), (2000, 4500), 0.6, attack=0.4, overtones=2),
    "mew": SoundRecipe(0.8, (1900, 2200, 1700, 1400), noise=0.03, attack=0.15, overtones=2),
    "chatter": SoundRecipe(0.03, (1700, 1200), noise=0.3, bursts=8, gap=0.025, overtones=3),
    "bleat": SoundRecipe(0.08, (310, 330, 300), (600, 2500), 0.12, 7, 0, 0.4, 7),
    "shout": SoundRecipe(0.45, (190, 240, 160), (400, 2000), 0.15, attack=0.15, overtones=8),
    "talking": _SPEECH,
    "radio": _SPEECH._replace(noise=0.45),
    "clock": SoundRecipe(0.02, (1800, 1500), noise=0.5, bursts=2, gap=0.4),
    "car": _ENGINE,
    "lorry": _ENGINE._replace(pitches=(45, 52, 42)),
    "jet": SoundRecipe(2.2, (900, 800, 400), (60, 2500), 0.93, attack=0.4),
    "gunshot": _BANG,
    "gas_gun": _BANG._replace(band=(40, 1200)),
    "automatic_gunfire": _BANG._replace(seconds=0.09, bursts=8, gap=0),
    "won": SoundRecipe(
        0.3, (392, 392), noise=0, bursts=4, gap=0, overtones=2, tune=(1, 1.25, 1.5, 2)
    ),
    "trick": SoundRecipe(0.11, (659, 659), noise=0, bursts=3, gap=0, tune=(1, 1.25, 1.5)),
    "lost": SoundRecipe(
        0.5, (294, 294), noise=0, bursts=3, gap=0, overtones=2, tune=(1, 0.89, 0.67)
    ),
}
_AMBIENT_LOOPS = {"wind": ((120, 700), 0.6), "rain": ((1500, 7000), 0.1)}
"""The frequency band of each looping sound, and how much its volume varies."""
_LOOP_SECONDS = 7


def synthesise(name: str, muffled: bool = False) -> Wave:
    """Return a sound's samples, from -1 to 1. A name with no recipe gives a rustle."""
    recipe, rng = RECIPES.get(name, RECIPES["rustle"]), np.random.default_rng(crc32(name.encode()))
    count, pieces = round(recipe.seconds * SAMPLE_RATE), []
    share = np.linspace(0, 1, count)
    envelope = np.minimum(share / recipe.attack, ((1 - share) / (1 - recipe.attack)) ** 2)
    glide = np.interp(share, np.linspace(0, 1, len(recipe.pitches)), recipe.pitches)
    for burst in range(recipe.bursts):
        phase = 2 * np.pi * np.cumsum(glide * recipe.tune[burst % len(recipe.tune)]) / SAMPLE_RATE
        tone = np.sum([np.sin(phase * n) / n for n in range(1, recipe.overtones + 1)], axis=0)
        hiss = _band_pass(rng.standard_normal(count), *recipe.band)
        mixed = (1 - recipe.noise) * _normalise(tone) + recipe.noise * hiss
        pieces += [
            mixed * envelope * rng.uniform(0.75, 1),
            np.zeros(round(recipe.gap * SAMPLE_RATE)),
        ]
    wave = np.concatenate(pieces)
    return 0.6 * _band_pass(wave, 20, 600) if muffled else _normalise(wave)


def ambient_loop(name: str) -> Wave:
    """Return a loop of wind or rain. Filtering it all at once makes its end join its start."""
    band, depth = _AMBIENT_LOOPS[name]
    count = _LOOP_SECONDS * SAMPLE_RATE
    turn = np.linspace(0, 2 * np.pi, count, endpoint=False)
    gusts = 1 - depth * (0.5 + 0.3 * np.sin(turn) + 0.2 * np.sin(3 * turn + 1))
    return _normalise(_band_pass(np.random.default_rng(0).standard_normal(count), *band) * gusts)


def _band_pass(wave: Wave, low: float, high: float) -> Wave:
    hertz = np.maximum(np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE), 1)
    gain = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 6))
    return _normalise(np.fft.irfft(np.fft.rfft(wave) * gain, len(wave)))


def _normalise(wave: Wave) -> Wave:
    """Scale a wave so that its peak is 1."""
    return wave / max(float(np.abs(wave).max()), 1e-9)
