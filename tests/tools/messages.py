"""Reads the file and line of a message, in the same way on every system."""

import os
import re


def line_of(message):
    """Return the line that a message cites. A path on Windows has a colon too."""
    return int(re.search(r":(\d+): ", message)[1])


def relative_to(folder, message):
    """Return the message with its file as a path from `folder`, with forward slashes."""
    file, colon, rest = message.removeprefix(f"{folder}{os.sep}").partition(":")
    return file.replace(os.sep, "/") + colon + rest
