"""Asks for a direction, or for a line of text."""

from collections.abc import Callable

from pygame import Surface

from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.kit import Kit
from game.screen.keys import Key
from game.screen.panels.strips import Hint, draw_hints, hint_area
from game.screen.scenes.scene import Scene

LONGEST_TEXT = 120


class Question(Scene):
    def __init__(self, kit: Kit, under: Scene, caption: str) -> None:
        self.kit, self.under, self.caption = kit, under, caption

    def ask(self, surface: Surface, seconds: float, line: str, hints: list[Hint]) -> None:
        """The card is at the top, so that the leader and what is round it still show."""
        self.under.draw(surface, seconds)
        kit, window = self.kit, self.kit.fit(surface)
        card = Card(kit, kit.px(360), 16)
        card.write(self.caption, 19, style="Bold")
        card.write(line, colour=palette.FAINT_INK)
        image = card.finish()
        surface.blit(image, image.get_rect(midtop=(window.centerx - kit.px(18), kit.px(10))))
        draw_hints(kit, surface, hint_area(kit, window), [*hints, ("Esc", "back")])


class WhichWay(Question):
    def __init__(
        self,
        kit: Kit,
        under: Scene,
        caption: str,
        then: Callable[[str | None], Scene],
        otherwise: str | None,
    ) -> None:
        """`otherwise` is what giving no direction means, if that is allowed."""
        super().__init__(kit, under, caption)
        self._then, self._otherwise = then, otherwise

    def press(self, key: Key) -> Scene:
        if key.direction or (self._otherwise and (key.is_still or key.name == "return")):
            return self._then(key.direction)
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [("Arrows", "direction"), ("y u b n", "diagonals")]
        hints += [("Space", self._otherwise)] if self._otherwise else []
        self.ask(surface, seconds, "Press a direction.", hints)


class Writing(Question):
    def __init__(
        self, kit: Kit, under: Scene, caption: str, then: Callable[[str], Scene], text: str
    ) -> None:
        super().__init__(kit, under, caption)
        self._then, self._text = then, text

    def press(self, key: Key) -> Scene:
        if key.name == "return":
            return self._then(self._text)
        if key.name == "backspace":
            self._text = self._text[:-1]
        self._text = (self._text + key.typed)[:LONGEST_TEXT]
        return self.under if key.name == "escape" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        hints = [("Enter", "keep it" if self._text.strip() else "leave no note")]
        self.ask(surface, seconds, f"{self._text}|", hints)
