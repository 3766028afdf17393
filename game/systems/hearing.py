"""Hearing: each sound gives each listener in its range one `hear` check, and `listen` a second."""

from collections import defaultdict

from game.animal.memory import Percepts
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
from game.systems.checks import log_check, show_check
from game.systems.deafening import apply_loudness, deafness_of
from game.systems.detecting import detected_sounds
from game.systems.recognition import is_close_companion, is_familiar, name_if_met, name_known_to
from game.world.components import Animal, Ears, Sound
from game.world.queries import System, query
from game.world.spatial_index import OTHER_LAYER_METRES
from game.world.world import World


class _PreparedSound(Value, frozen=True, eq=False):
    """A sound, with the values that are the same for every listener."""

    sound: Sound
    risk: int
    attempt: int
    decibels: int
    speech: Facts


class HearingSystem(System):
    def process(self, world: World) -> None:
        in_range: defaultdict[Animal, list[tuple[_PreparedSound, int]]] = defaultdict(list)
        quiet = loudness.min_effective_decibels(world.rules)
        for sound in world.sounds:
            prepared, (normal_range, keen_range) = _prepare(sound), _audible_ranges(world, sound)
            for animal, metres in _listeners_in_range(world, sound, keen_range).items():
                metres %= OTHER_LAYER_METRES
                if metres <= normal_range or (metres <= keen_range and animal.traits.keen_ears):
                    in_range[animal].append((prepared, metres))
        owners = world.changes.knack_owners
        for animal, ears in query(Animal, Ears):
            if animal in owners and (placed := _hear_by_knacks(world, animal, ears)):
                in_range[animal] = [
                    (prepared, metres)
                    for prepared, metres in in_range[animal]
                    if not (prepared.sound.footstep and prepared.sound.maker in placed)
                ]
            if animal in in_range or ears.missed_sounds or ears.in_loud_noise:
                retries = ears.missed_sounds if "listen" in animal.activity.verbs_done else []
                ears.missed_sounds, ears.in_loud_noise = [], False
                if retries or animal in in_range:
                    _Listener(world, animal, ears).hear_all(in_range[animal], retries, quiet)


def _hear_by_knacks(world: World, animal: Animal, ears: Ears) -> Percepts:
    """Store and return the sounds that its knacks place, unless it is in loud noise or deafened."""
    if ears.in_loud_noise or deafness_of(world, ears) > ears.permanent_deafness:
        return {}
    placed = detected_sounds(world, animal)
    for maker, percept in placed.items():
        animal.memory.add_sound(percept)
        world.event_log.add_percept(world.turn, maker.name, percept)
    return placed


def _prepare(sound: Sound) -> _PreparedSound:
    noise, risk = sound.noise, sum(sound.risk.values())
    speech = () if sound.footstep else (("words", noise.words), ("means", noise.means or ""))
    facts = tuple([fact for fact in speech if fact[1]])
    return _PreparedSound(sound, risk, stable_hash(sound.noise_kind), noise.decibels, facts)


def _listeners_in_range(world: World, sound: Sound, metres: int) -> dict[Animal, int]:
    """Return the listeners in range, without the sound's maker. May include a few out of range."""
    maker = world.animals.get(sound.maker)
    if maker and maker.place == sound.place and metres <= world.neighbours.horizon:
        return world.neighbours.of(maker)
    found = world.positions.animals_within(sound.place, metres)
    if maker:
        found.pop(maker, None)
    return found


class _Listener:
    """One animal's hearing for one turn."""

    __slots__ = (
        "animal",
        "bonus",
        "checks_are_read",
        "ears",
        "high_wind",
        "loud_sounds",
        "total_bonus",
        "world",
    )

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
        self.total_bonus = sum(self.bonus.values())
        self.loud_sounds: list[Sound] = []
        """The sounds that are loud enough at its ear to be background noise to the rest."""
        self.high_wind = world.air.speed == "high" and animal.place.layer == SURFACE
        self.checks_are_read = animal.memory.journal is not None or (
            world.event_log.enabled and world.event_log.wants("check", animal.name)
        )
        """If the log or the player may read its checks, failed ones must be worked out too."""

    def hear_all(
        self, sounds: list[tuple[_PreparedSound, int]], retries: list[Sound], quiet: int
    ) -> None:
        """Check the sounds in range and those tried again, then apply the loudest one's harm.

        A sound below `quiet` decibels has no effect but to be heard.
        """
        world, animal, ears = self.world, self.animal, self.ears
        rules, peak = world.rules, 0.0
        ways: dict[_PreparedSound, SoundWay] = {}
        for prepared, metres in sounds:
            sound, decibels = prepared.sound, prepared.decibels
            if (
                decibels < quiet
                or (level := loudness.decibels_at_ear(rules, decibels, metres)) < quiet
            ):
                continue
            path, barriers = ways[prepared] = _sound_route(world, sound, animal, metres)
            if barriers or path != metres:
                level = loudness.decibels_at_ear(rules, decibels, path, sum(barriers.values()))
            if level > peak:
                peak = level
            if level >= rules.loudness.background:
                self.loud_sounds.append(sound)
                ears.in_loud_noise = True
        for prepared, metres in sounds:
            if not self._try_to_hear(prepared, metres, ways.get(prepared), False):
                ears.missed_sounds.append(prepared.sound)
        loud_sounds = self.loud_sounds
        for sound in retries:
            # A sound that goes on is no background to itself.
            self.loud_sounds = [other for other in loud_sounds if other.maker != sound.maker]
            self._try_to_hear(_prepare(sound), distance(animal.place, sound.place), None, True)
        if peak >= quiet:
            apply_loudness(world, animal, ears, peak)

    def _try_to_hear(
        self, prepared: _PreparedSound, metres: int, way: SoundWay | None, second_try: bool
    ) -> bool:
        """Roll the check for one sound, store it if it is heard, and return whether it was."""
        world, animal, loud_sounds, sound = (
            self.world,
            self.animal,
            self.loud_sounds,
            prepared.sound,
        )
        rules, garbled = (
            world.rules,
            bool(loud_sounds) and (len(loud_sounds) > 1 or loud_sounds[0] is not sound),
        )
        if sound.party == animal.affiliation.party:
            maker = world.animals.get(sound.maker)
            if maker and is_close_companion(world, animal, maker):
                if not sound.footstep:
                    self._store_percept(prepared, metres, rules.hear.guess_exact_margin, garbled)
                return True
        risk, background = prepared.risk, garbled or self.high_wind
        margin_before_roll = self.total_bonus - hearing.hear_difficulty(
            rules, risk, metres, 0, background
        )
        if margin_before_roll + D100 <= 0:
            return False
        roll = world.roll(D100, animal.key, sound.maker, "hear", prepared.attempt + second_try)
        # Walls can only make it harder, so they are traced only if that could matter.
        if margin_before_roll + roll <= 0 and not self.checks_are_read:
            return False
        path, barriers = way or _sound_route(world, sound, animal, metres)
        if barriers or path != metres:
            walls = sum(barriers.values())
            margin_before_roll = self.total_bonus - hearing.hear_difficulty(
                rules, risk, path, walls, background
            )
        margin = margin_before_roll + roll
        if not self.checks_are_read:
            if margin > 0:
                self._store_percept(prepared, metres, margin, garbled)
            return margin > 0
        check = hearing.hear_check(rules, self.bonus, sound.risk, path, barriers, background)
        log_check(world, animal, sound.maker, check, roll)
        if margin > 0:
            kind = self._store_percept(prepared, metres, margin, garbled)
            known = (*sound.risk, "background") if kind else ("background",)
            show_check(world, animal, sound.maker, check, roll, kind, known)
        elif sound.maker in animal.memory.present[SEEN_ANIMALS]:
            show_check(world, animal, sound.maker, check, roll, sound.kind)
        return margin > 0

    def _store_percept(
        self, prepared: _PreparedSound, metres: int, margin: int, garbled: bool
    ) -> str | None:
        """Store a heard sound, and return its maker's kind if the margin reveals it."""
        world, animal, rules = self.world, self.animal, self.world.rules
        sound, here, memory = prepared.sound, animal.place, animal.memory
        maker, kind, place = sound.maker, sound.kind, sound.place
        identified = margin >= rules.hear.tell_margin
        facts = prepared.speech if identified and not garbled else ()
        if facts and not hearing.understands(rules, animal.traits, sound.noise.language):
            facts = ()
        # The maker may have died since it made the sound.
        other = world.animals.get(maker) if identified else None
        if other and other.kind != kind:
            # It is a mimic, whose own party is not fooled.
            kind, other = (
                (other.kind, other) if sound.party == animal.affiliation.party else (kind, None)
            )
        circles = other.scent.groups if other else (sound.party or "",)
        familiar = identified and is_familiar(animal, circles)
        name = (name_known_to(animal, other.scent) if other else maker.name) if familiar else None
        if other and other.traits.relentless and sound.noise_kind == other.traits.voice:
            # Those that it hunts know its voice.
            name = name_if_met(animal, other.scent)
        percept = Percept(
            HEARING, "sound", animal.key.name, world.turn, here, kind if identified else None,
            name, direction_of(place[0] - here[0], place[1] - here[1]),
            hearing.guess_distance(rules, metres, margin, self.ears.practice), None, facts,
            sound.noise_kind if identified else None, None, None, None, familiar,
        )  # fmt: skip
        memory.add_sound(percept)
        if world.event_log.enabled:
            world.event_log.add_percept(world.turn, maker.name, percept)
        if maker not in memory.present[SEEN_ANIMALS]:
            self.ears.last_heard[maker] = world.turn
        return kind if identified else None


def _sound_route(world: World, sound: Sound, listener: Animal, metres: int) -> SoundWay:
    """Return the length of a sound's path to a listener, and the barriers on it."""
    return world.ground.walls.sound_way(sound.noise, sound.place, listener.place, metres)


def _audible_ranges(world: World, sound: Sound) -> tuple[int, int]:
    """Return the metres that a sound carries to ordinary ears, and to keen ones."""
    crept = sound.footstep and sound.noise_kind == "creep"
    return hearing.audible_ranges(world.rules, sound.noise, crept)
