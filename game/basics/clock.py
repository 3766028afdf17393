"""Turns, as minutes and as the time of day."""

from game.basics.values import Value

HOUR = 60
DAY = 24 * HOUR


class Clock(Value, frozen=True):
    start: int
    """The minute of the day at turn 0."""
    turn_seconds: int

    def turns(self, minutes: int) -> int:
        return -(-minutes * 60 // self.turn_seconds)

    def minutes(self, turns: int) -> int:
        """Full minutes."""
        return turns * self.turn_seconds // 60

    def minute_of_day(self, turn: int) -> int:
        return (self.start + self.minutes(turn)) % DAY
