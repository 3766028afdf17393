"""The player that a Tale's solution controls. It gives views, and no events."""

from collections.abc import Callable

from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.grid import Place, distance
from game.play.game import Game
from game.play.routes import route_near

MAX_TURNS, MAX_ACTIONS = 1000, 5000


class GameOver(Exception):  # noqa: N818
    """Raised by `act` once the game has ended or run too long, so that a solution stops."""


class TalePlayer:
    """Plays the leader of one game, as a person at the window could."""

    def __init__(self, game: Game, max_turns: int = MAX_TURNS) -> None:
        self._game, self._actions, self._max_turns = game, 0, max_turns
        self.content = game._match.content
        """The rules and kinds, which any player can read."""
        self.view: View = game.view()

    @property
    def here(self) -> Place:
        return self.view.me.place

    def act(self, *actions: str) -> None:
        """Take each action or long command in turn. A held leader kicks first."""
        for action in actions:
            while self.view.me.condition.held and self._act_once("kick"):
                pass
            self._act_once(action)

    def wait_until(self, is_done: Callable[[], object], action: str = "wait") -> None:
        """Repeat an action until the test passes."""
        while not is_done():
            self.act(action)

    def step_towards(self, x: int, y: int, layer: int = 0, gait: str = "move") -> None:
        """Take one step on the known way to a place, or wait if there is none."""
        route, before = route_near(self.view, self.content, Place(x, y, layer)), self.view
        if route:
            same_layer = route[0].layer == self.here.layer
            self.act(f"{gait} {self.here.towards(route[0])}" if same_layer else "enter")
        if self.here == before.me.place and self.view.turn == before.turn:
            self.act("wait")

    def go(self, x: int, y: int, layer: int = 0, gait: str = "move", near: int = 0) -> None:
        """Go to within `near` metres of a place, whatever the danger."""
        while self.here.layer != layer or distance(self.here, Place(x, y, layer)) > near:
            self.step_towards(x, y, layer, gait)

    def contact(self, kind_or_name: str) -> Contact | None:
        """Return the first contact with this kind or name."""
        found = (each for each in self.view.contacts if kind_or_name in (each.kind, each.name))
        return next(found, None)

    def is_done(self, objective: str) -> bool:
        return any(each.name == objective and each.state == "done" for each in self.view.objectives)

    def _act_once(self, action: str) -> bool:
        """Take one action, and return whether any time passed."""
        turn, self._actions = self.view.turn, self._actions + 1
        if self.view.outcome or turn >= self._max_turns or self._actions > MAX_ACTIONS:
            raise GameOver
        self._game.act(action)
        self.view = self._game.view()
        return self.view.turn > turn
