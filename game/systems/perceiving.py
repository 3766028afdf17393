"""Stores percepts and lines of narration in an animal's memory."""

from game.animal.memory import Percepts
from game.animal.percepts import Happening, Percept
from game.animal.story_view import Speech
from game.basics.dice import Key
from game.world.components import Animal
from game.world.world import World

MAX_LINES_KEPT = 200


def replace_percepts(world: World, animal: Animal, channel: str, fresh: Percepts) -> Percepts:
    """Replace one channel's percepts, log those that are new or changed, and return the old."""
    memory = animal.memory
    old, memory.present[channel] = memory.present[channel], fresh
    for percept in fresh.values():
        if percept.kind in memory.alert_ranges:
            memory.may_have_alerts = True
            break
    if fresh and world.event_log.enabled and world.event_log.wants("percept", animal.key.name):
        for key, percept in fresh.items():
            if not (known := old.get(key)) or known.learnt != percept.learnt:
                world.event_log.add_percept(world.turn, key.name, percept)
    return old


def remember_percept(world: World, animal: Animal, key: Key, percept: Percept) -> None:
    """Store and log what an action found out about a thing that does not move."""
    animal.memory.remember(key, percept)
    world.event_log.add_percept(world.turn, key.name, percept)


def narrate(world: World, animal: Animal, key: str, **words: str | int) -> None:
    """Add a line of narration to the animal's journal, if it has one."""
    if journal := animal.memory.journal:
        serial = journal.happenings[-1].serial + 1 if journal.happenings else 0
        happening = Happening(animal.name, serial, world.turn, key, tuple(words.items()))
        journal.happenings.append(happening)


def add_speech(world: World, who: str | None, text: str, topic: str | None = None) -> None:
    """Add a spoken line for the player. `who` is None for the narrator."""
    lines = world.story.speech
    lines.append(Speech(lines[-1].serial + 1 if lines else 0, world.turn, who, text, None, topic))
    del lines[:-MAX_LINES_KEPT]
    world.event_log.add(world.turn, "say", who=who, text=text)
