"""Files that are damaged, hostile or from a newer release are refused, and left alone."""

from pathlib import Path

import pytest
from msgspec import Raw
from msgspec.msgpack import decode, encode

from game import Game
from game.play.storage import archive, autosaver
from game.play.storage.packing import MAX_CONTAINERS, compress
from game.play.storage.recordings import read_recording
from game.play.storage.replaying import Playback

SAMPLES = Path(__file__).parent / "samples/format1"
NESTED = b"\x91" * 100_000 + b"\x00"
EMPTY_LISTS = b"\xdd" + (MAX_CONTAINERS + 1).to_bytes(4) + b"\x90" * (MAX_CONTAINERS + 1)


def write_as(path, kind, version, data):
    path.write_bytes(f"Downwind {kind} {version}\n".encode() + compress(encode(data)))
    return path


def plain_save(version):
    path = SAMPLES / "held.save"
    return decode(
        archive.read(path, "save") if version > 1 else archive.read_unmigrated(path, "save")[1]
    )


def test_a_newer_save_is_refused_by_name_and_neither_set_aside_nor_overwritten(home):
    (home / "saves").mkdir(parents=True)
    path, game = home / "saves/run.save", Game.load(SAMPLES / "held.save")
    game.save(archive.backup_of(path))
    path.write_bytes(b"Downwind save 3\nwhatever a later release writes")
    before = {file: file.read_bytes() for file in (path, archive.backup_of(path))}
    for attempt in (Game.load, autosaver.resume, game.save):
        with pytest.raises(ValueError, match=r"run.save: .* newer Downwind \(format 3; .* 2\)"):
            attempt(path)
    files = [file for file in path.parent.iterdir() if file.suffix != ".lock"]
    assert {file: file.read_bytes() for file in files} == before


def test_saving_over_a_format_1_save_keeps_it_as_the_backup(tmp_path):
    path, released = tmp_path / "run.save", (SAMPLES / "held.save").read_bytes()
    path.write_bytes(released)
    Game.load(path).save(path)
    assert path.read_bytes().startswith(b"Downwind save 2\n")
    assert archive.backup_of(path).read_bytes() == released


@pytest.mark.parametrize(
    ("version", "field", "value", "words"),
    [
        (1, "snapshot", NESTED, "nested too deeply"),
        (1, "snapshot", EMPTY_LISTS, "lists and tables"),
        (1, "snapshot", encode({}), "'region' is missing"),
        (1, "origin.map", Raw(NESTED), "nested too deeply"),
        (1, "origin.written", NESTED, "nested too deeply"),
        (2, "origin.map", NESTED, "nested too deeply"),
        (2, "origin.content", EMPTY_LISTS, "lists and tables"),
        (2, "origin.seed", 5, "Expected `str`, got `int` - at `$.origin.seed`"),
        (2, "world", NESTED, "Expected `object`, got `array`"),
        (2, "world", encode({"weather": 1}), "unknown field `weather`"),
    ],
    ids=lambda value: value if isinstance(value, str | int) else "",
)
def test_a_hostile_save_is_refused_with_its_cause(tmp_path, version, field, value, words):
    data = plain_save(version)
    parent, _, name = field.rpartition(".")
    (data[parent] if parent else data)[name] = value
    with pytest.raises(archive.DamagedError) as refusal:
        Game.load(write_as(tmp_path / "run.save", "save", version, data))
    assert "run.save: this save is damaged" in str(refusal.value) and words in str(refusal.value)


@pytest.mark.parametrize(
    ("version", "frames"), [(1, encode([NESTED])), (2, NESTED)], ids=["1", "2"]
)
def test_a_hostile_frame_is_refused_when_it_is_watched(tmp_path, version, frames):
    data = decode(archive.read(SAMPLES / "held.recording", "recording"))
    data["runs"][0]["chunks"] = [
        {"format": version, "frame_count": 1, "compressed": compress(frames)}
    ]
    path = write_as(tmp_path / "run.recording", "recording", 2, data)
    recording = read_recording(path)
    with pytest.raises(archive.DamagedError, match="this recording is damaged"):
        Playback(path, recording, recording.runs[0]).frame(0)
