"""Shows four pages of help: how to play, two of what the markers mean, and the keys."""

from functools import partial

from pygame import Rect, Surface

from game.basics.senses import SMELL
from game.content.creatures import Creature
from game.presenting import commands
from game.presenting.commands import Command
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.key_names import creep_key_label
from game.screen.keys import BACK_HINT, KeyPress, fixed_hint
from game.screen.scenes.hunter_legend import draw_hunter_legend
from game.screen.scenes.legend import draw_legend
from game.screen.scenes.page import draw_page, split_columns
from game.screen.scenes.scene import Pixel, Scene

Rows = list[tuple[str, str]]
_TITLES = ("How to play", "Reading a hunter", "What the markers mean", "All the keys")
_ADVICE = (
    "You are a rabbit, and you live by knowing first. Nothing moves until you do. Hunters have "
    "only senses like yours: keep them upwind, creep when they are near, and break your trail in "
    "water. If one comes for you, run for a hole or a hedge, and dodge when it is about to strike."
)
_MOUSE_ROWS = [
    ("Point", "What is known of a tile, and what a step there risks"),
    ("Click", "Go there; on yourself, what can be done here"),
    ("Right", "What can be done to a tile; in a menu, back"),
    ("Wheel", "Zoom, or scroll"),
    ("Click", "Any hint along the bottom, a gait, or a companion"),
]


def _hunter_advice(traits: Creature) -> str:
    """Return the opening advice for a creature that hunts."""
    wind = "Keep the wind in your face, and" if SMELL not in traits.lacks else "Listen, and"
    return (
        "You are a hunter, and you eat by not being noticed. Nothing moves until you do. "
        f"{wind} come close by the steps that your prey would not see. Step at it to pounce, which "
        "takes two turns, and then bite until it is still."
    )


class HelpScene(Scene):
    def __init__(
        self, ui: UiContext, back: Scene, page: int = 0, traits: Creature | None = None
    ) -> None:
        """Show the advice and the keys for a creature, or for the journey's rabbits."""
        self._traits = traits
        self._ui, self._back, self._page = ui, back, page % len(_TITLES)
        self.caption = _TITLES[self._page]

    def press(self, key: KeyPress) -> Scene:
        if key.direction or key.name in ("tab", "space", "?"):
            return HelpScene(
                self._ui,
                self._back,
                self._page + (-1 if key.direction in ("n", "w") else 1),
                self._traits,
            )
        return self._back if key.name in ("escape", "return") else self

    def click(self, pixel: Pixel) -> Scene:
        return self._back if self.caption == _TITLES[-1] else self.press(KeyPress("space"))

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, following = self._ui, _TITLES[(self._page + 1) % len(_TITLES)]
        hints = [fixed_hint("space", f"turn the page: {following.lower()}"), BACK_HINT]
        room = draw_page(ui, surface, self.caption, hints)
        legends = (partial(draw_hunter_legend, ui), partial(draw_legend, ui))
        (self._draw_basics, *legends, self._draw_keys)[self._page](surface, room)

    def _draw_basics(self, surface: Surface, room: Rect) -> None:
        ui, keys, traits = self._ui, self._ui.keys, self._traits
        advice = ui.text(
            _hunter_advice(traits) if traits and traits.hunts else _ADVICE, 18, width=room.width
        )
        surface.blit(advice, room)
        used = advice.get_height() + ui.px(18)
        moving = [
            ("Arrows", "Step; so does the numpad"),
            (" ".join(map(keys.key_label, "wsne")), "West, south, north, east"),
            (keys.diagonal_key_labels(), "Diagonals; or Home, PgUp, End, PgDn"),
            ("Shift", "with a direction: run"),
            (creep_key_label(), "with a direction: creep"),
        ]
        first = [
            commands.COMMANDS[command_id]
            for command_id in ("here", "listen", "sniff", "look", "enter", "pounce", "cache")
        ]
        groups = (
            {"Moving by keys": moving, "The first keys to learn": self._key_rows(*first)},
            {
                "The mouse": _MOUSE_ROWS,
                "Long commands, which stop at any alarm": self._key_rows(*commands.LONG_COMMANDS),
            },
        )
        self._draw_table(
            surface, Rect(room.x, room.y + used, room.width, room.height - used), groups, 33
        )

    def _draw_keys(self, surface: Surface, room: Rect) -> None:
        key_rows = self._key_rows
        window = [
            *key_rows(*commands.WINDOW_COMMANDS),
            ("Esc", "Menu and settings"),
        ]
        groups = (
            {
                "Senses": key_rows(*commands.SENSE_COMMANDS),
                "Long commands": key_rows(*commands.LONG_COMMANDS),
            },
            {
                "Staying alive": key_rows(*commands.SURVIVAL_COMMANDS, *commands.WORK_COMMANDS),
                "Others": key_rows(*commands.SOCIAL_COMMANDS),
            },
            {
                "Taking no time": key_rows(*commands.VIEW_COMMANDS, *commands.INSTANT_COMMANDS),
                "The window": window,
            },
        )
        rows = max(sum(len(rows) + 2 for rows in group.values()) for group in groups)
        self._draw_table(surface, room, groups, min(room.height / self._ui.scale / rows, 31))

    def _draw_table(
        self, surface: Surface, room: Rect, groups: tuple[dict[str, Rows], ...], spacing: float
    ) -> None:
        """Draw each group as a column of titled sections, whose rows are keys and meanings."""
        ui, step = self._ui, self._ui.px(spacing)
        for column, sections in zip(
            split_columns(room, len(groups), ui.px(18)), groups, strict=True
        ):
            key_labels = [ui.keycap(key) for rows in sections.values() for key, _ in rows]
            y, indent = (
                column.top,
                max((key_label.get_width() for key_label in key_labels), default=0) + ui.px(10),
            )
            for title, rows in sections.items():
                surface.blit(ui.text(title, 17, palette.DARK_GREEN, "Bold"), (column.x, y))
                for key, text in rows:
                    y += step
                    surface.blit(ui.keycap(key), (column.x, y))
                    surface.blit(ui.text_line(text, column.width - indent), (column.x + indent, y))
                y += step * 3 // 2

    def _key_rows(self, *listed: Command) -> Rows:
        """Return the key and label of each of these commands that has a key."""
        if self._traits:
            usable = commands.commands_for(self._traits, self._ui.content, listed)
        else:
            usable = [entry for entry in listed if entry.command_id not in commands.SHARED_KEYS]
        key_labels = [
            (self._ui.keys.key_label(command.command_id), command.label) for command in usable
        ]
        return [(key_label, label) for key_label, label in key_labels if key_label]
