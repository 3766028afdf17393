"""Steps of every gait, and going down or up a burrow mouth."""

from game.basics.actions import Action
from game.basics.grid import BURROW, Place
from game.basics.senses import TOUCH, TOUCHED_ANIMALS
from game.rules.checks import D100
from game.rules.movement import TICKS_PER_TURN, can_enter, can_step, is_burrower_below, step_ticks
from game.systems.actions.refusal import RefusedError, fumbles, impossible
from game.systems.actions.targets import knows_ground
from game.systems.burrows import touched
from game.systems.noises import make_noise
from game.systems.perceiving import is_hidden_from, narrate, perceive
from game.systems.secrets import reveal
from game.systems.viewing import has_placed
from game.systems.wounds import let_go, wound
from game.world.components import Animal, ItemStack, Mask, Needs, Secret, Stride, Task, Tracking
from game.world.factories import leave_sign
from game.world.queries import detach, get_component, has_component
from game.world.world import World

_GAITS = {"move": "walk", "creep": "creep", "run": "run", "jink": "run"}


def step(world: World, animal: Animal, action: Action) -> int:
    gait, place = _GAITS[action.verb], animal.place.step(action.direction)
    effort = 0
    if gait == "run" and _tires(animal):
        effort = world.rules.chase.jink_stamina if action.verb == "jink" else 1
    if effort > animal.body.stamina:
        raise RefusedError("winded")
    check_way(world, animal, place)
    if gait == "run" and fumbles(world, animal):
        return TICKS_PER_TURN
    animal.body.stamina -= effort
    detach(animal, Tracking)
    return go(world, animal, place, gait)


def enter(world: World, animal: Animal, action: Action) -> int:
    if not world.ground.at(animal.place).mouth:
        raise RefusedError("no_mouth")
    check_way(world, animal, animal.place.flipped())
    detach(animal, Tracking)
    go(world, animal, animal.place.flipped(), "walk")
    return TICKS_PER_TURN


def face(world: World, animal: Animal, action: Action) -> int:
    animal.activity.facing = action.direction or animal.activity.facing
    return TICKS_PER_TURN


def check_way(world: World, animal: Animal, place: Place) -> None:
    """Refuses a step that ground or an animal is in the way of. The bump is felt."""
    chart, memory = world.ground.chart, animal.memory
    if not chart.holds(place):
        raise RefusedError("edge")
    if not can_step(world.content, chart, animal.traits, animal.place, place):
        here, ground = animal.place, world.ground.at(place)
        squeezed = can_enter(ground, place.layer, animal.traits)
        flanks = [Place(here.x, place.y, here.layer), Place(place.x, here.y, here.layer)]
        obstacles = flanks if squeezed else [place]
        # The two ends of a burrow mouth are as wide as each other.
        same_mouth = place == here.flipped() and chart.code(place) == chart.code(here)
        known = same_mouth or knows_ground(world, animal, *obstacles)
        for felt in obstacles:
            memory.chart = memory.chart.with_code(felt, chart.code(felt))
        if squeezed or not (ground.solid or ground.door):
            raise impossible("too_tight", known)
        raise impossible("blocked", known, thing=world.ground.name_at(place))
    for other in _in_the_way(world, animal, place):
        if not animal.traits.crushes and not _changes_places(world, animal, other):
            known = has_placed(world, animal, other)
            if TOUCH not in animal.traits.lacks:
                felt_now = memory.present[TOUCHED_ANIMALS] | {
                    other.key: touched(world, animal, other)
                }
                perceive(world, animal, TOUCHED_ANIMALS, felt_now)
                # The feeling must be renewed or dropped, even if nothing moves.
                animal.changes.last_pose = None
            if hiding := get_component(other, Secret):
                reveal(world, animal, other, hiding)
            raise impossible("occupied", known)


def go(world: World, animal: Animal, place: Place, gait: str) -> int:
    """Takes a step that has been checked, and returns its ticks."""
    start = animal.place
    let_go(world, animal)
    for other in _in_the_way(world, animal, place):
        if animal.traits.crushes:
            wound(world, other, animal.traits.crushes, animal)
        elif start.layer == place.layer and not has_component(other, Task):
            # In a burrow mouth, or past one that is at work, friends squeeze in together.
            detach(other, Tracking)
            _arrive(world, other, start, "walk")
            if member := animal.memory.companions.get(other.key):
                animal.memory.companions[other.key] = member._replace(place=start)
    _arrive(world, animal, place, gait)
    return step_ticks(world.rules, animal.traits, gait, world.ground.at(place), place.layer)


def _tires(animal: Animal) -> bool:
    easy = animal.traits.tireless or is_burrower_below(animal.traits, animal.place.layer)
    return not easy and get_component(animal, Needs) is not None


def _in_the_way(world: World, animal: Animal, place: Place) -> list[Animal]:
    underfoot = world.rules.chase.underfoot
    if animal.traits.flies or animal.traits.size <= underfoot:
        return []
    others = world.positions.animals_at(place)
    return [other for other in others if not other.traits.flies and other.traits.size > underfoot]


def _changes_places(world: World, animal: Animal, other: Animal) -> bool:
    """Friends squeeze past each other, but above ground no one shoves the leader."""
    crowds_in = animal.place.layer != other.place.layer
    if other.body.held_by or (
        other is world.leader and other.place.layer != BURROW and not crowds_in
    ):
        return False
    if animal.activity.strides and not (
        animal.activity.verbs_done or crowds_in or animal is world.leader
    ):
        # It has just been shoved aside itself, and to shove back would go on for ever.
        return False
    friendly = other.affiliation.party == animal.affiliation.party or (
        animal.affiliation.kin is not None and other.affiliation.kin == animal.affiliation.kin
    )
    return friendly and can_enter(world.ground.at(animal.place), animal.place.layer, other.traits)


def _arrive(world: World, animal: Animal, place: Place, gait: str) -> None:
    animal.activity.facing = animal.place.towards(place) or animal.activity.facing
    animal.activity.strides.append(Stride(place, gait))
    detach(animal, Secret)
    world.move_animal(animal, place)
    if animal.traits.flies:
        return
    ground, rules = world.ground.at(place), world.rules
    if ground.water:
        if needs := get_component(animal, Needs):
            needs.cold = min(needs.cold + rules.needs.water_chill, 100)
        if get_component(animal, Mask):
            detach(animal, Mask)
            world.changes.world_revision += 1
            narrate(world, animal, "mask_washed")
    if ground.snags is not None and has_component(animal, Needs):
        chance = world.roll(D100, animal.key, None, "fur", len(animal.activity.strides))
        if chance <= rules.marks.fur_chance:
            leave_sign(world, animal, "fur")
    for thing, stack in world.things_on_tile(place, ItemStack):
        catches = rules.chase.underfoot < animal.traits.size <= rules.sight.small
        hiding = get_component(thing, Secret)
        if stack.item.snare and catches and hiding and is_hidden_from(thing, animal):
            animal.body.held_by = thing.key
            narrate(world, animal, "snared")
            make_noise(world, animal, "squeal")
            reveal(world, animal, thing, hiding)
