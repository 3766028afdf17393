"""Shows the list of Tales, with the best result for each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.field_types import normalise_name
from game.content.source import InputError
from game.play.tales import Tale, TaleResult, best_results, list_tales
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.scenes.menu import MAX_ROWS, Choice, MenuScene
from game.screen.scenes.scene import Scene

MAX_STORY_CHARACTERS = 300


def tales_menu(ui: UiContext, back: Scene, title: Scene, start: Callable[[Path], Scene]) -> Scene:
    """Return the menu of Tales, with the first that has not been won highlighted."""
    tales = list_tales(ui.content)
    try:
        best = best_results()
        text = f"{sum(tale.name in best for tale in tales)} of {len(tales)} won."
    except InputError as error:
        best, text = {}, str(error)
    choices = [
        Choice(
            tale.name,
            partial(start, tale.path),
            value=best[tale.name].describe() if tale.name in best else "",
            detail=tale.story[:MAX_STORY_CHARACTERS],
            picture=_picture(ui, tale, best.get(tale.name)),
        )
        for tale in tales
    ]
    menu = MenuScene(ui, back, "Tales", choices or [Choice("Back", lambda: title)], text)
    menu.width = 560 if len(tales) <= MAX_ROWS else 780
    menu.chosen = next((index for index, tale in enumerate(tales) if tale.name not in best), 0)
    return menu


def _picture(ui: UiContext, tale: Tale, result: TaleResult | None) -> SpriteSpec:
    """Return a flag or a star for a Tale that was won, and otherwise the animal that is played."""
    if result:
        return icon("star" if result.optional_done else "goal")
    kind = normalise_name(tale.player_kind or "")
    return creature_picture(ui.content, kind) if kind in ui.content.creature else icon("book")
