"""Stops the game when the leader dies, and shows what happened before a companion takes over."""

from pygame import Rect, Surface

from game.animal.view import View
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import HEADING_FONT, SMALL_FONT
from game.screen.drawing.portraits import member_picture
from game.screen.keys import KeyHint, KeyPress, fixed_hint
from game.screen.panels.strips import dialog_area
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.scene import Scene
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue

QUIET_SECONDS = 0.7
"""Enter is ignored until it has been left alone for this long, so that tapping cannot skip this."""
TURNS_SHOWN, LINES_SHOWN = 6, 4


class LeaderDeathScene(Scene):
    def __init__(self, renderer: PlayRenderer, last_view: View, back: Scene) -> None:
        """Show `last_view`, the last that the dead leader had, until the player goes `back`."""
        self._renderer, self._ui, self._back = renderer, renderer.ui, back
        play_state, dead = renderer.play_state, last_view.me._replace(alive=False)
        party = tuple(dead if member.name == dead.name else member for member in last_view.party)
        self._view = last_view._replace(me=dead, party=party)
        self._successor = play_state.view.me
        self.caption = f"{dead.name} is dead"
        # What follows the change of leader is about the next turn, and not about the death.
        handover = self._ui.content.say("leads", name=self._successor.name)
        lines = [
            line for line in play_state.session.lines if line.turn > last_view.turn - TURNS_SHOWN
        ]
        ends = [index for index, line in enumerate(lines) if line.text == handover]
        told = [line.text for line in lines[: max(ends, default=None)] if line.tone == "danger"]
        others = [member.name for member in party if member is not dead]
        told = [
            text for text in told if dead.name in text or not any(name in text for name in others)
        ]
        self.lines = list(dict.fromkeys(reversed(told)))[:LINES_SHOWN][::-1]
        self.area = Rect()
        """Where the card was last drawn."""
        self._quiet_since: float | None = None
        self._ready = False

    def press(self, key: KeyPress) -> Scene:
        if key.name not in ("return", "escape"):
            return self
        if self._ready and not key.repeated:
            return self._back
        self._quiet_since, self._ready = None, False
        return self

    def sounds(self) -> tuple[list[Cue], Background]:
        return self._renderer.play_state.take_cues(), Background()

    def draw(self, surface: Surface, seconds: float) -> None:
        ui = self._ui
        self._quiet_since = seconds if self._quiet_since is None else self._quiet_since
        self._ready = seconds - self._quiet_since >= QUIET_SECONDS
        if not self._ready:
            ui.request_frame(0.1)
        go_on = fixed_hint("return", f"go on as {self._successor.name}")
        self._renderer.draw(
            surface, seconds, [go_on if self._ready else KeyHint("", "")], view=self._view
        )
        card, window = self._card(), ui.fit_to_window(surface)
        image = card.render()
        wanted = image.get_rect(topleft=(ui.px(10), ui.px(84)))
        self.area = surface.blit(image, dialog_area(ui, wanted, window))
        ui.buttons += [(area.move(self.area.topleft), key) for area, key in card.buttons]

    def _card(self) -> Card:
        ui, name = self._ui, self._successor.name
        card = Card(ui, ui.px(290), 16)
        portrait = ui.sprite(member_picture(ui.content, self._view.me, "sleeping"), 40)
        width = card.inner_width - ui.px(48)
        title = ui.text(self.caption, HEADING_FONT, palette.DARK_RED, "Bold", width)
        card.add_row(portrait, title, indent=ui.px(48))
        for text in self.lines:
            card.add_text(text, 15)
        card.add_divider()
        card.add_text(ui.content.say("successor", name=name), SMALL_FONT, palette.FAINT_INK)
        card.add_buttons([(f"Go on as {name} (Enter)", KeyPress("return"), self._ready)])
        return card
