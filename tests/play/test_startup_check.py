"""What `check` passes, starts; and what cannot start is an error at the mod's own line."""

import pytest

from game import Game
from game.commands.check import findings
from game.content.mods import load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.play.journey import JourneyMatch

GROUP = "[region.hedgerows.animals.extra]\nmembers = [{{ kind = 'fox', traits = {{ {} }} }}]"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (GROUP.format("hearing = 'high'"), 2, "hearing should be a whole number"),
        (GROUP.format("heering = 1"), 2, "did you mean 'hearing'"),
        (GROUP.format("voice = 'yapp'"), 2, "did you mean 'yap'"),
        (GROUP.format("carries = 'clovr'"), 2, "did you mean 'clover'"),
        (GROUP.format("script = ['mvoe e']"), 2, "did you mean 'move'"),
        (GROUP.format("kind = 'owl'"), 2, "goes beside `traits`"),
        (GROUP.format("home = [500, 0]"), 2, "off the region"),
        ("[creature.rabbit]\nhearing = 9\nflies = true", 3, "a flyer cannot go below"),
        ("[creature.fox]\nwit = 1\n[terrain.tunnel]\nsolid = true", 4, "inside tunnel"),
        ("[region.hedgerows]\nstory = 'a'\nbedding = 'wall'", 3, "cannot cross"),
        ("[region.hedgerows]\nname = ' '", 2, "name should have at least 1"),
    ],
)
def test_a_mod_that_cannot_start_has_one_error_at_its_own_line(mods, text, line, words):
    [mod] = mods(text)
    [error], _ = findings(mod, [])
    assert error.startswith(f"{mod / 'data.toml'}:{line}: ")
    assert words in error


def test_a_game_that_a_mod_breaks_says_how_to_find_the_line(mods):
    with pytest.raises(ValueError, match=r"(?s)a mod breaks the region hedgerows.*downwind check"):
        Game.new(mods=mods(GROUP.format("hearing = 'high'") + "\ncount = 9"))


def test_a_mod_that_breaks_only_the_games_own_maps_gets_a_note(mods):
    errors, [note] = findings(mods("[terrain.burrow_mouth]\nmouth = false")[0], [])
    assert not errors
    assert "data.toml:2: note: with this `mouth`, the game's map" in note


ODD_MODS = {
    "solid ground": "[habitat.pasture]\nground = 'wall'",
    "lone mouths": "[region.hedgerows.landmarks.a]\nrings = [{ terrain = 'burrow_mouth' }]",
    "one name for several": GROUP.format("name = 'Russet'") + "\ncount = 9",
    "the longest story": f"[journey.main]\nstory = '{'a' * 600}'",
    "the longest lead": "[difficulty.normal]\nlead = 1000\n[journey.main]\n"
    "stages = [{ regions = ['wood'], time = '1:00', lead_minutes = 100_000_000 }]",
}


@pytest.mark.parametrize("text", ODD_MODS.values(), ids=ODD_MODS)
def test_a_legal_mod_starts_whatever_the_seed(mods, text):
    content = load_content(mods(text))
    for seed in range(2):
        journey = JourneyMatch(content, seed)
        journey.play_turn()
        assert (journey.turn, journey.outcome) == (1, None)


def test_the_scout_sleeps_in_at_most_ten_warrens(mods):
    def region(nights):
        text = f"[region.hedgerows]\ncrossing_count = 0\nsigns.sleeps = [{nights}, {nights}]"
        content = load_content(mods(text))
        return generate_region(content, RegionRequest("hedgerows"), 0)

    assert region(1000) == region(10) != region(9)
