"""Puts the stories of a region and of its set pieces into the region's tables."""

from contextlib import suppress

from game.basics.grid import Place
from game.content.field_types import normalise_name
from game.content.maps import Level
from game.content.stories.blocks import Area, Objective, Trigger, story_parts
from game.content.stories.conditions import Condition
from game.content.stories.effects import Effect, Newcomer
from game.content.stories.forks import Fork
from game.content.stories.names import KIND_SORTS, REGION_AREAS
from game.content.stories.parts import GOAL, SHARED_PREFIX, StoryPart
from game.content.stories.rewriting import add_story, local_name, shortened, story_tables
from game.countryside.draft import RegionDraft, Table
from game.countryside.transform import Transform

AREA_METRES = 4
"""A region's `start` and `way_out` reach this far from their middle."""
FORK_COLUMNS = 5
"""A crossing's fork is offered in this many columns at its west edge, unless it has an area."""


def region_story(draft: RegionDraft, start: Place, goal: Place, with_areas: bool) -> Table:
    """Return the region's own story, and then those of its set pieces."""
    story = story_tables(draft.region)
    if story or with_areas:
        story["area"] = [
            {
                "name": name,
                "from": [max(part - AREA_METRES, 0) for part in middle[:2]],
                "to": [
                    min(middle.x + AREA_METRES, draft.width - 1),
                    min(middle.y + AREA_METRES, draft.height - 1),
                ],
            }
            for name, middle in zip(REGION_AREAS, (start, goal), strict=True)
        ]
    add_story(story, draft.story)
    return story


def animals_in_story(level: Level) -> set[str]:
    """Return the normalised names that a map's story gives for animals."""
    names = set()
    for _, part in story_parts(level.file):
        names |= {name for _, sort, name in part.names_used() if sort == "animal"}
        if isinstance(part, Trigger) and part.on:
            names |= {str(part.on[key]) for key in ("who", "about") if key in part.on}
    return set(map(normalise_name, names))


def copy_piece_story(
    draft: RegionDraft,
    label: str,
    level: Level,
    transform: Transform,
    animals: dict[str, str],
    is_goal: bool,
) -> None:
    """Add a piece's story to the region, moved and turned, with names of its own.

    `label` is unique to this copy. `animals` has the region's name for each of the piece's animals.
    Its objectives become optional, unless it is the region's goal.
    """

    fork_area = local_name(label, "default fork area")

    def rename(sort: str, name: str) -> str:
        key = normalise_name(name)
        if sort == "animal":
            stem, _, number = key.rpartition("_")
            numbered = f"{animals[stem]} {number}" if stem in animals and number.isdecimal() else ""
            return animals.get(key) or numbered or name
        is_shared = sort in ("flag", "counter") and key.startswith(SHARED_PREFIX)
        return name if sort in KIND_SORTS or is_shared else local_name(label, key)

    def adjust(part: StoryPart, table: Table) -> Table | None:
        # A piece is only a part of the region, so it cannot win it.
        if isinstance(part, Effect) and part.end == "won":
            return None
        if isinstance(part, Objective) and not is_goal:
            table["optional"] = True
        if isinstance(part, Condition) and part.objective == GOAL and level.file.goal:
            return {"any": []}
        if isinstance(part, Fork):
            table = {"name": level.file.name, "text": level.file.story, "area": fork_area} | table
            # Mirroring reverses the list, so that the numbers still run the same way on screen.
            table["way"] = table["way"][:: -1 if transform.mirror_y else 1]
        if isinstance(part, Newcomer):
            if name := part.name or (not part.names and part.kind):
                table["name"] = animals[normalise_name(name)]
            table |= {key: f"{label} {table[key]}"[:60] for key in ("kin", "party") if key in table}
        return _transformed(part, table, transform)

    story = story_tables(level.file, rename, adjust)
    if level.file.fork:
        columns = FORK_COLUMNS if label in draft.content.crossing else level.chart.width
        corners = (0, 0), (min(columns, level.chart.width) - 1, level.chart.height - 1)
        first, last = map(transform.point, corners)
        story.setdefault("area", []).append({"name": fork_area, "from": first, "to": last})
        _number_repeated_forks(story["fork"], draft.story.get("fork", []))
    add_story(draft.story, story)


def _number_repeated_forks(forks: list[Table], earlier: list[Table]) -> None:
    """Add a number to each title that the region already has, as a second copy's would."""
    taken = {normalise_name(fork["name"]) for fork in earlier}
    for number, fork in enumerate(forks, len(earlier) + 1):
        if normalise_name(fork["name"]) in taken:
            fork["name"] = shortened(f"{fork['name']} {number}", " ")


def _transformed(part: StoryPart, table: Table, transform: Transform) -> Table:
    """Return a table with its points, directions and scripts moved and turned."""
    if isinstance(part, Area):
        return table | {key: transform.point(table[key]) for key in ("from", "to")}
    table = transform.table(table)
    if "traits" in table:
        table["traits"] = transform.table(table["traits"])
    for key in table.keys() & {"from", "wind_from"}:
        table[key] = transform.direction(table[key])
    # Loading does not check a pattern, and one with a wrong value matches nothing anyway.
    if "on" in table:
        with suppress(ValueError, TypeError, LookupError, AttributeError):
            table["on"] = transform.table(table["on"])
            table["on"]["action"] = transform.action(table["on"]["action"])
    return table
