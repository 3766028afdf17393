"""The player's grazing and a companion's choose the same meals."""

import pytest

from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.long_commands.grazing import Graze
from game.play.session import PlayerSession

# `eat` passes over what is not in the diet, and takes the first of the rest.
CASES = [("carcass", True), ("sign", True), ("hemlock", False), ("poisoned_bait", False)]
BARE_GROUND = [":" * 5] * 3


@pytest.mark.parametrize(("other", "eaten"), CASES)
def test_the_player_grazes_clover_unless_eat_might_take_the_item_beside_it(other, eaten):
    content = load_content()
    tables = {
        "surface": "\n".join(BARE_GROUND),
        "creature": [{"kind": "rabbit", "at": [1, 1], "player": True, "hunger": 60}],
        "item": [{"kind": kind, "at": [2, 1]} for kind in (other, "clover")],
    }
    session = PlayerSession(level_from_tables(tables, content, ""), content, seed=0)
    assert Graze(content).step(session.view) == ("eat e" if eaten else None)


@pytest.mark.parametrize(("other", "eaten"), CASES)
def test_a_companion_grazes_clover_unless_eat_might_take_the_item_beside_it(
    new_game, map_text, other, eaten
):
    leader = ("rabbit", 'name = "Teasel"; at = [0, 1]; player = true')
    companion = ("rabbit", 'name = "Sloe"; at = [1, 1]; player = true; hunger = 60')
    items = "".join(f'\n[[item]]\nkind = "{kind}"\nat = [2, 1]' for kind in (other, "clover"))
    events = new_game(map_text(leader, companion, rows=BARE_GROUND) + items).act("wait")
    assert any(event.get("action") == "eat e" for event in events) == eaten
