"""The sandbox's menus: what a click puts on the map, and the map's sky."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.basics.actions import MESSAGES
from game.basics.clock import DAY, HOUR
from game.basics.directions import DIRECTIONS, LONG_NAMES
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.sandbox import Sandbox
from game.screen.drawing.card import capital
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture, item_picture, terrain_picture
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.scenes.menu import Choice, MenuScene, numbered
from game.screen.scenes.scene import Scene


class Brush(NamedTuple):
    block: str
    """A map's block, such as `creature`; or `terrain`, `erase` or `look`."""
    label: str
    picture: SpriteSpec
    fields: dict[str, object] = {}  # noqa: RUF012


_SPEEDS = ("calm", "breeze", "high")
LOOK = Brush("look", "Click an animal to see as it does", icon("eye"))
ERASE = Brush("erase", "Click a tile to clear it", icon("inedible"))


def brush_menu(kit: UiContext, under: Scene, take: Callable[[Brush], Scene]) -> MenuScene:
    def kinds(title: str, brushes: list[Brush]) -> Scene:
        choices = [Choice(one.label, partial(take, one), picture=one.picture) for one in brushes]
        return MenuScene(kit, under, title, choices)

    groups = _brushes(kit.content).items()
    choices = [Choice(title, partial(kinds, title, brushes)) for title, brushes in groups]
    choices += [Choice("Rub out", partial(take, ERASE)), Choice("Only look", partial(take, LOOK))]
    return MenuScene(kit, under, "What does a click put down?", numbered(choices))


def _brushes(content: Content) -> dict[str, list[Brush]]:
    def each(block: str, picture: Callable[[str], SpriteSpec], **more: object) -> list[Brush]:
        return [
            Brush(block, capital(display_name(kind)), picture(kind), {"kind": kind, **more})
            for kind in sorted(getattr(content, block))
        ]

    portrait = partial(creature_picture, content)
    said = [{"message": one} for one in MESSAGES if one != "this way"]
    said += [{"message": "this way", "direction": way} for way in DIRECTIONS]
    return {
        "Ground": each(
            "terrain", lambda kind: terrain_picture(content, content.terrain_code(kind), 0)
        ),
        "An animal": each("creature", portrait),
        "One of the party": each("creature", portrait, player=True),
        "A plant or a thing": each("item", partial(item_picture, content)),
        "A noise": each("noise", lambda _: icon("ear")),
        "An odour": each("odour", lambda _: icon("wisp")),
        "Droppings": [one._replace(block="spoor") for one in each("creature", portrait)],
        "A rabbit's mark": [
            Brush("mark", capital(" ".join(one.values())), icon("mark"), {"kind": "rabbit", **one})
            for one in said
        ],
    }


class SkyMenuScene(MenuScene):
    def __init__(
        self, kit: UiContext, under: Scene, sandbox: Sandbox, edit: Callable[[str], None]
    ) -> None:
        super().__init__(kit, under, "Wind, weather and hour", [])
        self._sandbox, self._edit, self.dims = sandbox, edit, False

    def advance(self) -> Scene:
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
                name, partial(self._turn, name, 1), value=value, adjust=partial(self._turn, name)
            )
            for name, value in values.items()
        ]
        return self

    def _turn(self, name: str, by: int) -> Scene:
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
            "Wind": ("wind", {"from": wind.origin, "speed": following(_SPEEDS, wind.speed)}),
            "Weather": ("weather", following(tuple(self.kit.content.weather), file.weather)),
            "Hour": ("time", f"{(file.time + by * HOUR) % DAY // HOUR}:00"),
        }
        self._edit(draft.with_field(*changes[name]))
        return self
