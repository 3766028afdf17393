"""Rolls checks, logs them, and shows them to the player."""

from collections.abc import Container

from game.animal.percepts import Attempt
from game.basics.dice import Key
from game.basics.grid import BURROW, Place
from game.rules.checks import Check, nonzero_terms
from game.world.components import Animal
from game.world.world import World


def roll_check(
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
    log_check(world, animal, about, check, roll)
    success = check.margin(roll) > 0
    if shown_on_failure and not success:
        check = Check(shown_on_failure, check.die, check.bonus_terms, check.difficulty_terms)
        about, kind, known_terms = None, None, ()
    show_check(world, animal, about, check, roll, kind, known_terms)
    return success


def log_check(world: World, animal: Animal, about: Key | None, check: Check, roll: int) -> None:
    """Add a check to the event log, which the player never sees."""
    world.event_log.add_check(world.turn, animal.name, about.name if about else None, check, roll)


def show_check(
    world: World,
    animal: Animal,
    about: Key | None,
    check: Check,
    roll: int,
    kind: str | None,
    known_terms: Container[str] | None = None,
) -> None:
    """Add a check to the animal's journal, if it has one, for the player to read.

    Until the animal has located the check's subject, only `known_terms` of the difficulty are
    shown.
    """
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


def needs_no_check(place: Place) -> bool:
    """Return whether a scent here is smelled without a check, as it is below ground."""
    return place.layer == BURROW
