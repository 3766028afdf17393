"""Divides a region into fields, gives each its habitat, and encloses them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.content.habitats import Rows
from game.countryside.courses import CoursePath
from game.countryside.draft import RegionDraft
from game.countryside.masks import FloatGrid, Mask, connected_parts, dilate, metres_from, metres_to

CROP_MARGIN_METRES = 2
"""The width of the unplanted strip round a crop."""


class Parcel(NamedTuple):
    """One field: the name of its habitat, and its tiles."""

    habitat: str
    mask: Mask


def paint_fields(draft: RegionDraft, paths: list[CoursePath]) -> list[Parcel]:
    """Divide the region into fields, paint their habitats and boundaries, and return them."""
    parcels = _assign_habitats(draft, _split_into_fields(draft, paths), paths)
    for name, mask in parcels:
        draft.habitats[name] = draft.habitats.get(name, draft.empty_mask()) | mask
        draft.paint(mask, draft.content.habitat[name].ground)
    draft.soil[:] = draft.surface
    for name, mask in parcels:
        vertical = draft.rng.percent_chance(50)
        for rows in draft.content.habitat[name].rows:
            _paint_rows(draft, mask, rows, vertical)
    edges = draft.empty_mask()
    for parcel in parcels:
        edges |= parcel.mask & dilate(~parcel.mask)
    inwards = metres_from(edges)
    for habitat, mask in draft.habitat_masks():
        draft.paint_patches(mask, habitat.patches)
        draft.paint_strips(inwards, habitat.margin, mask)
    _paint_boundaries(draft, parcels, paths)
    return parcels


def _split_into_fields(draft: RegionDraft, paths: list[CoursePath]) -> list[Mask]:
    """Cut the ground in two again and again, and return the pieces once they are small.

    Cutting in this way makes hedges meet in Ts, as real ones do.
    """
    rng, side = draft.rng, draft.side
    y, x = (
        axis + (rng.smooth_noise(side, 22) - 0.5) * 2 * draft.region.crookedness
        for axis in np.indices((side, side))
    )
    dividers = draft.empty_mask()
    for path in paths:
        if path.course.sides:
            dividers |= path.middle
    waiting = list(connected_parts(~dividers))
    fields: list[Mask] = []
    grain = rng.uniform(-0.3, 0.3)
    while waiting:
        mask = waiting.pop()
        if mask.sum() < draft.region.field_size**2 * rng.uniform(1, 1.9):
            fields.append(mask)
            continue
        skew = grain + rng.uniform(-0.15, 0.15)
        across: FloatGrid = max(x + skew * y, y - skew * x, key=lambda axis: _extent(axis[mask]))
        ranked = np.sort(across[mask])
        first = across < ranked[int(len(ranked) * rng.uniform(0.36, 0.64))]
        waiting += [mask & first, mask & ~first]
    # The ground under a stream or a road goes to a field beside it.
    while dividers.any():
        for mask in fields:
            mask |= (gained := dilate(mask) & dividers)
            dividers &= ~gained
        if not fields:
            return [dividers]
    return fields


def _extent(values: FloatGrid) -> float:
    """Return the range from the 10th to the 90th percentile."""
    ranked = np.sort(values)
    return float(ranked[len(ranked) * 9 // 10] - ranked[len(ranked) // 10])


def _assign_habitats(
    draft: RegionDraft, masks: list[Mask], paths: list[CoursePath]
) -> list[Parcel]:
    """Give each field a habitat, with the region's `heart` habitats nearest to the centre.

    Those come first in the result, so their boundary is used wherever they have a neighbour.
    """
    region, middle = draft.region, draft.tile(draft.side // 2, draft.breadth // 2)
    roads = [path for path in paths if draft.content.terrain[path.course.terrain].road]
    centre = roads[0].tiles[len(roads[0].tiles) // 2] if roads else middle
    away = metres_to(draft.side, centre)
    cramped = region.field_size**2 * 0.6
    masks = sorted(masks, key=lambda mask: (mask.sum() < cramped, np.median(away[mask])))
    names = [*region.heart, *draft.rng.proportional_sample(region.habitats, len(masks) + 1)]
    return [Parcel(name, mask) for name, mask in zip(names, masks, strict=False)]


def _paint_rows(draft: RegionDraft, mask: Mask, rows: Rows, vertical: bool) -> None:
    across, along = np.indices(mask.shape)[:: -1 if vertical else 1]
    planted = (across % rows.every == 0) & (along % rows.spacing == 0)
    draft.paint(planted & ~dilate(~mask, CROP_MARGIN_METRES), rows.terrain)


def _paint_boundaries(draft: RegionDraft, parcels: list[Parcel], paths: list[CoursePath]) -> None:
    """Paint the hedges and walls between fields, with a gate in each that is long enough."""
    banks = draft.empty_mask()
    for path in paths:
        if path.course.sides:
            banks |= path.metres < path.bank_width - 1
    gates: list[tuple[Mask, str]] = []
    bounds = {name: draft.empty_mask() for name in draft.habitats}
    for owner, shared in _boundaries(draft, parcels):
        habitat, shared = draft.content.habitat[owner], shared & ~banks
        bounds[owner] |= shared
        roomy = shared & (draft.edge_distance > 7) & ~dilate(banks, 3)
        if roomy.sum() > 6 and (gate := draft.rng.tile_in(roomy)):
            gates.append((shared & (metres_to(draft.side, gate) < 1.5), habitat.gate))
    for name, mask in bounds.items():
        habitat = draft.content.habitat[name]
        if habitat.boundary:
            draft.paint(mask, habitat.boundary)
            draft.paint_patches(mask, habitat.boundary_patches)
    for gap, terrain in gates:
        draft.clear(dilate(gap, 2) & ~draft.mask_of_terrains(_boundary_terrains(draft)))
        draft.paint(gap, terrain)


def _boundary_terrains(draft: RegionDraft) -> list[str]:
    return [habitat.boundary for habitat, _ in draft.habitat_masks() if habitat.boundary]


def _boundaries(draft: RegionDraft, parcels: list[Parcel]) -> Iterator[tuple[str, Mask]]:
    """Yield the habitat that encloses each line between two fields, and the line's tiles."""
    for index, first in enumerate(parcels):
        beside = dilate(first.mask)
        for second in parcels[index + 1 :]:
            owners = [name for name, _ in (first, second) if draft.content.habitat[name].boundary]
            if owners and (shared := beside & second.mask).any():
                yield owners[0], shared
