"""The party, the animals that it sees or feels, and the ghosts of those that it saw."""

from typing import NamedTuple

from pygame import Surface, Vector2

from game.animal.view import View
from game.basics.grid import Place
from game.screen.drawing import palette
from game.screen.drawing.kit import Kit
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.shapes import fan, glow, heading, ring, stamp
from game.screen.land.camera import Camera
from game.screen.noticing import Notice, is_animal

SIGNS = {
    "grazing": "grazing",
    "alert": "alert",
    "tracking": "tracking",
    "running": "chasing",
    "creeping": "eye",
    "digging": "searching",
    "sleeping": "sleeping",
    "hidden": "hidden",
    "fighting": "wound",
}
CONE_TILES = 5


class Figure(NamedTuple):
    place: Place
    kind: str
    doing: str | None
    facing: str | None
    strength: float = 1
    """Under 1 for one that is only remembered."""
    threat: bool = False
    name: str | None = None
    ours: bool = False


def figures(kit: Kit, view: View, noticed: list[Notice]) -> list[Figure]:
    found = []
    for percept, threat, age in noticed:
        if is_animal(percept) and percept.at and percept.kind and percept.sense != "smell":
            strength = 0.6 - 0.35 * age / max(kit.content.rules.knowledge.glimpse_turns, 1)
            pose = (percept.at, percept.kind, percept.doing, percept.facing)
            found.append(Figure(*pose, strength if age else 1, threat))
    for member in view.party or (view.me,):
        leads = member.name == view.me.name
        if member.alive or leads:
            doing = member.doing if member.alive else "sleeping"
            strength, name = 1 if member.turn == view.turn else 0.5, None if leads else member.name
            found.append(
                Figure(member.place, member.kind, doing, member.facing, strength, False, name, True)
            )
    return sorted(found, key=lambda one: (one.strength == 1, one.place.y, one.ours))


def draw_animals(
    kit: Kit, surface: Surface, view: View, camera: Camera, cast: list[Figure]
) -> None:
    tile, shown = camera.tile, [figure for figure in cast if camera.shows(figure.place)]
    for figure in shown:
        angle = kit.content.creature[figure.kind].view_angle
        awake = figure.strength == 1 and figure.doing != "sleeping"
        if figure.facing and awake and not figure.ours and 0 < angle < 360:
            apex, reach = camera.centre(figure.place), tile * (CONE_TILES if figure.threat else 2)
            colour = (255, 120, 70) if figure.threat else palette.WHITE
            fan(surface, apex, reach, figure.facing, angle, colour, 0.55 if figure.threat else 0.3)
    if view.me.place.layer == camera.layer:
        feet = camera.centre(view.me.place)
        stamp(surface, glow(round(tile * 0.9), palette.WHITE), feet, 0.4)
        stamp(surface, ring(round(tile * 0.56), palette.WHITE, 2), feet, 0.9)
    for figure in shown:
        # One that is at a hole sits on top of it, so that the hole still shows.
        lift = 0.5 * tile * kit.content.terrains[view.chart.code(figure.place)].mouth
        _draw_figure(kit, surface, figure, camera.centre(figure.place) - Vector2(0, lift), tile)


def _draw_figure(kit: Kit, surface: Surface, figure: Figure, centre: Vector2, tile: int) -> None:
    kind = kit.content.creature[figure.kind]
    size = round(tile * min(0.62 + 0.19 * kind.size, 2.5))
    feet = centre + Vector2(0, tile * 0.36)
    body = feet - Vector2(0, size * 0.375 + (tile * 0.4 if kind.flies else 0))
    stamp(surface, glow(round(size * 0.45), palette.INK, 0.32), feet, 0.5 * figure.strength)
    flipped = figure.facing is not None and heading(figure.facing).x < 0
    picture = creature_picture(kit.content, figure.kind, figure.doing)
    stamp(surface, kit.sprites.get(picture, size, flipped), body, figure.strength)
    sign = "question" if figure.strength < 1 else SIGNS.get(figure.doing or "")
    if figure.ours and sign not in ("hidden", "question"):
        sign = None
    if sign or figure.threat:
        fill = palette.RED if figure.threat else palette.FUR
        pip = kit.pip(sign or "mark_danger", max(round(tile * 0.28), 8), fill)
        stamp(surface, pip, body - Vector2(0, size * 0.42 + tile * 0.15), figure.strength + 0.3)
    if figure.name:
        kit.label(surface, figure.name, feet + Vector2(0, kit.px(12)))
