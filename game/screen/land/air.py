"""Draws the leader's scent, noise and visibility."""

from pygame import Rect, Surface, Vector2

from game.animal.detection_preview import DetectionPreview
from game.animal.sight_preview import Seen
from game.animal.view import Member, View
from game.basics.directions import turned
from game.basics.grid import SURFACE
from game.content.catalogue import Content
from game.presenting.shown_contacts import attackers
from game.presenting.step_risks import RiskEstimator, step_quietness
from game.rules import smell
from game.rules.footsteps import is_silent
from game.rules.movement import can_step
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import blit_centred, disc, draw_sector, glow
from game.screen.land.camera import Camera
from game.screen.land.smoothing import tile_noise
from game.screen.land.wind import PIXELS_PER_SECOND, wind_vector

MAX_PLUME_METRES = 24
SCENT_PUFF_COUNT = 22
_SEEN_ICONS = {
    Seen.NO: ("hidden", palette.DARK_BLUE),
    Seen.MAYBE: ("question", palette.RED),
    Seen.YES: ("eye", palette.RED),
}
_GAITS_BY_ACTIVITY = {
    "creeping": "creep",
    "running": "run",
    **dict.fromkeys(("walking", "limping", "tracking"), "walk"),
}


def draw_scent_plume(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """Shade where a keen nose could smell the leader: downwind, or all round in still air."""
    if view.me.place.layer == SURFACE:
        wind, apex = view.sky.wind_from, camera.centre(view.me.place)
        radius = round(plume_metres(ui, view) * camera.tile)
        angle = 2 * ui.content.rules.smell.upwind_degrees * 2 // 3 if wind else 360
        direction, opacity = turned(wind or "n", 4), 0.42 if wind else 0.06
        opacity *= 0.6 if view.sky.light == "night" else 1
        if radius and angle:
            colour = _scent_colour(view)
            draw_sector(surface, apex, radius, direction, angle, colour, opacity, bool(wind))


def draw_noise_ring(ui: UiContext, surface: Surface, view: View, camera: Camera, gait: str) -> None:
    """Draw a ring round the leader, which is wider when the next step is easier to hear."""
    me = view.me
    quietness = step_quietness(view, ui.content, me.place, gait)
    tiles = min(max(4.6 - quietness / 21, 0.85), 6)
    ground = ui.content.terrains[view.chart.code(me.place)]
    if me.place.layer == SURFACE and not is_silent(ui.content, me.traits, gait, ground):
        draw_dotted_ring(surface, camera.centre(me.place), tiles * camera.tile, ui.px(2))


def draw_step_visibility(
    ui: UiContext, surface: Surface, view: View, camera: Camera, gait: str
) -> None:
    """Mark each next step as seen, maybe seen or unseen, if a hunter might see any of them."""
    estimator, me = RiskEstimator(view, ui.content), view.me
    if me.condition.held:
        return
    taken = {percept.at for percept in view.percepts if percept.source == "body"}
    taken |= {member.place for member in view.party if member.alive}
    steps = {
        place: estimator.seen_along([place], gait)[0]
        for place in list(me.place.around())[1:]
        if place not in taken and can_step(ui.content, view.chart, me.traits, me.place, place)
    }
    for place, seen in steps.items() if any(steps.values()) else ():
        blit_centred(
            surface, seen_icon(ui, seen, camera.tile), camera.centre(place), 0.7 if seen else 1
        )


def seen_icon(ui: UiContext, seen: Seen, tile: int) -> Surface:
    """Return the icon that shows whether a hunter would see a step."""
    name, fill = _SEEN_ICONS[seen]
    return ui.icon_dot(name, max(tile // 5, 7), fill)


def draw_dotted_ring(surface: Surface, centre: Vector2, radius: float, dot: int = 2) -> None:
    count = round(radius / 1.1 / dot)
    for index in range(count):
        point = centre + Vector2(radius, 0).rotate(360 * index / count)
        blit_centred(surface, disc(dot, palette.WHITE), point, 0.6)


def draw_scent_puffs(
    ui: UiContext, surface: Surface, view: View, camera: Camera, seconds: float
) -> None:
    """Draw puffs of the leader's scent, drifting down the wind."""
    wind = wind_vector(view.sky) * ui.px(PIXELS_PER_SECOND)
    if not wind or attackers(view) or not (metres := plume_metres(ui, view)):
        return
    length = max(metres * camera.tile * 0.6, 1)
    puff = glow(max(camera.tile // 7, 3), _scent_colour(view))
    for index, aside in enumerate(tile_noise(Rect(0, 0, 1, SCENT_PUFF_COUNT), 7)[0].tolist()):
        share = (index / SCENT_PUFF_COUNT + seconds * wind.length() / length) % 1
        direction = wind.normalize().rotate((aside - 0.5) * 44)
        point = camera.centre(view.me.place) + direction * (camera.tile * 0.7 + share * length)
        blit_centred(surface, puff, point, 1 - share)


def scent_range(content: Content, me: Member, upwind: float | None) -> float:
    """Return how far a keen nose could smell the leader's body, or the mask that it wears."""
    odours = [smell.body_odour(me.traits), *([content.odour[me.mask]] if me.mask else [])]
    return max(smell.odour_range(content.rules, odour, True, upwind) for odour in odours)


def plume_metres(ui: UiContext, view: View) -> float:
    me, upwind = view.me, 1 if view.sky.wind_from else None
    preview = DetectionPreview(view, ui.content)
    if not me.mask and preview.is_scentless(me.place, _GAITS_BY_ACTIVITY.get(me.doing)):
        return 0
    return min(scent_range(ui.content, view.me, upwind), MAX_PLUME_METRES)


def _scent_colour(view: View) -> palette.Colour:
    return palette.AMBER if view.me.mask else palette.LILAC
