"""The schema of what a companion says, by topic."""

from typing import Annotated

from pydantic import Field

from game.content.field_types import Name, Schema, Text

PLAIN = "plain"
"""The table that is used for any topic on which a speaker has no lines of its own."""
Lines = Annotated[tuple[Text, ...], Field(max_length=100)]
_TOPICS_BY_WORDS = {
    ("kind", "a_kind", "way"): (
        "seen", "heard", "smelled", "scent", "trail", "report", "snare", "hole", "food", "poison"
    ),
    ("name",): ("rescue", "mourn", "changed", "remember"),
}  # fmt: skip


def words_of(topic: str) -> list[str]:
    """Return the words that may follow `$` on a topic. Each has a form with a capital too."""
    words = next((words for words, topics in _TOPICS_BY_WORDS.items() if topic in topics), ())
    return [*words, *map(str.capitalize, words)]


class Remarks(Schema):
    seen: Lines = ()
    """It sees a hunter: `$kind`, `$way`."""
    heard: Lines = ()
    """It hears a hunter: `$kind`, `$way`."""
    smelled: Lines = ()
    """It smells a hunter, and has its direction: `$kind`, `$way`."""
    scent: Lines = ()
    """It smells a hunter, but has no direction: `$kind`."""
    trail: Lines = ()
    """It finds a hunter's trail: `$kind`."""
    report: Lines = ()
    """It tells of a hunter that it noticed while it was away, or kept to itself: `$kind`, and the
    `$way` from where it now is."""
    advice: dict[Name, Lines] = Field(default_factory=dict)
    """What it adds when a hunter has been pointed out, by the hunter's family."""
    snare: Lines = ()
    """A snare has been found: `$way`."""
    hole: Lines = ()
    """A hidden hole has been found: `$way`."""
    food: Lines = ()
    """It is hungry, and good food has come into sight: `$kind`, `$way`."""
    poison: Lines = ()
    """A plant that it knows to be poisonous has come into sight: `$kind`, `$way`."""
    hurt: Lines = ()
    """It has lost half its health."""
    winded: Lines = ()
    """It has no stamina left."""
    loud: Lines = ()
    """It is walking near a hunter, with less `sneak` than its kind has."""
    arrive: Lines = ()
    """Nothing has been said for a while, early in a region."""
    tremble: Lines = ()
    """It is about to bolt."""
    freeze_up: Lines = ()
    """It has frozen."""
    fidget: Lines = ()
    """It cannot keep still any longer."""
    false_alarm: Lines = ()
    """It is about to thump at a shadow."""
    balk: Lines = ()
    """It has stopped at water."""
    snack: Lines = ()
    """It has stopped to eat."""
    hesitate: Lines = ()
    """It has noticed a hunter, and is keeping that to itself."""
    rescue: Lines = ()
    """It goes to the help of a friend that is held: `$name`."""
    sent: Lines = ()
    """It is sent to decoy, watch or dig."""
    back: Lines = ()
    """It has come back from that."""
    mourn: Lines = ()
    """It learns of a death: `$name`."""
    changed: Lines = ()
    """Soon after the first death, it says how that has changed it: `$name`."""
    remember: Lines = ()
    """Now and then, when all is quiet, it speaks of one that has died: `$name`."""
