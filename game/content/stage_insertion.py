"""Puts the stages that mods insert into a journey's list of stages."""

from collections.abc import Iterator

from game.content.journeys import MAX_STAGES, InsertedStage, Journey, Stage, StageFields
from game.content.problems import Reporter, unknown_message


def with_inserted_stages(journey: Journey, report: Reporter) -> Journey:
    """Return the journey with its `insert` tables moved into `stages`, and report any that fail.

    Stages that are inserted at the same place keep the order in which they were loaded.
    """
    if not journey.insert:
        return journey
    if len(journey.stages) + len(journey.insert) > MAX_STAGES:
        last = list(journey.insert)[-1]
        report(("insert", last), f"a journey can have at most {MAX_STAGES} stages")
        return journey
    listed = len(journey.stages)
    inserts = dict(enumerate(journey.insert.values(), listed))
    stages = [*journey.stages]
    stages += [
        Stage.model_construct(
            name=name, **{field: getattr(new, field) for field in StageFields.model_fields}
        )
        for name, new in journey.insert.items()
    ]
    anchors = {index: _find_anchor(stages, index, new, report) for index, new in inserts.items()}

    def with_neighbours(index: int) -> Iterator[int]:
        attached = [other for other in inserts if anchors[other] == index]
        for other in attached:
            if inserts[other].before:
                yield from with_neighbours(other)
        yield index
        for other in attached:
            if inserts[other].after:
                yield from with_neighbours(other)

    order = [index for first in range(listed) for index in with_neighbours(first)]
    for index, new in inserts.items():
        if _is_circular(anchors, index):
            name = stages[index].name or ""
            message = f"{name} and {new.anchor} each depend on where the other is"
            report(("insert", name, new.side), f"{message}; name a stage that has a place")
    return journey.model_copy(
        update={"stages": tuple(stages[index] for index in order), "insert": {}}
    )


def _find_anchor(
    stages: list[Stage], own_index: int, new: InsertedStage, report: Reporter
) -> int | None:
    """Return the index of the stage with the name, or else of the first with such a region."""
    others = [(index, stage) for index, stage in enumerate(stages) if index != own_index]
    indexes = {region: index for index, stage in reversed(others) for region in stage.regions}
    indexes |= {stage.name: index for index, stage in reversed(others) if stage.name}
    if new.anchor not in indexes:
        location = ("insert", stages[own_index].name or "", new.side)
        report(location, unknown_message("stage or region of this journey", new.anchor, indexes))
    return indexes.get(new.anchor)


def _is_circular(anchors: dict[int, int | None], start: int) -> bool:
    """Return whether following the anchors from an inserted stage leads back to it."""
    index: int | None = start
    for _ in anchors:
        index = None if index is None else anchors.get(index)
        if index == start:
            return True
    return False
