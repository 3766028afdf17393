"""What an animal knows that it can eat, for minds and for the player's grazing."""

from collections.abc import Callable, Iterator

from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Item
from game.rules.plants import eats, hunger_after

_ITEM_SOURCES = ("item", "secret")


def hunger_relief(eater: Creature, food: Item, hunger: int) -> int:
    """Return how much one portion would lower this hunger, or 0 if the eater does not eat it."""
    return hunger - hunger_after(hunger, food) if eats(eater, food) else 0


def wanted_hunger(view: View) -> int:
    """Return the most hunger with which the leader can finish this map at no cost."""
    pursuit, goal = view.pursuit, view.goal
    return min(pursuit.fed_hunger if pursuit else 100, goal.hunger if goal else 100)


def safe_meals(
    view: View, content: Content, metres: float, wanted: Callable[[Item], bool] | None = None
) -> list[Place]:
    """Return the remembered tiles within range on which `eat` is sure to take good food.

    `eat` takes the first item on a tile that is in the animal's diet. So every such item there
    must be known to be edible, and must pass `wanted` if that is given.
    """
    here, traits = view.me.place, view.me.traits
    meals, spoiled = [], set()
    for percept in view.remembered:
        if percept.source not in _ITEM_SOURCES or not percept.at:
            continue
        if distance(here, percept.at) > metres:
            continue
        item = content.item.get(percept.kind or "")
        if not (eats(traits, item) if item else "plants" in traits.diet):
            continue
        if item and percept.fact("edible") and (not wanted or wanted(item)):
            meals.append(percept.at)
        else:
            spoiled.add(percept.at)
    return [place for place in meals if place not in spoiled]


def grazing_actions(
    view: View, content: Content, wanted: Callable[[Item], bool]
) -> Iterator[Action]:
    """Yield each action that would eat wanted grass, underfoot first and then on the next tiles.

    `eat` prefers an item on the tile, and a bare `eat` prefers the load, so both are avoided.
    """
    me, items = view.me, item_places(view)
    for place in me.place.around():
        grass = content.item.get(content.terrains[view.chart.code(place)].food or "")
        if not grass or not eats(me.traits, grass) or not wanted(grass) or place in items:
            continue
        if can_reach(view, content, place) and (place != me.place or me.carries is None):
            yield Action("eat", me.place.towards(place))


def item_places(view: View) -> set[Place | None]:
    """Return the tiles on which the animal perceives an item or, in a party, remembers one."""
    known = view.percepts + view.remembered if view.leader else view.percepts
    return {percept.at for percept in known if percept.source in _ITEM_SOURCES}
