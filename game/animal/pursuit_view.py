"""What the party knows of its pursuer."""

from game.basics.values import Value


class KnownPursuit(Value, frozen=True):
    pursuer: str
    """The name of its `[pursuer]` table."""
    name: str
    kind: str
    head_start: int
    """The turns by which the party was ahead on arriving in this region."""
    estimate: int
    """The turns by which it would be ahead now, if the pursuer walked its trail without a check.

    It is worked out from the party's own steps and sightings, so it can be wrong either way.
    """
    behind: str | None
    """The direction from which the party has lately come."""
    fed_hunger: int = 100
    """Leaving this region with more hunger than this costs some of the next head start."""
    hunger_cost: int = 0
    """The turns that it would cost now."""
