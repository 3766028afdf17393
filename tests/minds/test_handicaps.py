"""A bot that ignores one faculty loses nothing else."""

import pytest

from game.minds import bots
from game.play.match import Match, open_map

AMBUSH = """
time = "12:00"
surface = '''
..............................
..............................
..............................
'''
creature = [
    { kind = "rabbit", name = "Teasel", at = [3, 1], player = true },
    { kind = "fox", at = [12, 1], facing = "w", hunger = 90, active = ["day"] },
]
"""


@pytest.mark.parametrize("name", bots.HANDICAPS)
def test_it_still_reads_a_seen_hunter_and_keeps_its_contact(write, monkeypatch, name):
    shown = []
    monkeypatch.setattr(bots, "careful", lambda view, *_: shown.append(view) or bots.WAIT)
    match = Match(*open_map(write(AMBUSH)), 0, name)
    true_stances = []
    for _ in range(4):
        true_stances.append([contact.stance for contact in match.view().contacts])
        match.play_turn()
    assert [[contact.stance for contact in view.contacts] for view in shown] == true_stances
    assert ["hunting"] in true_stances
    assert len({contact.serial for view in shown for contact in view.contacts}) == 1
