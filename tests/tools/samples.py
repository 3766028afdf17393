"""Writes the samples of an unreleased format: `python -m tests.tools.samples`."""

import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game import Game
from game.content.mods import load_content
from game.play.journey_setup import JourneyOptions
from game.play.run_summaries import write_summary
from game.play.session import PlayerSession, start_session
from game.play.storage.archive import VERSION
from game.play.storage.replaying import open_playback
from game.play.tales import record_result
from game.screen.settings import SettingsStore
from tests.tools.documented import described_recording, view_with_stories
from tests.tools.storage_schema import LAST_RELEASED_FORMAT

FOLDER = Path(__file__).parents[1] / f"play/samples/format{VERSION}"
MOMENTS = {
    "journey": lambda view: view.turn >= 20,
    "route": lambda view: view.choice and view.choice.name == "route",
    "knack": lambda view: view.choice and view.choice.name == "knack",
    "rest": lambda view: view.choice and view.choice.name not in ("route", "knack"),
    "last_night": lambda view: view.goal and view.goal.stage == "dawn",
    "won": lambda view: view.outcome == "won",
}
"""The first moment of a bot's journey at which each holds is saved."""
MAX_TURNS, SEEDS = 4000, range(1, 21)


def write_json(name: str, data: object) -> None:
    (FOLDER / name).write_bytes(json.dumps(data, ensure_ascii=False).encode() + b"\n")


def write_session(name: str, session: PlayerSession) -> None:
    """Write a save and a recording as the window does, each with what it should show."""
    session.write_save(FOLDER / f"{name}.save")
    write_json(f"{name}.save.json", view_with_stories(session.view))
    session.write_recording(recording := FOLDER / f"{name}.recording")
    write_json(f"{name}.recording.json", described_recording(open_playback(recording)))


def write_journey(seed: int) -> bool:
    """Write the moments of one journey, and return whether it had them all."""
    session = start_session(load_content(), None, JourneyOptions(difficulty="gentle"), seed)
    left = dict(MOMENTS)
    while left and session.view.turn < MAX_TURNS:
        for name in [name for name, holds in left.items() if holds(session.view)]:
            del left[name]
            if name == "journey":
                write_session(name, session)
                continue
            # Saved again as a program would, which leaves out the long recording.
            session.write_save(whole := Path(os.environ["DOWNWIND_HOME"], "whole.save"))
            Game.load(whole).save(FOLDER / f"{name}.save")
            write_json(f"{name}.save.json", view_with_stories(session.view))
        if session.view.outcome:
            break
        if choice := session.view.choice:
            session.act(f"choose {choice.options[0].name}")
        else:
            session.autoplay_until(session.view.turn + 1)
    if not left:
        shutil.copy(write_summary(session.summary).with_suffix(".json"), FOLDER / "summary.json")
    return not left


def write_maps() -> None:
    for name, map_name, mods, actions in (
        ("tale", "01_lost_kit", [], ["listen", "move e", "note größer 兔", "leap e", "pluck"]),
        ("chase", "chase", [], ["order decoy", "wait", "wait", "wait"]),
        ("mod", "wolf_fell", ["wolves"], ["sniff", "wait", "wait"]),
    ):
        session = start_session(load_content(mods), map_name, JourneyOptions(), seed=1)
        for action in actions:
            session.act(action)
        write_session(name, session)


def write_player_files(home: Path) -> None:
    changes = {"zoom": 2, "volume": 40, "music_volume": 0, "tips_seen": ["follow"]}
    SettingsStore(FOLDER / "settings.json").change(keys={"full_screen": "f5"}, **changes)
    tale = Game.new("01_lost_kit").view()._replace(outcome="won", turn=182)
    record_result(tale, load_content())
    shutil.copy(home / "tales.json", FOLDER)


def main() -> None:
    if VERSION <= LAST_RELEASED_FORMAT:
        sys.exit(f"Format {VERSION} is released, so its samples are never written again.")
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    with TemporaryDirectory() as home:
        os.environ["DOWNWIND_HOME"] = home
        write_maps()
        write_player_files(Path(home))
        seed = next(filter(write_journey, SEEDS))
    for backup in FOLDER.glob("*.bak"):
        backup.unlink()
    print(f"Wrote {FOLDER}, with the journey of seed {seed}")


if __name__ == "__main__":
    main()
