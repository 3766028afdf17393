"""Seeing footprints on ground that `shows_tracks`, which needs no check and no nose."""

from math import dist

from game.animal.percepts import Percept, Print
from game.basics.directions import direction_of
from game.basics.grid import Place, distance
from game.basics.lines import line_tiles
from game.basics.senses import SIGHT
from game.rules.checks import D100
from game.rules.movement import can_enter
from game.rules.trails import print_minutes
from game.systems.gaze import Gaze
from game.systems.recognition import smells_familiar
from game.world.components import Animal, Nose, TrailRoll
from game.world.trails import Step, Trail
from game.world.world import World


def shows_print(world: World, animal: Animal, step: Step) -> bool:
    """Return whether a step has left a print that is still there, and the animal has eyes."""
    minutes = print_minutes(world.ground.at(step.place), world.weather)
    return world.minutes_since(step.turn) < minutes and SIGHT not in animal.traits.lacks


def visible_steps(world: World, animal: Animal) -> dict[Trail, Step]:
    """Return the newest print of each stranger's trail that it sees and could walk straight to.

    The leader also adds every print that it sees to its map, the party's own too.
    """
    journal, here = animal.memory.journal, animal.place
    if not (world.ground.shows_tracks and (journal or animal.traits.hunts)):
        return {}
    gaze = Gaze(world, animal, world.light)
    reach = min(gaze.reach, world.rules.metres(world.rules.sight.still))
    prints = journal.prints if journal and animal is world.leader else None
    strangers = {trail for trail in world.trails.by_key.values() if not _is_own(animal, trail)}
    steps = [
        (trail, step)
        for tile in world.trails.around(here, reach)
        for _, trail, step in tile
        if trail in strangers or (prints is not None and _is_news(prints, step))
    ]
    steps.sort(key=lambda pair: (-pair[1].turn, -pair[1].number, dist(here, pair[1].place)))
    newest: dict[Trail, Step] = {}
    for trail, step in steps:
        is_wanted = trail in strangers and trail not in newest
        is_news = prints is not None and _is_news(prints, step)
        if not (is_wanted or is_news) or not shows_print(world, animal, step):
            continue
        if (metres := distance(here, step.place)) <= reach and gaze.reaches(step.place, metres):
            if is_wanted and _is_straight_walk(world, animal, step):
                newest[trail] = step
            if prints is not None and is_news:
                kind, way = _kind_of(animal, trail), _course(trail, step) or "n"
                prints[step.place] = Print(step.place, step.turn, kind, None, way, True)
    return newest


def _is_news(prints: dict[Place, Print], step: Step) -> bool:
    old = prints.get(step.place)
    return not (old and old.dated and old.made >= step.turn)


def print_percept(
    world: World, animal: Animal, nose: Nose, trail: Trail, step: Step, smelled: Percept | None
) -> Percept:
    """Return what a print tells, with whatever the nose has added. The trail can be taken up."""
    if trail.key not in nose.trail_rolls:
        roll = world.roll(D100, animal.key, trail.key, "trail.find")
        nose.trail_rolls[trail.key] = TrailRoll(roll, world.turn)
    stored = nose.trail_rolls[trail.key]
    stored.turn, stored.step, stored.lost_at = world.turn, step.number, None
    stored.age_known = stored.direction_known = True
    if trail.key not in nose.trails_in_range:
        nose.trails_in_range.append(trail.key)
    return Percept(
        SIGHT, "trail", animal.name, world.turn, animal.place, _kind_of(animal, trail),
        smelled.name if smelled else None, _course(trail, step), None, step.place,
        smelled.facts if smelled else (), made=step.turn,
        familiar=bool(smelled and smells_familiar(world, animal, trail.scent)),
    )  # fmt: skip


def _is_own(animal: Animal, trail: Trail) -> bool:
    """Return whether the animal or one of its party made a trail."""
    return trail.scent.maker == animal.key or animal.affiliation.party in trail.scent.groups


def _kind_of(animal: Animal, trail: Trail) -> str | None:
    kind = trail.scent.kind
    return kind if kind == animal.kind or kind in animal.memory.met else None


def _course(trail: Trail, step: Step) -> str | None:
    return direction_of(*trail.course(step.number))


def _is_straight_walk(world: World, animal: Animal, step: Step) -> bool:
    return all(
        can_enter(world.ground.at(tile), tile.layer, animal.traits)
        for tile in line_tiles(animal.place, step.place)
    )
