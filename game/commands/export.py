"""Write a map, or a generated region, as TOML or for the Tiled editor."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.commands.arguments import add_map_and_seed
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.files import MAP_SUFFIXES, normalise_file_name
from game.content.maps import (
    Level,
    find_map,
    level_from_source,
    level_from_tables,
    load_level,
    read_map,
)
from game.content.mods import load_content
from game.content.source import InputError
from game.content.writing import map_text, write_file
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest

TILESET_SUFFIX = ".tsx"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map_and_seed(parser)
    parser.add_argument(
        "--region", type=normalise_name, help="in place of a map: one made by --seed"
    )
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="FILE",
        help="a .toml, .tmx, .tmj or .json map; or a .tsx, for the tileset alone",
    )


def run(options: argparse.Namespace) -> int:
    out, suffix = options.out, normalise_file_name(options.out.suffix)
    if suffix not in (*MAP_SUFFIXES, TILESET_SUFFIX):
        raise InputError(f"{out}: end the name in {', '.join(MAP_SUFFIXES)} or {TILESET_SUFFIX}")
    content = load_content(options.mod)
    if suffix == ".toml":
        _write_checked(out, map_text(_map_to_export(options, content)[0]).encode(), content)
        print(f"Wrote {out}")
        return 0
    # Imported late, so that other commands never load pygame or the code for Tiled.
    from game.content.tiled.writing import as_json, as_xml, build_tiled_map, build_tileset
    from game.screen.tile_sheet import tile_sheet

    tileset = build_tileset(content)
    node = (
        tileset
        if suffix == TILESET_SUFFIX
        else build_tiled_map(*_map_to_export(options, content), content)
    )
    try:
        contents = as_json(node) if suffix in (".tmj", ".json") else as_xml(node)
    except ValueError as error:
        advice = "remove it, or export a .tmj or .toml map"
        raise InputError(f"{out}: not written: {error}; {advice}") from error
    if suffix == TILESET_SUFFIX:
        write_file(out, contents)
    else:
        _write_checked(out, contents, content)
    write_file(picture := out.with_name(tileset["image"]), tile_sheet(content))
    print(f"Wrote {out}, and the picture of its tiles, {picture}")
    return 0


def _write_checked(out: Path, contents: bytes, content: Content) -> None:
    """Write a map only if it loads again, since it may be over a limit in its new form."""
    with TemporaryDirectory() as folder:
        write_file(test_copy := Path(folder, f"map{out.suffix}"), contents)
        try:
            load_level(test_copy, content)
        except InputError as error:
            why = str(error).split("\n")[0].removeprefix(f"{test_copy}:").partition(": ")[2]
            raise InputError(f"{out}: not written, since it would not load: {why}") from error
    write_file(out, contents)


def _map_to_export(options: argparse.Namespace, content: Content) -> tuple[dict[str, Any], Level]:
    """Return the tables and the level of the map or generated region that was asked for."""
    if bool(options.map) == bool(options.region):
        raise InputError("give either a map or --region NAME")
    if options.region:
        request = RegionRequest(options.region)
        tables = generate_region(content, request, options.seed)
        # A journey brings its own party. On its own, the map needs someone to play.
        player = {"kind": request.kind, "at": tables["start"], "player": True}
        tables["creature"] = [player, *tables.get("creature", ())]
        return tables, level_from_tables(tables, content, options.region)
    source = read_map(find_map(options.map, content), content)
    level = level_from_source(source, content)
    # What the notes say was ignored is missing from the new file too.
    for location, message in source.notes:
        print(f"{source.path}:{source.line(location)}: note: {message}")
    return source.data, level
