"""The sandbox: paints a map, runs it, and shows it through any animal's senses."""

from collections.abc import Callable
from typing import Any

from pygame import Rect, Surface

from game.basics.grid import LAYERS, Place
from game.content.field_types import display_name
from game.content.maps import Placed
from game.content.source import InputError
from game.play.sandbox import Sandbox
from game.play.session import PlayerSession
from game.screen.drawing import palette
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.shapes import ring, stamp
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.loss_warnings import ask_about_map
from game.screen.scenes.play import PlayScene
from game.screen.scenes.sandbox_menus import LOOK, Brush, SkyMenuScene, brush_menu
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.spectator import SpectatorScene
from game.screen.scenes.viewpoint_menu import TRUTH, eyes_menu

_WAITING = "Mend it and save, and it is read again."


def open_sandbox(kit: UiContext, sandbox: Sandbox) -> Scene:
    """A page of errors, for as long as the files have any."""

    def mended() -> Scene | None:
        return open_sandbox(kit, sandbox) if sandbox.refresh() else None

    if sandbox.draft:
        return SandboxScene(kit, sandbox)
    return ErrorsScene(kit, "This map cannot be opened yet", sandbox.errors, None, _WAITING, mended)


class SandboxScene(SpectatorScene):
    strip_height = 58

    def __init__(self, kit: UiContext, sandbox: Sandbox) -> None:
        kit.use(sandbox.content)
        super().__init__(kit, sandbox.inspector.inspect(TRUTH))
        self.sandbox, self.eyes, self.brush, self.note = sandbox, TRUTH, LOOK, ""
        self.zoom = min(self.zoom, 1)
        kit.sandbox = sandbox

    def hints(self) -> list[KeyHint]:
        return [
            fixed_hint("space", "pause" if self.running else "run"),
            fixed_hint(".", "a turn"),
            fixed_hint(",", "back"),
            fixed_hint("tab", "whose view"),
            fixed_hint("p", "paint"),
            fixed_hint("w", "sky"),
            fixed_hint("s", "save"),
            fixed_hint("z", "undo"),
            fixed_hint("g", "layer"),
            fixed_hint("r", "restart"),
            fixed_hint("return", "play"),
            fixed_hint("escape", "quit"),
        ]

    def press(self, key: KeyPress) -> Scene | None:
        kit, sandbox = self.kit, self.sandbox
        scenes: dict[str, Callable[[], Scene | None]] = {
            "tab": lambda: eyes_menu(kit, self, sandbox.inspector.names(), self._see_as),
            "p": lambda: brush_menu(kit, self, self._take),
            "w": lambda: SkyMenuScene(kit, self, sandbox, self._edit),
            "return": self._play,
            "escape": lambda: ask_about_map(kit, self),
        }
        deeds: dict[str, Callable[[], object]] = {
            ".": lambda: sandbox.go_to(sandbox.turn + 1),
            ",": lambda: sandbox.go_to(sandbox.turn - 1),
            "r": sandbox.restart,
            "z": sandbox.undo,
            "s": self._save,
        }
        self.running, self.note = key.name == "space" and not self.running, ""
        if key.name in scenes:
            return scenes[key.name]()
        self._try(deeds.get(key.name, lambda: self.steer(key)))
        return self

    def click(self, pixel: Pixel) -> Scene:
        place, draft, (block, _, _, fields) = self.place_at(pixel), self.sandbox.draft, self.brush
        if not place or not draft:
            return self
        if block == "look":
            animals = self.sandbox.inspector.inspect(TRUTH).animals
            return self._see_as(next((name for name, at, _ in animals if at == place), TRUTH))
        self.focus = self.centre
        if block == "terrain":
            self._edit(draft.with_terrain([place], str(fields["kind"])))
        else:
            self._edit(
                draft.without_entries_at(place)
                if block == "erase"
                else draft.with_entry(block, fields, place)
            )
        return self

    def drag(self, pixel: Pixel) -> None:
        if self.brush.block in ("terrain", "erase"):
            self.click(pixel)

    def right_click(self, pixel: Pixel) -> Scene:
        self.focus = self.place_at(pixel) or self.focus
        return self

    def tick(self) -> None:
        turn = self.sandbox.turn
        self._try(lambda: self.sandbox.go_to(turn + 1))
        self.running = self.sandbox.turn > turn

    def idle(self) -> Scene | None:
        if not self.sandbox.refresh():
            return None
        self.running, self.note = False, "The files have changed, and have been read again."
        self._try(lambda: None)
        if not self.sandbox.errors:
            return self
        self.note = "The files have errors. This is the map as it last worked."
        return ErrorsScene(
            self.kit, "The files have errors", self.sandbox.errors, self, _WAITING, self.idle
        )

    def advance(self) -> Scene:
        self.kit.use(self.sandbox.content)
        self.caption = f"Sandbox, {self.sandbox.path.name}{'' if self.sandbox.is_saved else ' *'}"
        return self

    def draw_strip(self, surface: Surface, strip: Rect) -> None:
        kit, view = self.kit, self.insight.view
        stamp(surface, kit.picture(self.brush.picture, 34), (kit.px(30), strip.centery))
        facts = [f"Turn {view.turn}", view.outcome, None if self.sandbox.is_saved else "not saved"]
        if place := kit.mouse and self.place_at(kit.mouse):
            stamp(
                surface,
                ring(round(self.camera.tile * 0.6), palette.GOLD, 3),
                self.camera.centre(place),
            )
            facts.append(self._described(place))
        room = strip.width - kit.px(70)
        label = (
            self.brush.label if not self.brush.fields else f"A click puts down: {self.brush.label}"
        )
        first = kit.line(
            self.note or label, room, 16, palette.DARK_RED if self.note else palette.INK, "Bold"
        )
        surface.blit(first, (kit.px(58), strip.top + kit.px(8)))
        second = kit.line("; ".join(filter(None, facts)), room, SMALL, palette.FAINT_INK)
        surface.blit(second, (kit.px(58), strip.top + kit.px(31)))

    def _described(self, place: Place) -> str:
        assert self.sandbox.draft
        level = self.sandbox.draft.level
        ground = self.kit.content.terrain_names[level.chart.code(place)]
        placed: list[Placed[Any, Any]] = [
            *level.creatures,
            *level.items,
            *level.noises,
            *level.odours,
            *level.spawns,
        ]
        kinds = [one.where.kind for one in placed if place in one.places]
        things = ", ".join(map(display_name, (ground, *kinds)))
        return f"[{place.x}, {place.y}], {LAYERS[place.layer]}: {things}"

    def _try(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except InputError as error:
            self.note = f"No: {str(error).splitlines()[0].split(': ', 1)[-1]}"
        self.kit.use(self.sandbox.content)
        self.insight = self.sandbox.inspector.inspect(self.eyes)

    def _edit(self, text: str) -> None:
        self.running, self.note = False, ""
        self._try(lambda: self.sandbox.edit(text))

    def _save(self) -> None:
        self.note = f"Saved as {self.sandbox.save()}"

    def _see_as(self, name: str | None) -> Scene:
        self.eyes, self.focus = name or TRUTH, None if name else self.centre
        self._try(lambda: None)
        return self

    def _take(self, brush: Brush) -> Scene:
        self.brush = brush
        return self

    def _play(self) -> Scene:
        sandbox = self.sandbox
        if not sandbox.draft or not any(one.where.player for one in sandbox.draft.level.creatures):
            self.note = "There is no one to play. Put down one of the party first."
            return self
        session = PlayerSession(sandbox.draft.level, sandbox.content, sandbox.seed)
        return PlayScene(self.kit, session, self, kept=False)
