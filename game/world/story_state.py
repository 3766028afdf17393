"""How far a map's story has got."""

from dataclasses import dataclass, field

from game.animal.story_view import Speech
from game.basics.grid import Place
from game.content.stories.parts import LOCAL_MARK


@dataclass(slots=True)
class StoryState:
    """A trigger is known here by its position in the map's list."""

    flags: dict[str, int] = field(default_factory=dict)
    """The turn on which each flag was set."""
    counters: dict[str, int] = field(default_factory=dict)
    objectives: dict[str, str] = field(default_factory=dict)
    """The state of each objective that has been revealed, hidden again, done or failed."""
    opened: dict[str, int] = field(default_factory=dict)
    """The turn on which each objective was last revealed."""
    areas: dict[str, Place] = field(default_factory=dict)
    """The tile of each area that an effect has set."""
    dug: list[Place] = field(default_factory=list)
    """The tiles that the party has dug, oldest first."""
    courted: bool = False
    """Whether a mate has been won while the party was too full for it to join."""
    shown_areas: list[str] = field(default_factory=list)
    fired: dict[int, int] = field(default_factory=dict)
    """The turn on which each trigger last fired."""
    matched: dict[int, int] = field(default_factory=dict)
    """How many events have matched each trigger's `on` since it was last checked."""
    stopped: list[int] = field(default_factory=list)
    """The triggers that were cut off in a loop, and fire no more."""
    choices: list[str] = field(default_factory=list)
    """The open choice, and then those that are waiting."""
    offered: list[str] = field(default_factory=list)
    """The options of the open choice."""
    asked: list[str] = field(default_factory=list)
    """Every choice that has been opened."""
    speech: list[Speech] = field(default_factory=list)
    """The latest lines, without their speakers' places."""
    memories: list[tuple[int, str]] = field(default_factory=list)
    """The turn and text of each `remember` effect of the journey."""
    ending: str | None = None
    """The text of the `end` effect that ended the game, which may be empty."""

    def carried_over(self) -> "StoryState":
        """Return the state with which the next region of a journey begins."""
        return StoryState(
            flags={name: turn for name, turn in self.flags.items() if LOCAL_MARK not in name},
            counters={name: sum_ for name, sum_ in self.counters.items() if LOCAL_MARK not in name},
            asked=[name for name in self.asked if LOCAL_MARK not in name],
            speech=self.speech,
            memories=self.memories,
        )
