"""`hear`: each sound gives each listener in its range one check, and `listen` a second."""

from dataclasses import dataclass

import esper
import numpy as np

from game.animal.percepts import Percept
from game.basics.dice import number_of
from game.basics.grid import BURROW, SURFACE, distance, in_reach
from game.rules import hearing, loudness
from game.rules.checks import D100, Terms
from game.rules.scents import Facts
from game.systems.deafening import deafness_of, suffer
from game.systems.perceiving import is_distracted, is_with, report, show
from game.world.components import Animal, Ears, Sound
from game.world.world import World, each


class Hearing(esper.Processor):
    def process(self, world: World) -> None:
        sounds, listeners = world.sounds, each(Animal, Ears)
        by_keenness = np.array(
            [[_range(world, sound, keen) for sound in sounds] for keen in (False, True)], np.int32
        )
        nearby = in_reach(
            [animal.place for animal, _ in listeners],
            [sound.place for sound in sounds],
            by_keenness[[int(animal.traits.keen_ears) for animal, _ in listeners]],
            any_layer=True,
        )
        quiet = loudness.quietest_that_matters(world.rules)
        for (animal, ears), pairs in zip(listeners, nearby, strict=True):
            reaching = [(sounds[i], metres) for i, metres in pairs if sounds[i].maker != animal.key]
            again, ears.missed, ears.in_din = ears.missed, [], False
            if reaching or "listen" in animal.done:
                _listen(world, animal, ears, reaching, again, quiet)


@dataclass(slots=True)
class _Listener:
    world: World
    animal: Animal
    ears: Ears
    bonus: Terms
    din: list[Sound]
    """The sounds that are loud enough at its ear to be background noise to the rest."""
    high_wind: bool

    def hears(self, sound: Sound, metres: int, second_try: bool = False) -> bool:
        world, animal = self.world, self.animal
        maker = world.animals.get(sound.maker)
        garbled = any(other is not sound for other in self.din) if self.din else False
        if maker and is_with(world, animal, maker):
            if not sound.footstep:
                self._take_in(sound, metres, world.rules.hear.guess_exact_margin, garbled)
            return True
        attempt = number_of(sound.noise_kind) + second_try
        roll = world.roll(D100, animal.key, sound.maker, "hear", attempt)
        background = garbled or self.high_wind
        check = hearing.hear(world.rules, self.bonus, sound.risk, metres, None, background)
        # Walls can only make it harder, so they are traced only if that could matter.
        if check.margin(D100 if world.record.wanted or animal.memory.journal else roll) <= 0:
            return False
        path, barriers = way_of(world, sound, animal, metres)
        if barriers or path != metres:
            check = hearing.hear(world.rules, self.bonus, sound.risk, path, barriers, background)
        report(world, animal, sound.maker, check, roll)
        margin = check.margin(roll)
        if margin > 0:
            kind = self._take_in(sound, metres, margin, garbled).kind
            known = (*sound.risk, "background") if kind else ("background",)
            show(world, animal, sound.maker, check, roll, kind, known)
        elif animal.memory.journal and sound.maker in animal.memory.present["bodies"]:
            show(world, animal, sound.maker, check, roll, sound.kind)
        return margin > 0

    def _take_in(self, sound: Sound, metres: int, margin: int, garbled: bool) -> Percept:
        world, animal, rules = self.world, self.animal, self.world.rules
        kind = name = look = None
        facts: Facts = ()
        if margin >= rules.hear.tell_margin:
            kind, look, noise = sound.kind, sound.noise_kind, sound.noise
            if not garbled and hearing.understands(rules, animal.traits, noise.language):
                said = (("words", noise.words), ("means", noise.means or ""))
                facts = tuple(fact for fact in said if fact[1])
            maker = world.animals.get(sound.maker)
            name = maker.name if maker and maker.party == animal.party else None
        percept = Percept(
            "hearing", "sound", animal.name, world.turn, animal.place, kind, name,
            animal.place.towards(sound.place),
            hearing.guess_distance(rules, metres, margin, self.ears.practice),
            None, facts, look, familiar=name is not None,
        )  # fmt: skip
        animal.memory.sounds.append(percept)
        world.record.percept(world.turn, sound.maker.name, percept)
        if sound.maker not in animal.memory.present["bodies"]:
            self.ears.heard[sound.maker] = world.turn
        return percept


def way_of(world: World, sound: Sound, listener: Animal, metres: int) -> tuple[int, Terms]:
    """The length of the easier way, through or round, and what stands in it."""
    rules, start, end = world.rules, sound.place, listener.place
    if sound.noise.through_ground and BURROW in (start.layer, end.layer):
        return metres, {}
    if start.layer != end.layer:
        return metres, {"ground": rules.hear.ground}
    if barriers := world.ground.walls.barriers(start, end):
        path = world.ground.walls.sound_path(start, end, rules.hear.detour)
        if path is not None and hearing.way_round_is_easier(rules, metres, barriers, path):
            return path, {}
    return metres, barriers


def _range(world: World, sound: Sound, keen_ears: bool) -> int:
    if sound.footstep and sound.noise_kind == "creep":
        return world.rules.metres(world.rules.creep.range)
    return hearing.sound_range(world.rules, sound.noise.range, keen_ears)


def _listen(
    world: World,
    animal: Animal,
    ears: Ears,
    reaching: list[tuple[Sound, int]],
    missed_before: list[Sound],
    quiet: int,
) -> None:
    rules = world.rules
    levels = [
        (sound, _level(world, sound, animal, metres))
        for sound, metres in reaching
        if sound.noise.decibels >= quiet
    ]
    bonus = hearing.listener_bonus(
        rules,
        animal.traits,
        moved=bool(animal.strides),
        asleep=animal.doing == "sleeping",
        deafness=deafness_of(world, ears),
        distracted=is_distracted(world, animal),
    )
    din = [sound for sound, level in levels if level >= rules.loudness.background]
    high_wind = world.air.speed == "high" and animal.place.layer == SURFACE
    listener = _Listener(world, animal, ears, bonus, din, high_wind)
    ears.in_din = bool(din)
    ears.missed = [sound for sound, metres in reaching if not listener.hears(sound, metres)]
    if "listen" in animal.done:
        for sound in missed_before:
            # A sound that goes on is no background to itself.
            listener.din = [other for other in din if other.maker != sound.maker]
            listener.hears(sound, distance(animal.place, sound.place), second_try=True)
    if levels:
        suffer(world, animal, ears, max(level for _, level in levels))


def _level(world: World, sound: Sound, listener: Animal, metres: int) -> float:
    path, barriers = way_of(world, sound, listener, metres)
    return loudness.level(world.rules, sound.noise.decibels, path, sum(barriers.values()))
