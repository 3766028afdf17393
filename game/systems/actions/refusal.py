"""How an action says that it cannot be done."""

from typing import TypeVar

from game.content.field_types import display_name
from game.rules.sight import blind_check
from game.systems.checks import roll_check
from game.systems.gaze import is_blind
from game.systems.perceiving import narrate
from game.world.components import Animal, Nose
from game.world.queries import get_component
from game.world.world import World

Wanted = TypeVar("Wanted")


class RefusedError(Exception):
    """The animal knows that the action is impossible, so it takes no time.

    Whether this is raised must depend only on the animal's view. `key` names a line of narration.
    """

    def __init__(self, key: str, **words: str) -> None:
        """Name the narration line `refused_KEY`, whose placeholders `words` fills."""
        super().__init__(key)
        self.key = f"refused_{key}"
        self.words = {name: display_name(value) for name, value in words.items()}


class FailedError(RefusedError):
    """The animal finds out that the action is impossible by trying it, which costs its turn."""


def refusal_or_failure(key: str, known: bool, **words: str) -> RefusedError:
    """Return the error for an action that cannot be done: free only if the animal knew that."""
    return RefusedError(key, **words) if known else FailedError(key, **words)


def require(value: Wanted | None, key: str) -> Wanted:
    """Return the value, or refuse the action with this narration key if it is falsy."""
    if not value:
        raise RefusedError(key)
    return value


def require_nose(animal: Animal) -> Nose:
    return require(get_component(animal, Nose), "no_nose")


def fumbles(world: World, animal: Animal) -> bool:
    """Roll `blind` if the animal cannot see, and return whether its action is wasted."""
    if not is_blind(world, animal) or roll_check(
        world, animal, blind_check(world.rules, animal.traits), None
    ):
        return False
    narrate(world, animal, "fumbled")
    return True
