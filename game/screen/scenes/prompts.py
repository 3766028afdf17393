"""Asks the player for a direction, or for a line of text."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface, Vector2

from game.animal.strike_preview import dodge_choices
from game.basics.directions import OFFSETS
from game.basics.grid import distance
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc, rotation_degrees
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.panels.strips import dialog_area, draw_hints, hint_area
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.scene import Scene

MAX_TEXT_CHARACTERS = 120


class PromptScene(Scene):
    """A base for questions that are drawn on a small card over another scene."""

    def __init__(self, ui: UiContext, under: Scene, caption: str) -> None:
        self.ui, self.under, self.caption = ui, under, caption
        self.area = Rect()
        """Where the card was last drawn."""

    def scroll(self, up: bool) -> Scene:
        """Ignore the wheel, which would otherwise count as an arrow key."""
        return self

    def draw_prompt(
        self, surface: Surface, seconds: float, line: str, hints: list[KeyHint], top: int = 0
    ) -> None:
        """Draw the question just under `top`, or wherever the party and its hunters stay visible.

        With no `line` under it, the card is small.
        """
        ui, mouse = self.ui, self.ui.mouse
        ui.mouse = None
        self.under.draw(surface, seconds)
        ui.mouse, ui.buttons, window = mouse, [], ui.fit_to_window(surface)
        card = Card(ui, ui.px(370), 16) if line else Card(ui, ui.px(200), 10)
        card.add_text(self.caption, 19, style="Bold")
        if line:
            card.add_text(line, colour=palette.FAINT_INK)
        image = card.render()
        wanted = image.get_rect(midtop=(window.centerx - ui.px(18), top + ui.px(10)))
        self.area = surface.blit(image, dialog_area(ui, wanted, window))
        draw_hints(ui, surface, hint_area(ui, window), [*hints, BACK_HINT])


class DirectionPromptScene(PromptScene):
    metres = 0
    """Above 0, the tiles that the action would reach are dotted, out to this range."""

    def __init__(
        self,
        renderer: PlayRenderer,
        under: Scene,
        caption: str,
        then: Callable[[str | None], Scene],
        no_direction_label: str | None,
        verb: str | None = None,
    ) -> None:
        """Pass the direction to `then`. None is allowed if it has a `no_direction_label`.

        If `verb` would dodge a strike, its landings and their odds are shown in place of arrows.
        """
        super().__init__(renderer.ui, under, caption)
        self._renderer, self._then, self._no_direction_label = renderer, then, no_direction_label
        self._verb = verb
        dodges = dodge_choices(renderer.play_state.view, renderer.ui.content)
        self._dodges = [dodge for dodge in dodges if dodge.action.verb == verb]

    def press(self, key: KeyPress) -> Scene:
        if key.direction or (
            self._no_direction_label and (key.is_no_direction or key.name == "return")
        ):
            return self._then(key.direction)
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui = self.ui
        hints = [
            KeyHint("Arrows", "direction"),
            KeyHint(ui.keys.diagonal_key_labels(), "diagonals"),
        ]
        hints += [fixed_hint("space", self._no_direction_label)] if self._no_direction_label else []
        renderer, line = self._renderer, "Press a direction, or click an arrow."
        if self._dodges:
            # The landings leave a large card no room, but over the leader's stamina.
            line, hints = "", [*hints, KeyHint("Click", "a landing")]
        renderer.dodge_verb = self._verb
        self.draw_prompt(surface, seconds, line, hints, renderer.banner_bottom)
        renderer.dodge_verb = None
        for action, place, _, _ in self._dodges:
            ui.add_button(renderer.camera.area(place), KeyPress(command_id=action.direction))
        if not self._dodges:
            self._draw_arrows(surface)
            renderer.redraw_animals(surface)

    def _draw_arrows(self, surface: Surface) -> None:
        ui, camera = self.ui, self._renderer.camera
        here, side = self._renderer.play_state.view.me.place, max(camera.tile, ui.px(34))
        for direction, offset in OFFSETS.items():
            centre = camera.centre(here) + Vector2(offset) * side
            if self._verb == "leap":
                centre = camera.centre(here.away(direction, ui.content.rules.chase.leap_metres))
            self._draw_reach(surface, direction)
            area = Rect(0, 0, side, side).move_to(center=centre)
            fill = (
                palette.GOLD
                if ui.add_button(area, KeyPress(command_id=direction))
                else palette.BARK
            )
            blit_centred(surface, disc(round(side * 0.36), fill), area.center, 0.7)
            turn = rotation_degrees(Vector2(offset))
            blit_centred(
                surface, ui.sprites.get(icon("mark_this_way"), side // 2, False, turn), area.center
            )

    def _draw_reach(self, surface: Surface, direction: str) -> None:
        camera, here = self._renderer.camera, self._renderer.play_state.view.me.place
        line = (here.step(direction, count) for count in range(2, self.metres + 1))
        tiles = [tile for tile in line if distance(here, tile) <= self.metres]
        for tile in tiles:
            centre, radius = camera.centre(tile), camera.tile // (4 if tile == tiles[-1] else 10)
            is_clear = centre.y < self._renderer.narration_top and not self.area.collidepoint(
                centre
            )
            if is_clear and self._renderer.place_at((int(centre.x), int(centre.y))):
                blit_centred(surface, disc(max(radius, 2), palette.GOLD, palette.INK, 1), centre)


class TextPromptScene(PromptScene):
    takes_text = True

    def __init__(
        self,
        ui: UiContext,
        under: Scene,
        caption: str,
        then: Callable[[str], Scene],
        text: str,
        suggestions: Sequence[str] = (),
    ) -> None:
        """Pass the text to `then`. Each suggestion is a button that types it, for mouse users."""
        super().__init__(ui, under, caption)
        self._then, self._text, self._suggestions = then, text, suggestions

    def press(self, key: KeyPress) -> Scene:
        if self.composing and not key.typed:
            return self
        if key.name == "return":
            return self._then(self._text)
        if key.name == "backspace":
            self._text = "" if key.control else self._text[:-1]
        self._text = (self._text + key.typed)[:MAX_TEXT_CHARACTERS]
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [
            fixed_hint("return", "done"),
            KeyHint("", "clear", KeyPress("backspace", control=True)),
        ]
        hints += [KeyHint("", text.strip(), KeyPress(typed=text)) for text in self._suggestions]
        self.draw_prompt(surface, seconds, f"{self._text}{self.composing}|", hints)
        # An input method lists its candidates under this.
        pygame.key.set_text_input_rect(self.area)
