"""The menu of whose view to show, in the sandbox and in a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from game.screen.drawing.card import capital
from game.screen.drawing.kit import Kit
from game.screen.scenes.menu import Choice, Menu, numbered
from game.screen.scenes.scene import Scene

TRUTH = ""
"""No animal has this name."""


def eyes_menu(
    kit: Kit,
    under: Scene,
    names: Sequence[str],
    choose: Callable[[str | None], Scene],
    party: bool = False,
) -> Menu:
    choices = [Choice("The party, as it was played", partial(choose, None))] * party
    choices.append(Choice("The whole truth", partial(choose, TRUTH)))
    choices += [Choice(capital(name), partial(choose, name)) for name in names]
    return Menu(kit, under, "Whose view?", numbered(choices))
