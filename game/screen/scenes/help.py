"""Three pages of help: how to play, the keys, and what the markers mean."""

from pygame import Rect, Surface

from game.screen import commands
from game.screen.commands import Command
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.keys import BACK, KeyPress, fixed_hint
from game.screen.scenes.legend import draw_legend
from game.screen.scenes.page import columns, draw_page
from game.screen.scenes.scene import Pixel, Scene

Rows = list[tuple[str, str]]
_TITLES = ("How to play", "What the markers mean", "All the keys")
_ADVICE = (
    "You are a rabbit, and you live by knowing first. Nothing moves until you do. Hunters have "
    "only senses like yours: keep them upwind, creep when they are near, and break your trail in "
    "water. If one comes for you, run for a hole or a hedge."
)
_MOUSE = [
    ("Point", "What is known of a tile, and what a step there risks"),
    ("Click", "Go there; on yourself, what can be done here"),
    ("Right", "What can be done to a tile; in a menu, back"),
    ("Wheel", "Zoom, or scroll"),
    ("Click", "Any hint along the bottom, a gait, or a companion"),
]


class HelpScene(Scene):
    def __init__(self, kit: UiContext, back: Scene, page: int = 0) -> None:
        self._kit, self._back, self._page = kit, back, page % len(_TITLES)
        self.caption = _TITLES[self._page]

    def press(self, key: KeyPress) -> Scene:
        if key.direction or key.name in ("tab", "space", "?"):
            return HelpScene(
                self._kit, self._back, self._page + (-1 if key.direction in ("n", "w") else 1)
            )
        return self._back if key.name in ("escape", "return") else self

    def click(self, pixel: Pixel) -> Scene:
        return self._back if self.caption == _TITLES[-1] else self.press(KeyPress("space"))

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, following = self._kit, _TITLES[(self._page + 1) % len(_TITLES)]
        hints = [fixed_hint("space", f"turn the page: {following.lower()}"), BACK]
        room = draw_page(kit, surface, self.caption, hints)
        (self._draw_basics, lambda *where: draw_legend(kit, *where), self._draw_keys)[self._page](
            surface, room
        )

    def _draw_basics(self, surface: Surface, room: Rect) -> None:
        kit, keys = self._kit, self._kit.keys
        advice = kit.text(_ADVICE, 18, width=room.width)
        surface.blit(advice, room)
        used = advice.get_height() + kit.px(18)
        moving = [
            ("Arrows", "Step; so does the numpad"),
            (" ".join(map(keys.cap, "wsne")), "West, south, north, east"),
            (keys.diagonals(), "Diagonals; or Home, PgUp, End, PgDn"),
            ("Shift", "with a direction: run"),
            ("Ctrl", "with a direction: creep"),
        ]
        first = [commands.COMMANDS[word] for word in ("here", "listen", "sniff", "look", "enter")]
        groups = (
            {"Moving by keys": moving, "The first keys to learn": self._keyed(*first)},
            {
                "The mouse": _MOUSE,
                "Long commands, which stop at any alarm": self._keyed(*commands.ERRANDS),
            },
        )
        self._table(
            surface, Rect(room.x, room.y + used, room.width, room.height - used), groups, 33
        )

    def _draw_keys(self, surface: Surface, room: Rect) -> None:
        keyed = self._keyed
        window = [*keyed(*commands.WINDOW), ("F11", "Full screen"), ("Esc", "Menu and settings")]
        groups = (
            {"Senses": keyed(*commands.SENSES), "Long commands": keyed(*commands.ERRANDS)},
            {
                "Staying alive": keyed(*commands.BODY, *commands.WORK),
                "Others": keyed(*commands.OTHERS),
            },
            {"Taking no time": keyed(*commands.VIEWS, *commands.THOUGHT), "The window": window},
        )
        rows = max(sum(len(rows) + 2 for rows in group.values()) for group in groups)
        self._table(surface, room, groups, min(room.height / self._kit.scale / rows, 31))

    def _table(
        self, surface: Surface, room: Rect, groups: tuple[dict[str, Rows], ...], spacing: float
    ) -> None:
        kit, step = self._kit, self._kit.px(spacing)
        for column, sections in zip(columns(room, len(groups), kit.px(18)), groups, strict=True):
            caps = [kit.keycap(key) for rows in sections.values() for key, _ in rows]
            y, indent = column.top, max((cap.get_width() for cap in caps), default=0) + kit.px(10)
            for title, rows in sections.items():
                surface.blit(kit.text(title, 17, palette.DARK_GREEN, "Bold"), (column.x, y))
                for key, words in rows:
                    y += step
                    surface.blit(kit.keycap(key), (column.x, y))
                    surface.blit(kit.line(words, column.width - indent), (column.x + indent, y))
                y += step * 3 // 2

    def _keyed(self, *some: Command) -> Rows:
        caps = [(self._kit.keys.cap(command.word), command.label) for command in some]
        return [(cap, label) for cap, label in caps if cap]
