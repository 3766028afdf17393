"""Moving what an animal cannot perceive changes nothing that it does."""

import pytest

from game.content.mods import load_content
from game.minds.bots import BOTS

# A walled yard, and beyond 100 m of open ground, two cells of stone.
ROWS = ["#" * 140] + ["#" + "." * 24 + "#" + "." * 108 + "#.#.##"] * 12 + ["#" * 140]
ROWS[6] = "#" + "=" * 24 + ROWS[6][25:]
MINDED = [kind for kind, traits in load_content().creature.items() if traits.behaviours]


def doings(events, who):
    return [event for event in events if event.get("who") == who]


def with_the_other_at(x, y, field, watcher, other):
    unseen = (other, f'name = "Other"; at = [{x}, {y}]; script = ["wait"]')
    company = ("mouse", 'name = "Near"; at = [18, 9]; script = ["move w", "move e"]; repeat = true')
    return field(watcher, company, unseen, rows=ROWS, top='time = "18:30"')


@pytest.mark.parametrize("kind", MINDED)
def test_a_wild_mind(play, field, kind):
    watcher = (kind, 'name = "Watcher"; at = [6, 6]; home_range = 12; eyes = "far"; idle_turns = 5')
    other = "rabbit" if load_content().creature[kind].hunts else "fox"
    first, second = (
        doings(play(with_the_other_at(x, y, field, watcher, other), 60), "Watcher")
        for x, y in ((135, 2), (137, 11))
    )
    assert first == second
    assert {event["action"] for event in first if event["type"] == "action"} - {"wait"}
    assert all(event.get("about") != "Other" for event in first)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_and_its_companion(play, field, bot):
    friend = 'at = [6, 6]; player = true; name = "Watcher"'
    friend += '; [[creature]]; kind = "rabbit"; name = "Friend"; at = [3, 3]; player = true'
    first, second = (
        play(with_the_other_at(x, y, field, ("rabbit", friend), "fox"), 40, bot=bot)
        for x, y in ((135, 2), (137, 11))
    )
    for who in ("Watcher", "Friend"):
        assert doings(first, who) == doings(second, who) != []


def test_a_rabbit_close_by_behind_a_wall_changes_nothing_that_a_fox_does(play, field):
    rows = ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]
    fox = ("fox", 'name = "Vixen"; at = [2, 2]')
    first, second = (
        play(field(fox, ("rabbit", f'at = {at}; script = ["wait"]'), rows=rows), 80)
        for at in ([5, 1], [7, 3])
    )
    assert doings(first, "Vixen") == doings(second, "Vixen") != []


def test_a_fox_close_by_behind_a_wall_changes_nothing_in_the_view(new_game, field):
    rows = ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]
    rabbit = ("rabbit", "at = [2, 2]; player = true")
    games = [
        new_game(field(rabbit, ("fox", f'at = {at}; script = ["wait"]'), rows=rows))
        for at in ([5, 1], [7, 3])
    ]
    for action in ("listen", "move e", "sniff", "creep n", "search", "run w"):
        for game in games:
            game.act(action)
        assert games[0].view() == games[1].view()
    assert games[0].digest() != games[1].digest()
