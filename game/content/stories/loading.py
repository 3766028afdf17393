"""Checks a map's story against its ground, its animals and the content, when it is loaded."""

from collections import Counter

from game.basics.chart import Chart
from game.basics.grid import BURROW, LAYERS, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.merging import merge_tables
from game.content.mods import check_references
from game.content.placements import MapFile
from game.content.problems import Reporter, with_prefix
from game.content.source import Location
from game.content.stories.blocks import Area, story_parts
from game.content.stories.effects import Effect, Newcomer, NewMark, NewTrail
from game.content.stories.forks import Waypoint
from game.content.stories.names import (
    check_duplicates,
    check_names,
    check_narration,
    kind_names,
    newcomer_names,
    own_names,
)
from game.content.stories.parts import MAX_TERRAIN_TILES
from game.content.validation import validate


def check_story(file: MapFile, chart: Chart, content: Content, report: Reporter) -> None:
    """Report the unknown names in a map's story, and the places that are off the map."""
    if not (file.area or file.objective or file.trigger or file.choice or file.fork):
        return
    known = own_names(file) | kind_names(content.tables)
    # The party that arrives at a `start` is not in the file, so any name may be one of theirs.
    if not file.start:
        known["animal"] = animal_names(file)
    check_names(file, known, report, numbered_names(file))
    check_duplicates(file, report)
    check_narration(file, content.narration, report)
    sizes = {area.name: area.size for area in file.area if area.corner and area.to}
    for location, part in story_parts(file):
        here = with_prefix(report, *location)
        if isinstance(part, Area):
            _check_on_map(chart, {"from": part.corner, "to": part.to}, here)
        elif isinstance(part, Effect):
            _check_on_map(chart, {"at": part.at}, here)
            check_new_traits(part, content, here)
            if part.terrain and sizes.get(part.in_area or "", 0) > MAX_TERRAIN_TILES:
                here(("in_area",), f"`terrain` can change at most {MAX_TERRAIN_TILES:,} tiles")
        elif isinstance(part, Newcomer):
            _check_on_map(chart, {"at": part.at, "home": part.home}, here)
            check_newcomer(part, content, here)
        elif isinstance(part, NewMark):
            _check_on_map(chart, {"at": part.at}, here)
            check_newcomer(part, content, here)
        elif isinstance(part, Waypoint):
            _check_on_map(chart, {"at": part.at}, here)
        elif isinstance(part, NewTrail):
            for point in part.path:
                _check_on_map(chart, {"path": point}, here)
            check_newcomer(part, content, here)


def creature_names(file: MapFile) -> list[str]:
    """Return the name of each `[[creature]]`. One with none goes by its kind, as in `fox 2`."""
    taken = {normalise_name(str(table["name"])) for table in file.creature if "name" in table}
    names, counts = [], Counter[str]()
    for table in file.creature:
        kind = name = normalise_name(str(table.get("kind", "")))
        while "name" not in table and name in taken:
            counts[kind] += 1
            name = f"{kind}_{counts[kind] + 1}"
        names.append(str(table.get("name", name)))
        taken.add(normalise_name(names[-1]))
    return names


def animal_names(file: MapFile) -> set[str]:
    """Return the normalised names that a map's animals go by, before any numbering of spawns."""
    return {*map(normalise_name, creature_names(file)), *numbered_names(file)}


def numbered_names(file: MapFile) -> set[str]:
    """Return the names that later arrivals take, with a number if the name is in use."""
    kinds = {normalise_name(str(table["kind"])) for table in file.spawn if "kind" in table}
    return kinds | set(map(normalise_name, newcomer_names(file)))


def newcomer_traits(
    newcomer: Newcomer | NewMark | NewTrail, kind: str, content: Content
) -> Creature:
    """Return the creature of this kind that a valid `spawn` makes, or that leaves a scent."""
    if not newcomer.traits:
        return content.creature[kind]
    return Creature.model_validate(merge_tables(content.tables["creature"][kind], newcomer.traits))


def check_newcomer(
    newcomer: Newcomer | NewMark | NewTrail, content: Content, report: Reporter
) -> None:
    """Report `traits` that make no valid creature, and a flyer that would appear below ground."""
    in_traits = with_prefix(report, "traits")

    def in_own_traits(location: Location, text: str) -> None:
        # A wrong name that it inherits is reported at its kind.
        if location[0] in newcomer.traits:
            in_traits(location, text)

    for kind in (isinstance(newcomer, Newcomer) and newcomer.kinds) or [newcomer.kind]:
        if kind not in content.creature:
            continue
        table = merge_tables(content.tables["creature"][kind], newcomer.traits)
        if traits := validate(Creature, table, in_traits):
            check_references(traits, content.tables, in_own_traits)
            if traits.flies and getattr(newcomer, "layer", None) == LAYERS[BURROW]:
                report(("layer",), "a flyer cannot go below; put it on the surface")


def check_new_traits(effect: Effect, content: Content, report: Reporter) -> None:
    """Report a `traits` effect whose fields no creature could have."""
    if effect.traits:
        stand_in = Newcomer(kind=next(iter(content.creature)), at=(0, 0), traits=effect.traits)
        check_newcomer(stand_in, content, report)


def _check_on_map(
    chart: Chart, points: dict[str, tuple[int, int] | None], report: Reporter
) -> None:
    for field, point in points.items():
        if point and chart.tiles and not chart.holds(Place(*point)):
            last = [chart.width - 1, chart.height - 1]
            report((field,), f"{list(point)} is off the map, which ends at {last}")
