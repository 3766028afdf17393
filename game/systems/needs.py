"""The body from turn to turn: breath, bleeding, poison, and the five needs."""

from game.basics.grid import SURFACE
from game.rules.movement import max_stamina
from game.systems.perceiving import narrate
from game.systems.wounds import harm
from game.world.components import Animal, Needs
from game.world.factories import leave_sign
from game.world.queries import System, query
from game.world.world import World

_DEADLY = ("hunger", "thirst", "cold")


class Bodies(System):
    def process(self, world: World) -> None:
        numbers, turn = world.rules.needs, world.turn
        if turn == world.first_turn:
            return
        periods = (
            numbers.hunger_turns, numbers.thirst_turns, numbers.tiredness_turns, numbers.rest_turns,
            numbers.heal_turns, numbers.waste_turns,
        )  # fmt: skip
        slow_needs = not all(turn % period for period in periods)
        chill, calm = turn % numbers.cold_turns == 0, turn % numbers.calm_turns == 0
        droppings = world.clock.turns(world.rules.marks.droppings_minutes)
        pressing, passing = numbers.pressing, -turn % droppings
        for animal, needs in query(Animal, Needs):
            if chill and (needs.cold or world.weather.chill):
                exposed = animal.place.layer == SURFACE and not world.ground.at(animal.place).roof
                _raise(world, animal, needs, "cold", (exposed and world.weather.chill) or -1)
            if calm and needs.stress:
                needs.stress -= 1
            if animal.key.number % droppings == passing and not animal.traits.flies:
                leave_sign(world, animal, "droppings")
            if slow_needs:
                _live(world, animal, needs)
            if slow_needs or animal.body.stamina < animal.traits.stamina:
                _breathe(world, animal, needs)
            animal.body.distracted = needs.stress >= pressing or needs.tiredness >= pressing
        for animal in list(world.animals.values()):
            if animal.body.bleeding or animal.body.poison or animal.body.held_by:
                _ail(world, animal)


def _live(world: World, animal: Animal, needs: Needs) -> None:
    numbers, turn = world.rules.needs, world.turn
    asleep = animal.activity.doing == "sleeping"
    # A sleeper burns half as much.
    if turn % (numbers.hunger_turns * (1 + asleep)) == 0:
        _raise(world, animal, needs, "hunger", 1)
    if turn % (numbers.thirst_turns * (1 + asleep)) == 0:
        _raise(world, animal, needs, "thirst", 1)
    if turn % (numbers.rest_turns if asleep else numbers.tiredness_turns) == 0:
        _raise(world, animal, needs, "tiredness", -1 if asleep else 1)
    if turn % numbers.heal_turns == 0 and not _pressing(world, needs) and not animal.body.poison:
        animal.body.health = min(animal.body.health + 1, animal.traits.health)
    if turn % numbers.waste_turns == 0:
        for need in _DEADLY:
            if getattr(needs, need) == 100:
                narrate(world, animal, f"wasting_{need}")
                harm(world, animal, 1, need)


def _raise(world: World, animal: Animal, needs: Needs, need: str, amount: int) -> None:
    before = getattr(needs, need)
    setattr(needs, need, min(max(before + amount, 0), 100))
    if before < world.rules.needs.pressing <= before + amount:
        narrate(world, animal, f"pressing_{need}")


def _pressing(world: World, needs: Needs) -> int:
    levels, pressing = (
        (needs.hunger, needs.thirst, needs.tiredness, needs.cold),
        world.rules.needs.pressing,
    )
    return sum(level >= pressing for level in levels) if max(levels) >= pressing else 0


def _breathe(world: World, animal: Animal, needs: Needs) -> None:
    recovery = world.rules.chase.recover
    if animal.activity.strides:
        ran = any(stride.gait == "run" for stride in animal.activity.strides)
        recovery = int(not ran and world.turn % world.rules.chase.recover_turns == 0)
    most = max_stamina(world.rules, animal.traits, _pressing(world, needs))
    animal.body.stamina = min(animal.body.stamina + recovery, most)


def _ail(world: World, animal: Animal) -> None:
    if animal.body.bleeding:
        animal.body.bleeding -= 1
        if animal.activity.strides:
            leave_sign(world, animal, "blood")
    if animal.body.poison and world.turn % world.rules.needs.poison_turns == 0:
        animal.body.poison -= 1
        harm(world, animal, 1, "poison")
    snared = animal.body.held_by is not None and animal.body.held_by not in world.animals
    if snared and world.turn % world.rules.chase.snare_turns == 0:
        harm(world, animal, 1, "snare")
