"""Every `[[expect]]` block that comes with the game can fail."""

from itertools import product

import pytest

from game.commands.check import check_map
from game.content.catalogue import ASSETS, MAPS
from game.content.files import map_files
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.expectations import Tally, run_expectations

MODS = [*sorted((ASSETS / "mods").iterdir()), ASSETS / "new_mod"]
FILES = [(path, []) for path in map_files(MAPS)]
FILES += [(path, [mod]) for mod in MODS for path in map_files(mod / "maps")]
TESTED = [pair for pair in FILES if "[[expect]]" in pair[0].read_text("utf-8")]
KEEN = dict.fromkeys(("hearing", "smelling", "smell_level", "wit"), 200) | {
    **dict.fromkeys(("keen_ears", "keen_nose", "night_eyes", "literate"), True),
    "view_angle": 360,
    "lacks": [],
    "hunts_by": ["sight", "hearing", "smell"],
    "hidden": False,
    "knows": ["fox"],
}


def changed(data, block, **fields):
    return data | {block: [table | fields for table in data.get(block, ())]}


def broken_maps(data, content):
    """Yield copies of a map, each without some of what keeps events from happening."""
    languages = [noise.language for noise in content.noise.values()]
    keen = changed(data, "creature", **KEEN, languages=languages)
    keen = changed(keen, "item", perfectly_hidden=False)
    yield keen
    sniffing = changed(keen, "creature", script=["sniff"], repeat=True)
    yield sniffing
    yield sniffing | {"wind": {"speed": "calm"}, "item": []}
    above = {block: changed(keen, block, layer="surface")[block] for block in ("creature", "noise")}
    yield keen | above


def with_more_turns(block):
    """Return the block with a wider range of turns, if it says when an event happens."""
    return block | {"from_turn": 0, "by_turn": block.get("by_turn", 0) + 25}


@pytest.mark.parametrize(("path", "mods"), TESTED, ids=[path.stem for path, _ in TESTED])
def test_every_block_can_fail(path, mods):
    content = load_content(mods)
    errors, notes, (source, level) = check_map(path, content)
    assert errors + notes == []
    # A block that needs an event fails without it. The others need a game in which one comes.
    pairs = zip(source.data["expect"], level.file.expect, strict=True)
    unproven = [table | {"runs": 1} for table, block in pairs if Tally(block, 0).holds]
    maps = [*broken_maps(source.data, content), source.data]
    for change, data in product((dict, with_more_turns), maps):
        if unproven:
            blocks = [change(table) for table in unproven]
            verdicts = run_expectations(
                level_from_tables(data | {"expect": blocks}, content, path.stem), content
            )
            unproven = [
                table for table, verdict in zip(unproven, verdicts, strict=True) if verdict.held
            ]
    assert unproven == []
