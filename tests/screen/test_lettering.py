"""Text in other scripts: the fallback font, a mod's own font, and what `check` says."""

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.commands.check import check_map
from game.content.fonts import COMMON_CHARACTERS, characters_in, fonts_for
from game.content.mods import load_content
from game.content.problems import Notes, Problems
from game.content.review.fonts import review_fonts
from game.play.session import load_session
from game.screen.drawing.context import UiContext

RABBIT_IN_CHINESE, UNDRAWABLE = "兔", "狐"


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    """Return a mod with a font whose one character is a square, as wide as the font's size."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (1000, 700), (1000, 0)):
        pen.lineTo(corner)
    pen.closePath()
    font, glyphs = FontBuilder(1000), {".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()}
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(RABBIT_IN_CHINESE): "square"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    folder = tmp_path_factory.mktemp("mod")
    (folder / "Fonts").mkdir()
    font.save(folder / "Fonts" / "Square.TTF")
    return folder


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("style", ["Regular", "Bold", "Italic"])
def test_greek_cyrillic_and_accented_letters_each_have_their_own_shape(style):
    content = load_content()
    ui, letters = UiContext(content), f"θλΩάжЯїґőłễș{UNDRAWABLE}"
    assert len({pixels(ui.text(letter, style=style)) for letter in letters}) == len(letters)
    assert characters_in(fonts_for(content, style)[0]) >= COMMON_CHARACTERS


def test_a_mods_font_draws_what_the_others_lack_and_a_save_keeps_it(mod, session_on_map, tmp_path):
    session = session_on_map(mods=[mod])
    session.write_save(tmp_path / "a.save")
    for content in (session.content, load_session(tmp_path / "a.save").content):
        ui = UiContext(content)
        mixed, latin = ui.text(f"Pip{RABBIT_IN_CHINESE}", 20), ui.text("Pip", 20)
        assert mixed.get_size() == (latin.get_width() + 20, latin.get_height())
        assert mixed.get_at((latin.get_width() + 10, latin.get_height() // 2)).a == 255


def test_text_with_no_spaces_is_wrapped(mod):
    ui = UiContext(load_content([mod]))
    wrapped = ui.text(RABBIT_IN_CHINESE * 12, 20, width=100)
    assert wrapped.get_width() == 100
    assert round(wrapped.get_height() / ui.text("x", 20).get_height()) == 3


def test_check_notes_only_the_text_that_no_font_can_draw(mod, write):
    path = write(f'name = "Луг {RABBIT_IN_CHINESE}"\nstory = "{UNDRAWABLE}"\nsurface = "..."\n')
    notes = [note for note in check_map(path, load_content([mod])).notes if "font" in note]
    assert [note.partition(";")[0] for note in notes] == [
        f"{path}:2: note: no font can draw {UNDRAWABLE}"
    ]


def test_a_broken_font_is_an_error_and_does_not_stop_drawing(write):
    mod = write("not a font", "mod/fonts/broken.ttf").parents[1]
    review_fonts(mod, errors := Problems(), Notes())
    assert "this is not a font" in errors.lines()[0]
    assert UiContext(load_content([mod])).text(UNDRAWABLE).get_width()
