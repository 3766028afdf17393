"""Makes the pictures of the manual, from games that a bot plays."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.animal.view import View
from game.basics.grid import distance
from game.content.catalogue import Content
from game.content.maps import Level, find_map, load_level
from game.content.source import InputError
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.screen.keys import KeyPress
from game.screen.scenes.scene import Scene
from game.screen.startup import unseen_window
from game.screen.step_risks import hunters_in_view
from game.screen.window import Window

SIZE, FILM_SIZE = (1280, 800), (1024, 640)
SEEDS, TURNS = 120, 250
"""How far to look for each scene, so that new tuning needs no new seeds here."""
REGION, FILM_TURNS = "hedgerows", 10


def make_pictures(content: Content, folder: Path) -> Iterator[Path]:
    meadow = load_level(find_map("meadow", content), content)
    meeting = _a_meeting(content, None, REGION)
    stills = {
        "screenshot": (meeting, []),
        "nose": (_a_meeting(content, meadow, None), [KeyPress(word="nose")]),
        "story": (_a_kill(content, meadow), [KeyPress("s"), KeyPress("space")]),
    }
    for name, (session, keys) in stills.items():
        window = unseen_window(session)
        for key in keys:
            window.scene = _scene(window).press(key)
        path = folder / f"{name}.png"
        _in_few_colours(_frame(window, SIZE)).save(path, optimize=True)
        yield path
    yield _film(meeting, folder / "hunt.gif")


def _film(meeting: PlayerSession, path: Path) -> Path:
    """The turns before and after a meeting."""
    session = meeting.restarted()
    session.autoplay_until(meeting.view.turn - FILM_TURNS // 2)
    window = unseen_window(session)
    window.kit.preferences.change(reduced_motion=True)
    frames = [_frame(window, FILM_SIZE)]
    for _ in range(FILM_TURNS):
        session.autoplay_until(session.view.turn + 1)
        frames.append(_frame(window, FILM_SIZE))
    small = [frame.resize((800, 500), Image.Resampling.LANCZOS) for frame in frames]
    first, *rest = map(_in_few_colours, small)
    pauses = [900] * len(rest) + [2500]
    first.save(path, save_all=True, append_images=rest, duration=pauses, loop=0, optimize=True)
    return path


def _a_meeting(content: Content, level: Level | None, region: str | None) -> PlayerSession:
    def is_striking(view: View) -> bool:
        seen = [one.at for one, _ in hunters_in_view(view, content) if one.at and one.facing]
        known = len(view.chart.tiles) - view.chart.tiles.count(0)
        near = any(4 <= distance(view.me.place, at) <= 7 for at in seen)
        return near and known > 1200 and bool(view.sky.wind_from) and view.sky.light != "night"

    return _find(
        lambda seed: PlayerSession(level or JourneyOptions(), content, seed, only_region=region),
        is_striking,
    )


def _a_kill(content: Content, level: Level) -> PlayerSession:
    def is_over(view: View) -> bool:
        return view.outcome == "lost" and view.turn > 2 * FILM_TURNS and view.sky.light == "dusk"

    return _find(lambda seed: PlayerSession(level, content, seed, "reckless"), is_over)


def _find(start: Callable[[int], PlayerSession], wanted: Callable[[View], bool]) -> PlayerSession:
    for seed in range(SEEDS):
        session = start(seed)
        while session.view.turn < TURNS and not session.view.outcome:
            session.autoplay_until(session.view.turn + 1)
            if wanted(session.view):
                return session
    raise InputError(f"none of the first {SEEDS} seeds has a scene that the pictures need")


def _in_few_colours(picture: Image.Image) -> Image.Image:
    """An octree keeps the small bright things that a median cut would lose."""
    return picture.quantize(256, Image.Quantize.FASTOCTREE, kmeans=2)


def _scene(window: Window) -> Scene:
    assert window.scene
    return window.scene


def _frame(window: Window, size: tuple[int, int]) -> Image.Image:
    surface = Surface(size)
    # The first frame after a key may leave distant ground for the second.
    window.paint(surface)
    window.paint(surface)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))
