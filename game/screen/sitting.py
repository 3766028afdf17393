"""One run as the player has it: the seat, the chosen gait, and what the last action told."""

from game.animal.view import View
from game.play.seat import Seat

GAITS = ("walk", "creep", "run")


class Sitting:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.content = seat, seat.content
        self.gait = GAITS[0]
        self.refusal: str | None = None
        self.fresh = 0
        """The index of the first line of narration that the last action brought."""

    @property
    def view(self) -> View:
        return self.seat.view

    def act(self, words: str) -> None:
        self.fresh = len(self.seat.lines)
        self.refusal = self.seat.act(words)

    def change_gait(self) -> None:
        self.gait = GAITS[(GAITS.index(self.gait) + 1) % len(GAITS)]

    def was_told(self, *tones: str) -> bool:
        return any(line.tone in tones for line in self.seat.lines[self.fresh :])
