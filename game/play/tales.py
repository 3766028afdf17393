"""Lists the Tales, and stores the player's best result for each."""

import os
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, NonNegativeInt, ValidationError

from game.animal.view import View
from game.content.catalogue import MAPS, Content
from game.content.field_types import display_name
from game.content.files import map_files, subfolder
from game.content.maps import read_map
from game.content.source import InputError, read_text
from game.content.writing import write_file
from game.play.folders import home_folder

MAX_RESULTS_BYTES = 1_000_000


class Tale(NamedTuple):
    path: Path
    name: str
    """The map's `name`, under which its result is stored."""
    story: str = ""
    player_kind: str | None = None


class TaleResult(BaseModel, frozen=True):
    """One win of a Tale."""

    turns: NonNegativeInt
    optional_done: NonNegativeInt
    """How many of its optional objectives were done."""

    def beats(self, other: "TaleResult") -> bool:
        """Return whether it has more optional objectives, or as many in fewer turns."""
        return (self.optional_done, -self.turns) > (other.optional_done, -other.turns)

    def describe(self) -> str:
        """Return the result as text for the player."""
        turns = f"{self.turns:,} turn{'s' * (self.turns != 1)}"
        return f"{turns}, the hard way" if self.optional_done else turns


class _ResultsFile(BaseModel):
    version: Literal[1] = 1
    best: dict[str, TaleResult]


def list_tales(content: Content) -> list[Tale]:
    """Return the maps in `maps/tales/`, by file name: the game's, and then each mod's."""
    folders = (MAPS, *(subfolder(mod, "maps") for mod in content.mods))
    return [
        _read_tale(path, content)
        for folder in folders
        for path in sorted(map_files(folder))
        if path.parent.parent == folder and path.parent.name.casefold() == "tales"
    ]


def tale_after(name: str, tales: list[Tale]) -> Tale | None:
    """Return the Tale that is listed after the one with this name, if there is one."""
    return next((second for first, second in pairwise(tales) if first.name == name), None)


def best_results() -> dict[str, TaleResult]:
    """Return the best result for each Tale that was won. Raise `InputError` for a bad file."""
    path = _results_path()
    # Unlike `Path.exists`, this does not raise for a folder that cannot be entered.
    if not os.path.exists(path):  # noqa: PTH110
        return {}
    try:
        return _ResultsFile.model_validate_json(read_text(path, MAX_RESULTS_BYTES)).best
    except ValidationError as error:
        raise InputError(f"{path}: this is damaged, or from a newer Downwind") from error


def result_of(view: View) -> TaleResult:
    """Return the result of a game that has been won."""
    done = sum(objective.optional and objective.state == "done" for objective in view.objectives)
    return TaleResult(turns=view.turn, optional_done=done)


def record_result(view: View, content: Content) -> None:
    """Store the result if this is a won Tale, and its best yet. May raise `InputError`."""
    if view.outcome != "won" or all(tale.name != view.map_name for tale in list_tales(content)):
        return
    result, best = result_of(view), best_results()
    if view.map_name not in best or result.beats(best[view.map_name]):
        results = _ResultsFile(best=best | {view.map_name: result})
        write_file(_results_path(), results.model_dump_json(indent=1).encode())


def _results_path() -> Path:
    return home_folder() / "tales.json"


def _read_tale(path: Path, content: Content) -> Tale:
    """Return what the list shows of a map. A broken one gives its errors when it is chosen."""
    data = {}
    with suppress(InputError):
        data = read_map(path, content).data
    match data.get("creature"):
        case [*creatures]:
            players = [each for each in creatures if isinstance(each, dict) and each.get("player")]
        case _:
            players = []
    return Tale(
        path,
        str(data.get("name") or display_name(path.stem)),
        str(data.get("story", "")),
        str(players[0].get("kind")) if players else None,
    )
