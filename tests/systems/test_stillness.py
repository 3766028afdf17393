"""Skipping the senses where nothing has changed must never change what happens."""

import pytest

from game.play.starting import starter
from game.systems.stillness import Stillness


@pytest.mark.parametrize(("name", "seed"), [("wilds", 0), ("wilds", 1), ("region:farm", 2)])
def test_the_events_are_those_of_sensing_everything_afresh(monkeypatch, name, seed):
    def events():
        match = starter(name)(seed, "careful", True)
        while match.turn < 120 and not match.outcome:
            match.play_turn()
        return match.take_events()

    def afresh(self, world):
        world.disturbances = []
        world.movers = [animal for animal in world.animals.values() if animal.strides]
        for animal in world.animals.values():
            animal.unsettle()

    skipping = events()
    monkeypatch.setattr(Stillness, "process", afresh)
    assert skipping == events()


def test_what_happens_does_not_depend_on_whether_it_is_recorded():
    matches = [starter("wilds")(3, "careful", recorded) for recorded in (True, False)]
    for match in matches:
        for _ in range(100):
            match.play_turn()
    assert matches[0].digest() == matches[1].digest()
