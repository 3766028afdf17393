"""Everything that the base game and its mods define, checked and ready for use."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from string import Template
from typing import Any

from game.content.characters import Character
from game.content.creatures import Creature
from game.content.crossings import Crossing
from game.content.endings import Ending
from game.content.field_types import normalise_name
from game.content.files import picture_files
from game.content.habitats import Habitat
from game.content.journeys import Difficulty, Journey, PlayerOrigin
from game.content.kinds import Item, Noise, Odour, Profession, Terrain, WeatherKind
from game.content.knacks import Abilities, Knack, combined
from game.content.paintings import Painting
from game.content.pursuers import Pursuer
from game.content.regions import Region, SetPiece
from game.content.remarks import Remarks
from game.content.rest_events import RestEvent, choice_name
from game.content.routes import Prize
from game.content.rules import Rules
from game.content.seasons import Season
from game.content.sounds import Ambience, SoundRecipe

_PACKAGE = Path(__file__).resolve().parent.parent
# A checkout keeps these beside the package, and a wheel inside it.
_ROOT = _PACKAGE.parent if (_PACKAGE.parent / "assets/data/rules.toml").is_file() else _PACKAGE
ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


@cache
def base_pictures() -> Mapping[str, Path]:
    """Return the game's own pictures, by name."""
    return picture_files(ASSETS)


@dataclass(frozen=True)
class Content:
    """The validated kinds by table and name, with the rules and the narration."""

    creature: dict[str, Creature]
    item: dict[str, Item]
    terrain: dict[str, Terrain]
    painting: dict[str, Painting]
    noise: dict[str, Noise]
    odour: dict[str, Odour]
    weather: dict[str, WeatherKind]
    profession: dict[str, Profession]
    knack: dict[str, Knack]
    character: dict[str, Character]
    remarks: dict[str, Remarks]
    habitat: dict[str, Habitat]
    region: dict[str, Region]
    set_piece: dict[str, SetPiece]
    crossing: dict[str, Crossing]
    prize: dict[str, Prize]
    pursuer: dict[str, Pursuer]
    journey: dict[str, Journey]
    ending: dict[str, Ending]
    origin: dict[str, PlayerOrigin]
    difficulty: dict[str, Difficulty]
    season: dict[str, Season]
    rest_event: dict[str, RestEvent]
    sound: dict[str, SoundRecipe]
    ambience: dict[str, Ambience]
    rules: Rules
    narration: dict[str, str]
    tables: dict[str, dict[str, dict[str, Any]]]
    """Each kind's raw fields with `extends` resolved, for a map to merge its own fields over."""
    written: dict[str, dict[str, Any]]
    """The raw tables of all the files, merged, with `extends` not yet resolved."""
    mods: tuple[Path, ...]
    # Set pieces and pictures from a save or a recording, used in place of the mods' files.
    pieces: dict[str, dict[str, Any]] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)

    @cached_property
    def terrain_names(self) -> tuple[str, ...]:
        """The terrain names, indexed by the code that charts use. Code 0 is unknown ground."""
        return ("unknown", *self.terrain)

    @cached_property
    def terrains(self) -> tuple[Terrain, ...]:
        """The terrains, indexed by code. Unknown ground counts as open."""
        return (Terrain(), *self.terrain.values())

    @cached_property
    def mouths(self) -> bytes:
        """For each terrain code, 1 if it is a burrow mouth and otherwise 0."""
        return bytes(kind.mouth for kind in self.terrains)

    @cached_property
    def snare_runs(self) -> tuple[int, ...]:
        """The codes of the terrains that are gaps in a fence."""
        return tuple(code for code, kind in enumerate(self.terrains) if kind.snare_run)

    @property
    def piece_maps(self) -> list[str]:
        """The names of the maps of every set piece and crossing."""
        variants = (name for crossing in self.crossing.values() for name in crossing.maps)
        return [*(piece.map for piece in self.set_piece.values()), *variants]

    def is_block(self, ground: Terrain) -> bool:
        """Return whether a terrain is the loose earth that `block` leaves in a tunnel."""
        tunnel = self.terrain.get(ground.dug or "") if ground.solid else None
        return tunnel is not None and self.terrain.get(tunnel.blocked or "") == ground

    def terrain_code(self, name: str) -> int:
        return self.terrain_names.index(name, 1)

    def profession_of(self, creature: Creature) -> Profession:
        """Return the creature's profession, or the profession `none`, which gives nothing."""
        return self.profession[creature.profession or "none"]

    def character_name(self, character: object, taken: Container[str]) -> str | None:
        """Return the name of a character, unless it is among these normalised names."""
        own = self.character.get(normalise_name(character)) if isinstance(character, str) else None
        return own.name if own and normalise_name(own.name) not in taken else None

    def abilities_of(self, creature: Creature) -> Abilities:
        """Return what a creature's knacks give it, with what they gain from each other."""
        names = creature.knacks + creature.lent_knacks
        if (abilities := self._abilities.get(names)) is None:
            knacks = [self.knack[name] for name in dict.fromkeys(names)]
            pairs = (pair for each in knacks for key, pair in each.together.items() if key in names)
            abilities = self._abilities[names] = combined([*knacks, *pairs])
        return abilities

    @cached_property
    def _abilities(self) -> dict[tuple[str, ...], Abilities]:
        return {}

    def rest_event_of(self, choice: str) -> RestEvent | None:
        """Return the event at a rest that a choice belongs to, if any."""
        named = (each for name, each in self.rest_event.items() if choice_name(name) == choice)
        return next(named, None)

    def say(self, key: str, **words: object) -> str:
        """Return a line of narration, with `words` filled in and its first letter in upper case.

        The words that are filled in are never read as templates themselves.
        """
        line = self.narration[key]
        if "$" in line:
            line = _filled_in(line, **{name: str(word) for name, word in words.items()})
        return line[:1].upper() + line[1:]


@lru_cache(maxsize=256)
def _filled_in(line: str, /, **words: str) -> str:
    return Template(line).safe_substitute(words)
