"""Places the prize that a way on was rumoured to have, next to a danger, and points it out."""

from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.maps import Placed
from game.content.placements import CreaturePlacement
from game.content.routes import PRIZE_AREA, Prize
from game.content.stories.parts import ANYONE
from game.content.stories.rewriting import add_story, local_name, story_tables
from game.countryside.chain import PlacedCrossing
from game.countryside.draft import RegionDraft, Table
from game.countryside.masks import Mask, metres_to
from game.countryside.request import RegionRequest
from game.countryside.sites import SiteFinder

PRIZE = local_name("route", PRIZE_AREA)
"""The name of its area and of its objective."""
GUARD_METRES = (3, 5)
"""How far it lies from the animal that guards it: out of its reach, but only just."""
OFF_WAY_METRES = 3
"""It lies at least this far from the scout's route, if it can."""


def guard_of(
    crossing: PlacedCrossing, content: Content, kind: str
) -> Placed[CreaturePlacement, Creature] | None:
    """Return the resident that is the chief danger to a kind: a hunter above ground, if any."""
    prey = content.creature[kind]
    dangers = [
        placed
        for placed in crossing.map.level.creatures
        if placed.kind.preys_on(prey) or placed.kind.crushes
    ]
    return min(
        dangers, key=lambda placed: (placed.kind.crushes, placed.where.place.layer), default=None
    )


def place_prize(
    draft: RegionDraft,
    request: RegionRequest,
    chain: list[PlacedCrossing],
    sites: SiteFinder,
    reachable: Mask,
) -> None:
    if not request.prize:
        return
    prize, room = draft.content.prize[request.prize], reachable & draft.open_ground()
    room &= ~draft.occupied
    metres = metres_to(draft.side, _danger_spot(draft, request, chain, sites))
    near = room & (metres >= GUARD_METRES[0])
    for wanted in (metres <= GUARD_METRES[1], draft.crossings, sites.from_way >= OFF_WAY_METRES):
        near = near & wanted if (near & wanted).any() else near
    near &= metres <= metres[near].min(initial=draft.side) + GUARD_METRES[1] - GUARD_METRES[0]
    if not (spot := draft.rng.tile_in(near) or draft.rng.tile_in(reachable)):
        return
    tiles = [tile for tile in spot.around() if tile == spot or _is_in(room, tile)]
    for index, item in enumerate(prize.items):
        draft.add_block("item", item, tiles[index % len(tiles)])
    add_story(draft.story, _prize_story(prize, spot, draft.content))


def _is_in(mask: Mask, tile: Place) -> bool:
    return bool(min(tile[:2]) >= 0 and max(tile[:2]) < len(mask) and mask[tile.y, tile.x])


def _danger_spot(
    draft: RegionDraft, request: RegionRequest, chain: list[PlacedCrossing], sites: SiteFinder
) -> Place:
    """Return where the rumoured crossing's guard is. In open country, any hunter will do."""
    for crossing in chain:
        if crossing.name == request.prize_crossing:
            guard, chart = guard_of(crossing, draft.content, request.kind), crossing.map.level.chart
            middle = (chart.width // 2, chart.height // 2)
            at = guard.where.at if guard and not guard.kind.crushes else middle
            return Place(*crossing.transform.point(at))
    creatures = draft.content.creature
    hunters = [one for one in draft.placed["creature"] if draft.is_hunter(creatures[one["kind"]])]
    places = [Place(*hunter["at"]) for hunter in hunters]
    halfway = draft.tile(draft.side // 2, draft.breadth // 2)
    return min(places, key=lambda place: sites.from_way[place.y, place.x], default=halfway)


def _prize_story(prize: Prize, spot: Place, content: Content) -> Table:
    def rename(sort: str, name: str) -> str:
        return PRIZE if (sort, name) == ("area", PRIZE_AREA) else name

    effects = story_tables(prize, rename)["trigger"][0]["do"]
    reached = {"who": ANYONE, "in_area": PRIZE, "within": 1}
    loads = [name for name in prize.items if content.item[name].keepsake]
    # A prize that is only something to carry is not won until it is picked up.
    carried = {"any": [{"who": ANYONE, "carries": name} for name in loads]}
    won = {"all": [reached, carried]} if loads and not prize.do else reached
    objective = {"name": PRIZE, "text": prize.text or prize.rumour, "area": PRIZE, "when": won}
    return {
        "area": [{"name": PRIZE, "from": [spot.x, spot.y], "to": [spot.x, spot.y]}],
        "objective": [objective | {"optional": True}],
        "trigger": [
            {"when": {"turn_at_least": 0}, "do": [{"show": PRIZE}]},
            {"name": PRIZE, "when": reached, "do": effects},
        ],
    }
