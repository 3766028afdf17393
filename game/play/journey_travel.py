"""Who goes on from one region to the next, and what the way and the rest do to them."""

from game.basics.grid import distance
from game.content.journeys import Journey
from game.content.seasons import Season
from game.play.journey_setup import seeded_shuffle
from game.systems.growth import with_raised_trait
from game.world.components import Animal
from game.world.progress import STRAYED, Fate
from game.world.travellers import Traveller
from game.world.world import World


def leave_stragglers(world: World, leader: Animal) -> list[Animal]:
    """Record distant or held companions as left behind. Return the rest, with the leader first."""
    going = [leader]
    for member in world.party_of():
        if member is leader:
            continue
        if member.body.held_by or distance(member.place, leader.place) > world.rules.bands.far:
            world.progress.fates.append(Fate(member.name, STRAYED, world.turn))
        else:
            going.append(member)
    return going


def rest_party(
    party: list[Traveller], journey: Journey, season: Season, seed: int, stage: int
) -> None:
    """Add the health, hunger and improvement that are gained on leaving a stage.

    The leader, who is first, gets a point for the player to spend. The seed picks each companion's
    improvement.
    """
    hunger = journey.travel_hunger + season.hunger
    for member in party:
        member.health = min(member.health + journey.rest_health, member.traits.health)
        member.hunger = min(min(member.hunger, journey.foraging.fed_hunger) + hunger, 100)
    party[0].growth.points += 1
    for member in party[1:] if journey.improvements else ():
        trait = seeded_shuffle(journey.improvements, seed, f"{member.name} {stage}")[0]
        member.traits = with_raised_trait(member.traits, trait, journey.improvements[trait])
