"""Places what the scout left along her route: marks, droppings and her trail."""

from itertools import groupby, pairwise

from game.basics.directions import alignment
from game.basics.grid import BURROW, LAYERS, SURFACE, Place, distance
from game.content.kinds import Item
from game.countryside.draft import RegionDraft, Table
from game.countryside.fences import FenceGap
from game.countryside.warrens import Warren

MAX_AGE_DROP_PERCENT = 40
"""The most by which her last sign in a region is fresher than her first."""
WARNING_SPACING_METRES = 10
FOOD_METRES = (3, 12)
"""The least and the greatest distance from a `food` mark to its food."""


class ScoutSignPlacer:
    """Places the scout's signs. A `step` is an index into her route."""

    def __init__(
        self,
        draft: RegionDraft,
        name: str,
        lead_minutes: int,
        route: list[Place],
        crossing_ends: list[Place],
    ) -> None:
        self._draft, self._name, self._lead_minutes, self._route = draft, name, lead_minutes, route
        walking = len(route) * draft.content.rules.time.turn_seconds // 60
        self._age_drop = min(walking, lead_minutes * MAX_AGE_DROP_PERCENT // 100)
        self._end_steps = [route.index(end) for end in crossing_ends]
        self._crossing_steps = {
            step
            for entry, exit_ in zip(self._end_steps[::2], self._end_steps[1::2], strict=True)
            for step in range(entry + 1, exit_)
        }
        """She leaves nothing on these, since it would solve the crossing."""
        open_ground = draft.open_ground()
        self._free_steps = [
            index
            for index, place in enumerate(route)
            if place.layer == SURFACE
            and open_ground[place.y, place.x]
            and draft.edge_distance[place.y, place.x]
            and index not in self._crossing_steps
        ]
        """The steps on open ground that have no mark yet."""

    def place_signs(self, warrens: list[Warren], gaps: list[FenceGap]) -> None:
        """Place all her marks, droppings and trails. `warrens` are those that she slept in."""
        for gap in gaps:
            self._mark_gap(gap)
        waymarks = self._place_waymarks()
        for warren in warrens:
            step = self._route.index(warren.chamber)
            self._place_mark(
                step,
                "this way",
                self._route[next(waymark for waymark in waymarks if waymark > step)],
            )
            self._place_sign("spoor", step)
        self._place_danger_marks({gap.place for gap in gaps})
        self._place_food_marks()
        self._place_trails()

    def place_scout(self) -> None:
        """Place the scout herself, waiting at the end of her route."""
        fields = {"name": self._name, "profession": "scout", "script": []}
        self._draft.add_block("creature", self._draft.kind, self._route[-1], **fields)

    def _place_waymarks(self) -> list[int]:
        """Place the `this way` marks. Return their steps, followed by the route's last step."""
        route, draft, end = self._route, self._draft, len(self._route) - 1
        # The first must be close enough to smell from the start.
        waymarks = [1 if 1 in self._free_steps else 0]
        while waymarks[-1] != end:
            step = waymarks[-1]
            crossing_end = min((later for later in self._end_steps if later > step), default=end)
            in_crossing = step + 1 in self._crossing_steps
            waymarks.append(
                crossing_end if in_crossing else min(self._next_waymark(step), crossing_end)
            )
        for step, onward in pairwise(waymarks):
            self._place_mark(step, "this way", route[onward])
            if draft.region.signs.odour and step != waymarks[0]:
                draft.add_block("odour", draft.region.signs.odour, route[step])
            if step == waymarks[0] or draft.rng.percent_chance(draft.region.signs.droppings):
                self._place_sign("spoor", step)
        return waymarks

    def _next_waymark(self, step: int) -> int:
        """Return the step for the next `this way` mark.

        Of the steps at the right distance, it is the one that lies nearest to a compass direction.
        """
        route, (least, most) = self._route, self._draft.region.signs.spacing
        here, end = route[step], len(route) - 1
        beyond = next(
            (index for index in range(step, end + 1) if distance(here, route[index]) > most), None
        )
        if beyond is None:
            return end
        onward = [
            index for index in self._free_steps if index > step and route[index][:2] != here[:2]
        ]

        def score(index: int) -> tuple[int, float]:
            across, down = route[index].x - here.x, route[index].y - here.y
            squareness = alignment(here.towards(route[index]) or "n", across, down)
            return min(distance(here, route[index]), least), squareness

        ahead = [
            index for index in range(step, beyond) if distance(here, route[index]) > least // 2
        ]
        # Among reeds or thorns her droppings will not be seen, but a mark is better than none.
        dry = [
            index
            for index in ahead
            if route[index].layer == SURFACE and not self._draft.terrain_at(route[index]).water
        ]
        in_reach = [index for index in ahead if index in onward] or dry
        later = [index for index in onward if index >= beyond]
        return max(in_reach, key=score) if in_reach else min(later, default=end)

    def _mark_gap(self, gap: FenceGap) -> None:
        """Place the mark before a gap in a fence, which says whether it is snared."""
        draft, route = self._draft, self._route
        step = min(range(len(route)), key=lambda step: distance(route[step], gap.before))
        fields = self._maker_fields(step) | {"direction": gap.before.towards(gap.place)}
        message = "danger" if gap.is_snared else "this way"
        draft.add_block("mark", draft.kind, gap.before, message=message, **fields)
        self._free_steps = [other for other in self._free_steps if route[other] != gap.before]

    def _place_danger_marks(self, marked: set[Place]) -> None:
        """Place marks that point at the hunters' homes and the other snares near the route."""
        draft, warned = self._draft, list[Place]()
        dangers = [
            Place(*(table.get("home") or table["at"]))
            for table in draft.placed["creature"]
            if draft.is_hunter(draft.content.creature[table["kind"]])
        ]
        dangers += [
            Place(*table["at"]) for table in self._surface_items() if self._item_kind(table).snare
        ]
        for danger in (place for place in dangers if place not in marked):
            is_apart = all(distance(danger, other) > WARNING_SPACING_METRES for other in warned)
            if is_apart and self._try_mark_towards(
                danger, "danger", 2, draft.region.signs.warns_within
            ):
                warned.append(danger)

    def _place_food_marks(self) -> None:
        """Place marks that point at the best safe plant food near the route."""
        meals = [
            (kind.energy * kind.portions, Place(*table["at"]))
            for table in self._surface_items()
            if (kind := self._item_kind(table)).category == "food"
            and not (kind.poison or kind.meat)
        ]
        shown: list[Place] = []
        for _, meal in sorted(meals, reverse=True):
            if len(shown) == self._draft.region.signs.food_marks:
                return
            is_apart = all(distance(meal, other) > 2 * FOOD_METRES[1] for other in shown)
            if is_apart and self._try_mark_towards(meal, "food", *FOOD_METRES):
                shown.append(meal)

    def _try_mark_towards(self, target: Place, message: str, least: int, most: int) -> bool:
        """Place a mark `least` to `most` metres from the target, and return whether it could.

        It goes beside another mark if possible, since whoever reads that will read this too.
        """
        away = {step: distance(self._route[step], target) for step in self._free_steps}
        steps = [step for step, metres in away.items() if least <= metres <= most]
        if not steps:
            return False
        marks = {tuple(table["at"]) for table in self._draft.placed["mark"]}
        step = min(steps, key=lambda step: (self._route[step - 1][:2] not in marks, away[step]))
        if self._route[step - 1][:2] not in marks:
            self._place_sign("spoor", step)
        self._place_mark(step, message, target)
        return True

    def _place_trails(self) -> None:
        """Place her trail below ground, and above ground where it is still fresh.

        It is cut at the exit of each warren and at each crossing. Each stretch has a single age.
        """
        for in_crossing, steps in groupby(
            range(len(self._route)), self._crossing_steps.__contains__
        ):
            if not in_crossing:
                self._place_trail(list(steps))

    def _place_trail(self, steps: list[int]) -> None:
        route, fresh_minutes = self._route, self._draft.region.signs.trail_minutes
        runs = [list(run) for _, run in groupby(steps, lambda step: route[step].layer)]
        stretch: list[int] = []
        for run in runs:
            below = route[run[0]].layer == BURROW
            if below or self._age_minutes(run[0]) < fresh_minutes:
                stretch += run
            if stretch and (below or run is runs[-1]):
                table = self._maker_fields(stretch[len(stretch) // 2])
                table["layer"] = LAYERS[route[stretch[0]].layer]
                table["path"] = [[route[step].x, route[step].y] for step in stretch]
                if below and self._age_minutes(run[-1] + 1) < fresh_minutes:
                    table["path"].append(list(table["path"][-1]))
                self._draft.placed["trail"].append({"kind": self._draft.kind, **table})
                stretch = []

    def _place_mark(self, step: int, message: str, target: Place) -> None:
        place = self._route[step]
        self._place_sign("mark", step, message=message, direction=place.towards(target) or "n")
        self._free_steps = [other for other in self._free_steps if self._route[other] != place]

    def _place_sign(self, block: str, step: int, **fields: str) -> None:
        """Add a `mark` or `spoor` block of the scout's at a step."""
        self._draft.add_block(
            block, self._draft.kind, self._route[step], **self._maker_fields(step), **fields
        )

    def _maker_fields(self, step: int) -> Table:
        """Return the fields that say who left a sign at this step, and when."""
        return {"by": self._name, "profession": "scout", "minutes_old": self._age_minutes(step)}

    def _age_minutes(self, step: int) -> int:
        return self._lead_minutes - self._age_drop * step // len(self._route)

    def _surface_items(self) -> list[Table]:
        return [table for table in self._draft.placed["item"] if "layer" not in table]

    def _item_kind(self, table: Table) -> Item:
        return self._draft.content.item[table["kind"]]
