"""Mods can insert stages in the journey without restating the others."""

import pytest

from game import Game
from game.content.mods import load_content
from game.content.source import InputError

USUAL = ["hedgerows", "wood", "marsh", "heath", "down"]


def insert(name, place, region="farm"):
    fields = f'regions = ["{region}"]\ntime = "9:00"\nlead_minutes = 5'
    return f"[journey.main.insert.{name}]\n{place}\n{fields}\n"


@pytest.fixture
def stages(write):
    """Return a function that loads each text as a mod, and names the journey's stages."""

    def stages(*texts):
        mods = [write(text, f"mod{index}/data.toml").parent for index, text in enumerate(texts)]
        journey = load_content(mods).journey["main"]
        return [stage.name or stage.regions[0] for stage in journey.stages]

    return stages


def test_stages_from_several_mods_keep_their_load_order(stages):
    found = stages(
        insert("c", 'before = "b"'),
        insert("a", 'after = "Wood"'),
        insert("b", 'after = "wood"'),
        insert("d", 'before = "farm"'),
    )
    assert found == [*USUAL[:2], "a", "c", "b", "d", *USUAL[2:]]


def test_a_stage_goes_into_a_restated_list(stages):
    restated = '[journey.main]\nstages = [{ regions = ["down"], time = "9:00", lead_minutes = 5 }]'
    assert stages(restated) == ["down"]
    assert stages(insert("a", 'before = "down"'), restated) == ["a", "down"]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (insert("a", 'after = "wod"'), "data.toml:2: unknown stage.*did you mean 'wood'"),
        (insert("a", 'after = "wood"', "frm"), "data.toml:3: unknown region.*'farm'"),
        (insert("a", 'aftr = "wood"'), "data.toml:2: unknown field.*'after'"),
        (insert("a", ""), "data.toml:1: .*either `before` or `after`"),
        (insert("a", 'after = "b"') + insert("b", 'after = "a"'), "data.toml:2: a and b each"),
        ("".join(insert(f"s{n}", 'after = "wood"') for n in range(26)), "at most 30 stages"),
    ],
    ids=["anchor", "region", "field", "no anchor", "circle", "too many"],
)
def test_a_mistake_is_located(stages, text, error):
    with pytest.raises(InputError, match=error):
        stages(text)


def test_a_save_in_an_inserted_stage_loads_and_plays_on_the_same(mods, tmp_path):
    game = Game.new(None, 0, mods(insert("a", 'before = "hedgerows"', "heath")))
    game.save(tmp_path / "save")
    loaded = Game.load(tmp_path / "save")
    for each in (game, loaded):
        each.act("wait")
    assert loaded.digest() == game.digest()
