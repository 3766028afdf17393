"""Skipping the senses where nothing has changed must never change what happens."""

import pytest

from game.play.factories import match_factory
from game.systems.change_tracking import ChangeTrackingSystem

# Hours pass quickly, so that animals forget what still lies beside them.
FORGETFUL = "rules.time.turn_seconds = 600\nrules.knowledge.wild_hours = 1"


@pytest.mark.parametrize(
    ("name", "seed", "mod"),
    [("wilds", 0, None), ("wilds", 1, FORGETFUL), ("region:farm", 2, None)],
)
def test_the_events_are_those_of_sensing_everything_afresh(monkeypatch, mods, name, seed, mod):
    def events():
        match = match_factory(name, mods(mod))(seed, "careful", True)
        while match.turn < 120 and not match.outcome:
            match.play_turn()
        return match.take_events()

    def invalidate_everything(self, world):
        world.changes.places = []
        world.changes.movers = [
            animal for animal in world.animals.values() if animal.activity.strides
        ]
        world.changes.knack_owners = set(world.animals.values())
        for animal in world.animals.values():
            animal.invalidate_senses()

    skipping = events()
    monkeypatch.setattr(ChangeTrackingSystem, "process", invalidate_everything)
    assert skipping == events()


def test_what_happens_does_not_depend_on_whether_it_is_recorded():
    matches = [match_factory("wilds")(3, "careful", recorded) for recorded in (True, False)]
    for match in matches:
        for _ in range(100):
            match.play_turn()
    assert matches[0].digest() == matches[1].digest()
