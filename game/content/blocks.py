"""The blocks by which a map places things, such as `[[creature]]`."""

from game.content import placements

# For each block: the schema of its own fields, and the table in which its `kind` is defined.
BLOCKS: dict[str, tuple[type[placements.Placement], str]] = {
    "creature": (placements.CreaturePlacement, "creature"),
    "item": (placements.PointPlacement, "item"),
    "noise": (placements.NoisePlacement, "noise"),
    "odour": (placements.PointPlacement, "odour"),
    "trail": (placements.TrailPlacement, "creature"),
    "mark": (placements.MarkPlacement, "creature"),
    "spoor": (placements.SpoorPlacement, "creature"),
    "spawn": (placements.SpawnPlacement, "creature"),
}
