"""All that a game was started from, so that it needs neither its map's file nor its mods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from game.content.catalogue import Content
from game.content.files import picture_files
from game.content.maps import Level, level_from, piece_tables
from game.content.mods import Loader, load_content
from game.play.journey import Journey
from game.play.match import Match
from game.play.setting_out import Choices

MOST_PICTURE_BYTES = 20_000_000
"""Past this, the rest of the mods' pictures are left out."""


@dataclass
class Origin:
    seed: str
    """As text, since a seed can be of any size."""
    bot: str
    written: bytes
    """The tables of the base game and the mods, laid over one another."""
    pieces: dict[str, dict[str, Any]]
    pictures: dict[str, bytes]
    map: dict[str, Any] | None = None
    """None on a journey."""
    choices: Choices | None = None
    region: str | None = None

    def content(self, mods: Sequence[str | Path] = ()) -> Content:
        base = load_content()
        if not (mods or self.pieces or self.pictures) and self.written == _written(base):
            return base
        kept = Loader(mods, msgspec.msgpack.decode(self.written), self.pictures).content()
        return replace(kept, pieces=self.pieces, pictures=self.pictures)

    def start(self, content: Content) -> Match:
        if self.map is not None:
            return Match(
                level_from(self.map, content, "the map"), content, int(self.seed), self.bot
            )
        return Journey(content, int(self.seed), self.choices, self.bot, only=self.region)


def origin_of(match: Match) -> Origin:
    content = match.content
    # Only the command line may name a bot's code, so a file never does.
    bot = "idle" if ":" in match.bot_name else match.bot_name
    origin = Origin(str(match.seed), bot, _written(content), {}, _pictures(content))
    if not isinstance(match, Journey):
        return replace(origin, map=tables_of(match.level))
    pieces = {
        piece.map: piece_tables(piece.map, content).data
        for piece in (content.set_piece.values() if content.mods else ())
    }
    return replace(origin, pieces=content.pieces | pieces, choices=match.choices, region=match.only)


def tables_of(level: Level) -> dict[str, Any]:
    return level.file.model_dump(by_alias=True, exclude={"expect"})


def _written(content: Content) -> bytes:
    return msgspec.msgpack.encode(content.written)


def _pictures(content: Content) -> dict[str, bytes]:
    files = {name: path for mod in content.mods for name, path in picture_files(mod).items()}
    pictures, room = dict(content.pictures), MOST_PICTURE_BYTES
    for name, path in files.items():
        room -= path.stat().st_size
        if room >= 0:
            pictures[name] = path.read_bytes()
    return pictures
