"""The title, and the list of maps."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.catalogue import MAPS, Content
from game.content.field_types import display_name
from game.content.files import subfolder
from game.content.installed import InstalledMods
from game.content.maps import find_map, load_level
from game.content.mods import load_content
from game.content.source import InputError, read_source
from game.play.folders import home_folder
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.play.storage.autosaver import has_saved_runs
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import USUAL_SIZE, UiContext
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyPress
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.journey import NewJourneyScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.mods import ModsScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.past_runs import PastRunsScene
from game.screen.scenes.play import PlayScene, pick_seed
from game.screen.scenes.saved_games import go_on, watch
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.tutorial import begin
from game.screen.sound.cues import Ambience, Cue


class BackdropScene(Scene):
    """The picture that the title lies on; without the name, the one that its menus lie on."""

    def __init__(self, kit: UiContext, menu: Scene, named: bool) -> None:
        self._kit, self._menu, self._named = kit, menu, named
        self._picture = Surface((0, 0))

    def press(self, key: KeyPress) -> Scene:
        return self._menu

    def advance(self) -> Scene:
        return self._menu

    def draw(self, surface: Surface, seconds: float) -> None:
        window = self._kit.fit(surface)
        if self._picture.get_size() != window.size:
            self._picture = self._paint(window)
        surface.blit(self._picture)

    def _paint(self, window: Rect) -> Surface:
        kit, image = self._kit, Surface(window.size)
        factor = max(window.width / USUAL_SIZE[0], window.height / USUAL_SIZE[1])
        size = (round(USUAL_SIZE[0] * factor), round(USUAL_SIZE[1] * factor))
        scenery = kit.sprites.load(SpriteSpec(("title",), None), size)
        stamp(image, pygame.transform.smoothscale(scenery, size), window.center)
        if not self._named:
            return image
        x, y = window.centerx, window.height * 0.19
        stamp(image, kit.text("Downwind", 104, palette.DARK_PAPER, "Bold"), (x + 3, y + 4), 0.5)
        stamp(image, kit.text("Downwind", 104, palette.CREAM, "Bold"), (x, y))
        motto = kit.text("Your warren is gone. Follow your nose.", 23, palette.CREAM, "Italic")
        stamp(image, motto, (x, y + kit.px(78)))
        return image


class TitleScene(MenuScene):
    width = 320
    escape_hint = "quit"
    dims = False

    def __init__(self, kit: UiContext, mods: Sequence[str | Path] = ()) -> None:
        """`mods` are those of the command line, which stay on whatever the menu says."""
        super().__init__(kit, BackdropScene(kit, self, named=True), "Title", [])
        self.back = BackdropScene(kit, self, named=False)
        self._mods, self._content, self._shelf = mods, kit.content, InstalledMods(home_folder())
        self._list_choices()

    def advance(self) -> Scene:
        self.kit.use(self._content)
        self._list_choices()
        return self

    def load_mods(self) -> None:
        """Raises `InputError`."""
        self._content = load_content([*self._shelf.enabled_folders(), *self._mods])
        self.kit.use(self._content)

    def new_journey(self) -> Scene:
        return NewJourneyScene(self.kit, self, self._set_out)

    def _list_choices(self) -> None:
        kit, saved = self.kit, self.kit.preferences.is_players and has_saved_runs()
        choices = [
            *[Choice("Go on", lambda: go_on(kit, self.back, self), "return")] * saved,
            Choice("A new journey", self.new_journey, "n" if saved else "return"),
            Choice("Tutorial", lambda: begin(kit, self), "t"),
            Choice("Single maps", self._list_maps, "m"),
            Choice("Past journeys", lambda: PastRunsScene(kit, self), "p"),
            Choice("Replays", lambda: watch(kit, self.back, self), "r"),
            Choice(
                "Mods", lambda: ModsScene(kit, self.back, self, self._shelf, self.load_mods), "o"
            ),
            Choice("Settings", lambda: OptionsScene(kit, self.back, self), "s"),
            Choice("How to play", lambda: HelpScene(kit, self), "?"),
            Choice("Quit", lambda: None, "q"),
        ]
        self.chosen, self.choices = self.chosen * (len(choices) == len(self.choices)), choices

    def greeting(self) -> Scene:
        """The offer of the tutorial, until that has been answered; and then the title itself."""

        def answer(then: Callable[[], Scene]) -> Scene:
            self.kit.preferences.change(tutorial_offered=True)
            return then()

        if self.kit.settings.tutorial_offered or has_saved_runs():
            return self
        choices = [
            Choice("Play the tutorial", partial(answer, lambda: begin(self.kit, self)), "return"),
            Choice("Not now", partial(answer, lambda: self), "n"),
        ]
        text = "Eight short lessons teach you to live by ear and nose, in about five minutes."
        offer = MenuScene(self.kit, self.under, "New to Downwind?", choices, text)
        offer.dims = False
        return offer

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def sounds(self) -> tuple[list[Cue], Ambience]:
        return [], Ambience()

    def press(self, key: KeyPress) -> Scene | None:
        if key.name == "escape":
            return None if self.chosen == len(self.choices) - 1 else self._offer_quit()
        return super().press(key)

    def head(self, card: Card) -> None:
        card.skip(-10)

    def place(self, card: Rect, window: Rect) -> Rect:
        card.midbottom = (window.centerx + self.kit.px(12), window.bottom - self.kit.px(52))
        return card

    def _offer_quit(self) -> Scene:
        self.chosen = len(self.choices) - 1
        return self

    def _start(self, name: str | Path) -> Scene:
        content, self.chosen = self.kit.content, 0
        try:
            session = PlayerSession(
                load_level(find_map(name, content), content), content, pick_seed()
            )
        except InputError as error:
            return ErrorsScene(self.kit, "That map cannot be played", str(error), self)
        return PlayScene(self.kit, session, self)

    def _set_out(self, choices: JourneyOptions, seed: int | None) -> Scene:
        try:
            session = PlayerSession(
                choices, self.kit.content, pick_seed() if seed is None else seed
            )
        except InputError as error:
            return ErrorsScene(self.kit, "That journey cannot be made", str(error), self)
        return PlayScene(self.kit, session, self)

    def _list_maps(self) -> Scene:
        maps = _maps(self.kit.content)
        choices = [Choice(label, partial(self._start, path)) for label, path in maps]
        return MenuScene(self.kit, self.back, "Choose a map", choices)


def _maps(content: Content) -> list[tuple[str, Path]]:
    """By their own names, with the folder that each is in."""
    found = []
    mods = (subfolder(mod, "maps") for mod in content.mods)
    for folder in (home_folder() / "maps", *mods, MAPS):
        paths = sorted(folder.rglob("*.toml"), key=lambda path: (len(path.parts), path))
        for path in paths:
            inside = path.resolve().is_relative_to(folder.parent.resolve())
            if inside and path.parent != MAPS / "tutorial" and (name := _name_of(path)):
                group = (
                    "" if path.parent == folder else f"{capital(display_name(path.parent.name))}: "
                )
                found.append((group + name, path))
    return found


def _name_of(path: Path) -> str | None:
    """None for a map with no one to play. A broken one is listed, and says why when chosen."""
    plain = capital(display_name(path.stem))
    try:
        data = read_source(path).data
    except InputError:
        return plain
    name, creatures = data.get("name"), data.get("creature", [])
    placed = creatures if isinstance(creatures, list) else []
    if not any(isinstance(one, dict) and one.get("player") for one in placed):
        return None
    return name[:60] if isinstance(name, str) and name else plain
