"""The sandbox, which edits a map, runs it, and shows it through any animal's senses."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect, Surface

from game.basics.grid import LAYERS, Place
from game.content.field_types import display_name
from game.content.maps import Placed
from game.content.source import InputError
from game.play.sandbox import Sandbox
from game.play.session import PlayerSession
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.shapes import blit_centred, ring
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.panels.story_state import add_story_state
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.loss_warnings import confirm_unsaved_map
from game.screen.scenes.play import PlayScene
from game.screen.scenes.sandbox_menus import LOOK_BRUSH, Brush, SkyMenuScene, brush_menu
from game.screen.scenes.scene import Pixel, Scene
from game.screen.scenes.spectator import SpectatorScene
from game.screen.scenes.viewpoint_menu import OMNISCIENT, viewpoint_menu

_FIX_ADVICE = "Mend it and save, and it is read again."


def open_sandbox(ui: UiContext, sandbox: Sandbox) -> Scene:
    """Return the sandbox's scene, or a page of errors that lasts until the files are fixed."""

    def retry_if_changed() -> Scene | None:
        return open_sandbox(ui, sandbox) if sandbox.refresh() else None

    if sandbox.draft:
        return SandboxScene(ui, sandbox)
    return ErrorsScene(
        ui, "This map cannot be opened yet", sandbox.errors, None, _FIX_ADVICE, retry_if_changed
    )


class SandboxScene(SpectatorScene):
    strip_height = 58

    def __init__(self, ui: UiContext, sandbox: Sandbox) -> None:
        """Start in the omniscient view, and make this sandbox and its content current in `ui`."""
        ui.set_content(sandbox.content)
        super().__init__(ui, sandbox.inspector.inspect(OMNISCIENT))
        self.sandbox, self.viewpoint, self.brush, self.status_message = (
            sandbox,
            OMNISCIENT,
            LOOK_BRUSH,
            "",
        )
        self.zoom = min(self.zoom, 1)
        self._story = sandbox.inspector.story()
        ui.sandbox = sandbox

    def left_card(self, width: int, height: int) -> Card:
        card = super().left_card(width, height)
        if self.inspection.name is None:
            add_story_state(card, self._story, height)
        return card

    def areas(self) -> Sequence[tuple[str, Place, Place]]:
        return self._story.areas if self.inspection.name is None else ()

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
        """Run the key's command. Space runs or pauses the map, and any other key pauses it."""
        ui, sandbox = self.ui, self.sandbox
        scenes: dict[str, Callable[[], Scene | None]] = {
            "tab": lambda: viewpoint_menu(ui, self, sandbox.inspector.names(), self._set_viewpoint),
            "p": lambda: brush_menu(ui, self, self._set_brush),
            "w": lambda: SkyMenuScene(ui, self, sandbox, self._edit),
            "return": self._play,
            "escape": lambda: confirm_unsaved_map(ui, self),
        }
        actions: dict[str, Callable[[], object]] = {
            ".": lambda: sandbox.go_to(sandbox.turn + 1),
            ",": lambda: sandbox.go_to(sandbox.turn - 1),
            "r": sandbox.restart,
            "z": sandbox.undo,
            "s": self._save,
        }
        self.running, self.status_message = key.name == "space" and not self.running, ""
        if key.name in scenes:
            return scenes[key.name]()
        self._run_and_refresh(actions.get(key.name, lambda: self.move_camera(key)))
        return self

    def click(self, pixel: Pixel) -> Scene:
        """Paint the tile under the mouse, or with the look brush, switch to its animal's view."""
        place, draft, (block, _, _, fields) = self.place_at(pixel), self.sandbox.draft, self.brush
        if not place or not draft:
            return self
        if block == "look":
            animals = self.sandbox.inspector.inspect(OMNISCIENT).animals
            return self._set_viewpoint(
                next((name for name, at, _ in animals if at == place), OMNISCIENT)
            )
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
        """Keep painting with a terrain brush or the eraser. Other brushes need a click."""
        if self.brush.block in ("terrain", "erase"):
            self.click(pixel)

    def right_click(self, pixel: Pixel) -> Scene:
        """Centre the camera on the tile under the mouse."""
        self.focus = self.place_at(pixel) or self.focus
        return self

    def tick(self) -> None:
        """Play one turn, and pause if the map can go no further."""
        turn = self.sandbox.turn
        self._run_and_refresh(lambda: self.sandbox.go_to(turn + 1))
        self.running = self.sandbox.turn > turn

    def idle(self) -> Scene | None:
        """Reload the map and mods if their files have changed, and show any errors."""
        if not self.sandbox.refresh():
            return None
        self.running, self.status_message = (
            False,
            "The files have changed, and have been read again.",
        )
        self._run_and_refresh(lambda: None)
        if not self.sandbox.errors:
            return self
        self.status_message = "The files have errors. This is the map as it last worked."
        return ErrorsScene(
            self.ui, "The files have errors", self.sandbox.errors, self, _FIX_ADVICE, self.idle
        )

    def update(self) -> Scene:
        """Bring the UI's content and the window's caption up to date."""
        self.ui.set_content(self.sandbox.content)
        self.caption = f"Sandbox, {self.sandbox.path.name}{'' if self.sandbox.is_saved else ' *'}"
        return self

    def draw_strip(self, surface: Surface, strip: Rect) -> None:
        ui, view = self.ui, self.inspection.view
        blit_centred(surface, ui.sprite(self.brush.picture, 34), (ui.px(30), strip.centery))
        facts = [f"Turn {view.turn}", view.outcome, None if self.sandbox.is_saved else "not saved"]
        if place := ui.mouse and self.place_at(ui.mouse):
            blit_centred(
                surface,
                ring(round(self.camera.tile * 0.6), palette.GOLD, 3),
                self.camera.centre(place),
            )
            facts.append(self._describe_tile(place))
        room = strip.width - ui.px(70)
        label = (
            self.brush.label if not self.brush.fields else f"A click puts down: {self.brush.label}"
        )
        first = ui.text_line(
            self.status_message or label,
            room,
            16,
            palette.DARK_RED if self.status_message else palette.INK,
            "Bold",
        )
        surface.blit(first, (ui.px(58), strip.top + ui.px(8)))
        second = ui.text_line("; ".join(filter(None, facts)), room, SMALL_FONT, palette.FAINT_INK)
        surface.blit(second, (ui.px(58), strip.top + ui.px(31)))

    def _describe_tile(self, place: Place) -> str:
        """Return a tile's position, its terrain, what the map file places on it, and its areas."""
        assert self.sandbox.draft
        level = self.sandbox.draft.level
        ground = self.ui.content.terrain_names[level.chart.code(place)]
        placed: list[Placed[Any, Any]] = [
            *level.creatures,
            *level.items,
            *level.noises,
            *level.odours,
            *level.spawns,
        ]
        kinds = [entry.where.kind for entry in placed if place in entry.places]
        names = ", ".join(map(display_name, (ground, *kinds)))
        for name, first, last in self._story.areas:
            if all(low <= own <= high for low, own, high in zip(first, place, last, strict=True)):
                names += f", in {name}"
        return f"[{place.x}, {place.y}], {LAYERS[place.layer]}: {names}"

    def _run_and_refresh(self, action: Callable[[], object]) -> None:
        """Call `action`, show any `InputError` as the status, and refresh the view."""
        try:
            action()
        except InputError as error:
            self.status_message = f"No: {str(error).splitlines()[0].split(': ', 1)[-1]}"
        self.ui.set_content(self.sandbox.content)
        self.inspection = self.sandbox.inspector.inspect(self.viewpoint)
        self._story = self.sandbox.inspector.story()

    def _edit(self, text: str) -> None:
        """Pause, and replace the text of the map file."""
        self.running, self.status_message = False, ""
        self._run_and_refresh(lambda: self.sandbox.edit(text))

    def _save(self) -> None:
        self.status_message = f"Saved as {self.sandbox.save()}"

    def _set_viewpoint(self, name: str | None) -> Scene:
        self.viewpoint, self.focus = name or OMNISCIENT, None if name else self.centre
        self._run_and_refresh(lambda: None)
        return self

    def _set_brush(self, brush: Brush) -> Scene:
        self.brush = brush
        return self

    def _play(self) -> Scene:
        """Start an unsaved game on the edited map, if it has a party member."""
        sandbox = self.sandbox
        if not sandbox.draft or not any(
            entry.where.player for entry in sandbox.draft.level.creatures
        ):
            self.status_message = "There is no one to play. Put down one of the party first."
            return self
        session = PlayerSession(sandbox.draft.level, sandbox.content, sandbox.seed)
        return PlayScene(self.ui, session, self, autosave=False)
