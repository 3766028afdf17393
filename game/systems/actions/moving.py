"""Steps of every gait, leaps, and going down or up a burrow mouth."""

from game.animal.leaving import is_on_way_out
from game.basics.actions import Action
from game.basics.grid import BURROW, Place
from game.basics.senses import TOUCH, TOUCHED_ANIMALS
from game.rules.checks import D100
from game.rules.leaping import leap_obstacle, leap_path, leap_stamina
from game.rules.movement import (
    TICKS_PER_TURN,
    can_enter,
    can_step,
    is_burrower_below,
    is_snagged,
    step_ticks,
)
from game.systems.actions.refusal import (
    FailedError,
    RefusedError,
    fumbles,
    refusal_or_failure,
    require,
)
from game.systems.actions.targets import knows_ground
from game.systems.perceiving import narrate, replace_percepts
from game.systems.secrets import reveal
from game.systems.touch import touch_percept
from game.systems.underfoot import tread
from game.systems.views import knows_position_of, view_without_contacts
from game.systems.wounds import release_prey, wound
from game.world.components import (
    Animal,
    CarriedItem,
    Mask,
    Needs,
    Secret,
    Stride,
    Task,
    Tracking,
)
from game.world.factories import leave_sign
from game.world.queries import detach, get_component, has_component
from game.world.world import World

_GAITS = {"move": "walk", "creep": "creep", "run": "run", "jink": "run"}


def step(world: World, animal: Animal, action: Action) -> int:
    """Walk, creep, run or jink to the next tile."""
    gait, place = _GAITS[action.verb], animal.place.step(action.direction)
    effort = 0
    if gait == "run" and _running_costs_stamina(world, animal):
        effort = world.rules.chase.jink_stamina if action.verb == "jink" else 1
    if effort > animal.body.stamina:
        raise RefusedError("winded")
    require_clear_way(world, animal, place)
    if gait == "run" and fumbles(world, animal):
        return TICKS_PER_TURN
    animal.body.stamina -= effort
    detach(animal, Tracking)
    return take_step(world, animal, place, gait)


def leap(world: World, animal: Animal, action: Action) -> int:
    """Bound over the tiles in one direction without touching them.

    This takes a whole turn, unless a knack fits more leaps into one. The leap's precondition has
    refused the obstacles that the animal knows of.
    """
    start, chart, traits = animal.place, world.ground.chart, animal.traits
    if start.layer == BURROW or is_snagged(world.ground.at(start), traits):
        raise RefusedError("no_room_to_leap")
    laden = has_component(animal, CarriedItem)
    is_free = "leap" in animal.activity.verbs_done or not _running_costs_stamina(world, animal)
    effort = 0 if is_free else leap_stamina(world.rules, laden)
    if effort > animal.body.stamina:
        raise RefusedError("winded_leap")
    *flight, landing = path = leap_path(world.rules, start, action.direction)
    if not chart.holds(landing):
        raise RefusedError("edge")
    if obstacle := leap_obstacle(world.content, chart, traits, start, path):
        animal.memory.chart = animal.memory.chart.with_code(obstacle, chart.code(obstacle))
        raise FailedError("blocked", thing=world.ground.name_at(obstacle))
    if any(
        place == landing or other.traits.size > traits.size
        for place in path
        for other in _blocking_animals(world, animal, place)
    ):
        raise FailedError("occupied")
    if not fumbles(world, animal):
        animal.body.stamina -= effort
        detach(animal, Tracking)
        animal.activity.strides += [Stride(place, "run", airborne=True) for place in flight]
        take_step(world, animal, landing, "run")
    return TICKS_PER_TURN // world.content.abilities_of(traits).leaps


def hobble(world: World, animal: Animal, action: Action) -> int:
    """Walk to the next tile in the way that it would if it were lame."""
    require(animal.traits.lame_health, "cannot")
    return step(world, animal, action._replace(verb="move"))


def enter(world: World, animal: Animal, action: Action) -> int:
    """Go down or up the burrow mouth that it is on, or on a way out, wait for nobody."""
    quest = world.progress.quest
    if quest and animal is world.leader and is_on_way_out(view_without_contacts(world, animal)):
        world.progress.turns_at_exit = quest.journey.wait_turns
        return TICKS_PER_TURN
    if not world.ground.at(animal.place).mouth:
        raise RefusedError("no_mouth")
    require_clear_way(world, animal, animal.place.flipped())
    detach(animal, Tracking)
    take_step(world, animal, animal.place.flipped(), "walk")
    return TICKS_PER_TURN


def face(world: World, animal: Animal, action: Action) -> int:
    """Turn to face the action's direction. This takes a whole turn."""
    animal.activity.facing = action.direction or animal.activity.facing
    return TICKS_PER_TURN


def require_clear_way(world: World, animal: Animal, place: Place) -> None:
    """Raise an error if terrain or an animal blocks a step. The animal feels what it bumps into."""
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
            raise refusal_or_failure("too_tight", known)
        raise refusal_or_failure("blocked", known, thing=world.ground.name_at(place))
    for other in _blocking_animals(world, animal, place):
        if not animal.traits.crushes and not _can_swap_with(world, animal, other):
            known = knows_position_of(world, animal, other)
            if TOUCH not in animal.traits.lacks:
                felt_now = memory.present[TOUCHED_ANIMALS] | {
                    other.key: touch_percept(world, animal, other)
                }
                replace_percepts(world, animal, TOUCHED_ANIMALS, felt_now)
                # The feeling must be renewed or dropped, even if nothing moves.
                animal.changes.last_pose = None
            if secret := get_component(other, Secret):
                reveal(world, animal, other, secret)
            raise refusal_or_failure("occupied", known)


def take_step(world: World, animal: Animal, place: Place, gait: str) -> int:
    """Take a step that `require_clear_way` has allowed, and return its ticks.

    The animal lets go of any prey, swaps places with a friend on the tile, or wounds whatever it
    runs over. The caller takes any stamina.
    """
    start = animal.place
    release_prey(world, animal)
    # Followers would otherwise shove each other off a hole that they are all making for.
    is_follower = animal.memory.journal and world.leader and animal is not world.leader
    is_going_down = is_follower and place.layer != BURROW and world.ground.at(place).mouth
    for other in _blocking_animals(world, animal, place):
        if animal.traits.crushes:
            wound(world, other, animal.traits.crushes, animal)
        elif start.layer == place.layer and not (has_component(other, Task) or is_going_down):
            # In a burrow mouth, or past one that is at work, friends squeeze in together.
            detach(other, Tracking)
            _move_onto(world, other, start, "walk")
            if member := animal.memory.companions.get(other.key):
                animal.memory.companions[other.key] = member._replace(place=start)
    _move_onto(world, animal, place, gait)
    return step_ticks(world.rules, animal.traits, gait, world.ground.at(place), place.layer)


def is_occupied(world: World, animal: Animal, place: Place) -> bool:
    """Return whether another animal on the tile is in this one's way."""
    return bool(_blocking_animals(world, animal, place))


def _running_costs_stamina(world: World, animal: Animal) -> bool:
    """Return False for an animal that is tireless, has no needs, or is a burrower underground."""
    easy = animal.traits.tireless or is_burrower_below(animal.traits, animal.place.layer)
    easy = easy or world.content.abilities_of(animal.traits).tireless
    return not easy and get_component(animal, Needs) is not None


def _blocking_animals(world: World, animal: Animal, place: Place) -> list[Animal]:
    """Return the animals on a tile that this one cannot fly over, or pass underfoot."""
    underfoot = world.rules.chase.underfoot
    if animal.traits.flies or animal.traits.size <= underfoot:
        return []
    others = world.positions.animals_at(place)
    return [other for other in others if not other.traits.flies and other.traits.size > underfoot]


def _can_swap_with(world: World, animal: Animal, other: Animal) -> bool:
    """Return whether two friends can squeeze past. Above ground, no one shoves the leader."""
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


def _move_onto(world: World, animal: Animal, place: Place, gait: str) -> None:
    """Put an animal on a tile, and apply any water, thorns or snare there."""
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
    tread(world, animal)
