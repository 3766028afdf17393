"""What a journey asks of one region."""

from typing import NamedTuple


class RegionRequest(NamedTuple):
    region: str
    ways: tuple[str, ...] = ()
    """The regions that its exits lead to; the scout took the first. With none it is the last."""
    scout: str | None = "Sorrel"
    """Her name, if she came through here."""
    lead_minutes: int = 1440
    """How long ago she entered it."""
    danger: int = 100
    """Percent of the usual hunters."""
    plenty: int = 100
    """Percent of the usual food."""
    time: int = 18 * 60
    """The minute of the day on arriving."""
    kind: str = "rabbit"
    """Of the scout. The region is made for one like her to cross."""
