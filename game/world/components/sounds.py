"""Sounds, and the component that makes them on a schedule."""

from dataclasses import dataclass

from game.basics.dice import Key
from game.basics.grid import Place
from game.basics.values import Value
from game.content.kinds import Noise
from game.content.placements import NoisePlacement
from game.rules.checks import Terms


class Sound(Value, frozen=True):
    """One noise, made at one place in one turn."""

    maker: Key
    kind: str
    """The maker's kind."""
    noise_kind: str
    noise: Noise
    place: Place
    risk: Terms
    footstep: bool = False
    party: str | None = None


@dataclass(slots=True)
class NoiseSource:
    noise: Noise
    schedule: NoisePlacement
