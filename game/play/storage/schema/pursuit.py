"""The pursuit of a region, and what the party knows of it."""

from game.play.storage.schema.common import Point, Stored


class Pursuit(Stored):
    pursuer: str
    head_start: int
    estimate: int
    tricks_met: dict[str, int] = {}
    party_path: list[Point] = []
    pursuer_places: list[Point] = []
    pursuer_delays: list[str | None] = []
    known_losses: int = 0
    feeds_until: int = 0
    next_bonus: int = 0


class KnownPursuit(Stored):
    pursuer: str
    name: str
    kind: str
    head_start: int
    estimate: int
    fed_hunger: int
    behind: str | None = None
    hunger_cost: int = 0
