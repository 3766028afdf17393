"""`hear`: each sound gives each listener in its range one check, and `listen` a second."""

import esper
import numpy as np
from numpy.typing import NDArray

from game.animal.percepts import Percept
from game.basics.dice import number_of
from game.basics.directions import direction_of
from game.basics.grid import BURROW, SURFACE, distance, in_reach
from game.rules import hearing, loudness
from game.rules.checks import D100, Terms
from game.rules.scents import Facts
from game.systems.deafening import deafness_of, suffer
from game.systems.perceiving import is_with, report, show
from game.world.components import Animal, Ears, Sound
from game.world.world import World, each


class Hearing(esper.Processor):
    _listeners: object = None

    def _keenness(self, listeners: list[tuple[Animal, Ears]]) -> NDArray[np.intp]:
        """The query is the same list for as long as the listeners are the same."""
        if listeners is not self._listeners:
            keen = [animal.traits.keen_ears for animal, _ in listeners]
            self._listeners, self._keen = listeners, np.array(keen, np.intp)
        return self._keen

    def process(self, world: World) -> None:
        sounds, listeners = world.sounds, each(Animal, Ears)
        ranges = [[_range(world, sound, keen) for sound in sounds] for keen in (False, True)]
        nearby = in_reach(
            [animal.place for animal, _ in listeners],
            [sound.place for sound in sounds],
            np.array(ranges, np.int32)[self._keenness(listeners)] if sounds else 0,
            any_layer=True,
        )
        quiet = loudness.quietest_that_matters(world.rules)
        loud = {index for index, sound in enumerate(sounds) if sound.noise.decibels >= quiet}
        for (animal, ears), pairs in zip(listeners, nearby, strict=True):
            listening = "listen" in animal.done
            if not (pairs or listening or ears.missed or ears.in_din):
                continue
            again, ears.missed, ears.in_din = ears.missed, [], False
            if not listening and (
                not pairs or (len(pairs) == 1 and sounds[pairs[0][0]].maker == animal.key)
            ):
                continue
            listener = _Listener(world, animal, ears)
            peak = (
                listener.weigh_din([(sounds[i], far) for i, far in pairs if i in loud], quiet)
                if loud
                else 0
            )
            for index, metres in pairs:
                sound = sounds[index]
                if sound.maker != animal.key and not listener.hears(sound, metres):
                    ears.missed.append(sound)
            if listening:
                listener.try_again(again)
            if peak >= quiet:
                suffer(world, animal, ears, peak)


class _Listener:
    __slots__ = ("animal", "bonus", "din", "ears", "high_wind", "in_full", "world")

    def __init__(self, world: World, animal: Animal, ears: Ears) -> None:
        self.world, self.animal, self.ears = world, animal, ears
        self.bonus = hearing.listener_bonus(
            world.rules,
            animal.traits,
            moved=bool(animal.strides),
            asleep=animal.doing == "sleeping",
            deafness=deafness_of(world, ears),
            distracted=animal.distracted,
        )
        self.din: list[Sound] = []
        """The sounds that are loud enough at its ear to be background noise to the rest."""
        self.high_wind = world.air.speed == "high" and animal.place.layer == SURFACE
        self.in_full = world.record.wanted or animal.memory.journal is not None
        """Someone may read its checks, so failed ones must be worked out too."""

    def weigh_din(self, loud: list[tuple[Sound, int]], quiet: int) -> float:
        """Returns the level of the loudest."""
        world, peak = self.world, 0.0
        for sound, metres in loud:
            decibels = sound.noise.decibels
            level = loudness.level(world.rules, decibels, metres)
            if level < quiet or sound.maker == self.animal.key:
                continue
            path, barriers = way_of(world, sound, self.animal, metres)
            if barriers or path != metres:
                level = loudness.level(world.rules, decibels, path, sum(barriers.values()))
            peak = max(peak, level)
            if level >= world.rules.loudness.background:
                self.din.append(sound)
        self.ears.in_din = bool(self.din)
        return peak

    def try_again(self, missed: list[Sound]) -> None:
        din = self.din
        for sound in missed:
            # A sound that goes on is no background to itself.
            self.din = [other for other in din if other.maker != sound.maker]
            self.hears(sound, distance(self.animal.place, sound.place), second_try=True)

    def hears(self, sound: Sound, metres: int, second_try: bool = False) -> bool:
        world, animal, rules = self.world, self.animal, self.world.rules
        garbled = bool(self.din) and any(other is not sound for other in self.din)
        if sound.party == animal.party:
            maker = world.animals.get(sound.maker)
            if maker and is_with(world, animal, maker):
                if not sound.footstep:
                    self._take_in(sound, metres, rules.hear.guess_exact_margin, garbled)
                return True
        attempt = number_of(sound.noise_kind) + second_try
        roll = world.dice.roll(D100, world.turn, animal.key[1], sound.maker[1], "hear", attempt)
        background = garbled or self.high_wind
        check = hearing.hear(rules, self.bonus, sound.risk, metres, None, background)
        # Walls can only make it harder, so they are traced only if that could matter.
        if check.margin(D100 if self.in_full else roll) <= 0:
            return False
        path, barriers = way_of(world, sound, animal, metres)
        if barriers or path != metres:
            check = hearing.hear(rules, self.bonus, sound.risk, path, barriers, background)
        margin = check.margin(roll)
        if self.in_full:
            report(world, animal, sound.maker, check, roll)
        kind = self._take_in(sound, metres, margin, garbled) if margin > 0 else None
        if self.in_full and margin > 0:
            known = (*sound.risk, "background") if kind else ("background",)
            show(world, animal, sound.maker, check, roll, kind, known)
        elif self.in_full and sound.maker in animal.memory.present["bodies"]:
            show(world, animal, sound.maker, check, roll, sound.kind)
        return margin > 0

    def _take_in(self, sound: Sound, metres: int, margin: int, garbled: bool) -> str | None:
        """Returns what made it, if the margin tells that."""
        world, animal, rules = self.world, self.animal, self.world.rules
        maker, kind, look, noise, place, _, _, party = sound
        here, memory = animal.place, animal.memory
        facts: Facts = ()
        told = margin >= rules.hear.tell_margin
        says = told and not sound.footstep and not garbled
        if says and hearing.understands(rules, animal.traits, noise.language):
            said = (("words", noise.words), ("means", noise.means or ""))
            facts = tuple(fact for fact in said if fact[1])
        familiar = told and party == animal.party
        percept = Percept(
            "hearing", "sound", animal.key[0], world.turn, here, kind if told else None,
            maker[0] if familiar else None, direction_of(place[0] - here[0], place[1] - here[1]),
            hearing.guess_distance(rules, metres, margin, self.ears.practice), None, facts,
            look if told else None, None, None, None, familiar,
        )  # fmt: skip
        memory.sounds.append(percept)
        if self.in_full:
            world.record.percept(world.turn, maker.name, percept)
        if maker not in memory.present["bodies"]:
            self.ears.heard[maker] = world.turn
        return kind if told else None


def way_of(world: World, sound: Sound, listener: Animal, metres: int) -> tuple[int, Terms]:
    """The length of the easier way, through or round, and what stands in it."""
    rules, start, end = world.rules, sound.place, listener.place
    if (start[2] == BURROW or end[2] == BURROW) and sound.noise.through_ground:
        return metres, {}
    if start[2] != end[2]:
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
