"""Scatters plants and other things, and the places that are loud or that reek."""

from game.basics.grid import Place
from game.content.regions import ItemSite
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import Mask, metres_to
from game.countryside.sites import SiteFinder

CLUMP_METRES = 2.5
PEACE = 30
"""Metres from the party's arrival within which nothing dins, reeks or snares."""


def scatter_items(land: RegionDraft, sites: SiteFinder, reachable: Mask, plenty: int) -> None:
    items, ground = land.content.item, reachable & land.plain() & ~land.kept
    for growth in land.region.items.values():
        traps = any(items[kind].snare for kind in growth.kinds)
        room = ground & (sites.from_start > PEACE) & (sites.from_way > 1) if traps else ground
        room = sites.suiting(growth, room)
        is_food = all(items[kind].category == "food" for kind in growth.kinds)
        for kind in land.chance.dealt(
            growth.kinds, growth.count * (plenty if is_food else 100) / 100
        ):
            if middle := land.chance.place(room & ~land.taken):
                _grow_clump(land, growth, kind, middle, room)


def scatter_nuisances(land: RegionDraft, sites: SiteFinder, reachable: Mask) -> None:
    chance, room = land.chance, reachable & land.plain() & (sites.from_start > PEACE)
    for din in land.region.noises.values():
        for _ in range(chance.count(din.count)):
            if place := chance.place(sites.suiting(din, room & ~land.taken)):
                first = chance.between(1, din.every)
                land.put("noise", din.noise, place, every=din.every, first=first, lasts=din.lasts)
                if din.item:
                    land.put("item", din.item, place)
    for reek in land.region.odours.values():
        for _ in range(chance.count(reek.count)):
            if place := chance.place(sites.suiting(reek, room & ~land.taken)):
                land.put("odour", reek.odour, place)


def _grow_clump(land: RegionDraft, growth: ItemSite, kind: str, middle: Place, room: Mask) -> None:
    near = room & (metres_to(land.side, middle) <= CLUMP_METRES)
    for _ in range(land.chance.between(*growth.clump)):
        if not (place := land.chance.place(near & ~land.taken)):
            return
        land.put("item", kind, place, **_qualities(land, growth, kind))


def _qualities(land: RegionDraft, growth: ItemSite, kind: str) -> Table:
    if land.content.item[kind].category != "herb":
        return {}
    if land.chance.percent(growth.false):
        return {"lookalike": True}
    return {"fresh": False} if land.chance.percent(growth.stale) else {}
