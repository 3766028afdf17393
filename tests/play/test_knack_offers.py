"""The knacks of a journey: the first, the offers at rests, and who keeps them."""

import pytest

from game.animal.ways_on import WayOn
from game.basics.actions import parse_action
from game.basics.grid import distance
from game.commands.main import main
from game.content.mods import load_content
from game.content.source import InputError
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions, starting_party
from game.play.knack_offers import first_knack, give_first_knack, offered_knacks
from game.rules.knacks import with_knacks
from game.world.components import ItemStack, Thing
from game.world.queries import query

CONTENT = load_content()
PROFESSIONS = [name for name in CONTENT.profession if name != "none"]


def leader(profession, origin="wild_rabbit"):
    party = starting_party(CONTENT, JourneyOptions(origin, profession), 0)
    give_first_knack(CONTENT, party)
    return party[0].traits


def offers_of_a_run(traits, seed, rests=4):
    """Yield each rest's offer to a leader that takes the first."""
    for stage in range(1, rests + 1):
        yield (names := offered_knacks(CONTENT, traits, 3, f"{seed} {stage}"))
        traits = with_knacks(CONTENT, traits, names[:1])


@pytest.mark.parametrize("profession", PROFESSIONS)
def test_offers_are_new_and_begin_with_the_profession(profession):
    for seed in range(5):
        held = set(leader(profession).knacks)
        assert held == {CONTENT.profession[profession].knack}
        for names in offers_of_a_run(leader(profession), seed):
            assert len(set(names) - held) == 3
            assert profession in CONTENT.knack[names[0]].professions
            held.add(names[0])


def test_ten_seeds_offer_most_knacks_in_two_rests():
    runs = (offers_of_a_run(leader("scout"), seed, 2) for seed in range(10))
    offered = {name for run in runs for names in run for name in names}
    assert len(offered) >= 22
    assert all(CONTENT.knack[name].offered for name in offered)


def test_a_hare_is_offered_no_digging():
    hare = leader("digger", "hare")
    assert first_knack(CONTENT, hare.model_copy(update={"knacks": ()})) == hare.knacks[0]
    offered = [
        name for seed in range(20) for names in offers_of_a_run(hare, seed) for name in names
    ]
    assert not any("digs" in CONTENT.knack[name].body for name in (*offered, *hare.knacks))


def test_a_rest_offers_knacks_first_and_the_party_learns_the_pick():
    match = JourneyMatch(CONTENT, 1000, JourneyOptions(profession="ghost"))
    assert match.view().choice is None
    hunters = [animal.place for animal in match.world.animals.values() if animal.traits.hunts]
    keepsakes = [thing for thing, stack in query(Thing, ItemStack) if stack.item.keepsake]
    assert any(thing.kind in CONTENT.profession["ghost"].keepsakes for thing in keepsakes)
    assert any(distance(thing.place, at) <= 9 for thing in keepsakes for at in hunters)
    match._move_party_to(match.world, WayOn("wood", "wood", has_signs=True))
    choice = match.view().choice
    assert (choice.name, len(choice.options)) == ("knack", 3)
    match.act_as_leader(parse_action(f"choose {choice.options[2].name}"))
    wanted = {"soft_paws", choice.options[2].name}
    assert all(wanted <= set(member.traits.knacks) for member in match.world.party_of())


def test_stories_teach_and_ask_and_a_newcomer_learns_what_all_know(new_game):
    game = new_game("""
        surface = "........"
        creature = [
            { kind = "rabbit", name = "Teasel", at = [0, 0], player = true },
            { kind = "rabbit", name = "Pip", at = [1, 0], player = true },
            { kind = "hare", name = "Long", at = [3, 0], script = [] },
        ]
        [[trigger]]
        when = { turn_at_least = 0 }
        do = [{ learn = "tiptoe" }, { learn = "pitfall" }, { learn = "nibbler", who = "Pip" }]
        [[trigger]]
        when = { who = "party", knack = "tiptoe" }
        do = [{ join = "Long" }]
    """)
    game.act("wait")
    assert [member.traits.knacks for member in game.view().party] == [
        ("tiptoe", "pitfall"),
        ("tiptoe", "pitfall", "nibbler"),
        ("tiptoe",),
    ]


def test_a_mods_knack_can_set_traits(new_game):
    mod = '[knack.owl_eyes]\nname = "Owl eyes"\ntraits = { night_eyes = true }'
    text = 'surface = ".."\n[[creature]]\nkind = "rabbit"\nat = [0, 0]\nplayer = true\n'
    assert new_game(text + 'knacks = ["owl_eyes"]', mod=mod).view().me.traits.night_eyes


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("use = { range = 5 }", "does nothing"),
        ('use = { noise = "thmp" }', "thump"),
        ('use = { tunnel = "blind" }', "needs a `range`"),
        ('detects = [{ sense = "hearing", of = "marks", within = 5 }]', "make no sound"),
        ('rewards = [{ after = "eet", lends = "no_scent" }]', "eat"),
        ('together = { tiptoes = { text = "x" } }', "tiptoe"),
        ("traits = { night_eye = true }", "night_eyes"),
        ('silent = "walk"', "should be a list"),
        ('use = "bark"', "should be a table"),
        ("together = { tiptoe = 3 }", "should be a table"),
    ],
)
def test_a_mistake_in_a_knack_is_located(mods, line, words):
    with pytest.raises(InputError, match=f"data.toml:3: .*{words}"):
        load_content(mods(f'[knack.new]\nname = "New"\n{line}'))


def test_an_older_mod_keeps_its_own_item_of_a_keepsakes_name(mods):
    flint = load_content(mods('[item.flint]\ncategory = "food"\nenergy = 3')).item["flint"]
    assert (flint.energy, flint.keepsake, flint.carried) == (3, False, None)


@pytest.mark.parametrize(
    ("flags", "knack"), [([], "thrown_thump"), (["--profession", "scout"], "trail_reader")]
)
def test_the_bot_of_a_build_plays_its_own_profession(monkeypatch, flags, knack):
    started = []
    monkeypatch.setattr(
        "game.commands.sim._play_and_print", lambda match, *_: started.append(match)
    )
    main(["sim", "--bot", "trickster", *flags])
    assert started[0].view().me.traits.knacks == (knack,)
