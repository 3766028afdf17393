"""The values that the fields of events can have, for checking `[[expect]]` blocks."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from game.basics.actions import MESSAGES, USAGE
from game.basics.directions import DIRECTIONS
from game.basics.grid import LAYERS
from game.basics.senses import SENSES
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.content.kinds import Ailment, Noise
from game.content.maps import Level
from game.content.stories.blocks import story_parts
from game.content.stories.conditions import ObjectiveState
from game.content.stories.effects import Effect
from game.content.stories.loading import animal_names
from game.content.stories.names import own_names

RULES = (
    *("invite", "kick", "limp", "shoot", "squeal", "strike"),
    *(rule for sense in SENSES.values() for rule in sense.checks),
)
SOURCES = ("body", "sound", "odour", "trail", "mark", "spoor", "item", "secret")
CAUSES = ("hunger", "thirst", "cold", "poison", "snare")
"""The causes of death, besides a killer's kind."""
BONUS_TERMS = (
    *("agility", "courting", "familiar smell", "fighting", "friends", "perception", "strength"),
    *("pounce", "wary", "wit", "wounds"),
    *(term for sense in SENSES.values() for term in sense.bonus_terms),
)
DIFFICULTY_TERMS = (
    *("agility", "cover", "distance", "dodge", "grip", "hold", "jink", "running", "stranger"),
    *("aside", "cunning", "hole", "timing", "winded"),
    *(term for sense in SENSES.values() for term in sense.difficulty_terms),
)
"""The name of a terrain is also a term, and so is `along` with the name of a terrain."""


@dataclass(frozen=True)
class Choices:
    """The normalised names that a field allows, and what messages call such a name."""

    what: str
    choices: Collection[str]


Allowed = Choices | range | type | Mapping[str, Any]
"""The values that a field allows. A mapping is an inner table, with what each key allows."""


def allowed_values(level: Level, content: Content) -> dict[str, Allowed]:
    """Return what each field of an event allows on one map."""
    tables = content.tables
    kinds = [name for table in ("creature", "item", "noise", "odour") for name in tables[table]]
    animals, makers = (
        animal_names(level.file),
        _names_in_blocks(level, ("trail", "mark", "spoor"), "by", "name"),
    )
    things = _names_in_blocks(level, ("item", "noise", "odour", "spawn"), "name")
    # Kinds that are not on the map are spelt rightly, so they get no more than a note.
    subjects = {*animals, *makers, *things, *kinds}
    terrain = [*tables["terrain"], *(f"along {name}" for name in tables["terrain"])]
    terms = {"bonus": BONUS_TERMS, "difficulty": (*DIFFICULTY_TERMS, *terrain)}
    return {
        **dict.fromkeys(("turn", "bonus", "difficulty", "distance", "seed", "head_start"), int),
        **dict.fromkeys(("action", "why", "text", "digest"), str),
        "verb": _choices("verb", USAGE),
        "rule": _choices("rule", RULES),
        "who": Choices("animal", animals),
        "about": Choices("name", subjects),
        "die": range(6, 101, 94),
        "roll": range(1, 101),
        "terms": {
            side: dict.fromkeys(map(normalise_name, own), int) for side, own in terms.items()
        },
        "success": bool,
        "sense": _choices("sense", SENSES),
        "source": _choices("source", SOURCES),
        "kind": _choices("kind", kinds),
        "name": Choices("name", {*animals, *makers, *tables["creature"]}),
        "direction": _choices("direction", DIRECTIONS),
        "at": list,
        "facts": _allowed_facts(level, content),
        "layer": _choices("layer", LAYERS),
        "cause": _choices("cause", [*tables["creature"], *CAUSES]),
        "outcome": _choices("outcome", ("won", "lost")),
        **_story_values(level),
    }


def _story_values(level: Level) -> dict[str, Allowed]:
    """Return what the fields of a story's events allow. A key `type.field` is for one type."""
    file, names = level.file, own_names(level.file)
    lines = [part.say or "" for _, part in story_parts(file) if isinstance(part, Effect)]
    endings = [part.text or "" for _, part in story_parts(file) if isinstance(part, Effect)]
    options = [option.name for choice in file.choice.values() for option in choice.options]
    return {
        "text": _choices("line", [*lines, *endings]),
        "say.text": _choices("line", lines),
        "end.text": _choices("ending", endings),
        "state": _choices("state", _literals(ObjectiveState)),
        "option": _choices("option", options),
        **dict.fromkeys(("crossing.name", "region.name", "pursuer"), str),
        "objective.name": Choices("objective", names["objective"]),
        "choice.name": Choices("choice", names["choice"]),
    }


def _allowed_facts(level: Level, content: Content) -> dict[str, Allowed]:
    """Return what each key of a percept's `facts` allows."""
    items = [*content.item.values(), *(placed.kind for placed in level.items)]
    noises = [*content.noise.values(), *(placed.kind for placed in level.noises)]
    traits = ("wit", "agility", "strength", "smell")
    given_traits = _names_in_blocks(level, ("trail", "mark", "spoor"), "best_trait")
    words = [item.words for item in items] + [noise.words for noise in noises]
    return {
        **dict.fromkeys(("age", "minutes_old", "energy", "worth", "potency"), int),
        **dict.fromkeys(("breeding", "buried", "edible", "fresh", "lookalike"), bool),
        "species": _choices("species", content.tables["creature"]),
        "sex": _choices("sex", _literals(Creature.model_fields["sex"].annotation)),
        "profession": _choices("profession", content.tables["profession"]),
        "best_trait": _choices("trait", [*traits, *given_traits]),
        "message": _choices("message", MESSAGES),
        "direction": _choices("direction", DIRECTIONS),
        "pace": _choices("pace", ("creep", "walk", "run")),
        "animals": Choices("count", ["many"]),
        "use": _choices("use", _literals(Ailment)),
        "taste": _choices("taste", [item.taste for item in items]),
        "smell": _choices(
            "smell", [text for plan in content.journey.values() for text in plan.smells]
        ),
        "words": _choices("words", words),
        "means": _choices("meaning", _literals(Noise.model_fields["means"].annotation)),
    }


def _choices(what: str, choices: Collection[str]) -> Choices:
    return Choices(what, {normalise_name(choice) for choice in choices if choice})


def _literals(annotation: Any) -> list[str]:
    """Return every string in the `Literal` types within an annotation."""
    if isinstance(annotation, str):
        return [annotation]
    return [word for argument in get_args(annotation) for word in _literals(argument)]


def _names_in_blocks(level: Level, blocks: tuple[str, ...], *keys: str) -> set[str]:
    """Return the normalised values of these keys in these blocks, even in blocks with errors."""
    tables = (table for block in blocks for table in getattr(level.file, block))
    return {normalise_name(str(table[key])) for table in tables for key in keys if key in table}
