"""When triggers fire, what conditions test, and what effects do."""

import pytest

from game.basics.grid import Place
from game.content.maps import level_from_tables, read_map
from game.content.mods import load_content
from game.content.stories.effects import EFFECT_FIELDS
from game.play.factories import match_factory
from game.play.game import Game
from game.play.inspector import Inspector
from game.play.match import Match, open_map
from game.play.storage.origins import origin_of
from game.systems.story.effects import EFFECTS
from game.systems.story.watching import ConditionWatcher

START = "{ turn_at_least = 0 }"
PIP_JOINS = ('"Pip", at = [5, 1],', '"Pip", at = [5, 1], player = true,')


def trigger(do, when=START, more=""):
    return f"[[trigger]]\n{f'when = {when}' if when else ''}\n{more}\ndo = [{do}]\n"


def said(events):
    return [(event["turn"], event["text"]) for event in events if event["type"] == "say"]


def acts(game, *actions):
    return [event for words in actions for event in game.act(words)]


def test_triggers_fire_once_in_the_order_of_the_file_from_turn_0(story):
    game = story(
        trigger('{ say = "early" }', '{ flag = "up" }')
        + trigger('{ set = "up" }')
        + trigger('{ say = "late" }', '{ flag = "Up" }')
        + trigger('{ say = "again" }', "{ turn_at_least = 2 }", "repeat = true")
    )
    lines = said(acts(game, "wait", "wait", "wait"))
    assert lines == [(0, "late"), (1, "early"), (2, "again"), (3, "again")]


def test_an_event_counts_only_in_its_own_turn(story):
    on = 'on = { type = "action", who = "leader", action = "Listen" }\nrepeat = true'
    game = story(trigger('{ say = "x" }', "{ turn_at_least = 2 }", on))
    assert said(acts(game, "listen", "wait", "listen", "wait")) == [(3, "x")]


def test_a_trigger_knows_what_a_stranger_hears_when_no_events_are_kept(field, tmp_path):
    on = 'on = { type = "percept", who = "Pip", sense = "hearing" }'
    path = tmp_path / "field.toml"
    path.write_text(field(trigger('{ end = "won" }', None, on)))
    match = match_factory(path, ())(0, "careful", False)
    game = Game(match, origin_of(match))
    # At 2 m, a thump cannot be missed.
    game.act("thump")
    assert game.outcome == "won"


def test_a_repeating_trigger_fires_for_each_event(story):
    game = story(
        trigger('{ add = "heard" }', None, 'on = { type = "say" }\nrepeat = true')
        + trigger('{ say = "a" }, { say = "b" }')
        + trigger('{ say = "two" }', '{ counter = "heard", at_least = 2, at_most = 2 }')
    )
    assert said(game.act("wait")) == [(0, "a"), (0, "b"), (1, "two")]


SET_UP = """
    { give = "clover" }, { set = "up" }, { add = "n", by = 3 }, { place = "apple", at = [12, 2] },
    { change = "health", by = -1000, who = "Pip" }, { wind = { from = "north", speed = "breeze" } }
"""


@pytest.mark.parametrize(
    ("condition", "turn"),
    [
        ('who = "Teasel", in_area = "home"', 1),
        ('who = "anyone", in_area = "home"', 1),
        ('who = "party", in_area = "home"', None),
        ('who = "shy", in_area = "far", in_party = false', 0),
        ('who = "leader", carries = "clover"', 0),
        ('who = "anyone", carries = "clover", level = "health", at_most = 1', None),
        ('who = "Pip", level = "health", at_least = 1, at_most = 1', 0),
        ('not = { who = "Pip", near = "leader", within = 3 }', 2),
        ('who = "Teasel", near = "party"', None),
        ('who = "leader", doing = "walking", on_terrain = "grass"', 1),
        ('who = "Pip", alive = true', 0),
        ('who = "anyone", alive = false', None),
        ('item = "apple", in_area = "far"', 0),
        ('item = "apple", in_area = "home"', None),
        ('flag = "up", for_turns = 2', 2),
        ('counter = "n", at_least = 4', None),
        ("not = { turn_at_most = 1 }", 2),
        ('light = "day", weather = "clear", wind_from = "n"', 0),
        ('any = [{ light = "night" }, { all = [{ flag = "up" }, { turn_at_least = 3 }] }]', 3),
    ],
)
def test_a_condition_first_holds_on_its_turn(story, condition, turn):
    game = story(trigger(SET_UP) + trigger('{ say = "x" }', f"{{ {condition} }}"), *PIP_JOINS)
    lines = said(acts(game, "move w", "move w", "move w"))
    assert lines == ([] if turn is None else [(turn, "x")])


def test_one_yet_to_come_is_not_dead_and_the_dead_say_nothing(story):
    game = story(
        trigger('{ say = "dead" }', '{ who = "Red", alive = false }')
        + trigger(
            '{ say = "early", who = "Red" }, { spawn = { kind = "fox", name = "Red", at = [6, 1], '
            'script = ["bite w"], traits = { agility = 1000, bite = 1000 } } }',
            "{ turn_at_least = 1 }",
        )
        + trigger(
            '{ say = "boo", who = "Pip" }, { join = "Pip" }, { say = "gone" }',
            '{ who = "Pip", alive = false }',
        )
    )
    assert said(acts(game, "wait", "wait")) == [(2, "gone")]
    assert len(game.view().party) == 1


@pytest.mark.parametrize(("wind", "turns"), [("w", [1, 2]), ("e", [])])
def test_smells_holds_in_every_turn_that_the_scent_reaches(story, wind, turns):
    # A keen nose reaches 20 m upwind and 5 m downwind.
    fox = '{ kind = "fox", name = "Red", at = [9, 1], script = [], traits.smelling = 1000 }'
    game = story(
        trigger(f'{{ wind = {{ from = "{wind}", speed = "breeze" }} }}, {{ spawn = {fox} }}')
        + trigger('{ say = "x" }', '{ who = "Red", smells = "leader" }', "repeat = true")
    )
    assert [turn for turn, _ in said(acts(game, "wait", "wait"))] == turns


def test_every_effect_has_a_function():
    assert list(EFFECTS) == list(EFFECT_FIELDS)


def test_the_seed_picks_one_flag_that_is_not_set_yet(field, new_game):
    text = trigger('{ set = "a" }, { set_one_of = ["a", "b", "c"] }') + "".join(
        trigger(f'{{ say = "{flag}" }}', f'{{ flag = "{flag}" }}') for flag in "abc"
    )
    games = (new_game(field(text), seed=seed) for seed in range(10))
    assert {"".join(line.text for line in game.view().speech) for game in games} == {"ab", "ac"}


def test_a_story_leaves_a_mark_with_its_makers_scent(story):
    mark = 'kind = "rabbit", at = [2, 1], message = "danger", minutes_old = 5, traits.age = 30'
    game = story(trigger(f"{{ mark = {{ {mark} }} }}"))
    game.act("wait")
    (read,) = (percept for percept in game.view().percepts if percept.source == "mark")
    assert (read.fact("message"), read.fact("age"), read.made) == ("danger", 30, -10)


def test_a_story_lays_a_trail_that_can_be_followed(story):
    trail = 'kind = "rabbit", path = [[2, 1], [4, 1], [4, 0]], traits.odour_risk = -50'
    game = story(trigger(f"{{ trail = {{ {trail} }} }}"))
    acts(game, "wait", *["track"] * 6)
    assert game.view().me.place[:2] == (4, 0)


@pytest.mark.parametrize("placed", ["true", "false"])
def test_a_story_places_and_recognises_a_herbs_double(story, placed):
    text = trigger(f'{{ place = "yarrow", at = [3, 1], lookalike = {placed} }}')
    for asked in ("true", "false"):
        carried = f'{{ who = "leader", carries = "yarrow", lookalike = {asked} }}'
        text += trigger(f'{{ say = "{asked}" }}', carried)
    assert said(acts(story(text), "take")) == [(1, placed)]


def test_a_coming_wind_is_only_a_warning(story):
    game = story(
        trigger('{ wind = { from = "w", speed = "breeze" } }')
        + trigger('{ wind = { from = "n", coming = true } }')
        + trigger('{ wind = { from = "n" } }', "{ turn_at_least = 2 }")
    )
    for expected in (("w", "n"), ("n", None)):
        game.act("wait")
        assert (game.view().sky.wind_from, game.view().sky.coming_wind) == expected


def test_a_gift_to_full_jaws_lies_at_the_feet(story):
    game = story(trigger('{ give = "clover" }, { give = "apple", who = "Teasel" }'))
    game.act("wait")
    view = game.view()
    assert view.me.carries and [thing.at for thing in view.remembered] == [view.me.place]


def test_items_are_taken_and_removed(story):
    game = story(
        trigger(
            '{ give = "clover" }, { take = "clover" }, { place = "apple", at = [2, 1] }, '
            '{ place = "apple", at = [4, 1] }, { remove = "apple", in_area = "home" }'
        )
    )
    game.act("wait")
    assert game.view().me.carries is None
    assert [thing.at for thing in game.view().remembered] == [Place(4, 1)]


def test_a_spawn_takes_a_free_tile_and_name_and_a_full_party_takes_nobody(field, write):
    spawn = '{ spawn = { kind = "rabbit", name = "Pip", at = [3, 1], player = true } }'
    match = Match(*open_map(write(field(trigger(", ".join([spawn] * 8))))), 0)
    animals = match.living_animals()
    assert [animal.name for animal in animals[3:]] == [f"Pip {n}" for n in range(2, 10)]
    assert len({animal.place for animal in animals}) == 11
    assert len(match.view().party) == match.content.rules.society.party_most


def test_terrain_changes_except_round_an_animal(story):
    game = story(trigger('{ terrain = "wall", at = [3, 1] }, { terrain = "wall", at = [4, 1] }'))
    acts(game, "move w", "move e", "move e")
    assert game.view().me.place == Place(3, 1)


def test_an_area_of_wall_opens_and_a_new_mouth_leads_below(story):
    game = story(
        trigger(
            '{ terrain = "burrow_mouth", in_area = "home" }, { terrain = "grass", at = [10, 1] }'
        )
        + trigger('{ say = "seen" }', None, 'on = { who = "Pip", about = "Shy", sense = "sight" }'),
        "at = [5, 1],",
        'at = [9, 1], facing = "e",',
    )
    assert said(acts(game, "move w", "enter")) == [(1, "seen")]
    assert game.view().me.place == Place(2, 1, 1)


def test_the_sky_and_scripts_change(story):
    game = story(
        trigger(
            '{ wind = { from = "e", speed = "high" } }, { wind = { from = "s" } }, '
            '{ weather = "rain" }, { script = ["move s"], who = "Pip" }'
        )
    )
    sky = game.view().sky
    assert (sky.wind_from, sky.wind_speed, sky.weather) == ("s", "high", "rain")
    actions = [event for event in game.act("wait") if event["type"] == "action"]
    assert [event["at"] for event in actions if event["who"] == "Pip"] == [[5, 2]]


def test_speech_has_a_place_only_if_the_speaker_is_perceived(story):
    lines = ", ".join(f'{{ say = "hi", who = "{who}" }}' for who in ("leader", "pip", "Shy"))
    speech = story(trigger(lines + ', { say = "hush" }')).view().speech
    assert [(line.who, line.at) for line in speech] == [
        ("Teasel", Place(3, 1)), ("Pip", Place(5, 1)), ("Shy", None), (None, None),
    ]  # fmt: skip


def test_a_loop_of_triggers_is_cut_off_and_named(story):
    game = story(
        trigger('{ say = "a" }', "{ turn_at_least = 1 }")
        + trigger('{ say = "b" }', START, 'name = "ping"\non = { text = "a" }\nrepeat = true')
        + trigger('{ say = "a" }, { say = "a" }', START, 'on = { text = "b" }\nrepeat = true')
    )
    with pytest.raises(ValueError, match=r"map.toml:20: a loop of triggers .*: ping, trigger 3$"):
        game.act("wait")
    game.act("wait")
    assert said(game.act("wait")) == [] and game.turn == 3


def test_a_long_chain_is_not_a_loop(story):
    links = [
        trigger(f'{{ say = "{n + 1}" }}', None, f'on = {{ text = "{n}" }}') for n in range(150)
    ]
    game = story("".join(reversed(links)) + trigger('{ say = "0" }'))
    assert game.view().speech[-1].text == "150"


def test_neither_keeping_events_nor_skipping_conditions_changes_a_story(monkeypatch, field, write):
    content = load_content()
    patterns = ['type = "check", who = "Pip"', 'type = "percept", who = "party"', 'who = "Shy"']
    text = "".join(
        trigger(f'{{ add = "n{index}" }}', None, f"on = {{ {pattern} }}\nrepeat = true")
        for index, pattern in enumerate(patterns)
    )
    text += trigger(
        '{ add = "in" }', '{ who = "leader", near = "Pip", within = 2 }', "repeat = true"
    )
    text += trigger(
        '{ add = "out" }', '{ not = { who = "leader", in_area = "home" } }', "repeat = true"
    )
    level = level_from_tables(read_map(write(field(text)), content).data, content, "field")

    def counters(log_events):
        match = Match(level, content, 3, "random", log_events)
        for _ in range(40):
            match.play_turn()
        return dict(Inspector(match).story().counters)

    kept = counters(True)
    assert len(kept) == 5 and counters(False) == kept

    def forget_everything(watcher, world):
        watcher.dirty |= {3, 4}
        watcher._watched.clear()

    monkeypatch.setattr(ConditionWatcher, "refresh", forget_everything)
    assert counters(True) == kept


def test_traits_change_what_an_animal_can_do_and_whom_it_hunts(story):
    fox = '{ kind = "fox", name = "Red", at = [9, 1], traits = { hunts = ["rodent"] } }'
    later = '{ traits = { hunts = ["rabbit"], run_speed = 2 }, who = "Red" }'
    game = story(trigger(f"{{ spawn = {fox} }}") + trigger(later, "{ turn_at_least = 20 }"))
    events = acts(game, *["wait"] * 60)
    attacks = [each["turn"] for each in events if each.get("verb") in ("pounce", "bite")]
    assert min(attacks) > 20
    red = next(each for each in game._match.world.animals.values() if each.name == "Red")
    assert (red.traits.run_speed, red.traits.voice) == (2, "yap")


@pytest.mark.parametrize(("traits", "word"), [("size = 9", "cannot change"), ("bight = 2", "bite")])
def test_traits_that_cannot_be_given_are_an_error(story, traits, word):
    with pytest.raises(ValueError, match=word):
        story(trigger(f"{{ traits = {{ {traits} }} }}"))
