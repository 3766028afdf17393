"""`test`: counts, order and rates, and what a failure says."""

import shlex

import pytest

# The rabbit sniffs on turns 1 and 3, and thumps on turn 2. It creeps in silence half of the time.
MAP = """\
surface = '''
......
..x...
'''
legend = { x = "pine" }
[[creature]]
kind = "rabbit"
name = "Teasel"
at = [1, 0]
agility = 2
script = ["sniff", "thump", "sniff", "creep e"]
[[creature]]
kind = "fox"
at = [5, 1]
script = []
[[expect]]
"""
SNIFF, THUMP = '{ who = "teasel", action = "sniff" }', '{ action = "thump" }'
CREEP = 'event = { rule = "creep", success = true }; runs = 40; by_turn = 6'


@pytest.mark.parametrize(
    ("block", "failure"),
    [
        (f"event = {SNIFF}", None),
        (f"event = {THUMP}; by_turn = 1", "by turn 1, but it never came"),
        (f"event = {THUMP}; from_turn = 3; by_turn = 9", "but it never came"),
        (f"event = {THUMP}; never = true", "but it came on turn 2"),
        ('event = { type = "death" }; never = true; by_turn = 9', None),
        ('event = { type = "end", turn = 9 }; by_turn = 9', None),
        ('event = { terms = { bonus = { agility = 2 } }, rule = "creep" }', None),
        (f"event = {SNIFF}; count = 2; by_turn = 9", None),
        (f"event = {SNIFF}; count = 1", "one too many came on turn 3"),
        (f"event = {SNIFF}; at_least = 3; by_turn = 9", "it came 2 times"),
        (f"event = {SNIFF}; at_least = 1; at_most = 2; by_turn = 9", None),
        (f"event = {SNIFF}; after = {THUMP}; count = 1; by_turn = 9", None),
        (f"event = {SNIFF}; before = {THUMP}; count = 1", None),
        (f"event = {THUMP}; before = {SNIFF}", "it had not come by turn 1"),
        (f"event = {THUMP}; after = {SNIFF}; before = {SNIFF}", None),
        (f"event = {SNIFF}; after = {{ type = 'death' }}; by_turn = 9", '"death" } never came'),
        (f"event = {SNIFF}; before = {{ type = 'death' }}; by_turn = 9", '"death" } never came'),
        (f"{CREEP}; percent = [25, 75]", None),
        (f"{CREEP}; percent = [90, 100]", "in 90% to 100% of 40 runs, but that held in"),
        (f"{CREEP}; percent = [0, 10]", "it came 1 time"),
    ],
)
def test_a_block_passes_or_fails_with_its_reason(downwind, write, block, failure):
    done = downwind("test", write(MAP + block.replace("; ", "\n")))
    assert done.status == bool(failure)
    assert (failure or "1 passed, 0 failed") in done.out


def test_a_failure_shows_the_map_the_nearest_events_and_a_command_that_works(downwind, write):
    write(
        MAP + 'event = { who = "Teasel", action = "creep e", at = [0, 0] }\nby_turn = 6', "a b.toml"
    )
    lines = [line.strip() for line in downwind("test", "a b.toml", "--seed", 4).out.splitlines()]
    assert lines[0].startswith("a b.toml:16: expected {")
    assert lines[1:6] == ["On turn 6:", "..1...", "..x..2", "1 Teasel at [2, 0]", "2 fox at [5, 1]"]
    assert any('action = "creep e"' in line and "at = [2, 0]" in line for line in lines[6:])
    [command] = [line.partition("downwind ")[2] for line in lines if line.startswith("To watch")]
    assert '{"turn": 6, "type": "end", "seed": 4' in downwind(*shlex.split(command)).out


def test_a_block_chooses_its_bot(downwind, write):
    text = 'surface = "..."\ngoal.at = [2, 0]\ncreature = [{kind="rabbit", at=[0, 0], player=true}]'
    block = '\n[[expect]]\nevent = {{ outcome = "won" }}\nby_turn = 20\nbot = "{}"\ncount = {}'
    done = downwind("test", write(text + block.format("careful", 1) + block.format("idle", 0)))
    assert done.out == "2 passed, 0 failed\n"


@pytest.mark.parametrize(
    "mistake",
    [
        'event = { who = "Teazel" }',
        'event = { action = "thmup" }',
        'event = { type = "death" }\n[[item]]\nkind = "clover"\nat = [0, 0]\nsprite = "clovr"',
    ],
)
def test_a_map_with_an_error_fails(downwind, write, mistake):
    done = downwind("test", write(f"{MAP}never = true\nby_turn = 2\n{mistake}"))
    assert done.status == 1
    assert "did you mean" in done.out and done.out.endswith("0 passed, 1 failed\n")


def test_a_mod_with_an_error_fails(downwind, write):
    write('[creature.fox]\nhunts = ["rabit"]', "mod/data.toml")
    write(MAP + 'event = { type = "death" }\nnever = true\nby_turn = 2', "mod/maps/a.toml")
    done = downwind("test", "mod")
    assert (done.status, done.out.splitlines()[-1]) == (1, "0 passed, 1 failed")


def test_a_map_that_cannot_be_loaded_does_not_hide_the_others(downwind, write):
    write(MAP.replace("rabbit", "rabit") + f"event = {SNIFF}", "maps/a.toml")
    write(f"{MAP}event = {SNIFF}", "maps/b.toml")
    done = downwind("test", "maps")
    assert (done.status, done.out) == (2, "1 passed, 1 failed\n")
    assert "did you mean 'rabbit'" in done.err


def test_it_says_when_there_was_nothing_to_test(downwind, write):
    assert "nothing was tested" in downwind("test", write('surface = "."')).out


def test_a_folder_of_maps_needs_no_mod(downwind, write):
    for name in ("scenes/one.toml", "scenes/more/two.toml"):
        write(f"{MAP}event = {SNIFF}", name)
    assert downwind("test", "scenes").out == "2 passed, 0 failed\n"
