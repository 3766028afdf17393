"""Shows, at a rest, the pursuer's path over the party's and the places where it lost time."""

from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.view import View
from game.basics.chart import Chart
from game.basics.grid import Place
from game.play.pursuit_reports import PursuitReport
from game.presenting.reports import (
    describe_delay,
    lead_lines,
    longest_delays,
    pursuit_title,
)
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.country_map import number_disc
from game.screen.drawing.portraits import creature_picture, member_picture
from game.screen.drawing.shapes import blit_centred, disc
from game.screen.drawing.small_map import draw_path, fit_camera, render_small_map
from game.screen.keys import fixed_hint
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import InterludeScene, Scene

CARD_WIDTH = 340


class PursuitMapScene(InterludeScene):
    caption = "The pursuit"

    def __init__(self, ui: UiContext, report: PursuitReport, view: View, onward: Scene) -> None:
        """Show the report of the region before that of `view`, and then go to `onward`."""
        self._ui, self._report, self._view, self._onward = ui, report, view, onward
        self.delays = longest_delays(report)
        self._page, self._image = Rect(), Surface((0, 0))

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, report = self._ui, self._report
        title = pursuit_title(report, ui.content)
        page = draw_page(ui, surface, title, [fixed_hint("return", "go on")])
        if page != self._page:
            self._page, self._image = page, self._render(page.size)
        surface.blit(self._image, page)

    def summary(self) -> list[str]:
        """Return the lines that say what lead the party had, and what it has now."""
        return lead_lines(self._report, self._view, self._ui.content)

    def _render(self, size: tuple[int, int]) -> Surface:
        """Return the map with the cards beside it, or under it if the region is wide."""
        ui, chart, image = self._ui, self._report.chart, Surface(size, SRCALPHA)
        gap, room = ui.px(12), image.get_rect()
        if chart.width > chart.height:
            width = (room.width - gap) // 2
            cards = [self._summary_card(width).render(), self._delays_card(width).render()]
            room.height -= max(card.get_height() for card in cards) + gap
            corners = [(0, room.bottom + gap), (width + gap, room.bottom + gap)]
        else:
            width = ui.px(CARD_WIDTH)
            cards = [self._summary_card(width).render(), self._delays_card(width).render()]
            room.width -= width + gap
            corners = [(room.right + gap, 0), (room.right + gap, cards[0].get_height() + gap)]
        image.blit(self._render_map(chart, room))
        image.blits(list(zip(cards, corners, strict=True)))
        return image

    def _render_map(self, chart: Chart, room: Rect) -> Surface:
        ui, report = self._ui, self._report
        camera = fit_camera(ui, chart, Place(0, 0), room)
        image = render_small_map(ui, chart, camera, room)
        veil = Surface(room.size)
        veil.fill(palette.PARCHMENT)
        blit_centred(image, veil, room.center, 0.3)
        draw_path(image, camera, report.party_path, palette.INK, ui.px(8))
        draw_path(image, camera, report.party_path, palette.WHITE, ui.px(5))
        draw_path(image, camera, report.pursuer_path, palette.RED, ui.px(3))
        pursuer = ui.content.pursuer[report.pursuer]
        ends = (
            (
                creature_picture(ui.content, pursuer.kind, name=pursuer.name),
                report.pursuer_path[-1:],
            ),
            (member_picture(ui.content, self._view.me), report.party_path[-1:]),
        )
        for index, (picture, places) in enumerate(ends):
            badge = ui.badge(picture, ui.px(14))
            for place in places:
                # Both often end on one tile.
                blit_centred(
                    image, badge, camera.centre(place) + Vector2(0, ui.px(22 * index - 11))
                )
        for number, delay in enumerate(self.delays, 1):
            blit_centred(image, number_disc(ui, number), camera.centre(delay.at))
        return image

    def _summary_card(self, width: int) -> Card:
        ui, card = self._ui, Card(self._ui, width)
        card.add_heading("Your head start")
        first, *rest = self.summary()
        card.add_text(first)
        for line in rest:
            card.add_text(line, style="Bold")
        card.add_divider()
        name = ui.content.pursuer[self._report.pursuer].name
        for colour, label in ((palette.WHITE, "Your way"), (palette.RED, f"{name}'s way")):
            dot = disc(ui.px(6), colour, palette.INK)
            card.add_row(dot, ui.text(label, SMALL_FONT), indent=ui.px(24))
        return card

    def _delays_card(self, width: int) -> Card:
        ui, card = self._ui, Card(self._ui, width)
        card.add_heading("Where it lost time")
        for number, delay in enumerate(self.delays, 1):
            text = ui.text(
                describe_delay(delay, ui.content), 15, width=card.inner_width - ui.px(32)
            )
            card.add_row(number_disc(ui, number), text, indent=ui.px(32))
        if not self.delays:
            card.add_text(ui.content.say("delay_none"), 15, palette.FAINT_INK, "Italic")
        return card
