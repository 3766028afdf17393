"""Builds the sandbox's menus for the brush, and for the wind, weather and time."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.animal.wording import upper_first
from game.basics.actions import MESSAGES
from game.basics.clock import DAY, HOUR
from game.basics.directions import DIRECTIONS, LONG_NAMES
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.sandbox import Sandbox
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture, item_picture, terrain_picture
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.scenes.menu import Choice, MenuScene, with_number_keys
from game.screen.scenes.scene import Scene


class Brush(NamedTuple):
    """What a click puts on the map."""

    block: str
    """A block of a map file, such as `creature`, or else `terrain`, `erase` or `look`."""
    label: str
    picture: SpriteSpec
    fields: dict[str, object] = {}  # noqa: RUF012


_WIND_SPEEDS = ("calm", "breeze", "high")
LOOK_BRUSH = Brush("look", "Click an animal to see as it does", icon("eye"))
ERASE_BRUSH = Brush("erase", "Click a tile to clear it", icon("inedible"))


def brush_menu(ui: UiContext, under: Scene, on_select: Callable[[Brush], Scene]) -> MenuScene:
    """Return the menu of brush categories, each of which opens a menu of its brushes."""

    def category_menu(title: str, brushes: list[Brush]) -> Scene:
        choices = [
            Choice(brush.label, partial(on_select, brush), picture=brush.picture)
            for brush in brushes
        ]
        return MenuScene(ui, under, title, choices)

    groups = _brushes_by_category(ui.content).items()
    choices = [Choice(title, partial(category_menu, title, brushes)) for title, brushes in groups]
    choices += [
        Choice("Rub out", partial(on_select, ERASE_BRUSH)),
        Choice("Only look", partial(on_select, LOOK_BRUSH)),
    ]
    return MenuScene(ui, under, "What does a click put down?", with_number_keys(choices))


def _brushes_by_category(content: Content) -> dict[str, list[Brush]]:
    def brushes_for(
        block: str, picture: Callable[[str], SpriteSpec], **more: object
    ) -> list[Brush]:
        return [
            Brush(block, upper_first(display_name(kind)), picture(kind), {"kind": kind, **more})
            for kind in sorted(getattr(content, block))
        ]

    portrait = partial(creature_picture, content)
    mark_fields = [{"message": entry} for entry in MESSAGES if entry != "this way"]
    mark_fields += [{"message": "this way", "direction": direction} for direction in DIRECTIONS]
    return {
        "Ground": brushes_for(
            "terrain", lambda kind: terrain_picture(content, content.terrain_code(kind), 0)
        ),
        "An animal": brushes_for("creature", portrait),
        "One of the party": brushes_for("creature", portrait, player=True),
        "A plant or a thing": brushes_for("item", partial(item_picture, content)),
        "A noise": brushes_for("noise", lambda _: icon("ear")),
        "An odour": brushes_for("odour", lambda _: icon("wisp")),
        "Droppings": [entry._replace(block="spoor") for entry in brushes_for("creature", portrait)],
        "A rabbit's mark": [
            Brush(
                "mark",
                upper_first(" ".join(entry.values())),
                icon("mark"),
                {"kind": "rabbit", **entry},
            )
            for entry in mark_fields
        ],
    }


class SkyMenuScene(MenuScene):
    def __init__(
        self, ui: UiContext, under: Scene, sandbox: Sandbox, edit: Callable[[str], None]
    ) -> None:
        super().__init__(ui, under, "Wind, weather and hour", [])
        self._sandbox, self._edit, self.dims_background = sandbox, edit, False

    def update(self) -> Scene:
        assert self._sandbox.draft
        file = self._sandbox.draft.level.file
        values = {
            "Wind from": LONG_NAMES[file.wind.origin],
            "Wind": file.wind.speed,
            "Weather": display_name(file.weather),
            "Hour": f"{file.time // HOUR}:{file.time % HOUR:02}",
        }
        self.choices = [
            Choice(
                name,
                partial(self._cycle_value, name, 1),
                value=value,
                adjust=partial(self._cycle_value, name),
            )
            for name, value in values.items()
        ]
        return self

    def _cycle_value(self, name: str, by: int) -> Scene:
        """Edit the map to move the named row's value on by `by` places, wrapping round."""

        def following(values: tuple[str, ...], value: str) -> str:
            return values[(values.index(value) + by) % len(values)]

        draft = self._sandbox.draft
        assert draft
        file, wind = draft.level.file, draft.level.file.wind
        changes: dict[str, tuple[str, str | dict[str, str]]] = {
            "Wind from": (
                "wind",
                {"from": following(DIRECTIONS, wind.origin), "speed": wind.speed},
            ),
            "Wind": ("wind", {"from": wind.origin, "speed": following(_WIND_SPEEDS, wind.speed)}),
            "Weather": ("weather", following(tuple(self.ui.content.weather), file.weather)),
            "Hour": ("time", f"{(file.time + by * HOUR) % DAY // HOUR}:00"),
        }
        self._edit(draft.with_field(*changes[name]))
        return self
