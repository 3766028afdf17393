"""Turns what is new in a view's story into text for the narration."""

from collections.abc import Iterator

from game.animal.view import View
from game.content.catalogue import Content
from game.content.field_types import display_name

_TOLD_AS_PERCEPTS = ("seen", "heard", "smelled", "scent", "trail")
"""The topics of remarks that the narration has its own lines for."""


def has_story_news(before: View, view: View) -> bool:
    """Return whether an objective has changed, or a story's line does not just repeat."""
    said = {(line.who, line.text) for line in before.speech}
    states = {(entry.name, entry.state) for entry in before.objectives}
    lines = (line for line in view.speech if line.text and not line.topic)
    return any((line.who, line.text) not in said for line in lines) or any(
        (entry.name, entry.state) not in states for entry in view.objectives
    )


def story_texts(view: View, before: View | None, content: Content) -> Iterator[tuple[str, str]]:
    """Yield the text and the tone of each new line of speech, change of objective and choice."""
    last_told = before.speech[-1].serial if before and before.speech else -1
    for line in view.speech:
        if line.serial > last_told and line.text and line.topic not in _TOLD_AS_PERCEPTS:
            said = content.say("story_said", name=line.who, text=line.text)
            yield said if line.who else line.text, "lore"
    states = {entry.name: entry.state for entry in before.objectives} if before else {}
    for entry in view.objectives:
        if states.get(entry.name) != entry.state:
            key = "optional" if entry.optional and entry.state == "open" else entry.state
            text = content.say(f"objective_{key}", text=entry.text or display_name(entry.name))
            yield text, "doubt" if entry.state == "failed" else "lore"
    if view.choice and view.choice.text and not (before and before.choice == view.choice):
        yield view.choice.text, "lore"
    if view.ending and not (before and before.ending):
        yield view.ending, "lore"
