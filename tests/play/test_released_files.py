"""The files that the first release stored open whole, and its views keep their attributes."""

import json
import shutil
from pathlib import Path

import pytest

from game import Game
from game.play.run_summaries import past_runs
from game.play.session import load_session
from game.play.storage.recordings import read_recording
from game.play.storage.replaying import Playback, open_playback
from game.play.storage.saves import read_save
from game.screen.settings import SettingsStore
from game.world.components import (
    PLAYER_PARTY,
    BorrowedScent,
    CarriedItem,
    Mask,
    NoiseSource,
    Spawner,
    Task,
    Thing,
    Tracking,
)
from game.world.invariants import faults_in
from game.world.queries import get_component, query
from tests.tools.documented import documented_view, hash_of_views

SAMPLES = Path(__file__).parent / "samples/format1"
STAGES = ("find", "site", "dig", "door", "mark", "mate", "night", "return", "won")


def names_of(pattern):
    return sorted(path.name for path in SAMPLES.glob(pattern))


def read_json(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def load(name):
    return Game.load(SAMPLES / f"{name}.save")


def without_repeated_smells(view):
    """The first release listed equal smells once for each source, which nobody could know."""
    kept = []
    for percept in view["percepts"]:
        if percept["sense"] != "smell" or percept not in kept:
            kept.append(percept)
    return view | {"percepts": kept}


def assert_seen_strangers_are_contacts(view):
    party = {member.name for member in view.party}
    seen = {
        (percept.kind, percept.at)
        for percept in view.percepts
        if (percept.sense, percept.source) == ("sight", "body") and percept.name not in party
    }
    assert {(contact.kind, contact.at) for contact in view.contacts if contact.seen} == seen
    kinds = [contact.kind for contact in view.contacts]
    for glimpse in view.glimpses:
        if not glimpse.familiar and glimpse.turn == view.turn - 3 and glimpse.distance > 10:
            assert glimpse.kind in kinds


def test_no_sample_is_missing():
    assert (len(names_of("*.save")), len(names_of("*.recording"))) == (18, 6)


@pytest.mark.parametrize("name", names_of("*.save"))
def test_a_save_gives_the_released_view_and_plays_on(name, tmp_path):
    expected, (match, _) = read_json(f"{name}.json"), read_save(SAMPLES / name)
    expected = without_repeated_smells(expected)
    assert without_repeated_smells(documented_view(match.view())) == expected
    assert_seen_strangers_are_contacts(match.view())

    for _ in range(5):
        if not match.outcome:
            match.play_turn()
    assert match.outcome or match.turn >= expected["turn"] + 4
    assert list(faults_in(match.world)) == []

    Game.load(SAMPLES / name).save(tmp_path / name)
    assert without_repeated_smells(documented_view(Game.load(tmp_path / name).view())) == expected


@pytest.mark.parametrize("name", names_of("*.recording"))
def test_a_recording_shows_the_released_views_to_its_end(name):
    recording = read_recording(SAMPLES / name)
    playback = Playback(SAMPLES / name, recording, recording.runs[0])
    views = [playback.frame(step).view for step in range(playback.last + 1)]
    assert read_json(f"{name}.json") == {
        "frames": len(views),
        "lines": len(playback.run.lines),
        "last_line": playback.run.lines[-1].text,
        "hash_of_views": hash_of_views(views),
        "last_view": documented_view(views[-1]),
    }
    for view in views:
        assert_seen_strangers_are_contacts(view)


def test_a_save_from_the_window_continues_its_recording(tmp_path):
    path = SAMPLES / "underground.save"
    session = load_session(path)
    session.act("wait")
    session.write_recording(tmp_path / "run.recording")
    playback = open_playback(tmp_path / "run.recording")
    views = [playback.frame(step).view for step in range(playback.last + 1)]
    assert hash_of_views(views[:-1]) == read_json("underground.recording.json")["hash_of_views"]
    assert views[-1] == session.view


def test_the_rabbit_underground_keeps_its_load_and_note_and_can_come_up():
    game = load("underground")
    assert [note.text for note in game.view().notes] == ["größer {0}"]
    game.act("move w")
    game.act("enter")
    assert (game.view().me.place.layer, game.view().me.carries) == (0, "clover")


def test_the_held_rabbit_cannot_walk_away():
    assert load("held").act("move e")[0]["type"] == "refused"


def test_the_tracker_steps_along_its_trail():
    game = load("tracking")
    ahead = game.view().track.ahead
    game.act("track")
    assert game.view().me.place == ahead


def test_the_party_at_a_way_out_reaches_the_next_region():
    game = load("way_out")
    for _ in range(21):  # The leader waits 20 turns for a missing companion.
        game.act("wait")
    assert game.view().map_name == "The down"


@pytest.mark.parametrize("stage", STAGES)
def test_each_stage_of_the_ending_is_kept(stage):
    assert load(f"ending_{stage}").view().goal.stage == stage


def test_the_last_night_can_still_be_won():
    match, _ = read_save(SAMPLES / "ending_night.save")
    while not match.outcome and match.turn < 700:
        match.play_turn()
    assert match.outcome == "won"


def test_the_mods_creature_needs_no_mod():
    game = load("mod")
    assert game.view().me.kind == "pika"
    assert "refused" not in [event["type"] for event in game.act("call")]


def test_the_rarer_components_are_migrated():
    """The leader rolled in garlic, chinned Stranger and took a plant, while others ran scripts."""
    match, _ = read_save(SAMPLES / "components.save")
    animals = {animal.name: animal for animal in match.world.animals.values()}
    assert get_component(animals["Teasel"], Mask) and get_component(animals["Teasel"], CarriedItem)
    assert get_component(animals["Stranger"], BorrowedScent).groups == (PLAYER_PARTY,)
    assert get_component(animals["Seeker"], Task).action.verb == "search"
    assert get_component(animals["Bess"], Tracking).trail.name == "Smoke"
    assert [noisy.schedule.every for _, noisy in query(Thing, NoiseSource)] == [3]
    assert [spawner.schedule.kind for _, spawner in query(Thing, Spawner)] == ["vole"]


def test_the_settings_open_whole(tmp_path):
    preferences = SettingsStore(shutil.copy(SAMPLES / "settings.json", tmp_path / "settings.json"))
    expected = read_json("settings.json")
    del expected["version"]
    assert preferences.error_message is None
    assert {name: getattr(preferences.settings, name) for name in expected} == expected
    assert preferences.keys.key_name("listen") == "s"


def test_the_one_volume_becomes_three_that_change_apart(tmp_path):
    path = shutil.copy(SAMPLES / "settings.json", tmp_path / "settings.json")
    preferences = SettingsStore(path)
    assert preferences.settings.ambience_volume == preferences.settings.music_volume == 25
    preferences.change(volume=80, music_volume=0)
    again = SettingsStore(path).settings
    assert (again.volume, again.ambience_volume, again.music_volume) == (80, 25, 0)


def test_the_run_summary_opens_whole(home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(SAMPLES / "summary.json", home / "runs")
    (run,), problems = past_runs()
    expected = read_json("summary.json")
    del expected["version"]
    assert not problems
    assert run.model_dump(mode="json", include=set(expected)) == expected


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """Views from today's code that between them hold a value at every released path."""
    path = tmp_path_factory.mktemp("maps") / "gun.toml"
    path.write_text('surface = "."\ncreature = [{ kind = "man", at = [0, 0], player = true }]')
    return [
        Game.new(path).view(),
        *(Game.load(SAMPLES / name).view() for name in names_of("*.save")),
    ]


def values_at(values, path):
    """Return the values at a dotted path, looking inside plain tuples and skipping None."""
    for name in path.split(".")[1:]:
        found = [getattr(value, name) for value in values]
        values = [item for value in found for item in (value if type(value) is tuple else [value])]
        values = [value for value in values if value is not None]
    return values


@pytest.mark.parametrize("group", read_json("view_attributes.json"), ids=lambda g: g["paths"][:20])
def test_every_attribute_of_a_released_view_still_exists(views, group):
    values = [value for path in group["paths"].split() for value in values_at(views, path)]
    assert values
    names = group["attributes"].split()
    assert {name for value in values for name in names if not hasattr(value, name)} == set()
