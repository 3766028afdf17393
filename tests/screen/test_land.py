"""Tests the painted land: its chunks, canopy, roofs, wind and light."""

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface, Vector2

from game.animal.view import Sky
from game.basics.chart import Chart, Patch
from game.basics.grid import Place
from game.commands.main import main
from game.content.catalogue import ASSETS
from game.content.maps import level_from_tables
from game.content.mods import load_content
from game.play.session import PlayerSession
from game.screen.drawing.context import UiContext
from game.screen.land import wind
from game.screen.land.camera import Camera
from game.screen.land.canopy import draw_canopy
from game.screen.land.chunk import GroundWeather
from game.screen.land.ground import GroundRenderer
from game.screen.land.ground_animation import flow_direction
from game.screen.land.light import ground_weather
from game.screen.land.map_renderer import MapRenderer
from game.screen.land.marker_layer import MapOptions
from game.screen.land.roofs import roofs_in_view
from game.screen.land.styles import Styles, land_pictures
from game.screen.window import IDLE_SECONDS
from tests.screen.test_palette import VISIONS, lab

SIDE, TILE = 12, 24
CAMERA = Camera((SIDE * TILE,) * 2, (0, 0), TILE, 0)
MAGENTA_DOT = '<svg viewBox="0 0 64 64"><circle cx="32" cy="32" r="24" fill="#ff00ff"/></svg>'
NOON, MIDNIGHT = Sky(720, "day", "clear"), Sky(0, "night", "clear")


@pytest.fixture
def ui():
    return UiContext(load_content())


def view_of(content, tiles=(), ground="grass", me=(0, 11), sky=NOON):
    """Return a view of a square of ground, all in sight, with other terrain by place."""
    tables = {"surface": "\n".join(["." * SIDE] * SIDE)}
    tables["creature"] = [{"kind": "rabbit", "at": list(me), "player": True}]
    view = PlayerSession(level_from_tables(tables, content, "a test"), content, 0).view
    chart = Chart(SIDE, SIDE, bytes([content.terrain_code(ground)]) * SIDE**2 + bytes(SIDE**2))
    codes = {Place(*at): content.terrain_names.index(name) for at, name in dict(tiles).items()}
    everywhere = Patch(Place(0, 0), SIDE, b"\1" * SIDE**2)
    return view._replace(chart=chart.with_codes(codes), in_sight=(everywhere,), sky=sky)


def ground_of(ui, chart, layer=0):
    surface, camera = Surface(CAMERA.size), CAMERA._replace(layer=layer)
    GroundRenderer(Styles(ui)).draw(surface, chart, camera, GroundWeather(lean=4), np.inf)
    return pygame.surfarray.array3d(surface).astype(int)


def frame_of(ui, view, renderer=None, seconds=0):
    surface, renderer = Surface(CAMERA.size), renderer or MapRenderer(ui)
    renderer.set_view(view, MapOptions(CAMERA._replace(layer=view.me.place.layer), []), 0)
    renderer.draw(surface, 0)
    renderer.draw(surface, seconds)
    return pygame.surfarray.array3d(surface).astype(int)


def magenta_in(pixels):
    return np.argwhere(abs(pixels - (255, 0, 255)).max(axis=2) < 65)


def at_tile(pixels, x, y):
    return pixels[x * TILE : (x + 1) * TILE, y * TILE : (y + 1) * TILE]


def test_every_painting_is_of_a_terrain_and_has_its_pictures(ui):
    sprites = {kind.sprite or name for name, kind in ui.content.terrain.items()}
    regional = {f"{region}_{name}" for region in ui.content.region for name in sprites}
    assert ui.content.painting.keys() <= sprites | regional
    for each in ui.content.painting.values():
        for name in filter(None, (each.pictures, each.side, each.accent, each.sheds)):
            assert (ASSETS / f"sprites/{land_pictures(name)[0].names[0]}.svg").is_file()


@pytest.mark.parametrize("layer", [0, 1])
def test_chunks_meet_with_no_seam(ui, monkeypatch, layer):
    monkeypatch.setattr("game.screen.land.ground._grain", lambda side: Surface((0, 0)))
    codes = np.random.default_rng(0).integers(len(ui.content.terrains), size=(2, SIDE // 2, SIDE))
    chart = Chart(SIDE, SIDE, codes.repeat(2, 1).astype(np.uint8).tobytes())
    in_four = ground_of(ui, chart, layer)
    monkeypatch.setattr("game.screen.land.chunk.CHUNK_TILES", SIDE)
    assert (abs(in_four - ground_of(ui, chart, layer)).max(axis=2) > 24).mean() < 0.002


@pytest.mark.parametrize("name", ["grass", "long_grass", "hedge", "tree", "wall", "palm"])
def test_a_mods_one_plain_sprite_is_drawn_on_its_tile(tmp_path, name):
    (tmp_path / "sprites/terrain").mkdir(parents=True)
    (tmp_path / f"sprites/terrain/{name}.svg").write_text(MAGENTA_DOT)
    (tmp_path / "land.toml").write_text('[terrain.palm]\nextends = "tree"\n')
    ui = UiContext(load_content([tmp_path]))
    pixels = frame_of(ui, view_of(ui.content, {(6, 6): name}, "sand"))
    spots = magenta_in(pixels)
    assert len(spots) > TILE**2 / 4
    assert abs(spots.mean(axis=0) / TILE - 6.5).max() < 0.5


def test_a_mod_can_paint_its_own_tree(tmp_path):
    (tmp_path / "sprites/land").mkdir(parents=True)
    (tmp_path / "sprites/land/fronds.svg").write_text(MAGENTA_DOT)
    painting = '[painting.tree]\npictures = "fronds"\nwidth = 500\n'
    (tmp_path / "land.toml").write_text(painting)
    ui = UiContext(load_content([tmp_path]))
    pixels = frame_of(ui, view_of(ui.content, {(6, 8): "tree"}))
    assert len(magenta_in(pixels)) > 6 * TILE**2


def test_a_crown_spreads_over_several_tiles_and_thins_out_over_the_leader(ui):
    def cover(me):
        surface = Surface(CAMERA.size)
        surface.fill("white")
        view = view_of(ui.content, {(6, 8): "tree"}, me=me)
        draw_canopy(surface, Styles(ui), view, CAMERA, GroundWeather())
        return 1 - pygame.surfarray.array3d(surface)[..., 2] / 255

    whole, thinned = cover((0, 11)), cover((6, 6))
    assert (whole > 0.5).sum() > 4 * TILE**2
    assert at_tile(whole, 6, 6).mean() > 0.6
    assert 0.3 < at_tile(thinned, 6, 6).mean() / at_tile(whole, 6, 6).mean() < 0.6


def test_a_building_has_a_roof_until_the_leader_is_in_it_and_a_plain_wall_has_none(ui):
    def roofs(wall, me):
        tiles = {(x, y): wall for x in range(3, 8) for y in range(3, 7)}
        tiles |= {(x, y): "unknown" for x in range(4, 7) for y in range(4, 6)} | {(3, 4): "grass"}
        return list(roofs_in_view(Styles(ui), view_of(ui.content, tiles, me=me), CAMERA))

    [roof] = roofs("barn_wall", (0, 11))
    assert roof.area.contains(Rect(3 * TILE, 3 * TILE, 5 * TILE, 3 * TILE))
    assert roof.doorways == [Place(3, 4)]
    assert roofs("barn_wall", (4, 4)) == roofs("wall", (0, 11)) == []


def test_a_stream_flows_along_its_length():
    across = np.zeros((5, 5), bool)
    across[:, 2] = True
    assert flow_direction(across) == Vector2(1, 0)
    assert flow_direction(across.T) == Vector2(0, 1)
    assert flow_direction(np.eye(5, dtype=bool)) == Vector2(1, 1).normalize()


def test_grass_leans_and_things_drift_down_the_wind_and_more_so_in_a_high_one(ui):
    skies = [
        NOON._replace(wind_from=start, wind_speed=speed)
        for start, speed in (("e", "high"), ("e", "breeze"), (None, "calm"), ("w", "breeze"))
    ]
    leans = [ground_weather(sky, ui.content).lean for sky in skies]
    assert leans[0] < leans[1] < leans[2] == 0 < leans[3]
    assert [tuple(wind.wind_vector(sky)) for sky in skies] == [(-2, 0), (-1, 0), (0, 0), (1, 0)]
    styles = Styles(ui)
    blades = styles.image(land_pictures("long_grass")[0], 64, False, leans[0])
    alpha, columns = pygame.surfarray.array_alpha(blades), np.arange(blades.width)
    tips, roots = (np.average(columns, weights=part.sum(1)) for part in np.hsplit(alpha, 2))
    assert tips < roots - 3


@pytest.mark.parametrize("reduced", [False, True])
def test_a_change_of_wind_brings_a_gust_that_passes(ui, reduced):
    ui.settings_store.change(reduced_motion=reduced)
    before = view_of(ui.content, sky=NOON._replace(wind_from="n", wind_speed="breeze"))
    after = before._replace(sky=before.sky._replace(wind_from="w"))

    def shows_gust(seconds):
        frame_of(ui, before, renderer := MapRenderer(ui))
        return (frame_of(ui, after, renderer, seconds) != frame_of(ui, after, None, seconds)).any()

    assert shows_gust(wind.GUST_SECONDS / 2) != reduced
    assert not shows_gust(wind.GUST_SECONDS)


@pytest.mark.parametrize("sky", [NOON, MIDNIGHT, NOON._replace(weather="rain")])
def test_cover_water_and_the_unknown_stand_out_from_open_ground_to_any_eyes(ui, sky):
    kinds = {(2, 2): "hedge", (8, 2): "stream", (8, 8): "unknown"}
    tiles = {(x + i, y + j): kind for (x, y), kind in kinds.items() for i, j in np.ndindex(3, 3)}
    pixels = frame_of(ui, view_of(ui.content, tiles, sky=sky))
    grass = at_tile(pixels, 5, 7).mean(axis=(0, 1))
    for vision in VISIONS:
        assert lab(grass, vision)[0] > 45
        for (x, y), kind in kinds.items():
            other = at_tile(pixels, x + 1, y + 1).mean(axis=(0, 1))
            assert np.linalg.norm(lab(grass, vision) - lab(other, vision)) > 12, (vision, kind)


def test_below_ground_only_what_is_heard_or_known_overhead_is_drawn():
    def frame(script, far_side="."):
        surface = "\n".join(["..O...#...", f"......#.{far_side}.", "......#..."])
        burrow = "\n".join(["##O.######", "#" * 10, "#" * 10])
        rabbit = {"kind": "rabbit", "at": [2, 0], "player": True, "hearing": 1000}
        rabbit["lacks"] = ["smell"]
        fox = {"kind": "fox", "at": [9, 2], "script": script, "repeat": True, "lacks": ["smell"]}
        tables = {"surface": surface, "burrow": burrow, "creature": [rabbit, *[fox] * bool(script)]}
        session = PlayerSession(level_from_tables(tables, ui.content, "a test"), ui.content, 0)
        for action in ("enter", "wait", "listen"):
            session.act(action)
        return frame_of(ui, session.view), session.view

    ui = UiContext(load_content())
    quiet, _ = frame([])
    assert (frame([], "T")[0] == quiet).all()
    heard, view = frame(["call"])
    x, y, _ = view.contacts[0].at
    assert (at_tile(heard, x - 1, y) != at_tile(quiet, x - 1, y)).any(axis=2).mean() > 0.5


@pytest.mark.parametrize("fox_at", [(31, 5), (9, 5), (20, 14)])
def test_no_card_hides_a_near_hunter_that_is_not_yet_hunting(launch_game, fox_at):
    content = load_content()
    rabbit = {"kind": "rabbit", "at": [20, 8], "player": True}
    fox = {"kind": "fox", "at": list(fox_at), "script": ["move n", "move s"], "repeat": True}
    tables = {"surface": "\n".join(["." * 40] * 30), "time": "12:00", "creature": [rabbit, fox]}
    player = launch_game(PlayerSession(level_from_tables(tables, content, "a test"), content, 0))
    player.press("space")
    [seen] = player.session.view.contacts
    assert player.scene.renderer.place_at(player.pixel_of(*seen.at[:2])) == seen.at


def test_animation_stops_while_the_window_is_not_focused(player_at):
    player = player_at()
    player.frame_hash()
    delays = []
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        player.window.handle([pygame.Event(event)])
        delays.append(player.window.frame_delay)
    assert delays[0] == IDLE_SECONDS
    assert delays[1] < 0.1


def test_check_names_a_paintings_missing_picture(tmp_path, capsys):
    (tmp_path / "land.toml").write_text('[painting.tree]\npictures = "oakk"\n')
    assert main(["check", str(tmp_path)]) != 0
    told = "".join(capsys.readouterr())
    assert "land.toml:2" in told
    assert "there is no sprites/land/oakk.svg; did you mean 'oak'?" in told


def test_a_hunter_under_a_card_is_pointed_at_and_leaves_the_card_whole(launch_game):
    content = load_content()
    rabbit = {"kind": "rabbit", "at": [20, 8], "player": True, "perception": 1000}
    foxes = [
        {"kind": "fox", "at": [x, 6], "script": ["move n", "move s"], "repeat": True}
        for x in (10, 30)
    ]
    tables = {"surface": "\n".join(["." * 40] * 30), "time": "12:00", "creature": [rabbit, *foxes]}
    session = PlayerSession(level_from_tables(tables, content, "a test"), content, 0)
    player = launch_game(session)
    player.ui.settings_store.change(reduced_motion=True)
    player.press("space")
    spots = [player.pixel_of(*contact.at[:2]) for contact in session.view.contacts]
    [covered] = [spot for spot in spots if not player.scene.renderer.place_at(spot)]
    renderer, hunter = player.scene.renderer, session.view.contacts[spots.index(covered)]
    [(card, area)] = [each for each in renderer._cards if each[1].collidepoint(covered)]
    assert card.get_at((covered[0] - area.x, covered[1] - area.y)).a > 200
    markers = renderer.marker_layer.markers
    [badge] = [each for each in markers if each.subject == f"contact {hunter.serial}"]
    assert not badge.area.colliderect(area)


def test_a_region_has_its_own_painting_of_a_terrain(player_at):
    ui = player_at().ui
    content, grass = ui.content, ui.content.terrain_names.index("grass")
    on_down, elsewhere = Styles(ui, content.region["down"].name), Styles(ui, "A field")
    assert on_down.by_code[grass].painting == content.painting["down_grass"]
    assert "#" + on_down.colours[grass].tobytes().hex() == content.painting["down_grass"].colour
    assert elsewhere.by_code[grass].painting == content.painting["grass"]
    assert "#" + elsewhere.colours[grass].tobytes().hex() == content.terrain["grass"].colour
