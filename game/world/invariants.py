"""What must be true of any world between actions. Long runs and loaded saves are checked."""

from collections.abc import Iterator

from game.basics.directions import OFFSETS
from game.basics.grid import BURROW, SURFACE, distance
from game.world.components import PLAYER_PARTY, Animal, ItemStack, Needs, Nose, Script
from game.world.queries import get_component
from game.world.world import World


def faults_in(world: World) -> Iterator[str]:
    """Yield a description of each invariant that the world breaks."""
    world.enter()
    content, chart, air = world.content, world.ground.chart, world.air
    if air.weather not in content.weather or air.origin not in OFFSETS:
        yield f"there is no such air as {air}"
    if world.clock.turn_seconds != world.rules.time.turn_seconds or world.turn < world.first_turn:
        yield "the clock is wrong"
    if (
        world.leader
        and not world.progress.outcome
        and world.leader.affiliation.party != PLAYER_PARTY
    ):
        yield "the leader is not of the party"
    story, file = world.story, world.map_file
    if not {*story.choices} <= {*file.choice} or bool(story.choices) != bool(story.offered):
        yield "a choice is waiting that the map cannot ask"
    elif story.offered and not {*story.offered} <= {
        option.name for option in file.choice[story.choices[0]].options
    }:
        yield "a choice offers an option that it does not have"
    if any(index >= len(file.trigger) for index in (*story.matched, *story.fired)):
        yield "a trigger is not on the map"
    if not all(map(chart.holds, (*story.areas.values(), *story.dug))):
        yield "the story has a tile that is off the map"
    for thing in world.things.values():
        if not chart.holds(thing.place) or thing.place.layer not in (SURFACE, BURROW):
            yield f"{thing.name} is off the map"
        elif isinstance(thing, Animal):
            yield from (f"{thing.name} {fault}" for fault in _animal_faults(world, thing))
        elif (stack := get_component(thing, ItemStack)) and thing.kind not in content.item:
            yield f"{thing.name} is of no known kind"
        elif stack and stack.portions < 0:
            yield f"{thing.name} is more than eaten"


def _animal_faults(world: World, animal: Animal) -> Iterator[str]:
    """Yield each invariant that the animal breaks, as a phrase to put after its name."""
    body, activity = animal.body, animal.activity
    traits, ground, needs = (
        animal.traits,
        world.ground.at(animal.place),
        get_component(animal, Needs),
    )
    nose, script = get_component(animal, Nose), get_component(animal, Script)
    levels = (
        (needs.hunger, needs.thirst, needs.tiredness, needs.cold, needs.stress) if needs else ()
    )
    prey = body.holding and world.animals.get(body.holding)
    holder = body.held_by and world.animals.get(body.held_by)
    invariants = {
        "is of no known kind": animal.kind in world.content.creature,
        "faces no known way": activity.facing in OFFSETS,
        "has health out of range": 0 < body.health <= traits.health,
        "has stamina out of range": 0 <= body.stamina <= traits.stamina,
        "has a need out of range": all(0 <= level <= 100 for level in levels),
        "is inside something solid": not ground.solid or (traits.flies and not ground.airtight),
        "is flying below ground": not (traits.flies and animal.place.layer == BURROW),
        "is not where it is indexed": any(
            other is animal for other in world.positions.animals_at(animal.place)
        ),
        "holds what is not held": not body.holding or (prey and prey.body.held_by == animal.key),
        "is held from afar": not holder or distance(holder.place, animal.place) <= 1,
        "has come from nowhere": activity.run_up and activity.ticks_spent >= 0,
        "has lost a stored roll": not nose
        or (
            {*nose.odours_in_range} <= {*nose.odour_rolls}
            and {*nose.trails_in_range} <= {*nose.trail_rolls}
        ),
        "is past the end of its script": not script or 0 <= script.position <= len(script.actions),
    }
    yield from (fault for fault, holds in invariants.items() if not holds)
    for channel in animal.memory.present.values():
        for percept in channel.values():
            if percept.sense in traits.lacks:
                yield f"perceives by {percept.sense}, which it lacks"
