"""What the air carries: your scent, your noise, seeds, rain and snow."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import Rect, Surface, Vector2

from game.animal.sight_preview import Seen
from game.animal.view import Member, View
from game.basics.directions import turned
from game.basics.grid import SURFACE
from game.content.catalogue import Content
from game.rules import smell
from game.rules.movement import can_step
from game.screen.drawing import palette
from game.screen.drawing.context import UiContext
from game.screen.drawing.shapes import Canvas, disc, fan, glow, heading, stamp
from game.screen.drawing.sprites import icon
from game.screen.land.camera import Camera
from game.screen.land.smoothing import scatter
from game.screen.step_risks import RiskEstimator, step_risk

LONGEST_PLUME = 24
PUFFS = 22
_PIPS = {
    Seen.NO: ("hidden", palette.DARK_BLUE),
    Seen.MAYBE: ("question", palette.RED),
    Seen.YES: ("eye", palette.RED),
}
_RAIN = (196, 214, 230)
_PIXELS_A_SEED, _PIXELS_A_DROP = 60_000, 6_000


def draw_plume(kit: UiContext, surface: Surface, view: View, camera: Camera) -> None:
    """As far as a keen nose could smell the leader: downwind, or all round in still air."""
    if view.me.place.layer == SURFACE:
        wind, apex = view.sky.wind_from, camera.centre(view.me.place)
        radius = round(_scent_reach(kit, view) * camera.tile)
        angle = 2 * kit.content.rules.smell.upwind_degrees * 2 // 3 if wind else 360
        way, strength = turned(wind or "n", 4), 0.3 if wind else 0.12
        strength *= 0.6 if view.sky.light == "night" else 1
        if radius and angle:
            fan(surface, apex, radius, way, angle, _scent_colour(view), strength)


def draw_noise(kit: UiContext, surface: Surface, view: View, camera: Camera, gait: str) -> None:
    """The easier the next step is to hear, the wider the ring."""
    me = view.me
    risk = step_risk(view, kit.content, me.place, gait)
    tiles = min(max(4.6 - risk / 21, 0.85), 6)
    if me.place.layer == SURFACE:
        dotted_ring(surface, camera.centre(me.place), tiles * camera.tile, kit.px(2))


def draw_exposure(kit: UiContext, canvas: Canvas, view: View, camera: Camera, gait: str) -> None:
    """Where a hunter might see any next step, marks whether it would, might or would not."""
    ahead, me = RiskEstimator(view, kit.content), view.me
    if me.condition.held:
        return
    taken = {one.at for one in view.percepts if one.source == "body"}
    steps = {
        place: ahead.seen_along([place], gait)[0]
        for place in list(me.place.around())[1:]
        if place not in taken and can_step(kit.content, view.chart, me.traits, me.place, place)
    }
    for place, seen in steps.items() if any(steps.values()) else ():
        stamp(canvas, seen_pip(kit, seen, camera.tile), camera.centre(place), 0.7 if seen else 1)


def seen_pip(kit: UiContext, seen: Seen, tile: int) -> Surface:
    name, fill = _PIPS[seen]
    return kit.pip(name, max(tile // 5, 7), fill)


def dotted_ring(surface: Surface, centre: Vector2, radius: float, dot: int = 2) -> None:
    count = round(radius / 1.1 / dot)
    for index in range(count):
        point = centre + Vector2(radius, 0).rotate(360 * index / count)
        stamp(surface, disc(dot, palette.WHITE), point, 0.6)


def draw_drift(
    kit: UiContext, surface: Surface, view: View, camera: Camera, seconds: float
) -> None:
    """All that moves between turns, which depends only on the time given."""
    sky, area = view.sky, camera.size[0] * camera.size[1] / kit.map_scale**2
    wind = Vector2()
    if sky.wind_from:
        wind = heading(sky.wind_from) * -kit.px(130 if sky.wind_speed == "high" else 45)
        _draw_puffs(kit, surface, view, camera, wind, seconds)
        seed = kit.sprites.get(icon("seed"), kit.px(17), False, -20 if wind.x > 0 else 20)
        for point in _motes(camera, round(area / _PIXELS_A_SEED), wind, seconds, 7):
            stamp(surface, seed, point, 0.6)
    if sky.weather and kit.content.weather[sky.weather].fog:
        bank = glow(camera.tile * 4, palette.WHITE, 0.35)
        for point in _motes(camera, 6, wind / 3 + Vector2(7, 0), seconds, 0, bank.get_width()):
            stamp(surface, bank, point, 0.03 if sky.light == "night" else 0.16)
    falls = kit.content.weather[sky.weather].falls if sky.weather else None
    drops = round(area / _PIXELS_A_DROP)
    if falls == "rain":
        fall = wind * 2 + Vector2(0, kit.px(520))
        streak, points = _streak(*fall * 0.028), _motes(camera, drops, fall, seconds, 0)
        surface.blits(((streak, point) for point in points), False)
    elif falls == "snow":
        flake, fall = disc(kit.px(2), palette.WHITE), wind + Vector2(0, kit.px(50))
        surface.blits(((flake, point) for point in _motes(camera, drops, fall, seconds, 9)), False)


@lru_cache(maxsize=8)
def _streak(across: float, down: float) -> Surface:
    image = Surface((abs(across) + 2, abs(down) + 2), pygame.SRCALPHA)
    image.fill((*_RAIN, 0))
    start = Vector2(max(-across, 0), max(-down, 0))
    pygame.draw.aaline(image, _RAIN, start, start + Vector2(across, down))
    return image


def _draw_puffs(
    kit: UiContext, surface: Surface, view: View, camera: Camera, wind: Vector2, seconds: float
) -> None:
    length = max(_scent_reach(kit, view) * camera.tile * 0.6, 1)
    puff = glow(max(camera.tile // 7, 3), _scent_colour(view))
    for index, aside in enumerate(scatter(Rect(0, 0, 1, PUFFS), 7)[0].tolist()):
        share = (index / PUFFS + seconds * wind.length() / length) % 1
        way = wind.normalize().rotate((aside - 0.5) * 44)
        point = camera.centre(view.me.place) + way * (camera.tile * 0.7 + share * length)
        stamp(surface, puff, point, 1 - share)


def _motes(
    camera: Camera, count: int, speed: Vector2, seconds: float, sway: int, size: int = 0
) -> list[tuple[float, float]]:
    """They wrap round only when they are quite out of the picture."""
    chances, room = scatter(Rect(0, 0, count, 3), 8).astype(float), np.add(camera.size, size)
    pace = chances[:, 2:]
    points = chances[:, :2] * room + np.array(speed) * (0.7 + 0.6 * pace) * seconds
    points += np.sin(seconds + pace * 40) * sway - camera.corner
    return [(x, y) for x, y in (points % room - size / 2).tolist()]


def scent_range(content: Content, me: Member, upwind: float | None) -> float:
    """Return how far a keen nose could smell the leader's body, or the mask that it wears."""
    odours = [smell.body_odour(me.traits), *([content.odour[me.mask]] if me.mask else [])]
    return max(smell.odour_range(content.rules, odour, True, upwind) for odour in odours)


def _scent_reach(kit: UiContext, view: View) -> float:
    upwind = 1 if view.sky.wind_from else None
    return min(scent_range(kit.content, view.me, upwind), LONGEST_PLUME)


def _scent_colour(view: View) -> palette.Colour:
    return palette.AMBER if view.me.mask else palette.LILAC
