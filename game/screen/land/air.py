"""Draws the leader's scent, noise and visibility, and wind-blown seeds, fog, rain and snow."""

from functools import lru_cache

import numpy as np
import pygame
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
from game.screen.drawing.shapes import blit_centred, disc, draw_sector, glow, unit_vector
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.smoothing import tile_noise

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
_RAIN_COLOUR = (196, 214, 230)
_PIXELS_PER_SEED, _PIXELS_PER_DROP = 60_000, 6_000


def draw_scent_plume(ui: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """Shade where a keen nose could smell the leader: downwind, or all round in still air."""
    if view.me.place.layer == SURFACE:
        wind, apex = view.sky.wind_from, camera.centre(view.me.place)
        radius = round(_plume_metres(ui, view) * camera.tile)
        angle = 2 * ui.content.rules.smell.upwind_degrees * 2 // 3 if wind else 360
        direction, opacity = turned(wind or "n", 4), 0.3 if wind else 0.12
        opacity *= 0.6 if view.sky.light == "night" else 1
        if radius and angle:
            draw_sector(surface, apex, radius, direction, angle, _scent_colour(view), opacity)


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


def draw_particles(
    ui: UiContext, surface: Surface, view: View, camera: Camera, seconds: float
) -> None:
    """Draw the moving scent puffs, seeds, fog, rain and snow as they are at this time."""
    sky, area = view.sky, camera.size[0] * camera.size[1] / ui.map_scale**2
    wind = Vector2()
    if sky.wind_from:
        wind = unit_vector(sky.wind_from) * -ui.px(130 if sky.wind_speed == "high" else 45)
        if not attackers(view):
            _draw_scent_puffs(ui, surface, view, camera, wind, seconds)
        seed = ui.sprites.get(icon("seed"), ui.px(17), False, -20 if wind.x > 0 else 20)
        for point in _particle_positions(camera, round(area / _PIXELS_PER_SEED), wind, seconds, 7):
            blit_centred(surface, seed, point, 0.6)
    if sky.weather and ui.content.weather[sky.weather].fog:
        bank = glow(camera.tile * 4, palette.WHITE, 0.35)
        for point in _particle_positions(
            camera, 6, wind / 3 + Vector2(7, 0), seconds, 0, bank.get_width()
        ):
            blit_centred(surface, bank, point, 0.03 if sky.light == "night" else 0.16)
    falls = ui.content.weather[sky.weather].falls if sky.weather else None
    drops = round(area / _PIXELS_PER_DROP)
    if falls == "rain":
        fall = wind * 2 + Vector2(0, ui.px(520))
        streak, points = (
            _raindrop_image(*fall * 0.028),
            _particle_positions(camera, drops, fall, seconds, 0),
        )
        surface.blits(((streak, point) for point in points), False)
    elif falls == "snow":
        flake, fall = disc(ui.px(2), palette.WHITE), wind + Vector2(0, ui.px(50))
        surface.blits(
            ((flake, point) for point in _particle_positions(camera, drops, fall, seconds, 9)),
            False,
        )


@lru_cache(maxsize=8)
def _raindrop_image(across: float, down: float) -> Surface:
    image = Surface((abs(across) + 2, abs(down) + 2), pygame.SRCALPHA)
    image.fill((*_RAIN_COLOUR, 0))
    start = Vector2(max(-across, 0), max(-down, 0))
    pygame.draw.aaline(image, _RAIN_COLOUR, start, start + Vector2(across, down))
    return image


def _draw_scent_puffs(
    ui: UiContext, surface: Surface, view: View, camera: Camera, wind: Vector2, seconds: float
) -> None:
    if not (metres := _plume_metres(ui, view)):
        return
    length = max(metres * camera.tile * 0.6, 1)
    puff = glow(max(camera.tile // 7, 3), _scent_colour(view))
    for index, aside in enumerate(tile_noise(Rect(0, 0, 1, SCENT_PUFF_COUNT), 7)[0].tolist()):
        share = (index / SCENT_PUFF_COUNT + seconds * wind.length() / length) % 1
        direction = wind.normalize().rotate((aside - 0.5) * 44)
        point = camera.centre(view.me.place) + direction * (camera.tile * 0.7 + share * length)
        blit_centred(surface, puff, point, 1 - share)


def _particle_positions(
    camera: Camera, count: int, speed: Vector2, seconds: float, sway: int, size: int = 0
) -> list[tuple[float, float]]:
    """Return where drifting particles are now. They wrap round only when fully off screen."""
    chances, room = tile_noise(Rect(0, 0, count, 3), 8).astype(float), np.add(camera.size, size)
    pace = chances[:, 2:]
    points = chances[:, :2] * room + np.array(speed) * (0.7 + 0.6 * pace) * seconds
    points += np.sin(seconds + pace * 40) * sway - camera.corner
    return [(x, y) for x, y in (points % room - size / 2).tolist()]


def scent_range(content: Content, me: Member, upwind: float | None) -> float:
    """Return how far a keen nose could smell the leader's body, or the mask that it wears."""
    odours = [smell.body_odour(me.traits), *([content.odour[me.mask]] if me.mask else [])]
    return max(smell.odour_range(content.rules, odour, True, upwind) for odour in odours)


def _plume_metres(ui: UiContext, view: View) -> float:
    me, upwind = view.me, 1 if view.sky.wind_from else None
    preview = DetectionPreview(view, ui.content)
    if not me.mask and preview.is_scentless(me.place, _GAITS_BY_ACTIVITY.get(me.doing)):
        return 0
    return min(scent_range(ui.content, view.me, upwind), MAX_PLUME_METRES)


def _scent_colour(view: View) -> palette.Colour:
    return palette.AMBER if view.me.mask else palette.LILAC
