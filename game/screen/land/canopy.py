"""Draws the trees, whose crowns thin out over whatever the party perceives."""

from collections.abc import Iterator

import numpy as np
import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.grid import Place
from game.screen.drawing.image_caches import image_cache
from game.screen.land.camera import Camera
from game.screen.land.chunk import GroundWeather
from game.screen.land.roofs import Roof, roofs_in_view
from game.screen.land.smoothing import crop_grid, smoothstep, tile_noise
from game.screen.land.styles import CROWN_SHADOW_HEIGHT, VARIANTS, Styles

REACH_TILES = 5
"""How far from its trunk a crown may be seen."""
LEADER_GAP, ANIMAL_GAP, THING_GAP = 3.3, 1.7, 1.05
"""The radius of the gap in the canopy over each, in tiles."""
GAP_CLEARNESS = 0.55
"""How much of a crown a gap takes away. Enough is left for it to be seen as a crown."""
_CROWDED_SIZES, _LONE_SIZES = (0.55, 0.55, 0.78, 1), (0.78, 1, 1, 1)

Blit = tuple[Surface, Rect]


def draw_canopy(
    surface: Surface,
    styles: Styles,
    view: View,
    camera: Camera,
    weather: GroundWeather,
    is_hurried: bool = False,
) -> bool:
    """Draw the trunks and their shadows, and then the crowns and the roofs.

    A new crown is slow to load. If it is hurried it leaves those trees out, and returns False.
    """
    shadows, trunks, crowns, is_whole = _trees(styles, view, camera, weather, is_hurried)
    surface.fblits(shadows)
    surface.fblits(trunks)
    roofs = list(roofs_in_view(styles, view, camera))
    overhead = [*((roof.image, roof.area) for roof in roofs), *crowns]
    areas, gaps = [area for _, area in overhead], list[Blit]()
    for place, radius in _gaps(styles, view, camera, roofs).items():
        mask = _gap_mask(round(radius * camera.tile))
        area = mask.get_rect(center=camera.centre(place))
        if over := [areas[index] for index in area.collidelistall(areas)]:
            part = area.clip(over[0].unionall(over))
            gaps.append((mask.subsurface(part.move(-area.x, -area.y)), part))
    # What lies underneath is kept, and put back afterwards with a soft edge.
    patches = _merged(gaps)
    for patch, part in patches:
        patch.blit(surface, (-part.x, -part.y), special_flags=pygame.BLEND_RGB_MULT)
    surface.fblits(overhead)
    surface.fblits(patches)
    return is_whole


def _merged(gaps: list[Blit]) -> list[Blit]:
    """Return a new mask for each group of gaps that overlap, no clearer than any one of them."""
    groups: list[Rect] = []
    for _, area in gaps:
        joined = area
        while (index := joined.collidelist(groups)) >= 0:
            joined = joined.union(groups.pop(index))
        groups.append(joined)
    merged = [(Surface(group.size, SRCALPHA), group) for group in groups]
    for mask, area in gaps:
        image, group = merged[area.collidelist(groups)]
        image.blit(mask, area.move(-group.x, -group.y), special_flags=pygame.BLEND_RGBA_MAX)
    return merged


def _trees(
    styles: Styles, view: View, camera: Camera, weather: GroundWeather, is_hurried: bool
) -> tuple[list[Blit], list[Blit], list[Blit], bool]:
    """Return the shadows, trunks and crowns from back to front, and whether that is all of them."""
    tiles, tile = camera.visible_tiles().inflate(2 * REACH_TILES, 2 * REACH_TILES), camera.tile
    codes = crop_grid(view.chart.array()[camera.layer], tiles)
    trees, screen = styles.having("tree")[codes], Rect((0, 0), camera.size)
    rows = trees[:-2].astype(np.uint8) + trees[1:-1] + trees[2:]
    crowded = rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:] > 2
    down, across = np.nonzero(trees.T[1:-1, 1:-1])
    spots = across + 1, down + 1
    facts = np.column_stack((*spots, codes[spots], crowded[across, down], codes[:, 1:][spots]))
    dice = [tile_noise(tiles, salt)[spots] for salt in (3, 4, 5)]
    left, top = (Vector2(tiles.topleft) + Vector2(0.5)) * tile - camera.corner
    shadows, trunks, crowns = list[Blit](), list[Blit](), list[Blit]()
    is_whole = True
    for (x, y, code, is_crowded, south), (pick, scale, shift) in zip(
        facts.tolist(), np.column_stack(dice).tolist(), strict=True
    ):
        style, variant = styles.by_code[code], int(pick * VARIANTS)
        choices = _CROWDED_SIZES if is_crowded else _LONE_SIZES
        size = round(tile * style.width * choices[int(scale * len(choices))])
        foot_x, foot_y = left + (x + (shift - 0.5) * 0.3) * tile, top + y * tile
        # The far side of a wood sits low, or it would be a row of trunks under a hidden path.
        is_far_side = is_crowded and south == UNKNOWN
        has_trunk = bool(style.sides) and not is_far_side
        rise = 0.4 * size + 0.4 * tile if has_trunk else -0.2 * size * is_far_side
        area, shade = Rect(0, 0, size, size), Rect(0, 0, size, size * CROWN_SHADOW_HEIGHT)
        area.center = foot_x, foot_y - rise
        shade.center = foot_x + weather.shadow[0] * size * 0.7, foot_y + 0.028 * size
        if screen.colliderect(area.union(shade)):
            picture = style.pictures[variant], round(tile * style.width)
            if is_hurried and picture not in styles.loaded_crowns:
                is_whole = False
                continue
            styles.loaded_crowns.add(picture)
            crown, shadow = styles.crown(*picture, size)
            crowns.append((crown, area))
            shadows.append((shadow, shade))
            if has_trunk:
                trunk = styles.image(style.sides[variant], round(tile * 1.35), variant == 1)
                trunks.append((trunk, trunk.get_rect(center=(foot_x, foot_y - 0.15 * tile))))
    return shadows, trunks, crowns, is_whole


def _gaps(styles: Styles, view: View, camera: Camera, roofs: list[Roof]) -> dict[Place, float]:
    """Return the radius of the gap over each place on screen that must not be hidden."""
    gaps = dict.fromkeys(_things(styles, view, camera), THING_GAP)
    gaps |= {place: THING_GAP for roof in roofs for place in roof.doorways}
    gaps |= {member.place: ANIMAL_GAP for member in view.party if member.alive}
    gaps |= {each.at: ANIMAL_GAP for each in view.percepts if each.at and each.source == "body"}
    gaps |= {each.at: ANIMAL_GAP for each in view.contacts if each.at and each.doubt <= 1}
    gaps[view.me.place] = LEADER_GAP
    return {place: radius for place, radius in gaps.items() if camera.shows(place)}


def _things(styles: Styles, view: View, camera: Camera) -> Iterator[Place]:
    """Yield the places of the known objects, prints, exits and holes."""
    yield from (percept.at for percept in view.remembered if percept.at)
    yield from (each.at for each in view.prints)
    yield from (each.at for each in view.exits)
    tiles = camera.visible_tiles()
    ways_in = np.array([terrain.mouth or terrain.door for terrain in styles.terrains])
    for x, y in np.argwhere(ways_in[crop_grid(view.chart.array()[camera.layer], tiles)]).tolist():
        yield Place(tiles.x + x, tiles.y + y, camera.layer)


@image_cache(8)
def _gap_mask(radius: int) -> Surface:
    squares = np.linspace(-1, 1, 2 * radius, dtype=np.float32) ** 2
    clearness = 1 - smoothstep(np.sqrt(squares[:, None] + squares), 0.55, 1)
    mask = Surface(clearness.shape, SRCALPHA)
    mask.fill("white")
    pygame.surfarray.pixels_alpha(mask)[:] = clearness * 255 * GAP_CLEARNESS
    return mask
