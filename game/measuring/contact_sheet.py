"""Draws every region by day, by night and in bad weather, for judging the look as a whole."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.basics.clock import HOUR
from game.content.catalogue import Content
from game.content.maps import level_from_tables
from game.measuring.doc_pictures import SIZE, find_announced_strike, render
from game.measuring.trials.trick_flights import parse_flight
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.drawing import palette
from game.screen.startup import headless_window, save_png

TURNS = 45
"""Long enough for the party to be well into a region."""
COLUMNS, CELL_SIZE = 3, (640, 400)
_WARREN_SURFACE = """
.....T..........&&...
..................T..
.T...................
...O.................
.....................
..............T......
..HHHH............O..
.....................
~~~~~~...............
"""
_WARREN = """
#####################
#####################
########....#########
###O..#.......#######
#####...#...#....####
#########.######...##
#######....#######O##
#######....##########
#####################
"""
_WARREN_WALK = (
    "enter, move e *2, move s, move e *2, move n, move e *2, move s *4, move w, move e, "
    "move n *4, move e *4, move s, move e *3, move s, move e, move w, move n, move w *3, move n, "
    "move w *3, listen"
)


class Conditions(NamedTuple):
    hour: int
    weather: str
    wind: str


def sheet_scenes(content: Content, seed: int) -> Iterator[tuple[str, PlayerSession]]:
    """Yield the caption and the game of each picture, three to a region."""
    for name, region in content.region.items():
        bad = [kind for kind in region.weather if kind != "clear"] or ["rain"]
        worst = max(bad, key=lambda kind: region.weather.get(kind, 0))
        yield f"{name}, day", _play(content, name, seed, Conditions(11, "clear", "breeze"))
        yield f"{name}, night", _play(content, name, seed, Conditions(23, "clear", "breeze"))
        yield f"{name}, {worst}", _play(content, name, seed, Conditions(14, worst, "high"))
    yield "dawn", _play(content, "marsh", seed + 1, Conditions(5, "clear", "calm"))
    yield "dusk", _play(content, "farm", seed + 1, Conditions(18, "clear", "breeze"))
    yield "snow", _play(content, "hedgerows", seed + 1, Conditions(12, "snow", "breeze"))
    yield "fog at night", _play(content, "wood", seed + 1, Conditions(23, "fog", "calm"))
    yield "a chase", find_announced_strike(content)
    yield "a burrow", _find_burrow(content)


def write_sheet(content: Content, seed: int, path: Path) -> Path:
    scenes, (width, height) = list(sheet_scenes(content, seed)), CELL_SIZE
    sheet = Surface((COLUMNS * width, -(-len(scenes) // COLUMNS) * height))
    sheet.fill(palette.INK)
    for index, (caption, session) in enumerate(scenes):
        window = headless_window(session)
        cell = pygame.transform.smoothscale(render(window, SIZE), (width - 4, height - 4))
        window.ui.draw_label(cell, caption, (width / 2, 14))
        sheet.blit(cell, (index % COLUMNS * width + 2, index // COLUMNS * height + 2))
    save_png(sheet, path)
    return path


def in_conditions(content: Content, name: str, conditions: Conditions) -> Content:
    """Return the content with one region's hour, weather and wind fixed."""
    sky = {"weather": {conditions.weather: 1}, "wind": {conditions.wind: 1}}
    title, times = JourneyOptions().journey, {"times": {name: conditions.hour * HOUR}}
    stages = tuple(stage.model_copy(update=times) for stage in content.journey[title].stages)
    return replace(
        content,
        region=content.region | {name: content.region[name].model_copy(update=sky)},
        journey={title: content.journey[title].model_copy(update={"stages": stages})},
    )


def _play(content: Content, region: str, seed: int, conditions: Conditions) -> PlayerSession:
    fixed = in_conditions(content, region, conditions)
    session = PlayerSession(JourneyOptions(), fixed, seed, only_region=region)
    session.autoplay_until(TURNS)
    return session


def _find_burrow(content: Content) -> PlayerSession:
    """Return a game with the leader in a warren that it has explored, and a fox overhead."""
    tables = {"surface": _WARREN_SURFACE, "burrow": _WARREN, "time": "11:00"}
    rabbit = {"kind": "rabbit", "at": [3, 3], "player": True}
    fox = {"kind": "fox", "at": [14, 1], "script": ["run e", "run w"], "repeat": True}
    level = level_from_tables(tables | {"creature": [rabbit, fox]}, content, "the contact sheet")
    session = PlayerSession(level, content, seed=0)
    for action in parse_flight(_WARREN_WALK):
        session.act(str(action))
    return session
