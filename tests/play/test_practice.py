"""Practice needs something new, or something at stake."""

import pytest

from game import Game
from game.basics.actions import WAIT
from game.world.components import Script
from game.world.factories import make_animal
from game.world.travellers import free_tiles

DANGERS = 3
MOD = f"""
[difficulty.normal]
danger = 0
companions = 0
[creature.rabbit]
agility = 100
hearing = 500
[region.hedgerows]
size = 96
[journey.main]
practice_turns = 1
practice_dangers = {DANGERS}
[journey.main.practice]
creep = {{ raises = "sneak", checks = 1, by = 1 }}
"""


@pytest.mark.parametrize(("kind", "gain"), [("sheep", 1), ("fox", DANGERS)])
def test_creeping_to_and_fro_beside_an_animal_soon_teaches_nothing(mods, kind, gain):
    game = Game.new(None, 1, mods(MOD))
    world = game._match.world
    leader = world.leader
    for other in [animal for animal in world.animals.values() if animal is not leader]:
        world.remove(other)
    step, _, _, spot, *_ = free_tiles(world, leader.place, leader.traits)
    traits = world.content.creature[kind]
    make_animal(world, "Other", kind, traits, spot, script=Script((WAIT,), True))
    there, back, sneak = leader.place.towards(step), step.towards(leader.place), leader.traits.sneak
    events = [event for way in [there, back] * 10 for event in game.act(f"creep {way}")]
    assert sum(event.get("rule") == "creep" and event["success"] for event in events) == 20
    assert game.view().me.traits.sneak == sneak + gain
