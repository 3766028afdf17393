"""Actions that sharpen a sense, or hide from one."""

from game.basics.actions import Action
from game.basics.grid import SURFACE, Place, distance
from game.basics.senses import SIGHT, SMELLED_TRAILS, TOUCH
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import refusal_or_failure, require, require_nose
from game.systems.actions.targets import can_reach, knows_reach
from game.systems.food import item_percept
from game.systems.gaze import is_blind
from game.systems.perceiving import narrate, remember_percept
from game.systems.recognition import is_hidden_from
from game.systems.secrets import reveal
from game.world.components import Animal, Cooldowns, Ears, ItemStack, Nose, Secret, Task, Thing
from game.world.factories import spawn_item
from game.world.populating import conceal
from game.world.queries import attach, get_component, query
from game.world.world import World


def listen(world: World, animal: Animal, action: Action) -> int:
    """Spend the turn listening. The hearing system then rolls again for missed sounds."""
    require(get_component(animal, Ears), "no_ears")
    return TICKS_PER_TURN


def sniff(world: World, animal: Animal, action: Action) -> int:
    """Spend the turn sniffing. The smell system then gives directions, and rolls to identify."""
    require_nose(animal)
    return TICKS_PER_TURN


def hide(world: World, animal: Animal, action: Action) -> int:
    if not get_component(animal, Secret):
        require(not animal.traits.flies and conceal(world, animal), "no_cover")
        narrate(world, animal, "hid")
    return TICKS_PER_TURN


def examine(world: World, animal: Animal, action: Action) -> int:
    """Look closely at one tile, revealing any secret on it."""
    place = animal.place.step(action.direction)
    require(world.ground.chart.holds(place), "edge")
    below = animal.place.layer != SURFACE
    require(not is_blind(world, animal), "too_dark")
    if not can_reach(world, animal, place):
        raise refusal_or_failure("out_of_reach", knows_reach(world, animal, place))
    for thing, secret in query(Thing, Secret):
        if thing.place == place:
            reveal(world, animal, thing, secret)
    sense = TOUCH if below else SIGHT
    for thing, stack in world.things_on_tile(place, ItemStack):
        if sense not in animal.traits.lacks and not is_hidden_from(thing, animal):
            remember_percept(
                world, animal, thing.key, item_percept(world, animal, thing, stack, sense)
            )
            if stack.item.words and not animal.traits.literate:
                narrate(world, animal, "cannot_read")
    narrate(world, animal, "examined", thing=world.ground.name_at(place))
    return TICKS_PER_TURN


def search(world: World, animal: Animal, action: Action) -> int:
    """Start a long search of the ground nearby."""
    attach(animal, Task(action, world.turn_after(world.rules.time.search_minutes) - 1))
    return TICKS_PER_TURN


def finish_search(world: World, animal: Animal, action: Action) -> None:
    """Reveal the secrets in range, regain lost trails, and let a herbalist find herbs."""
    reach = world.rules.metres(world.rules.sight.secret)

    def in_range(place: Place) -> bool:
        return place.layer == animal.place.layer and distance(place, animal.place) <= reach

    narrate(world, animal, "searched")
    for thing, secret in query(Thing, Secret):
        if in_range(thing.place):
            reveal(world, animal, thing, secret)
    if nose := get_component(animal, Nose):
        for key, stored in nose.trail_rolls.items():
            if stored.lost_at and (
                in_range(stored.lost_at) or key in animal.memory.present[SMELLED_TRAILS]
            ):
                stored.lost_at = animal.changes.last_pose = None
                narrate(world, animal, "trail_regained")
    if world.content.profession_of(animal.traits).knows_herbs:
        _find_herbs(world, animal, reach)


def _find_herbs(world: World, animal: Animal, reach: int) -> None:
    """Add herbs to suitable tiles nearby. Each patch of ground gives an animal herbs once."""
    here, cooldowns = animal.place, get_component(animal, Cooldowns)
    patch = f"herbs {here.x // (reach + 1)} {here.y // (reach + 1)}"
    places = [
        place for place in here.around(world.rules.bands.nearby) if world.ground.at(place).herbs
    ]
    if not places or not cooldowns or patch in cooldowns.until:
        return
    cooldowns.until[patch] = world.turn
    for find in range(world.rules.food.herbs_found):
        place = places[world.roll(len(places), animal.key, None, "herb place", find) - 1]
        kinds = world.ground.at(place).herbs
        spawn_item(
            world, kinds[world.roll(len(kinds), animal.key, None, "herb kind", find) - 1], place
        )
    narrate(world, animal, "found_herbs")
