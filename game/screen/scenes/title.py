"""The title, and the list of maps."""

from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.catalogue import MAPS, Content
from game.content.fields import spoken
from game.content.maps import find_map, load_level
from game.content.source import InputError, read_source
from game.play.seat import Seat
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.kit import USUAL_SIZE, Kit
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import Picture
from game.screen.keys import Key
from game.screen.scenes.help import Help
from game.screen.scenes.menu import Choice, Menu
from game.screen.scenes.playing import Playing, pick_seed
from game.screen.scenes.scene import Scene

LONGEST_ERROR = 400


class Cover(Scene):
    """The picture and the name, which the title's menus lie on."""

    def __init__(self, kit: Kit, menu: Scene) -> None:
        self._kit, self._menu = kit, menu
        self._picture = Surface((0, 0))

    def press(self, key: Key) -> Scene:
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
        scenery = kit.sprites.load(Picture(("title",), None), size)
        stamp(image, pygame.transform.smoothscale(scenery, size), window.center)
        x, y = window.centerx, window.height * 0.19
        stamp(image, kit.text("Downwind", 104, palette.DARK_PAPER, "Bold"), (x + 3, y + 4), 0.5)
        stamp(image, kit.text("Downwind", 104, palette.CREAM, "Bold"), (x, y))
        motto = kit.text("Your warren is gone. Follow your nose.", 23, palette.CREAM, "Italic")
        stamp(image, motto, (x, y + kit.px(78)))
        return image


class Title(Menu):
    width = 320
    escape_hint = "quit"
    dims = False

    def __init__(self, kit: Kit, first_map: str) -> None:
        choices = [
            Choice("Play", partial(self._start, first_map), "return", "Enter"),
            Choice("Other maps", self._list_maps, "m"),
            Choice("How to play", lambda: Help(kit, self), "?"),
            Choice("Quit", lambda: None, "q"),
        ]
        super().__init__(kit, Cover(kit, self), "Title", choices)

    def press(self, key: Key) -> Scene | None:
        if key.name == "escape":
            return None if self.chosen == len(self.choices) - 1 else self._offer_quit()
        return super().press(key)

    def head(self, card: Card) -> None:
        card.skip(-10)

    def place(self, card: Rect, window: Rect) -> Rect:
        card.midbottom = (window.centerx + self.kit.px(12), window.bottom - self.kit.px(70))
        return card

    def _offer_quit(self) -> Scene:
        self.chosen = len(self.choices) - 1
        return self

    def _start(self, name: str | Path) -> Scene:
        content, self.chosen = self.kit.content, 0
        try:
            seat = Seat(load_level(find_map(name, content), content), content, pick_seed())
        except InputError as error:
            back, why = [Choice("Back", lambda: self)], str(error)[:LONGEST_ERROR]
            return Menu(self.kit, self.under, "That map cannot be played", back, why)
        return Playing(self.kit, seat, self)

    def _list_maps(self) -> Scene:
        maps = _maps(self.kit.content)
        choices = [Choice(label, partial(self._start, path)) for label, path in maps]
        return Menu(self.kit, self.under, "Choose a map", choices)


def _maps(content: Content) -> list[tuple[str, Path]]:
    """By their own names, with the folder that each is in."""
    found = []
    for folder in (*(mod / "maps" for mod in content.mods), MAPS):
        paths = sorted(folder.rglob("*.toml"), key=lambda path: (len(path.parts), path))
        for path in paths:
            if path.resolve().is_relative_to(folder.parent.resolve()) and (name := _name_of(path)):
                group = "" if path.parent == folder else f"{capital(spoken(path.parent.name))}: "
                found.append((group + name, path))
    return found


def _name_of(path: Path) -> str | None:
    """None for a map with no one to play. A broken one is listed, and says why when chosen."""
    plain = capital(spoken(path.stem))
    try:
        data = read_source(path).data
    except InputError:
        return plain
    name, creatures = data.get("name"), data.get("creature", [])
    placed = creatures if isinstance(creatures, list) else []
    if not any(isinstance(one, dict) and one.get("player") for one in placed):
        return None
    return name[:60] if isinstance(name, str) and name else plain
