"""What the scout left along her way: marks, droppings and her trail."""

from itertools import groupby, pairwise

from game.basics.directions import alignment
from game.basics.grid import BURROW, LAYERS, SURFACE, Place, distance
from game.content.kinds import Item
from game.countryside.draft import RegionDraft, Table
from game.countryside.warrens import Warren

GAINED = 40
"""The most, in percent, by which her last sign in a region is fresher than her first."""
WARNINGS_APART = 10
FOOD_METRES = (3, 12)


class ScoutSignPlacer:
    def __init__(self, land: RegionDraft, name: str, lead_minutes: int, way: list[Place]) -> None:
        self._land, self._name, self._lead, self._way = land, name, lead_minutes, way
        walking = len(way) * land.content.rules.time.turn_seconds // 60
        self._gain = min(walking, lead_minutes * GAINED // 100)
        plain = land.plain()
        self._free = [
            index
            for index, place in enumerate(way)
            if place.layer == SURFACE and plain[place.y, place.x] and land.depth[place.y, place.x]
        ]
        """The steps at which she could leave a mark that is found."""

    def leave_signs(self, lodgings: list[Warren]) -> None:
        posts = self._mark_the_way()
        for warren in lodgings:
            step = self._way.index(warren.chamber)
            self._mark(step, "this way", self._way[next(post for post in posts if post > step)])
            self._leave("spoor", step)
        self._warn()
        self._point_out_food()
        self._lay_trails()

    def wait_at_the_end(self) -> None:
        fields = {"name": self._name, "profession": "scout", "script": []}
        self._land.put("creature", self._land.kind, self._way[-1], **fields)

    def _mark_the_way(self) -> list[int]:
        """Returns the steps that were marked, and last of all the end of the way."""
        way, land, end = self._way, self._land, len(self._way) - 1
        # The first lies within a sniff of where the party arrives.
        posts = [1 if 1 in self._free else 0]
        while posts[-1] != end:
            posts.append(self._next_post(posts[-1]))
        for step, onward in pairwise(posts):
            self._mark(step, "this way", way[onward])
            if land.region.signs.odour and step != posts[0]:
                land.put("odour", land.region.signs.odour, way[step])
            if step == posts[0] or land.chance.percent(land.region.signs.droppings):
                self._leave("spoor", step)
        return posts

    def _next_post(self, step: int) -> int:
        """Of those at the right distance, the one that a direction points at most squarely."""
        way, (least, most) = self._way, self._land.region.signs.spacing
        here, end = way[step], len(way) - 1
        beyond = next((on for on in range(step, end + 1) if distance(here, way[on]) > most), None)
        if beyond is None:
            return end
        onward = [on for on in self._free if on > step and way[on][:2] != here[:2]]

        def merit(on: int) -> tuple[int, float]:
            across, down = way[on].x - here.x, way[on].y - here.y
            squareness = alignment(here.towards(way[on]) or "n", across, down)
            return min(distance(here, way[on]), least), squareness

        ahead = [on for on in range(step, beyond) if distance(here, way[on]) > least // 2]
        # Among reeds or thorns her droppings will not be seen, but a mark is better than none.
        dry = [on for on in ahead if way[on].layer == SURFACE and not self._land.at(way[on]).water]
        in_reach = [on for on in ahead if on in onward] or dry
        later = [on for on in onward if on >= beyond]
        return max(in_reach, key=merit) if in_reach else min(later, default=end)

    def _warn(self) -> None:
        land, warned = self._land, list[Place]()
        dangers = [
            Place(*(table.get("home") or table["at"]))
            for table in land.placed["creature"]
            if land.is_hunter(land.content.creature[table["kind"]])
        ]
        dangers += [Place(*one["at"]) for one in self._items() if self._kind(one).snare]
        for danger in dangers:
            fresh = all(distance(danger, other) > WARNINGS_APART for other in warned)
            if fresh and self._point_at(danger, "danger", 2, land.region.signs.warns_within):
                warned.append(danger)

    def _point_out_food(self) -> None:
        meals = [
            (kind.energy * kind.portions, Place(*table["at"]))
            for table in self._items()
            if (kind := self._kind(table)).category == "food" and not (kind.poison or kind.meat)
        ]
        shown: list[Place] = []
        for _, meal in sorted(meals, reverse=True):
            if len(shown) == self._land.region.signs.food_marks:
                return
            fresh = all(distance(meal, other) > 2 * FOOD_METRES[1] for other in shown)
            if fresh and self._point_at(meal, "food", *FOOD_METRES):
                shown.append(meal)

    def _point_at(self, target: Place, message: str, least: int, most: int) -> bool:
        """Beside a `this way` mark if she can, since whoever reads that will read this too."""
        away = {step: distance(self._way[step], target) for step in self._free}
        steps = [step for step, metres in away.items() if least <= metres <= most]
        if not steps:
            return False
        marks = {tuple(table["at"]) for table in self._land.placed["mark"]}
        step = min(steps, key=lambda step: (self._way[step - 1][:2] not in marks, away[step]))
        if self._way[step - 1][:2] not in marks:
            self._leave("spoor", step)
        self._mark(step, message, target)
        return True

    def _lay_trails(self) -> None:
        """A stretch runs up to the end of a warren, and is all of one age."""
        way, warm = self._way, self._land.region.signs.trail_minutes
        runs = [list(run) for _, run in groupby(range(len(way)), lambda step: way[step].layer)]
        stretch: list[int] = []
        for run in runs:
            below = way[run[0]].layer == BURROW
            if below or self._age(run[0]) < warm:
                stretch += run
            if stretch and (below or run is runs[-1]):
                table = self._left(stretch[len(stretch) // 2])
                table["layer"] = LAYERS[way[stretch[0]].layer]
                table["path"] = [[way[step].x, way[step].y] for step in stretch]
                if below and self._age(run[-1] + 1) < warm:
                    table["path"].append(list(table["path"][-1]))
                self._land.placed["trail"].append({"kind": self._land.kind, **table})
                stretch = []

    def _mark(self, step: int, message: str, target: Place) -> None:
        place = self._way[step]
        self._leave("mark", step, message=message, direction=place.towards(target) or "n")
        self._free = [other for other in self._free if self._way[other] != place]

    def _leave(self, block: str, step: int, **fields: str) -> None:
        self._land.put(block, self._land.kind, self._way[step], **self._left(step), **fields)

    def _left(self, step: int) -> Table:
        return {"by": self._name, "profession": "scout", "minutes_old": self._age(step)}

    def _age(self, step: int) -> int:
        return self._lead - self._gain * step // len(self._way)

    def _items(self) -> list[Table]:
        return [table for table in self._land.placed["item"] if "layer" not in table]

    def _kind(self, table: Table) -> Item:
        return self._land.content.item[table["kind"]]
