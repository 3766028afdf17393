"""Shows the title menu. It imports little, so that it is drawn before the rest has loaded."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from game.content.installed import InstalledMods
from game.content.mods import load_content
from game.play.folders import has_saved_runs, home_folder
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.scenery import Scenery, covering
from game.screen.drawing.shapes import blit_centred
from game.screen.keys import KeyPress
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

if TYPE_CHECKING:
    from game.screen.scenes.title_menus import TitleMenus


class BackdropScene(Scene):
    """The picture behind the title menu, or without the logo, behind its submenus."""

    def __init__(self, ui: UiContext, menu: Scene, show_logo: bool) -> None:
        self._ui, self._menu, self._show_logo = ui, menu, show_logo
        self._picture = Surface((0, 0))

    def press(self, key: KeyPress) -> Scene:
        return self._menu

    def update(self) -> Scene:
        return self._menu

    def draw(self, surface: Surface, seconds: float) -> None:
        window = self._ui.fit_to_window(surface)
        if self._picture.get_size() != window.size:
            self._picture = self._paint(window)
        surface.blit(self._picture)

    def sounds(self) -> tuple[list[Cue], Background]:
        return [], Background(music="music_title")

    def _paint(self, window: Rect) -> Surface:
        ui, image = self._ui, Surface(window.size)
        Scenery(ui, "title").draw(image, covering(window).move_to(center=window.center))
        if not self._show_logo:
            return image
        x, y = window.centerx, window.height * 0.19
        blit_centred(
            image, ui.text("Downwind", 104, palette.DARK_PAPER, "Bold"), (x + 3, y + 4), 0.5
        )
        blit_centred(image, ui.text("Downwind", 104, palette.CREAM, "Bold"), (x, y))
        motto = ui.text("Your warren is gone. Follow your nose.", 23, palette.CREAM, "Italic")
        blit_centred(image, motto, (x, y + ui.px(78)))
        return image


class TitleScene(MenuScene):
    width = 320
    escape_hint = "quit"
    dims_background = False

    def __init__(self, ui: UiContext, mods: Sequence[str | Path] = ()) -> None:
        """Build the title.

        `mods` come from the command line, and stay on whatever the menu says.
        """
        super().__init__(ui, BackdropScene(ui, self, show_logo=True), "Title", [])
        self.back = BackdropScene(ui, self, show_logo=False)
        self._mods, self._content, self._shelf = mods, ui.content, InstalledMods(home_folder())
        self._rebuild_choices()

    def update(self) -> Scene:
        self.ui.set_content(self._content)
        self._rebuild_choices()
        return self

    def load_mods(self) -> None:
        """Load the content with all enabled mods. Raise `InputError` if one is broken."""
        self._content = load_content([*self._shelf.enabled_folders(), *self._mods])
        self.ui.set_content(self._content)

    def menus(self) -> "TitleMenus":
        from game.screen.scenes.title_menus import TitleMenus

        return TitleMenus(self.ui, self, self.back)

    def _rebuild_choices(self) -> None:
        menus, saved = self.menus, self.ui.settings_store.is_persistent and has_saved_runs()
        choices = [
            *[Choice("Go on", lambda: menus().saved_runs(), "return")] * saved,
            Choice("A new journey", lambda: menus().new_journey(), "n" if saved else "return"),
            Choice("Tales", lambda: menus().tales(), "a"),
            Choice("Practice", lambda: menus().practice(), "t"),
            Choice("Single maps", lambda: menus().maps(), "m"),
            Choice("Past journeys", lambda: menus().past_runs(), "p"),
            Choice("Replays", lambda: menus().replays(), "r"),
            Choice("Mods", lambda: menus().mods(self._shelf, self.load_mods), "o"),
            Choice("Settings", lambda: menus().settings(), "s"),
            Choice("How to play", lambda: menus().help(), "?"),
            Choice("Quit", lambda: None, "q"),
        ]
        self.chosen, self.choices = self.chosen * (len(choices) == len(self.choices)), choices

    def tutorial_offer_or_title(self) -> Scene:
        """Return the offer of the prologue to a new player, and otherwise the title itself."""

        def answer(then: Callable[[], Scene]) -> Scene:
            self.ui.settings_store.change(tutorial_offered=True)
            return then()

        if self.ui.settings.tutorial_offered or has_saved_runs():
            return self
        choices = [
            Choice("Begin", partial(answer, lambda: self.menus().prologue()), "return"),
            Choice("Skip to the menu", partial(answer, lambda: self), "n"),
        ]
        text = "Your first journey starts on the night the warren fell. You learn as you run."
        offer = MenuScene(self.ui, self.under, "New to Downwind?", choices, text)
        offer.dims_background = False
        return offer

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return None if self.chosen == len(self.choices) - 1 else self._highlight_quit()
        return super().press(key)

    def add_header(self, card: Card) -> None:
        card.add_space(-10)

    def position_card(self, card: Rect, window: Rect) -> Rect:
        card.midbottom = (window.centerx + self.ui.px(12), window.bottom - self.ui.px(52))
        return card

    def _highlight_quit(self) -> Scene:
        self.chosen = len(self.choices) - 1
        return self
