from copy import deepcopy

import pytest

from game.basics.directions import turned
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems

LEG = RegionRequest("hedgerows", ("wood", "marsh"))


def redraw(tables, layer, sign, test):
    tables[layer] = "\n".join(
        "".join(sign if test(x, y, old) else old for x, old in enumerate(row))
        for y, row in enumerate(tables[layer].split())
    )


def wall_off_an_exit(tables):
    gap = [way["at"] for way in tables["exit"] if way["to"] == "marsh"]

    def hems_it_in(x, y, _):
        return [x, y] not in gap and any(abs(x - at[0]) + abs(y - at[1]) == 1 for at in gap)

    # This leaves the diagonals open, but they are too tight to squeeze through.
    redraw(tables, "surface", "T", hems_it_in)


def turn_a_mark(tables):
    mark = next(mark for mark in tables["mark"] if mark.get("message") == "this way")
    mark["direction"] = turned(mark["direction"], 1)


def stop_the_mouths_below(tables):
    redraw(tables, "burrow", ".", lambda x, y, old: old == "O")


def breach_the_border(tables):
    redraw(tables, "surface", ".", lambda x, y, _: (x, y) == (3, 0))


def let_a_fox_in(tables):
    tables["creature"].append({"kind": "fox", "at": tables["start"]})


def sweep_the_burrows(tables):
    del tables["trail"]


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (wall_off_an_exit, "the exit to marsh"),
        (turn_a_mark, "does not point at the next"),
        (stop_the_mouths_below, "has no pair"),
        (breach_the_border, "a gap that is no exit"),
        (let_a_fox_in, "a fox is 0 m from the start"),
        (sweep_the_burrows, "slept in no burrow"),
    ],
)
def test_it_finds_what_has_been_spoiled(content, made, spoil, complaint):
    tables = deepcopy(made(LEG))
    spoil(tables)
    assert complaint in "\n".join(region_problems(content, LEG, tables))
