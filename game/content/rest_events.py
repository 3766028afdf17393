"""The schema of an event at a rest: a choice that draws on the party and on what has happened."""

from collections.abc import Iterator
from string import Template
from typing import Annotated, Any

from pydantic import Field

from game.content.creatures import Wariness
from game.content.field_types import Label, Name, Picture, Positive, Reference, Text
from game.content.problems import Reporter, unknown_message
from game.content.source import Location
from game.content.stories.blocks import Choice, Trigger
from game.content.stories.conditions import Condition
from game.content.stories.parts import ShownName
from game.content.stories.rewriting import shortened

EVENT_WORDS = ("leader", "companion", "hurt", "lost", "stranger", "pursuer", "scout")
"""The words that may follow `$` in any text or name of an event."""
TRICKS = tuple(name for name in Wariness.model_fields if name != "learning")


class RestEvent(Choice):
    title: Label
    """Its heading."""
    text: Text = ""
    """What happens. Here and below, [words such as `$companion`](rests.md#words) are filled in."""
    about: ShownName | None = None
    """A companion that must be in the party, and whose picture is shown."""
    picture: Picture | None = None
    """A creature's picture in `sprites/creatures` to show, if it is `about` nobody."""
    pose: Picture | None = None
    """A pose of that picture, such as `hide` for `rabbit-hide.svg`."""
    weight: Annotated[Positive, Field(le=20)] = 2
    """How likely it is, against the other events that could happen."""
    regions: tuple[Name, ...] = ()
    """It happens only on the way into one of these regions."""
    pursuers: tuple[Name, ...] = ()
    """It happens only if the party is followed by one of these."""
    fooled_by: Name | None = None
    """It happens only if the pursuer has met this trick, as its `wariness` names it."""
    head_start_at_most: Positive | None = None
    """It happens only if the head start is no longer than this."""
    when: Condition | None = None
    """It happens only if this holds on arriving."""

    @property
    def trigger(self) -> tuple[Trigger, ...]:
        """With `choice`, this lets the checks of a story take an event."""
        return ()

    @property
    def choice(self) -> dict[str, Choice]:
        return {}

    def references(self) -> Iterator[Reference]:
        yield from ((("regions",), "region", name) for name in self.regions)
        yield from ((("pursuers",), "pursuer", name) for name in self.pursuers)


def choice_name(event: str) -> str:
    """Return the name that an event has as a choice."""
    return shortened(f"rest_{event}")


def words_used(value: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    """Yield each word after a `$` in the plain tables of an event, with its location."""
    if isinstance(value, str):
        yield from ((location, word) for word in Template(value).get_identifiers())
    elif isinstance(value, dict | list | tuple):
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield from words_used(entry, (*location, key))


def check_rest_event(event: RestEvent, report: Reporter) -> None:
    """Report an unknown `$word` or trick."""
    for location, word in words_used(event.model_dump(by_alias=True, warnings=False)):
        if word not in EVENT_WORDS:
            report(location, unknown_message("word after $", word, EVENT_WORDS))
    if event.fooled_by and event.fooled_by not in TRICKS:
        report(("fooled_by",), unknown_message("trick", event.fooled_by, TRICKS))
