"""Stores what a game started from, so that loading needs neither its map's file nor its mods."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec.msgpack import encode

from game.content.catalogue import Content
from game.content.files import font_files, picture_files
from game.content.maps import Level, level_from_tables, read_set_piece
from game.content.mods import ContentLoader, load_content
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import Match
from game.play.storage.packing import decode_tables
from game.play.storage.schema import files as stored

MAX_PICTURE_BYTES = 20_000_000
"""Past this, the rest of the mods' pictures are left out."""


@dataclass
class Origin:
    """The seed, bot, content, and map or journey options that a game was started with."""

    seed: str
    """As text, since a seed can be of any size."""
    bot: str
    content_tables: bytes
    """The merged tables of the base game and the mods, as MessagePack."""
    pieces: dict[str, dict[str, Any]]
    pictures: dict[str, bytes]
    map: dict[str, Any] | None = None
    """None on a journey."""
    choices: JourneyOptions | None = None
    region: str | None = None

    def content(self, mods: Sequence[str | Path] = ()) -> Content:
        """Return the stored content, with any further mods applied on top."""
        base = load_content()
        if not (mods or self.pieces or self.pictures) and self.content_tables == _encoded_tables(
            base
        ):
            return base
        stored_content = ContentLoader(
            mods, decode_tables(self.content_tables), self.pictures
        ).content()
        return replace(stored_content, pieces=self.pieces, pictures=self.pictures)

    def start(self, content: Content) -> Match:
        """Return a new match at turn 0."""
        if self.map is not None:
            return Match(
                level_from_tables(self.map, content, "the map"), content, int(self.seed), self.bot
            )
        return JourneyMatch(
            content, int(self.seed), self.choices, self.bot, only_region=self.region
        )


def origin_of(match: Match) -> Origin:
    """Return what the match was started from."""
    content = match.content
    # Only the command line may name a bot's code, so a file never does.
    bot = "idle" if ":" in match.bot_name else match.bot_name
    origin = Origin(str(match.seed), bot, _encoded_tables(content), {}, _mod_pictures(content))
    if not isinstance(match, JourneyMatch):
        return replace(origin, map=tables_of(match.level))
    pieces = {
        name: read_set_piece(name, content).data
        for name in (content.piece_maps if content.mods else ())
    }
    return replace(
        origin, pieces=content.pieces | pieces, choices=match.choices, region=match.only_region
    )


def store_origin(origin: Origin) -> stored.Origin:
    choices = None
    if chosen := origin.choices:
        choices = stored.Choices(
            origin=chosen.origin,
            profession=chosen.profession,
            difficulty=chosen.difficulty,
            journey=chosen.journey,
            season=chosen.season,
            pursuer=chosen.pursuer,
        )
    return stored.Origin(
        seed=origin.seed,
        bot=origin.bot,
        content=origin.content_tables,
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
            season=chosen.season or JourneyOptions().season,
            pursuer=chosen.pursuer or JourneyOptions().pursuer,
        )
    return Origin(
        seed=origin.seed,
        bot=origin.bot,
        content_tables=origin.content,
        pieces={name: decode_tables(tables) for name, tables in origin.set_pieces.items()},
        pictures=origin.pictures,
        map=None if origin.map is None else decode_tables(origin.map),
        choices=choices,
        region=origin.only_region,
    )


def tables_of(level: Level) -> dict[str, Any]:
    """Return the level's map as plain tables, without its `[[expect]]` blocks."""
    return level.file.model_dump(by_alias=True, exclude={"expect"})


def _encoded_tables(content: Content) -> bytes:
    return encode(content.written)


def _mod_pictures(content: Content) -> dict[str, bytes]:
    """Return the bytes of the mods' pictures and fonts by name, up to `MAX_PICTURE_BYTES`."""
    files = {name: path for mod in content.mods for name, path in picture_files(mod).items()}
    files |= {name: path for mod in content.mods for name, path in font_files(mod).items()}
    pictures, bytes_left = dict(content.pictures), MAX_PICTURE_BYTES
    for name, path in files.items():
        bytes_left -= path.stat().st_size
        if bytes_left >= 0:
            pictures[name] = path.read_bytes()
    return pictures
