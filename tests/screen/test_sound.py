"""Tests which effects, ambience and music are chosen."""

from itertools import product

import pytest

from game.animal.contacts import Contact
from game.animal.view import KnownDin, Sky
from game.basics.grid import Place
from game.content.mods import load_content
from game.content.source import InputError
from game.play.sandbox import Sandbox
from game.screen.scenes.sandbox import SandboxScene
from game.screen.sound.background import background_of
from game.screen.sound.cues import STRIDES, UNKNOWN_SOUND, cues_between, sound_for

CONTENT = load_content()
OPEN = 'surface = """\n' + f"{'.' * 14}\n" * 9 + '"""\n'


@pytest.fixture
def heard(session_on_map):
    """Return a function that gives the cues of a rabbit at (2, 2) for one noise."""

    def make(noise, at, traits="hearing = 500", **options):
        more = f'{traits}\n[[noise]]\nkind = "{noise}"\nat = {list(at)}\n'
        session = session_on_map(more, OPEN, **options)
        before = session.view
        session.act("wait")
        return cues_between(before, session.view, session.content)

    return make


def test_a_sound_comes_from_where_it_was_heard(heard):
    places = ((0, 2), (2, 0), (2, 4), (4, 0), (4, 2))
    (west,), (north,), (south,), (north_east,), (east,) = (heard("bark", at) for at in places)
    assert -1 < west.pan < north.pan == 0 == south.pan < north_east.pan < east.pan == -west.pan
    assert south.from_south and not north.from_south


def test_a_sound_is_softer_for_being_far_or_quiet(heard):
    (near,), (far,), (quiet,) = heard("bark", (6, 2)), heard("bark", (12, 2)), heard("yap", (12, 2))
    assert near.volume > far.volume > quiet.volume


def test_what_was_not_heard_is_not_played(heard):
    assert heard("bark", (11, 2), "hearing = -1000") == []


def test_what_was_not_recognised_is_only_a_rustle(heard):
    cues = (
        cue
        for level in range(-160, -20, 12)
        for cue in heard("bark", (11, 2), f"hearing = {level}")
    )
    assert {cue.sound_name for cue in cues} == {"rustle", "bark"}


def test_what_a_companion_also_heard_is_played_once_and_from_the_leaders_side(heard):
    friend = '[[creature]]\nkind = "rabbit"\nat = [9, 2]\nplayer = true\nscript = []\nhearing = 500'
    # It is west of the companion, and east of the leader. Only the companion can hear the clock.
    for noise, hearing in (("bark", 500), ("clock", -40)):
        (cue,) = heard(noise, (8, 2), f"hearing = {hearing}\n{friend}")
        assert cue.pan > 0


def test_below_ground_sounds_are_muffled_and_the_weather_is_not_heard(player_at):
    player = player_at(top='weather = "rain"\nwind = { from = "w", speed = "high" }\n')
    player.press("n")
    cues, above = player.scene.sounds()
    assert {"rain", "gale"} <= set(above.ambience)
    assert [cue.muffled for cue in cues] == [False]
    player.press("return")
    cues, below = player.scene.sounds()
    assert below.ambience == ("burrow",)
    assert [cue.muffled for cue in cues] == [True]


def test_a_deaf_leader_has_only_the_music(player_at):
    player = player_at('lacks = ["hearing"]\n')
    player.press("right")
    assert player.scene.sounds() == ([], ((), "music_calm"))


def test_a_menu_has_the_music_of_what_is_under_it(launch_game, player_at):
    new_player, playing = launch_game(), player_at()
    playing.press("escape")
    assert new_player.scene.caption == "New to Downwind?"
    assert new_player.scene.sounds()[1].music == "music_title"
    assert playing.scene.sounds()[1].music == "music_calm"


def test_every_noise_has_a_sound():
    for noise in CONTENT.noise:
        assert sound_for(CONTENT, noise, None) != UNKNOWN_SOUND, noise


def test_each_hunter_has_its_own_step_and_voice():
    hunters = ("fox", "stoat", "cat", "badger", "dog", "man", "owl", "buzzard")
    for noises in (["walk"] * 8, [CONTENT.creature[kind].voice or "pounce" for kind in hunters]):
        names = map(sound_for, [CONTENT] * 8, noises, hunters)
        assert len({CONTENT.sound[name] for name in names}) == len(hunters)
    assert {sound_for(CONTENT, gait, "terrier") for gait in STRIDES} == {"dog_step"}


def test_each_region_hour_and_weather_has_its_own_ambience(session_on_map):
    view = session_on_map().view

    def ambience(region, light="day", weather="clear", din=None):
        sky = Sky(0, light, weather, din=din)
        return background_of(view._replace(map_name=region, sky=sky), CONTENT).ambience

    regions = [region.name for region in CONTENT.region.values()]
    for light, weather in product(("dawn", "day", "dusk", "night"), CONTENT.weather):
        assert len({ambience(name, light, weather) for name in regions}) == len(regions)
    for name in regions:
        assert ambience(name, "day") != ambience(name, "night")
        assert len({ambience(name, "day", each) for each in CONTENT.weather}) == len(
            CONTENT.weather
        )
    assert ambience("A single map") == ambience(CONTENT.region["hedgerows"].name)
    assert ambience("", din=KnownDin("Train", None, "", 250, 40, 5, 2, None)) == ("din",)


@pytest.mark.parametrize(
    ("threat", "x", "doing", "stance", "mood"),
    [
        (False, 4, "running", "unaware", "calm"),
        (True, 60, "walking", None, "calm"),
        (True, 20, "walking", None, "uneasy"),
        (True, 8, "running", None, "hunted"),
        (True, 8, "creeping", "hunting", "hunted"),
        (True, 3, "fighting", "striking", "peril"),
    ],
)
def test_the_music_tightens_with_known_danger(session_on_map, threat, x, doing, stance, mood):
    fox = Contact(1, "fox", None, Place(x, 2), 0, "e", (), 0, threat, doing=doing, stance=stance)
    view = session_on_map().view._replace(contacts=(fox,))
    assert background_of(view, CONTENT).music == f"music_{mood}"


def test_a_mod_adds_and_replaces_sounds(heard, write):
    beep = "parts = [{ seconds = 0.2, pitch = [440] }]\n"
    mod = write(f"[noise.hoot]\n[sound.hoot]\n{beep}[sound.bark]\n{beep}", "owls/owls.toml").parent
    assert [cue.sound_name for cue in heard("hoot", (4, 2), mods=[mod])] == ["hoot"]
    assert load_content([mod]).sound["bark"].parts[0].pitch == (440,)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("[sound.a]\nparts = [{ pitch = [440] }]", "each part needs `seconds`"),
        ("[sound.a]\nparts = [{ seconds = 9 }]", "at most 4 seconds"),
        ("[sound.a]\nparts = [{ seconds = 1, pitch = [nan] }]", "pitch"),
        ("[sound.a]\nloop = 9\nparts = [{ seconds = 9, scatter = 99 }]", "at most 600 bursts"),
        ('[ambience.a]\nsound = "wnd"', "did you mean 'wind'"),
    ],
)
def test_a_bad_sound_is_refused_with_its_line(write, text, why):
    with pytest.raises(InputError, match=rf"bad\.toml:\d: .*{why}"):
        load_content([write(text, "bad/bad.toml").parent])


def test_the_sandbox_plays_what_the_watched_animal_hears_and_only_going_forward(launch_game, write):
    rabbit = (
        '[[creature]]\nkind = "rabbit"\nname = "Pip"\nat = [2, 2]\nhearing = 500\nscript = []\n'
    )
    path = write(f'{OPEN}{rabbit}[[noise]]\nkind = "bark"\nat = [9, 2]\n', "map.toml")
    player = launch_game()
    scene = player.window.scene = SandboxScene(player.ui, Sandbox(str(path), (), 0))

    def cues_after(key):
        player.press(key)
        return scene.sounds()[0]

    assert (cues_after("."), cues_after(",")) == ([], [])
    player.press("tab")
    player.choose("Pip")
    assert scene.sounds()[0] == []
    (cue,) = cues_after(".")
    assert cue.pan > 0
    assert scene.sounds() == ([], background_of(scene.inspection.view, CONTENT))
    assert cues_after(",") == []
