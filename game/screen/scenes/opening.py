"""The opening of a journey: a moving picture of the pursuer at the warren, and its story."""

import math

from pygame import Rect, Surface, Vector2

from game.animal.pursuit_view import KnownPursuit
from game.animal.view import View
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture, member_picture
from game.screen.drawing.scenery import PICTURE_SIZE, Scenery
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.drawing.sprites import SpriteSpec
from game.screen.keys import fixed_hint
from game.screen.panels.strips import draw_hints, hint_area
from game.screen.scenes.scene import InterludeScene, Scene
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

# Places are in the pixels of sprites/opening.svg, and times in seconds.
GROUND_Y, HOLES_X, BOLT_HOLE_X, WATCHING_X = 366, (300, 490, 680), 860, 1090
WALK_SECONDS, DIG_SECONDS, BOLT_SECONDS, END_SECONDS = 0.9, 1.0, 3.2, 7.0
FRAME_SECONDS = 1 / 30
PORTRAIT_WIDTH, ADULT_MONTHS = 330, 6
RUINED_HOLE = SpriteSpec(("ruined_burrow",), None)


class OpeningScene(InterludeScene):
    caption = "The warren"

    def __init__(self, ui: UiContext, view: View, pursuit: KnownPursuit, onward: Scene) -> None:
        self._ui, self._view, self._onward = ui, view, onward
        self._pursuer = ui.content.pursuer[pursuit.pursuer]
        self._began: float | None = None
        self._scenery = Scenery(ui, "opening")
        figure = creature_picture(ui.content, self._pursuer.kind, name=pursuit.name)
        self._portrait = SpriteSpec((f"pursuers/{pursuit.pursuer}",), figure.names[-1])

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, window = self._ui, self._ui.fit_to_window(surface)
        self._began = seconds if self._began is None else self._began
        time = min(seconds - self._began + END_SECONDS * ui.settings.reduced_motion, END_SECONDS)
        if time < END_SECONDS:
            ui.request_frame(FRAME_SECONDS)
        surface.fill(palette.DARK_EARTH)
        # The foot of the picture is behind the card, so a wide window may cut that off.
        room = window.move_to(height=window.height * 10 // 9)
        self._scenery.draw(surface, Rect((0, 0), PICTURE_SIZE).fit(room).move_to(top=0))
        self._draw_raid(surface, time)
        self._draw_party(surface, time)
        hints, card = hint_area(ui, window), self._story_card(min(window.width - 40, ui.px(1000)))
        surface.blit(card, card.get_rect(midbottom=(window.centerx, hints.top - ui.px(14))))
        draw_hints(ui, surface, hints, [fixed_hint("return", "run")])

    def sounds(self) -> tuple[list[Cue], Background]:
        return [], Background(music="music_hunted")

    def _story_card(self, width: int) -> Surface:
        ui, card = self._ui, Card(self._ui, width, 14)
        portrait = ui.sprites.get(self._portrait, min(ui.px(PORTRAIT_WIDTH), width // 3))
        indent = portrait.get_width() + ui.px(20)
        room = card.inner_width - indent - ui.px(6)
        gap = Surface((0, ui.px(10)))
        card.add_row(
            portrait,
            ui.text(self._pursuer.name, 32, palette.DARK_RED, "Bold", room),
            ui.text(self._pursuer.story, 18, palette.INK, "Italic", room),
            gap,
            ui.text(self._pursuer.advice, 15, width=room),
            indent=indent,
        )
        return card.render()

    def _draw_raid(self, surface: Surface, time: float) -> None:
        """Draw the pursuer going from hole to hole, and each hole that it has been at in ruins."""
        visit, elapsed = divmod(time, WALK_SECONDS + DIG_SECONDS)
        stops, index = (-150, *HOLES_X, BOLT_HOLE_X), int(visit)
        for x in HOLES_X[:index]:
            self._scenery.draw_sprite(surface, RUINED_HOLE, (x, GROUND_Y + 4), 135)
        start, end = stops[index], stops[index + 1]
        walked = min(elapsed / WALK_SECONDS, 1)
        digs = walked == 1 and index < len(HOLES_X)
        place = Vector2(start + (end - start) * walked - 70, GROUND_Y - 6)
        doing = "digging" if digs else "running" if walked < 1 else "casting"
        for rank, animal in reversed(list(enumerate((self._pursuer, *self._pursuer.followers)))):
            bob = 4 * math.sin(time * 22 + rank) if time < END_SECONDS else 0
            picture = creature_picture(self._ui.content, animal.kind, doing, name=animal.name)
            is_young = animal.traits.get("age", ADULT_MONTHS) < ADULT_MONTHS
            size, gap = (100, 85) if is_young else (170, 150)
            offset = Vector2(-35 * is_young - gap * rank, 28 * is_young + bob)
            self._scenery.draw_sprite(surface, picture, place + offset, size)
        for clod in range(9) if digs else ():
            flown = (elapsed * 2.2 + clod / 9) % 1
            offset = Vector2(
                70 - (120 + 14 * clod) * flown, -(330 + 25 * clod) * flown * (1 - flown)
            )
            dot = disc(round((4 + clod % 3) * self._scenery.scale), palette.FUR, palette.INK)
            blit_centred(surface, dot, self._scenery.pixel(place + offset + Vector2(0, 30)))

    def _draw_party(self, surface: Surface, time: float) -> None:
        """Draw each member bolting from the last hole, and stopping to look back."""
        for rank, member in enumerate(self._view.party):
            run = min(time - BOLT_SECONDS - 0.45 * rank, 1)
            if run > 0:
                stop = Vector2(WATCHING_X + 115 - 70 * rank, GROUND_Y + 10 + 14 * (rank % 2))
                place = Vector2(BOLT_HOLE_X, GROUND_Y + 15).lerp(stop, run)
                place.y -= 26 * abs(math.sin(run * 3 * math.pi))
                doing = "running" if run < 1 else "alert"
                picture = member_picture(self._ui.content, member, doing)
                self._scenery.draw_sprite(surface, picture, place, 100, flipped=run == 1)
