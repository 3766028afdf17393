"""The player is told what is new and matters, by all five senses, and no more."""

import pytest

from game.content.mods import load_content
from game.play.narration.narrator import Narrator

SURE = 1000


def narration(played, *actions):
    narrator = Narrator(load_content())
    lines = narrator.narrate(played.view)
    for action in actions:
        played.act(action)
        lines += narrator.narrate(played.view)
    return lines


@pytest.mark.parametrize("wind", ["e", "w"])
@pytest.mark.parametrize("time", ["12:00", "23:00"])
def test_a_party_of_five_crosses_an_empty_meadow_in_near_silence(scene, wind, time):
    scene.settings["time"] = time
    scene.wind(wind)
    scene.lay(".", (60, 10))
    for number, place in enumerate([(4, 5), (3, 4), (3, 6), (2, 5), (1, 5)]):
        scene.add("creature", "rabbit", place, name=f"Rabbit {number}", player=True)
    played = scene.start()
    lines = narration(played, *["move e"] * 60)
    assert min(member.place.x for member in played.view.party) > 50
    assert len(lines) <= 1, lines


def test_all_five_senses_are_told(scene):
    scene.draw("....", "....", layer="burrow")
    scene.lay("O", 0)
    scene.lay("O", 0, layer="burrow")
    scene.player(hearing=SURE, smelling=SURE, keen_nose=True)
    scene.fox(8)
    scene.noise(5)
    scene.odour(4, "smoke")
    scene.item(0, "clover")
    scene.animal("Stranger", 1, layer="burrow")
    lines = narration(scene.start(), "eat", "enter")
    assert {line.sense for line in lines} >= {"sight", "hearing", "smell", "taste", "touch"}


def test_a_steady_sound_or_smell_is_told_once(scene):
    scene.player(hearing=SURE, smelling=SURE, keen_nose=True)
    scene.noise(5)
    scene.odour(4, "smoke")
    lines = narration(scene.start(), *["wait"] * 40)
    assert [line.sense for line in lines] == ["smell", "hearing"]


def test_what_is_known_of_a_species_is_offered_at_the_first_meeting(scene):
    scene.player(knows=[])
    scene.fox(13, script=["move w"] * 6)
    lines = [line for line in narration(scene.start(), *["wait"] * 8) if line.tone == "lore"]
    assert [line.turn for line in lines] == [3]
    assert load_content().creature["fox"].lore in lines[0].text


def test_a_line_of_blood_is_told_once(scene):
    scene.player()
    for metres in range(2, 8):
        scene.spoor(metres, kind="rabbit", form="blood")
    lines = narration(scene.start(), *["move e"] * 8)
    assert sum("blood" in line.text for line in lines) == 1


def test_who_left_a_mark_is_told_once_and_its_message_each_time(scene):
    scene.player(smell_level=6)
    scene.animal("Sorrel", 2, script=["mark food", "move e", "move e", "mark danger"])
    lines = narration(scene.start(), *["wait"] * 4, *["move e"] * 3)
    marks = [line.text for line in lines if "mark" in line.text]
    assert ["“food”" in marks[0], "“danger”" in marks[-1]] == [True, True]
    assert "female" not in marks[-1]
    assert any("female" in line.text for line in lines)
