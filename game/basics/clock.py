"""Converts between turns, minutes and the time of day."""

from game.basics.values import Value

HOUR = 60
"""In minutes, as `DAY` is."""
DAY = 24 * HOUR


class Clock(Value, frozen=True):
    start: int
    """The minute of the day at turn 0."""
    turn_seconds: int

    def turns(self, minutes: int) -> int:
        """Return the number of turns that these minutes take, rounded up."""
        return -(-minutes * 60 // self.turn_seconds)

    def minutes(self, turns: int) -> int:
        """Return the number of minutes that these turns take, rounded down."""
        return turns * self.turn_seconds // 60

    def minute_of_day(self, turn: int) -> int:
        """Return the minutes since midnight at a turn."""
        return (self.start + turn * self.turn_seconds // 60) % DAY
