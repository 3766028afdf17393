"""All that a game was started from, so that it needs neither its map's file nor its mods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec.msgpack import encode

from game.content.catalogue import Content
from game.content.files import picture_files
from game.content.maps import Level, level_from_tables, read_set_piece
from game.content.mods import ContentLoader, load_content
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import Match
from game.play.storage.packing import decode_tables
from game.play.storage.schema import files as stored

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
    choices: JourneyOptions | None = None
    region: str | None = None

    def content(self, mods: Sequence[str | Path] = ()) -> Content:
        base = load_content()
        if not (mods or self.pieces or self.pictures) and self.written == _written(base):
            return base
        kept = ContentLoader(mods, decode_tables(self.written), self.pictures).content()
        return replace(kept, pieces=self.pieces, pictures=self.pictures)

    def start(self, content: Content) -> Match:
        if self.map is not None:
            return Match(
                level_from_tables(self.map, content, "the map"), content, int(self.seed), self.bot
            )
        return JourneyMatch(content, int(self.seed), self.choices, self.bot, only=self.region)


def origin_of(match: Match) -> Origin:
    content = match.content
    # Only the command line may name a bot's code, so a file never does.
    bot = "idle" if ":" in match.bot_name else match.bot_name
    origin = Origin(str(match.seed), bot, _written(content), {}, _pictures(content))
    if not isinstance(match, JourneyMatch):
        return replace(origin, map=tables_of(match.level))
    pieces = {
        piece.map: read_set_piece(piece.map, content).data
        for piece in (content.set_piece.values() if content.mods else ())
    }
    return replace(origin, pieces=content.pieces | pieces, choices=match.choices, region=match.only)


def store_origin(origin: Origin) -> stored.Origin:
    choices = None
    if chosen := origin.choices:
        choices = stored.Choices(
            origin=chosen.origin,
            profession=chosen.profession,
            difficulty=chosen.difficulty,
            journey=chosen.journey,
        )
    return stored.Origin(
        seed=origin.seed,
        bot=origin.bot,
        content=origin.written,
        set_pieces={name: encode(tables) for name, tables in origin.pieces.items()},
        pictures=origin.pictures,
        map=None if origin.map is None else encode(origin.map),
        choices=choices,
        only_region=origin.region,
    )


def load_origin(origin: stored.Origin) -> Origin:
    choices = None
    if chosen := origin.choices:
        choices = JourneyOptions(
            origin=chosen.origin,
            profession=chosen.profession,
            difficulty=chosen.difficulty,
            journey=chosen.journey,
        )
    return Origin(
        seed=origin.seed,
        bot=origin.bot,
        written=origin.content,
        pieces={name: decode_tables(tables) for name, tables in origin.set_pieces.items()},
        pictures=origin.pictures,
        map=None if origin.map is None else decode_tables(origin.map),
        choices=choices,
        region=origin.only_region,
    )


def tables_of(level: Level) -> dict[str, Any]:
    return level.file.model_dump(by_alias=True, exclude={"expect"})


def _written(content: Content) -> bytes:
    return encode(content.written)


def _pictures(content: Content) -> dict[str, bytes]:
    files = {name: path for mod in content.mods for name, path in picture_files(mod).items()}
    pictures, room = dict(content.pictures), MOST_PICTURE_BYTES
    for name, path in files.items():
        room -= path.stat().st_size
        if room >= 0:
            pictures[name] = path.read_bytes()
    return pictures
