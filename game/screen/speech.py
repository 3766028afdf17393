"""Decides which lines of a story are on the screen together."""

from collections.abc import Iterable, Sequence

from game.animal.story_view import Speech
from game.animal.view import View

SHOWN_TURNS = 3
"""A line stays on the screen for this many turns, unless newer ones need the room."""
MAX_PAGE_LINES, MAX_PAGE_CHARACTERS = 3, 420
OPENING_SERIAL = -1
"""The serial of the line that holds a map's `story`."""
Page = tuple[Speech, ...]


def recent_lines(view: View, story: str = "") -> list[Speech]:
    """Return the lines that are recent enough to show, after the map's `story` at the start."""
    lines = (Speech(OPENING_SERIAL, 0, None, story), *view.speech)
    return [line for line in lines if line.text and line.turn > view.turn - SHOWN_TURNS]


def split_into_pages(lines: Iterable[Speech]) -> list[Page]:
    """Return the lines in order, in groups that are short enough to be shown together."""
    pages: list[Page] = []
    for line in lines:
        if pages and _fits((*pages[-1], line)):
            pages[-1] += (line,)
        else:
            pages.append((line,))
    return pages


def latest_page(lines: Sequence[Speech]) -> Page:
    """Return the last page of the lines of the latest turn, with earlier lines if they all fit."""
    if _fits(lines):
        return tuple(lines)
    return split_into_pages(line for line in lines if line.turn == lines[-1].turn)[-1]


def _fits(lines: Sequence[Speech]) -> bool:
    characters = sum(len(line.text) for line in lines)
    return len(lines) <= MAX_PAGE_LINES and characters <= MAX_PAGE_CHARACTERS
