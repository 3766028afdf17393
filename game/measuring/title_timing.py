"""Run as a program, this draws the title with no display and prints the time at which it did."""

from time import time

from pygame import Surface

import game.commands.main  # noqa: F401 (a real start loads it too)
from game.content.mods import load_content
from game.screen.drawing.context import DEFAULT_WINDOW_SIZE, UiContext
from game.screen.startup import first_window, start_headless

if __name__ == "__main__":
    start_headless()
    first_window(UiContext(load_content())).paint(Surface(DEFAULT_WINDOW_SIZE))
    print(time())
