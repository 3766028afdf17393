"""The schema of a knack, which changes what an animal can do or perceive."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from game.basics.actions import USAGE
from game.content.field_types import (
    Amount,
    Flag,
    Label,
    Name,
    Normalised,
    Picture,
    Positive,
    Reference,
    Schema,
    Text,
)
from game.content.knack_uses import Food, Metres, Use
from game.content.problems import unknown_message

KNACK_CHOICE = "knack"
"""The name of the choice that a rest offers."""
ANIMAL_TARGETS = ("hunters", "animals")
Gait = Annotated[Literal["still", "creep", "walk", "run", "leap"], Normalised]


def _known_verb(verb: str) -> str:
    if verb not in USAGE:
        raise ValueError(unknown_message("verb", verb, USAGE))
    return verb


Verb = Annotated[Name, AfterValidator(_known_verb)]


class Moving(Schema):
    gaits: tuple[Gait, ...] = ("still", "creep", "walk", "run", "leap")
    """The ways of moving, or of keeping still, that it holds for."""
    ground: Annotated[Literal["any", "cover", "open", "noisy", "water"], Normalised] = "any"
    """The ground that it holds on. `open` is any that is not cover."""


class Detection(Schema):
    sense: Annotated[Literal["hearing", "smell"], Normalised] = "smell"
    """Hearing passes through walls and earth, but not loud noise. Smell goes round walls, and is
    stopped by masks. Only animals can be heard."""
    of: Annotated[
        Literal["hunters", "animals", "marks", "herbs", "secrets", "keepsakes", "burrows"],
        Normalised,
    ]
    """What it finds, with no check and on the exact tile. `secrets` are hidden things."""
    within: Metres
    """Its range in metres."""
    doing: Annotated[Literal["any", "walking", "still"], Normalised] = "any"
    """It finds only animals that move on the ground, or only those that do not move."""
    upwind: Flag = False
    """It finds only what the wind blows from."""
    after: tuple[Verb, ...] = ()
    """It works only in a turn in which one of these verbs is done, such as `listen`."""
    noise: Name | None = None
    """What an animal is heard as. The default is its steps."""

    @model_validator(mode="after")
    def _check_audible(self) -> "Detection":
        if self.sense == "hearing" and self.of not in ANIMAL_TARGETS:
            raise ValueError(f'{self.of} make no sound; use sense = "smell"')
        return self


class Reward(Schema):
    after: Verb
    """The verb that earns it, such as `eat` or `enter`."""
    food: Food | None = None
    """With `eat`: only an identified plant of this sort earns it."""
    lends: Name
    """The knack that the animal, and companions near by, then have."""
    turns: Positive = 20
    """How long they have it."""

    @model_validator(mode="after")
    def _check_food(self) -> "Reward":
        if self.food and self.after != "eat":
            raise ValueError('`food` goes only with after = "eat"')
        return self


class Abilities(Schema):
    silent: tuple[Moving, ...] = ()
    """When its steps make no sound."""
    traceless: tuple[Moving, ...] = ()
    """When it leaves no trail."""
    scentless: tuple[Moving, ...] = ()
    """When its body cannot be smelled on the air."""
    seems_still: tuple[Moving, ...] = ()
    """When it is first noticed only from as near as an animal that keeps still."""
    unseen: tuple[Moving, ...] = ()
    """When it is seen only from nearby, even by one that was watching it."""
    detects: tuple[Detection, ...] = ()
    """What it finds with no check."""
    rewards: tuple[Reward, ...] = ()
    """Knacks that it has for a while after doing something."""
    reads_trails: Metres = 0
    """A trail that it finds shows its maker, age, direction and pace, and this many metres of its
    course each way."""
    hides_in_open: Amount = 0
    """It can `hide` on any dry ground, with this concealment."""
    leaps: Annotated[int, Field(strict=True, ge=1, le=4)] = 1
    """The leaps that it can make in a turn, for the stamina of one."""
    tireless: Flag = False
    """Running and leaping cost it no stamina."""
    knows_plants: Flag = False
    """`identify` never fails it with a plant, or with a herb's qualities."""
    stomachs_poison: Flag = False
    """A poisonous food that it has identified does it no harm."""
    foul_turns: Amount = 0
    """A hunter that bites it cannot hold it, and loses this many turns."""

    def references(self) -> Iterator[Reference]:
        for index, detection in enumerate(self.detects):
            yield ("detects", index, "noise"), "noise", detection.noise or ""
        for index, reward in enumerate(self.rewards):
            yield ("rewards", index, "lends"), "knack", reward.lends


class Pairing(Abilities):
    text: Text
    """What the two do together. The pick shows it to a player who has either."""
    range: Metres | None = None
    """Replaces the `range` of this knack's use."""
    cooldown: Amount | None = None
    """Replaces the `cooldown` of this knack's use."""


class Knack(Abilities):
    name: Label
    """What the player sees it called."""
    text: Text = ""
    """What it does, as the player is told."""
    icon: Picture = "star"
    """Its picture in `sprites/icons`, `sprites/items` or `sprites/creatures`."""
    professions: tuple[Name, ...] = ()
    """The professions to which rests offer it most. The first gives its card its heading."""
    offered: Flag = True
    """Whether a rest may offer it. One that is only ever lent is not offered."""
    body: tuple[Annotated[Literal["digs", "thumps", "eats_plants"], Normalised], ...] = ()
    """What a creature must be able to do to learn it, besides having the senses that it uses."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, such as `night_eyes`. They are set for good, so not by a loan."""
    use: Use | None = None
    """What `use` does with it."""
    together: dict[Name, Pairing] = Field(default_factory=dict)
    """What it gains with another knack, by the name of that one."""

    def references(self) -> Iterator[Reference]:
        yield from super().references()
        yield from ((("professions",), "profession", name) for name in self.professions)
        for location, table, name in self.use.references() if self.use else ():
            yield ("use", *location), table, name
        for partner, pairing in self.together.items():
            yield ("together", partner), "knack", partner
            for location, table, name in pairing.references():
                yield ("together", partner, *location), table, name


def combined(parts: Iterable[Abilities]) -> Abilities:
    """Return all of the abilities at once: every entry of each list, and the best of the rest."""
    values = dict(Abilities())
    for part in parts:
        for field, old in values.items():
            new = getattr(part, field)
            values[field] = old + new if isinstance(old, tuple) else max(old, new)
    return Abilities.model_construct(**values)
