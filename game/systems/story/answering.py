"""Answers the open choice, for `choose` or for an action that takes time."""

from collections import Counter

from game.basics.actions import Action
from game.content.field_types import normalise_name
from game.systems.actions.refusal import RefusedError, require
from game.systems.story.asking import open_next_choice
from game.systems.story.effects import run_effects
from game.systems.story.loops import MAX_REPEATED_ANSWERS, cut_choice_loop
from game.systems.story.objectives import check_objectives, settle_outcome
from game.world.components import Animal
from game.world.world import World


def choose(world: World, animal: Animal, action: Action) -> int:
    """Answer the open choice with the named option. This takes no time."""
    offered = require(world.story.offered if animal.memory.journal else None, "no_choice")
    if (option := normalise_name(action.text or "")) not in offered:
        raise RefusedError("no_option", options=", ".join(offered))
    _answer(world, option)
    return 0


def answer_by_default(world: World) -> None:
    """Answer the open choice, and each that follows it, with the first option offered."""
    story, answers = world.story, Counter[str]()
    while story.offered:
        answers[story.choices[0]] += 1
        if answers.total() - len(answers) > MAX_REPEATED_ANSWERS:
            cut_choice_loop(world, [name for name, count in answers.items() if count > 1])
            return
        _answer(world, story.offered[0])


def _answer(world: World, option: str) -> None:
    story = world.story
    name, story.offered = story.choices.pop(0), []
    world.event_log.add(world.turn, "choice", name=name, option=option)
    options = world.map_file.choice[name].options
    run_effects(world, next(entry.do for entry in options if entry.name == option))
    if world.progress.outcome:
        # There will be no end of this turn at which to check them.
        check_objectives(world)
        settle_outcome(world)
    open_next_choice(world)
