"""Converts the records that both memories and views hold."""

from game.animal.percepts import Attempt, BodyLanguage, Happening, Percept, Print
from game.animal.view import Condition, Member
from game.content.creatures import Creature
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_optional_place,
    load_place,
)
from game.play.storage.schema import knowledge as stored


def store_body_language(shown: BodyLanguage | None) -> stored.BodyLanguage | None:
    if not shown:
        return None
    return stored.BodyLanguage(
        stance=shown.stance,
        target=shown.target,
        strike=shown.strike,
        aim=shown.aim,
        misses=shown.misses,
        recovering=shown.recovering,
        holding=shown.holding,
        agility=shown.agility,
        strength=shown.strength,
    )


def load_body_language(shown: stored.BodyLanguage | None) -> BodyLanguage | None:
    if not shown:
        return None
    return BodyLanguage(
        stance=shown.stance,
        target=shown.target,
        strike=shown.strike,
        aim=load_optional_place(shown.aim),
        misses=shown.misses,
        recovering=shown.recovering,
        holding=shown.holding,
        agility=shown.agility,
        strength=shown.strength,
    )


def store_percept(percept: Percept) -> stored.Percept:
    return stored.Percept(
        sense=percept.sense,
        source=percept.source,
        by=percept.by,
        turn=percept.turn,
        origin=percept.origin,
        kind=percept.kind,
        name=percept.name,
        direction=percept.direction,
        distance=percept.distance,
        at=percept.at,
        facts=percept.facts,
        look=percept.look,
        doing=percept.doing,
        facing=percept.facing,
        made=percept.made,
        familiar=percept.familiar,
        body_language=store_body_language(percept.body_language),
    )


def load_percept(percept: stored.Percept) -> Percept:
    return Percept(
        sense=percept.sense,
        source=percept.source,
        by=percept.by,
        turn=percept.turn,
        origin=load_place(percept.origin),
        kind=percept.kind,
        name=percept.name,
        direction=percept.direction,
        distance=percept.distance,
        at=load_optional_place(percept.at),
        facts=percept.facts,
        look=percept.look,
        doing=percept.doing,
        facing=percept.facing,
        made=percept.made,
        familiar=percept.familiar,
        body_language=load_body_language(percept.body_language),
    )


def store_print(found: Print) -> stored.Print:
    return stored.Print(
        at=found.at,
        made=found.made,
        direction=found.direction,
        kind=found.kind,
        name=found.name,
        oriented=found.oriented,
        dated=found.dated,
    )


def load_print(found: stored.Print) -> Print:
    return Print(
        at=load_place(found.at),
        made=found.made,
        direction=found.direction,
        kind=found.kind,
        name=found.name,
        oriented=found.oriented,
        dated=found.dated,
    )


def store_attempt(attempt: Attempt) -> stored.Attempt:
    return stored.Attempt(
        rule=attempt.rule,
        by=attempt.by,
        turn=attempt.turn,
        die=attempt.die,
        roll=attempt.roll,
        success=attempt.success,
        about=attempt.about,
        bonus=attempt.bonus,
        difficulty=attempt.difficulty,
        terms_hidden=attempt.veiled,
    )


def load_attempt(attempt: stored.Attempt) -> Attempt:
    return Attempt(
        rule=attempt.rule,
        by=attempt.by,
        turn=attempt.turn,
        die=attempt.die,
        roll=attempt.roll,
        success=attempt.success,
        about=attempt.about,
        bonus=attempt.bonus,
        difficulty=attempt.difficulty,
        veiled=attempt.terms_hidden,
    )


def store_happening(happening: Happening) -> stored.Happening:
    return stored.Happening(
        by=happening.by,
        serial=happening.serial,
        turn=happening.turn,
        key=happening.key,
        words=happening.words,
    )


def load_happening(happening: stored.Happening) -> Happening:
    return Happening(
        by=happening.by,
        serial=happening.serial,
        turn=happening.turn,
        key=happening.key,
        words=happening.words,
    )


def store_condition(condition: Condition) -> stored.Condition:
    return stored.Condition(
        health=condition.health,
        stamina=condition.stamina,
        hunger=condition.hunger,
        thirst=condition.thirst,
        tiredness=condition.tiredness,
        cold=condition.cold,
        stress=condition.stress,
        poisoned=condition.poisoned,
        bleeding=condition.bleeding,
        held=condition.held,
        deafness=condition.deafness,
        restless=condition.restless,
    )


def load_condition(condition: stored.Condition) -> Condition:
    return Condition(
        health=condition.health,
        stamina=condition.stamina,
        hunger=condition.hunger,
        thirst=condition.thirst,
        tiredness=condition.tiredness,
        cold=condition.cold,
        stress=condition.stress,
        poisoned=condition.poisoned,
        bleeding=condition.bleeding,
        held=condition.held,
        deafness=condition.deafness,
        restless=condition.restless,
    )


def store_member(member: Member, tables: TableWriter) -> stored.Member:
    return stored.Member(
        name=member.name,
        kind=member.kind,
        traits=tables.definition(member.traits),
        place=member.place,
        facing=member.facing,
        doing=member.doing,
        condition=store_condition(member.condition),
        turn=member.turn,
        order=member.order,
        carries=member.carries,
        mask=member.mask,
        alive=member.alive,
        points=member.points,
        leapt=member.leapt,
        cooldowns=member.cooldowns,
        loans=member.loans,
        order_at=member.order_at,
        ordered=member.ordered,
        behaviour=member.behaviour,
        killer=member.killer,
    )


def load_member(member: stored.Member, tables: TableReader) -> Member:
    return Member(
        name=member.name,
        kind=member.kind,
        traits=tables.definition(member.traits, Creature),
        place=load_place(member.place),
        facing=member.facing,
        doing=member.doing,
        condition=load_condition(member.condition),
        turn=member.turn,
        order=member.order,
        carries=member.carries,
        mask=member.mask,
        alive=member.alive,
        points=member.points,
        leapt=member.leapt,
        cooldowns=member.cooldowns,
        loans=member.loans,
        order_at=load_optional_place(member.order_at),
        ordered=member.ordered,
        behaviour=member.behaviour,
        killer=member.killer,
    )
