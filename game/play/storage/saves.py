"""Saves a match, and loads it again."""

import datetime
from dataclasses import dataclass
from pathlib import Path

import msgspec
from msgspec.msgpack import decode, encode

from game.content.maps import level_from_tables
from game.play.chronicle import Leg
from game.play.journey import JourneyMatch, JourneyProgress
from game.play.match import Match
from game.play.storage import archive
from game.play.storage.convert.world import load_world, store_world
from game.play.storage.origins import Origin, load_origin, origin_of, store_origin, tables_of
from game.play.storage.packing import decode_tables
from game.play.storage.recordings import RecordedRun, load_run, store_run
from game.play.storage.released_ending import migrate_ending
from game.play.storage.schema import files as stored
from game.play.storage.schema.files import Label as Label
from game.play.storage.schema.world import World as StoredWorld


@dataclass
class Save:
    """A match as it was at one moment. Only `run` changes as play goes on."""

    label: Label
    origin: Origin
    world: bytes
    journey: stored.Journey | None
    run: RecordedRun | None
    """Its recording so far, if it has one."""


class _LabelOnly(msgspec.Struct):
    label: Label


def save_of(match: Match, origin: Origin | None = None, run: RecordedRun | None = None) -> Save:
    """Return a snapshot of the match, ready to be written."""
    label = Label(
        place=match.level.file.name,
        turn=match.turn,
        party=[animal.name for animal in match.living_animals() if animal.player],
        saved=datetime.datetime.now(datetime.UTC),
    )
    journey = None
    if isinstance(match, JourneyMatch):
        tables = encode(tables_of(match.level))
        legs = [
            stored.Leg(left=leg.left, lead=leg.lead, tricks=dict(leg.tricks)) for leg in match.legs
        ]
        journey = stored.Journey(
            map=tables, stage=match.stage, visited=list(match.visited), legs=legs
        )
    return Save(label, origin or origin_of(match), encode(store_world(match.world)), journey, run)


def match_from_save(save: Save) -> Match:
    """Return a new match in the saved state. Wrong data raises an error of any type."""
    origin, journey, state = save.origin, save.journey, decode(save.world, type=StoredWorld)
    content, seed = origin.content(), int(origin.seed)
    tables = decode_tables(journey.map) if journey else origin.map or {}
    migrate_ending(state, tables, content)
    level = level_from_tables(tables, content, "the map")
    world = load_world(state, level, content, seed)
    match: Match
    if journey:
        legs = [Leg(leg.left, leg.lead, tuple(leg.tricks.items())) for leg in journey.legs]
        progress = JourneyProgress(journey.stage, list(journey.visited), level, world, legs)
        match = JourneyMatch(
            content, seed, origin.choices, origin.bot, only_region=origin.region, progress=progress
        )
    else:
        match = Match(level, content, seed, origin.bot, world=world)
    if match.has_player:
        # A save whose view cannot be made is refused now, not in the middle of play.
        match.view()
    return match


def write_save(path: Path, save: Save) -> None:
    """Write the save, and keep the previous file as its backup. May raise `InputError`."""
    file = stored.Save(
        label=save.label,
        origin=store_origin(save.origin),
        world=save.world,
        journey=save.journey,
        run=store_run(save.run) if save.run else None,
    )
    archive.write(path, "save", encode(file), backed_up=True)


def read_save(path: Path) -> tuple[Match, Save]:
    """Return the match in a file, and the save that it was made from. May raise `InputError`."""
    data = archive.read(path, "save")
    with archive.reporting_damage(path, "save"):
        file = decode(data, type=stored.Save)
        run = load_run(file.run) if file.run else None
        save = Save(file.label, load_origin(file.origin), file.world, file.journey, run)
        return match_from_save(save), save


def read_label(path: Path) -> Label:
    """Return a save's place, turn, party and time, without loading its game."""
    _, data = archive.read_unmigrated(path, "save")
    with archive.reporting_damage(path, "save"):
        return decode(data, type=_LabelOnly).label
