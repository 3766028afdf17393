"""Updates each body from turn to turn: stamina, bleeding, poison, and the five needs."""

from game.basics.dice import Key
from game.basics.grid import SURFACE
from game.rules.checks import D100
from game.rules.movement import max_stamina
from game.systems.perceiving import narrate
from game.systems.wounds import free_from_hold, lose_health
from game.world.components import Animal, Body, ItemStack, Needs
from game.world.factories import leave_sign
from game.world.queries import System, get_component, query
from game.world.world import World

_DEADLY_NEEDS = ("hunger", "thirst", "cold")


class NeedsSystem(System):
    def process(self, world: World) -> None:
        numbers, turn = world.rules.needs, world.turn
        if turn == world.first_turn:
            return
        periods = (
            numbers.hunger_turns, numbers.thirst_turns, numbers.tiredness_turns, numbers.rest_turns,
            numbers.heal_turns, numbers.waste_turns,
        )  # fmt: skip
        needs_due = not all(turn % period for period in periods)
        cold_due, calming_due = turn % numbers.cold_turns == 0, turn % numbers.calm_turns == 0
        dropping_period = world.clock.turns(world.rules.marks.droppings_minutes)
        pressing, dropping_phase = numbers.pressing, -turn % dropping_period
        for animal, needs in query(Animal, Needs):
            if cold_due and (needs.cold or world.weather.chill):
                exposed = animal.place.layer == SURFACE and not world.ground.at(animal.place).roof
                _change_need(world, animal, needs, "cold", (exposed and world.weather.chill) or -1)
            if calming_due and needs.stress:
                needs.stress -= 1
            if animal.key.number % dropping_period == dropping_phase and not animal.traits.flies:
                leave_sign(world, animal, "droppings")
            if needs_due:
                _advance_needs(world, animal, needs)
            if needs_due or animal.body.stamina < animal.traits.stamina:
                _recover_stamina(world, animal, needs)
            animal.body.distracted = needs.stress >= pressing or needs.tiredness >= pressing
        for animal, body in query(Animal, Body):
            if body.bleeding or body.poison or body.held_by:
                _apply_injuries(world, animal)


def _advance_needs(world: World, animal: Animal, needs: Needs) -> None:
    """Apply whichever of hunger, thirst, tiredness, healing and wasting is due on this turn."""
    numbers, turn = world.rules.needs, world.turn
    asleep = animal.activity.doing == "sleeping"
    # A sleeper burns half as much.
    if turn % (numbers.hunger_turns * (1 + asleep)) == 0:
        # An appetite of 150% takes one point and two by turns.
        count, appetite = (
            turn // (numbers.hunger_turns * (1 + asleep)),
            animal.traits.temper.appetite,
        )
        amount = count * appetite // 100 - (count - 1) * appetite // 100
        _change_need(world, animal, needs, "hunger", amount)
    if turn % (numbers.thirst_turns * (1 + asleep)) == 0:
        _change_need(world, animal, needs, "thirst", 1)
    if turn % (numbers.rest_turns if asleep else numbers.tiredness_turns) == 0:
        _change_need(world, animal, needs, "tiredness", -1 if asleep else 1)
    if (
        turn % numbers.heal_turns == 0
        and not _count_pressing_needs(world, needs)
        and not animal.body.poison
    ):
        animal.body.health = min(animal.body.health + 1, animal.traits.health)
    if turn % numbers.waste_turns == 0:
        for need in _DEADLY_NEEDS:
            if getattr(needs, need) == 100:
                narrate(world, animal, f"wasting_{need}")
                lose_health(world, animal, 1, need)


def _change_need(world: World, animal: Animal, needs: Needs, need: str, amount: int) -> None:
    """Add to a need, within 0 to 100, and tell the player if it becomes pressing."""
    before = getattr(needs, need)
    setattr(needs, need, min(max(before + amount, 0), 100))
    if before < world.rules.needs.pressing <= before + amount:
        narrate(world, animal, f"pressing_{need}")


def _count_pressing_needs(world: World, needs: Needs) -> int:
    """Return how many of hunger, thirst, tiredness and cold are pressing."""
    levels, pressing = (
        (needs.hunger, needs.thirst, needs.tiredness, needs.cold),
        world.rules.needs.pressing,
    )
    return sum(level >= pressing for level in levels) if max(levels) >= pressing else 0


def _recover_stamina(world: World, animal: Animal, needs: Needs) -> None:
    body, strides = animal.body, animal.activity.strides
    recovery = world.rules.chase.recover
    if strides:
        ran = any(stride.gait == "run" for stride in strides)
        recovery = int(not ran and world.turn % world.rules.chase.recover_turns == 0)
    elif "kick" in animal.activity.verbs_done:
        recovery = 0
    most = max_stamina(world.rules, animal.traits, _count_pressing_needs(world, needs))
    body.stamina = min(body.stamina + recovery, most)


def _apply_injuries(world: World, animal: Animal) -> None:
    """Apply one turn of bleeding, poison and being in a snare."""
    body = animal.body
    if body.bleeding:
        body.bleeding -= 1
        if animal.activity.strides:
            leave_sign(world, animal, "blood")
    if body.poison and world.turn % world.rules.needs.poison_turns == 0:
        body.poison -= 1
        lose_health(world, animal, 1, "poison")
    if body.held_by and world.turn % world.rules.chase.snare_turns == 0:
        _tighten_snare(world, animal, body.held_by)


def _tighten_snare(world: World, animal: Animal, holder: Key) -> None:
    """Take a point of health if the holder is a snare, which may then come loose."""
    if holder in world.animals:
        return
    lose_health(world, animal, 1, "snare")
    snare = get_component(world.things[holder], ItemStack) if holder in world.things else None
    chance = snare.item.loosens if snare and animal.body.health else 0
    if chance and world.roll(D100, animal.key, holder, "snare") <= chance:
        free_from_hold(world, animal)
        narrate(world, animal, "snare_loosened")
