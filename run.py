"""Runs Downwind from a checkout: the same program as the installed `downwind` command."""

import sys

from game.commands.main import main

if __name__ == "__main__":
    sys.exit(main())
