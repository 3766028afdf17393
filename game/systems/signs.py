"""Scent marks and spoor: what an animal reads from its own tile and the next."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.grid import Place, distance
from game.basics.senses import SMELL, SMELLED_SIGNS
from game.rules import scents
from game.rules.scents import Facts
from game.systems.checks import needs_no_check
from game.systems.perceiving import replace_percepts
from game.systems.recognition import name_if_met, smells_familiar
from game.world.components import Animal, Nose, Sign, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class SignReadingSystem(System):
    def process(self, world: World) -> None:
        for animal, _ in query(Animal, Nose):
            if animal.changes.metres_to_change and animal.changes.metres_to_thing_change > 1:
                continue
            old = animal.memory.present[SMELLED_SIGNS]
            fresh: Percepts = {}
            # A runner reads what it passes, too.
            for place in [stride.place for stride in animal.activity.strides] or [animal.place]:
                for thing in world.positions.things_beside(place):
                    key, sign = thing.key, get_component(thing, Sign)
                    if (
                        sign
                        and key not in fresh
                        and _is_in_sniffing_range(world, place, thing.place)
                    ):
                        fresh[key] = sign_percept(world, animal, thing, sign)
                        animal.memory.remember(key, fresh[key])
            if fresh or old:
                replace_percepts(world, animal, SMELLED_SIGNS, fresh)


def sign_percept(world: World, reader: Animal, thing: Thing, sign: Sign) -> Percept:
    """Return what a mark or spoor tells with no check, and whatever an earlier check told."""
    no_check = needs_no_check(thing.place) or sign.scent.maker == reader.key
    age = world.minutes_since(sign.made)
    source = "mark" if sign.form == "mark" else "spoor"
    if source == "mark" and (no_check or scents.can_read_mark(reader.traits, age)):
        facts = scents.readable_facts(
            sign.scent.facts, reader.traits, world.content.profession_of(reader.traits)
        )
        message = (("message", sign.message or ""), ("direction", sign.direction or ""))
        return Percept(
            SMELL, source, reader.name, world.turn, reader.place,
            sign.scent.kind if facts else None, name_if_met(reader, sign.scent), at=thing.place,
            facts=(*(fact for fact in message if fact[1]), *facts), look=sign.form, made=sign.made,
            familiar=smells_familiar(world, reader, sign.scent),
        )  # fmt: skip
    if no_check:
        return identified_sign_percept(world, reader, thing, sign)
    before = reader.memory.remembered.get(thing.key)
    if before and before.made is not None:
        return before._replace(by=reader.name, turn=world.turn, origin=reader.place)
    kind = reader.kind if sign.scent.kind == reader.kind else None
    return Percept(
        SMELL, source, reader.name, world.turn, reader.place, kind, at=thing.place, look=sign.form
    )


def identified_sign_percept(world: World, reader: Animal, thing: Thing, sign: Sign) -> Percept:
    """Return what a mark or spoor tells after a successful `spoor` check."""
    scent, source = sign.scent, "mark" if sign.form == "mark" else "spoor"
    before = reader.memory.remembered.get(thing.key)
    # The age is as it was when first learnt, so that the percept does not change every minute.
    age = before.fact("minutes_old") if before else None
    facts: Facts = (("minutes_old", world.minutes_since(sign.made) if age is None else age),)
    kind = scent.kind if scent.kind in reader.memory.met else None
    name = name_if_met(reader, scent) if scent.kind == reader.kind else None
    return Percept(
        SMELL, source, reader.name, world.turn, reader.place, kind, name, at=thing.place,
        facts=(("species", kind), *facts) if kind else facts, look=sign.form, made=sign.made,
        familiar=name is not None and smells_familiar(world, reader, scent),
    )  # fmt: skip


def _is_in_sniffing_range(world: World, nose: Place, place: Place) -> bool:
    """Return whether a place is on or next to the nose's tile, with no wall between."""
    metres = distance(nose, place)
    return metres <= 1 and world.ground.walls.air_path(place, nose, metres, 1) is not None
