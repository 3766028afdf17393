"""Finds the herb that a badly hurt leader should be told of."""

from typing import NamedTuple

from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.play.threats import nearby_hunters
from game.presenting.notices import is_poisonous, known_objects
from game.rules.plants import eats

HERB_METRES = 8


class WoundHerb(NamedTuple):
    kind: str
    at: Place
    """The leader's own tile for one that is carried."""
    in_reach: bool

    @property
    def label(self) -> str:
        return f"{'eat' if self.in_reach else 'go and eat'} the {display_name(self.kind)}, to heal"


def wound_herb(view: View, content: Content) -> WoundHerb | None:
    """Return the nearest known herb for wounds, if the leader has at most half its health."""
    me, here = view.me, view.me.place
    if 2 * me.condition.health > me.traits.health:
        return None

    def heals(kind: str | None) -> bool:
        item = content.item.get(kind or "")
        return item is not None and item.cures == "wound" and eats(me.traits, item)

    def is_sound(herb: Percept) -> bool:
        return not (is_poisonous(herb) or herb.fact("lookalike") or herb.fact("fresh") is False)

    items = [thing for thing in known_objects(view) if thing.source == "item"]
    # `eat` takes what lies underfoot before what is carried.
    if me.carries and heals(me.carries) and all(thing.at != here for thing in items):
        return WoundHerb(me.carries, here, True)
    herbs = [
        WoundHerb(thing.kind, thing.at, can_reach(view, content, thing.at))
        for thing in items
        if thing.kind and thing.at and thing.at.layer == here.layer
        if distance(here, thing.at) <= HERB_METRES and heals(thing.kind) and is_sound(thing)
    ]
    herbs = [herb for herb in herbs if herb.in_reach or not nearby_hunters(view)]
    return min(herbs, key=lambda herb: (not herb.in_reach, distance(here, herb.at)), default=None)
