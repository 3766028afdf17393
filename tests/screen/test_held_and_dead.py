"""What is offered and told about the held, the dead and the unseen."""

import pytest

from game.animal.contacts import Contact
from game.animal.percepts import Happening, Percept
from game.basics.grid import BURROW, Place
from game.play.narration.narrator import Narrator
from game.presenting.finds import useful_finds
from game.presenting.shown_contacts import is_layer_known, shown_contacts
from game.presenting.targets import target_directions
from game.presenting.useful_commands import useful_commands

FRIEND = '[[creature]]\nkind = "rabbit"\nname = "Burdock"\nat = [3, 2]\nplayer = true\n'
SNARED = """
perception = 1000
[[creature]]
kind = "rabbit"
at = [3, 3]
perception = -1000
script = ["move n", "wait", "wait"]
[[item]]
kind = "snare"
at = [3, 2]
"""


def heard(serial, kind, name, at, doubt):
    return Contact(serial, kind, name, at, doubt, "e", ("hearing",), 0, False)


def with_friend(view, **changes):
    return view._replace(party=(view.party[0], view.party[1]._replace(**changes)))


def test_a_snare_with_a_stranger_in_it_is_not_safe_and_a_kick_is_offered(session_on_map):
    session = session_on_map(SNARED)
    session.act("wait")
    session.act("search")
    view, content = session.view, session.content
    [snare] = [each for each in useful_finds(view, content) if each.percept.kind == "snare"]
    assert "safe" not in snare.detail
    assert "kick" in dict(useful_commands(view, content))


def test_a_kick_is_offered_at_a_holder_that_is_only_felt(session_on_map):
    session = session_on_map(FRIEND)
    held = session.view.me.condition._replace(held=True)
    stoat = heard(1, "stoat", None, Place(3, 2), 0)._replace(threat=True, sensed_now=("touch",))
    view = with_friend(session.view, place=Place(4, 2), condition=held)._replace(contacts=(stoat,))
    assert "kick" in dict(useful_commands(view, session.content))
    assert list(target_directions("kick", view, session.content)) == ["e"]


@pytest.mark.parametrize("alive", [True, False])
def test_only_a_living_friend_is_offered_for_tracking(session_on_map, alive):
    session = session_on_map(FRIEND)
    trail = Percept("smell", "trail", "Teasel", 0, Place(2, 2), "rabbit", "Burdock")
    view = with_friend(session.view, alive=alive)._replace(percepts=(trail,))
    assert ("track" in dict(useful_commands(view, session.content))) == alive


def test_a_named_stranger_is_shown_once_where_it_is_best_placed(session_on_map):
    contacts = [heard(n, "rabbit", "Mattock", Place(4 * n, 2), n) for n in (3, 1, 2)]
    view = session_on_map().view._replace(contacts=tuple(contacts))
    assert shown_contacts(view) == [contacts[1]]


@pytest.mark.parametrize(("kind", "is_known"), [("terrier", False), ("sheep", True)])
def test_a_digger_that_is_heard_from_below_may_not_be_above(session_on_map, kind, is_known):
    session = session_on_map()
    view = session.view._replace(me=session.view.me._replace(place=Place(2, 2, BURROW)))
    contact = heard(1, kind, None, Place(6, 2), 3)
    assert is_layer_known(contact, view, session.content) == is_known


@pytest.mark.parametrize("name", ["Burdock", None])
def test_a_death_is_told_once_and_nothing_of_the_dead_after_it(session_on_map, name):
    session = session_on_map(FRIEND)
    narrator, view = Narrator(session.content), with_friend(session.view, alive=False)
    narrator.narrate(session.view)

    def killed(by, cause):
        return Happening(by, 8, 0, "killed", (("name", "Burdock"), ("cause", cause)))

    scream = Happening("Burdock", 7, 0, "squeal_failed", (("thing", "fox"),))
    squeal = Percept("hearing", "sound", "Teasel", 0, Place(2, 2), "rabbit", name, "e", 1)
    view = view._replace(
        happenings=(
            killed("Teasel", session.content.say("unknown_animal")),
            scream,
            killed("Burdock", "fox"),
        ),
        sounds=(squeal._replace(facts=(("means", "danger"),), look="squeal"),),
    )
    told = [line.text for line in narrator.narrate(view)]
    assert told == ["Burdock screams for help!", "The fox has killed Burdock."]
    assert not narrator.narrate(view._replace(happenings=(killed("Tansy", "dog"),), sounds=()))
