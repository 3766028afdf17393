"""Writes and reads the summaries of finished journeys, and picks the daily seed."""

import datetime
import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from game.basics.dice import stable_hash
from game.content.field_types import display_name
from game.content.source import InputError, read_text
from game.content.writing import write_file
from game.play.folders import home_folder
from game.play.journey import JourneyMatch

DAILY_SEED_LIMIT = 1_000_000
MAX_SUMMARY_BYTES = 100_000


class RunSummary(BaseModel, frozen=True):
    """How a journey ended. Its fields are the format of the JSON file."""

    version: Literal[1] = 1
    ended: datetime.datetime
    seed: int
    origin: str
    profession: str
    difficulty: str
    outcome: Literal["won", "lost"]
    turns: int
    regions: Annotated[tuple[str, ...], Field(min_length=1)]
    """As they are shown, in the order of the journey."""
    survivors: tuple[str, ...]
    fates: tuple[str, ...]
    """A sentence for each who did not get there."""
    cause: str | None
    """What ended a lost run."""
    plants: tuple[str, ...]

    @property
    def headline(self) -> str:
        place = self.regions[-1][:1].lower() + self.regions[-1][1:]
        if self.outcome == "won":
            return f"Founded a warren on {place}"
        return f"Lost in {place} ({display_name(self.cause or 'unknown')})"

    @property
    def lines(self) -> list[str]:
        """Return the summary as sentences for the player."""
        start = ", ".join(map(display_name, (self.origin, self.profession, self.difficulty)))
        return [
            f"{self.headline}, after {self.turns:,} turns.",
            f"Seed {self.seed}: {start}.",
            f"The way: {', '.join(self.regions)}.",
            *self.fates,
            *([f"Alive at dawn: {', '.join(self.survivors)}."] if self.survivors else []),
            f"Plants learnt: {', '.join(map(display_name, self.plants)) or 'none'}.",
        ]


def summary_of(journey: JourneyMatch) -> RunSummary:
    """Return the summary of a journey that has ended."""
    content, view, won = journey.content, journey.view(), journey.outcome == "won"
    alive = {animal.name for animal in journey.living_animals()}
    return RunSummary(
        ended=datetime.datetime.now().astimezone().replace(microsecond=0),
        seed=journey.seed,
        origin=journey.choices.origin,
        profession=journey.choices.profession,
        difficulty=journey.choices.difficulty,
        outcome="won" if won else "lost",
        turns=journey.turn,
        regions=tuple(content.region[name].name for name in journey.visited),
        survivors=tuple(animal.name for animal in view.party if won and animal.name in alive),
        fates=tuple(
            content.say(
                _fate_narration_key(cause, journey), name=name, cause=display_name(cause), turn=turn
            )
            for name, cause, turn in journey.fates
        ),
        cause=None if won else journey.last_fate_cause,
        plants=tuple(kind for kind, _ in view.plants),
    )


def write_summary(run: RunSummary) -> Path:
    """Write the summary as JSON and as text, and return the text file. May raise `InputError`."""
    # Each run has files of its own, so two windows cannot clash. A seed can outgrow a file name.
    stem = home_folder() / "runs" / f"{run.ended:%Y-%m-%d %H.%M.%S} seed {str(run.seed)[:20]}"
    write_file(Path(f"{stem}.json"), run.model_dump_json(indent=1).encode())
    write_file(Path(f"{stem}.txt"), "\n".join([*run.lines, ""]).encode())
    return Path(f"{stem}.txt")


def past_runs() -> tuple[list[RunSummary], list[str]]:
    """Return the stored summaries, latest first, and a message for each unreadable file."""
    runs, problems = [], []
    for path in sorted((home_folder() / "runs").glob("*.json"), reverse=True):
        try:
            runs.append(RunSummary.model_validate(json.loads(read_text(path, MAX_SUMMARY_BYTES))))
        except InputError as error:
            problems.append(str(error))
        except (ValueError, RecursionError):
            problems.append(f"{path}: this is damaged, or from a newer Downwind")
    return runs, problems


def daily_seed(day: datetime.date | None = None) -> int:
    """Return the seed that everyone gets on a day, by default today in UTC."""
    day = day or datetime.datetime.now(datetime.UTC).date()
    return stable_hash(f"daily {day.isoformat()}") % DAILY_SEED_LIMIT


def _fate_narration_key(cause: str, journey: JourneyMatch) -> str:
    if cause in journey.content.creature:
        return "fate_killed"
    return f"fate_{cause}" if f"fate_{cause}" in journey.content.narration else "fate_died"
