"""Writes a region's two layers as the grids and legend of an ordinary map."""

from string import ascii_letters, digits

import numpy as np

from game.basics.grid import LAYERS
from game.content.catalogue import Content
from game.countryside.land import Land, Table

_SPARE_SIGNS = ascii_letters + digits + "".join(map(chr, range(0x100, 0x200)))


def write_grids(land: Land) -> Table:
    content = land.content
    used = {sign for kind in content.terrains for sign in (kind.sign, kind.sign_below)}
    legend: dict[str, str] = {}
    grids: Table = {}
    for layer, tiles in zip(LAYERS, land.tiles, strict=True):
        meanings = _usual_signs(content, layer) | legend
        signs = {name: sign for sign, name in meanings.items()}
        by_code = {}
        for code in np.unique(tiles).tolist():
            name = content.terrain_names[code]
            if name not in signs:
                choices = name[0] + name[0].upper()[0] + _SPARE_SIGNS
                signs[name] = next(
                    sign for sign in choices if sign in _SPARE_SIGNS and sign not in used
                )
                used.add(signs[name])
                legend[signs[name]] = name
            by_code[code] = signs[name]
        grids[layer] = "".join(
            "".join(by_code[code] for code in row) + "\n" for row in tiles.tolist()
        )
    return grids | {"legend": legend}


def _usual_signs(content: Content, layer: str) -> dict[str, str]:
    kinds = content.terrain.items()
    meanings = {kind.sign: name for name, kind in kinds if kind.sign}
    if layer == "burrow":
        meanings |= {kind.sign_below: name for name, kind in kinds if kind.sign_below}
    return meanings
