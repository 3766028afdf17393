"""Lets wild hunters find what the party has dug, which was not on their charts at the start."""

from game.basics.grid import distance
from game.world.queries import System
from game.world.world import World

TUNNEL_METRES, MOUTH_METRES = 2, 4
"""How near a hunter must be to notice a change to a tunnel, and a new mouth."""


class FreshDiggingSystem(System):
    def process(self, world: World) -> None:
        if not (dug := world.story.dug):
            return
        ground = world.ground
        for animal in world.animals.values():
            memory, here = animal.memory, animal.place
            if memory.journal or not animal.traits.hunts or animal.traits.flies:
                continue
            # From a mouth it can tell which way the tunnel goes.
            on_mouth = ground.at(here).mouth
            found = {
                place: ground.chart.code(place)
                for place in dug
                if (metres := distance(here, place)) <= MOUTH_METRES
                and memory.chart.code(place) != ground.chart.code(place)
                and (
                    ground.at(place).mouth
                    or (metres <= TUNNEL_METRES and (on_mouth or place.layer == here.layer))
                )
            }
            if found:
                memory.chart = memory.chart.with_codes(found)
