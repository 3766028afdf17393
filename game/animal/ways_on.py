"""A way from one region of a journey to the next."""

from typing import NamedTuple


class WayOn(NamedTuple):
    """What the party has heard of one way. All of it is true."""

    name: str
    """The name of its option in the choice."""
    region: str
    approach: int = 0
    """Which of the ways to that region it is, from 0. Each is generated differently."""
    has_signs: bool = True
    """Whether the scout's signs lead through it."""
    detour: int = 0
    """The turns of head start that it costs."""
    light: str = "day"
    weather: str = "clear"
    wind_speed: str = "calm"
    crossing: str | None = None
    """The crossing that is rumoured, in which the prize lies."""
    danger: str = ""
    """The name that this crossing's map shows."""
    hunter: str | None = None
    """The kind of creature that makes it dangerous."""
    prize: str | None = None
