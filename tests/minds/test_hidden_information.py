"""Moving what an animal cannot perceive changes nothing that it does.

The other animal is always close enough to be seen, and only one thing keeps it from view. Each
test also takes that thing away, to show that the animal would otherwise be noticed.
"""

import pytest

from game.content.mods import load_content
from game.minds.bots import BOTS

CREATURES = load_content().creature
KINDS_WITH_MINDS = [kind for kind, traits in CREATURES.items() if traits.behaviours]
SIGHTED = [kind for kind in KINDS_WITH_MINDS if "sight" not in CREATURES[kind].lacks]
TOP = 'time = "12:00"\nlegend = { N = "netting" }'
TURNS = 20
# Smell would give the other away, and d6 + wit must never beat the long grass.
POOR_SENSES = 'lacks = ["smell"]; wit = 0'


def play_two_pens(play, map_text, watcher, other, at, reason, unseen=True, bot="idle"):
    """Play a map on which the watcher and the other animal are in pens side by side.

    Netting can be seen through. A roof keeps out the eyes of a bird that soars.
    """
    walled, hidden = unseen and reason == "wall", unseen and reason == "hiding"
    soars = CREATURES[watcher[0]].soars
    divider, ground = "#" if walled else "N", "_" if walled and soars else '"'
    rows = ["#" * 12, *["#......" + divider + ground * 3 + "#"] * 6, "#" * 12]
    # It is too big for long grass alone to keep it from view.
    fields = f'name = "Other"; at = {at}; size = 5; script = []; hidden = {str(hidden).lower()}'
    text = map_text(watcher, (other, fields), rows=rows, top=TOP)
    return play(text, TURNS, bot=bot)


def events_of(events, who):
    return [event for event in events if event.get("who") == who]


def assert_unaffected(play, map_text, watcher, other, reason, names, bot="idle"):
    first, second = (
        play_two_pens(play, map_text, watcher, other, at, reason, bot=bot)
        for at in ([8, 1], [10, 6])
    )
    for name in names:
        assert events_of(first, name) == events_of(second, name)
        assert first.of("action", who=name)
        assert not first.of("percept", who=name, about="Other")
    in_view = play_two_pens(play, map_text, watcher, other, [8, 1], reason, unseen=False, bot=bot)
    assert in_view.of("percept", who=names[0], about="Other", sense="sight")


@pytest.mark.parametrize("reason", ["wall", "hiding"])
@pytest.mark.parametrize("kind", SIGHTED)
def test_a_wild_animal_is_unaffected_by_where_an_unseen_animal_is(play, map_text, kind, reason):
    fields = 'name = "Watcher"; at = [4, 3]; facing = "e"; home_range = 4; idle_turns = 5'
    fields += '; eyes = "close"' * (CREATURES[kind].eyes == "nearby")
    watcher = (kind, f"{fields}; {POOR_SENSES}")
    other = "rabbit" if CREATURES[kind].hunts else "fox"
    assert_unaffected(play, map_text, watcher, other, reason, ["Watcher"])


@pytest.mark.parametrize("reason", ["wall", "hiding"])
@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_and_its_companion_are_unaffected_by_where_an_unseen_fox_is(
    play, map_text, bot, reason
):
    party = f'at = [4, 3]; player = true; name = "Watcher"; {POOR_SENSES}'
    party += '; [[creature]]; kind = "rabbit"; name = "Friend"; at = [1, 6]; player = true'
    party += f"; {POOR_SENSES}"
    assert_unaffected(play, map_text, ("rabbit", party), "fox", reason, ["Watcher", "Friend"], bot)


def test_a_rabbit_close_by_behind_a_wall_changes_nothing_that_a_fox_does(play, map_text):
    rows = ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]
    fox = ("fox", 'name = "Vixen"; at = [2, 2]')
    first, second = (
        play(map_text(fox, ("rabbit", f'at = {at}; script = ["wait"]'), rows=rows), 80)
        for at in ([5, 1], [7, 3])
    )
    assert events_of(first, "Vixen") == events_of(second, "Vixen") != []


def test_a_fox_close_by_behind_a_wall_changes_nothing_in_the_view(new_game, map_text):
    rows = ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]
    rabbit = ("rabbit", "at = [2, 2]; player = true")
    games = [
        new_game(map_text(rabbit, ("fox", f'at = {at}; script = ["wait"]'), rows=rows))
        for at in ([5, 1], [7, 3])
    ]
    for action in ("listen", "move e", "sniff", "creep n", "search", "run w"):
        for game in games:
            game.act(action)
        assert games[0].view() == games[1].view()
    assert games[0].digest() != games[1].digest()
