"""Asks the choice of a rest's event, over a picture of the party lying up."""

from pygame import Rect, Surface, Vector2, transform

from game.content.rest_events import RestEvent
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyHint
from game.screen.panels.choice import add_options
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.story import ChoiceScene

# These are in the pixels of sprites/rest.svg.
PLACES = ((300, 625), (450, 600), (165, 605), (570, 650), (400, 700), (235, 700))
VISITOR_PLACE, ANIMAL_SIZE, NAME_DROP = (640, 540), 124, 62
CARD_WIDTH = 520


class RestEventScene(ChoiceScene):
    caption = "A rest"

    def _draw_play(self, surface: Surface, seconds: float, hints: list[KeyHint]) -> None:
        ui, window = self.ui, self.ui.fit_to_window(surface)
        scale = max(window.width / DEFAULT_WINDOW_SIZE[0], window.height / DEFAULT_WINDOW_SIZE[1])
        backdrop = ui.cached_image(_backdrop, scale)
        corner = Vector2(0, window.height - backdrop.get_height())
        surface.blit(backdrop, corner)
        # In a narrow window the animals draw together, to stay clear of the card.
        squeeze = min((window.width - ui.px(CARD_WIDTH + 30)) / (720 * scale), 1)
        size, about = round(ANIMAL_SIZE * scale * max(squeeze, 0.6)), self._event.about
        living = [member for member in self.play_state.view.party if member.alive]
        if self._event.picture:
            name = f"creatures/{self._event.picture}"
            visitor = SpriteSpec((f"{name}-{self._event.pose}", name), None)
            centre = corner + Vector2(VISITOR_PLACE[0] * squeeze, VISITOR_PLACE[1]) * scale
            blit_centred(surface, ui.sprites.get(visitor, size, True), centre)
        for member, (x, y) in sorted(
            zip(living, PLACES, strict=False), key=lambda pair: pair[1][1]
        ):
            is_awake = member.name in (about, self.play_state.view.me.name)
            is_awake |= member.name in self._choice.text
            doing = "alert" if is_awake else "sleeping"
            picture = creature_picture(ui.content, member.kind, doing, member.traits.character)
            centre = corner + Vector2(x * squeeze, y) * scale
            blit_centred(surface, ui.sprites.get(picture, size, x > PLACES[0][0]), centre)
            below = centre + Vector2(0, NAME_DROP * size / ANIMAL_SIZE)
            ui.draw_label(surface, member.name, below)
        ui.keep_clear = []
        draw_hints(ui, surface, hint_area(ui, window), hints)

    @property
    def _event(self) -> RestEvent:
        event = self.ui.content.rest_event_of(self._choice.name)
        assert event
        return event

    def _lay_out(self, window: Rect, room: int) -> tuple[Rect, Surface, list[Rect]]:
        ui = self.ui
        card = Card(ui, ui.px(CARD_WIDTH), 20)
        card.add_heading("While you rest")
        card.add_text(self._event.title, 26, palette.DARK_GREEN, "Bold")
        card.add_text(self._choice.text, 17, style="Italic")
        card.add_space(6)
        options = add_options(card, self._choice, self.chosen)
        card.add_divider()
        card.add_text(self._state(), 14, palette.FAINT_INK)
        image = card.render()
        area = Rect(0, 0, card.width, min(image.get_height(), room))
        area.midright = (window.right - ui.px(24), room // 2 + ui.px(6))
        return area, image, options

    def _state(self) -> str:
        """Return the figures that the options trade."""
        view = self.play_state.view
        health = ", ".join(
            f"{each.name} {each.condition.health}/{each.traits.health}"
            for each in view.party
            if each.alive
        )
        lead = f"Head start: {view.pursuit.head_start} turns. " if view.pursuit else ""
        belly = 100 - view.me.condition.hunger
        return f"Next: {view.map_name}. {lead}Belly: {belly}/100. Health: {health}."


def _backdrop(ui: UiContext, scale: float) -> Surface:
    size = (round(DEFAULT_WINDOW_SIZE[0] * scale), round(DEFAULT_WINDOW_SIZE[1] * scale))
    return transform.smoothscale(ui.sprites.load(SpriteSpec(("rest",), None), size), size)
