"""Settles the hunters and the other animals, with the signs that give their homes away."""

from math import fsum

from game.basics.clock import DAY, HOUR
from game.basics.grid import Place
from game.content.regions import AnimalGroup, GroupMember
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import Mask, mask_of, metres_to
from game.countryside.sites import SiteFinder
from game.countryside.warrens import Warren

TOGETHER = 4
"""Metres from their home within which a group starts."""
HOMES_APART = 18
NEIGHBOURS_APART = 22
INSET = 9
"""Metres from the edge, whose trees and thorns would otherwise draw most of the homes."""
SIGNS_WITHIN = 14
ELBOW_ROOM = 15
"""Metres from the party's arrival within which no one at all lives."""


def draw_hunters(land: RegionDraft, danger: int) -> list[AnimalGroup]:
    """Dealt together, so that the total stays near what is expected whichever kinds come."""
    groups = land.region.animals
    counts = {name: group.count for name, group in groups.items() if _hunts(land, group)}
    return [
        groups[name] for name in land.chance.dealt(counts, fsum(counts.values()) * danger / 100)
    ]


class AnimalPlacer:
    def __init__(
        self, land: RegionDraft, sites: SiteFinder, reachable: Mask, warrens: list[Warren]
    ) -> None:
        self._land, self._sites, self._empty = land, sites, list(warrens)
        self._ground = reachable & land.plain() & ~land.kept & (land.depth >= INSET)
        self._crowded = land.nowhere()
        self._groups = 0

    def settle_all(self, hunters: list[AnimalGroup]) -> None:
        land = self._land
        harmless = [group for group in land.region.animals.values() if not _hunts(land, group)]
        # Rabbits choose their warrens first, so that a stoat cannot leave them without one.
        for group in sorted(harmless, key=lambda group: not group.warren):
            for _ in range(land.chance.count(group.count)):
                coming = sum(one.number for each in (group, *hunters) for one in each.members)
                if len(land.placed["creature"]) + coming <= land.region.most_animals:
                    self._settle(group, ELBOW_ROOM)
        # A hunter on their doorstep would eat the rabbits before the party could meet them.
        self._crowded = self._sites.from_goal < NEIGHBOURS_APART
        for table in land.placed["creature"]:
            if table["kind"] == land.kind:
                self._crowded |= metres_to(land.side, Place(*table["at"])) < NEIGHBOURS_APART
        for group in hunters:
            self._settle(group, land.region.safe_metres + TOGETHER)

    def _settle(self, group: AnimalGroup, clearance: int) -> None:
        land = self._land
        allowed = self._sites.from_start >= clearance
        room = self._ground & ~land.taken
        for member in group.members:
            room &= land.passable(member.kind)
        chambers = mask_of(land.side, [warren.chamber for warren in self._empty]) & allowed
        below = group.warren and chambers.any()
        homes = chambers if below else room & allowed
        wished = self._sites.suiting(group, homes)
        home = land.chance.place(wished & ~self._crowded) or land.chance.place(wished)
        if not home:
            return
        metres = metres_to(land.side, home)
        self._crowded |= metres < HOMES_APART
        self._groups += 1
        kin, beds = f"kin {self._groups}", list[Place]()
        if below:
            warren = next(one for one in self._empty if one.chamber[:2] == home[:2])
            self._empty.remove(warren)
            beds = list(warren.chamber.around())
        for member in group.members:
            for _ in range(member.number):
                near = room & ~land.taken & (metres <= TOGETHER)
                burrows = beds and land.content.creature[member.kind].burrows
                if not (place := beds.pop(0) if burrows else land.chance.place(near)):
                    break
                fields = {"home": [home.x, home.y], "kin": kin, **self._traits(member)}
                land.put("creature", member.kind, place, **fields)
        self._leave_signs(group, kin, room & (metres <= SIGNS_WITHIN))

    def _traits(self, member: GroupMember) -> Table:
        land, fields = self._land, dict(member.traits)
        if member.carries:
            fields["carries"] = land.chance.pick(member.carries)
        if member.knows_plants:
            kinds = dict.fromkeys(kind for one in land.region.items.values() for kind in one.kinds)
            items = land.content.item
            plants = [
                kind
                for kind in kinds
                if items[kind].category != "object" and not items[kind].common
            ]
            known = fields.get("knows", land.content.creature[member.kind].knows)
            fields["knows"] = [*known, *land.chance.shuffled(plants)[: member.knows_plants]]
        return fields

    def _leave_signs(self, group: AnimalGroup, kin: str, around: Mask) -> None:
        land, kind = self._land, group.members[0].kind
        for _ in range(group.droppings):
            if not (place := land.chance.place(around & ~land.taken)):
                break
            land.put("spoor", kind, place, kin=kin, minutes_old=land.chance.between(HOUR, DAY))
        for message in group.marks:
            if place := land.chance.place(around & ~land.taken):
                age = land.chance.between(HOUR, DAY)
                land.put("mark", kind, place, kin=kin, minutes_old=age, message=message)


def _hunts(land: RegionDraft, group: AnimalGroup) -> bool:
    return any(land.is_hunter(land.content.creature[one.kind]) for one in group.members)
