"""The game's window, which draws a view and turns keys and clicks into actions."""

import os

# pygame prints a greeting when it is first imported, unless this is set.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
