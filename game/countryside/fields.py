"""Divides a region into fields, gives each its habitat, and encloses them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.basics.grid import Place
from game.content.habitats import Rows
from game.countryside.courses import CoursePath
from game.countryside.draft import RegionDraft
from game.countryside.masks import Field, Mask, grown, metres_from, metres_to, parts_of

HEADLAND = 2
"""Metres left unplanted round a crop."""


class Parcel(NamedTuple):
    habitat: str
    mask: Mask


def lay_fields(land: RegionDraft, lines: list[CoursePath]) -> list[Parcel]:
    parcels = _allot(land, _divide(land, lines), lines)
    for name, mask in parcels:
        land.habitats[name] = land.habitats.get(name, land.nowhere()) | mask
        land.paint(mask, land.content.habitat[name].ground)
    land.soil[:] = land.surface
    for name, mask in parcels:
        upright = land.chance.percent(50)
        for rows in land.content.habitat[name].rows:
            _plant(land, mask, rows, upright)
    edges = land.nowhere()
    for parcel in parcels:
        edges |= parcel.mask & grown(~parcel.mask)
    inwards = metres_from(edges)
    for habitat, mask in land.each_habitat():
        land.paint_patches(mask, habitat.patches)
        land.paint_strips(inwards, habitat.margin, mask)
    _enclose(land, parcels, lines)
    return parcels


def _divide(land: RegionDraft, lines: list[CoursePath]) -> list[Mask]:
    """Cuts each piece in two until it is small, so that hedges meet in Ts as real ones do."""
    chance, side = land.chance, land.side
    y, x = (
        axis + (chance.hills(side, 22) - 0.5) * 2 * land.region.crookedness
        for axis in np.indices((side, side))
    )
    dividers = land.nowhere()
    for line in lines:
        if line.course.sides:
            dividers |= line.middle
    waiting = list(parts_of(~dividers))
    fields: list[Mask] = []
    grain = chance.spread(-0.3, 0.3)
    while waiting:
        mask = waiting.pop()
        if mask.sum() < land.region.field_size**2 * chance.spread(1, 1.9):
            fields.append(mask)
            continue
        skew = grain + chance.spread(-0.15, 0.15)
        across: Field = max(x + skew * y, y - skew * x, key=lambda axis: _extent(axis[mask]))
        ranked = np.sort(across[mask])
        first = across < ranked[int(len(ranked) * chance.spread(0.36, 0.64))]
        waiting += [mask & first, mask & ~first]
    # The ground under a stream or a road goes to a field beside it.
    while dividers.any():
        for mask in fields:
            mask |= (gained := grown(mask) & dividers)
            dividers &= ~gained
        if not fields:
            return [dividers]
    return fields


def _extent(values: Field) -> float:
    ranked = np.sort(values)
    return float(ranked[len(ranked) * 9 // 10] - ranked[len(ranked) // 10])


def _allot(land: RegionDraft, masks: list[Mask], lines: list[CoursePath]) -> list[Parcel]:
    """The heart comes first, and so has the say over the boundaries that it shares."""
    region, middle = land.region, Place(land.side // 2, land.side // 2)
    roads = [line for line in lines if land.content.terrain[line.course.terrain].road]
    centre = roads[0].tiles[len(roads[0].tiles) // 2] if roads else middle
    away = metres_to(land.side, centre)
    cramped = region.field_size**2 * 0.6
    masks = sorted(masks, key=lambda mask: (mask.sum() < cramped, np.median(away[mask])))
    names = [*region.heart, *land.chance.dealt(region.habitats, len(masks) + 1)]
    return [Parcel(name, mask) for name, mask in zip(names, masks, strict=False)]


def _plant(land: RegionDraft, mask: Mask, rows: Rows, upright: bool) -> None:
    across, along = np.indices(mask.shape)[:: -1 if upright else 1]
    planted = (across % rows.every == 0) & (along % rows.spacing == 0)
    land.paint(planted & ~grown(~mask, HEADLAND), rows.terrain)


def _enclose(land: RegionDraft, parcels: list[Parcel], lines: list[CoursePath]) -> None:
    banks = land.nowhere()
    for line in lines:
        if line.course.sides:
            banks |= line.metres < line.breadth - 1
    gates: list[tuple[Mask, str]] = []
    bounds = {name: land.nowhere() for name in land.habitats}
    for owner, shared in _boundaries(land, parcels):
        habitat, shared = land.content.habitat[owner], shared & ~banks
        bounds[owner] |= shared
        roomy = shared & (land.depth > 7) & ~grown(banks, 3)
        if roomy.sum() > 6 and (gate := land.chance.place(roomy)):
            gates.append((shared & (metres_to(land.side, gate) < 1.5), habitat.gate))
    for name, mask in bounds.items():
        habitat = land.content.habitat[name]
        if habitat.boundary:
            land.paint(mask, habitat.boundary)
            land.paint_patches(mask, habitat.boundary_patches)
    for gap, terrain in gates:
        land.clear(grown(gap, 2) & ~land.of(_fencing(land)))
        land.paint(gap, terrain)


def _fencing(land: RegionDraft) -> list[str]:
    return [habitat.boundary for habitat, _ in land.each_habitat() if habitat.boundary]


def _boundaries(land: RegionDraft, parcels: list[Parcel]) -> Iterator[tuple[str, Mask]]:
    """Each line between two fields, with the habitat that encloses it."""
    for index, first in enumerate(parcels):
        beside = grown(first.mask)
        for second in parcels[index + 1 :]:
            owners = [name for name, _ in (first, second) if land.content.habitat[name].boundary]
            if owners and (shared := beside & second.mask).any():
                yield owners[0], shared
