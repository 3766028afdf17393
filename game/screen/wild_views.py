"""A wild animal keeps no journal, so its view must be filled in before it can be drawn."""

from game.animal.percepts import Print
from game.animal.view import View
from game.content.catalogue import Content
from game.screen.step_risks import field_of_view


def as_drawn(view: View, content: Content) -> View:
    if view.in_sight or view.map_name:
        return view
    me = view.me
    sight = field_of_view(view.chart, content, view.sky, me.traits, me.place, me.facing)
    return view._replace(in_sight=(sight,), prints=prints_underfoot(view))


def prints_underfoot(view: View) -> tuple[Print, ...]:
    return tuple(
        Print(one.at, one.made or 0, one.kind, one.name, one.direction or "e", bool(one.direction))
        for one in view.percepts
        if one.source == "trail" and one.at
    )
