"""How loud a sound is at the ear, and the stress and deafness that it causes."""

import math

from game.content.rules import Rules


def decibels_at_ear(rules: Rules, decibels: int, metres: int, barrier_risk: int = 0) -> float:
    """Return a sound's level after the losses to distance and barriers."""
    loudness = rules.loudness
    spread = loudness.falloff * math.log10(metres or 1)
    return decibels - spread - barrier_risk // loudness.risk_per_decibel


def min_effective_decibels(rules: Rules) -> int:
    """Return the lowest level at the ear that wakes, masks, stresses or deafens."""
    loudness = rules.loudness
    harms = (loudness.stress, loudness.ringing, loudness.temporary, loudness.permanent)
    return min(loudness.wakes, loudness.background, loudness.double_stress, *harms)


def stress_points(rules: Rules, at_ear: float) -> int:
    """Return the stress caused by a sound of `at_ear` decibels."""
    loudness = rules.loudness
    if at_ear >= loudness.double_stress:
        return 2 * loudness.stress_points
    return loudness.stress_points if at_ear >= loudness.stress else 0


def deafness_penalty(rules: Rules, ringing: bool, temporary: bool, permanent: int) -> int:
    """Return the amount that hearing loss takes off a roll to hear.

    Temporary loss takes the place of ringing, and permanent loss adds to either.
    """
    if temporary:
        return permanent + rules.loudness.temporary_loss
    return permanent + (rules.loudness.ringing_loss if ringing else 0)
