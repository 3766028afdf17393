"""Makes the images of walls and fences, which depend on their neighbours.

Each image is centred on its tile, and comes with whether it is a shadow.
"""

from collections.abc import Iterator

import pygame
from pygame import SRCALPHA, Color, Rect, Surface, Vector2

from game.basics.chart import UNKNOWN
from game.screen.drawing.image_caches import image_cache
from game.screen.drawing.palette import INK
from game.screen.land.chunk import Chunk
from game.screen.land.styles import SHADOW, SHADOW_OPACITY, Styles

WALL_RISE, WALL_SIDE = 0.25, 0.62
"""In tiles: how far a wall's top is raised, and how tall its south side is."""
_AROUND = ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (0, 1))
_PALE_WOOD = (226, 200, 152)
Way = tuple[int, int]
FENCE_LEAN = 0.5
"""The width of a fence that runs from north to south, in tiles."""


def wall_parts(
    styles: Styles, chunk: Chunk, x: int, y: int, variant: int
) -> Iterator[tuple[Surface, bool]]:
    style, tile, codes = styles.by_code[chunk.codes.item(x, y)], chunk.tile, chunk.codes
    section, here = style.painting.section, Vector2(chunk.with_margin.topleft) + Vector2(x, y)

    def joins(across: int, down: int) -> bool:
        is_cut = section and (here + Vector2(across, down)) // section != here // section
        other = styles.by_code[codes.item(x + across, y + down)].painting
        return other.form == "wall" and other.section == section and not is_cut

    joined = tuple(joins(*way) for way in ((0, -1), (1, 0), (0, 1), (-1, 0)))
    top, side = (styles.image(each[variant], tile, False) for each in (style.pictures, style.sides))
    yield _wall_shadow(tile, chunk.weather.shadow), True
    yield _wall_image(top, side, joined, style.painting.rim), False


def fence_parts(
    styles: Styles, chunk: Chunk, x: int, y: int, variant: int
) -> Iterator[tuple[Surface, bool]]:
    """Yield half a panel towards each neighbour that is a fence or a wall."""
    codes = chunk.codes

    def joins(across: int, down: int) -> bool:
        form = styles.by_code[codes.item(x + across, y + down)].painting.form
        return form in ("fence", "wall")

    ways = [
        (across, down)
        for across, down in _AROUND
        if joins(across, down) and not (across and down and (joins(across, 0) or joins(0, down)))
    ]
    end = None
    if len(ways) < 2:
        # An end runs on to the edge of its tile, since all of that is in the way.
        across, down = ways[0] if ways else (0, 1) if codes[x - 1, y] == UNKNOWN else (1, 0)
        is_open = ways and codes[x - across, y - down] != UNKNOWN
        ways, end = [(across, down), (-across, -down)], (-across, -down) if is_open else None
    picture = styles.by_code[codes.item(x, y)].pictures[variant]
    sprite = styles.image(picture, chunk.tile, False)
    yield _fence_image(sprite, tuple(sorted(ways, key=lambda way: way[1])), end), False


@image_cache(8)
def _wall_shadow(tile: int, offset: tuple[float, float]) -> Surface:
    image = Surface((2 * tile, 2 * tile), SRCALPHA)
    corner = [round(tile * (0.5 + part)) for part in offset]
    image.fill((*SHADOW, SHADOW_OPACITY), (corner, (tile, tile)))
    return image


@image_cache(128)
def _wall_image(top: Surface, side: Surface, joined: tuple[bool, ...], rim: str | None) -> Surface:
    """Return a piece of wall. `joined` is for the north, east, south and west."""
    tile, rise = top.width, round(top.width * WALL_RISE)
    image = Surface((tile, tile + 2 * rise), SRCALPHA)
    whole = cap = image.blit(top)
    if not joined[2]:
        face = pygame.transform.smoothscale(side, (tile, round(tile * WALL_SIDE)))
        face.fill((205, 200, 208), special_flags=pygame.BLEND_RGB_MULT)
        area = image.blit(face, (0, tile + rise - face.height))
        whole, cap = whole.union(area), Rect(0, 0, tile, area.top)
    if rim:
        _draw_edges(image, cap, joined, Color(rim), tile // 6)
    _draw_edges(image, cap, joined, Color(INK), 1)
    _draw_edges(image, whole, joined, Color(INK), max(tile // 24, 1))
    return image


def _draw_edges(
    image: Surface, box: Rect, joined: tuple[bool, ...], colour: Color, width: int
) -> None:
    across, down = Rect(0, 0, box.w, width), Rect(0, 0, width, box.h)
    edges = (across, down.move_to(right=box.right), across.move_to(bottom=box.bottom), down)
    for is_joined, edge in zip(joined, edges, strict=True):
        if not is_joined:
            image.fill(colour, edge)


@image_cache(128)
def _fence_image(sprite: Surface, ways: tuple[Way, ...], end: Way | None) -> Surface:
    """Return a piece of fence, with a stout post on the side `end`, if it stops there."""
    tile, half = sprite.width, sprite.width // 2
    image = Surface((tile, 2 * tile + half), SRCALPHA)
    level = (image.height - tile) // 2 - tile // 6
    # Seen end on, a fence would be only a line, so its panel is shown leaning to one side.
    used = sprite.get_bounding_rect() or sprite.get_rect()
    panel = pygame.transform.rotate(sprite.subsurface(used), 90)
    panel = pygame.transform.smoothscale(panel, (round(tile * FENCE_LEAN), tile))
    post = sprite.subsurface(half - tile // 10, 0, tile // 5, tile)
    for across, down in ways:
        if across:
            for column in range(half, tile) if across > 0 else range(half):
                drop = abs(column - half) * down
                image.blit(sprite, (column, level + drop), (column, 0, 1, tile))
        else:
            top = level + half - tile // 8 - (tile - half) * (down < 0)
            part = Rect(0, half * (down > 0), panel.width, tile - half)
            area = part.move_to(midtop=(half, top))
            shade = Surface(area.size, SRCALPHA)
            shade.fill((*SHADOW, SHADOW_OPACITY))
            image.blits([(shade, area), (panel, area, part)])
            rail = Rect(area.topleft, (max(tile // 12, 2), area.height))
            image.fill(INK, rail.inflate(2, 0))
            image.fill(_PALE_WOOD, rail)
    image.blit(post, (half - tile // 10, level))
    if end:
        foot = (half + end[0] * tile * 0.36, level + tile * (0.8 + 0.4 * end[1]))
        stout = Rect(0, 0, tile * 0.28, tile * 0.7).move_to(midbottom=foot)
        pygame.draw.rect(image, _PALE_WOOD, stout, 0, tile // 10)
        pygame.draw.rect(image, INK, stout, max(tile // 24, 1), tile // 10)
    return image
