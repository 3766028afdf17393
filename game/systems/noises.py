"""Gathers the sounds of a turn: footsteps, with `creep`, and the map's own noises."""

from game.basics.grid import Place, distance
from game.rules import hearing
from game.rules.checks import D100
from game.rules.footsteps import is_silent, step_risk
from game.systems.checks import log_check, show_check
from game.systems.recognition import kind_known_to
from game.world.components import Animal, CarriedItem, NoiseSource, Sound, Stride, Thing
from game.world.queries import System, get_component, query
from game.world.world import World

_LOUDEST_FIRST = ("run", "walk", "creep")


class NoiseSystem(System):
    def process(self, world: World) -> None:
        for animal in world.changes.movers:
            _make_footstep_sound(world, animal)
        for thing, source in query(Thing, NoiseSource):
            schedule, since = source.schedule, world.turn - world.first_turn - source.schedule.first
            if since >= 0 and (phase := since % schedule.every) < schedule.lasts:
                x, y, layer = thing.place
                place = Place(x + schedule.drift[0] * phase, y + schedule.drift[1] * phase, layer)
                if world.ground.chart.holds(place):
                    risk = {"sound": source.noise.risk}
                    world.sounds.append(
                        Sound(thing.key, thing.kind, thing.kind, source.noise, place, risk)
                    )


def make_noise(world: World, animal: Animal, kind: str, stealthy: bool = False) -> None:
    """Add a sound of this kind, made by the animal where it stands, to this turn's sounds.

    A stealthy sound is harder to hear by the animal's sneak.
    """
    noise = world.content.noise[kind]
    risk = {"sound": noise.risk} | ({"sneak": animal.traits.sneak} if stealthy else {})
    sound = Sound(
        animal.key, animal.kind, kind, noise, animal.place, risk, False, animal.affiliation.party
    )
    world.sounds.append(sound)


def _make_footstep_sound(world: World, animal: Animal) -> None:
    """Make one sound for all of a turn's steps: that of the last step at its loudest gait.

    The landing of a leap is louder than any step.
    """
    traits, strides = animal.traits, animal.activity.strides
    if traits.has_knacks and all(
        is_silent(world.content, traits, gait, world.ground.at(place))
        for place, gait in animal.activity.footfalls()
    ):
        return
    if traits.footfall and any(stride.gait != "creep" for stride in strides):
        make_noise(world, animal, traits.footfall)
        return
    if traits.run_noise and any(stride.gait == "run" for stride in animal.activity.strides):
        make_noise(world, animal, traits.run_noise)
        return
    loudest = min(reversed(animal.activity.strides), key=_quietness)
    place, gait = loudest.place, loudest.gait
    if any(stride.airborne for stride in animal.activity.strides):
        place, gait = animal.place, "leap"
    content, ground = world.content, world.ground.at(place)
    if gait != "creep":
        risk = step_risk(content, traits, gait, ground)
    elif _creeps_silently(world, animal):
        return
    else:
        roll = world.roll(D100, animal.key, None, "creep risk")
        risk = step_risk(
            content, traits, gait, ground, roll, get_component(animal, CarriedItem) is not None
        )
    step = content.noise[gait]
    world.sounds.append(
        Sound(animal.key, animal.kind, gait, step, place, risk, True, animal.affiliation.party)
    )


def _quietness(stride: Stride) -> int:
    return _LOUDEST_FIRST.index(stride.gait)


def _creeps_silently(world: World, creeper: Animal) -> bool:
    """Return whether a creeping step makes no sound, rolling `creep` if an outsider is near."""
    reach = world.rules.metres(world.rules.creep.range)
    outsiders = [
        other
        for other in world.animals.values()
        if other.affiliation.party != creeper.affiliation.party
        and distance(other.place, creeper.place) <= reach
    ]
    if not outsiders:
        return True
    check = hearing.creep_check(world.rules, creeper.traits)
    roll = world.roll(check.die, creeper.key, None, check.rule)
    log_check(world, creeper, None, check, roll)
    # That there was a roll at all would tell the player that someone is near.
    if placed := [other for other in outsiders if creeper.memory.has_placed(other.key)]:
        worst = max(placed, key=lambda other: other.traits.preys_on(creeper.traits))
        show_check(world, creeper, None, check, roll, kind_known_to(world, creeper, worst))
    return check.margin(roll) > 0
