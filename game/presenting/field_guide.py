"""Makes the entries of the field guide, from what the party has learnt."""

from typing import NamedTuple

from game.animal import wording
from game.animal.classifying import fears
from game.animal.recall import known_kinds, recall
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import display_name


class GuideEntry(NamedTuple):
    name: str
    kind: str
    description: str
    facts: list[tuple[str, str]]
    """Each fact is an icon's name and a line of text."""
    harmful: bool


def guide_chapters(view: View, content: Content) -> list[tuple[str, list[GuideEntry], int]]:
    """Return each chapter's name, its known entries, and how many entries it could have."""
    known = known_kinds(view, content)
    animals = [_animal_entry(view, content, kind) for kind in known if kind in content.creature]
    plants = [kind for kind, item in content.item.items() if item.category != "object"]
    learnt = [_plant_entry(view, content, kind) for kind in plants if kind in known]
    return [("animals", animals, len(content.creature)), ("plants and foods", learnt, len(plants))]


def _animal_entry(view: View, content: Content, kind: str) -> GuideEntry:
    creature, me = content.creature[kind], view.me.traits
    eyes = f"sees {creature.view_angle}° round" + ", and well at night" * creature.night_eyes
    possible = [
        ("alert", "hunts your kind", creature.preys_on(me)),
        ("ear", _describe_sense(creature, HEARING, creature.hearing, creature.keen_ears), True),
        ("nose", _describe_sense(creature, SMELL, creature.smelling, creature.keen_nose), True),
        ("eye", eyes, SIGHT not in creature.lacks),
        ("chasing", f"{creature.run_speed} m a turn at a run, to your {me.run_speed}", True),
        ("dusk", f"about by {', '.join(creature.active)}", 0 < len(creature.active) < 4),
        ("goal", "can come down a burrow", creature.burrows),
        ("searching", "can dig you out", creature.dig_depth > 1 and not creature.burrows),
    ]
    facts = [(name, text) for name, text, applies in possible if applies]
    return GuideEntry(
        upper_first(display_name(kind)), kind, creature.lore, facts, fears(me, creature)
    )


def _describe_sense(creature: Creature, sense: str, skill: int, keen: bool) -> str:
    if sense in creature.lacks:
        return f"no sense of {sense}"
    return f"{sense} {skill + creature.perception}" + ", and keen: it reaches farther" * keen


def _plant_entry(view: View, content: Content, kind: str) -> GuideEntry:
    item, learnt = content.item[kind], dict(view.plants).get(kind, ())
    poisonous = ("edible", False) in learnt
    facts = [("poison" if poisonous else "hunger", text) for text in wording.describe_facts(learnt)]
    if not item.common:
        facts.append(("eye", f"to a stranger it is {item.look}"))
    if "taste" not in dict(learnt):
        facts.append(("question", "not yet tasted"))
    # `recall` keeps back what only tasting may teach.
    description = (recall(view, content, kind) or "").partition(": ")[2]
    return GuideEntry(upper_first(display_name(kind)), kind, description, facts, poisonous)
