"""Calls, orders, changing leader, and asking a stranger to join."""

from game.basics.actions import Action
from game.content.fields import plain_name
from game.rules import struggle
from game.rules.movement import TURN
from game.systems.actions.refusal import RefusedError, need
from game.systems.noises import make_noise
from game.systems.perceiving import attempt, is_familiar, tell
from game.systems.telling import can_hear, hand_over
from game.world.components import Animal, Cooldowns, Script, Tracking
from game.world.parts import detach, part
from game.world.travellers import has_room, join
from game.world.world import World


def thump(world: World, animal: Animal, action: Action) -> int:
    need(animal.traits.thumps, "cannot")
    make_noise(world, animal, "thump")
    tell(world, animal, "thumped")
    return TURN


def call(world: World, animal: Animal, action: Action) -> int:
    make_noise(world, animal, need(animal.traits.voice, "cannot"))
    return TURN


def order(world: World, animal: Animal, action: Action) -> int:
    """Takes no time, and reaches only those who can hear it."""
    others = _companions(world, animal, action.text)
    hearers = need([other for other in others if can_hear(world, other, animal)], "unheard")
    if action.word == "track":
        hearers = [max(hearers, key=lambda other: other.traits.smell_rating)]
        detach(animal, Tracking)
    for other in hearers:
        other.order = action.word or other.order
        detach(other, Tracking)
        if member := animal.memory.companions.get(other.key):
            animal.memory.companions[other.key] = member._replace(order=other.order)
    tell(world, animal, f"order_{action.word}", name=", ".join(other.name for other in hearers))
    return 0


def switch(world: World, animal: Animal, action: Action) -> int:
    """Takes no time. With no name, the next of the party leads."""
    need(animal is world.leader, "cannot")
    others = _companions(world, animal, action.text)
    later = [other for other in others if other.entity > animal.entity]
    detach(animal, Tracking)
    hand_over(world, (later or others)[0])
    return 0


def invite(world: World, animal: Animal, action: Action) -> int:
    others = world.where.animals_at(animal.place.step(action.direction))
    strangers = [
        other
        for other in others
        if other.party != animal.party
        and other.traits.family == animal.traits.family
        and not other.memory.journal
        and not part(other, Script)
    ]
    other = need(strangers, "no_stranger")[0]
    could_mate = other.traits.breeding and other.traits.sex != animal.traits.sex
    # A full party must still be able to win the mate that ends a journey.
    wooing = could_mate and world.quest is not None and world.quest.stage == "mate"
    need(has_room(world, animal.party) or wooing, "party_full")
    cooldowns = need(part(other, Cooldowns), "cannot")
    need(world.turn >= cooldowns.until.get(animal.party, 0), "asked_lately")
    cooldowns.until[animal.party] = world.after(world.rules.society.invite_minutes)
    familiar = is_familiar(world, animal, other.scent)
    check = struggle.invite(world.rules, animal.traits, familiar, could_mate)
    if not attempt(world, animal, check, other.key, other.kind):
        tell(world, animal, "declined")
    elif has_room(world, animal.party):
        join(world, animal, other)
        tell(world, animal, "joined", name=other.name)
    elif world.quest:
        world.quest.courted = True
        tell(world, animal, "courted", name=other.name)
    return TURN


def _companions(world: World, animal: Animal, name: str | None) -> list[Animal]:
    others = [other for other in world.party_of(animal.party) if other is not animal]
    if name:
        others = [other for other in others if plain_name(other.name) == plain_name(name)]
    if not others:
        raise RefusedError("no_companion")
    return others
