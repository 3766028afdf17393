"""The wind and the weather above ground."""

from game.basics.values import Value


class Air(Value, frozen=True):
    weather: str
    origin: str
    speed: str

    @property
    def wind_from(self) -> str | None:
        """The direction that the wind comes from, or None in calm air."""
        return None if self.speed == "calm" else self.origin
