"""Carries out effects. To add one, give it a field in `Effect` and a function in `EFFECTS`."""

from collections.abc import Callable, Iterable

from game.content.field_types import normalise_name
from game.content.stories.effects import MOUTHS, Effect
from game.systems.perceiving import add_speech, narrate
from game.systems.story import journey_effects, world_effects
from game.systems.story.asking import ask_choice, offered_options
from game.systems.story.conditions import HIDDEN, objective_state
from game.systems.story.counting import places_made
from game.systems.story.objectives import set_objective
from game.systems.story.subjects import animals_called
from game.world.world import World


def run_effects(world: World, effects: Iterable[Effect]) -> None:
    """Carry out effects in order. One that cannot apply now is skipped."""
    for effect in effects:
        EFFECTS[effect.verb](world, effect)


def say(world: World, effect: Effect) -> None:
    """Add a line to the story, unless its speaker is dead or has yet to come."""
    speakers = animals_called(world, effect.who) if effect.who else []
    if effect.who and not speakers:
        return
    add_speech(world, speakers[0].name if speakers else None, effect.say or "")


def narrate_line(world: World, effect: Effect) -> None:
    if world.leader:
        words = {"name": quest.journey.scout} if (quest := world.progress.quest) else {}
        narrate(world, world.leader, effect.narrate or "", **words)


def ask(world: World, effect: Effect) -> None:
    ask_choice(world, effect.ask or "")


def ask_one_of(world: World, effect: Effect) -> None:
    """Ask a choice at random, from those that are new and have an option to offer."""
    story = world.story
    names = [
        name
        for name in effect.ask_one_of or ()
        if name not in (*story.asked, *story.choices) and offered_options(world, name)
    ]
    if names:
        roll = world.dice.roll(len(names), world.turn, 0, 0, f"ask {names[0]}")
        ask_choice(world, names[roll - 1])


def set_flag(world: World, effect: Effect) -> None:
    world.story.flags.setdefault(effect.set or "", world.turn)


def set_one_of(world: World, effect: Effect) -> None:
    """Set a flag at random, from those that are not set."""
    flags = world.story.flags
    if names := [name for name in effect.set_one_of or () if name not in flags]:
        roll = world.dice.roll(len(names), world.turn, 0, 0, f"set {' '.join(names)}")
        flags[names[roll - 1]] = world.turn


def clear_flag(world: World, effect: Effect) -> None:
    world.story.flags.pop(effect.clear or "", None)


def add(world: World, effect: Effect) -> None:
    counters, name = world.story.counters, effect.add or ""
    counters[name] = counters.get(name, 0) + (1 if effect.by is None else effect.by)


def reveal(world: World, effect: Effect) -> None:
    if effect.reveal and objective_state(world, effect.reveal) is None:
        world.story.opened[effect.reveal] = world.turn
        set_objective(world, effect.reveal, "open")


def hide(world: World, effect: Effect) -> None:
    world.story.objectives[effect.hide or ""] = HIDDEN


def set_area(world: World, effect: Effect) -> None:
    """Make an area the tile of an animal or of a mouth, if there is one."""
    name, to = effect.set_area or "", normalise_name(effect.to or "")
    if to in MOUTHS:
        tiles = places_made(world, to)
    else:
        tiles = [animal.place for animal in animals_called(world, to)]
    if tiles:
        world.story.areas[name] = tiles[0]
        world.story_index.set_area(name, tiles[0])


def show(world: World, effect: Effect) -> None:
    if effect.show and effect.show not in world.story.shown_areas:
        world.story.shown_areas.append(effect.show)


def report_crossing(world: World, effect: Effect) -> None:
    world.event_log.add(world.turn, "crossing", name=effect.crossing)


def end(world: World, effect: Effect) -> None:
    """End the game. If it has just ended in the same way, only give it the ending's text."""
    if world.story.ending is None and world.progress.outcome in (None, effect.end):
        world.progress.outcome, world.story.ending = effect.end, effect.text or ""


EFFECTS: dict[str, Callable[[World, Effect], None]] = {
    "say": say,
    "narrate": narrate_line,
    "ask": ask,
    "ask_one_of": ask_one_of,
    "set": set_flag,
    "set_one_of": set_one_of,
    "clear": clear_flag,
    "add": add,
    "reveal": reveal,
    "hide": hide,
    "show": show,
    "set_area": set_area,
    "crossing": report_crossing,
    "join": world_effects.join,
    "dismiss": world_effects.dismiss,
    "leave": journey_effects.leave,
    "head_start": journey_effects.head_start,
    "remember": journey_effects.remember,
    "teach": journey_effects.teach,
    "chart": journey_effects.chart,
    "give": world_effects.give,
    "take": world_effects.take,
    "learn": world_effects.learn,
    "change": world_effects.change,
    "script": world_effects.script,
    "traits": world_effects.traits,
    "spawn": world_effects.spawn,
    "place": world_effects.place,
    "mark": world_effects.mark,
    "trail": world_effects.trail,
    "remove": world_effects.remove,
    "terrain": world_effects.terrain,
    "wind": world_effects.wind,
    "weather": world_effects.weather,
    "time": world_effects.time,
    "end": end,
}
