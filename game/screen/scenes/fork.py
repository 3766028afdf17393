"""Shows the ways on from a fork, and starts `follow` along the one that the player picks."""

from pygame import Rect, Surface, Vector2

from game.animal.forks import OWN_WAY
from game.animal.story_view import Fork
from game.presenting.fork_wording import way_length
from game.presenting.shown_contacts import attackers
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT
from game.screen.drawing.fork_sketch import render_fork
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.panels.choice import add_numbered_row, row_text_width
from game.screen.panels.notices import notices_card
from game.screen.panels.sky import sky_card
from game.screen.play_renderer import PlayRenderer
from game.screen.play_state import SENSING
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Pixel, Scene
from game.screen.sound.background import Background, background_of
from game.screen.sound.cues import Cue

LIST_WIDTH, SIDE_WIDTH, GAP = 330, 250, 10
MAX_RESULT_LINES = 3


class ForkScene(Scene):
    """No way starts highlighted, so a key that was meant for play takes none."""

    caption = "Which way?"

    def __init__(self, renderer: PlayRenderer, back: Scene, fork: Fork) -> None:
        self._ui, self._play_state = renderer.ui, renderer.play_state
        self._back, self._fork = back, fork
        self.chosen: int | None = None
        """The highlighted row. The last is the player's own way."""
        self.areas: list[Rect] = []
        """Where each row was last drawn."""
        self._result = ""
        """What the last sniff or listen brought."""
        self._number_areas: list[Rect] = []
        self._drawn: tuple[object, list[tuple[Surface, Rect]]] = (None, [])

    def press(self, key: KeyPress) -> Scene:
        count = len(self._fork.ways) + 1
        numbers = [str(number + 1) for number in range(count)]
        if step := {"n": -1, "s": 1}.get(key.direction or ""):
            start = (-1 if step > 0 else 0) if self.chosen is None else self.chosen
            self.chosen = (start + step) % count
        elif key.repeated or key.direction:
            pass
        elif key.name in numbers:
            return self._take(numbers.index(key.name))
        elif key.name == "return" and self.chosen is not None:
            return self._take(self.chosen)
        elif key.command_id in SENSING:
            return self._sense(key.command_id)
        elif key.name == "escape" or key.command_id == "ways":
            return self._back
        return self

    def mouse_moved(self, pixel: Pixel | None) -> None:
        for areas in (self.areas, self._number_areas):
            if pixel and (index := Rect(pixel, (1, 1)).collidelist(areas)) >= 0:
                self.chosen = index

    def click(self, pixel: Pixel) -> Scene:
        # A click that was meant for the map, with the page opening under it, only highlights.
        before = self.chosen
        self.mouse_moved(pixel)
        is_on_way = Rect(pixel, (1, 1)).collidelist(self.areas + self._number_areas) >= 0
        is_confirmed = is_on_way and before == self.chosen
        return self._take(before) if is_confirmed and before is not None else self

    def sounds(self) -> tuple[list[Cue], Background]:
        return self._play_state.take_cues(), background_of(self._play_state.view, self._ui.content)

    def draw(self, surface: Surface, seconds: float) -> None:
        ui = self._ui
        hints = [
            KeyHint(f"1-{len(self._fork.ways) + 1}", "go"),
            KeyHint("Arrows", "compare"),
            *[fixed_hint("return", "go")] * (self.chosen is not None),
            *(ui.keys.hint(verb, verb) for verb in SENSING),
            fixed_hint("escape", "look about first"),
        ]
        page = draw_page(ui, surface, self._fork.name, hints)
        if (state := (page, self.chosen, self._result, self._play_state.view)) != self._drawn[0]:
            self._drawn = (state, self._lay_out(page))
        surface.blits(self._drawn[1])

    def _lay_out(self, page: Rect) -> list[tuple[Surface, Rect]]:
        """Return the text across the top, and under it the ways, the sketch and what is sensed."""
        ui, view, gap = self._ui, self._play_state.view, self._ui.px(GAP)
        text = ui.text(self._fork.text, 17, style="Italic", width=page.width)
        if text.get_height() > page.height // 5:
            text = ui.text(self._fork.text, SMALL_FONT, width=page.width)
        room = page.move(0, text.get_height() + gap).clip(page)
        ways = self._ways_card(room, is_brief=False)
        if ways.get_height() > room.height:
            ways = self._ways_card(room, is_brief=True)
        side = Rect(room.right - ui.px(SIDE_WIDTH), room.y, ui.px(SIDE_WIDTH), room.height)
        sky = sky_card(ui, view, side.width).render()
        side_below = side.move(0, sky.get_height() + gap).clip(side)
        notices = notices_card(ui, view, side.width, side_below.height).render()
        left = room.x + ways.get_width() + gap
        middle = Rect(left, room.y, side.x - gap - left, room.height)
        sketch, numbers = render_fork(ui, view, self._fork, self.chosen, middle.size)
        spot = Rect(0, 0, ui.px(36), ui.px(36))
        self._number_areas = [spot.move_to(center=at + Vector2(middle.topleft)) for at in numbers]
        parts = [(text, page), (ways, room), (sketch, middle), (sky, side), (notices, side_below)]
        result = ui.text(self._result, SMALL_FONT, palette.FAINT_INK, "Italic", side.width)
        under_notices = result.get_rect(
            topleft=side_below.move(0, notices.get_height() + gap).topleft
        )
        return parts + [(result, under_notices)] * page.contains(under_notices)

    def _ways_card(self, room: Rect, is_brief: bool) -> Surface:
        """Return the list of ways. In a brief one, only the highlighted way has its text."""
        ui, view, say = self._ui, self._play_state.view, self._ui.content.say
        card = Card(ui, ui.px(LIST_WIDTH), 10)
        card.add_heading(self.caption)
        rows = [(way.name, way_length(view, ui.content, way), way.text) for way in self._fork.ways]
        rows.append((say("fork_own_way"), "", say("fork_own_way_text")))
        if is_brief:
            rows = [(*row[:2], row[2] * (index == self.chosen)) for index, row in enumerate(rows)]
        self.areas = [
            add_numbered_row(card, index, self._row_lines(card, *row), index == self.chosen).move(
                room.topleft
            )
            for index, row in enumerate(rows)
        ]
        if not is_brief:
            card.add_text(say("fork_advice"), SMALL_FONT, palette.FAINT_INK, "Italic")
        return card.render()

    def _row_lines(self, card: Card, title: str, length: str, text: str) -> list[Surface]:
        ui, width = self._ui, row_text_width(card)
        lines = [ui.text(title, style="Bold", width=width)]
        lines += [ui.text(text, SMALL_FONT, width=width)] * bool(text)
        return lines + [ui.text(length, SMALL_FONT, palette.AMBER, "Bold", width)] * bool(length)

    def _sense(self, verb: str) -> Scene:
        """Sniff or listen. The page closes if that brings anything more urgent than the fork."""
        play_state, health = self._play_state, self._play_state.view.me.condition.health
        play_state.act(verb)
        view, lines = play_state.view, play_state.session.lines[play_state.first_new_line :]
        told = " ".join(line.text for line in lines[-MAX_RESULT_LINES:])
        self._result = play_state.refusal or told
        is_urgent = attackers(view) or view.me.condition.health < health or view.choice
        return self._back if is_urgent or view.outcome or view.fork != self._fork else self

    def _take(self, index: int) -> Scene:
        choice = str(index + 1) if index < len(self._fork.ways) else OWN_WAY
        self._play_state.start_long_command(self._play_state.taking_way(choice))
        return self._back
