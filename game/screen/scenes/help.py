"""Two pages of help: the keys, and what the markers mean."""

from pygame import Rect, Surface

from game.screen import keys
from game.screen.drawing import palette
from game.screen.drawing.kit import Kit
from game.screen.keys import Command, Key, cap_of
from game.screen.panels.strips import Hint
from game.screen.scenes.legend import draw_legend
from game.screen.scenes.page import columns, draw_page
from game.screen.scenes.scene import Scene

_TITLES = ("How to play", "What the markers mean")
_ADVICE = (
    "You are a rabbit, and you live by knowing first. Nothing moves until you do. Hunters have "
    "only senses like yours: keep them upwind, creep when they are near, and break your trail in "
    "water. If one comes for you, run for a hole or a hedge."
)
_MOVING = [
    ("Arrows", "Move (or the numpad)"),
    ("h j k l", "West, south, north, east"),
    ("y u b n", "Diagonals (or Home,"),
    ("", "PgUp, End and PgDn)"),
    ("Shift", "with a direction: run"),
    ("Ctrl", "with a direction: creep"),
]


class Help(Scene):
    def __init__(self, kit: Kit, back: Scene, page: int = 0) -> None:
        self._kit, self._back, self._page = kit, back, page
        self.caption = _TITLES[page]

    def press(self, key: Key) -> Scene:
        if key.direction or key.name in ("tab", "space", "?"):
            return Help(self._kit, self._back, 1 - self._page)
        return self._back if key.name in ("escape", "return") else self

    def click(self, pixel: tuple[int, int]) -> Scene:
        return self._back if self._page else Help(self._kit, self._back, 1)

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [("Space", f"turn the page: {_TITLES[1 - self._page].lower()}"), ("Esc", "back")]
        room = draw_page(self._kit, surface, self.caption, hints)
        if self._page:
            draw_legend(self._kit, surface, room)
        else:
            self._draw_keys(surface, room)

    def _draw_keys(self, surface: Surface, room: Rect) -> None:
        kit = self._kit
        advice = kit.text(_ADVICE, width=room.width)
        surface.blit(advice, room)
        used = advice.get_height() + kit.px(14)
        room = Rect(room.x, room.y + used, room.width, room.height - used)
        window = [("+ -", "Zoom"), *_keyed(keys.WINDOW)]
        groups = (
            {"Moving": _MOVING, "Senses": _keyed(keys.SENSES)},
            {"Staying alive": _keyed(keys.BODY + keys.WORK), "Others": _keyed(keys.OTHERS)},
            {"Taking no time": _keyed(keys.THOUGHT), "The window": window},
        )
        step = min(room.height // 17, kit.px(31))
        for column, sections in zip(columns(room, 3, kit.px(18)), groups, strict=True):
            y = column.top
            for title, hints in sections.items():
                surface.blit(kit.text(title, 17, palette.DARK_GREEN, "Bold"), (column.x, y))
                for key, words in hints:
                    y += step
                    if key:
                        surface.blit(kit.keycap(key), (column.x, y))
                    surface.blit(kit.text(words), (column.x + kit.px(74), y))
                y += step * 3 // 2


def _keyed(commands: tuple[Command, ...]) -> list[Hint]:
    return [(cap_of(command.word), command.label) for command in commands if command.key]
