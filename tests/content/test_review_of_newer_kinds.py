"""`check` on characters, remarks, knacks, sounds and `$words`.

A comment holds words of the one message that its line must get. No other line may get any.
"""

import shutil

from game.commands.check import findings
from game.content.catalogue import ASSETS
from tests.tools.messages import line_of

ERRORS = """
[character.nettle]
name = "Nettle"
coat = "brown"                          ## six hexadecimal digits, such as "#b58d62", not 'brown'
portrait = "tansey"                     ## did you mean 'tansy'
family = "rabit"                        ## did you mean 'rabbit'
[character.dock]
name = "Dock"
portrait = "dock.svg"                   ## no folder or suffix
gift = { name = "A", traits = { freeze_turns = 2 } }   ## it belongs inside `temper`
flaw = { name = "B", adds = { freeze_turns = 2 } }     ## in `traits`, as temper.freeze_turns
[remarks.nettle]
seen = ["$Kind, $A_kind, $way, $$5.",
    "$knd!"]                            ## did you mean 'kind'
mourn = ["Poor $kind."]                 ## use one of Name, name
advice.foxx = ["Run."]                  ## did you mean 'fox'
[knack.stone]
name = "Stone"
icon = "thirts"                         ## did you mean 'thirst'
cooldwn = 3                             ## 'cooldown', which belongs inside `use` or `together`
[sound.drip]
parts = [{ seconds = 1 }]
pitch = [400]                           ## it belongs inside `parts`
[ambience.cave]
sound = "drip"                          ## has no `loop`
[rest_event.visit]
title = "A visit"
picture = "hair"                        ## did you mean 'hare'
options = [{ name = "go" }]
[rest_event.nap]
extends = "visit"
picture = "rabbit"
pose = "hid"                            ## did you mean 'hide'
"""
NOTES = """
[character.nettle]
name = "tansy"                          ## [character.tansy] and [character.nettle] are both
epitaph = "$name was brave."            ## $name is shown as written
gift = { name = "Brave", text = "Very." }   ## character.nettle.gift does nothing
[character.scout]
name = "Sorrel"                         ## [journey.main] and [character.scout] are both
[character.twin]                        ## [character.sedge] and [character.twin] are both
extends = "sedge"
remarks = "twins"
[remarks.twins]
hurt = ["Ow, $name."]                   ## no words are filled in on this topic
[remarks.netle]                         ## did you mean 'nettle'
[knack.idle]                            ## knack.idle does nothing
name = "Idle"
text = "It sounds well."
[knack.quick]
name = "Quick"
tireless = true
[knack.quick.together.soft_paws]
text = "Further."
range = 9                               ## changes a `use`, and quick has none
[prize.view]                            ## no route has view
rumour = "A view."
items = ["clover"]
[sound.terier_bark]                     ## did you mean 'terrier_bark'
extends = "yap"
[sound.music_clam]                      ## did you mean 'music_calm'
extends = "music_calm"
[sound.zither]                          ## name it in an [ambience]
extends = "wind"
[sound.bark]
loop = 3                                ## bark is an effect
[sound.hare_step]
extends = "step"
[sound.dog_growl]
extends = "growl"
[narration]
winter = "It is cold, $zork."           ## $zork may be shown as written
"""
MAP = """
surface = "..$"
legend = { "$" = "mud" }
[[creature]]
kind = "rabbit"
at = [0, 0]
temper = { clings = true }
freeze_turns = 2                        ## it belongs inside `temper`
[[objective]]
name = "a"
text = "Wait $turns, not $truns."       ## did you mean 'turns'
numbers = { turns = 3 }
when = { turn_at_least = 3 }
[[objective]]
name = "b"
text = "Wait $turns."                   ## give it a value in `numbers`
when = { turn_at_least = 3 }
[[trigger]]
when = { turn_at_least = 1 }
do = [{ say = "Hello, $leader. That is $5." }]   ## $leader is shown as written
"""


def assert_as_commented(found, text, path):
    lines = enumerate(text.split("\n"), 1)
    wanted = {number: line.partition("## ")[2] for number, line in lines if "## " in line}
    numbers = [line_of(line) for line in found if line.startswith(f"{path}:")]
    assert sorted(numbers) == list(wanted), "\n".join(found)
    for number, message in zip(numbers, found, strict=True):
        assert wanted[number] in message


def test_each_mistake_in_a_mod_is_an_error(write):
    path = write(ERRORS, "mod/data.toml")
    assert_as_commented(findings(path.parent, [])[0], ERRORS, path)


def test_what_is_legal_but_useless_gets_a_note(write):
    path = write(NOTES, "mod/data.toml")
    errors, notes = findings(path.parent, [], start_games=False)
    assert not errors
    assert_as_commented(notes, NOTES, path)


def test_the_words_of_a_maps_story_are_checked(write):
    errors, notes = findings(path := write(MAP), [])
    assert len(errors) == 2
    assert_as_commented(errors + notes, MAP, path)


def test_the_games_own_data_would_get_no_message_as_a_mod(tmp_path):
    shutil.copytree(ASSETS / "data/sounds", tmp_path / "mod")
    for name in (
        "characters",
        "remarks",
        "knacks",
        "keepsakes",
        "rest_events",
        "route",
    ):
        shutil.copy(ASSETS / f"data/{name}.toml", tmp_path / "mod")
    assert findings(tmp_path / "mod", [], start_games=False) == ([], [])
