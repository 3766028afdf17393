"""Fills in a wild animal's view for drawing, since only the party keeps a journal."""

from game.animal.percepts import Print
from game.animal.view import View
from game.content.catalogue import Content
from game.presenting.step_risks import field_of_view


def fill_in_wild_view(view: View, content: Content) -> View:
    """Return the view with its visible tiles and prints added. A party's view is unchanged."""
    if view.in_sight or view.map_name:
        return view
    me = view.me
    sight = field_of_view(view.chart, content, view.sky, me.traits, me.place, me.facing)
    return view._replace(in_sight=(sight,), prints=prints_underfoot(view))


def prints_underfoot(view: View) -> tuple[Print, ...]:
    """Return a footprint for each trail that the animal perceives now."""
    return tuple(
        Print(
            percept.at,
            percept.made or 0,
            percept.kind,
            percept.name,
            percept.direction or "e",
            bool(percept.direction),
        )
        for percept in view.percepts
        if percept.source == "trail" and percept.at
    )
