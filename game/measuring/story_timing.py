"""Times the turns of a map with and without many triggers."""

from itertools import cycle, islice
from typing import Any

from game.content.catalogue import Content
from game.content.maps import find_map, level_from_tables, read_map
from game.measuring.work_clock import work_time
from game.play.match import DEFAULT_MAP, Match

TRIGGERS, AREAS = 200, 40


def waiting_story(count: int = TRIGGERS) -> dict[str, Any]:
    """Return areas across the meadow, and triggers of every common sort that change only flags."""
    corners = [(number % 8 * 8, number // 8 * 6) for number in range(AREAS)]
    areas = [
        {"name": f"area {number}", "from": [x, y], "to": [x + 5, y + 4]}
        for number, (x, y) in enumerate(corners)
    ]
    triggers = []
    for number, sort in enumerate(islice(cycle(range(10)), count)):
        area, flag = f"area {number // 5 % AREAS}", {"flag": f"flag {number}"}
        causes = (
            {"when": {"who": "leader", "in_area": area}},
            {"when": {"all": [{"who": "party", "in_area": area}, flag]}},
            {"when": {"who": "fox", "in_area": area, "near": "leader", "within": 2}},
            {"when": {"any": [flag, {"who": "Sorrel", "alive": False}]}},
            {"when": {"counter": "fired", "at_least": number}},
            {"when": {"turn_at_least": 10 * number}},
            {"when": {"who": "leader", "carries": "clover"}},
            {"on": {"type": "percept", "who": "Teasel", "about": "fox"}, "when": flag},
            {"on": {"type": "action", "who": "Teasel", "action": f"note {number}"}},
            {"on": {"type": "death", "who": "Sorrel"}},
        )
        triggers.append(causes[sort] | {"do": [{"set": f"fired {number}"}, {"add": "fired"}]})
    return {"area": areas, "trigger": triggers}


def time_story(content: Content, seed: int, turns: int, log_events: bool) -> tuple[float, float]:
    """Return the mean milliseconds of a turn on the meadow, without the triggers and with them.

    Both play the same games, turn and turn about, so that a busy machine slows both alike.
    """
    tables = read_map(find_map(DEFAULT_MAP, content), content).data
    levels = [
        level_from_tables(tables | story, content, "meadow") for story in ({}, waiting_story())
    ]
    seconds, matches = [0.0, 0.0], list[Match]()
    for turn in range(turns):
        if not matches or matches[0].outcome:
            matches = [
                Match(level, content, seed + turn, log_events=log_events) for level in levels
            ]
        # Whichever goes second finds the caches warm, so they take turns to go first.
        for index in (turn % 2, 1 - turn % 2):
            matches[index].world.enter()
            start = work_time()
            matches[index].play_turn()
            seconds[index] += work_time() - start
            matches[index].take_events()
    return 1000 * seconds[0] / turns, 1000 * seconds[1] / turns
