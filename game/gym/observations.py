"""Turns a view into arrays that are centred on the leader."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from game.animal.classifying import creature_in, fears, is_alarm
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.trick_sites import perceived_place
from game.animal.view import View
from game.basics.clock import HOUR
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW, Place
from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.rules.movement import can_enter, is_snagged
from game.rules.plants import eats

Observation = dict[str, NDArray[np.float32]]

_TERRAIN_TESTS: dict[str, Callable[[Terrain, int, Creature], object]] = {
    "known": lambda ground, layer, me: True,
    "blocked": lambda ground, layer, me: not can_enter(ground, layer, me),
    "opaque": lambda ground, layer, me: ground.opaque,
    "cover": lambda ground, layer, me: ground.concealment is not None,
    "thorns": lambda ground, layer, me: is_snagged(ground, me),
    "noisy": lambda ground, layer, me: ground.noisy > 0,
    "water": lambda ground, layer, me: ground.water,
    "road": lambda ground, layer, me: ground.road,
    "mouth": lambda ground, layer, me: ground.mouth,
    "grazing": lambda ground, layer, me: ground.food,
}
_ROLES = ("threat", "prey", "other")
_GRIDS = {
    "terrain": tuple(_TERRAIN_TESTS),
    "sight": (*_ROLES, "party", "hunting", "reach", "in_sight", "food", "thing", "goal"),
    "sound": (*_ROLES, "alarm"),
    "smell": _ROLES,
    "trails": (*_ROLES, "sign", "pointed_at"),
    "contacts": _ROLES,
}
_VECTORS = {
    "needs": (
        "health", "stamina", "hunger", "thirst", "tiredness", "cold", "stress", "poisoned",
        "bleeding", "held",
    ),
    "wind": ("from_x", "from_y", "speed"),
    "state": (
        "below", "hidden", "carrying", "mid_turn", "choosing", "light", "facing_x", "facing_y",
        "goal_known", "goal_x", "goal_y", "lead",
    ),
}  # fmt: skip
FIELDS: dict[str, tuple[str, ...]] = _GRIDS | _VECTORS
"""The name of each plane or number of an observation, by its key."""

_LIGHTS = {"day": 1.0, "dawn": 0.5, "dusk": 0.5}
_WIND_SPEEDS = {"breeze": 0.5, "high": 1.0}
GOAL_METRES, LEAD_TURNS = 30, 200
"""The distance to the goal, and the lead over the pursuer, that count as 1."""


class Observer:
    def __init__(self, content: Content, radius: int) -> None:
        self._content, self._radius, self._side = content, radius, 2 * radius + 1
        square = (self._side, self._side)
        self.space: spaces.Space[Any] = spaces.Dict(
            {key: spaces.Box(0, 1, (len(names), *square)) for key, names in _GRIDS.items()}
            | {key: spaces.Box(-1, 1, (len(names),)) for key, names in _VECTORS.items()}
        )
        self._terrain_tables: dict[tuple[object, ...], NDArray[np.float32]] = {}

    def observe(self, view: View) -> Observation:
        grids = _Grids(view, self._content, self._radius)
        grids.draw_sight()
        grids.draw_contacts()
        grids.draw_things()
        grids.draw_sounds()
        grids.draw_smells()
        grids.draw_prints()
        vectors = {"needs": _needs(view), "wind": _wind(view), "state": _state(view)}
        return {
            "terrain": self._terrain(view),
            **grids.arrays,
            **{key: np.array(values, np.float32) for key, values in vectors.items()},
        }

    def _terrain(self, view: View) -> NDArray[np.float32]:
        (x, y, layer), me, terrains = view.me.place, view.me.traits, self._content.terrains
        key = (layer, me.size, me.flies, me.opens_doors)
        if key not in self._terrain_tables:
            # The first code is for unknown ground, and one more at the end is for off the map.
            table = [
                [0, *(bool(test(ground, layer, me)) for ground in terrains[1:]), name == "blocked"]
                for name, test in _TERRAIN_TESTS.items()
            ]
            self._terrain_tables[key] = np.array(table, np.float32)
        codes = np.full((self._side, self._side), len(terrains))
        _paste(codes, view.chart.array()[layer], self._radius - x, self._radius - y)
        return self._terrain_tables[key].take(codes, axis=1)


class _Grids:
    """The planes of one observation, other than the terrain's."""

    def __init__(self, view: View, content: Content, radius: int) -> None:
        self._view, self._content, self._radius, self._here = view, content, radius, view.me.place
        square = (2 * radius + 1,) * 2
        self.arrays: Observation = {
            key: np.zeros((len(names), *square), np.float32)
            for key, names in _GRIDS.items()
            if key != "terrain"
        }

    def _is_inside(self, place: Place) -> bool:
        (x, y, layer), radius = self._here, self._radius
        return abs(place[0] - x) <= radius and abs(place[1] - y) <= radius and place[2] == layer

    def _mark(self, key: str, plane: str, place: Place, value: float = 1) -> None:
        """Raise a plane's value at a place, or if that is too far, on the border towards it."""
        dx, dy, radius = place[0] - self._here[0], place[1] - self._here[1], self._radius
        if (tiles := max(abs(dx), abs(dy))) > radius:
            dx, dy = round(dx * radius / tiles), round(dy * radius / tiles)
        array, index = self.arrays[key], (_GRIDS[key].index(plane), dy + radius, dx + radius)
        if array[index] < value:
            array[index] = value

    def _role_of_kind(self, other: Creature | None) -> str:
        me = self._view.me.traits
        if other and fears(me, other):
            return "threat"
        return "prey" if other and me.preys_on(other) else "other"

    def _role(self, percept: Percept) -> str:
        return self._role_of_kind(creature_in(percept, self._content))

    def draw_sight(self) -> None:
        view, (x, y, layer) = self._view, self._here
        plane = self.arrays["sight"][_GRIDS["sight"].index("in_sight")]
        for patch in view.in_sight:
            left, top, own_layer = patch.corner
            if own_layer == layer:
                _paste(plane, patch.array(), left - x + self._radius, top - y + self._radius, True)
        for member in view.party:
            if member.alive and member.name != view.me.name and member.place.layer == layer:
                self._mark("sight", "party", member.place)
        for place in goal_places(view):
            self._mark("sight", "goal", place)

    def draw_contacts(self) -> None:
        for contact in self._view.contacts:
            if contact.at:
                role = role_of_contact(contact)
                self._mark("contacts", role, contact.at, 4 / (4 + contact.doubt))
                if contact.seen:
                    self._mark("sight", role, contact.at)
                if contact.threat and contact.stance in ("hunting", "striking"):
                    self._mark("sight", "hunting", contact.at)
            for place in filter(self._is_inside, contact.reach if contact.threat else ()):
                self._mark("sight", "reach", place)

    def draw_things(self) -> None:
        for percept in self._view.remembered:
            if not (percept.at and self._is_inside(percept.at)):
                continue
            if percept.source in ("mark", "spoor"):
                self._mark("trails", "sign", percept.at)
                if isinstance(way := percept.fact("direction"), str):
                    self._mark("trails", "pointed_at", percept.at.step(way))
            else:
                item = self._content.item.get(percept.kind or "")
                is_food = item and eats(self._view.me.traits, item) and percept.fact("edible")
                self._mark("sight", "food" if is_food else "thing", percept.at)

    def draw_sounds(self) -> None:
        view, turns = self._view, self._content.rules.knowledge.sound_turns
        for sound in view.sounds:
            place = sound.at or perceived_place(sound) or sound.origin
            plane = "alarm" if is_alarm(sound, view.me.traits) else self._role(sound)
            self._mark("sound", plane, place, 1 - max(view.turn - sound.turn, 0) / (turns + 1))

    def draw_smells(self) -> None:
        metres = self._content.rules.minds.smell_guess
        for smell in self._view.percepts:
            if smell.sense == SMELL and smell.source in ("body", "odour"):
                if smell.at or smell.direction:
                    place = smell.at or smell.origin.away(smell.direction, metres)
                    self._mark("smell", self._role(smell), place, 1 if smell.at else 0.5)
                else:
                    self._mark("smell", self._role(smell), self._here, 0.25)

    def draw_prints(self) -> None:
        view, creatures = self._view, self._content.creature
        hour = HOUR * 60 / self._content.rules.time.turn_seconds
        for found in view.prints:
            if self._is_inside(found.at):
                role = self._role_of_kind(creatures.get(found.kind or ""))
                self._mark("trails", role, found.at, hour / (hour + max(view.turn - found.made, 0)))


def role_of_contact(contact: Contact) -> str:
    return "threat" if contact.threat else "prey" if contact.prey else "other"


def goal_places(view: View) -> list[Place]:
    """Return the known places of the goal, of the open objectives, and of the ways out."""
    objectives = [entry.at for entry in view.objectives if entry.state == "open"]
    places = [view.goal.at if view.goal else None, *objectives, *(way.at for way in view.exits)]
    return [place for place in places if place]


def _paste(
    target: NDArray[np.generic], source: NDArray[np.generic], x: int, y: int, add: bool = False
) -> None:
    """Copy an array into another with its corner at `x, y`. With `add`, copy only what is set."""
    left, top = max(x, 0), max(y, 0)
    right = min(x + source.shape[1], target.shape[1])
    bottom = min(y + source.shape[0], target.shape[0])
    if left < right and top < bottom:
        part = source[top - y : bottom - y, left - x : right - x]
        np.copyto(target[top:bottom, left:right], part, where=part != 0 if add else True)


def _needs(view: View) -> list[float]:
    state, traits = view.me.condition, view.me.traits
    levels = (state.hunger, state.thirst, state.tiredness, state.cold, state.stress)
    return [
        min(state.health / traits.health, 1),
        min(state.stamina / max(traits.stamina, 1), 1),
        *(level / 100 for level in levels),
        state.poisoned,
        state.bleeding,
        state.held,
    ]


def _wind(view: View) -> list[float]:
    sky = view.sky
    return [*OFFSETS.get(sky.wind_from or "", (0, 0)), _WIND_SPEEDS.get(sky.wind_speed, 0)]


def _state(view: View) -> list[float]:
    me, goals = view.me, goal_places(view)
    dx, dy = (goals[0].x - me.place.x, goals[0].y - me.place.y) if goals else (0, 0)
    scale = max(abs(dx), abs(dy), GOAL_METRES)
    return [
        me.place.layer == BURROW,
        me.doing == "hidden",
        me.carries is not None,
        view.mid_turn,
        view.choice is not None,
        _LIGHTS.get(view.sky.light, 0),
        *OFFSETS[me.facing],
        bool(goals),
        dx / scale,
        dy / scale,
        min(view.pursuit.estimate / LEAD_TURNS, 1) if view.pursuit else 1,
    ]
