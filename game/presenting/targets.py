"""Finds the targets near the leader that each verb could be used on, from what the party knows."""

from typing import NamedTuple

from game.animal import wording
from game.animal.abilities import unusable_commands
from game.animal.classifying import is_prey
from game.animal.meals import wanted_hunger
from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import USAGE
from game.basics.grid import BURROW, Place, beside, distance
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.presenting.notices import is_animal, is_poisonous, known_objects, snared_strangers
from game.presenting.wounds import wound_herb
from game.rules.movement import can_step
from game.rules.plants import eats

WALKING_METRES = 8
"""How far the leader walks to identify a plant."""
# Any tile might be meant by these, so they always ask.
_ALWAYS_ASK = ("examine", "jink", "leap", "face", "dig", "block", "bite", "pounce")


TargetDirection = str | None
"""A compass direction, or None for the animal's own tile."""


def target_directions(verb: str, view: View, content: Content) -> list[TargetDirection]:
    """Return [None] if the verb has a target underfoot, or else the direction of each target."""
    here = view.me.place
    candidates = filter(None, _target_places(verb, view, content))
    places = [place for place in candidates if can_reach(view, content, place)]
    return [None] if here in places else list(dict.fromkeys(map(here.towards, places)))


def target_to_walk_to(verb: str, view: View, content: Content) -> Place | None:
    """Return the nearest plant that `identify` could be used on, if none is in reach.

    Spoor that is in reach comes first, unless the leader needs a meal. For `eat`, it is the herb
    that a badly hurt leader has been told of.
    """
    if verb == "eat" and (herb := wound_herb(view, content)) and not herb.in_reach:
        return herb.at
    if verb != "identify" or "plants" not in view.me.traits.diet:
        return None
    here = view.me.place
    places = [
        thing.at
        for thing in known_objects(view)
        if thing.source == "item" and thing.at and thing.at.layer == here.layer
        if distance(here, thing.at) <= WALKING_METRES and _needs_identifying(thing, content)
    ]
    is_hungry = view.me.condition.hunger > wanted_hunger(view)
    has_plant = any(can_reach(view, content, place) for place in places)
    if has_plant or (target_directions(verb, view, content) and not is_hungry):
        return None
    return min(places, key=lambda place: (distance(here, place), place), default=None)


def food_at(view: View, content: Content, place: Place) -> list[Percept]:
    """Return the known objects on a tile that the leader can eat."""
    return food_among(view, content, known_objects(view, {place}))


def is_risky(food: Percept) -> bool:
    """Return whether a food is unidentified or known to be poisonous."""
    return not food.kind or is_poisonous(food)


def trails_here(view: View) -> list[Percept]:
    """Return the trails that the leader smells. The first is the freshest, which `track` takes."""
    found = [
        percept
        for percept in view.percepts
        if percept.source == "trail" and percept.by == view.me.name
    ]
    return sorted(found, key=lambda percept: -(percept.made or 0))


def strangers_beside(view: View, content: Content) -> list[Percept]:
    """Return the animals outside the party that are within the leader's reach."""
    party = {member.name for member in view.party}
    animals = [
        percept for percept in view.percepts if is_animal(percept) and percept.name not in party
    ]
    return [percept for percept in animals if percept.at and can_reach(view, content, percept.at)]


def rescue_places(view: View, content: Content) -> list[Place]:
    """Return where a kick may free a friend: at one who is held, or at what holds it."""
    held = {each.name: each.place for each in view.party if each.alive and each.condition.held}
    snared = [
        other.at
        for other in snared_strangers(view, content)
        if other.at and (kind := content.creature.get(other.kind or ""))
        if kind.family == view.me.traits.family
    ]
    # Below ground a holder is only felt, and so has no stance.
    holders = [
        contact.at
        for contact in view.contacts
        if contact.threat and contact.at and contact.sensed_now and not contact.doubt
        if any(beside(contact.at, place) for place in held.values())
    ]
    return [*held.values(), *snared, *holders]


def verbs_for_tile(view: View, content: Content, place: Place) -> list[str]:
    """Return the verbs that have a target on this tile beside the leader."""
    if not can_reach(view, content, place):
        return []
    here, ground = view.me.place, content.terrains[view.chart.code(place)]
    objects = known_objects(view, {place})
    others = [percept for percept in strangers_beside(view, content) if percept.at == place]
    kin = any(percept.kind == view.me.kind for percept in others)
    below = here.layer == BURROW
    possible = {
        "pounce": others and view.holding != place,
        "bite": view.holding == place,
        "identify": any(_needs_identifying(percept, content) for percept in objects),
        "eat": food_at(view, content, place) or (ground.food and "plants" in view.me.traits.diet),
        "take": any(_is_portable(percept, content) for percept in objects),
        "drink": ground.water,
        "invite": kin,
        "barter": kin,
        "chin": others,
        "kick": place in _target_places("kick", view, content),
        "jink": can_step(content, view.chart, view.me.traits, here, place)
        and not (below or others),
        "dig": ground.hardness and (ground.solid or not below) and not ground.mouth,
        "block": below and ground.blocked,
        "examine": True,
    }
    unusable = unusable_commands(view.me.traits, content)
    return [verb for verb, applies in possible.items() if applies and verb not in unusable]


def _target_places(verb: str, view: View, content: Content) -> list[Place | None]:
    """Return the tiles of the verb's possible targets, some of which may be out of reach."""
    here, strangers = view.me.place, [percept.at for percept in strangers_beside(view, content)]
    objects = known_objects(
        view, {tile for tile in here.around() if can_reach(view, content, tile)}
    )
    match verb:
        case "eat" if (herb := wound_herb(view, content)) and herb.in_reach:
            return [herb.at]
        case "eat":
            near = food_among(view, content, objects)
            safe = [percept for percept in near if not is_risky(percept)]
            if any(percept.at == here for percept in near):
                return [here]
            # Between two of a kind there is nothing to choose.
            return list(
                {percept.kind or percept.at: percept.at for percept in safe or near}.values()
            )
        case "identify":
            eats_plants = "plants" in view.me.traits.diet
            wanted = [percept for percept in objects if eats_plants or percept.source != "item"]
            return _one_of_each(
                [each for each in wanted if _needs_identifying(each, content)], here
            )
        case "take" if view.me.traits.hunts and (meals := food_among(view, content, objects)):
            return _one_of_each(meals, here)
        case "pounce":
            others = strangers_beside(view, content)
            prey = [other.at for other in others if is_prey(other, view.me.traits, content)]
            return prey or strangers
        case "take":
            return _one_of_each([each for each in objects if _is_portable(each, content)], here)
        case "kick" if not view.me.condition.held:
            rescues = [at for at in rescue_places(view, content) if can_reach(view, content, at)]
            return [*rescues[:1]] or strangers
        case "kick" | "bite" | "pounce":
            held = [member.place for member in view.party if member.condition.held]
            return [*held] or strangers
        case "chin":
            return strangers or [member.place for member in view.party if member.place != here]
        case "barter" | "invite":
            return strangers
    return []


def _one_of_each(things: list[Percept], here: Place) -> list[Place | None]:
    """Return the place of one thing of each appearance, which is the one underfoot if any is."""
    places = {
        (each.source, each.kind or each.look, is_poisonous(each), each.fact("fresh")): each.at
        for each in sorted(things, key=lambda each: each.at == here)
    }
    return list(places.values())


def food_among(view: View, content: Content, objects: list[Percept]) -> list[Percept]:
    """Return the objects that the leader can eat, including unidentified plants."""
    traits = view.me.traits
    plants = [percept for percept in objects if _is_plant(percept, content)]
    return [
        percept
        for percept in plants
        if (eats(traits, content.item[percept.kind]) if percept.kind else "plants" in traits.diet)
    ]


def _is_plant(thing: Percept, content: Content) -> bool:
    if thing.source not in ("item", "secret"):
        return False
    return not thing.kind or content.item[thing.kind].category != "object"


def _is_portable(thing: Percept, content: Content) -> bool:
    item = content.item.get(thing.kind or "") if thing.source in ("item", "secret") else None
    return _is_plant(thing, content) or bool(item and item.keepsake)


def _needs_identifying(thing: Percept, content: Content) -> bool:
    """Return whether `identify` could reveal more about an object."""
    if thing.source in ("mark", "spoor"):
        return thing.made is None
    herb = thing.kind is not None and content.item[thing.kind].category == "herb"
    return not thing.kind or (herb and thing.fact("fresh") is None)


def obvious_direction(verb: str, view: View, content: Content) -> list[TargetDirection]:
    """Return a list of the one direction that a verb must mean, or none if it has to be asked."""
    directions, allows_here = target_directions(verb, view, content), USAGE[verb] == "[DIR]"
    directions = [direction for direction in directions if direction or allows_here]
    if allows_here and not directions and verb not in _ALWAYS_ASK:
        return [None]
    return directions if len(directions) == 1 else []


class RiskyFood(NamedTuple):
    name: str
    warning: str
    can_identify: bool


def risky_food(view: View, content: Content, direction: TargetDirection) -> RiskyFood | None:
    """Return what eating in this direction would eat, if it is unidentified or poisonous."""
    objects = food_at(view, content, view.me.place.step(direction))
    risky = [
        (wording.describe_percept(percept, content), bool(percept.kind))
        for percept in objects
        if is_risky(percept)
    ]
    if (load := view.me.carries) and not objects and not direction:
        poisonous = ("edible", False) in dict(view.plants).get(load, ())
        risky = [(display_name(load), poisonous)] if poisonous or load not in content.item else []
    if content.abilities_of(view.me.traits).stomachs_poison:
        # A herb's double is still poison, and so is a plant that is not known.
        doubles = any(percept.fact("lookalike") for percept in objects)
        risky = [(name, known) for name, known in risky if doubles or not known]
    if not risky:
        return None
    name, known = risky[0]
    warning = "You know that it is poisonous." if known else "It may be poisonous."
    return RiskyFood(name, warning, bool(objects) and not known)
