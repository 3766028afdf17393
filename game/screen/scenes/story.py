"""Pauses play for a story: to turn the pages of a long speech, or to answer a choice."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.animal.story_view import Choice
from game.screen.drawing.card import Card
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.panels.choice import MAX_NUMBERED, choice_card
from game.screen.panels.strips import dialog_area, hint_area
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.background import Background, background_of
from game.screen.sound.cues import Cue

CARD_WIDTHS = (520, 760, 360, 262)
"""The card takes the first of these at which it covers no animal and no speech."""
_ALLOWED_DURING_CHOICE = ("history", "guide", "checks", "help")
"""These commands only show a page. Any that took time would answer the choice."""


class _StoryScene(Scene):
    def __init__(self, renderer: PlayRenderer, back: Scene) -> None:
        self.ui, self.play_state = renderer.ui, renderer.play_state
        self._renderer, self._back = renderer, back

    def sounds(self) -> tuple[list[Cue], Background]:
        return self.play_state.take_cues(), background_of(self.play_state.view, self.ui.content)

    def _draw_play(self, surface: Surface, seconds: float, hints: list[KeyHint]) -> None:
        """Draw the play screen, with only the hints left clickable."""
        ui = self.ui
        self._renderer.draw(surface, seconds, hints)
        hint_bar = hint_area(ui, ui.fit_to_window(surface))
        ui.buttons = [(area, key) for area, key in ui.buttons if hint_bar.contains(area)]


class SpeechScene(_StoryScene):
    """Shows one page of the lines that are too many to be on the screen together."""

    caption = "Read on"

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, more = self.ui, len(self.play_state.story.pages)
        hints = [fixed_hint("return", "read on"), fixed_hint("escape", "skip")]
        self._draw_play(surface, seconds, hints)
        card = Card(ui, ui.px(215), 10)
        card.add_entry(ui.keycap("Enter"), f"Read on ({more} more)")
        image, window = card.render(), ui.fit_to_window(surface)
        wanted = image.get_rect(midbottom=(window.centerx, self._renderer.narration_top - ui.px(8)))
        surface.blit(image, dialog_area(ui, wanted, window))

    def press(self, key: KeyPress) -> Scene:
        if key.name == "escape":
            self.play_state.story.pages.clear()
        elif key.name in ("return", "space") and not key.repeated:
            del self.play_state.story.pages[0]
        return self if self.play_state.story.pages else self._back

    def click(self, pixel: Pixel) -> Scene:
        return self.press(KeyPress("return"))


class ChoiceScene(_StoryScene):
    """Asks a choice. No option starts highlighted, so a key meant for play answers nothing."""

    caption = "Your choice"

    def __init__(
        self,
        renderer: PlayRenderer,
        back: Scene,
        choice: Choice,
        run_command: Callable[[str], Scene],
    ) -> None:
        super().__init__(renderer, back)
        self._choice, self._run_command = choice, run_command
        self.chosen: int | None = None
        self.area = Rect()
        """Where the card was last drawn."""
        self.areas: list[Rect] = []
        """The visible part of each option, as it was last drawn."""
        self._scrolled = 0
        """How many pixels of a card that is taller than the window are above its top."""
        self._follows_keys = False

    def press(self, key: KeyPress) -> Scene:
        count = len(self._choice.options)
        numbers = [str(number + 1) for number in range(min(count, MAX_NUMBERED))]
        if key.direction:
            if step := {"n": -1, "s": 1}.get(key.direction):
                start = (-1 if step > 0 else 0) if self.chosen is None else self.chosen
                self.chosen, self._follows_keys = (start + step) % count, True
        elif key.repeated:
            pass
        elif key.name in numbers:
            return self._answer(numbers.index(key.name))
        elif key.name == "return" and self.chosen is not None:
            return self._answer(self.chosen)
        elif key.name == "escape":
            return self._run_command("pause")
        elif key.command_id in _ALLOWED_DURING_CHOICE:
            return self._run_command(key.command_id)
        return self

    def mouse_moved(self, pixel: Pixel | None) -> None:
        for index, area in enumerate(self.areas):
            if pixel and area.collidepoint(pixel):
                self.chosen, self._follows_keys = index, False

    def click(self, pixel: Pixel) -> Scene:
        # A click that was meant for the map, with the card opening under it, only highlights.
        if self.chosen is not None and self.areas and self.areas[self.chosen].collidepoint(pixel):
            return self._answer(self.chosen)
        self.mouse_moved(pixel)
        return self

    def right_click(self, pixel: Pixel) -> Scene:
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, count = self.ui, min(len(self._choice.options), MAX_NUMBERED)
        hints = [
            KeyHint(f"1-{count}" if count > 1 else "1", "answer"),
            KeyHint("Arrows", "choose"),
            *[fixed_hint("return", "answer")] * (self.chosen is not None),
            ui.keys.hint("history", "past messages"),
            fixed_hint("escape", "menu"),
        ]
        self._draw_play(surface, seconds, hints)
        window = ui.fit_to_window(surface)
        room = hint_area(ui, window).top - ui.px(12)
        self.area, image, options = self._lay_out(window, room)
        shown = Rect((0, self._scrolled), self.area.size)
        if self._follows_keys and self.chosen is not None:
            # The question comes back into view with the first option.
            shown.top = max(options[self.chosen].bottom + ui.px(40) - shown.height, 0)
        self._scrolled = shown.clamp(image.get_rect()).top
        surface.blit(image, self.area, shown.move_to(top=self._scrolled))
        offset = (self.area.left, self.area.top - self._scrolled)
        self.areas = [option.move(offset).clip(self.area) for option in options]

    def _lay_out(self, window: Rect, room: int) -> tuple[Rect, Surface, list[Rect]]:
        """Return where the card goes, its whole image, and its options' areas in that image."""
        ui, layouts = self.ui, []
        midbottom = (window.centerx - ui.px(18), self._renderer.narration_top - ui.px(8))
        for width in CARD_WIDTHS:
            card, options = choice_card(ui, self._choice, ui.px(width), self.chosen)
            image = card.render()
            wanted = Rect(0, 0, card.width, min(image.get_height(), room))
            area = dialog_area(ui, wanted.move_to(midbottom=midbottom), window)
            cost = (image.get_height() - area.height, len(area.collidelistall(ui.keep_clear)))
            layouts.append((cost, area, image, options))
            if not any(cost):
                break
        return min(layouts, key=lambda layout: layout[0])[1:]

    def _answer(self, index: int) -> Scene:
        self.play_state.act(f"choose {self._choice.options[index].name}")
        return self._back
