"""Asks for a direction, or for a line of text."""

from collections.abc import Callable, Sequence

from pygame import Rect, Surface, Vector2

from game.basics.directions import OFFSETS
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import degrees_of, disc, stamp
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK, KeyHint, KeyPress, fixed_hint
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.scene import Scene

LONGEST_TEXT = 120


class PromptScene(Scene):
    def __init__(self, kit: UiContext, under: Scene, caption: str) -> None:
        self.kit, self.under, self.caption = kit, under, caption

    def scroll(self, up: bool) -> Scene:
        """The wheel is no answer."""
        return self

    def ask(self, surface: Surface, seconds: float, line: str, hints: list[KeyHint]) -> None:
        """The card is at the top, so that the leader and what is round it still show."""
        kit, mouse = self.kit, self.kit.mouse
        kit.mouse = None
        self.under.draw(surface, seconds)
        kit.mouse, kit.buttons, window = mouse, [], kit.fit(surface)
        card = Card(kit, kit.px(370), 16)
        card.write(self.caption, 19, style="Bold")
        card.write(line, colour=palette.FAINT_INK)
        image = card.finish()
        surface.blit(image, image.get_rect(midtop=(window.centerx - kit.px(18), kit.px(10))))
        draw_hints(kit, surface, hint_area(kit, window), [*hints, BACK])


class DirectionPromptScene(PromptScene):
    def __init__(
        self,
        frame: PlayRenderer,
        under: Scene,
        caption: str,
        then: Callable[[str | None], Scene],
        otherwise: str | None,
    ) -> None:
        """`otherwise` is what giving no direction means, if that is allowed."""
        super().__init__(frame.kit, under, caption)
        self._frame, self._then, self._otherwise = frame, then, otherwise

    def press(self, key: KeyPress) -> Scene:
        if key.direction or (self._otherwise and (key.is_still or key.name == "return")):
            return self._then(key.direction)
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        kit = self.kit
        hints = [KeyHint("Arrows", "direction"), KeyHint(kit.keys.diagonals(), "diagonals")]
        hints += [fixed_hint("space", self._otherwise)] if self._otherwise else []
        self.ask(surface, seconds, "Press a direction, or click an arrow.", hints)
        camera = self._frame.camera
        centre, side = (
            camera.centre(self._frame.play_state.view.me.place),
            max(camera.tile, kit.px(34)),
        )
        for way, offset in OFFSETS.items():
            area = Rect(0, 0, side, side).move_to(center=centre + Vector2(offset) * side)
            fill = palette.GOLD if kit.button(area, KeyPress(word=way)) else palette.BARK
            stamp(surface, disc(round(side * 0.36), fill), area.center, 0.7)
            turn = degrees_of(Vector2(offset))
            stamp(
                surface, kit.sprites.get(icon("mark_this_way"), side // 2, False, turn), area.center
            )


class TextPromptScene(PromptScene):
    def __init__(
        self,
        kit: UiContext,
        under: Scene,
        caption: str,
        then: Callable[[str], Scene],
        text: str,
        ready_made: Sequence[str] = (),
    ) -> None:
        """Each of `ready_made` is a button that types itself, for those with only a mouse."""
        super().__init__(kit, under, caption)
        self._then, self._text, self._ready_made = then, text, ready_made

    def press(self, key: KeyPress) -> Scene:
        if key.name == "return":
            return self._then(self._text)
        if key.name == "backspace":
            self._text = "" if key.control else self._text[:-1]
        self._text = (self._text + key.typed)[:LONGEST_TEXT]
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [
            fixed_hint("return", "done"),
            KeyHint("", "clear", KeyPress("backspace", control=True)),
        ]
        hints += [KeyHint("", words.strip(), KeyPress(typed=words)) for words in self._ready_made]
        self.ask(surface, seconds, f"{self._text}|", hints)
