"""Places the hunters and the other animals, with the marks and droppings round their homes."""

from math import fsum

from game.basics.clock import DAY, HOUR
from game.basics.grid import Place
from game.content.regions import AnimalGroup, GroupMember
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import Mask, mask_of, metres_to
from game.countryside.sites import SiteFinder
from game.countryside.warrens import Warren

GROUP_RADIUS_METRES = 4
"""A group starts within this distance of its home."""
HOME_SPACING_METRES = 18
HUNTER_CLEARANCE_METRES = 22
"""Hunters' homes keep this far from the route's end and from the scout's kind, if they can."""
EDGE_INSET_METRES = 9
"""Homes keep this far from the edge, whose trees and thorns would otherwise attract most."""
SIGN_RADIUS_METRES = 14
START_CLEARANCE_METRES = 15
"""No animal lives within this distance of the start."""


def choose_hunters(draft: RegionDraft, danger: int) -> list[AnimalGroup]:
    """Return the groups of hunters to place. `danger` is the percentage of the usual number.

    They are sampled together, so that the total stays near its mean whichever kinds come.
    """
    groups = draft.region.animals
    counts = {name: group.count for name, group in groups.items() if _has_hunter(draft, group)}
    return [
        groups[name]
        for name in draft.rng.proportional_sample(counts, fsum(counts.values()) * danger / 100)
    ]


class AnimalPlacer:
    def __init__(
        self, draft: RegionDraft, sites: SiteFinder, reachable: Mask, warrens: list[Warren]
    ) -> None:
        self._draft, self._sites, self._empty_warrens = draft, sites, list(warrens)
        self._ground = (
            reachable
            & draft.open_ground()
            & ~draft.locked
            & (draft.edge_distance >= EDGE_INSET_METRES)
        )
        self._crowded = draft.empty_mask()
        self._group_count = 0

    def place_all(self, hunters: list[AnimalGroup]) -> None:
        """Place the region's harmless groups, up to its limit of animals, and then the hunters."""
        draft = self._draft
        harmless = [
            group for group in draft.region.animals.values() if not _has_hunter(draft, group)
        ]
        # Rabbits choose their warrens first, so that a stoat cannot leave them without one.
        for group in sorted(harmless, key=lambda group: not group.warren):
            for _ in range(draft.rng.round_randomly(group.count)):
                coming = sum(
                    member.number for counted in (group, *hunters) for member in counted.members
                )
                if len(draft.placed["creature"]) + coming <= draft.region.most_animals:
                    self._place_group(group, START_CLEARANCE_METRES)
        # A hunter that lived beside them would eat the rabbits before the party could meet them.
        self._crowded = self._sites.from_goal < HUNTER_CLEARANCE_METRES
        for table in draft.placed["creature"]:
            if table["kind"] == draft.kind:
                self._crowded |= (
                    metres_to(draft.side, Place(*table["at"])) < HUNTER_CLEARANCE_METRES
                )
        for group in hunters:
            self._place_group(group, draft.region.safe_metres + GROUP_RADIUS_METRES)

    def _place_group(self, group: AnimalGroup, clearance: int) -> None:
        """Choose a home at least `clearance` metres from the start, and place the group there."""
        draft = self._draft
        allowed = self._sites.from_start >= clearance
        room = self._ground & ~draft.occupied
        for member in group.members:
            room &= draft.passable(member.kind)
        chambers = mask_of(draft.side, [warren.chamber for warren in self._empty_warrens]) & allowed
        below = group.warren and chambers.any()
        homes = chambers if below else room & allowed
        preferred = self._sites.best_tiles(group, homes)
        home = draft.rng.tile_in(preferred & ~self._crowded) or draft.rng.tile_in(preferred)
        if not home:
            return
        metres = metres_to(draft.side, home)
        self._crowded |= metres < HOME_SPACING_METRES
        self._group_count += 1
        kin, beds = f"kin {self._group_count}", list[Place]()
        if below:
            warren = next(empty for empty in self._empty_warrens if empty.chamber[:2] == home[:2])
            self._empty_warrens.remove(warren)
            beds = list(warren.chamber.around())
        for member in group.members:
            for _ in range(member.number):
                near = room & ~draft.occupied & (metres <= GROUP_RADIUS_METRES)
                burrows = beds and draft.content.creature[member.kind].burrows
                if not (place := beds.pop(0) if burrows else draft.rng.tile_in(near)):
                    break
                fields = {"home": [home.x, home.y], "kin": kin, **self._member_fields(member)}
                draft.add_block("creature", member.kind, place, **fields)
        self._place_signs(group, kin, room & (metres <= SIGN_RADIUS_METRES))

    def _member_fields(self, member: GroupMember) -> Table:
        """Return a member's `traits`, with a random load and random known plants added."""
        draft, fields = self._draft, dict(member.traits)
        if member.carries:
            fields["carries"] = draft.rng.choice(member.carries)
        if member.knows_plants:
            kinds = dict.fromkeys(
                kind for site in draft.region.items.values() for kind in site.kinds
            )
            items = draft.content.item
            plants = [
                kind
                for kind in kinds
                if items[kind].category != "object" and not items[kind].common
            ]
            known = fields.get("knows", draft.content.creature[member.kind].knows)
            fields["knows"] = [*known, *draft.rng.shuffled(plants)[: member.knows_plants]]
        return fields

    def _place_signs(self, group: AnimalGroup, kin: str, around: Mask) -> None:
        """Place the group's droppings and marks on free tiles of `around`."""
        draft, kind = self._draft, group.members[0].kind
        for _ in range(group.droppings):
            if not (place := draft.rng.tile_in(around & ~draft.occupied)):
                break
            draft.add_block("spoor", kind, place, kin=kin, minutes_old=draft.rng.randint(HOUR, DAY))
        for message in group.marks:
            if place := draft.rng.tile_in(around & ~draft.occupied):
                age = draft.rng.randint(HOUR, DAY)
                draft.add_block("mark", kind, place, kin=kin, minutes_old=age, message=message)


def _has_hunter(draft: RegionDraft, group: AnimalGroup) -> bool:
    return any(draft.is_hunter(draft.content.creature[member.kind]) for member in group.members)
