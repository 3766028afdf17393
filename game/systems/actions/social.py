"""Calls, orders, changing leader, and asking a stranger to join."""

from game.animal.errands import best_suited, errand_refusal, is_errand
from game.animal.view import Member
from game.basics.actions import Action
from game.basics.dice import Key
from game.basics.grid import Place
from game.content.field_types import normalise_name
from game.rules import contests
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.refusal import FailedError, RefusedError, require
from game.systems.actions.targets import animals_aimed_at
from game.systems.checks import roll_check
from game.systems.noises import make_noise
from game.systems.party_sharing import can_hear, change_leader
from game.systems.perceiving import narrate
from game.systems.recognition import kind_known_to, smells_familiar
from game.systems.story.conditions import is_mate_wanted
from game.systems.views import view_of
from game.world.components import Animal, Cooldowns, Task, Tracking
from game.world.queries import detach, get_component
from game.world.travellers import has_room, join_party
from game.world.world import World


def thump(world: World, animal: Animal, action: Action) -> int:
    """Thump the ground. A companion that was ordered to goes back to following."""
    require(animal.traits.thumps, "cannot")
    make_noise(world, animal, "thump")
    if animal.affiliation.order == "thump":
        animal.affiliation.order = "follow"
    narrate(world, animal, "thumped")
    return TICKS_PER_TURN


def call(world: World, animal: Animal, action: Action) -> int:
    make_noise(world, animal, require(animal.traits.voice, "cannot"))
    return TICKS_PER_TURN


def order(world: World, animal: Animal, action: Action) -> int:
    """Give an order to the companions that can hear it. This takes no time.

    `track` goes only to the one with the best nose, and an errand to the one best suited to it.
    Whoever is given an order stops tracking. A companion ends its errand by ordering itself.
    """
    word, given = action.word or "follow", animal.affiliation
    if (word, action.text) == ("follow", animal.name) and is_errand(given.order, given.order_at):
        given.order, given.order_at = word, None
        return 0
    known = _require_companions(animal, action.text)
    others = filter(None, map(world.animals.get, known))
    hearers = require([other for other in others if can_hear(world, other, animal)], "unheard")
    place = Place(*action.target) if action.target else None
    if word == "track":
        hearers = [max(hearers, key=lambda other: other.traits.smell_rating)]
        detach(animal, Tracking)
    elif is_errand(word, place):
        view, members = view_of(world, animal), [known[other.key] for other in hearers]
        best = best_suited(members, word, world.content)
        if refusal := errand_refusal(view, world.content, best, word, place):
            raise RefusedError(refusal, name=best.name)
        hearers = [hearers[members.index(best)]]
    for other in hearers:
        taken = other.affiliation
        if is_errand(taken.order, taken.order_at):
            detach(other, Task)
        taken.order, taken.order_at, taken.ordered = word, place, world.turn
        taken.behaviour = "obey"
        detach(other, Tracking)
        animal.memory.companions[other.key] = known[other.key]._replace(
            order=word, order_at=place, ordered=world.turn, behaviour=taken.behaviour
        )
    line = f"order_{word}_at" if place else f"order_{word}"
    narrate(world, animal, line, name=", ".join(other.name for other in hearers))
    return 0


def switch(world: World, animal: Animal, action: Action) -> int:
    """Change the leader; with no name, to the next of the party.

    It takes no time if the leader has just had news of the other, and otherwise a turn. If the
    other has died unnoticed, record that and raise `FailedError`.
    """
    require(animal is world.leader, "cannot")
    known = _require_companions(animal, action.text)
    first = world.names.all_animals.index(animal.key)
    key = min(
        known,
        key=lambda key: (world.names.all_animals.index(key) - first) % len(world.names.all_animals),
    )
    other = world.animals.get(key)
    if not other:
        animal.memory.companions[key] = known[key]._replace(alive=False)
        raise FailedError("dead_companion", name=key.name)
    ticks = 0 if known[key].turn >= world.turn - 1 else TICKS_PER_TURN
    other.activity.ticks_spent = max(other.activity.ticks_spent, ticks)
    detach(animal, Tracking)
    change_leader(world, other)
    return ticks


def invite(world: World, animal: Animal, action: Action) -> int:
    """Roll to ask a neighbouring stranger of the same family to join the party.

    A full party can still court a mate that an objective asks for, though the mate does not join.
    """
    require(has_room(world, animal) or is_mate_wanted(world), "party_full")
    other = stranger_aimed_at(world, animal, action)
    if other.memory.journal:
        raise FailedError("no_stranger")
    could_mate = other.traits.breeding and other.traits.sex != animal.traits.sex
    if not (has_room(world, animal) or could_mate):
        raise FailedError("party_full")
    cooldowns = require(get_component(other, Cooldowns), "cannot")
    require(world.turn >= cooldowns.until.get(animal.affiliation.party, 0), "asked_lately")
    cooldowns.until[animal.affiliation.party] = world.turn_after(world.rules.society.invite_minutes)
    familiar = smells_familiar(world, animal, other.scent)
    check = contests.invite_check(world.rules, animal.traits, familiar, could_mate)
    if not roll_check(world, animal, check, other.key, kind_known_to(world, animal, other)):
        narrate(world, animal, "declined")
    elif has_room(world, animal):
        join_party(world, animal, other)
        narrate(world, animal, "joined", name=other.name)
    else:
        world.story.courted = True
        narrate(world, animal, "courted", name=other.name)
    return TICKS_PER_TURN


def stranger_aimed_at(world: World, animal: Animal, action: Action) -> Animal:
    """Return the animal of its own family, and of another party, that an action is aimed at."""

    def is_stranger(other: Animal) -> bool:
        return (
            other.affiliation.party != animal.affiliation.party
            and other.traits.family == animal.traits.family
        )

    return animals_aimed_at(world, animal, action, "no_stranger", is_stranger)[0]


def _require_companions(animal: Animal, name: str | None) -> dict[Key, Member]:
    """Return the companions that it believes to be alive: all, or the one with this name."""
    known = {
        key: member
        for key, member in animal.memory.companions.items()
        if member.alive and (not name or normalise_name(member.name) == normalise_name(name))
    }
    return require(known, "no_companion")
