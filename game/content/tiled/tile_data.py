"""Decodes the tile numbers of a tile layer, in any of Tiled's encodings."""

import binascii
import zlib
from base64 import b64decode

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.content.grids import MAX_SIDE_TILES
from game.content.tiled.document import Document, Node

_GZIP_OR_ZLIB = 32 + zlib.MAX_WBITS
_BYTES_PER_TILE = 4


def read_size(document: Document, node: Node) -> tuple[int, int]:
    """Return the width and height, in tiles, of a map or a tile layer."""
    width, height = map(int, document.vector(node, "width", "height", None))
    if not (0 < width <= MAX_SIDE_TILES and 0 < height <= MAX_SIDE_TILES):
        message = f"the limit is 1 to {MAX_SIDE_TILES:,} tiles a side; choose Map, Resize Map"
        raise document.error(node, message)
    return width, height


def read_gids(document: Document, layer: Node) -> NDArray[np.uint32]:
    """Return the layer's tiles, indexed `[y, x]`. Never decode more than the layer holds."""
    width, height = read_size(document, layer)
    count = width * height
    node = layer.find("data") if document.is_xml else layer
    if node is None:
        return np.zeros((height, width), np.uint32)
    data = node.text or "" if document.is_xml else node["data"]
    try:
        if node.get("encoding") == "base64":
            size = _BYTES_PER_TILE * (count + 1)
            gids = np.frombuffer(_decompress(b64decode(data), node.get("compression"), size), "<u4")
        else:
            entries = data.strip().rstrip(",").split(",", count + 1) if document.is_xml else data
            gids = np.array(entries[: count + 1], np.int64).astype(np.uint32).ravel()
    except (ValueError, binascii.Error, zlib.error, zstandard.ZstdError) as error:
        raise document.error(layer, f"the layer's tiles are damaged: {str(error)[:100]}") from error
    if gids.size != count:
        found = "more" if gids.size > count else f"only {gids.size}"
        raise document.error(layer, f"the layer is not {width} by {height}: it has {found} tiles")
    return gids.reshape(height, width)


def _decompress(data: bytes, compression: str | None, max_bytes: int) -> bytes:
    """Return the data decompressed, stopping after `max_bytes`."""
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(data).read(max_bytes)
    if compression in ("gzip", "zlib"):
        return zlib.decompressobj(_GZIP_OR_ZLIB).decompress(data, max_bytes)
    if compression:
        raise ValueError(f"unknown compression {compression!r}")
    return data
