"""Shows the menu that switches mods on and off."""

from collections.abc import Callable
from functools import partial

from game.content.installed import InstalledMods
from game.content.source import InputError
from game.screen.drawing.context import UiContext
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Scene


class ModsScene(MenuScene):
    width = 560

    def __init__(
        self,
        ui: UiContext,
        under: Scene,
        back: Scene,
        shelf: InstalledMods,
        reload: Callable[[], None],
    ) -> None:
        """Build the menu. `reload` raises `InputError` if the enabled mods cannot be used."""
        super().__init__(ui, under, "Mods", [], f"Put your own in {shelf.folder}")
        self.back, self._shelf, self._reload = back, shelf, reload

    def update(self) -> Scene:
        self.choices = [
            Choice(
                mod.name,
                partial(self._set_enabled, mod.key, not mod.on),
                value="on" if mod.on else "off",
                detail=mod.description,
            )
            for mod in self._shelf.mods()
        ]
        self.choices.append(Choice("Done", lambda: self.back, "escape"))
        self.chosen = min(self.chosen, len(self.choices) - 1)
        return self

    def _set_enabled(self, key: str, on: bool) -> Scene:
        """Switch a mod on or off and reload the content. Return an error page if that fails."""
        try:
            self._shelf.set_enabled(key, on)
            self._reload()
        except InputError as error:
            advice = "The game goes on as it was. Mend the mod, or switch it off."
            return ErrorsScene(self.ui, "These mods cannot be used", str(error), self, advice)
        return self
