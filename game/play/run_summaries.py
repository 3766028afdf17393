"""The stored summary of a finished journey, and the daily seed."""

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

DAILY_SEED_LIMIT = 1_000_000
MAX_SUMMARY_BYTES = 100_000


class MemberSummary(BaseModel, frozen=True):
    """One who travelled with the party."""

    name: str
    kind: str | None = None
    character: str | None = None
    alive: bool
    fate: str
    words: str = ""
    """Its character's epitaph or future."""


class Stop(BaseModel, frozen=True):
    """One region of the route."""

    region: str
    """The name of its table."""
    note: str = ""


class RunSummary(BaseModel, frozen=True):
    """How a journey ended. Its fields are the format of the JSON file.

    Version 1 has none of the fields that have a default.
    """

    version: Literal[1, 2] = 2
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
    season: str = "summer"
    stages: Annotated[int, Field(ge=0, le=100)] = 0
    """How many regions the whole journey has."""
    stops: tuple[Stop, ...] = ()
    members: tuple[MemberSummary, ...] = ()
    knacks: tuple[str, ...] = ()
    """As they are shown."""
    story: tuple[str, ...] = ()
    points: tuple[tuple[str, int], ...] = ()
    """The parts of the score, each with its label."""

    @property
    def score(self) -> int | None:
        return sum(points for _, points in self.points) if self.version > 1 else None

    def is_same_run(self, other: "RunSummary") -> bool:
        """Return whether two summaries differ only in when they were made."""
        return self == other.model_copy(update={"ended": self.ended})

    @property
    def headline(self) -> str:
        place = lower_first(self.regions[-1])
        if self.outcome == "won":
            return f"Founded a warren on {place}"
        return f"Lost in {place} ({display_name(self.cause or 'unknown')})"

    @property
    def options(self) -> str:
        chosen = (self.origin, self.profession, self.difficulty, self.season)
        return f"Seed {self.seed}: {', '.join(map(display_name, chosen))}"

    @property
    def lines(self) -> list[str]:
        """Return the summary as sentences for the player."""
        members = [f"{each.name}: {each.fate} {each.words}".strip() for each in self.members]
        return [
            f"{self.headline}, after {self.turns:,} turns.",
            f"{self.options}.",
            *([] if self.score is None else [f"Score: {self.score:,}."]),
            f"The way: {', '.join(self.regions)}.",
            *self.story,
            *(members or self.fates),
            *([f"Alive at dawn: {', '.join(self.survivors)}."] if self.survivors else []),
            *([f"Knacks: {', '.join(self.knacks)}."] if self.knacks else []),
            f"Plants learnt: {', '.join(map(display_name, self.plants)) or 'none'}.",
        ]


def lower_first(text: str) -> str:
    return text[:1].lower() + text[1:]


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
