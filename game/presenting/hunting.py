"""What the screen offers a leader that hunts: its attack, its kill and its caches."""

from game.animal.classifying import is_prey
from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.presenting.notices import known_objects
from game.presenting.targets import food_among, strangers_beside


def command_meant(command_id: str, view: View) -> str:
    """Return the command that a key stands for, which may be the hunter's that shares it."""
    me = view.me
    if command_id == "kick" and me.traits.bite and not (me.traits.kick and me.condition.held):
        return "pounce" if me.traits.hunts or not me.traits.kick else command_id
    if command_id == "thump" and me.traits.caching and (me.carries or not me.traits.thumps):
        return "cache"
    return command_id


def prey_in_reach(view: View, content: Content) -> list[Percept]:
    """Return the prey that the leader could pounce on now."""
    others = strangers_beside(view, content) if view.me.traits.bite else []
    return [other for other in others if is_prey(other, view.me.traits, content)]


def attack_on(place: Place, view: View, content: Content) -> Action | None:
    """Return the bite or pounce that a step to this tile stands for, if prey is known there."""
    here = view.me.place
    if view.holding == place:
        return Action("bite", here.towards(place))
    prey = next((prey for prey in prey_in_reach(view, content) if prey.at == place), None)
    if not prey:
        return None
    # A runner would be out of reach before a pounce was wound up.
    return Action("bite" if prey.doing == "running" else "pounce", here.towards(place))


def gait_words(traits: Creature) -> dict[str, tuple[str, str]]:
    """Return what a creature calls each gait: as a command, and as what it is doing."""
    if traits.flies:
        words = ("glide", "Gliding"), ("fly", "Flying"), ("swoop", "Swooping")
    elif traits.hunts:
        words = ("stalk", "Stalking"), ("walk", "Walking"), ("rush", "Rushing")
    else:
        words = ("creep", "Creeping"), ("walk", "Walking"), ("run", "Running")
    return dict(zip(("creep", "walk", "run"), words, strict=True))


def hunting_commands(view: View, content: Content) -> list[tuple[str, str]]:
    """Return the id and a short label of each of a hunter's commands that is useful now."""
    me = view.me
    if not me.traits.hunts:
        return []
    near = {place for place in me.place.around() if can_reach(view, content, place)}
    meals = [meal for meal in food_among(view, content, known_objects(view, near)) if meal.kind]
    is_buried = bool(meals) and all(meal.fact("buried") for meal in meals)
    load = content.item.get(me.carries or "")
    possible = [
        ("pounce", "bite!", view.holding),
        ("pounce", "pounce!", not view.holding and prey_in_reach(view, content)),
        ("eat", "eat", meals or (load and load.meat)),
        ("take", "dig it up" if is_buried else "carry it off", meals and not me.carries),
        ("cache", "bury it", me.carries),
        ("drop", "drop it", me.carries),
    ]
    return [(command_id, label) for command_id, label, useful in possible if useful]
