"""Adds to the party's view what it knows of the story."""

from game.animal.story_view import Choice, Objective, Option, Speech
from game.animal.view import Aim, View
from game.basics.grid import Place
from game.basics.senses import SEEN_ANIMALS
from game.content.stories import blocks
from game.content.stories.parts import GOAL
from game.systems.goals import known_tiles
from game.systems.story.conditions import objective_state
from game.systems.story.objective_text import objective_text
from game.systems.story.subjects import animals_called
from game.world.components import Animal
from game.world.quest import ENDING
from game.world.world import World

SPEECH_TURNS = 5
"""A line stays in the view for this many turns, counting the one on which it is said."""


def with_story(world: World, animal: Animal, view: View) -> View:
    """Return an animal's view with its story filled in, but for the `recent_speech`."""
    story, file = world.story, world.map_file
    if not (file.objective or story.offered or story.ending):
        return view
    objectives = [
        _objective(world, animal, entry, state)
        for entry in file.objective
        if (state := objective_state(world, entry.name))
    ]
    goal = view.goal
    if world.progress.quest and world.progress.quest.stage == ENDING:
        goal = _ending_goal(world, objectives)
    if file.objective and file.goal and goal:
        state = story.objectives.get(GOAL, "open")
        goal = goal if state == "open" else None
        at, area = (goal.at, goal.area) if goal else (None, None)
        objectives.append(Objective(GOAL, file.goal.text, False, state, at, area))
    return view._replace(
        goal=goal or _goal_from(world, objectives),
        objectives=tuple(objectives),
        choice=_open_choice(world),
        ending=story.ending or None,
    )


def _objective(world: World, animal: Animal, entry: blocks.Objective, state: str) -> Objective:
    at, area = None, None
    if entry.area in world.story_index.areas and state == "open":
        first, last = world.story_index.areas[entry.area]
        # The middle, so that companions who follow the leader there are inside it too.
        at, area = known_tiles(world, animal, first, last, middle=True)
        if not at and entry.area in world.story.shown_areas:
            at = world.story_index.middle_of(entry.area)
    text = objective_text(world, entry, state)
    return Objective(entry.name, text, entry.optional, state, at, area)


def _ending_goal(world: World, objectives: list[Objective]) -> Aim:
    """Return the goal at the end of a journey: the first open objective, or else the last done."""
    is_won = world.progress.outcome == "won"
    needed = [entry for entry in objectives if not entry.optional]
    to_do = [entry for entry in needed if entry.state == "open" and not is_won]
    if not (current := to_do[:1] or [entry for entry in needed if entry.state == "done"][-1:]):
        return Aim("", None, 100, None, "won" if is_won else ENDING)
    name, text, at = current[0].name, current[0].text, current[0].at
    area = next(entry.area for entry in world.map_file.objective if entry.name == name)
    if not at and area in world.story.shown_areas and area in world.story_index.areas:
        at = world.story_index.middle_of(area)
    return Aim(text, at, 100, None, "won" if is_won else name)


def _goal_from(world: World, objectives: list[Objective]) -> Aim | None:
    """Return the first open and needed objective that points to an area, as the map's goal."""
    pointing = {entry.name for entry in world.map_file.objective if entry.area}
    for entry in objectives:
        if entry.state == "open" and not entry.optional and entry.name in pointing:
            return Aim(entry.text, entry.at, 100, None, area=entry.area)
    return None


def _open_choice(world: World) -> Choice | None:
    story = world.story
    if not story.offered:
        return None
    choice = world.map_file.choice[story.choices[0]]
    options = tuple(
        Option(entry.name, entry.text, entry.gain, entry.cost)
        for entry in choice.options
        if entry.name in story.offered
    )
    return Choice(story.choices[0], choice.text, options)


def recent_speech(world: World, observers: list[Animal], view: View) -> tuple[Speech, ...]:
    """Return the latest lines, each with its speaker's place if the party knows it now.

    `observers` are the view's owner and those in earshot.
    """
    return tuple(
        # An answer to a choice belongs to the turn that is about to begin.
        line._replace(
            turn=min(line.turn, view.turn), at=_place_of(world, observers, view, line.who)
        )
        for line in world.story.speech
        if line.turn > view.turn - SPEECH_TURNS
    )


def _place_of(world: World, observers: list[Animal], view: View, who: str | None) -> Place | None:
    for member in view.party:
        if member.name == who and member.alive and member.turn == view.turn:
            return member.place
    for speaker in animals_called(world, who) if who else ():
        for observer in observers:
            if percept := observer.memory.present[SEEN_ANIMALS].get(speaker.key):
                return percept.at
    return None
