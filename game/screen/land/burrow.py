"""Paints the burrow as a cutaway: layered earth, hollow runs, and the roots of what is overhead."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from pygame import Surface, Vector2

from game.basics.chart import UNKNOWN
from game.screen.drawing.shapes import blit_centred
from game.screen.land.chunk import MARGIN_TILES, SAMPLES_PER_TILE, Chunk
from game.screen.land.ground_colours import noise, spread
from game.screen.land.smoothing import Field, mix, smoothstep, tile_noise
from game.screen.land.styles import VARIANTS, Styles, land_pictures

EARTH = (96, 68, 48)
_STRATA = np.array([(92, 65, 47), (108, 74, 48), (82, 60, 48), (102, 78, 56), (98, 63, 44)])
_FELT_EARTH, _RIM, _FAR_SIDE = (146, 102, 62), (38, 25, 18), (112, 72, 42)
_DAMP, _STONE, _DAYLIGHT = (62, 92, 108), (124, 118, 110), (255, 240, 190)
_FLOOR_GAIN = np.array([1.5, 1.52, 1.45], np.float32)[:, None, None]
_STRATUM_TILES = 1.7


def earth_colours(styles: Styles, chunk: Chunk) -> Field:
    """Return a chunk's background, indexed `[channel, x, y]`."""
    assert chunk.overhead is not None
    colours, rough = _strata(chunk), noise(chunk, 30, 3)
    for colour, kinds in ((_DAMP, styles.wet), (_STONE, styles.having("wall"))):
        if (mask := kinds[chunk.overhead]).any():
            mix(colours, colour, 0.6 * smoothstep(spread(mask) + 0.1 * rough, 0.35, 0.5))
    if not chunk.codes.any():
        return colours
    known, hollow = spread(chunk.codes != UNKNOWN), _hollow(styles, chunk)
    mix(colours, _FELT_EARTH, 0.6 * smoothstep(known + 0.08 * rough, 0.1, 1))
    # A run that leads into the unknown fades out, with no wall across it.
    share = spread(hollow, 0.46)
    depth = share / (spread(chunk.codes != UNKNOWN, 0.46) + 1e-3) * (1 + 0.16 * rough)
    # Two runs that meet only at a corner are not joined, and must not look it.
    depth -= 0.12
    fade = smoothstep(known, 0.12, 0.6)
    floor = np.stack(
        [spread(styles.colours[chunk.codes, part] * hollow, 0.46) for part in range(3)]
    )
    floor = floor / (share + 1e-5) * _FLOOR_GAIN + 7 * noise(chunk, 12, 2)
    floor *= 0.8 + 0.2 * smoothstep(depth, 0.4, 0.8)
    slope = smoothstep(np.gradient(depth, axis=1), 0, 0.035)
    mix(floor, _FAR_SIDE, slope * (1 - smoothstep(depth, 0.58, 0.66)))
    mouths = np.array([terrain.mouth for terrain in styles.terrains])[chunk.codes]
    mix(floor, _DAYLIGHT, 0.8 * smoothstep(spread(mouths, 0.7), 0, 0.3))
    mix(colours, _RIM, 0.85 * fade * smoothstep(depth, 0.2, 0.33))
    colours += (floor - colours) * fade * smoothstep(depth, 0.34, 0.39)
    return colours


def draw_buried_things(image: Surface, styles: Styles, chunk: Chunk) -> None:
    """Draw stones in the earth, roots under known plants, known holes, and a chamber's bedding."""
    assert chunk.overhead is not None
    hollow = np.pad(_hollow(styles, chunk), 1)
    hollows_near = sliding_window_view(hollow, (3, 3)).sum(axis=(2, 3))
    chances, picks, shifts = (tile_noise(chunk.with_margin, salt) for salt in (3, 4, 5))
    for x, y in np.ndindex(chunk.codes.shape):
        above, chance = chunk.overhead.item(x, y), chances.item(x, y)
        form, variant = styles.by_code[above].painting.form, int(picks.item(x, y) * VARIANTS)
        centre = Vector2(x, y) + Vector2(0.5 - MARGIN_TILES)
        if styles.terrains[above].mouth and chunk.codes.item(x, y) == UNKNOWN:
            picture, width, opacity = styles.by_code[above].pictures[0], 1.1, 0.4
        elif hollow[x + 1, y + 1]:
            if hollows_near[x, y] < 6 or chance > 0.8:
                continue
            picture, width, opacity = land_pictures("bedding")[variant], 1.3, 1
        elif not (found := _buried_thing(form, chance, bool(hollows_near[x, y]))):
            continue
        else:
            name, width, opacity = found
            picture = land_pictures(name)[variant]
            centre += Vector2(0.15, 0).rotate(360 * shifts.item(x, y))
            centre.y += 0.2 * width * (name == "roots")
        sprite = styles.image(picture, round(width * chunk.tile), False)
        blit_centred(image, sprite, centre * chunk.tile // 1, opacity)


def _buried_thing(form: str, chance: float, by_a_run: bool) -> tuple[str, float, float] | None:
    """Return the pictures, width and opacity of what lies in the earth under this form."""
    if form == "tree" and not by_a_run:
        return "roots", 3, 0.8
    if form in ("tree", "bush") or (form == "tufts" and chance > 0.75):
        return "roots", 1.2 if by_a_run or form == "tufts" else 1.9, 0.55
    if chance < 0.02:
        return "buried_things", 0.8, 0.7
    return ("buried_stones", 1, 0.8) if chance < 0.3 else None


def _hollow(styles: Styles, chunk: Chunk) -> NDArray[np.bool_]:
    solid = np.array([terrain.solid for terrain in styles.terrains])
    hollow: NDArray[np.bool_] = ~solid[chunk.codes] & (chunk.codes != UNKNOWN)
    return hollow


def _strata(chunk: Chunk) -> Field:
    waves = noise(chunk, 110, 0)
    rows = chunk.tiles.y + np.arange(waves.shape[1]) / SAMPLES_PER_TILE
    bands = np.floor((rows + 0.7 * waves) / _STRATUM_TILES).astype(int) % len(_STRATA)
    colours: Field = _STRATA.T.astype(np.float32)[:, bands] + 4 * noise(chunk, 12, 1)
    return colours
