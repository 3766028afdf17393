from copy import deepcopy

import pytest

from game.basics.directions import turned
from game.countryside.request import RegionRequest
from game.measuring.region_checks import region_problems

REQUEST = RegionRequest("hedgerows", ("wood", "marsh"))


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
    for mark in tables["mark"]:
        if mark.get("message") == "this way":
            mark["direction"] = turned(mark["direction"], 1)


def remove_mouths_below(tables):
    redraw(tables, "burrow", ".", lambda x, y, old: old == "O")


def breach_the_border(tables):
    redraw(tables, "surface", ".", lambda x, y, _: (x, y) == (3, 0))


def put_fox_at_start(tables):
    tables["creature"].append({"kind": "fox", "at": tables["start"]})


def remove_burrow_trails(tables):
    del tables["trail"]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (wall_off_an_exit, "the exit to marsh"),
        (turn_a_mark, "does not point at the next"),
        (remove_mouths_below, "has no pair"),
        (breach_the_border, "a gap that is no exit"),
        (put_fox_at_start, "a fox is 0 m from the start"),
        (remove_burrow_trails, "slept in no burrow"),
    ],
)
def test_each_kind_of_damage_is_reported(content, generated, damage, message):
    tables = deepcopy(generated(REQUEST))
    damage(tables)
    assert message in "\n".join(region_problems(content, REQUEST, tables))
