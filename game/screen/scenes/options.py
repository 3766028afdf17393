"""Shows the menus for settings and key bindings."""

from collections.abc import Sequence
from functools import partial

from pygame import Surface

from game.presenting.commands import COMMANDS
from game.screen.drawing.context import UiContext
from game.screen.keys import KeyHint, KeyPress, can_bind
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.prompts import PromptScene
from game.screen.scenes.scene import Scene
from game.screen.settings import TILE_SIZES

_OFF_ON, _VOLUMES = (False, True), (0, 20, 40, 60, 80, 100)
# Each setting's name, label, values and what it is for.
_SETTINGS: tuple[tuple[str, str, Sequence[int], str], ...] = (
    ("text_size", "Text size", (100, 115, 130, 150), "Text grows as far as the window has room."),
    ("zoom", "Zoom", range(len(TILE_SIZES)), "The mouse wheel changes it too."),
    ("full_screen", "Full screen", _OFF_ON, "Alt and Enter change it too."),
    ("volume", "Effects", _VOLUMES, "All that can be heard is also drawn and told."),
    ("ambience_volume", "Ambience", _VOLUMES, "Wind, rain and birdsong. It gives nothing away."),
    ("music_volume", "Music", _VOLUMES, "It tightens with the danger that you know of."),
    ("reduced_motion", "Reduced motion", _OFF_ON, "Nothing slides, sways, drifts or falls."),
    ("step_warnings", "Warn of a fatal step", _OFF_ON, "Asks before a step into a hunter's reach."),
    ("tips", "Tips", _OFF_ON, "Each idea of a journey is explained once, when it first matters."),
)


class OptionsScene(MenuScene):
    width = 460

    def __init__(self, ui: UiContext, under: Scene, back: Scene) -> None:
        super().__init__(ui, under, "Settings", [])
        self.back = back

    def update(self) -> Scene:
        self.text = self.ui.settings_store.error_message or ""
        self.choices = [
            Choice(
                label,
                partial(self._cycle_setting, name, values, 1),
                value=_format_setting(name, getattr(self.ui.settings, name)),
                detail=detail,
                adjust=partial(self._cycle_setting, name, values),
            )
            for name, label, values, detail in _SETTINGS
        ]
        keys = partial(KeyBindingsScene, self.ui, self.under, self)
        self.choices.append(Choice("Keys…", keys, detail="Give any command another key."))
        return self

    def _cycle_setting(self, name: str, values: Sequence[int], by: int) -> Scene:
        """Move a setting on by `by` places in its list of values, wrapping round."""
        now = getattr(self.ui.settings, name)
        nearest = min(range(len(values)), key=lambda index: abs(values[index] - now))
        self.ui.settings_store.change(**{name: values[(nearest + by) % len(values)]})
        return self


class KeyBindingsScene(MenuScene):
    def __init__(self, ui: UiContext, under: Scene, back: Scene) -> None:
        super().__init__(ui, under, "Keys", [])
        self.back = back

    def update(self) -> Scene:
        keys, self.text = self.ui.keys, self.ui.settings_store.error_message or ""
        self.choices = [
            Choice(
                command.label,
                partial(RebindKeyScene, self, command_id),
                value=keys.key_label(command_id) or "none",
            )
            for command_id, command in COMMANDS.items()
        ]
        self.choices.append(Choice("Put back the usual keys", self._reset_keys))
        return self

    def _reset_keys(self) -> Scene:
        self.ui.settings_store.change(keys={})
        return self


class RebindKeyScene(PromptScene):
    """Waits for a key, and binds it to a command. Backspace unbinds the command."""

    takes_function_keys = True

    def __init__(self, menu: KeyBindingsScene, command_id: str) -> None:
        super().__init__(menu.ui, menu.under, f"A key for: {COMMANDS[command_id].label}")
        self._menu, self._word = menu, command_id

    def press(self, key: KeyPress) -> Scene:
        if key.name == "escape":
            return self._menu
        if key.name != "backspace" and not can_bind(key.name):
            return self
        name = "" if key.name == "backspace" else key.name
        # Shift with a direction is a run, so a direction has the plain letter.
        name = name.lower() if KeyPress(command_id=self._word).direction else name
        self.ui.settings_store.change(keys=self.ui.keys.changes_with(self._word, name))
        return self._menu

    def draw(self, surface: Surface, seconds: float) -> None:
        line = "Press it now. If it is in use, the two commands change keys."
        self.draw_prompt(
            surface, seconds, line, [KeyHint("Backspace", "no key", KeyPress("backspace"))]
        )


def _format_setting(name: str, value: int) -> str:
    if isinstance(value, bool) or (name.endswith("volume") and not value):
        return "on" if value else "off"
    return f"{value + 1} of {len(TILE_SIZES)}" if name == "zoom" else f"{value}%"
