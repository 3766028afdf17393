"""Builds the menu of whose view to show, in the sandbox and in a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from game.animal.wording import upper_first
from game.screen.drawing.context import UiContext
from game.screen.scenes.menu import Choice, MenuScene, with_number_keys
from game.screen.scenes.scene import Scene

OMNISCIENT = ""
"""The viewpoint that shows everything. No animal has this name."""


def viewpoint_menu(
    ui: UiContext,
    under: Scene,
    names: Sequence[str],
    choose: Callable[[str | None], Scene],
    party: bool = False,
) -> MenuScene:
    """Return the menu. With `party`, it also offers the party's recorded view, as None."""
    choices = [Choice("The party, as it was played", partial(choose, None))] * party
    choices.append(Choice("The whole truth", partial(choose, OMNISCIENT)))
    choices += [Choice(upper_first(name), partial(choose, name)) for name in names]
    return MenuScene(ui, under, "Whose view?", with_number_keys(choices))
