"""`smell` on the air, with its kept roll, and what `sniff` adds."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.senses import SMELL, SMELLED_AIR
from game.rules import smell
from game.rules.checks import D100, Terms
from game.systems.burrows import needs_no_check
from game.systems.perceiving import is_with, perceive, read_scent, report, show
from game.systems.plumes import Plumes, Whiff
from game.world.components import Animal, Nose, OdourRoll
from game.world.queries import System, query
from game.world.world import World

_KNOWN_TERMS = ("other odours",)


class Smell(System):
    def __init__(self) -> None:
        self._plumes = Plumes()

    def process(self, world: World) -> None:
        plumes, turn = self._plumes, world.turn
        plumes.renew(world)
        changed, world.odours.changed = {*world.odours.changed, *plumes.changed_animal_odours()}, []
        reached = plumes.reached_by(world, changed)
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
            _weigh_all(world, animal, nose, plumes.whiffs(world, animal))


def is_forgotten(world: World, kept: OdourRoll) -> bool:
    return world.turn - kept.turn > world.odours.forget_turns


def _weigh_all(world: World, animal: Animal, nose: Nose, whiffs: list[Whiff]) -> None:
    for key in nose.odours_in_range:
        nose.odour_rolls[key].turn = world.turn - 1
    had, nose.odours_in_range = nose.odours_in_range, []
    fresh: Percepts = {}
    worst, next_worst = sorted([0, 0, *[whiff.source.rivalry for whiff in whiffs]], reverse=True)[
        :2
    ]
    settled = animal.changes.metres_to_scent_change and world.turn > nose.sniffed_until
    settled, nose.rival_risks = (
        settled and nose.rival_risks == (worst, next_worst),
        (worst, next_worst),
    )
    bonus, old = None, animal.memory.present[SMELLED_AIR]
    for whiff in whiffs:
        smelly, mover = whiff.source.smelly, whiff.source.bearer
        key = smelly.key
        own = (
            mover
            and mover.affiliation.party == animal.affiliation.party
            and (mover is animal or smelly.source == "body")
        )
        if mover and own and is_with(world, animal, mover):
            continue
        if settled and (not mover or mover.changes.metres_to_scent_change) and key in had:
            # Neither has moved, so it smells as it did.
            nose.odours_in_range.append(key)
            percept = old.get(key)
        else:
            bonus = bonus or smell.nose_bonus(world.rules, animal.traits, animal.body.distracted)
            rival = next_worst if whiff.source.rivalry == worst else worst
            percept = _weigh(world, animal, nose, whiff, bonus, rival)
        if percept:
            fresh[key] = percept
    perceive(world, animal, SMELLED_AIR, fresh)


def _weigh(
    world: World, animal: Animal, nose: Nose, whiff: Whiff, bonus: Terms, rival: int
) -> Percept | None:
    rules, source, metres = world.rules, whiff.source, whiff.metres
    smelly, bearer = source.smelly, source.bearer
    kept = nose.odour_rolls.get(smelly.key)
    if kept is None or is_forgotten(world, kept):
        roll = world.roll(D100, animal.key, smelly.key, "smell")
        kept = nose.odour_rolls[smelly.key] = OdourRoll(roll, world.turn)
    kept.turn = world.turn
    nose.odours_in_range.append(smelly.key)
    if sniffing := "sniff" in animal.activity.verbs_done:
        nose.sniffed_until = world.turn + rules.smell.direction_turns + 1
    worn = bearer is not None and smelly.source == "odour"
    if needs_no_check(animal.place) or (worn and smelly.odour.strength == "overpowering"):
        kept.identified = True
        return _smelled(world, animal, whiff, kept, sniffing)
    wet = world.ground.at(source.thing.place).water and not (bearer and bearer.traits.flies)
    check = smell.smell_check(rules, bonus, smelly.odour, metres, whiff.upwind, rival, wet)
    margin = check.margin(kept.roll)
    changed, kept.success = kept.success != (margin > 0), margin > 0
    if changed:
        report(world, animal, smelly.key, check, kept.roll)
    if margin <= 0 and not (smelly.source == "body" and metres <= rules.smell.pinpoint):
        return None
    kept.identified |= margin >= rules.smell.tell_margin
    percept = _smelled(world, animal, whiff, kept, sniffing)
    if changed:
        show(world, animal, smelly.key, check, kept.roll, percept.kind, _known(percept))
    if sniffing and percept.kind is None:
        check = smell.identify_check(check)
        roll = world.roll(D100, animal.key, smelly.key, check.rule)
        report(world, animal, smelly.key, check, roll)
        kept.identified |= check.margin(roll) >= rules.smell.tell_margin
        percept = _smelled(world, animal, whiff, kept, sniffing)
        show(world, animal, smelly.key, check, roll, percept.kind, _known(percept))
    return percept


def _known(percept: Percept) -> tuple[str, ...] | None:
    if percept.at and percept.kind:
        return None
    return (*_KNOWN_TERMS, "odour") if percept.kind else _KNOWN_TERMS


def _smelled(
    world: World, animal: Animal, whiff: Whiff, kept: OdourRoll, sniffing: bool
) -> Percept:
    """Presence; then, after a sniff, direction; then, close to, the place."""
    thing, smelly, metres = whiff.source.thing, whiff.source.smelly, whiff.metres
    here, numbers = animal.place, world.rules.smell
    if sniffing:
        kept.direction_until = world.turn + numbers.direction_turns
    placed = metres <= numbers.pinpoint
    direction = here.towards(thing.place) if placed or world.turn <= kept.direction_until else None
    if isinstance(thing, Animal) and smelly.source == "body":
        if (
            metres <= world.meeting_range
            and thing.normalised_name not in animal.memory.known_individuals
        ):
            animal.memory.known_individuals[thing.normalised_name] = None
            animal.invalidate_senses()
        kind, name, facts, familiar = read_scent(world, animal, thing.scent, kept.identified)
    else:
        kind, name, facts, familiar = smelly.kind if kept.identified else None, None, (), False
    return Percept(
        SMELL, smelly.source, animal.name, world.turn, here, kind, name, direction,
        metres if placed else None, thing.place if placed else None, facts, familiar=familiar,
    )  # fmt: skip
