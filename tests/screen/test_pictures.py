import pygame
import pytest

from game.commands.main import main
from game.content.catalogue import ASSETS
from game.screen.drawing.sprites import Picture, Sprites
from game.screen.window import photograph

WALLED = '''
wind = { from = "w", speed = "breeze" }
weather = "rain"
surface = """
##############
#.....#......#
#.....#......#
#.....#......#
##############
"""
'''
SQUARE = '<svg viewBox="0 0 64 64"><rect width="64" height="64" fill="#ff00ff"/></svg>'


def pixels(seat):
    return pygame.image.tobytes(photograph(seat, (1024, 640)), "RGB")


def fox_at(x, y):
    return f'[[creature]]\nkind = "fox"\nat = [{x}, {y}]\nscript = []\n'


def test_an_unperceived_fox_changes_no_pixel(seat_at):
    frames = []
    for fox in ("", fox_at(8, 1), fox_at(12, 3), fox_at(5, 2)):
        seat = seat_at(fox, WALLED)
        for words in ("move n", "sniff", "listen"):
            seat.act(words)
        frames.append(pixels(seat))
    assert frames[0] == frames[1] == frames[2] != frames[3]


def test_lookalikes_look_alike(seat_at):
    good, bad = (f'[[item]]\nkind = "{kind}"\nat = [4, 2]\n' for kind in ("dandelion", "ragwort"))
    assert pixels(seat_at(good)) == pixels(seat_at(bad)) != pixels(seat_at())


def test_a_screenshot_is_the_same_each_time(tmp_path):
    for name in ("one.png", "two.png"):
        assert main(["screenshot", "--turns", "12", "--out", str(tmp_path / name)]) == 0
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "two.png").read_bytes()
    assert pygame.image.load(tmp_path / "one.png").get_size() == (1280, 800)


def test_an_unwritable_screenshot_is_refused(tmp_path, capsys):
    assert main(["screenshot", "--out", str(tmp_path / "nowhere" / "a.png")]) == 2
    assert "cannot be written" in capsys.readouterr().err


@pytest.mark.parametrize("flaw", [None, "broken", "link"])
def test_a_mods_sprite_comes_first_if_it_is_sound(tmp_path, flaw):
    path = tmp_path / "mod/sprites/creatures/fox.svg"
    path.parent.mkdir(parents=True)
    if flaw == "link":
        (tmp_path / "outside.svg").write_text(SQUARE)
        path.symlink_to(tmp_path / "outside.svg")
    else:
        path.write_text("no picture" if flaw else SQUARE)
    picture = Picture(("creatures/fox-run", "creatures/fox"))
    image = Sprites([tmp_path / "mod"]).get(picture, 32)
    assert (image.get_at((16, 16)) == (255, 0, 255)) == (flaw is None)
    assert image.get_bounding_rect()


def test_every_shipped_sprite_loads():
    sprites, folder = Sprites([]), ASSETS / "sprites"
    for path in folder.rglob("*.svg"):
        name = path.relative_to(folder).with_suffix("").as_posix()
        assert sprites.get(Picture((name,), None), 64).get_bounding_rect(), name
