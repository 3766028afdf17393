"""Clears what belonged to the turn, and makes animals forget old sounds, glimpses and rolls."""

from game.basics.clock import HOUR
from game.rules.movement import TICKS_PER_TURN
from game.systems.smell import is_forgotten
from game.world.components import Activity, Animal, Ears, Nose
from game.world.queries import System, get_component, query
from game.world.world import World


class EndOfTurnSystem(System):
    def process(self, world: World) -> None:
        world.sounds = []
        knowledge, turn = world.rules.knowledge, world.turn
        hourly = turn % world.clock.turns(HOUR) == 0
        old_sound, old_glimpse = turn - knowledge.sound_turns, turn - knowledge.glimpse_turns
        for animal, activity in query(Animal, Activity):
            if activity.strides or len(activity.run_up) > 1:
                _carry_over_run_up(world, activity)
            ticks = activity.ticks_spent
            activity.ticks_spent = ticks - TICKS_PER_TURN if ticks > TICKS_PER_TURN else 0
            activity.verbs_done = []
            memory = animal.memory
            sounds = memory.sounds
            while sounds and sounds[0].turn <= old_sound:
                del sounds[0]
            # Glimpses are stored in the order in which they end.
            while memory.glimpses and next(iter(memory.glimpses.values())).turn <= old_glimpse:
                del memory.glimpses[next(iter(memory.glimpses))]
            if hourly:
                _forget_old_knowledge(world, animal)


def _carry_over_run_up(world: World, activity: Activity) -> None:
    """Clear the turn's strides, keeping the last tile, or the last few of an unbroken run."""
    running = activity.doing == "running" and all(
        stride.gait == "run" for stride in activity.strides
    )
    route = [*activity.run_up, *(stride.place for stride in activity.strides)]
    length = world.rules.sight.slip_tiles + 1 if running and activity.strides else 1
    activity.run_up, activity.strides = route[-length:], []


def _forget_old_knowledge(world: World, animal: Animal) -> None:
    """Drop expired smell rolls and hearing records, and a wild animal's old memories."""
    memory = animal.memory
    if nose := get_component(animal, Nose):
        for rolls, current in (
            (nose.odour_rolls, nose.odours_in_range),
            (nose.trail_rolls, nose.trails_in_range),
        ):
            for key in [key for key, roll in rolls.items() if is_forgotten(world, roll)]:
                if key not in current:
                    del rolls[key]
    if ears := get_component(animal, Ears):
        since = world.turn - world.rules.hear.practice_turns
        ears.last_heard = {key: turn for key, turn in ears.last_heard.items() if turn >= since}
    if not memory.journal:
        oldest = world.turn_after(-world.rules.knowledge.wild_hours * HOUR)
        recent = {
            key: percept for key, percept in memory.remembered.items() if percept.turn >= oldest
        }
        if len(recent) < len(memory.remembered):
            memory.remembered = recent
            # What it has forgotten may still be in front of it, so it must sense again.
            world.changes.places.append(animal.place)
