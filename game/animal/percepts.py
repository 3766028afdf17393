"""The records that an animal's knowledge is made of."""

from game.basics.grid import Place
from game.basics.values import Value
from game.rules.scents import Facts


class BodyLanguage(Value, frozen=True):
    """What an animal's posture shows to whoever sees it."""

    stance: str = "unaware"
    """`unaware`, `suspicious`, `hunting`, `striking` or `leaving`."""
    target: str | None = None
    """The name of the animal that it is after. A percept names only a party member."""
    strike: str | None = None
    """While it is striking: `pounce` or `aim`, or `bite` or `shoot` if a script has that next."""
    aim: Place | None = None
    """The tile that the strike is aimed at."""
    misses: int = 0
    """While it is striking: its recent misses, each of which makes a pounce wider and surer."""
    recovering: bool = False
    """Whether it will be unable to act in the next turn."""
    holding: bool = False
    """Whether it has hold of its target."""
    agility: int | None = None
    """Its own trait, which only the target of its pounce can judge."""
    strength: int | None = None
    """Its own trait, which only the animal that it holds can feel."""


class Percept(Value, frozen=True):
    """One thing learnt by one sense. A field that was not learnt is None."""

    sense: str
    """The name of a sense in `basics/senses.py`."""
    source: str
    """`body`, `sound`, `odour`, `trail`, `mark`, `spoor`, `item` or `secret`."""
    by: str
    """The name of the animal that perceived it."""
    turn: int
    origin: Place
    """Where that animal was. Directions and distances start here."""
    kind: str | None = None
    name: str | None = None
    direction: str | None = None
    """The direction to it; for a trail, the direction in which its maker went."""
    distance: int | None = None
    """In metres. For a sound, it is a guess."""
    at: Place | None = None
    """Its exact tile."""
    facts: Facts = ()
    look: str | None = None
    """What it seems to be: a plant's look, the form of spoor, the kind of a sound."""
    doing: str | None = None
    """Of a seen animal: `still`, `walking`, `running`, `creeping`, `limping`, `grazing`,
    `alert`, `tracking`, `digging`, `sleeping`, `hidden` or `fighting`."""
    facing: str | None = None
    made: int | None = None
    """The turn on which a trail, mark or spoor was left, if that has been learnt."""
    familiar: bool = False
    """Whether it is of the perceiver's party or kin, or smells as if it were."""
    body_language: BodyLanguage | None = None
    """Of a seen animal, or a felt one that strikes or holds. None if it shows nothing."""

    @property
    def learnt(self) -> tuple[object, ...]:
        """The fields that cause a new event when they change."""
        return self.kind, self.name, self.direction, self.distance, self.at, self.facts

    def fact(self, name: str) -> str | int | bool | None:
        """Return the value of the fact with this name, or None if it was not learnt."""
        return dict(self.facts).get(name) if self.facts else None


class Print(Value, frozen=True):
    """One tile of a trail that has been found."""

    at: Place
    made: int
    """The turn on which it was left."""
    kind: str | None
    name: str | None
    direction: str
    """Along the trail. Which of the two ways it points means nothing unless `oriented`."""
    oriented: bool
    dated: bool = True
    """If false, its age is unknown, and `made` is the turn on which it was found."""


class Attempt(Value, frozen=True):
    """A rolled check, as the player may read it."""

    rule: str
    by: str
    turn: int
    about: str | None
    """The kind of thing, if that is known."""
    die: int
    roll: int
    success: bool
    bonus: tuple[tuple[str, int], ...]
    difficulty: tuple[tuple[str, int], ...]
    veiled: bool = False
    """Whether terms that would give away too much have been left out of `difficulty`."""


class Happening(Value, frozen=True):
    """Something that an animal did or felt, for the narration."""

    by: str
    serial: int
    """Counts up for each animal, so that each happening is narrated once."""
    turn: int
    key: str
    """Its line in the `[narration]` table."""
    words: tuple[tuple[str, str | int], ...]
    """The values that fill in that line's placeholders."""


class TrickSite(Value, frozen=True):
    """A place where the party has done something that may mislead a hunter."""

    trick: str
    """The trick's name. Its line of narration is `trick_` and this."""
    place: Place
    turn: int
    kind: str | None = None
    """The kind of the animal that a hunter would meet there."""
    reached: int | None = None
    """The turn on which a hunter was first perceived there."""
    told: bool = False
    """Whether the player has been told that it worked."""


class Note(Value, frozen=True):
    """Text that the player has written on a tile."""

    at: Place
    text: str
