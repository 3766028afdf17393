"""Shows a page of errors, as `check` would print them."""

import re
from collections.abc import Callable
from pathlib import Path

from pygame import Surface

from game.animal.wording import upper_first
from game.screen.drawing import palette
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.keys import BACK_HINT, KeyHint, KeyPress
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

MAX_ERROR_CHARACTERS = 600
_SCROLL_STEPS = {"n": -1, "s": 1, "ne": -6, "se": 6}


class ErrorsScene(Scene):
    def __init__(
        self,
        ui: UiContext,
        caption: str,
        errors: str,
        back: Scene | None,
        advice: str = "",
        idle: Callable[[], Scene | None] = lambda: None,
    ) -> None:
        self._ui, self.caption, self._back, self._advice = ui, caption, back, advice
        self.errors, self.first_shown, self._idle = errors.splitlines(), 0, idle

    def press(self, key: KeyPress) -> Scene | None:
        moved = self.first_shown + _SCROLL_STEPS.get(key.direction or "", 0)
        self.first_shown = min(max(moved, 0), len(self.errors) - 1)
        return self._back if key.name in ("escape", "return") else self

    def idle(self) -> Scene | None:
        return self._idle()

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, count = self._ui, len(self.errors)
        hints = [
            KeyHint("Arrows", "scroll"),
            KeyHint("PgDn", "more", KeyPress(command_id="se")),
        ] * (count > 1)
        room = draw_page(ui, surface, self.caption, [*hints, BACK_HINT])
        intro = f"{count} error{'s' * (count > 1)}. {self._advice}"
        y = surface.blit(ui.text(intro, 16, palette.FAINT_INK, "Italic"), room).bottom
        for shown, error in enumerate(self.errors[self.first_shown :]):
            where, what = _split_error(error)
            location = ui.text_line(where, room.width, SMALL_FONT, palette.DARK_RED, "Bold")
            text = ui.text(upper_first(what[:MAX_ERROR_CHARACTERS]), 16, width=room.width)
            y += ui.px(12)
            if y + location.get_height() + text.get_height() > room.bottom - ui.px(22):
                more = ui.text(
                    f"and {count - self.first_shown - shown} more", SMALL_FONT, palette.FAINT_INK
                )
                surface.blit(more, more.get_rect(bottomleft=room.bottomleft))
                break
            y = surface.blit(text, (room.x, surface.blit(location, (room.x, y)).bottom)).bottom


def _split_error(error: str) -> tuple[str, str]:
    """Return an error's location and message. The folder goes last, since it may be cut short."""
    found = re.fullmatch(r"(.+?)(?::(\d+))?: (.+)", error)
    if not found:
        return "", error
    path, line = Path(found[1]), f", line {found[2]}" if found[2] else ""
    folder = f", in {path.parent}" if path.parent != Path() else ""
    return f"{path.name}{line}{folder}", found[3]
