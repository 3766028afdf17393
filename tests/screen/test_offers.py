"""Tests that the rules allow what the hints and menus offer, and when a step is warned of."""

from collections import Counter
from random import Random

from game.basics.actions import parse_action
from game.basics.directions import DIRECTIONS
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.session import PlayerSession
from game.play.step_warnings import fatal_step_warning
from game.presenting.targets import target_directions, verbs_for_tile
from game.presenting.useful_commands import useful_commands

DIRECTED_VERBS = ("eat", "identify", "chin", "invite")
UNDIRECTED_VERBS = ("drink", "roll", "hide", "enter")
ITEMS = ("clover", "dandelion", "muck_heap")


def crowded_map(content, seed):
    dice = Random(seed)
    rows = [[dice.choice('###T~"...') for _ in range(3)] for _ in range(3)]
    rows[1][1] = dice.choice('."~O')
    free = [[x, y] for y in range(3) for x in range(3) if rows[y][x] in '."' and (x, y) != (1, 1)]
    dice.shuffle(free)
    leader = {"kind": dice.choice(["rabbit", "hare"]), "at": [1, 1], "player": True}
    tables = {
        "surface": "\n".join(map("".join, rows)),
        "creature": [leader, *({"kind": "rabbit", "at": at, "script": []} for at in free[:1])],
        "item": [{"kind": dice.choice(ITEMS), "at": at} for at in free[1:]],
    }
    return level_from_tables(tables, content, "")


def test_nothing_that_is_offered_is_refused():
    content, tried = load_content(), Counter()
    for seed in range(30):
        level = crowded_map(content, seed)
        view = PlayerSession(level, content, seed).view
        hinted = [verb for verb, _ in useful_commands(view, content)]
        offers = {(verb, None) for verb in hinted if verb in UNDIRECTED_VERBS}
        offers |= {
            (verb, direction)
            for verb in hinted
            if verb in DIRECTED_VERBS
            for direction in target_directions(verb, view, content)
        }
        for direction in DIRECTIONS:
            verbs = verbs_for_tile(view, content, view.me.place.step(direction))
            offers |= {
                (verb, direction) for verb in verbs if verb in (*DIRECTED_VERBS, "drink", "take")
            }
        for verb, direction in offers:
            assert PlayerSession(level, content, seed).act(f"{verb} {direction or ''}") is None, (
                seed,
                verb,
                direction,
            )
            tried[verb] += 1
    assert set(tried) == {*DIRECTED_VERBS, *UNDIRECTED_VERBS, "take"}


def test_a_hunter_beyond_a_closed_corner_brings_no_warning(session_on_map):
    def warning(rows):
        ground = 'surface = """\n' + "\n".join(rows) + '\n"""\n'
        session = session_on_map('[[creature]]\nkind = "fox"\nat = [4, 1]\nscript = []\n', ground)
        assert any(percept.kind == "fox" and percept.at for percept in session.view.percepts)
        return fatal_step_warning(session.view, session.content, parse_action("move e"))

    assert warning([".....", "...T.", "....."]) == "That step puts you within reach of a fox."
    assert warning([".....", "...T.", "....T"]) is None


def test_a_herb_is_offered_for_carrying_and_plain_food_is_not(player_at):
    for kind, is_offered in (("plantain", True), ("clover", False)):
        session = player_at(
            f'knows = ["plantain"]\n[[item]]\nkind = "{kind}"\nat = [2, 1]\n'
        ).session
        assert ("take" in dict(useful_commands(session.view, session.content))) == is_offered


def test_digging_is_offered_beside_a_blocked_tunnel_and_not_along_an_open_one():
    content = load_content()
    for sign, is_offered in (("X", True), ("#", False)):
        tables = {
            "surface": "...\n...\n...",
            "burrow": f"#.#\n#.{sign}\n#.#",
            "creature": [{"kind": "rabbit", "at": [1, 1], "layer": "burrow", "player": True}],
        }
        view = PlayerSession(level_from_tables(tables, content, ""), content, 0).view
        assert ("dig" in dict(useful_commands(view, content))) == is_offered


def test_identify_walks_to_a_strange_plant_that_is_out_of_reach(player_at):
    player = player_at('[[item]]\nkind = "dandelion"\nat = [6, 2]')
    player.press("i")
    assert player.actions == [*["move e"] * 3, "identify e"]
