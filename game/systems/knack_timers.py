"""Ends the cooldowns and the loans of knacks, and springs the traps that knacks have left."""

from game.systems.learning import update_loans
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.staggering import stagger
from game.world.components import Animal, ItemStack, KnackTimers
from game.world.queries import System, get_component, query
from game.world.world import World


class KnackTimerSystem(System):
    """Runs after the senses, so that a loan covers the whole of its last turn."""

    def process(self, world: World) -> None:
        for animal, timers in query(Animal, KnackTimers):
            for name in [name for name, turn in timers.ready_on.items() if turn <= world.turn]:
                del timers.ready_on[name]
            for name in [name for name, turn in timers.lent_until.items() if turn <= world.turn]:
                del timers.lent_until[name]
                narrate(world, animal, "loan_ended", name=world.content.knack[name].name)
        update_loans(world)


class TrapSystem(System):
    def process(self, world: World) -> None:
        for animal in world.animals.values():
            if animal.activity.strides and animal.traits.hunts and not animal.traits.flies:
                _spring_trap(world, animal)


def _spring_trap(world: World, hunter: Animal) -> None:
    """Stun a hunter with the first trap that it has passed. It cries out, if it has a voice."""
    for stride in hunter.activity.strides:
        for thing in () if stride.airborne else world.positions.things_beside(stride.place):
            if (stack := get_component(thing, ItemStack)) and stack.item.stuns:
                world.remove(thing)
                stagger(world, hunter, stack.item.stuns)
                if hunter.traits.voice:
                    make_noise(world, hunter, hunter.traits.voice)
                return
