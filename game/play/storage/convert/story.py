"""Converts the state of a story, and what views show of it."""

from game.animal.story_view import Choice, Objective, Option, Speech
from game.basics.grid import Place
from game.play.storage.convert.common import (
    load_optional_place,
    load_patch,
    load_places,
    store_patch,
)
from game.play.storage.schema import story as stored
from game.world.story_state import StoryState


def store_story(story: StoryState) -> stored.Story:
    return stored.Story(
        flags=story.flags,
        counters=story.counters,
        objectives=story.objectives,
        opened=story.opened,
        areas=dict(story.areas),
        dug=list(story.dug),
        courted=story.courted,
        shown_areas=story.shown_areas,
        fired=story.fired,
        matched=story.matched,
        stopped=story.stopped,
        choices=story.choices,
        offered=story.offered,
        asked=story.asked,
        speech=list(map(store_speech, story.speech)),
        memories=list(story.memories),
        ending=story.ending,
    )


def load_story(story: stored.Story) -> StoryState:
    return StoryState(
        flags=dict(story.flags),
        counters=dict(story.counters),
        objectives=dict(story.objectives),
        opened=dict(story.opened),
        areas={name: Place(*tile) for name, tile in story.areas.items()},
        dug=load_places(story.dug),
        courted=story.courted,
        shown_areas=list(story.shown_areas),
        fired=dict(story.fired),
        matched=dict(story.matched),
        stopped=list(story.stopped),
        choices=list(story.choices),
        offered=list(story.offered),
        asked=list(story.asked),
        speech=list(map(load_speech, story.speech)),
        memories=list(story.memories),
        ending=story.ending,
    )


def store_speech(line: Speech) -> stored.Speech:
    return stored.Speech(
        serial=line.serial,
        turn=line.turn,
        who=line.who,
        text=line.text,
        at=line.at,
        topic=line.topic,
    )


def load_speech(line: stored.Speech) -> Speech:
    at = load_optional_place(line.at)
    return Speech(
        serial=line.serial, turn=line.turn, who=line.who, text=line.text, at=at, topic=line.topic
    )


def store_objective(objective: Objective) -> stored.Objective:
    return stored.Objective(
        name=objective.name,
        text=objective.text,
        state=objective.state,
        optional=objective.optional,
        at=objective.at,
        area=store_patch(objective.area) if objective.area else None,
    )


def load_objective(objective: stored.Objective) -> Objective:
    return Objective(
        name=objective.name,
        text=objective.text,
        state=objective.state,
        optional=objective.optional,
        at=load_optional_place(objective.at),
        area=load_patch(objective.area) if objective.area else None,
    )


def store_choice(choice: Choice) -> stored.Choice:
    options = [
        stored.Option(name=option.name, text=option.text, gain=option.gain, cost=option.cost)
        for option in choice.options
    ]
    return stored.Choice(name=choice.name, text=choice.text, options=options)


def load_choice(choice: stored.Choice) -> Choice:
    options = tuple(Option(each.name, each.text, each.gain, each.cost) for each in choice.options)
    return Choice(name=choice.name, text=choice.text, options=options)
