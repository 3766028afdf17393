"""`hear`: each sound gives each listener in its range one check, and `listen` a second."""

from collections import defaultdict

from game.animal.percepts import Percept
from game.basics.dice import stable_hash
from game.basics.directions import direction_of
from game.basics.grid import SURFACE, distance
from game.basics.senses import HEARING, SEEN_ANIMALS
from game.basics.values import Value
from game.rules import hearing, loudness
from game.rules.barriers import SoundWay
from game.rules.checks import D100
from game.rules.scents import Facts
from game.systems.deafening import deafness_of, suffer
from game.systems.perceiving import is_familiar, is_with, name_for, report, show
from game.world.components import Animal, Ears, Sound
from game.world.queries import System, query
from game.world.spatial_index import OTHER_LAYER_METRES
from game.world.world import World


class _Carrying(Value, frozen=True, eq=False):
    """A sound, with what is the same for all who might hear it."""

    sound: Sound
    risk: int
    attempt: int
    decibels: int
    said: Facts


class Hearing(System):
    def process(self, world: World) -> None:
        in_range: defaultdict[Animal, list[tuple[_Carrying, int]]] = defaultdict(list)
        quiet = loudness.min_effective_decibels(world.rules)
        for sound in world.sounds:
            carrying, (dull, keen) = _carrying(sound), _ranges(world, sound)
            for animal, metres in _within_earshot(world, sound, keen).items():
                metres %= OTHER_LAYER_METRES
                if metres <= dull or (metres <= keen and animal.traits.keen_ears):
                    in_range[animal].append((carrying, metres))
        for animal, ears in query(Animal, Ears):
            if animal in in_range or ears.missed_sounds or ears.in_loud_noise:
                again = ears.missed_sounds if "listen" in animal.activity.verbs_done else []
                ears.missed_sounds, ears.in_loud_noise = [], False
                if again or animal in in_range:
                    _Listener(world, animal, ears).attend(in_range[animal], again, quiet)


def _carrying(sound: Sound) -> _Carrying:
    noise, risk = sound.noise, sum(sound.risk.values())
    said = () if sound.footstep else (("words", noise.words), ("means", noise.means or ""))
    facts = tuple([fact for fact in said if fact[1]])
    return _Carrying(sound, risk, stable_hash(sound.noise_kind), noise.decibels, facts)


def _within_earshot(world: World, sound: Sound, metres: int) -> dict[Animal, int]:
    """And perhaps some beyond it, but not its maker."""
    maker = world.animals.get(sound.maker)
    if maker and maker.place == sound.place and metres <= world.neighbours.horizon:
        return world.neighbours.of(maker)
    found = world.positions.animals_within(sound.place, metres)
    if maker:
        found.pop(maker, None)
    return found


class _Listener:
    __slots__ = ("animal", "bonus", "din", "ears", "high_wind", "in_full", "total", "world")

    def __init__(self, world: World, animal: Animal, ears: Ears) -> None:
        self.world, self.animal, self.ears = world, animal, ears
        self.bonus = hearing.listener_bonus(
            world.rules,
            animal.traits,
            moved=bool(animal.activity.strides),
            asleep=animal.activity.doing == "sleeping",
            deafness=deafness_of(world, ears),
            distracted=animal.body.distracted,
        )
        self.total = sum(self.bonus.values())
        self.din: list[Sound] = []
        """The sounds that are loud enough at its ear to be background noise to the rest."""
        self.high_wind = world.air.speed == "high" and animal.place.layer == SURFACE
        self.in_full = world.event_log.enabled or animal.memory.journal is not None
        """Someone may read its checks, so failed ones must be worked out too."""

    def attend(self, sounds: list[tuple[_Carrying, int]], again: list[Sound], quiet: int) -> None:
        """To the sounds in range, and those that it tries again. Below `quiet` none does harm."""
        world, animal, ears = self.world, self.animal, self.ears
        rules, peak = world.rules, 0.0
        ways: dict[_Carrying, SoundWay] = {}
        for carrying, metres in sounds:
            sound, decibels = carrying.sound, carrying.decibels
            if (
                decibels < quiet
                or (level := loudness.decibels_at_ear(rules, decibels, metres)) < quiet
            ):
                continue
            path, barriers = ways[carrying] = way_of(world, sound, animal, metres)
            if barriers or path != metres:
                level = loudness.decibels_at_ear(rules, decibels, path, sum(barriers.values()))
            if level > peak:
                peak = level
            if level >= rules.loudness.background:
                self.din.append(sound)
                ears.in_loud_noise = True
        for carrying, metres in sounds:
            if not self._hears(carrying, metres, ways.get(carrying), False):
                ears.missed_sounds.append(carrying.sound)
        din = self.din
        for sound in again:
            # A sound that goes on is no background to itself.
            self.din = [other for other in din if other.maker != sound.maker]
            self._hears(_carrying(sound), distance(animal.place, sound.place), None, True)
        if peak >= quiet:
            suffer(world, animal, ears, peak)

    def _hears(
        self, carrying: _Carrying, metres: int, way: SoundWay | None, second_try: bool
    ) -> bool:
        world, animal, din, sound = self.world, self.animal, self.din, carrying.sound
        rules, garbled = world.rules, bool(din) and (len(din) > 1 or din[0] is not sound)
        if sound.party == animal.affiliation.party:
            maker = world.animals.get(sound.maker)
            if maker and is_with(world, animal, maker):
                if not sound.footstep:
                    self._take_in(carrying, metres, rules.hear.guess_exact_margin, garbled)
                return True
        risk, background = carrying.risk, garbled or self.high_wind
        lead = self.total - hearing.hear_difficulty(rules, risk, metres, 0, background)
        if lead + D100 <= 0:
            return False
        roll = world.roll(D100, animal.key, sound.maker, "hear", carrying.attempt + second_try)
        # Walls can only make it harder, so they are traced only if that could matter.
        if lead + roll <= 0 and not self.in_full:
            return False
        path, barriers = way or way_of(world, sound, animal, metres)
        if barriers or path != metres:
            walls = sum(barriers.values())
            lead = self.total - hearing.hear_difficulty(rules, risk, path, walls, background)
        margin = lead + roll
        if not self.in_full:
            if margin > 0:
                self._take_in(carrying, metres, margin, garbled)
            return margin > 0
        check = hearing.hear_check(rules, self.bonus, sound.risk, path, barriers, background)
        report(world, animal, sound.maker, check, roll)
        if margin > 0:
            kind = self._take_in(carrying, metres, margin, garbled)
            known = (*sound.risk, "background") if kind else ("background",)
            show(world, animal, sound.maker, check, roll, kind, known)
        elif sound.maker in animal.memory.present[SEEN_ANIMALS]:
            show(world, animal, sound.maker, check, roll, sound.kind)
        return margin > 0

    def _take_in(self, carrying: _Carrying, metres: int, margin: int, garbled: bool) -> str | None:
        """Returns what made it, if the margin tells that."""
        world, animal, rules = self.world, self.animal, self.world.rules
        sound, here, memory = carrying.sound, animal.place, animal.memory
        maker, kind, place = sound.maker, sound.kind, sound.place
        told = margin >= rules.hear.tell_margin
        facts = carrying.said if told and not garbled else ()
        if facts and not hearing.understands(rules, animal.traits, sound.noise.language):
            facts = ()
        # The maker may have died since it made the sound.
        other = world.animals.get(maker) if told else None
        circles = other.scent.groups if other else (sound.party or "",)
        familiar = told and is_familiar(animal, circles)
        name = (name_for(animal, other.scent) if other else maker.name) if familiar else None
        percept = Percept(
            HEARING, "sound", animal.key.name, world.turn, here, kind if told else None,
            name, direction_of(place[0] - here[0], place[1] - here[1]),
            hearing.guess_distance(rules, metres, margin, self.ears.practice), None, facts,
            sound.noise_kind if told else None, None, None, None, familiar,
        )  # fmt: skip
        memory.add_sound(percept)
        if self.in_full:
            world.event_log.add_percept(world.turn, maker.name, percept)
        if maker not in memory.present[SEEN_ANIMALS]:
            self.ears.last_heard[maker] = world.turn
        return kind if told else None


def way_of(world: World, sound: Sound, listener: Animal, metres: int) -> SoundWay:
    return world.ground.walls.sound_way(sound.noise, sound.place, listener.place, metres)


def _ranges(world: World, sound: Sound) -> tuple[int, int]:
    """To dull ears, and to keen ones."""
    crept = sound.footstep and sound.noise_kind == "creep"
    return hearing.audible_ranges(world.rules, sound.noise, crept)
