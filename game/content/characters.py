"""The schema of a character: a companion with a name, a gift and a flaw."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from game.content.creatures import Creature
from game.content.field_types import (
    Amount,
    Colour,
    Flag,
    Label,
    Name,
    Normalised,
    Picture,
    Reference,
    Schema,
    Score,
    Text,
)
from game.content.problems import Reporter, unknown_message, with_prefix
from game.content.tempers import Temper
from game.content.trait_changes import with_traits
from game.content.validation import fields_of, valid_part, validate

_LIMITS = {
    name: (
        next((rule.ge for rule in rules if hasattr(rule, "ge")), -1000),
        next((rule.le for rule in rules if hasattr(rule, "le")), 1000),
    )
    for name, field in Creature.model_fields.items()
    if field.annotation is int and (rules := field.metadata)
}
"""The least and the most of each whole-number field of a creature."""


class Quality(Schema):
    name: Label
    """A word or two, for the party panel."""
    text: Text = ""
    """What it does in play, and what the player can do about it."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, which replace its kind's."""
    adds: dict[Name, Score] = Field(default_factory=dict)
    """Amounts to add to a creature's whole-number fields. Each stops at the field's limit."""
    knows: tuple[Name, ...] = ()
    """Kinds of creature and plant that it knows, besides those that its kind does."""

    def applied_to(self, creature: Creature) -> Creature:
        changes = _sums(creature, self.adds) | self.traits
        if self.knows:
            changes["knows"] = tuple(dict.fromkeys((*creature.knows, *self.knows)))
        return with_traits(creature, changes)

    def removed_from(self, creature: Creature, kind: Creature) -> Creature:
        """Return the creature without this quality. What it replaced comes back from the kind."""
        taken = {name: -amount for name, amount in self.adds.items()}
        restored = _same_fields(self.traits, kind.model_dump())
        return with_traits(creature, _sums(creature, taken) | restored)


class Grief(Quality):
    ends_flaw: Flag = False
    """It loses its flaw."""
    killer_scent: Amount = 0
    """If it knows what the killer was, this is added to its `known_scents` for that family."""


def _same_fields(wanted: Mapping[str, Any], values: Mapping[str, Any]) -> dict[str, Any]:
    """Return the values of the fields that `wanted` has, at any depth. A missing number is 0."""
    return {
        name: _same_fields(inner, values[name])
        if isinstance(inner, dict) and isinstance(values.get(name), dict)
        else values.get(name, 0)
        for name, inner in wanted.items()
    }


def _sums(creature: Creature, amounts: Mapping[str, int]) -> dict[str, Any]:
    return {
        name: min(max(getattr(creature, name) + amount, _LIMITS[name][0]), _LIMITS[name][1])
        for name, amount in amounts.items()
    }


class Character(Schema):
    name: Label
    """Its name, by which stories refer to it."""
    sex: Annotated[Literal["female", "male"], Normalised] = "female"
    """Its sex."""
    family: Name = "rabbit"
    """A journey gives it only to a creature of this family."""
    travels: Flag = True
    """Whether a journey may draw it as a companion or a stranger."""
    portrait: Picture | None = None
    """Its picture in `sprites/portraits`, if that is not named after its table."""
    coat: Colour | None = None
    """The colour of its fur on the map, such as `"#b58d62"`."""
    remarks: Name | None = None
    """The `[remarks]` table of what it says, if that is not named after its own table."""
    gift: Quality | None = None
    """What it is good at."""
    flaw: Quality | None = None
    """What it is bad at."""
    grief: Grief | None = None
    """How the first death in the party changes it."""
    epitaph: Text = ""
    """A sentence for the ending, if it died."""
    future: Text = ""
    """A sentence for the ending, if it lives to reach the new warren."""

    def applied_to(self, creature: Creature) -> Creature:
        """Return a creature of its kind with this character's sex, gift and flaw."""
        for quality in filter(None, (self.gift, self.flaw)):
            creature = quality.applied_to(creature)
        return creature.model_copy(update={"sex": self.sex})

    def bereaved(self, creature: Creature, kind: Creature, killer: Creature | None) -> Creature:
        """Return the creature as its grief leaves it."""
        if not (grief := self.grief):
            return creature
        if grief.ends_flaw and self.flaw:
            creature = self.flaw.removed_from(creature, kind)
        if grief.killer_scent and killer:
            bonus = dict(creature.temper.known_scents).get(killer.family, 0) + grief.killer_scent
            scents = {killer.family: min(bonus, 1000)}
            creature = with_traits(creature, {"temper": {"known_scents": scents}})
        return grief.applied_to(creature)

    def qualities_of(self, creature: Creature) -> dict[str, Quality]:
        """Return whichever of `gift`, `flaw` and `grief` a creature of this character has now."""
        grief = self.grief if creature.mourns else None
        flaw = None if grief and grief.ends_flaw else self.flaw
        found = {"gift": self.gift, "flaw": flaw, "grief": grief}
        return {role: quality for role, quality in found.items() if quality}

    def references(self) -> Iterator[Reference]:
        yield ("remarks",), "remarks", self.remarks or ""


def checked_traits(
    character: Character, tables: Mapping[str, Any], report: Reporter
) -> Iterator[tuple[Creature, Reporter]]:
    """Report what is wrong in a character's qualities. Yield the `traits` of each as a creature,
    with its reporter, so that the names in it can be checked as any creature's are.
    """
    for field, quality in character:
        if not isinstance(quality, Quality):
            continue
        for name in quality.adds:
            if name in fields_of(Temper):
                report((field, "adds", name), f"set this in `traits`, as temper.{name}")
            elif name not in _LIMITS:
                report((field, "adds", name), unknown_message("whole-number field", name, _LIMITS))
        known = [*tables["creature"], *tables["item"]]
        for name in quality.knows:
            if name not in known:
                report((field, "knows"), unknown_message("creature or item", name, known))
        reporter = with_prefix(report, field, "traits")
        creature = validate(Creature, quality.traits, reporter)
        yield creature or valid_part(Creature, quality.traits), reporter
