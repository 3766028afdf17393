"""Works out from a view on which tiles an animal could be without being seen."""

from game.animal.view import View
from game.basics.directions import in_front
from game.basics.grid import BURROW, Place, distance
from game.basics.lines import line_tiles
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules.movement import can_enter
from game.rules.sight import sight_range


def is_in_plain_view(view: View, content: Content, place: Place, watched: bool = False) -> bool:
    """Return whether an animal that kept still on this tile would be seen now.

    One that was being `watched` is seen from farther off than one that has yet to be noticed.
    """
    rules, here, terrains, chart = content.rules, view.me.place, content.terrains, view.chart
    ground, metres = terrains[chart.code(place)], distance(here, place)
    if not watched and metres > rules.metres(rules.sight.still):
        return False
    # Even in cover it would be seen from close by, unless it is hiding.
    if ground.concealment is not None:
        return False
    if view.in_sight:
        return any(patch.holds(place) for patch in view.in_sight)
    fog = view.sky.weather is not None and content.weather[view.sky.weather].fog
    return (
        place.layer == here.layer
        and metres <= sight_range(rules, view.me.traits, view.sky.light, fog)
        and in_front(view.me.facing, view.me.traits.view_angle, place.x - here.x, place.y - here.y)
        and not any(terrains[chart.code(tile)].opaque for tile in line_tiles(here, place))
    )


def hiding_place(
    view: View, content: Content, kind: Creature, place: Place, watched: bool = False
) -> Place | None:
    """Return where an animal of this kind could be unseen at a tile: on it, or down its hole."""
    if not view.chart.holds(place):
        return None
    code = view.chart.code(place)
    ground = content.terrains[code]
    if code and not can_enter(ground, place.layer, kind):
        return None
    if not is_in_plain_view(view, content, place, watched):
        return place
    below = place.layer != BURROW and ground.mouth and can_enter(ground, BURROW, kind)
    return place.flipped() if below else None
