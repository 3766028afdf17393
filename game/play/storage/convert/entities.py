"""Converts an entity with all of its components."""

from collections.abc import Iterable, Iterator

from game.basics.chart import Chart
from game.minds.mind import Mind
from game.play.storage.convert import components, minds, senses
from game.play.storage.convert.animals import load_animal, store_animal
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_keys,
    load_place,
    store_key,
    store_keys,
)
from game.play.storage.schema.entities import Entity
from game.world import components as live


def store_entity(
    thing: live.Thing, attached: Iterable[object], tables: TableWriter, ground_version: int
) -> Entity:
    """Return the stored form of a thing and its components, adding what they share to `tables`."""
    entity = Entity(key=store_key(thing.key), kind=thing.kind, place=thing.place)
    if isinstance(thing, live.Animal):
        entity.animal = store_animal(thing, tables)
    # Definitions are numbered as they are met, so the digest needs a fixed order here.
    for component in sorted(attached, key=lambda component: type(component).__name__):
        _store_component(entity, component, tables, ground_version)
    return entity


def load_entity(
    entity: Entity, tables: TableReader, ground: Chart, ground_version: int
) -> tuple[live.Thing, list[object]]:
    """Return the thing and its other components."""
    attached = list(_load_components(entity, tables, ground_version))
    thing = live.Thing(key=load_key(entity.key), kind=entity.kind, place=load_place(entity.place))
    if not entity.animal:
        return thing, attached
    animal = load_animal(thing, entity.animal, tables, ground)
    for component in attached:
        if isinstance(component, Mind):
            animal.memory.alert_ranges = component.plan.alert_ranges
    return animal, attached


def _store_component(
    entity: Entity, component: object, tables: TableWriter, ground_version: int
) -> None:
    match component:
        case live.Eyes():
            entity.eyes = senses.store_eyes(component, ground_version)
        case live.Ears():
            entity.ears = senses.store_ears(component, tables)
        case live.Nose():
            entity.nose = senses.store_nose(component)
        case live.Tracking():
            entity.tracking = senses.store_tracking(component)
        case Mind():
            entity.mind = minds.store_mind(component)
        case live.Script():
            entity.script = components.store_script(component)
        case live.Task():
            entity.task = components.store_task(component)
        case live.Strike():
            entity.strike = components.store_strike(component)
        case live.Needs():
            entity.needs = components.store_needs(component)
        case live.KnackTimers():
            entity.knack_timers = components.store_knack_timers(component)
        case live.Growth():
            entity.growth = components.store_growth(component)
        case live.Voice():
            entity.voice = components.store_voice(component)
        case live.CarriedItem():
            entity.carried = components.store_carried(component, tables)
        case live.Mask():
            entity.mask = components.store_mask(component, tables)
        case live.BorrowedScent():
            entity.borrowed_scent = components.store_borrowed_scent(component)
        case live.OdourSource():
            entity.odour = components.store_odour(component, tables)
        case live.ItemStack():
            entity.stack = components.store_stack(component, tables)
        case live.Sign():
            entity.sign = components.store_sign(component)
        case live.Secret():
            entity.secret = components.store_secret(component)
        case live.NoiseSource():
            entity.noise = components.store_noise(component, tables)
        case live.Spawner():
            entity.spawner = components.store_spawner(component, tables)
        case live.Earshot():
            entity.companions_in_earshot = store_keys(component.speakers)
        case live.Cooldowns():
            entity.cooldowns = component.until
        case live.Perishable():
            entity.expires_after = component.until
        case live.Visible():
            entity.visible = True
        case _:
            raise TypeError(f"the storage schema has no field for {type(component).__name__}")


def _load_components(entity: Entity, tables: TableReader, ground_version: int) -> Iterator[object]:
    if entity.eyes:
        yield senses.load_eyes(entity.eyes, ground_version)
    if entity.ears:
        yield senses.load_ears(entity.ears, tables)
    if entity.nose:
        yield senses.load_nose(entity.nose)
    if entity.tracking:
        yield senses.load_tracking(entity.tracking)
    if entity.mind:
        yield minds.load_mind(entity.mind)
    if entity.script:
        yield components.load_script(entity.script)
    if entity.task:
        yield components.load_task(entity.task)
    if entity.strike:
        yield components.load_strike(entity.strike)
    if entity.needs:
        yield components.load_needs(entity.needs)
    if entity.knack_timers:
        yield components.load_knack_timers(entity.knack_timers)
    if entity.growth:
        yield components.load_growth(entity.growth)
    if entity.voice:
        yield components.load_voice(entity.voice)
    if entity.carried:
        yield components.load_carried(entity.carried, tables)
    if entity.mask:
        yield components.load_mask(entity.mask, tables)
    if entity.borrowed_scent:
        yield components.load_borrowed_scent(entity.borrowed_scent)
    if entity.odour:
        yield components.load_odour(entity.odour, tables)
    if entity.stack:
        yield components.load_stack(entity.stack, tables)
    if entity.sign:
        yield components.load_sign(entity.sign)
    if entity.secret:
        yield components.load_secret(entity.secret)
    if entity.noise:
        yield components.load_noise(entity.noise, tables)
    if entity.spawner:
        yield components.load_spawner(entity.spawner, tables)
    if entity.companions_in_earshot is not None:
        yield live.Earshot(speakers=tuple(load_keys(entity.companions_in_earshot)))
    if entity.cooldowns is not None:
        yield live.Cooldowns(until=entity.cooldowns)
    if entity.expires_after is not None:
        yield live.Perishable(until=entity.expires_after)
    if entity.visible:
        yield live.Visible()
