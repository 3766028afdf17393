"""Which ways an action could sensibly go, from what the party knows."""

from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.rules.movement import can_step
from game.rules.plants import eats
from game.screen.notices import is_animal, is_poisonous, things

Way = str | None
"""None is the animal's own tile."""


def ways_for(verb: str, view: View, content: Content) -> list[Way]:
    """Its own tile if that will do, and otherwise each tile beside it that would."""
    here = view.me.place
    candidates = filter(None, _candidates(verb, view, content))
    places = [place for place in candidates if can_reach(view, content, place)]
    return [None] if here in places else list(dict.fromkeys(map(here.towards, places)))


def food_at(view: View, content: Content, place: Place) -> list[Percept]:
    return food_among(view, content, things(view, {place}))


def is_risky(food: Percept) -> bool:
    return not food.kind or is_poisonous(food)


def trails_here(view: View) -> list[Percept]:
    """Freshest first, which is the one that `track` takes."""
    found = [one for one in view.percepts if one.source == "trail" and one.by == view.me.name]
    return sorted(found, key=lambda one: -(one.made or 0))


def strangers_beside(view: View, content: Content) -> list[Percept]:
    party = {member.name for member in view.party}
    animals = [one for one in view.percepts if is_animal(one) and one.name not in party]
    return [one for one in animals if one.at and can_reach(view, content, one.at)]


def verbs_for(view: View, content: Content, place: Place) -> list[str]:
    """Those that have something to work on at this tile beside the leader."""
    if not can_reach(view, content, place):
        return []
    here, ground = view.me.place, content.terrains[view.chart.code(place)]
    lying = things(view, {place})
    others = [one for one in strangers_beside(view, content) if one.at == place]
    kin = any(one.kind == view.me.kind for one in others)
    below = here.layer == BURROW
    possible = {
        "identify": any(_is_puzzle(one, content) for one in lying),
        "eat": food_at(view, content, place) or ground.food,
        "take": any(_is_plant(one, content) for one in lying),
        "drink": ground.water,
        "invite": kin,
        "barter": kin,
        "chin": others,
        "kick": place in _candidates("kick", view, content),
        "jink": can_step(content, view.chart, view.me.traits, here, place)
        and not (below or others),
        "dig": ground.hardness and (ground.solid or not below) and not ground.mouth,
        "block": below and ground.blocked,
        "examine": True,
    }
    return [verb for verb, holds in possible.items() if holds]


def _candidates(verb: str, view: View, content: Content) -> list[Place | None]:
    here, strangers = view.me.place, [one.at for one in strangers_beside(view, content)]
    lying = things(view, {tile for tile in here.around() if can_reach(view, content, tile)})
    match verb:
        case "eat":
            near = food_among(view, content, lying)
            safe = [one for one in near if not is_risky(one)]
            if any(one.at == here for one in near):
                return [here]
            # Between two of a kind there is nothing to choose.
            return list({one.kind or one.at: one.at for one in safe or near}.values())
        case "identify":
            return [one.at for one in lying if _is_puzzle(one, content)]
        case "take":
            return [one.at for one in lying if _is_plant(one, content)]
        case "kick" | "bite":
            held = [member.place for member in view.party if member.condition.held]
            return [*held] or strangers
        case "chin":
            return strangers or [member.place for member in view.party if member.place != here]
        case "barter" | "invite":
            return strangers
    return []


def food_among(view: View, content: Content, lying: list[Percept]) -> list[Percept]:
    plants = [one for one in lying if _is_plant(one, content)]
    return [one for one in plants if not one.kind or eats(view.me.traits, content.item[one.kind])]


def _is_plant(thing: Percept, content: Content) -> bool:
    if thing.source not in ("item", "secret"):
        return False
    return not thing.kind or content.item[thing.kind].category != "object"


def _is_puzzle(thing: Percept, content: Content) -> bool:
    if thing.source in ("mark", "spoor"):
        return thing.made is None
    herb = thing.kind is not None and content.item[thing.kind].category == "herb"
    return not thing.kind or (herb and thing.fact("fresh") is None)
