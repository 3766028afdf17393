"""Converts a whole world."""

from dataclasses import replace

from game.basics.chart import Chart
from game.basics.clock import Clock
from game.content.catalogue import Content
from game.content.maps import Level
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_keys,
    load_places,
    load_sound,
    store_key,
    store_keys,
    store_sound,
)
from game.play.storage.convert.entities import load_entity, store_entity
from game.play.storage.convert.progress import restore_progress, store_progress
from game.play.storage.convert.story import load_story, store_story
from game.play.storage.convert.trails import restore_trails, store_trails
from game.play.storage.schema import world as stored
from game.systems.gaze import current_sight_range
from game.systems.order import install_systems
from game.world.air import Air
from game.world.components import Animal
from game.world.event_log import EventLog
from game.world.invariants import faults_in
from game.world.queries import optional_components
from game.world.story_state import StoryState
from game.world.world import World


def store_world(world: World, tables: TableWriter | None = None) -> stored.World:
    world.enter()
    tables = tables or TableWriter()
    tables.chart(world.ground.chart.tiles)
    population = _store_population(world, tables)
    progress, changes = store_progress(world, tables), _store_changes(world, tables)
    return stored.World(
        time=stored.Time(
            turn=world.turn,
            first_turn=world.first_turn,
            start_minute=world.clock.start,
            turn_seconds=world.clock.turn_seconds,
            in_mid_turn=world.in_mid_turn,
        ),
        air=store_air(world.air),
        coming_air=store_air(world.coming_air) if world.coming_air else None,
        charts=list(tables.charts),
        definitions=list(tables.definitions),
        population=population,
        trails=store_trails(world),
        progress=progress,
        changes=changes,
        story=store_story(world.story) if world.story != StoryState() else None,
        events=stored.Events(pending=world.event_log.events, checksum=world.event_log.checksum),
    )


def load_world(
    state: stored.World,
    level: Level,
    content: Content,
    seed: int,
    tables: TableReader | None = None,
) -> World:
    """Return a new world, checked against its invariants. `level` is the map that it began as."""
    width, height = level.chart.width, level.chart.height
    charts = [Chart(width=width, height=height, tiles=tiles) for tiles in state.charts]
    for chart in charts:
        check_terrain(chart, content)
    tables, time = tables or TableReader(state.definitions, state.charts), state.time
    record = EventLog(enabled=True, events=state.events.pending, checksum=state.events.checksum)
    world = World(replace(level, chart=charts[0]), content, seed, record)
    install_systems()
    world.turn, world.first_turn, world.in_mid_turn = time.turn, time.first_turn, time.in_mid_turn
    world.clock = Clock(start=time.start_minute, turn_seconds=time.turn_seconds)
    world.air = load_air(state.air)
    world.coming_air = load_air(state.coming_air) if state.coming_air else None
    _restore_population(world, state.population, tables)
    restore_trails(world, state.trails)
    restore_progress(world, state.progress, tables)
    _restore_changes(world, state.changes, tables)
    if state.story:
        world.set_story(load_story(state.story))
    for fault in faults_in(world):
        raise ValueError(fault)
    for animal in world.animals.values():
        # This fills the cached range of sight, which decides whether an animal looks at all.
        current_sight_range(world, animal, world.light)
    return world


def check_terrain(chart: Chart, content: Content) -> None:
    if chart.array().max() >= len(content.terrains):
        raise ValueError("a chart has terrain that does not exist")


def _store_population(world: World, tables: TableWriter) -> stored.Population:
    leader, version = world.leader, world.ground.version
    return stored.Population(
        entities=[
            store_entity(thing, optional_components(thing), tables, version)
            for thing in world.things.values()
        ],
        leader=store_key(leader.key) if leader else None,
        dead_leader=store_entity(leader, (), tables, version)
        if leader and not leader.body.health
        else None,
        all_animals=store_keys(world.names.all_animals),
        name_counts=world.names.counts,
    )


def _restore_population(world: World, population: stored.Population, tables: TableReader) -> None:
    chart, version = world.ground.chart, world.ground.version
    for entity in population.entities:
        thing, attached = load_entity(entity, tables, chart, version)
        if thing.key in world.things:
            raise ValueError(f"{thing.name} is in the world twice")
        world.add(thing, *attached)
    if population.dead_leader:
        leader, _ = load_entity(population.dead_leader, tables, chart, version)
        if not isinstance(leader, Animal):
            raise ValueError("the leader is no animal")
        world.leader = leader
    elif population.leader:
        world.leader = world.animals[load_key(population.leader)]
    world.names.all_animals = load_keys(population.all_animals)
    world.names.counts = population.name_counts


def _store_changes(world: World, tables: TableWriter) -> stored.Changes:
    conditions = None
    if world.changes.last_conditions:
        light, air, ground_version, revision = world.changes.last_conditions
        if (ground_version, revision) == (world.ground.version, world.changes.world_revision):
            conditions = stored.Conditions(light=light, air=store_air(air))
    return stored.Changes(
        last_conditions=conditions,
        last_masked_tiles=list(world.odours.masked_tiles),
        places=list(world.changes.places),
        odours=store_keys(world.odours.changed),
        sounds=[store_sound(sound, tables) for sound in world.sounds],
    )


def _restore_changes(world: World, changes: stored.Changes, tables: TableReader) -> None:
    """Call this after the entities are added, since adding them counts as a change."""
    if last := changes.last_conditions:
        world.changes.last_conditions = (
            last.light,
            load_air(last.air),
            world.ground.version,
            world.changes.world_revision,
        )
    world.odours.masked_tiles = dict.fromkeys(load_places(changes.last_masked_tiles))
    world.changes.places = load_places(changes.places)
    world.odours.changed = load_keys(changes.odours)
    world.sounds = [load_sound(sound, tables) for sound in changes.sounds]


def store_air(air: Air) -> stored.Air:
    return stored.Air(weather=air.weather, wind_from=air.origin, wind_speed=air.speed)


def load_air(air: stored.Air) -> Air:
    return Air(weather=air.weather, origin=air.wind_from, speed=air.wind_speed)
