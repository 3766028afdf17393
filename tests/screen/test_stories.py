"""A story's speech, choices, objectives and ending in the window."""

import json

import pygame

from game import Game
from game.animal.contacts import Contact
from game.basics.grid import Place
from game.play.sandbox import Sandbox
from game.play.session import load_session
from game.play.storage.replaying import open_playback
from game.presenting.shown_contacts import shown_contacts
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.panels.objectives import add_objectives
from game.screen.panels.story_state import story_sections
from game.screen.scenes.replay import ReplayScene
from game.screen.scenes.sandbox import open_sandbox

PIP = '[[creature]]\nkind = "rabbit"\nname = "Pip"\nat = [4, 2]\nscript = []\n'
POND = """
[[area]]
name = "pond"
from = [9, 2]
to = [9, 2]
[[objective]]
name = "drink"
text = "Find the {pond}."
area = "pond"
when = { who = "leader", in_area = "pond" }
"""


def at_turn(turn, *effects):
    return f"[[trigger]]\nwhen = {{ turn_at_least = {turn} }}\ndo = [{', '.join(effects)}]\n"


def say(text, who=None):
    return f"{{ say = {json.dumps(text)}" + (f', who = "{who}" }}' if who else " }")


def question(count=2, text="Which {way}?"):
    options = ", ".join(f'{{ name = "o{n}", text = "{text}" }}' for n in range(count))
    return at_turn(1, '{ ask = "way" }') + f'[choice.way]\ntext = "{text}"\noptions = [{options}]\n'


def test_every_line_of_a_long_speech_is_shown_in_order_and_clear_of_the_animals(player_at):
    speakers = ["Pip", None, "Teasel", "Pip", "Teasel", None, "Pip"]
    texts = [f"{{{n}}} $x " + "word " * (110 if n == 3 else 9) + "end" for n in range(7)]
    player = player_at(PIP + at_turn(1, *map(say, texts, speakers)))
    play, shown = player.scene, []
    player.press("space")
    while True:
        player.frame_hash()
        lines = play.play_state.story.lines_to_show(player.session.view)
        shown += [line.text for line in lines]
        layer = play.renderer.marker_layer
        boxes = [marker.area for marker in layer.markers if marker.subject == "speech"]
        assert len(boxes) == len(lines)
        assert all(box.collidelist(layer.animals) < 0 for box in boxes)
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)
        if player.scene is play:
            break
        player.press("right", "return")
    assert shown == texts
    assert player.actions == ["wait"]


def test_a_line_stops_a_held_key_and_travel(player_at, tmp_path):
    player = player_at(at_turn(2, say("Stop.")))
    for _ in range(5):
        player.hold("right")
    assert player.session.view.turn == 2
    game = Game.new(tmp_path / "map.toml")
    assert [e["why"] for e in game.act("travel 10 2") if e["type"] == "stopped"] == ["puzzle"]
    assert game.view().turn == 2


def test_no_key_or_click_meant_for_play_answers_a_choice(player_at):
    player = player_at(question())
    for _ in range(3):
        player.hold("right")
    player.press("return", "space", "l", "X", "e")
    player.frame_hash()
    pixel = player.scene.areas[0].center
    player.window.handle([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)])
    assert player.actions == ["move e"]
    player.press("down", "return")
    assert player.actions == ["move e", "choose o1"]


def test_an_open_choice_is_asked_again_after_loading(player_at, launch_game, tmp_path):
    player = player_at(question())
    player.press("space")
    player.session.write_save(tmp_path / "open.save")
    loaded = launch_game(load_session(tmp_path / "open.save"))
    loaded.press("escape", "escape", "2")
    assert loaded.actions == ["choose o1"]


def test_the_last_option_of_a_choice_taller_than_the_window_can_be_reached(player_at):
    player = player_at(question(20, "long words " * 30))
    player.press("space", "up")
    player.frame_hash()
    assert pygame.display.get_surface().get_rect().contains(player.scene.area)
    player.click(player.scene.areas[19].center)
    assert player.actions[-1] == "choose o19"


def test_an_objective_can_be_travelled_to_by_a_click_or_the_menu(player_at):
    player = player_at(POND)
    player.click_button(command_id="objective")
    assert player.scene.caption == "You won"
    player = player_at(POND)
    player.press("G")
    assert player.labels[0] == "Find the {pond}."


def test_many_objectives_fit_the_room_and_the_rest_are_a_click_away(player_at):
    many = "".join(
        f'[[objective]]\nname = "n{n}"\nwhen = {{ turn_at_least = 9 }}\n' for n in range(40)
    )
    player = player_at(many)
    card = Card(player.ui, 220)
    add_objectives(card, player.session.view, 200)
    assert card.y - card.margin <= 200
    player.click_button(command_id="objectives")
    player.frame_hash()
    assert player.scene.caption == "Objectives"


def test_the_sandbox_shows_areas_flags_counters_and_fired_triggers(player_at, tmp_path):
    flags = [f'{{ set = "f{n}" }}' for n in range(60)]
    story = at_turn(1, *flags) + at_turn(2, '{ set = "late" }', '{ add = "n", by = 3 }')
    player = player_at(POND + story + at_turn(99, say("Never.")))
    scene = player.window.scene = open_sandbox(player.ui, Sandbox(tmp_path / "map.toml", [], 0))
    player.press(".", ".")
    sections = story_sections(scene.sandbox.inspector.story())
    assert sections["Flags"][0] == ("late", "turn 2")
    assert sections["Counters"] == [("n", "3")]
    assert sections["Triggers: 2 of 3 fired"] == [("trigger 2", "turn 2"), ("trigger 1", "turn 1")]
    assert 350 < scene.left_card(250, 400).render().get_height() <= 400
    player.frame_hash()
    x, y = scene.camera.area(Place(9, 2)).midleft
    assert pygame.display.get_surface().get_at((x + 2, y))[:3] == palette.PLUM[:3]


def test_a_replay_shows_the_story_as_it_was_at_each_step(player_at, tmp_path):
    player = player_at(POND + at_turn(1, say("Hello.")) + question())
    player.press("space", "2")
    player.session.write_recording(path := tmp_path / "run.recording")
    scene = player.window.scene = ReplayScene(player.ui, open_playback(path), None)
    shown = []
    for key in ("home", "right", "right"):
        player.press(key)
        player.frame_hash()
        view = scene.inspection.view
        shown.append((len(view.objectives), len(view.speech), bool(view.choice)))
    assert shown == [(1, 0, False), (1, 1, True), (1, 1, False)]


def test_long_narration_does_not_cover_the_choice_in_a_replay(player_at, tmp_path):
    player = player_at(at_turn(1, *[say(f"Line {n}.") for n in range(8)]) + question())
    player.press("space")
    player.session.write_recording(path := tmp_path / "run.recording")
    scene = player.window.scene = ReplayScene(player.ui, open_playback(path), None)
    player.press("end")
    player.frame_hash()
    strip = pygame.Rect(0, scene.camera.size[1], 1024, player.ui.px(scene.strip_height))
    assert scene._cards[-1][1].bottom <= scene.strip_top(strip) < strip.top


def test_a_harmless_animal_that_is_only_heard_has_a_row_if_named_or_listened_to(player_at):
    view = player_at().session.view
    sheep = Contact(1, "sheep", None, Place(9, 2), 3, "e", ("hearing",), 0, False)
    kit = sheep._replace(serial=2, kind="rabbit", name="Vetch")
    view = view._replace(
        contacts=(sheep, kit, kit._replace(serial=3, name="Tare", stance="unaware"))
    )
    assert shown_contacts(view) == [kit]
    assert shown_contacts(view._replace(me=view.me._replace(doing="alert"))) == [kit, sheep]
    assert shown_contacts(view._replace(contacts=(sheep._replace(name="sheep"),))) == []


def test_an_animal_that_was_heard_has_no_row_once_it_has_joined_the_party(player_at):
    view = player_at().session.view
    heard = Contact(1, "rabbit", "Sorrel", Place(9, 2), 3, "e", ("hearing",), 0, False)
    view = view._replace(contacts=(heard,), party=(view.me, view.me._replace(name="Sorrel")))
    assert shown_contacts(view) == []
