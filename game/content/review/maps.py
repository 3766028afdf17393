"""Reviews a map that has been loaded, for undefined names and likely mistakes."""

from collections import Counter
from typing import Any

from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.field_types import display_name, normalise_name
from game.content.maps import Level
from game.content.problems import Problems, Reporter, ignore_problem, unknown_message, with_prefix
from game.content.review.expectations import review_expectations
from game.content.review.fonts import review_characters
from game.content.review.names import NameChecker, names_in, note_typo
from game.content.review.stories import review_map_story
from game.content.review.words import review_words
from game.content.source import SourceFile


def review_map(
    source: SourceFile, level: Level, content: Content, errors: Problems, notes: Problems
) -> None:
    """Add undefined names and impossible patterns to `errors`, and likely mistakes to `notes`."""
    error, note = errors.reporter(source), notes.reporter(source)
    is_valid = not errors.lines()
    for location, message in source.notes:
        note(location, message)
    review_characters(source, content, notes)
    review_words(source, errors, notes)
    _review_names(level, content, error, note)
    regions = content.tables["region"]
    for index, exit_ in enumerate(level.file.exit):
        if exit_.to and exit_.to not in regions:
            error(("exit", index, "to"), unknown_message("region", exit_.to, regions))
    review_expectations(level, content, error, note if is_valid else ignore_problem)
    review_map_story(level, content, error, note if is_valid else ignore_problem)
    # After an error the level lacks some blocks, so these notes could be wrong.
    if is_valid:
        _review_creatures(level, content, note)
        _review_groups(level, note)
        _review_signs(level, note)


def _review_names(level: Level, content: Content, error: Reporter, note: Reporter) -> None:
    """Check the sprites, families, known names and languages that the map's blocks give."""
    blocks = ("creature", "item", "noise", "odour", "trail", "mark", "spoor")
    tables = [table for block in blocks for table in getattr(level.file, block)]
    names = NameChecker(
        content, names_in([table.get(key) for table in tables for key in ("name", "by")])
    )
    living = [*level.file.creature, *level.file.spawn]
    names.families.update(names_in([table.get("family") for table in living]))
    names.languages.update(names_in([table.get("language") for table in level.file.noise]))
    for block in ("creature", "item", "spawn"):
        # The last release did not look at spawns, so their mistakes cannot be errors.
        report, table = (note, "creature") if block == "spawn" else (error, block)
        for index, fields in enumerate(getattr(level.file, block)):
            names.review(
                table, fields, with_prefix(report, block, index), with_prefix(note, block, index)
            )


def _review_creatures(level: Level, content: Content, note: Reporter) -> None:
    """Note creatures that share a tile, hide without cover, or repeat without a script."""
    occupied: set[Place] = set()
    for index, placed in enumerate(level.creatures):
        where, here = placed.where, with_prefix(note, "creature", index)
        code = level.chart.code(where.place)
        ground, name = content.terrains[code], display_name(content.terrain_names[code])
        if where.place in occupied:
            here(("at",), f"another creature starts at {list(where.at)} too; move one of them")
        occupied.add(where.place)
        if where.hidden and ground.concealment is None and not placed.kind.knacks:
            here(("hidden",), f"{name} is not cover, so it does not start hidden")
        if where.repeat and where.script is None:
            here(("repeat",), "`repeat` does nothing without a `script`")


def _review_groups(level: Level, note: Reporter) -> None:
    """Note a `party` or `kin` that is given only once and is close to another, as a likely typo."""
    for field in ("party", "kin"):
        words = [getattr(placed.where, field) for placed in level.creatures]
        counts = Counter(filter(None, words))
        shared = [word for word, count in counts.items() if count > 1]
        for index, word in enumerate(words):
            if counts[word] == 1:
                note_typo(field, word, shared, ("creature", index, field), note)


def _review_signs(level: Level, note: Reporter) -> None:
    """Note likely typos in the `by` of trails, marks and spoor, and marks that point nowhere."""
    named = {normalise_name(placed.where.name) for placed in level.creatures if placed.where.name}
    blocks: dict[str, list[Any]] = {
        "trail": level.trails,
        "mark": level.marks,
        "spoor": level.spoor,
    }
    for block, signs in blocks.items():
        for index, placed in enumerate(signs):
            if placed.where.by:
                maker = normalise_name(placed.where.by)
                note_typo("creature called", maker, named, (block, index, "by"), note)
    for index, mark in enumerate(level.marks):
        if mark.where.message == "this way" and not mark.where.direction:
            note(("mark", index, "message"), "this mark points nowhere; give it a `direction`")
