"""Adds a journey's rests to the region that the party arrives in."""

from collections.abc import Mapping

from game.content.field_types import normalise_name
from game.content.stories.blocks import Rest
from game.content.stories.rewriting import Table, add_story, local_name, shortened, story_tables


def add_rests(tables: Table, rests: Mapping[str, Rest]) -> None:
    """Add the rests' triggers and choices to a region's tables, before the region's own."""
    story: Table = {}
    for name, rest in rests.items():
        taken = {*tables.get("choice", ()), *story.get("choice", ())}
        add_story(story, _rest_tables(name, rest, taken))
    if story:
        add_story(story, {block: tables[block] for block in story if block in tables})
        tables |= story


def _rest_tables(name: str, rest: Rest, taken_choices: set[str]) -> Table:
    """Return a rest's story, with triggers that fire only on arriving and once in the journey."""

    def rename(sort: str, old: str) -> str:
        clashes = sort == "choice" and normalise_name(old) in taken_choices
        return local_name(name, old) if clashes else old

    story = story_tables(rest, rename)
    for number, trigger in enumerate(story.get("trigger", ()), 1):
        conditions = [trigger["when"]] if "when" in trigger else []
        if "on" not in trigger:
            conditions.append({"turn_at_most": 0})
        if not trigger.get("repeat"):
            # Each region has its own triggers, so a flag is what remembers this one.
            flag = shortened(f"rest_{name}_{number}_fired")
            conditions.append({"not": {"flag": flag}})
            trigger["do"] = [{"set": flag}, *trigger["do"]]
        trigger["when"] = {"all": conditions}
    return story
