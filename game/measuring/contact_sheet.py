"""Draws every region by day, by night and in bad weather, for judging the look as a whole."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.content.catalogue import Content
from game.content.maps import level_from_tables
from game.measuring.conditions import Conditions, in_conditions
from game.measuring.doc_pictures import SIZE, as_image, find_announced_strike, render
from game.measuring.trials.trick_flights import parse_flight
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.drawing import palette
from game.screen.startup import headless_window, save_png

TURNS = 45
"""Long enough for the party to be well into a region."""
COLUMNS, CELL_SIZE = 3, (640, 400)
GALLERY_SEED = 5
GALLERY = ("marsh, day", "wood, night", "dusk", "high_snow, night", "gardens, night", "a burrow")
_MAP_AREA, _GAP = (240, 0, 764, 600), 4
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


def sheet_scenes(content: Content, seed: int) -> dict[str, Callable[[], PlayerSession]]:
    """Return the function that plays each picture's game, by its caption, three to a region."""
    skies = {}
    for name, region in content.region.items():
        bad = [kind for kind in region.weather if kind != "clear"] or ["rain"]
        worst = max(bad, key=lambda kind: region.weather.get(kind, 0))
        skies[f"{name}, day"] = name, Conditions(11, "clear", "breeze")
        skies[f"{name}, night"] = name, Conditions(23, "clear", "breeze")
        skies[f"{name}, {worst}"] = name, Conditions(14, worst, "high")
    skies["dawn"] = "marsh", Conditions(5, "clear", "calm")
    skies["dusk"] = "farm", Conditions(18, "clear", "breeze")
    skies["snow"] = "hedgerows", Conditions(12, "snow", "breeze")
    skies["fog at night"] = "wood", Conditions(23, "fog", "calm")
    return {caption: partial(_play, content, seed, *sky) for caption, sky in skies.items()} | {
        "a chase": partial(find_announced_strike, content),
        "a burrow": partial(_find_burrow, content),
    }


def write_sheet(content: Content, seed: int, path: Path) -> Path:
    """Write every scene as the whole screen, with its caption."""
    cells = []
    for caption, play in sheet_scenes(content, seed).items():
        window = headless_window(play())
        cells.append(pygame.transform.smoothscale(render(window, SIZE), CELL_SIZE))
        window.ui.draw_label(cells[-1], caption, (CELL_SIZE[0] / 2, 14))
    save_png(_in_rows(cells), path)
    return path


def write_gallery(content: Content, path: Path) -> Path:
    """Write a few of the scenes for the README, cropped to the map between the cards."""
    scenes = sheet_scenes(content, GALLERY_SEED)
    frames = (render(headless_window(scenes[caption]()), SIZE) for caption in GALLERY)
    cells = [pygame.transform.smoothscale_by(frame.subsurface(_MAP_AREA), 0.7) for frame in frames]
    as_image(_in_rows(cells)).save(path, quality=88)
    return path


def _in_rows(cells: list[Surface]) -> Surface:
    width, height = cells[0].width + _GAP, cells[0].height + _GAP
    sheet = Surface((COLUMNS * width + _GAP, -(-len(cells) // COLUMNS) * height + _GAP))
    sheet.fill(palette.INK)
    for index, cell in enumerate(cells):
        sheet.blit(cell, (index % COLUMNS * width + _GAP, index // COLUMNS * height + _GAP))
    return sheet


def _play(content: Content, seed: int, region: str, conditions: Conditions) -> PlayerSession:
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
