"""The parameters with which a journey asks for one region."""

from typing import NamedTuple

from game.content.seasons import Season


class RegionRequest(NamedTuple):
    region: str
    ways: tuple[str, ...] = ()
    """The regions that the exits lead to. The scout took the first. The last region has none."""
    scout: str | None = "Sorrel"
    """The scout's name, or None if she did not come through this region."""
    lead_minutes: int = 1440
    """How long ago the scout entered the region."""
    danger: int = 100
    """Percent of the usual hunters."""
    plenty: int = 100
    """Percent of the usual food."""
    time: int = 18 * 60
    """The minute of the day on arriving."""
    kind: str = "rabbit"
    """The scout's kind of creature. The region is made so that this kind can cross it."""
    with_areas: bool = False
    """Whether it needs the areas `start` and `way_out` even if it has no story of its own."""
    light: str = "dusk"
    """The light on arriving."""
    flags: frozenset[str] = frozenset()
    """The journey's story flags, which tell what crossings the party has met."""
    approach: int = 0
    """Each number gives other country for the same region and seed."""
    prize: str | None = None
    prize_crossing: str | None = None
    """The crossing in which the prize lies."""
    season: Season = Season()
    meals: int = 0
    """Patches of good food to put beside the way."""
