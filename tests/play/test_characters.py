"""Who sets out on a journey, and who is met on the way."""

from pathlib import Path

import pytest

from game.content.mods import load_content
from game.content.source import InputError
from game.play.journey_setup import JourneyOptions, starting_party


def mod(folder: Path, text: str) -> Path:
    (folder / "data.toml").write_text(text)
    return folder


def test_companions_are_characters_of_both_sexes_and_the_leader_is_plain() -> None:
    content, met = load_content(), set()
    names = {character.name for character in content.character.values()}
    for seed in range(40):
        leader, *companions = party = starting_party(content, JourneyOptions(), seed)
        assert leader.traits.character is None and leader.name not in names
        assert {member.traits.sex for member in party} == {"female", "male"}
        for member in companions:
            character = content.character[member.traits.character or ""]
            assert (member.name, member.traits.sex) == (character.name, character.sex)
        met |= {member.name for member in companions}
    assert met == names


def test_a_mod_with_its_own_names_gets_them(tmp_path: Path) -> None:
    names = ["Tansy", *"ABCDEFG"]
    content = load_content([mod(tmp_path, f"[journey.main]\nnames = {names}")])
    for seed in range(8):
        for member in starting_party(content, JourneyOptions(), seed):
            assert member.name in names and member.traits.character is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("adds = { heering = 5 }", "did you mean 'hearing'"),
        ("traits = { run_speed = 9 }", "run_speed"),
        ('traits = { voice = "aria" }', "aria"),
        ('knows = ["foxx"]', "did you mean 'fox'"),
    ],
)
def test_a_bad_gift_is_reported_with_its_line(tmp_path: Path, line: str, message: str) -> None:
    with pytest.raises(InputError, match=rf"data\.toml:2\b.*{message}"):
        load_content([mod(tmp_path, f"[character.tansy.gift]\n{line}")])


def test_a_creature_with_no_name_is_called_after_its_character(play):
    block = '[[{}]]\nkind = "rabbit"\nat = [{}, 0]\ncharacter = "{}"\n'.format
    events = play(
        'surface = "......"\n'
        + block("creature", 0, "Tansy")
        + block("creature", 1, "tansy")
        + block("creature", 2, "sedge")
        + 'name = "Ash"\n'
        + block("spawn", 5, "sloe")
        + "every = 1\nmost = 1\n"
        + '[[trigger]]\nwhen = { who = "Tansy", alive = true }\n'
        + 'do = [{ spawn = { kind = "rabbit", at = [4, 0], traits = { character = "whin" } } }]',
        turns=3,
    )
    assert {event["who"] for event in events.of("action")} == {
        "Tansy",
        "rabbit",
        "Ash",
        "Sloe",
        "Whin",
    }
