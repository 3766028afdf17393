"""What the senses share: rolling a check, filing a percept, and knowing whose scent it is."""

from collections.abc import Container

from game.animal.memory import Percepts
from game.animal.percepts import Attempt, Happening, Percept
from game.basics.dice import Key
from game.basics.grid import distance
from game.basics.senses import ANIMAL_CHANNELS, TOUCH
from game.content.field_types import display_name, normalise_name
from game.rules.checks import Check, nonzero_terms
from game.rules.scents import Facts, readable_facts
from game.world.components import Animal, BorrowedScent, Scent, Secret, Thing
from game.world.queries import get_component
from game.world.world import World


def attempt(
    world: World,
    animal: Animal,
    check: Check,
    about: Key | None,
    kind: str | None = None,
    known_terms: Container[str] | None = None,
    shown_on_failure: str | None = None,
) -> bool:
    """Roll a check that the animal knows it is making, and return whether it succeeds.

    Give `shown_on_failure` where the check is to learn what a thing is. A failure is then shown
    under that rule's name, with no kind and no difficulty.
    """
    roll = world.roll(check.die, animal.key, about, check.rule, len(animal.activity.verbs_done))
    report(world, animal, about, check, roll)
    success = check.margin(roll) > 0
    if shown_on_failure and not success:
        check = Check(shown_on_failure, check.die, check.bonus_terms, check.difficulty_terms)
        about, kind, known_terms = None, None, ()
    show(world, animal, about, check, roll, kind, known_terms)
    return success


def report(world: World, animal: Animal, about: Key | None, check: Check, roll: int) -> None:
    world.event_log.add_check(world.turn, animal.name, about.name if about else None, check, roll)


def show(
    world: World,
    animal: Animal,
    about: Key | None,
    check: Check,
    roll: int,
    kind: str | None,
    known_terms: Container[str] | None = None,
) -> None:
    """Lets the player read a check. Until its subject is placed, only `known_terms` are shown."""
    if journal := animal.memory.journal:
        bonus, terms = (
            tuple(nonzero_terms(side).items())
            for side in (check.bonus_terms, check.difficulty_terms)
        )
        success = check.margin(roll) > 0
        shown = whole = Attempt(
            check.rule, animal.name, world.turn, kind, check.die, roll, success, bonus, terms
        )
        if known_terms is not None and not (about and animal.memory.has_placed(about)):
            terms = tuple(term for term in terms if term[0] in known_terms)
            shown = whole._replace(difficulty=terms, veiled=True)
        journal.attempts.append((about, shown, whole))


def perceive(world: World, animal: Animal, channel: str, fresh: Percepts) -> Percepts:
    """Replaces what one channel holds, reports what is new or changed, and returns the old."""
    memory = animal.memory
    old, memory.present[channel] = memory.present[channel], fresh
    for percept in fresh.values():
        if percept.kind in memory.alert_ranges:
            memory.may_have_alerts = True
            break
    if world.event_log.enabled:
        for key, percept in fresh.items():
            if key not in old or old[key].learnt != percept.learnt:
                world.event_log.add_percept(world.turn, key.name, percept)
    return old


def learn(world: World, animal: Animal, key: Key, percept: Percept) -> None:
    """Files what an action found out about a thing that stays put."""
    animal.memory.remember(key, percept)
    world.event_log.add_percept(world.turn, key.name, percept)


def narrate(world: World, animal: Animal, key: str, **words: str | int) -> None:
    """Something that it did or felt, for the narration."""
    if journal := animal.memory.journal:
        serial = journal.happenings[-1].serial + 1 if journal.happenings else 0
        happening = Happening(animal.name, serial, world.turn, key, tuple(words.items()))
        journal.happenings.append(happening)


def is_with(world: World, animal: Animal, other: Animal) -> bool:
    """Itself, or a companion so close that it needs no check."""
    if animal.affiliation.party != other.affiliation.party:
        return False
    close = world.rules.metres(world.rules.knowledge.companions)
    return distance(animal.place, other.place) <= close


def is_hidden_from(thing: Thing, animal: Animal) -> bool:
    secret = get_component(thing, Secret)
    if not secret or animal.affiliation.party in secret.found_by:
        return False
    return not (isinstance(thing, Animal) and thing.affiliation.party == animal.affiliation.party)


def is_familiar(animal: Animal, circles: tuple[str, ...]) -> bool:
    """Return whether one that belongs to these groups is of the animal's party or kin."""
    return animal.affiliation.party in circles or animal.affiliation.kin in circles


def smells_familiar(world: World, animal: Animal, scent: Scent) -> bool:
    """Return whether a scent is of the animal's party or kin, or has been chinned by them."""
    if is_familiar(animal, scent.groups):
        return True
    maker = world.animals.get(scent.maker)
    chinned = get_component(maker, BorrowedScent) if maker else None
    return chinned is not None and is_familiar(animal, chinned.groups)


def name_if_met(animal: Animal, scent: Scent) -> str | None:
    met = normalise_name(scent.maker.name) in animal.memory.known_individuals
    return name_for(animal, scent) if met or is_familiar(animal, scent.groups) else None


def name_for(animal: Animal, scent: Scent) -> str | None:
    """Return what the animal calls one that it knows. `fox 2` would tell of another fox."""
    name = scent.maker.name
    if not name[-1].isdigit() or animal.affiliation.party in scent.groups:
        return name
    kind = display_name(scent.kind)
    if name.rstrip("0123456789") != f"{kind} ":
        return name
    taken = animal.name == kind or any(key.name == kind for key in animal.memory.companions)
    return None if taken else kind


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
    world: World, animal: Animal, scent: Scent, discerned: bool
) -> tuple[str | None, str | None, Facts, bool]:
    """The kind, name and facts that a noticed body or trail gives, and whether it is familiar."""
    familiar = smells_familiar(world, animal, scent)
    if not familiar and not (discerned and scent.kind in animal.memory.met):
        return None, None, (), False
    facts = readable_facts(scent.facts, animal.traits, animal.profession)
    name = name_for(animal, scent) if familiar else name_if_met(animal, scent)
    return scent.kind, name, facts, familiar
