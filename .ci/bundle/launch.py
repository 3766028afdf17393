"""The start of a bundle's programs."""

import multiprocessing
import sys

from game.commands.main import main

if __name__ == "__main__":
    # On Windows and macOS, each worker of `sim --runs` starts as this same program.
    multiprocessing.freeze_support()
    sys.exit(main())
