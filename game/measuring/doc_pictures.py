"""Makes the pictures of the manual, from games that a bot plays."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame
from PIL import Image
from pygame import Surface

from game.animal.strike_preview import announced_strikes
from game.animal.view import View
from game.basics.grid import distance
from game.content.catalogue import Content
from game.content.maps import Level, find_map, load_level
from game.content.source import InputError
from game.measuring.clip import FRAME_SECONDS, clip_frames
from game.measuring.conditions import Conditions, in_conditions
from game.play.journey_setup import JourneyOptions
from game.play.session import PlayerSession
from game.presenting.step_risks import hunters_in_view
from game.screen.keys import KeyPress
from game.screen.scenes.scene import Scene
from game.screen.startup import headless_window
from game.screen.window import Window

SIZE, CLIP_SIZE = (1280, 800), (880, 550)
MAX_SEEDS, MAX_TURNS = 120, 250
"""How far to look for each scene, so that new tuning needs no new seeds here."""
MIN_WATER_TILES = 12
"""The README's first picture has a stream or a pond in it."""
REGION, OPENING_TURNS = "hedgerows", 10
DOWN = KeyPress("down", "s")


def make_pictures(content: Content, folder: Path) -> Iterator[Path]:
    """Write each picture and the animation into the folder, and yield their paths."""
    meadow = load_level(find_map("meadow", content), content)
    fair = in_conditions(content, REGION, Conditions(15, "clear", "breeze"))
    encounter = _find_hunter_in_sight(fair, None, REGION)
    crossing = load_level(find_map("crossings/sheepdog", content), content)
    stills = {
        "screenshot": (encounter, []),
        "nose": (_find_hunter_in_sight(content, meadow, None), [KeyPress(command_id="nose")]),
        "chase": (find_announced_strike(content), []),
        "fork": (PlayerSession(crossing, content, 0), [DOWN]),
        "story": (_find_lost_game(content, meadow), [KeyPress("s"), KeyPress("space")]),
    }
    for name, (session, keys) in stills.items():
        window = headless_window(session)
        for key in keys:
            window.scene = _scene(window).press(key)
        path = folder / f"{name}.png"
        _quantise(as_image(render(window, SIZE))).save(path, optimize=True)
        yield path
    yield _write_clip(content, folder / "trick.webp")


def _write_clip(content: Content, path: Path) -> Path:
    first, *rest = (
        as_image(frame).resize(CLIP_SIZE, Image.Resampling.LANCZOS)
        for frame in clip_frames(content, SIZE)
    )
    pause = round(1000 * FRAME_SECONDS)
    first.save(path, save_all=True, append_images=rest, duration=pause, loop=0, quality=60)
    return path


def _find_hunter_in_sight(
    content: Content, level: Level | None, region: str | None
) -> PlayerSession:
    """Return a game with a hunter in sight nearby, in daylight and wind, on well-known ground."""

    def is_good_picture(view: View) -> bool:
        seen = [
            percept.at
            for percept, _ in hunters_in_view(view, content)
            if percept.at and percept.facing
        ]
        known = len(view.chart.tiles) - view.chart.tiles.count(0)
        near = any(4 <= distance(view.me.place, at) <= 7 for at in seen)
        around = view.chart.array()[view.me.place.layer][view.chart.window(view.me.place, 7)]
        water = sum(content.terrains[code].water for code in around.flat) if near else 0
        near &= water >= MIN_WATER_TILES or not region
        return (
            near
            and known > 1200
            and view.sky.weather == "clear"
            and bool(view.sky.wind_from)
            and view.sky.light != "night"
        )

    return find_session(
        lambda seed: PlayerSession(level or JourneyOptions(), content, seed, only_region=region),
        is_good_picture,
    )


def find_announced_strike(content: Content) -> PlayerSession:
    """Return the map `chase`, played until a strike is announced at the leader."""
    level = load_level(find_map("chase", content), content)
    for seed in range(MAX_SEEDS):
        session = PlayerSession(level, content, seed)
        while session.view.turn < OPENING_TURNS and not session.view.outcome:
            if announced_strikes(session.view, content):
                return session
            session.act("wait")
    raise InputError(f"none of the first {MAX_SEEDS} seeds of the chase has a strike")


def _find_lost_game(content: Content, level: Level) -> PlayerSession:
    """Return a game that the reckless bot has lost at dusk."""

    def is_over(view: View) -> bool:
        return view.outcome == "lost" and view.turn > 2 * OPENING_TURNS and view.sky.light == "dusk"

    return find_session(lambda seed: PlayerSession(level, content, seed, "reckless"), is_over)


def find_session(
    start: Callable[[int], PlayerSession], wanted: Callable[[View], bool]
) -> PlayerSession:
    """Play seed after seed, and return the first session whose view is as wanted."""
    for seed in range(MAX_SEEDS):
        session = start(seed)
        while session.view.turn < MAX_TURNS and not session.view.outcome:
            session.autoplay_until(session.view.turn + 1)
            if wanted(session.view):
                return session
    raise InputError(f"none of the first {MAX_SEEDS} seeds has a scene that the pictures need")


def _quantise(picture: Image.Image) -> Image.Image:
    """Reduce to 256 colours by octree, which keeps small bright things, unlike a median cut."""
    colours = picture.quantize(256, Image.Quantize.FASTOCTREE, kmeans=2)
    return picture.quantize(palette=colours, dither=Image.Dither.FLOYDSTEINBERG)


def _scene(window: Window) -> Scene:
    assert window.scene
    return window.scene


def render(window: Window, size: tuple[int, int]) -> Surface:
    surface = Surface(size)
    window.paint_finished(surface)
    return surface


def as_image(surface: Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
