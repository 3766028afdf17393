"""How a journey ended: its summary, the table of past runs, and the daily seed."""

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

SEEDS = 1_000_000
LARGEST_FILE = 100_000


class RunSummary(BaseModel, frozen=True):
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
    """Of one that is over."""
    content, view, won = journey.content, journey.view(), journey.outcome == "won"
    alive = {one.name for one in journey.living_animals()}
    return RunSummary(
        ended=datetime.datetime.now().astimezone().replace(microsecond=0),
        seed=journey.seed,
        origin=journey.choices.origin,
        profession=journey.choices.profession,
        difficulty=journey.choices.difficulty,
        outcome="won" if won else "lost",
        turns=journey.turn,
        regions=tuple(content.region[name].name for name in journey.visited),
        survivors=tuple(one.name for one in view.party if won and one.name in alive),
        fates=tuple(
            content.say(_line_for(cause, journey), name=name, cause=display_name(cause), turn=turn)
            for name, cause, turn in journey.fates
        ),
        cause=None if won else journey.last_cause,
        plants=tuple(kind for kind, _ in view.plants),
    )


def write_summary(run: RunSummary) -> Path:
    """Writes the summary as JSON and as text, and returns the text file. Raises `InputError`."""
    # Each run has files of its own, so two windows cannot clash. A seed can outgrow a file name.
    stem = home_folder() / "runs" / f"{run.ended:%Y-%m-%d %H.%M.%S} seed {str(run.seed)[:20]}"
    write_file(Path(f"{stem}.json"), run.model_dump_json(indent=1).encode())
    write_file(Path(f"{stem}.txt"), "\n".join([*run.lines, ""]).encode())
    return Path(f"{stem}.txt")


def past_runs() -> tuple[list[RunSummary], list[str]]:
    """The latest first, and a message for each file that cannot be read. Those are left alone."""
    runs, problems = [], []
    for path in sorted((home_folder() / "runs").glob("*.json"), reverse=True):
        try:
            runs.append(RunSummary.model_validate(json.loads(read_text(path, LARGEST_FILE))))
        except InputError as error:
            problems.append(str(error))
        except (ValueError, RecursionError):
            problems.append(f"{path}: this is damaged, or from a newer Downwind")
    return runs, problems


def daily_seed(day: datetime.date | None = None) -> int:
    """The same for everyone on one day, by the clock at Greenwich."""
    day = day or datetime.datetime.now(datetime.UTC).date()
    return stable_hash(f"daily {day.isoformat()}") % SEEDS


def _line_for(cause: str, journey: JourneyMatch) -> str:
    if cause in journey.content.creature:
        return "fate_killed"
    return f"fate_{cause}" if f"fate_{cause}" in journey.content.narration else "fate_died"
