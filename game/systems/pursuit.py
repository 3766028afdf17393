"""Records the party's path through a region, and estimates its lead from what it knows."""

from game.animal.pursuit_view import KnownPursuit
from game.basics.grid import distance
from game.content.field_types import normalise_name
from game.content.journeys import Foraging
from game.systems.perceiving import narrate
from game.world.components import Animal, Needs
from game.world.pursuit import Pursuit
from game.world.queries import System, get_component
from game.world.quest import ENDING
from game.world.world import World

BLAME_TURNS = 10
"""A death is put down to the pursuer if that was placed this lately."""
BACK_TRAIL_STEPS = 25
"""The way back is towards where the leader was this many steps ago."""


class LeadEstimateSystem(System):
    def process(self, world: World) -> None:
        if (pursuit := world.progress.pursuit) and (leader := world.leader):
            steps = [stride.place for stride in leader.activity.strides]
            # The pursuer will not pace to and fro as the party did.
            new_steps = set(steps) - set(pursuit.party_path[-BACK_TRAIL_STEPS:])
            pursuit.party_path += steps
            if world.turn > world.first_turn:
                pursuit.estimate = max(pursuit.estimate + len(new_steps) - 1, 0)
            _correct_estimate(world, leader, pursuit)


def _correct_estimate(world: World, leader: Animal, pursuit: Pursuit) -> None:
    """Bring it into line with the pursuer's distance if that is recognised, feeding and all."""
    name, turn = world.content.pursuer[pursuit.pursuer].name, world.turn
    quest = world.progress.quest
    log = leader.memory.contacts
    record = next((one for one in log.records if one.name == name), None) if log else None
    if not record or turn - record.placed_turn > BLAME_TURNS:
        record = None
    losses = sum(not member.alive for member in leader.memory.companions.values())
    has_killed, pursuit.known_losses = record and losses > pursuit.known_losses, losses
    # On the last night it does not stop to feed.
    if has_killed and not (quest and quest.stage == ENDING):
        percent = quest.journey.pursuer_traits.get("pause_percent", 100) if quest else 100
        pursuit.feeds_until = turn + world.rules.minds.sulk_turns * percent // 100
    if record and (has_killed or record.placed_turn == turn):
        turns = distance(leader.place, record.guess or record.place)
        turns += max(pursuit.feeds_until - turn, 0)
        # A far cry is placed badly, so it moves the estimate only if the two cannot both be right.
        pursuit.estimate = min(max(pursuit.estimate, turns - record.error), turns + record.error)


def introduce_pursuer(world: World, pursuit: Pursuit) -> None:
    """Let the party know the pursuer and its followers, which it has met before."""
    pursuer = world.content.pursuer[pursuit.pursuer]
    for member in world.party_of():
        for animal in (pursuer, *pursuer.followers):
            member.memory.met[animal.kind] = None
            member.memory.known_individuals[normalise_name(animal.name)] = None
    if world.leader:
        narrate(world, world.leader, "lead_begins", name=pursuer.name, turns=pursuit.head_start)


def known_pursuit(world: World) -> KnownPursuit | None:
    """Return what the party knows of its pursuer, or None if it has none."""
    if not (pursuit := world.progress.pursuit):
        return None
    pursuer, path = world.content.pursuer[pursuit.pursuer], pursuit.party_path[-BACK_TRAIL_STEPS:]
    behind = path[-1].towards(path[0]) if path else None
    quest, needs = world.progress.quest, world.leader and get_component(world.leader, Needs)
    # No rest follows the last region.
    foraging = quest.journey.foraging if quest and quest.stage != ENDING else Foraging()
    return KnownPursuit(
        pursuit.pursuer, pursuer.name, pursuer.kind, pursuit.head_start, pursuit.estimate, behind,
        foraging.fed_hunger, foraging.cost(needs.hunger if needs else 0),
    )  # fmt: skip
