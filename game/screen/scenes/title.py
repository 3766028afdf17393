"""Shows the title menu, and the list of maps."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.animal.wording import upper_first
from game.content.catalogue import MAPS, Content
from game.content.field_types import display_name
from game.content.files import subfolder
from game.content.installed import InstalledMods
from game.content.mods import load_content
from game.content.source import InputError, read_source
from game.play.folders import home_folder
from game.play.journey_setup import JourneyOptions
from game.play.seeds import pick_seed
from game.play.session import PlayerSession
from game.play.storage.autosaver import has_saved_runs
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE, UiContext
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyPress
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.journey import NewJourneyScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.mods import ModsScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.past_runs import PastRunsScene
from game.screen.scenes.play import PlayScene, start_map
from game.screen.scenes.prologue import start_prologue
from game.screen.scenes.saved_games import continue_menu, replay_menu
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.tales import tales_menu
from game.screen.scenes.tutorial import start_lesson
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

_LISTED_ELSEWHERE = (MAPS / "tales", MAPS / "tutorial")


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

    def _paint(self, window: Rect) -> Surface:
        ui, image = self._ui, Surface(window.size)
        factor = max(window.width / DEFAULT_WINDOW_SIZE[0], window.height / DEFAULT_WINDOW_SIZE[1])
        size = (round(DEFAULT_WINDOW_SIZE[0] * factor), round(DEFAULT_WINDOW_SIZE[1] * factor))
        scenery = ui.sprites.load(SpriteSpec(("title",), None), size)
        blit_centred(image, pygame.transform.smoothscale(scenery, size), window.center)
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

    def new_journey_menu(self) -> Scene:
        return NewJourneyScene(self.ui, self, self._start_journey)

    def _rebuild_choices(self) -> None:
        ui, saved = self.ui, self.ui.settings_store.is_persistent and has_saved_runs()
        choices = [
            *[Choice("Go on", lambda: continue_menu(ui, self.back, self), "return")] * saved,
            Choice("A new journey", self.new_journey_menu, "n" if saved else "return"),
            Choice("Tales", lambda: tales_menu(ui, self.back, self, self._start_map), "a"),
            Choice("Practice", self._practice_menu, "t"),
            Choice("Single maps", self._map_menu, "m"),
            Choice("Past journeys", lambda: PastRunsScene(ui, self), "p"),
            Choice("Replays", lambda: replay_menu(ui, self.back, self), "r"),
            Choice(
                "Mods", lambda: ModsScene(ui, self.back, self, self._shelf, self.load_mods), "o"
            ),
            Choice("Settings", lambda: OptionsScene(ui, self.back, self), "s"),
            Choice("How to play", lambda: HelpScene(ui, self), "?"),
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
            Choice("Begin", partial(answer, lambda: start_prologue(self.ui, self)), "return"),
            Choice("Skip to the menu", partial(answer, lambda: self), "n"),
        ]
        text = "Your first journey starts on the night the warren fell. You learn as you run."
        offer = MenuScene(self.ui, self.under, "New to Downwind?", choices, text)
        offer.dims_background = False
        return offer

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def sounds(self) -> tuple[list[Cue], Background]:
        return [], Background(music="music_title")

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

    def _start_map(self, name: str | Path) -> Scene:
        self.chosen = 0
        return start_map(self.ui, name, self)

    def _start_journey(self, choices: JourneyOptions, seed: int | None) -> Scene:
        try:
            session = PlayerSession(choices, self.ui.content, pick_seed() if seed is None else seed)
        except InputError as error:
            return ErrorsScene(self.ui, "That journey cannot be made", str(error), self)
        return PlayScene(self.ui, session, self)

    def _practice_menu(self) -> Scene:
        choices = [
            Choice("Eight short lessons", lambda: start_lesson(self.ui, self), "return"),
            Choice("The flight from the warren", lambda: start_prologue(self.ui, self), "f"),
        ]
        return MenuScene(self.ui, self.back, "Practice", choices)

    def _map_menu(self) -> Scene:
        maps = _playable_maps(self.ui.content)
        choices = [Choice(label, partial(self._start_map, path)) for label, path in maps]
        return MenuScene(self.ui, self.back, "Choose a map", choices)


def _playable_maps(content: Content) -> list[tuple[str, Path]]:
    """Return a label and a path for each playable map. A label starts with the map's subfolder."""
    found = []
    mods = (subfolder(mod, "maps") for mod in content.mods)
    for folder in (home_folder() / "maps", *mods, MAPS):
        paths = sorted(folder.rglob("*.toml"), key=lambda path: (len(path.parts), path))
        for path in paths:
            inside = path.resolve().is_relative_to(folder.parent.resolve())
            if inside and path.parent not in _LISTED_ELSEWHERE and (name := _map_name(path)):
                group = (
                    ""
                    if path.parent == folder
                    else f"{upper_first(display_name(path.parent.name))}: "
                )
                found.append((group + name, path))
    return found


def _map_name(path: Path) -> str | None:
    """Return a map's name, or None if it has no player. A broken map is named after its file."""
    plain = upper_first(display_name(path.stem))
    try:
        data = read_source(path).data
    except InputError:
        return plain
    name, creatures = data.get("name"), data.get("creature", [])
    placed = creatures if isinstance(creatures, list) else []
    if not any(isinstance(creature, dict) and creature.get("player") for creature in placed):
        return None
    return name[:60] if isinstance(name, str) and name else plain
