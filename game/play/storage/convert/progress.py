"""Converts how far the party has got, and how the game has ended."""

from msgspec.structs import asdict

from game.animal.command_memory import CommandMemory
from game.animal.ways_on import WayOn
from game.content.journeys import Journey
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_places,
)
from game.play.storage.convert.forks import load_waypoints, store_waypoints
from game.play.storage.convert.pursuit import load_pursuit, store_pursuit
from game.play.storage.schema import world as stored
from game.world.progress import Fate
from game.world.quest import Quest
from game.world.world import World


def store_progress(world: World, tables: TableWriter) -> stored.Progress:
    return stored.Progress(
        outcome=world.progress.outcome,
        fates=[store_fate(fate) for fate in world.progress.fates],
        quest=store_quest(world.progress.quest, tables) if world.progress.quest else None,
        pursuit=store_pursuit(world.progress.pursuit) if world.progress.pursuit else None,
        command_memory=store_command_memory(world.progress.command_memory),
        turns_at_exit=world.progress.turns_at_exit,
        exit_taken=world.progress.exit_taken,
        ways=[stored.WayOn(**way._asdict()) for way in world.progress.ways],
    )


def restore_progress(world: World, progress: stored.Progress, tables: TableReader) -> None:
    world.progress.outcome = progress.outcome
    world.progress.fates = [load_fate(fate) for fate in progress.fates]
    world.progress.quest = load_quest(progress.quest, tables) if progress.quest else None
    world.progress.pursuit = load_pursuit(progress.pursuit) if progress.pursuit else None
    world.progress.command_memory = load_command_memory(progress.command_memory)
    world.progress.turns_at_exit = progress.turns_at_exit
    world.progress.exit_taken = progress.exit_taken
    world.progress.ways = tuple(WayOn(**asdict(way)) for way in progress.ways)


def store_command_memory(memory: CommandMemory) -> stored.CommandMemory:
    return stored.CommandMemory(
        visited=[*sorted(memory.visited)],
        offered_plants=dict(memory.offered_plants),
        last_stops=dict(memory.last_stops),
        answered_forks=sorted(memory.answered_forks),
        way=store_waypoints(memory.way),
    )


def load_command_memory(memory: stored.CommandMemory) -> CommandMemory:
    return CommandMemory(
        visited=set(load_places(memory.visited)),
        offered_plants=memory.offered_plants,
        last_stops=memory.last_stops,
        answered_forks=set(memory.answered_forks),
        way=load_waypoints(memory.way),
    )


def store_fate(fate: Fate) -> stored.Fate:
    return stored.Fate(name=fate.name, cause=fate.cause, turn=fate.turn, killer=fate.killer)


def load_fate(fate: stored.Fate) -> Fate:
    return Fate(name=fate.name, cause=fate.cause, turn=fate.turn, killer=fate.killer)


def store_quest(quest: Quest, tables: TableWriter) -> stored.Quest:
    return stored.Quest(
        journey=tables.definition(quest.journey),
        stage=quest.stage,
        stage_began=quest.stage_began,
        danger=quest.danger,
        plant_smells=quest.plant_smells,
    )


def load_quest(quest: stored.Quest, tables: TableReader) -> Quest:
    return Quest(
        journey=tables.definition(quest.journey, Journey),
        stage=quest.stage,
        stage_began=quest.stage_began,
        danger=quest.danger,
        plant_smells=quest.plant_smells,
    )
