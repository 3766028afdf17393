"""A page of errors, as `check` would print them."""

import re
from collections.abc import Callable
from pathlib import Path

from pygame import Surface

from game.screen.drawing import palette
from game.screen.drawing.card import capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.keys import BACK, KeyHint, KeyPress
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

LONGEST = 600
_STEPS = {"n": -1, "s": 1, "ne": -6, "se": 6}


class ErrorsScene(Scene):
    def __init__(
        self,
        kit: UiContext,
        caption: str,
        errors: str,
        back: Scene | None,
        advice: str = "",
        idle: Callable[[], Scene | None] = lambda: None,
    ) -> None:
        self._kit, self.caption, self._back, self._advice = kit, caption, back, advice
        self.errors, self.first, self._idle = errors.splitlines(), 0, idle

    def press(self, key: KeyPress) -> Scene | None:
        moved = self.first + _STEPS.get(key.direction or "", 0)
        self.first = min(max(moved, 0), len(self.errors) - 1)
        return self._back if key.name in ("escape", "return") else self

    def idle(self) -> Scene | None:
        return self._idle()

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, count = self._kit, len(self.errors)
        hints = [KeyHint("Arrows", "scroll"), KeyHint("PgDn", "more", KeyPress(word="se"))] * (
            count > 1
        )
        room = draw_page(kit, surface, self.caption, [*hints, BACK])
        opening = f"{count} error{'s' * (count > 1)}. {self._advice}"
        y = surface.blit(kit.text(opening, 16, palette.FAINT_INK, "Italic"), room).bottom
        for shown, error in enumerate(self.errors[self.first :]):
            where, what = _parts(error)
            place = kit.line(where, room.width, SMALL, palette.DARK_RED, "Bold")
            words = kit.text(capital(what[:LONGEST]), 16, width=room.width)
            y += kit.px(12)
            if y + place.get_height() + words.get_height() > room.bottom - kit.px(22):
                more = kit.text(f"and {count - self.first - shown} more", SMALL, palette.FAINT_INK)
                surface.blit(more, more.get_rect(bottomleft=room.bottomleft))
                break
            y = surface.blit(words, (room.x, surface.blit(place, (room.x, y)).bottom)).bottom


def _parts(error: str) -> tuple[str, str]:
    """The line and the file's name come first, since a long folder may be cut short."""
    found = re.fullmatch(r"(.+?)(?::(\d+))?: (.+)", error)
    if not found:
        return "", error
    path, line = Path(found[1]), f", line {found[2]}" if found[2] else ""
    folder = f", in {path.parent}" if path.parent != Path() else ""
    return f"{path.name}{line}{folder}", found[3]
