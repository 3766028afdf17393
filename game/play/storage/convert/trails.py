"""Converts the scent trails."""

from game.play.storage.convert.common import (
    load_key,
    load_keys,
    load_place,
    load_places,
    load_scent,
    store_key,
    store_keys,
    store_scent,
)
from game.play.storage.schema import world as stored
from game.world.trails import Step, Trail
from game.world.world import World


def store_trails(world: World) -> stored.Trails:
    trails, orders = world.trails.as_data()
    return stored.Trails(
        lowest_risk=world.odours.lowest_trail_risk,
        trails=[store_trail(trail) for trail in trails],
        order_on_tiles=dict(orders.items()),
    )


def restore_trails(world: World, trails: stored.Trails) -> None:
    orders = {load_place(point): order for point, order in trails.order_on_tiles.items()}
    world.trails.restore([load_trail(trail) for trail in trails.trails], orders)
    world.odours.lowest_trail_risk = trails.lowest_risk


def store_trail(trail: Trail) -> stored.Trail:
    steps = trail.steps
    return stored.Trail(
        key=store_key(trail.key),
        scent=store_scent(trail.scent),
        tramples=trail.tramples,
        first_step=steps[0].number if steps else 0,
        places=[step.place for step in steps],
        turns=[step.turn for step in steps],
        masked=[step.masked for step in steps],
        wet=[step.wet for step in steps],
        company={number: store_keys(keys) for number, keys in trail.company.items()},
    )


def load_trail(trail: stored.Trail) -> Trail:
    columns = zip(load_places(trail.places), trail.turns, trail.masked, trail.wet, strict=True)
    return Trail(
        key=load_key(trail.key),
        scent=load_scent(trail.scent),
        tramples=trail.tramples,
        steps=[
            Step(place=place, turn=turn, number=number, masked=masked, wet=wet)
            for number, (place, turn, masked, wet) in enumerate(columns, trail.first_step)
        ],
        company={number: load_keys(keys) for number, keys in trail.company.items()},
    )
