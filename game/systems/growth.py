"""On a journey, traits and skills rise with use, and with a point from each rest."""

from game.animal.classifying import fears
from game.animal.percepts import Attempt
from game.basics.actions import Action
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.journeys import Journey
from game.systems.actions.refusal import require
from game.systems.perceiving import narrate
from game.world.components import Animal, Growth
from game.world.factories import scent_of
from game.world.queries import System, get_component, query
from game.world.world import World

MAX_TRAIT = 1000


class GrowthSystem(System):
    def process(self, world: World) -> None:
        if not world.progress.quest:
            return
        # Earlier checks have been judged, and one that did not count then never will.
        journey, unjudged_from = world.progress.quest.journey, world.turn - 1
        for animal, growth in query(Animal, Growth):
            # Only checks that the player is shown count, so a rise gives nothing away.
            attempts = animal.memory.journal.attempts if animal.memory.journal else ()
            for shown in [shown for _, shown, _ in attempts if shown.turn >= unjudged_from]:
                practice = journey.practice.get(shown.rule) if shown.success else None
                if not practice or shown.turn < growth.counts_again_from.get(shown.rule, 0):
                    continue
                subject, most = _practice_limit(world, animal, shown, journey)
                if growth.checks_counted.get(subject, 0) >= most:
                    continue
                growth.checks_counted[subject] = growth.checks_counted.get(subject, 0) + 1
                growth.counts_again_from[shown.rule] = shown.turn + max(journey.practice_turns, 1)
                growth.checks_passed[shown.rule] = growth.checks_passed.get(shown.rule, 0) + 1
                if growth.checks_passed[shown.rule] % practice.checks == 0:
                    _raise_trait(world, animal, practice.raises, practice.by, "practised")


def _practice_limit(
    world: World, animal: Animal, check: Attempt, journey: Journey
) -> tuple[str, int]:
    """Return the key under which a passed check is counted, and how many may count under it.

    Something harmless teaches only while it is new. A danger teaches a few times in each region.
    """
    subject = f"{check.rule} {check.about}"
    creature = world.content.creature.get(check.about or "")
    item = world.content.item.get(check.about or "")
    if (creature and fears(animal.traits, creature)) or (item and item.snare):
        return f"{subject} {world.first_turn}", journey.practice_dangers
    return subject, 1


def improve(world: World, animal: Animal, action: Action) -> int:
    """Spend a growth point on the trait that the action names. This takes no time."""
    growth, quest = (
        require(get_component(animal, Growth), "no_points"),
        require(world.progress.quest, "no_points"),
    )
    require(growth.points, "no_points")
    gains = {str(trait): gain for trait, gain in quest.journey.improvements.items()}
    trait = normalise_name(action.text or "")
    _raise_trait(world, animal, trait, require(gains.get(trait), "no_such_trait"), "improved")
    growth.points -= 1
    return 0


def with_raised_trait(traits: Creature, trait: str, gain: int) -> Creature:
    """Return a copy of the traits with one of them raised, up to `MAX_TRAIT`."""
    return traits.model_copy(update={trait: min(getattr(traits, trait) + gain, MAX_TRAIT)})


def _raise_trait(world: World, animal: Animal, trait: str, gain: int, line: str) -> None:
    """Raise an animal's trait, update its scent, and narrate `line`."""
    animal.traits = with_raised_trait(animal.traits, trait, gain)
    animal.scent = scent_of(
        animal.key, animal.kind, animal.traits, animal.affiliation.party, animal.affiliation.kin
    )
    narrate(world, animal, line, thing="nose" if trait == "smell_bonus" else trait)
