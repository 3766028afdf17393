"""Events at rests: which one happens, its words, and what the shipped ones may do."""

import pytest

from game.basics.actions import parse_action
from game.content.mods import load_content
from game.content.rest_events import choice_name
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.storage.saves import match_from_save, save_of
from game.world.progress import Fate

EVENTS = load_content().rest_event
LAWN = """
[habitat.lawn]
ground = "grass"
[region.field]
name = "The field"
size = 80
habitats = { lawn = 1 }
[journey.lawn]
scout = "Sorrel"
names = ["A", "B", "C", "D", "E", "F", "G", "H"]
characters = true
rest_events = true
pursuers = ["vixen"]
head_start = { usual = 5, least = 5, most = 5 }
stages = [
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
    { regions = ["field"], time = "18:00", lead_minutes = 10 },
]
"""
NEVER = "".join(f'[rest_event.{name}]\nregions = ["down"]\n' for name in EVENTS)


def event(name, more="", text="", options='{ name = "yes" }'):
    return f'[rest_event.{name}]\ntitle = "T"\ntext = "{text}"\noptions = [{options}]\n{more}\n'


def rest(match):
    """Take the party straight to its next rest, and return the choice there."""
    match.world.progress.exit_taken = "field"
    match.play_turn()
    return match.view().choice


@pytest.fixture
def journey(mods):
    def start(events, seed=0, origin="wild_rabbit"):
        options = JourneyOptions(origin, journey="lawn")
        return JourneyMatch(load_content(mods(LAWN + NEVER + events)), seed, options, "idle")

    return start


def test_one_event_happens_at_a_rest_and_never_again(journey):
    match = journey(event("one") + event("two"))
    assert match.view().choice is None
    first = rest(match).name
    match.act_as_leader(parse_action("choose yes"))
    assert match.view().choice is None
    assert {first, rest(match).name} == {"rest_one", "rest_two"}


def test_its_words_are_filled_in_from_the_party(journey):
    match = journey(event("talk", text="$leader, $companion, $pursuer, $scout: $$5"))
    leader, *others = (member.name for member in match.view().party)
    texts = {f"{leader}, {other}, Old Tatter, Sorrel: $5" for other in others}
    assert rest(match).text in texts


def test_an_event_does_not_happen_without_what_it_draws_on(journey):
    needs = (
        'about = "Tansy"',
        'pursuers = ["stoats"]',
        'fooled_by = "water"',
        "head_start_at_most = 4",
        'when = { flag = "journey_never" }',
    )
    events = [event(f"need_{index}", need) for index, need in enumerate(needs)]
    events += [event(word, text=f"${word}") for word in ("companion", "lost", "hurt")]
    assert rest(journey("".join(events), origin="hare")) is None


def test_only_a_death_in_the_last_region_is_mourned(journey):
    match = journey(event("one", text="$lost") + event("two", text="$lost"))
    match.play_turn()
    match.fates.append(Fate("Pip", "fox", match.turn))
    assert rest(match).text == "Pip"
    assert rest(match) is None


def test_a_stranger_joins_as_a_character_after_a_save(journey):
    join = '{ spawn = { kind = "rabbit", name = "$stranger", in_area = "start", player = true } }'
    match = journey(event("meet", text="$stranger", options=f'{{ name = "yes", do = [{join}] }}'))
    name, match = rest(match).text, match_from_save(save_of(match))
    match.act_as_leader(parse_action("choose yes"))
    (member,) = [member for member in match.view().party if member.name == name]
    assert match.content.character[member.traits.character].name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (event("bad", text="$compainon"), "did you mean 'companion'"),
        (event("bad", 'fooled_by = "watter"'), "did you mean 'water'"),
        (
            event("bad", options='{ name = "a", do = [{ give = "clovr" }] }'),
            "did you mean 'clover'",
        ),
        (event("bad", options='{ name = "a" }, { name = "a" }'), "two options"),
    ],
)
def test_a_mistake_is_reported_with_its_line(mods, text, message):
    with pytest.raises(ValueError, match=rf"data.toml:\d+: .*{message}"):
        load_content(mods(text))


def test_every_shipped_event_is_a_choice_whose_default_is_harmless():
    assert len(EVENTS) >= 20
    for name, shipped in EVENTS.items():
        first, *others = shipped.options
        assert others and not first.when, name
        assert not {effect.verb for effect in first.do} & {"head_start", "leave", "spawn"}, name
        assert load_content().rest_event_of(choice_name(name)) is shipped


def test_each_option_tells_the_head_start_that_it_changes():
    for shipped in EVENTS.values():
        for option in shipped.options:
            for turns in (effect.head_start for effect in option.do if effect.head_start):
                assert f"{abs(turns)} turns" in (option.gain if turns > 0 else option.cost)


def test_a_text_that_its_words_make_too_long_is_cut(journey):
    match = journey(event("long", text="$pursuer " * 66))
    assert rest(match).text == ("Old Tatter " * 66)[:600]


def test_a_death_that_nobody_perceived_is_not_mourned(journey):
    match = journey(event("wake", text="$lost is dead."))
    match.play_turn()
    world = match.world
    friend = world.party_of()[-1]
    world.remove(friend)
    world.progress.fates.append(Fate(friend.name, "fox", world.turn))
    assert rest(match) is None


def test_no_option_offers_a_knack_that_the_leader_has():
    for event in load_content().rest_event.values():
        for option in event.options:
            conditions = [each.not_ for each in (event.when, option.when) if each and each.not_]
            taught = {effect.learn for effect in option.do if effect.learn}
            assert taught <= {each.knack for each in conditions}, option.name
