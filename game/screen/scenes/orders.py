"""The menu of orders, and the choice of a place to send a companion to."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import SRCALPHA, Rect, Surface

from game.animal.abilities import unusable_commands
from game.animal.errands import FLAW_BEHAVIOURS, best_suited, errand_refusal, hunter_to_lure
from game.animal.view import Member
from game.animal.wording import upper_first
from game.basics.actions import Action
from game.basics.grid import SURFACE, Place, distance
from game.presenting.destinations import likely_place
from game.presenting.notices import is_in_touch
from game.presenting.party_wording import companion_state, companions_of
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import HEADING_FONT, SMALL_FONT
from game.screen.drawing.portraits import portrait
from game.screen.drawing.sprites import icon
from game.screen.keys import BACK_HINT, KeyHint, KeyPress, fixed_hint
from game.screen.panels.characters import quality_names
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.scene import Pixel, Scene

Perform = Callable[[str], Scene]
_KEYS = {
    "follow": "f", "stay": "s", "hide": "h", "graze": "g", "watch": "w", "flee": "r", "track": "t",
    "thump": "u",
}  # fmt: skip
_ERRANDS = {"decoy": ("d", "Decoy…"), "watch": ("p", "Post a watch…"), "dig": ("b", "Bolt-hole…")}
TILE_WIDTH, TILE_HEIGHT = 78, 72


class OrderScene(MenuScene):
    """A number picks who is to be told, and a letter gives the order."""

    width, max_rows = 470, 6

    def __init__(self, renderer: PlayRenderer, back: Scene, perform: Perform) -> None:
        self._renderer, self._perform, self._view = renderer, perform, renderer.play_state.view
        ui, self._members = renderer.ui, companions_of(self._view)
        troubled = (each for each in self._members if each.behaviour in FLAW_BEHAVIOURS)
        self._who = next((each for each in troubled if is_in_touch(self._view, each)), None)
        """None for everyone."""
        self._tiles: list[Rect] = []
        """The portraits, relative to the card."""
        unusable = unusable_commands(self._view.me.traits, ui.content)

        def explain(kind: str, order: str) -> str:
            return upper_first(ui.content.say(f"explain_{kind}_{order}")) + "."

        choices = [
            Choice(upper_first(order), partial(self._give, order), key, "", explain("order", order))
            for order, key in _KEYS.items()
            # The order to follow needs no nose, unlike the command of that name.
            if order == "follow" or order not in unusable
        ]
        choices += [
            Choice(label, partial(self._send, order), key, "", explain("errand", order))
            for order, (key, label) in _ERRANDS.items()
        ]
        super().__init__(ui, back, "Give an order", choices)

    def press(self, key: KeyPress) -> Scene | None:
        everyone = [None, *self._members]
        if key.name in map(str, range(len(everyone))):
            self._who = everyone[int(key.name)]
        elif key.name in ("left", "right"):
            step = 1 if key.name == "right" else -1
            self._who = everyone[(everyone.index(self._who) + step) % len(everyone)]
        else:
            return super().press(key)
        return self

    def click(self, pixel: Pixel) -> Scene | None:
        for number, tile in enumerate(self._tiles):
            if tile.move(self.area.topleft).collidepoint(pixel):
                return self.press(KeyPress(str(number)))
        return super().click(pixel)

    def add_header(self, card: Card) -> None:
        ui, who, everyone = self.ui, self._who, [None, *self._members]
        card.add_text(f"Tell {who.name if who else 'everyone'} to…", HEADING_FONT, style="Bold")
        width, self._tiles = min(ui.px(TILE_WIDTH), card.inner_width // len(everyone)), []
        for number, member in enumerate(everyone):
            tile = self._tile(number, member, width - ui.px(4))
            card.put(tile, number * width)
            self._tiles.append(tile.get_rect(topleft=(card.margin + number * width, card.y)))
        card.add_space(TILE_HEIGHT + 4)
        if who:
            state = ui.text(
                companion_state(ui.content, self._view, who)[0], SMALL_FONT, palette.FAINT_INK
            )
            card.put(state, card.inner_width - state.get_width())
            card.put(quality_names(ui, who, card.inner_width - state.get_width() - ui.px(30)))
        else:
            card.put(ui.text(ui.content.say("explain_orders"), SMALL_FONT, palette.FAINT_INK))
        card.add_space(18)

    def _tile(self, number: int, member: Member | None, width: int) -> Surface:
        """Return a portrait with its key and name. One that is out of touch is faint."""
        ui = self.ui
        tile = Surface((width, ui.px(TILE_HEIGHT)), SRCALPHA)
        area = tile.get_rect()
        fill = palette.GOLD if member is self._who else palette.PARCHMENT
        pygame.draw.rect(tile, fill, area, border_radius=ui.px(9))
        picture = (
            portrait(ui.content, member.kind, member.traits.character, member.name)
            if member
            else icon("paw_rabbit")
        )
        image = (
            ui.sprite(picture, 50)
            if member
            else ui.sprites.get(picture, ui.px(36), False, 0, palette.FUR)
        )
        tile.blit(image, image.get_rect(center=(area.centerx + ui.px(5), ui.px(28))))
        name = ui.text_line(member.name if member else "Everyone", width - 2, 13, style="Bold")
        tile.blit(name, name.get_rect(midbottom=(area.centerx, area.bottom - 1)))
        tile.blit(ui.keycap(str(number)), (2, 2))
        if member and not is_in_touch(self._view, member):
            tile.set_alpha(120)
        return tile

    def _give(self, order: str) -> Scene:
        return self._perform(
            str(Action("order", word=order, text=self._who.name if self._who else None))
        )

    def _send(self, order: str) -> Scene:
        return SendScene(self._renderer, self, self._perform, order, self._who)


class SendScene(Scene):
    """Moves a ring over the map. Enter sends the companion there, and a number sends another."""

    def __init__(
        self, renderer: PlayRenderer, back: Scene, perform: Perform, order: str, who: Member | None
    ) -> None:
        self._renderer, self._back, self._perform, self._order = renderer, back, perform, order
        self._view = view = renderer.play_state.view
        self._members, content = companions_of(view), renderer.ui.content
        near = [member for member in self._members if is_in_touch(view, member)]
        self._who = who or best_suited(near or self._members, order, content)
        hunter = hunter_to_lure(view, content) if order == "decoy" else None
        self._hunter_at = hunter and hunter.at and hunter.at._replace(layer=SURFACE)
        self._cursor = self._hunter_at or likely_place(view, content, self._who, order)
        self.caption = f"Send {self._who.name} to {order}"

    def press(self, key: KeyPress) -> Scene:
        numbered = {str(number): member for number, member in enumerate(self._members, 1)}
        if key.name in numbered or key.name in ("return", "space"):
            return self._send(numbered.get(key.name, self._who))
        if key.direction:
            place = self._cursor.step(key.direction, 5 if key.shift else 1)
            self._cursor = place if self._view.chart.holds(place) else self._cursor
        return self._back if key.name == "escape" else self

    def click(self, pixel: Pixel) -> Scene:
        if not (place := self._renderer.place_at(pixel)):
            return self
        self._cursor = place._replace(layer=SURFACE)
        return self._send(self._who)

    def draw(self, surface: Surface, seconds: float) -> None:
        renderer = self._renderer
        hints = [KeyHint("Arrows", "move the ring"), fixed_hint("return", f"send {self._who.name}")]
        hints += [
            KeyHint(str(number), f"send {member.name}", KeyPress(str(number)))
            for number, member in enumerate(self._members, 1)
            if member is not self._who
        ]
        banner, renderer.banner = renderer.banner, self._banner
        renderer.draw(surface, seconds, [*hints, BACK_HINT], self._cursor)
        renderer.banner = banner
        renderer.draw_ring(surface, self._cursor)

    def _banner(self, width: int) -> Card:
        ui, who = self._renderer.ui, self._who
        card, say = Card(ui, width), ui.content.say
        task = "lure" if self._cursor == self._hunter_at else self._order
        metres = distance(self._view.me.place, self._cursor)
        card.add_entry(
            ui.sprite(portrait(ui.content, who.kind, who.traits.character, who.name), 52),
            say(f"send_{task}", name=who.name, metres=metres),
            say(f"explain_send_{task}"),
        )
        # The line is always there, so that the map does not jump as the ring moves.
        card.add_text(
            self._objection(who, self._cursor) or " ", SMALL_FONT, palette.DARK_RED, "Bold"
        )
        return card

    def _objection(self, who: Member, place: Place) -> str | None:
        content = self._renderer.ui.content
        target = None if place == self._hunter_at else place
        key = errand_refusal(self._view, content, who, self._order, target)
        return key and content.say(f"refused_{key}", name=who.name)

    def _send(self, who: Member) -> Scene:
        if who is self._who and self._objection(who, self._cursor):
            return self
        target = None if self._cursor == self._hunter_at else (self._cursor.x, self._cursor.y)
        return self._perform(str(Action("order", None, self._order, who.name, target)))
