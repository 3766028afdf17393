"""Waiting, sleeping, and the free actions `note` and `recall`."""

from game.animal.recall import recall as what_is_known
from game.basics.actions import Action
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import require
from game.systems.perceiving import narrate
from game.systems.views import view_without_contacts
from game.world.components import Animal, Needs
from game.world.queries import get_component
from game.world.world import World


def wait(world: World, animal: Animal, action: Action) -> int:
    """Do nothing for the rest of the turn."""
    return TICKS_PER_TURN - animal.activity.ticks_spent


def rest(world: World, animal: Animal, action: Action) -> int:
    """Sleep for the rest of the turn, with eyes shut. Refuse for a while after a loud noise."""
    needs = get_component(animal, Needs)
    require(not needs or world.turn > needs.restless_until, "too_noisy")
    return TICKS_PER_TURN - animal.activity.ticks_spent


def note(world: World, animal: Animal, action: Action) -> int:
    """Write a note on this tile of the player's map, or with no text, erase it."""
    notes = require(animal.memory.journal, "cannot").notes
    notes.pop(animal.place, None)
    if action.text:
        notes[animal.place] = action.text
    return 0


def recall(world: World, animal: Animal, action: Action) -> int:
    """Narrate what the animal knows about the thing that the action names."""
    text = what_is_known(view_without_contacts(world, animal), world.content, action.text or "")
    narrate(world, animal, "recalled", text=require(text, "unknown_thing"))
    return 0
