"""Smelling odours on the air: the `smell` check, whose roll is reused, and what `sniff` adds."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.senses import SMELL, SMELLED_AIR
from game.rules import smell
from game.rules.checks import D100, Terms
from game.systems.checks import log_check, needs_no_check, show_check
from game.systems.detecting import detected_smells
from game.systems.odour_spread import OdourAtNose, OdourIndex
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_close_companion, is_familiar, read_scent
from game.world.components import Animal, BorrowedScent, Nose, OdourRoll, Thing
from game.world.queries import System, get_component, query
from game.world.world import World

_KNOWN_TERMS = ("other odours",)


class SmellSystem(System):
    def __init__(self) -> None:
        self._odours = OdourIndex()

    def process(self, world: World) -> None:
        odours, turn = self._odours, world.turn
        odours.refresh(world)
        changed, world.odours.changed = {*world.odours.changed, *odours.changed_odours()}, []
        reached = odours.animals_reached_by(world, changed)
        # A nose smells what it did, unless an odour that reached it, or does now, has changed.
        noses = [
            (animal, nose)
            for animal, nose in query(Animal, Nose)
            if not animal.changes.metres_to_scent_change
            or animal in reached
            or turn <= nose.sniffed_until
            or (nose.odours_in_range and not changed.isdisjoint(nose.odours_in_range))
        ]
        for animal, nose in noses:
            _smell_odours(world, animal, nose, odours.odours_reaching(world, animal))


def is_forgotten(world: World, stored: OdourRoll) -> bool:
    """Return whether an odour has been out of range for so long that its roll is dropped."""
    return world.turn - stored.turn > world.odours.forget_turns


def _smell_odours(world: World, animal: Animal, nose: Nose, arrivals: list[OdourAtNose]) -> None:
    """Replace an animal's percepts of the air with those of the odours that now reach it."""
    for key in nose.odours_in_range:
        nose.odour_rolls[key].turn = world.turn - 1
    previous, nose.odours_in_range = nose.odours_in_range, []
    fresh: Percepts = {}
    worst, next_worst = sorted(
        [0, 0, *[arrival.source.rival_risk for arrival in arrivals]], reverse=True
    )[:2]
    unchanged = animal.changes.metres_to_scent_change and world.turn > nose.sniffed_until
    unchanged, nose.rival_risks = (
        unchanged and nose.rival_risks == (worst, next_worst),
        (worst, next_worst),
    )
    bonus, old = None, animal.memory.present[SMELLED_AIR]
    for arrival in arrivals:
        odour_source, bearer = arrival.source.odour_source, arrival.source.bearer
        key = odour_source.key
        own = (
            bearer
            and bearer.affiliation.party == animal.affiliation.party
            and (bearer is animal or odour_source.source == "body")
        )
        if bearer and own and is_close_companion(world, animal, bearer):
            continue
        if unchanged and (not bearer or bearer.changes.metres_to_scent_change) and key in previous:
            # Neither has moved, so it smells as it did.
            nose.odours_in_range.append(key)
            percept = old.get(key)
        else:
            bonus = bonus or smell.nose_bonus(world.rules, animal.traits, animal.body.distracted)
            rival = next_worst if arrival.source.rival_risk == worst else worst
            percept = _check_odour(world, animal, nose, arrival, bonus, rival)
        if percept:
            fresh[key] = percept
    if animal in world.changes.knack_owners:
        fresh |= detected_smells(world, animal)
    replace_percepts(world, animal, SMELLED_AIR, fresh)


def _check_odour(
    world: World, animal: Animal, nose: Nose, arrival: OdourAtNose, bonus: Terms, rival: int
) -> Percept | None:
    """Test an odour's stored roll against its difficulty now, and return a percept if noticed."""
    rules, source, metres = world.rules, arrival.source, arrival.metres
    odour_source, bearer = source.odour_source, source.bearer
    stored = nose.odour_rolls.get(odour_source.key)
    if stored is None or is_forgotten(world, stored):
        roll = world.roll(D100, animal.key, odour_source.key, "smell")
        stored = nose.odour_rolls[odour_source.key] = OdourRoll(roll, world.turn)
    stored.turn = world.turn
    nose.odours_in_range.append(odour_source.key)
    if sniffing := "sniff" in animal.activity.verbs_done:
        nose.sniffed_until = world.turn + rules.smell.direction_turns + 1
    worn = bearer is not None and odour_source.source == "odour"
    obvious = worn and odour_source.odour.strength == "overpowering"
    if needs_no_check(animal.place) or obvious or (not bearer and _is_own(animal, source.thing)):
        stored.identified = True
        return _odour_percept(world, animal, arrival, stored, sniffing)
    ground = world.ground.at(source.thing.place)
    wet = ground.water and not (bearer and bearer.traits.flies)
    rival = max(rival, ground.fragrance, world.ground.at(animal.place).fragrance)
    known = None
    if bearer and odour_source.source == "body" and (scents := animal.traits.temper.known_scents):
        known = dict(scents).get(bearer.traits.family)
    bonus = {**bonus, "known scent": known} if known else bonus
    check = smell.smell_check(rules, bonus, odour_source.odour, metres, arrival.upwind, rival, wet)
    margin = check.margin(stored.roll)
    changed, stored.success = stored.success != (margin > 0), margin > 0
    if changed:
        log_check(world, animal, odour_source.key, check, stored.roll)
    if margin <= 0 and not (odour_source.source == "body" and metres <= rules.smell.pinpoint):
        return None
    stored.identified |= bool(known) or margin >= rules.smell.tell_margin
    percept = _odour_percept(world, animal, arrival, stored, sniffing)
    if changed:
        show_check(
            world, animal, odour_source.key, check, stored.roll, percept.kind, _known_terms(percept)
        )
    if sniffing and percept.kind is None:
        check = smell.identify_check(check)
        roll = world.roll(D100, animal.key, odour_source.key, check.rule)
        log_check(world, animal, odour_source.key, check, roll)
        stored.identified |= check.margin(roll) >= rules.smell.tell_margin
        percept = _odour_percept(world, animal, arrival, stored, sniffing)
        show_check(
            world, animal, odour_source.key, check, roll, percept.kind, _known_terms(percept)
        )
    return percept


def _is_own(animal: Animal, thing: Thing) -> bool:
    """Return whether a thing has been given the smell of the animal's party or kin."""
    scent = None if isinstance(thing, Animal) else get_component(thing, BorrowedScent)
    return scent is not None and is_familiar(animal, scent.groups)


def _known_terms(percept: Percept) -> tuple[str, ...] | None:
    """Return the difficulty terms that the player may see, or None for all of them."""
    if percept.at and percept.kind:
        return None
    return (*_KNOWN_TERMS, "odour") if percept.kind else _KNOWN_TERMS


def _odour_percept(
    world: World, animal: Animal, arrival: OdourAtNose, stored: OdourRoll, sniffing: bool
) -> Percept:
    """Return an odour's percept: with a direction after a sniff, and with its place if close."""
    thing, odour_source, metres = arrival.source.thing, arrival.source.odour_source, arrival.metres
    here, numbers = animal.place, world.rules.smell
    if sniffing:
        stored.direction_until = world.turn + numbers.direction_turns
    placed = metres <= numbers.pinpoint
    direction = (
        here.towards(thing.place) if placed or world.turn <= stored.direction_until else None
    )
    if isinstance(thing, Animal) and odour_source.source == "body":
        if (
            metres <= world.meeting_range
            and thing.normalised_name not in animal.memory.known_individuals
        ):
            animal.memory.known_individuals[thing.normalised_name] = None
            animal.invalidate_senses()
        kind, name, facts, familiar = read_scent(world, animal, thing.scent, stored.identified)
    else:
        kind, name, facts, familiar = (
            odour_source.kind if stored.identified else None,
            None,
            (),
            _is_own(animal, thing),
        )
    return Percept(
        SMELL, odour_source.source, animal.name, world.turn, here, kind, name, direction,
        metres if placed else None, thing.place if placed else None, facts, familiar=familiar,
    )  # fmt: skip
