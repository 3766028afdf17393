"""The whole state of a game as plain data, and a game again from that."""

from dataclasses import dataclass, replace
from typing import Any, get_args

import esper
from msgspec import Struct

from game.basics.chart import Chart
from game.basics.clock import Clock
from game.basics.dice import Key
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.maps import level_from
from game.minds.mind import Mind
from game.play.journey import Journey, Progress
from game.play.keeping.origins import Origin, tables_of
from game.play.match import Match
from game.systems.order import install_systems
from game.world import components as parts
from game.world.air import Air
from game.world.events import Event, Record
from game.world.invariants import faults_in
from game.world.quest import Quest
from game.world.trails import Trail
from game.world.world import Fate, Setting, World


class Entity(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A field for each kind of component."""

    animal: parts.Animal | None = None
    chart: int = 0
    """An animal's, by number, since most are the same."""
    thing: parts.Thing | None = None
    chinned: parts.Chinned | None = None
    cooldowns: parts.Cooldowns | None = None
    ears: parts.Ears | None = None
    earshot: parts.Earshot | None = None
    eyes: parts.Eyes | None = None
    growth: parts.Growth | None = None
    load: parts.Load | None = None
    mask: parts.Mask | None = None
    mind: Mind | None = None
    needs: parts.Needs | None = None
    noisy: parts.Noisy | None = None
    nose: parts.Nose | None = None
    perishable: parts.Perishable | None = None
    script: parts.Script | None = None
    secret: parts.Secret | None = None
    sign: parts.Sign | None = None
    smelly: parts.Smelly | None = None
    spawner: parts.Spawner | None = None
    specimen: parts.Specimen | None = None
    task: parts.Task | None = None
    tracking: parts.Tracking | None = None
    visible: parts.Visible | None = None


@dataclass
class Globals:
    """Each is the world's field of the same name."""

    turn: int
    began: int
    clock: Clock
    outcome: str | None
    fates: list[Fate]
    quest: Quest | None
    turns_at_exit: int
    way_out: str | None
    air: Air
    coming_air: Air | None
    sounds: list[parts.Sound]
    masked: dict[Place, None]
    roster: list[Key]
    keys_given: dict[str, int]
    disturbances: list[Place]
    setting: Setting | None
    upheavals: int
    comings: int
    new_odours: list[Key]
    easiest_trail: int
    next_to_perish: int
    in_mid_turn: bool


@dataclass
class Snapshot:
    region: dict[str, Any] | None
    """The map that a journey has come to."""
    stage: int
    visited: list[str]
    world: Globals
    charts: list[bytes]
    """The first is the true ground."""
    ground_version: int
    entities: list[Entity]
    leader: int | None
    fallen: bool
    """The last entity is no longer in the world: it is the leader, dead."""
    trails: list[Trail]
    trodden: dict[Place, list[int]]
    events: list[Event]
    """Those that have yet to be taken."""
    check_sum: int


_FIELDS = {
    get_args(kind)[0]: name for name, kind in Entity.__annotations__.items() if kind is not int
}
_COMPONENTS = [name for name in _FIELDS.values() if name not in ("animal", "thing")]
_NO_CHART = Chart(0, 0, b"")


def snapshot_of(match: Match) -> Snapshot:
    """It shares the game's own objects, so encode it before the game goes on."""
    world, leader = match.world, match.world.leader
    world.enter()
    charts, things = {world.ground.chart.tiles: 0}, list(world.things.values())
    fallen = leader is not None and not leader.health
    things += [leader] if leader and fallen else []
    entities = [_entity(thing, charts) for thing in things]
    journey = match if isinstance(match, Journey) else None
    return Snapshot(
        tables_of(match.level) if journey else None,
        journey.stage if journey else 0,
        journey.visited if journey else [],
        Globals(**{name: getattr(world, name) for name in Globals.__annotations__}),
        list(charts),
        world.ground.version,
        entities,
        next((index for index, thing in enumerate(things) if thing is leader), None),
        fallen,
        *world.trails.as_data(),
        world.record.events,
        world.record.check_sum,
    )


def restored(snapshot: Snapshot, origin: Origin, content: Content) -> Match:
    """Raises an error of any sort if the data makes no sense."""
    level = level_from(snapshot.region or origin.map or {}, content, "the map")
    charts = [level.chart._replace(tiles=tiles) for tiles in snapshot.charts]
    if any(chart.array().max() >= len(content.terrains) for chart in charts):
        raise ValueError("a chart has terrain that does not exist")
    seed, record = int(origin.seed), Record(True, snapshot.events, snapshot.check_sum)
    world = World(replace(level, chart=charts[0]), content, seed, record)
    install_systems()
    things = [_thing(entity, charts) for entity in snapshot.entities]
    for thing, entity in zip(things[: -1 if snapshot.fallen else None], snapshot.entities):  # noqa: B905
        world.add(thing, *filter(None, (getattr(entity, name) for name in _COMPONENTS)))
    world.leader = None if snapshot.leader is None else _as_animal(things[snapshot.leader])
    world.trails.restore(snapshot.trails, snapshot.trodden)
    world.ground.version = snapshot.ground_version
    vars(world).update(vars(snapshot.world))
    for fault in faults_in(world):
        raise ValueError(fault)
    if origin.map is not None:
        return Match(level, content, seed, origin.bot, world=world)
    progress = Progress(snapshot.stage, snapshot.visited, level, world)
    return Journey(content, seed, origin.choices, origin.bot, only=origin.region, progress=progress)


def _entity(thing: parts.Thing, charts: dict[bytes, int]) -> Entity:
    exists = esper.entity_exists(thing.entity)
    attached: tuple[object, ...] = esper.components_for_entity(thing.entity) if exists else (thing,)
    fields: dict[str, Any] = {_FIELDS[type(one)]: one for one in attached}
    if isinstance(thing, parts.Animal):
        fields["chart"] = charts.setdefault(thing.memory.chart.tiles, len(charts))
        fields["animal"] = replace(thing, memory=replace(thing.memory, chart=_NO_CHART))
    return Entity(**fields)


def _thing(entity: Entity, charts: list[Chart]) -> parts.Thing:
    thing = entity.animal or entity.thing
    if not thing:
        raise ValueError("an entity is neither an animal nor a thing")
    thing.entity = 0
    if entity.animal:
        entity.animal.memory.chart = charts[entity.chart]
    return thing


def _as_animal(thing: parts.Thing) -> parts.Animal:
    if not isinstance(thing, parts.Animal):
        raise ValueError("the leader is no animal")
    return thing
