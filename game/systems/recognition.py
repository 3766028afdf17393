"""What an animal can tell about another: whether it is a friend, its kind and its name."""

from functools import lru_cache

from game.basics.grid import distance
from game.basics.senses import ANIMAL_CHANNELS, TOUCH
from game.content.field_types import display_name, normalise_name
from game.rules.scents import Facts, readable_facts
from game.world.components import Animal, BorrowedScent, Scent, Secret, Thing
from game.world.queries import get_component
from game.world.world import World


def is_close_companion(world: World, animal: Animal, other: Animal) -> bool:
    """Return whether `other` is this animal, or of its party and near enough to need no check."""
    if animal.affiliation.party != other.affiliation.party:
        return False
    close = world.rules.metres(world.rules.knowledge.companions)
    return distance(animal.place, other.place) <= close


def is_hidden_from(thing: Thing, animal: Animal) -> bool:
    """Return whether a thing is a secret that the animal's party has yet to find."""
    secret = get_component(thing, Secret)
    if not secret or animal.affiliation.party in secret.found_by:
        return False
    return not (isinstance(thing, Animal) and thing.affiliation.party == animal.affiliation.party)


def is_familiar(animal: Animal, groups: tuple[str, ...]) -> bool:
    """Return whether one that belongs to these groups is of the animal's party or kin."""
    return animal.affiliation.party in groups or animal.affiliation.kin in groups


def smells_familiar(world: World, animal: Animal, scent: Scent) -> bool:
    """Return whether a scent is of the animal's party or kin, or has been chinned by them."""
    if is_familiar(animal, scent.groups):
        return True
    maker = world.animals.get(scent.maker)
    chinned = get_component(maker, BorrowedScent) if maker else None
    return chinned is not None and is_familiar(animal, chinned.groups)


def name_if_met(animal: Animal, scent: Scent) -> str | None:
    """Return the name of a scent's maker if the animal has met it or is of its party or kin."""
    met = normalise_name(scent.maker.name) in animal.memory.known_individuals
    return name_known_to(animal, scent) if met or is_familiar(animal, scent.groups) else None


def name_known_to(animal: Animal, scent: Scent) -> str | None:
    """Return the name by which the animal knows a scent's maker, or None if it is ambiguous.

    A stranger's number is dropped, since `fox 2` would reveal that there is another fox.
    """
    name = scent.maker.name
    kind = _kind_in_name(name, scent.kind)
    if not kind or animal.affiliation.party in scent.groups:
        return name
    for key in animal.memory.companions:
        if key.name == kind:
            return None
    return None if animal.key.name == kind else kind


@lru_cache(maxsize=4096)
def _kind_in_name(name: str, kind: str) -> str | None:
    """Return the kind as it is shown, if the name is only that and a number."""
    shown = display_name(kind)
    return shown if name[-1].isdigit() and name.rstrip("0123456789") == f"{shown} " else None


def kind_known_to(world: World, animal: Animal, other: Animal) -> str:
    """Return the other's kind if the animal can tell it, and otherwise words for a stranger."""
    memory = animal.memory
    percepts = (memory.present[channel].get(other.key) for channel in ANIMAL_CHANNELS)
    perceived = any(percept and percept.kind for percept in percepts)
    felt = other.kind in memory.met and TOUCH not in animal.traits.lacks
    if perceived or (felt and distance(animal.place, other.place) <= 1):
        return other.kind
    return world.content.narration["unknown_animal"]


def read_scent(
    world: World, animal: Animal, scent: Scent, identified: bool
) -> tuple[str | None, str | None, Facts, bool]:
    """Return the kind, name and facts that a noticed scent gives, and whether it is familiar."""
    familiar = smells_familiar(world, animal, scent)
    if not familiar and not (identified and scent.kind in animal.memory.met):
        return None, None, (), False
    facts = readable_facts(scent.facts, animal.traits, animal.profession)
    name = name_known_to(animal, scent) if familiar else name_if_met(animal, scent)
    return scent.kind, name, facts, familiar
