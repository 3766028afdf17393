"""Renders text in any script, taking each stretch of it from the first font that has it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO
from itertools import groupby

import pygame
from pygame import SRCALPHA, Font, Surface

from game.content.catalogue import Content
from game.content.fonts import COMMON_CHARACTERS, font_with, fonts_for, is_right_to_left, script_of
from game.screen.drawing.image_caches import ImageCache
from game.screen.drawing.palette import Colour

_LATIN = "Latn"


class Lettering:
    def __init__(self, content: Content) -> None:
        self.render = ImageCache(240, self._render)
        self._files = lru_cache(maxsize=4)(lambda style: fonts_for(content, style))
        self._font = lru_cache(maxsize=96)(self._open)

    def _render(self, text: str, size: int, colour: Colour, style: str, width: int) -> Surface:
        """Return the text, wrapped if `width` is not 0. Every line has the first font's height."""
        text = "".join(letter if _is_printable(letter) else " " for letter in text)
        first = self._font(0, _LATIN, size, style)
        if COMMON_CHARACTERS.issuperset(text):
            return first.render(text or " ", True, colour, wraplength=width)
        lines = self._wrap(unicodedata.normalize("NFC", text), size, style, width)
        # As SDL does, several lines take the whole width.
        width = width if len(lines) > 1 else self._width(lines[0], size, style)
        height = first.size(" ")[1] + first.get_linesize() * (len(lines) - 1)
        image = Surface((max(width, 1), height), SRCALPHA)
        for row, line in enumerate(lines):
            x, baseline = 0, row * first.get_linesize() + first.get_ascent()
            for font, run in self._runs(line, size, style):
                # SDL refuses text that has no width, such as a lone combining accent.
                if run_width := font.size(run)[0]:
                    image.blit(font.render(run, True, colour), (x, baseline - font.get_ascent()))
                    x += run_width
        return image

    def _wrap(self, text: str, size: int, style: str, width: int) -> list[str]:
        """Break text at its spaces, and within a word that is wider than a line, as in Chinese."""
        lines = [""]
        for word in re.findall(r"[^ ]+ *| +", text) if width else ():
            fits = self._width(word.rstrip(), size, style) <= width
            for part in [word] if fits else word:
                if lines[-1] and self._width((lines[-1] + part).rstrip(), size, style) > width:
                    lines.append("")
                lines[-1] += part
        return lines if width else [text]

    def _width(self, text: str, size: int, style: str) -> int:
        return sum(font.size(run)[0] for font, run in self._runs(text, size, style))

    def _runs(self, text: str, size: int, style: str) -> Iterator[tuple[Font, str]]:
        """Yield each stretch of one font and script, from left to right."""
        files, faces = self._files(style), list[tuple[int, str]]()
        words = re.findall(r" +|[^\W\d_]+|.", text)
        for word in words:
            # A whole word is taken from one font if it can be, so that its letters match.
            found = [font_with(letter, files) or 0 for letter in word]
            is_whole = max(found) == 1
            faces += [
                (1 if is_whole else index, script_of(letter) if index > 1 else _LATIN)
                for letter, index in zip(word, found, strict=True)
            ]
        for gap in re.finditer(r"(?<=[^ ]) +(?=[^ ])", text):
            # Words that read from right to left must be laid out together.
            if faces[gap.start() - 1] == faces[gap.end()]:
                faces[gap.start() : gap.end()] = [faces[gap.end()]] * len(gap[0])
        for (index, script), run in groupby(zip(faces, text, strict=True), lambda pair: pair[0]):
            yield self._font(index, script, size, style), "".join(letter for _, letter in run)

    def _open(self, index: int, script: str, size: int, style: str) -> Font:
        """Open one of the fonts for a script. The first stands in for one that SDL cannot use."""
        file = self._files(style)[index]
        try:
            font = Font(BytesIO(file) if isinstance(file, bytes) else str(file), size)
        except (pygame.error, OSError):
            if not index:
                raise
            return self._font(0, _LATIN, size, style)
        if script != _LATIN:
            font.set_script(script)
            if is_right_to_left(script):
                font.set_direction(pygame.DIRECTION_RTL)
        return font


def _is_printable(letter: str) -> bool:
    return letter.isprintable() or letter == "\N{NO-BREAK SPACE}"
