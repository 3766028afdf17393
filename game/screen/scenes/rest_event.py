"""Asks the choice of a rest's event, over a picture of the party lying up."""

from functools import cached_property

from pygame import Rect, Surface

from game.content.rest_events import RestEvent
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.portraits import member_picture
from game.screen.drawing.scenery import Scenery, covering
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import KeyHint
from game.screen.panels.choice import add_options
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.story import ChoiceScene

# These are in the pixels of sprites/rest.svg.
PLACES = ((300, 625), (450, 600), (165, 605), (570, 650), (400, 700), (235, 700))
VISITOR_PLACE, ANIMAL_SIZE, NAME_DROP = (645, 570), 124, 62
CARD_WIDTH = 520


def visitor_picture(event: RestEvent) -> SpriteSpec:
    """Return the event's picture in its pose, or the plain one if that pose is not drawn."""
    path = f"creatures/{event.picture}"
    return SpriteSpec((f"{path}-{event.pose}", path) if event.pose else (path,), None)


class RestEventScene(ChoiceScene):
    caption = "A rest"

    @cached_property
    def _scenery(self) -> Scenery:
        return Scenery(self.ui, "rest")

    def _draw_play(self, surface: Surface, seconds: float, hints: list[KeyHint]) -> None:
        ui, window = self.ui, self.ui.fit_to_window(surface)
        scenery = self._scenery
        scenery.draw(surface, covering(window))
        # In a narrow window the animals draw together, to stay clear of the card.
        squeeze = min((window.width - ui.px(CARD_WIDTH + 30)) / (720 * scenery.scale), 1)
        shrink, about = max(squeeze, 0.6), self._event.about
        living = [member for member in self.play_state.view.party if member.alive]
        if self._event.picture:
            visitor = visitor_picture(self._event)
            place = (VISITOR_PLACE[0] * squeeze, VISITOR_PLACE[1])
            scenery.draw_sprite(surface, visitor, place, ANIMAL_SIZE * shrink, flipped=True)
        for member, (x, y) in sorted(
            zip(living, PLACES, strict=False), key=lambda pair: pair[1][1]
        ):
            is_awake = member.name in (about, self.play_state.view.me.name)
            is_awake |= member.name in self._choice.text
            doing, size = "alert" if is_awake else "sleeping", ANIMAL_SIZE * shrink
            picture = member_picture(ui.content, member, doing)
            scenery.draw_sprite(surface, picture, (x * squeeze, y), size, x > PLACES[0][0])
            below = scenery.pixel((x * squeeze, y + NAME_DROP * shrink))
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
