"""The menu of whose view to show, in the sandbox and in a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from game.screen.drawing.card import capital
from game.screen.drawing.context import UiContext
from game.screen.scenes.menu import Choice, MenuScene, numbered
from game.screen.scenes.scene import Scene

TRUTH = ""
"""No animal has this name."""


def eyes_menu(
    kit: UiContext,
    under: Scene,
    names: Sequence[str],
    choose: Callable[[str | None], Scene],
    party: bool = False,
) -> MenuScene:
    choices = [Choice("The party, as it was played", partial(choose, None))] * party
    choices.append(Choice("The whole truth", partial(choose, TRUTH)))
    choices += [Choice(capital(name), partial(choose, name)) for name in names]
    return MenuScene(kit, under, "Whose view?", numbered(choices))
