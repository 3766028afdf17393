"""What a journey's seed decides: the party, the scout's route and the smells of plants."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.basics.dice import dice_for, stable_hash
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.journeys import Journey
from game.content.problems import unknown_message
from game.content.source import InputError
from game.play.journey_cast import Cast, pursuer_names
from game.systems.growth import with_raised_trait
from game.world.travellers import Traveller

Name = TypeVar("Name", bound=str)
ANY_PURSUER = "any"
"""The option that leaves the pursuer to the seed."""
MIN_AGE_MONTHS, AGE_SPREAD_MONTHS = 8, 20
BEST_SKILL_PERCENT = 10
"""How much better than its kind each companion is at one skill."""


class JourneyOptions(NamedTuple):
    """The player's choices. Each names an entry in the content table of the same name."""

    origin: str = "wild_rabbit"
    profession: str = "scout"
    difficulty: str = "normal"
    journey: str = "main"
    season: str = "summer"
    pursuer: str = ANY_PURSUER


def options_from(**names: object) -> JourneyOptions:
    """Return the options with these names, and the usual one for each that is None or missing."""
    return JourneyOptions(**{key: str(name) for key, name in names.items() if name is not None})


def checked_options(choices: JourneyOptions, content: Content) -> JourneyOptions:
    """Return the options with normalised names, or raise `InputError` for an unknown one."""
    choices = JourneyOptions(*map(normalise_name, choices))
    for table, name in choices._asdict().items():
        if name not in getattr(content, table) and (table, name) != ("pursuer", ANY_PURSUER):
            raise InputError(unknown_message(table, name, getattr(content, table)))
    return choices


def seeded_shuffle(names: Iterable[Name], seed: int, purpose: str) -> list[Name]:
    """Return the names in an order that depends only on the seed and the purpose."""
    return sorted(names, key=lambda name: stable_hash(f"{seed} {purpose} {name}"))


def free_names(content: Content, journey: Journey) -> list[str]:
    """Return the journey's names for rabbits, less any that a pursuer or a character has."""
    taken = pursuer_names(content, journey)
    if journey.characters:
        taken |= {normalise_name(character.name) for character in content.character.values()}
    return [name for name in journey.names if normalise_name(name) not in taken]


def starting_party(content: Content, choices: JourneyOptions, seed: int) -> list[Traveller]:
    """Return the leader and its companions, as they set out."""
    origin, journey = content.origin[choices.origin], content.journey[choices.journey]
    kinds = [origin.kind, *origin.companions[: content.difficulty[choices.difficulty].companions]]
    other_professions = (
        profession
        for profession in content.profession
        if profession not in ("none", choices.profession)
        and content.profession[profession].companions
    )
    professions = [choices.profession, *seeded_shuffle(other_professions, seed, "professions")]
    sexes = seeded_shuffle(("female", "male"), seed, "sexes")
    party: list[Traveller] = []
    names = free_names(content, journey)
    names = names if len(names) >= len(kinds) else list(journey.names)
    names = seeded_shuffle(names, seed, "names")[: len(kinds)]
    cast = Cast(content, journey, seed, "companions", names)
    for index, name in enumerate(names):
        base_traits = content.creature[kinds[index]]
        changes: dict[str, object] = {
            "sex": sexes[index % 2],
            "age": MIN_AGE_MONTHS + dice_for(seed).roll(AGE_SPREAD_MONTHS, 0, index, 0, "age"),
            "profession": professions[index % len(professions)],
        }
        traits = base_traits.model_copy(update=changes)
        # The first companion is of the other sex from the leader.
        wanted = sexes[1:] if index == 1 else sexes
        if key := index and cast.draw(traits.family, wanted):
            name = content.character[key].name
            traits = content.character[key].applied_to(traits.model_copy(update={"character": key}))
        elif index:
            traits = with_raised_trait(
                traits,
                seeded_shuffle(("hearing", "smelling", "sneak"), seed, name)[0],
                BEST_SKILL_PERCENT,
            )
        hunger = journey.first_hunger
        hunger = min(journey.hunger + journey.travel_hunger, 100) if hunger is None else hunger
        party.append(Traveller(name, kinds[index], traits, traits.health, hunger))
    return party


def regions_of_stage(journey: Journey, seed: int, stage: int) -> list[str]:
    """Return a stage's regions, with the scout's choice first. Past the last stage, return none."""
    beyond = stage >= len(journey.stages)
    return [] if beyond else seeded_shuffle(journey.stages[stage].regions, seed, f"way {stage}")


def assign_plant_smells(content: Content, journey: Journey, seed: int) -> dict[str, str]:
    """Return a smell for each plant. Look-alikes get different ones, until the smells run out."""
    plants = [kind for kind, item in content.item.items() if item.category != "object"]
    smells: dict[str, str] = {}
    for look in dict.fromkeys(content.item[kind].look for kind in plants):
        alike = [kind for kind in plants if content.item[kind].look == look]
        smells |= dict(zip(alike, seeded_shuffle(journey.smells, seed, look), strict=False))
    return smells
