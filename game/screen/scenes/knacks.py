"""The pick of a knack at a rest, and the menu of the knacks that the leader has."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface

from game.animal.knack_uses import uses
from game.animal.story_view import Choice as StoryChoice
from game.animal.wording import upper_first
from game.content.field_types import display_name
from game.content.knacks import KNACK_CHOICE
from game.presenting.knacks import cost_words, describe_knack
from game.rules.knacks import knacks_of, pairings
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.knack_badges import knack_badge, knack_colour, knack_picture
from game.screen.drawing.shapes import blit_centred
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.knack_hints import knack_keys
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.play_renderer import PlayRenderer
from game.screen.play_state import PlayState
from game.screen.scenes.menu import Choice, MenuScene, message_scene
from game.screen.scenes.scene import Scene
from game.screen.scenes.story import ChoiceScene

CARD_WIDTH, CARD_GAP, BANNER_HEIGHT, MAX_CARDS = 290, 22, 112, 5


def is_knack_choice(ui: UiContext, choice: StoryChoice) -> bool:
    names = {option.name for option in choice.options}
    return (
        choice.name == KNACK_CHOICE and names <= ui.content.knack.keys() and len(names) <= MAX_CARDS
    )


class KnackPickScene(ChoiceScene):
    """Shows the offered knacks as cards, side by side."""

    caption = "A new knack"

    def __init__(
        self,
        renderer: PlayRenderer,
        back: Scene,
        choice: StoryChoice,
        run_command: Callable[[str], Scene],
    ) -> None:
        super().__init__(renderer, back, choice, run_command)
        self._names = [option.name for option in choice.options]

    def press(self, key: KeyPress) -> Scene:
        as_list = {"w": "n", "e": "s"}.get(key.direction or "")
        return super().press(key._replace(command_id=as_list) if as_list else key)

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, count = self.ui, len(self._names)
        self._draw_play(surface, seconds, [fixed_hint("escape", "menu")])
        window = ui.fit_to_window(surface, page=True)
        shade = Surface(window.size)
        shade.fill(palette.DARK_PAPER)
        blit_centred(surface, shade, window.center, 0.9)
        gap = ui.px(CARD_GAP)
        width = min(ui.px(CARD_WIDTH), (window.width - gap) // count - gap)
        cards = [self._card(name, width) for name in self._names]
        height = max(card.y for card in cards) + ui.px(46)
        row = Rect(0, 0, count * (width + gap) - gap, height)
        row.center = (window.centerx, window.centery - ui.px(8))
        title = ui.text(self.caption, 34, palette.CREAM, "Bold")
        blit_centred(surface, title, (row.centerx, row.top - ui.px(84)))
        question = ui.text_line(self._choice.text, window.width, 17, palette.PARCHMENT, "Italic")
        blit_centred(surface, question, (row.centerx, row.top - ui.px(46)))
        self.area = row
        self.areas = [Rect(row.x + n * (width + gap), row.y, width, height) for n in range(count)]
        for index, card in enumerate(cards):
            self._draw_card(surface, index, card)
        self._draw_held(surface, row)
        hints = [
            KeyHint(f"1-{count}" if count > 1 else "1", "learn"),
            KeyHint("Arrows", "choose"),
            *[fixed_hint("return", "learn")] * (self.chosen is not None),
            fixed_hint("escape", "menu"),
        ]
        ui.buttons = []
        draw_hints(ui, surface, hint_area(ui, ui.fit_to_window(surface)), hints)

    def _card(self, name: str, width: int) -> Card:
        """Return a card's words, with room left above them for its banner."""
        ui, content = self.ui, self.ui.content
        knack, card = content.knack[name], Card(ui, width, 18)
        card.y = ui.px(BANNER_HEIGHT + 14)
        if knack.professions:
            card.add_heading(display_name(knack.professions[0]))
        card.add_text(knack.name, 24, palette.DARK_GREEN, "Bold")
        card.add_space(2)
        card.add_text(knack.text)
        card.add_space(4)
        card.add_text(cost_words(knack.use), SMALL_FONT, palette.FAINT_INK, "Italic")
        for other, pairing in list(pairings(content, name, self.play_state.view.me.traits.knacks))[
            :2
        ]:
            card.add_divider()
            title = f"With your {content.knack[other].name}"
            card.add_entry(knack_badge(ui, other, ui.px(15)), title, pairing.text, palette.AMBER)
        return card

    def _draw_card(self, surface: Surface, index: int, card: Card) -> None:
        ui, name, is_chosen = self.ui, self._names[index], index == self.chosen
        area = self.areas[index].move(0, -ui.px(10) * is_chosen)
        if is_chosen:
            glow = area.inflate(ui.px(10), ui.px(10))
            pygame.draw.rect(surface, palette.GOLD, glow, border_radius=ui.px(16))
        card.y = area.height - card.margin + ui.px(3)
        image = card.render()
        banner = Rect(0, 0, area.width, ui.px(BANNER_HEIGHT)).inflate(-ui.px(12), -ui.px(6))
        banner.top = ui.px(6)
        colour = pygame.Color(knack_colour(ui.content, ui.content.knack[name]))
        pygame.draw.rect(image, colour.lerp(palette.CREAM, 0.55), banner, border_radius=ui.px(8))
        blit_centred(image, knack_badge(ui, name, ui.px(44)), banner.center)
        blit_centred(image, ui.keycap(str(index + 1)), (area.width / 2, area.height - ui.px(24)))
        surface.blit(image, area)

    def _draw_held(self, surface: Surface, row: Rect) -> None:
        """Draw the knacks that the party has already, in a line under the cards."""
        ui, held = self.ui, self.play_state.view.me.traits.knacks
        parts = [ui.text("You have", 15, palette.PARCHMENT, "Italic")] if held else []
        for name in held[-MAX_CARDS:]:
            label = ui.text_line(ui.content.knack[name].name, ui.px(130), 15, palette.CREAM, "Bold")
            parts += [knack_badge(ui, name, ui.px(16)), label]
        x = row.centerx - sum(part.get_width() + ui.px(10) for part in parts) // 2
        for part in parts:
            x = surface.blit(
                part, part.get_rect(midleft=(x, row.bottom + ui.px(44)))
            ).right + ui.px(10)


def knacks_menu(
    ui: UiContext, play_state: PlayState, back: Scene, use: Callable[[str], Scene]
) -> Scene:
    """Return the menu that explains the leader's knacks, and passes one that is picked to `use`."""
    view, content = play_state.view, ui.content
    names, active, keys = knacks_of(view.me.traits), uses(view, content), knack_keys(view, content)
    if not names:
        return message_scene(ui, back, "Your knacks", "You have none yet. Rests teach them.", back)
    choices = []
    for name in names:
        knack = content.knack[name]
        state, detail = describe_knack(name, view, content)
        then = partial(use, name) if name in active else lambda: back
        choices.append(
            Choice(
                upper_first(knack.name), then, keys.get(name), state, detail, knack_picture(knack)
            )
        )
    menu = MenuScene(ui, back, "Your knacks", choices)
    menu.width = 480
    return menu
