"""Waiting, sleeping, and what takes only thought."""

from game.animal.recall import recall as what_is_known
from game.basics.actions import Action
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import require
from game.systems.perceiving import narrate
from game.systems.viewing import view_of
from game.world.components import Animal, Needs
from game.world.queries import get_component
from game.world.world import World


def wait(world: World, animal: Animal, action: Action) -> int:
    """For what is left of the turn."""
    return TICKS_PER_TURN - animal.activity.ticks_spent


def rest(world: World, animal: Animal, action: Action) -> int:
    """A turn of sleep, with eyes shut."""
    needs = get_component(animal, Needs)
    require(not needs or world.turn > needs.restless_until, "too_noisy")
    return TICKS_PER_TURN - animal.activity.ticks_spent


def note(world: World, animal: Animal, action: Action) -> int:
    """With no text, it rubs out the note on this tile."""
    notes = require(animal.memory.journal, "cannot").notes
    notes.pop(animal.place, None)
    if action.text:
        notes[animal.place] = action.text
    return 0


def recall(world: World, animal: Animal, action: Action) -> int:
    text = what_is_known(view_of(world, animal), world.content, action.text or "")
    narrate(world, animal, "recalled", text=require(text, "unknown_thing"))
    return 0
