"""The story that ends a journey, and how a journey's values are filled into it."""

from collections.abc import Iterator, Mapping
from string import Template
from typing import Any

from pydantic import Field

from game.content.field_types import Name, Reference, Schema
from game.content.journeys import Journey
from game.content.merging import merge_tables
from game.content.problems import Reporter, ignore_problem, unknown_message, with_prefix
from game.content.source import Location
from game.content.stories.blocks import Choices, Objectives, Triggers
from game.content.stories.names import REGION_AREAS, check_mod_story, check_narration
from game.content.validation import validate

SCOUT_AREA = "scout"
"""The area of one tile, where the scout's signs end."""


class EndingBlocks(Schema):
    objective: tuple[dict[str, Any], ...] = ()
    """Its [objectives](#objective). The journey is won when all that are needed are done. Here and
    below, `"$word"` stands for [a value of the journey](stories.md#the-end-of-a-journey)."""
    trigger: tuple[dict[str, Any], ...] = ()
    """Its [triggers](#trigger)."""
    choice: dict[str, Any] = Field(default_factory=dict)
    """Its [choices](#choice)."""


class EndingAgainst(EndingBlocks):
    like: Name | None = None
    """Another pursuer of this ending, whose own fields are used under these."""
    traits: dict[str, Any] = Field(default_factory=dict)
    """Any fields of a creature, which the pursuer gains when the first objective is done."""
    follower_traits: dict[str, Any] = Field(default_factory=dict)
    """The same for each of its followers."""


class Ending(EndingBlocks):
    against: dict[Name, EndingAgainst] = Field(default_factory=dict)
    """What is added for each pursuer. Its blocks come first, and its choices replace any of the
    same name."""
    without_pursuer: Name | None = None
    """The ending that is told in its place, on a journey that has no pursuer."""

    def references(self) -> Iterator[Reference]:
        yield from ((("against", name), "pursuer", name) for name in self.against)
        for name, own in self.against.items():
            yield ("against", name, "like"), "pursuer", own.like or ""
        if self.without_pursuer:
            yield ("without_pursuer",), "ending", self.without_pursuer

    def against_pursuer(self, pursuer: str | None) -> EndingAgainst:
        """Return what is added for a pursuer, with its `like` filled in."""
        own = self.against.get(pursuer or "", EndingAgainst())
        base = self.against.get(own.like or "", EndingAgainst())
        fields = (each.model_dump(exclude_unset=True) for each in (base, own))
        return EndingAgainst.model_construct(**merge_tables(*fields))

    def blocks(self, pursuer: str | None) -> EndingBlocks:
        """Return its blocks, with those for a pursuer."""
        own = self.against_pursuer(pursuer)
        return EndingBlocks.model_construct(
            objective=own.objective + self.objective,
            trigger=own.trigger + self.trigger,
            choice=self.choice | own.choice,
        )


class EndingStory(Schema):
    """An ending with its values filled in."""

    objective: Objectives
    trigger: Triggers
    choice: Choices


def journey_values(
    journey: Journey,
    narration: Mapping[str, str],
    dawn: int,
    danger: int = 100,
    pursuer: str = "the pursuer",
) -> dict[str, Any]:
    """Return the value of each `$word` that an ending may use. `dawn` is an hour."""
    words = {"name": journey.scout, "pursuer": pursuer, "apart": journey.founding.marks_apart}
    lines = {key: Template(line).safe_substitute(words) for key, line in narration.items()}
    return {
        **{key: line[:1].upper() + line[1:] for key, line in lines.items()},
        **journey.model_dump(mode="json", include={"scout", "scout_kind", "names"}),
        **journey.founding.values(danger),
        "pursuer": pursuer,
        "dawn": f"{dawn % 24}:00",
    }


def fill_ending(
    ending: EndingBlocks, values: Mapping[str, Any], report: Reporter = ignore_problem
) -> dict[str, Any]:
    """Return an ending's blocks as a map would write them, with each `"$word"` replaced."""

    def fill(value: Any, location: Location) -> Any:
        if isinstance(value, dict):
            return {key: fill(entry, (*location, key)) for key, entry in value.items()}
        if isinstance(value, list | tuple):
            return [fill(entry, (*location, index)) for index, entry in enumerate(value)]
        if not (isinstance(value, str) and value[:1] == "$" and value[1:].isidentifier()):
            return value
        if value[1:] not in values:
            report(location, unknown_message("word after $", value[1:], values))
        return values.get(value[1:])

    return dict(fill(vars(ending), ()))


def check_ending(
    ending: Ending, values: Mapping[str, Any], tables: Mapping[str, Any], report: Reporter
) -> dict[tuple[str, ...], EndingStory]:
    """Report an ending's mistakes, and return each valid story of it by its location.

    `tables` has the kinds of each sort, and the narration.
    """
    problems: list[tuple[Location, str]] = []
    story = _check_blocks(ending.blocks(None), values, tables, lambda *args: problems.append(args))
    for problem in problems:
        report(*problem)
    # A mistake in the shared blocks would show again with each pursuer.
    if problems or not story:
        return {}
    stories: dict[tuple[str, ...], EndingStory] = {(): story}
    for name in ending.against:
        own_report = with_prefix(report, "against", name)
        if story := _check_blocks(ending.blocks(name), values, tables, own_report):
            stories["against", name] = story
    return stories


def _check_blocks(
    ending: EndingBlocks, values: Mapping[str, Any], tables: Mapping[str, Any], report: Reporter
) -> EndingStory | None:
    unknown: list[tuple[Location, str]] = []
    blocks = fill_ending(ending, values, lambda *problem: unknown.append(problem))
    for problem in unknown:
        report(*problem)
    if story := None if unknown else validate(EndingStory, blocks, report):
        check_mod_story(story, tables, report, (*REGION_AREAS, SCOUT_AREA))
        check_narration(story, tables["narration"], report)
    return story
