"""Sends random keys, clicks and resizes to the window, with no display."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.catalogue import Content
from game.content.maps import find_map, level_from_tables, load_level
from game.measuring.journey_skipping import later_moments
from game.play.folders import home_folder
from game.play.journey import JourneyMatch
from game.play.sandbox import Sandbox
from game.play.session import PlayerSession, load_session
from game.play.storage.replaying import Playback, open_playback
from game.play.storage.saves import save_of, write_save
from game.presenting.commands import COMMANDS
from game.screen.drawing.context import UiContext
from game.screen.scenes.play import PlayScene
from game.screen.scenes.replay import ReplayScene
from game.screen.scenes.sandbox import open_sandbox
from game.screen.scenes.saved_games import replay_menu
from game.screen.scenes.scene import Scene
from game.screen.scenes.title import TitleScene
from game.screen.scenes.tutorial import LESSON_NAMES, start_lesson
from game.screen.settings import SettingsStore
from game.screen.startup import first_window, start_headless
from game.screen.window import Window

_COMMON_KEYS = ("return", "escape", "space", "tab", "backspace", "up", "down", "left", "right")
_KEYS = [
    *(command.key for command in COMMANDS.values() if command.key),
    *_COMMON_KEYS * 4,
    *"0123456789=<>$%{é漢\u0301",
    *("f1", "f11", "home", "page down", "[5]", "[7]", "left shift", "delete"),
]
_SIZES = ((1024, 640), (1280, 800), (800, 560), (1, 1), (300, 900), (1700, 400), (1920, 1080))
_DEADLY_MAP = {
    "surface": "TTTTTTTTT\nT...,,.~T\nT.O..&.~T\nT......~T\nTTTTTTTTT",
    "creature": [
        {"kind": "rabbit", "at": [1, 1], "player": True, "health": 2},
        {"kind": "rabbit", "at": [1, 3], "player": True, "health": 2},
        {"kind": "fox", "at": [6, 3], "hunger": 90},
    ],
    "item": [{"kind": "hemlock", "at": [2, 1]}],
}


def send_random_input(
    content: Content, count: int, seed: int, restart_every: int = 100
) -> Counter[str]:
    """Send `count` inputs, and return how many each kind of scene got. Errors are not caught."""
    start_headless()
    dice, input_counts = random.Random(seed), Counter[str]()
    ui = UiContext(content, SettingsStore.load_from_home())
    starts, window = _starts(ui, seed, dice), first_window(ui)
    pygame.display.set_mode(_SIZES[0])
    for index in range(count):
        # The game picks its seeds from here, so a failure can be repeated.
        random.seed(f"{seed} {index}")
        start = index // restart_every % len(starts)
        # One early Escape would otherwise spend another screen's share on the title.
        back_at_title = start > 0 and isinstance(window.scene, TitleScene)
        if not window.scene or back_at_title or index % restart_every == 0:
            ui.settings_store.change(keys={}, volume=0, ambience_volume=0, music_volume=0)
            window = Window(ui, starts[start]() or TitleScene(ui))
        input_counts[type(window.scene).__name__] += 1
        window.handle(_random_input(dice, ui))
        window.seconds += dice.random() / 10
        if window.scene and window.scene.busy:
            window.tick()
        if dice.random() < 0.7:
            window.draw()
    return input_counts


def _starts(ui: UiContext, seed: int, dice: random.Random) -> list[Callable[[], Scene | None]]:
    """Return the ways to begin. Chance would seldom get as far as a death, a lesson or a rest."""
    content, match = ui.content, JourneyMatch(ui.content, seed)
    saves = []
    for name in later_moments(match):
        saves.append(path := home_folder() / f"{name}.save")
        write_save(path, save_of(match))

    def go_on(path: Path) -> Scene:
        return PlayScene(ui, load_session(path), TitleScene(ui))

    def orders() -> Scene | None:
        window = Window(ui, PlayScene(ui, _deadly_session(content, 0), TitleScene(ui)))
        window.handle(_key_press(str(COMMANDS["order"].key), 0))
        return window.scene

    def crossing() -> Scene:
        level = load_level(find_map("crossings/sheepdog", content), content)
        return PlayScene(ui, PlayerSession(level, content, seed), TitleScene(ui))

    return [
        lambda: first_window(ui).scene,
        lambda: PlayScene(ui, _deadly_session(content, 0), TitleScene(ui)),
        lambda: start_lesson(ui, TitleScene(ui), dice.randrange(len(LESSON_NAMES))),
        lambda: TitleScene(ui).menus().new_journey(),
        lambda: open_sandbox(ui, Sandbox("meadow", (), seed)),
        lambda: replay_menu(ui, TitleScene(ui), TitleScene(ui)),
        lambda: ReplayScene(ui, _short_playback(content, seed), TitleScene(ui)),
        lambda: TitleScene(ui).menus().prologue(),
        orders,
        crossing,
        *(partial(go_on, path) for path in saves),
    ]


def _deadly_session(content: Content, seed: int) -> PlayerSession:
    """Return a game on a tiny map with a hungry fox, where the party soon dies."""
    return PlayerSession(level_from_tables(_DEADLY_MAP, content, "stress"), content, seed)


def _short_playback(content: Content, seed: int) -> Playback:
    session = _deadly_session(content, seed)
    session.autoplay_until(20)
    with TemporaryDirectory() as folder:
        session.write_recording(path := Path(folder, "stress"))
        return open_playback(path)


def _random_input(dice: random.Random, ui: UiContext) -> list[pygame.event.Event]:
    """Return the events of one random resize, scroll, mouse action or key press."""
    chance, (width, height) = dice.random(), pygame.display.get_window_size()
    if chance < 0.02:
        odd = (dice.randrange(1, 1500), dice.randrange(1, 1000))
        pygame.display.set_mode(dice.choice((*_SIZES, odd)))
        return [pygame.Event(pygame.WINDOWRESIZED)]
    if chance < 0.06:
        return [pygame.Event(pygame.MOUSEWHEEL, y=dice.choice((-1, 1)))]
    if chance < 0.45:
        pixel = (round(dice.gauss(0.5, 0.2) * width), round(dice.gauss(0.5, 0.2) * height))
        if ui.buttons and dice.random() < 0.35:
            pixel = dice.choice(ui.buttons)[0].center
        click = pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=dice.choice((1, 1, 1, 2, 3)))
        return [pygame.Event(pygame.MOUSEMOTION, pos=pixel), click][: dice.choice((1, 2, 2))]
    name = dice.choice(_KEYS)
    return _key_press(
        name, dice.choice((0,) * 8 + (1, pygame.KMOD_LCTRL)), dice.choice((1, 1, 1, 2))
    )


def _key_press(name: str, held: int, repeats: int = 1) -> list[pygame.event.Event]:
    typed = name if len(name) == 1 else " " * (name == "space")
    code = ord(name.lower()) if len(name) == 1 else pygame.key.key_code(name)
    held = pygame.KMOD_LSHIFT if name.isupper() else held
    down = pygame.Event(pygame.KEYDOWN, key=code, mod=held, unicode=typed)
    text = [pygame.Event(pygame.TEXTINPUT, text=typed)] * bool(typed)
    return [down, *text] * repeats + [pygame.Event(pygame.KEYUP, key=code)]
