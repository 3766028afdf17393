"""The careful bot plays a trick on a hunter that it believes to be following, and only then."""

import pytest

NIGHT = 'time = "23:00"\nweather = "fog"\n'
STAY, GO = "goal = { survive = 99 }", "goal = { at = [58, 15] }"
ME = ("rabbit", 'at = [30, 15]; player = true; name = "Pip"; hearing = 500')
OPEN = ["." * 60] * 31
STREAM = ["." * 31 + "~" + "." * 28] * 31


def pacing(kind, x):
    return kind, f'at = [{x}, 15]; script = ["move n", "move s"]; repeat = true'


@pytest.fixture
def actions(play, map_text):
    def actions(*others, goal=STAY, rows=OPEN, bot="careful", turns=24, top=NIGHT):
        events = play(map_text(ME, *others, top=top + goal, rows=rows), turns, bot=bot)
        return events.of("action", who="Pip")

    return actions


def verbs(events):
    return {event["action"].split()[0] for event in events}


def test_it_doubles_back_and_leaps_if_the_hunter_is_far_off(actions):
    steps = [event["action"] for event in actions(pacing("fox", 6)) if event["action"] != "wait"]
    assert steps[:20] == ["move e"] * 11 + ["move w"] * 9
    assert steps[20] in ("leap n", "leap s")


def test_it_leaves_a_decoy_if_there_is_no_time_for_more(actions):
    assert "spray" in verbs(actions(pacing("fox", 16), turns=4))


def test_it_wades_if_there_is_water_at_hand(actions):
    events = actions(pacing("fox", 16), rows=STREAM, top='weather = "fog"\n', turns=14)
    assert sum(event["at"][0] == 31 for event in events) >= 8


@pytest.mark.parametrize(
    ("hunter", "options"),
    [
        (pacing("cat", 16), {}),
        (pacing("fox", 16), {"bot": "reckless"}),
        (pacing("fox", 16), {"goal": GO}),
    ],
    ids=["it cannot track", "it is not perceived", "it is not near the bot's path"],
)
def test_it_plays_no_trick_without_cause(actions, hunter, options):
    assert not verbs(actions(hunter, turns=6, **options)) & {"spray", "pluck", "leap"}
