"""The end of a turn: clears what belonged to it, and lets old knowledge go."""

from game.basics.clock import HOUR
from game.rules.movement import TICKS_PER_TURN
from game.systems.smell import is_forgotten
from game.world.components import Animal, Ears, Nose
from game.world.queries import System, get_component
from game.world.world import World


class EndOfTurn(System):
    def process(self, world: World) -> None:
        world.sounds = []
        knowledge, turn = world.rules.knowledge, world.turn
        hourly = turn % world.clock.turns(HOUR) == 0
        old_sound, old_glimpse = turn - knowledge.sound_turns, turn - knowledge.glimpse_turns
        for animal in world.animals.values():
            if animal.activity.strides or len(animal.activity.run_up) > 1:
                _carry_run(world, animal)
            animal.activity.ticks_spent = (
                animal.activity.ticks_spent - TICKS_PER_TURN
                if animal.activity.ticks_spent > TICKS_PER_TURN
                else 0
            )
            animal.activity.verbs_done = []
            memory = animal.memory
            sounds = memory.sounds
            while sounds and sounds[0].turn <= old_sound:
                del sounds[0]
            # Glimpses are filed in the order in which they end.
            while memory.glimpses and next(iter(memory.glimpses.values())).turn <= old_glimpse:
                del memory.glimpses[next(iter(memory.glimpses))]
            if hourly:
                _tidy(world, animal)


def _carry_run(world: World, animal: Animal) -> None:
    running = animal.activity.doing == "running" and all(
        stride.gait == "run" for stride in animal.activity.strides
    )
    route = [*animal.activity.run_up, *(stride.place for stride in animal.activity.strides)]
    kept = world.rules.sight.slip_tiles + 1 if running and animal.activity.strides else 1
    animal.activity.run_up, animal.activity.strides = route[-kept:], []


def _tidy(world: World, animal: Animal) -> None:
    memory = animal.memory
    if nose := get_component(animal, Nose):
        for rolls, current in (
            (nose.odour_rolls, nose.odours_in_range),
            (nose.trail_rolls, nose.trails_in_range),
        ):
            for key in [key for key, kept in rolls.items() if is_forgotten(world, kept)]:
                if key not in current:
                    del rolls[key]
    if ears := get_component(animal, Ears):
        since = world.turn - world.rules.hear.practice_turns
        ears.last_heard = {key: turn for key, turn in ears.last_heard.items() if turn >= since}
    if not memory.journal:
        oldest = world.turn_after(-world.rules.knowledge.wild_hours * HOUR)
        recent = {key: one for key, one in memory.remembered.items() if one.turn >= oldest}
        if len(recent) < len(memory.remembered):
            memory.remembered = recent
            # What it has forgotten may still be in front of it, so it must sense again.
            world.changes.places.append(animal.place)
