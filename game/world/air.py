"""The wind and the weather above ground."""

from typing import NamedTuple


class Air(NamedTuple):
    weather: str
    origin: str
    speed: str

    @property
    def wind_from(self) -> str | None:
        return None if self.speed == "calm" else self.origin
