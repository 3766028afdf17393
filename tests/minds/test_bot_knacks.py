"""What bots do with knacks and keepsakes."""

import pytest

RABBIT = f"""
surface = "{"." * 30}"
goal = {{ survive = 40, text = "Live." }}
[[creature]]
kind = "rabbit"
name = "Teasel"
at = [0, 0]
player = true
"""
FOX = '\n[[creature]]\nkind = "fox"\nat = [7, 0]\nhunger = 90\nfacing = "w"'
PICK = """
[[trigger]]
when = { turn_at_least = 0 }
do = [{ ask = "knack" }]
[choice.knack]
options = [{ name = "mark_nose" }, { name = "tiptoe" }, { name = "pitfall" }, { name = "poultice" }]
"""


@pytest.mark.parametrize(
    ("bot", "option"),
    [
        ("careful", "mark_nose"),
        ("ghost", "tiptoe"),
        ("digger", "pitfall"),
        ("herbalist", "poultice"),
    ],
)
def test_each_build_picks_its_own_knack(play, bot, option):
    assert play(RABBIT + PICK, bot=bot).of("choice")[-1]["option"] == option


@pytest.mark.parametrize(
    ("fields", "action"),
    [
        ('knacks = ["dog_bark"]', "use dog_bark"),
        ('carries = "puffball"', "drop"),
        ('carries = "heartsease"\nknows = ["fox", "heartsease"]', "eat"),
    ],
)
def test_careful_uses_what_it_has_on_a_fox_that_comes_for_it(play, fields, action):
    assert play(RABBIT + fields + FOX, 12, bot="careful").of("action", who="Teasel", action=action)
