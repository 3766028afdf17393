"""Draws the picture of the tileset that Tiled paints with. Needs no display."""

from contextlib import suppress
from io import BytesIO

import pygame

from game.content.catalogue import ASSETS, Content
from game.content.files import picture_files
from game.content.tiled.own_tiles import own_tiles
from game.content.tiled.writing import TILE_PIXELS, TILESET_COLUMNS


def tile_sheet(content: Content) -> bytes:
    """Return the tileset's picture as the bytes of a PNG file."""
    tiles = own_tiles(content)
    files = {
        name: path for mod in (ASSETS, *content.mods) for name, path in picture_files(mod).items()
    }
    sheet = pygame.Surface(
        (TILESET_COLUMNS * TILE_PIXELS, -(-len(tiles) // TILESET_COLUMNS) * TILE_PIXELS),
        pygame.SRCALPHA,
    )
    for number, tile in enumerate(tiles):
        cell = sheet.subsurface(
            number % TILESET_COLUMNS * TILE_PIXELS,
            number // TILESET_COLUMNS * TILE_PIXELS,
            TILE_PIXELS,
            TILE_PIXELS,
        )
        cell.fill(tile.colour or (0, 0, 0, 0))
        for name in [name for name in tile.pictures if name in files][:1]:
            # A broken picture is for `check` to report.
            with suppress(pygame.error):
                cell.blit(pygame.image.load_sized_svg(files[name], (TILE_PIXELS, TILE_PIXELS)))
    file = BytesIO()
    pygame.image.save(sheet, file, "png")
    return file.getvalue()
