"""Wounds, holds and death."""

from game.basics.grid import LAYERS
from game.basics.senses import SEEN_ANIMALS
from game.content.field_types import display_name
from game.systems.party_sharing import change_leader
from game.systems.perceiving import narrate
from game.systems.recognition import is_close_companion, kind_known_to
from game.systems.views import as_member
from game.world.components import PLAYER_PARTY, Animal, Needs, Secret, Task, Tracking
from game.world.factories import leave_sign, spawn_item
from game.world.progress import Fate
from game.world.queries import detach, get_component
from game.world.world import World


def wound(world: World, victim: Animal, damage: int, attacker: Animal) -> None:
    """Damage an animal in an attack. It bleeds, takes fright, and stops what it was doing."""
    for kind in (Secret, Task, Tracking):
        detach(victim, kind)
    victim.activity.doing = "fighting"
    victim.body.bleeding = world.rules.chase.bleed_turns
    if needs := get_component(victim, Needs):
        needs.stress = min(needs.stress + world.rules.needs.fright, 100)
    leave_sign(world, victim, "blood")
    lose_health(world, victim, damage, attacker)


def lose_health(world: World, victim: Animal, damage: int, cause: Animal | str) -> None:
    """Take health from an animal, and kill it if none is left."""
    victim.body.health = max(victim.body.health - damage, 0)
    if not victim.body.health and victim.key in world.animals:
        _kill(world, victim, cause)


def free_from_hold(world: World, victim: Animal) -> None:
    """Free an animal from whatever animal or snare is holding it."""
    if victim.body.held_by in world.animals:
        world.animals[victim.body.held_by].body.holding = None
    victim.body.held_by = None
    world.changes.places.append(victim.place)


def release_prey(world: World, holder: Animal) -> None:
    """Make an animal let go of the one that it is holding, if any."""
    if holder.body.holding:
        free_from_hold(world, world.animals[holder.body.holding])


def _report_kill(world: World, killer: Animal, victim: Animal) -> None:
    """Log a `kill` event, and tell the killer if the victim was in its jaws."""
    x, y, layer = victim.place
    fields = {"about": victim.name, "kind": victim.kind, "at": [x, y], "layer": LAYERS[layer]}
    world.event_log.add(world.turn, "kill", who=killer.name, **fields)
    if victim.body.held_by == killer.key:
        narrate(world, killer, "made_kill", thing=kind_known_to(world, killer, victim))


def _kill(world: World, victim: Animal, source: Animal | str) -> None:
    """Remove a dead animal, tell its party, leave a carcass, and replace a dead leader.

    The game is lost if it was the last of the player's party.
    """

    def report(listener: Animal, witness: Animal) -> None:
        if isinstance(source, str):
            narrate(world, listener, "died", name=victim.name, cause=display_name(source))
        else:
            killer = display_name(kind_known_to(world, witness, source))
            narrate(world, listener, "killed", name=victim.name, cause=killer)

    cause = source if isinstance(source, str) else source.kind
    world.event_log.add(world.turn, "death", who=victim.name, cause=cause)
    if isinstance(source, Animal):
        _report_kill(world, source, victim)
    free_from_hold(world, victim)
    release_prey(world, victim)
    survivors = [
        friend for friend in world.party_of(victim.affiliation.party) if friend is not victim
    ]
    for friend in (victim, *survivors):
        near = (
            is_close_companion(world, friend, victim)
            or victim.key in friend.memory.present[SEEN_ANIMALS]
        )
        # The player goes on as the first survivor, and knows what the dead leader knew.
        if near or (victim is world.leader and friend is survivors[0]):
            report(friend, victim if victim is world.leader else friend)
            if friend is not victim:
                witness = victim if victim is world.leader else friend
                killer = None if isinstance(source, str) else kind_known_to(world, witness, source)
                friend.memory.companions[victim.key] = as_member(world, victim)._replace(
                    killer=killer if killer in world.content.creature else None
                )
    world.remove(victim)
    if victim.traits.carcass:
        spawn_item(world, victim.traits.carcass, victim.place)
    if victim.affiliation.party == PLAYER_PARTY:
        killer = source.name if isinstance(source, Animal) else None
        world.progress.fates.append(Fate(victim.name, cause, world.turn, killer))
        if not survivors:
            world.progress.outcome = "lost"
        elif victim is world.leader:
            change_leader(world, survivors[0])
