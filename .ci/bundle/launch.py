"""The start of a bundle's programs."""

import io
import multiprocessing
import sys

from game.commands.main import main


def main_without_console() -> int:
    """Run the game, and show in a box the errors that there is no console to print on."""
    sys.stderr = errors = io.StringIO()
    if status := main():
        import pygame

        pygame.display.message_box("Downwind", errors.getvalue(), "error")
    return status


if __name__ == "__main__":
    # On Windows and macOS, each worker of `sim --runs` starts as this same program.
    multiprocessing.freeze_support()
    sys.exit(main() if sys.stderr else main_without_console())
