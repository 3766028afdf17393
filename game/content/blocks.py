"""The blocks by which a map places things, such as `[[creature]]`."""

from game.content import placements

# Each block's own schema, and the table of its kinds.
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
