"""Carries a format 1 save from a journey's last region over to the story `[ending.warren]`.

That format had no stories, and stored how far the ending had got in its quest.
"""

from game.content.catalogue import Content
from game.content.journeys import Journey
from game.content.older_mods import RELEASED_STAGES as STAGES
from game.content.stories.rewriting import Table
from game.play.journey_ending import add_ending
from game.play.storage.convert.common import TableReader
from game.play.storage.schema import story as stored_story
from game.play.storage.schema import world as stored
from game.world.quest import ENDING


def migrate_ending(state: stored.World, tables: Table, content: Content) -> None:
    """Add the story to the map's tables and its state to the world, if the save is such a one."""
    quest = state.progress.quest
    if not quest or quest.stage not in STAGES:
        return
    journey = TableReader(state.definitions, state.charts).definition(quest.journey, Journey)
    scout_at = list(quest.scout_place[:2]) if quest.scout_place else None
    add_ending(tables, content, journey, quest.danger, scout_at)
    objectives = dict.fromkeys(STAGES[: STAGES.index(quest.stage)], "done")
    areas = {"warren": quest.warren_site} if quest.warren_site else {}
    state.story = stored_story.Story(
        objectives=objectives | {quest.stage: "done" if quest.stage == "won" else "open"},
        opened={quest.stage: quest.stage_began},
        areas=areas,
        shown_areas=list(areas),
        dug=quest.dug,
        courted=quest.courted,
    )
    quest.stage = ENDING
