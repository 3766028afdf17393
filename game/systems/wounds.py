"""Wounds, holds and death."""

from game.basics.senses import SEEN_ANIMALS
from game.content.field_types import display_name
from game.systems.party_sharing import hand_over
from game.systems.perceiving import is_with, kind_known_to, narrate
from game.systems.viewing import as_member
from game.world.components import PLAYER_PARTY, Animal, Needs, Secret, Task, Tracking
from game.world.factories import leave_sign, spawn_item
from game.world.progress import Fate
from game.world.queries import detach, get_component
from game.world.world import World


def wound(world: World, victim: Animal, damage: int, attacker: Animal) -> None:
    """It bleeds, and whatever it was about is at an end."""
    for kind in (Secret, Task, Tracking):
        detach(victim, kind)
    victim.activity.doing = "fighting"
    victim.body.bleeding = world.rules.chase.bleed_turns
    if needs := get_component(victim, Needs):
        needs.stress = min(needs.stress + world.rules.needs.fright, 100)
    leave_sign(world, victim, "blood")
    harm(world, victim, damage, attacker)


def harm(world: World, victim: Animal, damage: int, cause: Animal | str) -> None:
    victim.body.health = max(victim.body.health - damage, 0)
    if not victim.body.health and victim.key in world.animals:
        _die(world, victim, cause)


def release(world: World, victim: Animal) -> None:
    if victim.body.held_by in world.animals:
        world.animals[victim.body.held_by].body.holding = None
    victim.body.held_by = None
    world.changes.places.append(victim.place)


def let_go(world: World, holder: Animal) -> None:
    if holder.body.holding:
        release(world, world.animals[holder.body.holding])


def _die(world: World, victim: Animal, source: Animal | str) -> None:
    def report(listener: Animal, witness: Animal) -> None:
        if isinstance(source, str):
            narrate(world, listener, "died", name=victim.name, cause=display_name(source))
        else:
            killer = display_name(kind_known_to(world, witness, source))
            narrate(world, listener, "killed", name=victim.name, cause=killer)

    cause = source if isinstance(source, str) else source.kind
    world.event_log.add(world.turn, "death", who=victim.name, cause=cause)
    release(world, victim)
    let_go(world, victim)
    survivors = [
        friend for friend in world.party_of(victim.affiliation.party) if friend is not victim
    ]
    for friend in (victim, *survivors):
        near = is_with(world, friend, victim) or victim.key in friend.memory.present[SEEN_ANIMALS]
        # The player goes on as the first survivor, and knows what the dead leader knew.
        if near or (victim is world.leader and friend is survivors[0]):
            report(friend, victim if victim is world.leader else friend)
            if friend is not victim:
                friend.memory.companions[victim.key] = as_member(world, victim)
    world.remove(victim)
    if victim.traits.carcass:
        spawn_item(world, victim.traits.carcass, victim.place)
    if victim.affiliation.party == PLAYER_PARTY:
        world.progress.fates.append(Fate(victim.name, cause, world.turn))
        if not survivors:
            world.progress.outcome = "lost"
        elif victim is world.leader:
            hand_over(world, survivors[0])
