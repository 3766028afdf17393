"""Opens the tilesets and templates that a map names, once each, and never outside its mod."""

import os
from pathlib import Path

from game.content.catalogue import ASSETS, MAPS, Content
from game.content.files import is_inside
from game.content.source import InputError
from game.content.tiled.document import Document, Node

_FIXES = {
    "tileset": "put it beside the map, or choose Embed Tileset in Tiled",
    "template": "put it beside the map, or choose Detach from the object's menu in Tiled",
}


class LinkedFiles:
    def __init__(self, map_path: Path, content: Content) -> None:
        """Limit links to the map's own mod or shipped folder, and the shipped Tiled files.

        A map that is in neither a mod nor the shipped maps may link to any file.
        """
        roots = [root for root in (*content.mods, MAPS) if is_inside(map_path, root)]
        self._bounds = [*roots, ASSETS / "tiled"] if roots else []
        self._by_path: dict[Path, Document] = {}
        self._by_name: dict[tuple[Document, str], Document] = {}

    def open(self, document: Document, node: Node, name: str, what: str) -> Document:
        """Return the `tileset` or `template` file that a node of the document names.

        Raise `InputError` if it is unreadable, of the wrong kind, or outside the allowed folders.
        """
        if (document, name) not in self._by_name:
            path = Path(os.path.realpath(document.path.parent / name))
            if self._bounds and not any(is_inside(path, folder) for folder in self._bounds):
                message = f"this {what} is outside the mod's folder; {_FIXES[what]}"
                raise document.error(node, message)
            try:
                file = self._by_path[path] = self._by_path.get(path) or Document(path)
            except InputError as error:
                fix = "" if os.path.lexists(path) else f"; {_FIXES[what]}"
                raise document.error(node, f"the {what} cannot be read: {error}{fix}") from None
            if file.tag(file.root) not in ("", what):
                raise document.error(node, f"{path} is not a {what}")
            self._by_name[document, name] = file
        return self._by_name[document, name]
