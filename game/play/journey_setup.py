"""What is dealt at the start of a journey: the party, the scout's way and the smells of plants."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.basics.dice import dice_for, stable_hash
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.journeys import Journey
from game.content.problems import unknown_message
from game.content.source import InputError
from game.systems.growing import raised
from game.world.travellers import Traveller

Dealt = TypeVar("Dealt", bound=str)
YOUNGEST, AGES, GIFT = 8, 20, 10
"""Months, and the percent by which each companion is better than most at one skill."""


class JourneyOptions(NamedTuple):
    """Each is the name of a kind in the table of the same name."""

    origin: str = "wild_rabbit"
    profession: str = "scout"
    difficulty: str = "normal"
    journey: str = "main"


def checked(choices: JourneyOptions, content: Content) -> JourneyOptions:
    choices = JourneyOptions(*map(normalise_name, choices))
    for table, name in choices._asdict().items():
        if name not in getattr(content, table):
            raise InputError(unknown_message(table, name, getattr(content, table)))
    return choices


def shuffled(things: Iterable[Dealt], seed: int, why: str) -> list[Dealt]:
    return sorted(things, key=lambda thing: stable_hash(f"{seed} {why} {thing}"))


def first_party(content: Content, choices: JourneyOptions, seed: int) -> list[Traveller]:
    origin, journey = content.origin[choices.origin], content.journey[choices.journey]
    kinds = [origin.kind, *origin.companions[: content.difficulty[choices.difficulty].companions]]
    spare = (one for one in content.profession if one not in ("none", choices.profession))
    professions = [choices.profession, *shuffled(spare, seed, "professions")]
    sexes = shuffled(("female", "male"), seed, "sexes")
    party = []
    for index, name in enumerate(shuffled(journey.names, seed, "names")[: len(kinds)]):
        usual = content.creature[kinds[index]]
        changes: dict[str, object] = {
            "sex": sexes[index % 2],
            "age": YOUNGEST + dice_for(seed).roll(AGES, 0, index, 0, "age"),
            "profession": professions[index % len(professions)],
        }
        traits = usual.model_copy(update=changes)
        if index:
            traits = raised(traits, shuffled(("hearing", "smelling", "sneak"), seed, name)[0], GIFT)
        hunger = min(journey.hunger + journey.travel_hunger, 100)
        party.append(Traveller(name, kinds[index], traits, traits.health, hunger))
    return party


def scouts_way(journey: Journey, seed: int, stage: int) -> list[str]:
    """The regions of a stage, with the one that she took first. None lie beyond the last."""
    beyond = stage >= len(journey.stages)
    return [] if beyond else shuffled(journey.stages[stage].regions, seed, f"way {stage}")


def deal_smells(content: Content, journey: Journey, seed: int) -> dict[str, str]:
    """Plants that share a look get different smells, as far as the smells go round."""
    plants = [kind for kind, item in content.item.items() if item.category != "object"]
    smells: dict[str, str] = {}
    for look in dict.fromkeys(content.item[kind].look for kind in plants):
        alike = [kind for kind in plants if content.item[kind].look == look]
        smells |= dict(zip(alike, shuffled(journey.smells, seed, look), strict=False))
    return smells
