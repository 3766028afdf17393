"""Says where the leader could dig a tunnel, and where that is worth suggesting."""

from game.animal.abilities import unusable_commands
from game.animal.view import View
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.rules.movement import can_step


def can_tunnel(view: View, content: Content, place: Place) -> bool:
    """Return whether a tile below is known to be earth that the leader can dig away."""
    if place.layer != BURROW or not view.chart.holds(place):
        return False
    ground = content.terrains[view.chart.code(place)]
    is_earth = ground.solid and ground.hardness
    return bool(is_earth) and "dig" not in unusable_commands(view.me.traits, content)


def should_offer_digging(view: View, content: Content) -> bool:
    """Return whether there is earth to dig at a dead end, or anywhere for a skilled digger."""
    here, traits = view.me.place, view.me.traits
    around = [place for place in here.around() if place != here and view.chart.holds(place)]
    if not any(can_tunnel(view, content, place) for place in around):
        return False
    ways = sum(can_step(content, view.chart, traits, here, place) for place in around)
    is_dead_end = ways <= 1 and not content.terrains[view.chart.code(here)].mouth
    return is_dead_end or content.profession_of(traits).digging > 0
