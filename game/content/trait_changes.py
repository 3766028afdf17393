"""Applies a table of changes to a creature's traits."""

from collections.abc import Mapping
from typing import Any

from game.content.creatures import Creature
from game.content.merging import merge_tables


def with_traits(creature: Creature, changes: Mapping[str, Any]) -> Creature:
    """Return the creature with these fields replaced. Inner tables are merged field by field."""
    if not changes:
        return creature
    return Creature.model_validate(merge_tables(creature.model_dump(), changes))
