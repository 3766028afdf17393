"""The picture behind the ending of a journey that was won: the survivors at their new warren."""

from pygame import Surface

from game.animal.view import View
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import member_picture
from game.screen.drawing.scenery import Scenery, covering
from game.screen.keys import KeyPress
from game.screen.scenes.scene import Scene

# Each survivor's place in sprites/new_warren.svg, its activity, and whether it faces left.
SPOTS = (
    (430, 470, "alert", False),
    (330, 625, "grazing", False),
    (590, 615, "still", True),
    (190, 655, "sleeping", False),
    (470, 680, "running", False),
    (690, 665, "grazing", True),
    (205, 500, "still", False),
    (640, 500, "alert", False),
)
ANIMAL_SIZE, NAME_DROP = 132, 68


class NewWarrenScene(Scene):
    def __init__(self, ui: UiContext, view: View) -> None:
        self._ui, self._scenery = ui, Scenery(ui, "new_warren")
        living = [member for member in view.party if member.alive]
        self._survivors = sorted(living, key=lambda member: member.name != view.me.name)

    def press(self, key: KeyPress) -> Scene:
        return self

    def draw(self, surface: Surface, seconds: float) -> None:
        ui, scenery = self._ui, self._scenery
        scenery.draw(surface, covering(ui.fit_to_window(surface)))
        for member, (x, y, doing, flipped) in zip(self._survivors, SPOTS, strict=False):
            picture = member_picture(ui.content, member, doing)
            scenery.draw_sprite(surface, picture, (x, y), ANIMAL_SIZE, flipped)
            ui.draw_label(surface, member.name, scenery.pixel((x, y + NAME_DROP)))
