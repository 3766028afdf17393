"""Converts how far the party has got, and how the game has ended."""

from game.content.journeys import Journey
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_optional_place,
    load_places,
)
from game.play.storage.schema import world as stored
from game.world.quest import Quest
from game.world.world import Fate, World


def store_progress(world: World, tables: TableWriter) -> stored.Progress:
    return stored.Progress(
        outcome=world.outcome,
        fates=[store_fate(fate) for fate in world.fates],
        quest=store_quest(world.quest, tables) if world.quest else None,
        turns_at_exit=world.turns_at_exit,
        exit_taken=world.way_out,
    )


def restore_progress(world: World, progress: stored.Progress, tables: TableReader) -> None:
    world.outcome = progress.outcome
    world.fates = [load_fate(fate) for fate in progress.fates]
    world.quest = load_quest(progress.quest, tables) if progress.quest else None
    world.turns_at_exit = progress.turns_at_exit
    world.way_out = progress.exit_taken


def store_fate(fate: Fate) -> stored.Fate:
    return stored.Fate(name=fate.name, cause=fate.cause, turn=fate.turn)


def load_fate(fate: stored.Fate) -> Fate:
    return Fate(name=fate.name, cause=fate.cause, turn=fate.turn)


def store_quest(quest: Quest, tables: TableWriter) -> stored.Quest:
    return stored.Quest(
        journey=tables.definition(quest.journey),
        stage=quest.stage,
        stage_began=quest.since,
        danger=quest.danger,
        plant_smells=quest.smells,
        scout_place=quest.lair,
        warren_site=quest.site,
        dug=list(quest.dug),
        stage_progress=quest.done,
        courted=quest.courted,
    )


def load_quest(quest: stored.Quest, tables: TableReader) -> Quest:
    return Quest(
        journey=tables.definition(quest.journey, Journey),
        stage=quest.stage,
        since=quest.stage_began,
        danger=quest.danger,
        smells=quest.plant_smells,
        lair=load_optional_place(quest.scout_place),
        site=load_optional_place(quest.warren_site),
        dug=load_places(quest.dug),
        done=quest.stage_progress,
        courted=quest.courted,
    )
