"""`scene` builds a small map in a few lines, and plays it.

The ground is one row of grass unless more is drawn, so a single wall tile is a whole wall. A place
is `x` or `(x, y)`. Animals are scripted, and have no skills but those that a test gives them.
"""

import json

import pytest

PLAIN = {
    "hearing": 0,
    "smelling": 0,
    "sneak": 0,
    "perception": 0,
    "smell_level": 0,
    "wit": 0,
    "agility": 0,
    "keen_ears": False,
    "keen_nose": False,
    "night_eyes": False,
    "view_angle": 360,
}
ROOM_TO_WALK = 14


class EventList(list):
    """A list of events, with filters."""

    def of(self, type_, **fields):
        wanted = {"type": type_, **fields}.items()
        return EventList(event for event in self if wanted <= event.items())

    def checks(self, rule, who="Teasel", **fields):
        return self.of("check", rule=rule, who=who, **fields)

    def percepts(self, sense, who="Teasel", **fields):
        return self.of("percept", sense=sense, who=who, **fields)

    def each(self, field):
        return [event[field] for event in self]

    @property
    def turns(self):
        return self.each("turn")

    @property
    def only(self):
        assert len(self) == 1, self
        return self[0]


class ManualGame:
    """A game whose leader the test controls, with all of its events so far."""

    def __init__(self, game):
        self.game, self.log = game, EventList()

    def act(self, *actions):
        events = EventList(event for action in actions for event in self.game.act(action))
        self.log += events
        return events

    @property
    def view(self):
        return self.game.view()

    @property
    def happenings(self):
        return [happening.key for happening in self.view.happenings]


class Scene:
    def __init__(self, play, new_game):
        self._play, self._new_game = play, new_game
        self.settings, self._tables, self._tiles, self._numbers = {}, [], {}, {}

    def wind(self, origin, speed="breeze"):
        self.settings["wind"] = {"from": origin, "speed": speed}

    def number(self, name, value):
        """Change a number of the rules, such as `hear.metre`, in a mod."""
        self._numbers[name] = value

    def long_turns(self, minutes):
        """Make each turn last this long, so that hours and days pass in a few turns."""
        self.number("time.turn_seconds", minutes * 60)

    def draw(self, *rows, layer="surface"):
        for y, row in enumerate(rows):
            for x, sign in enumerate(row):
                self._tiles[layer, x, y] = sign

    def lay(self, sign, *places, layer="surface"):
        for place in places:
            self._tiles[layer, *_point(place)] = sign

    def tunnel(self, length):
        self.draw("." * length, layer="burrow")

    def add(self, table, kind, at, **fields):
        """Add a placement, and return its fields, which may be changed before the next run."""
        self._tables.append((table, {"kind": kind, "at": _point(at), **fields}))
        return self._tables[-1][1]

    def animal(self, name, at, kind="rabbit", script=(), **fields):
        return self.add("creature", kind, at, name=name, script=script, **PLAIN | fields)

    def teasel(self, at=0, **fields):
        """Add Teasel, the animal whose senses are under test."""
        return self.animal("Teasel", at, **fields)

    def player(self, at=0, **fields):
        """Add Teasel as the leader, with needs, for the test to control."""
        return self.teasel(at, player=True, script=None, **fields)

    def fox(self, at, **fields):
        return self.animal("Vixen", at, "fox", **fields)

    def noise(self, at, kind="talking", **fields):
        return self.add("noise", kind, at, **fields)

    def bang(self, at, decibels, **fields):
        """Add a noise on the first turn only."""
        return self.noise(at, "gunshot", decibels=decibels, **{"every": 10000} | fields)

    def odour(self, at, kind="herbs", **fields):
        return self.add("odour", kind, at, **fields)

    def item(self, at, kind, **fields):
        return self.add("item", kind, at, **fields)

    def mark(self, at, kind="rabbit", by="Sorrel", **fields):
        return self.add("mark", kind, at, by=by, **fields)

    def spoor(self, at, kind="fox", by="Vixen", **fields):
        return self.add("spoor", kind, at, by=by, **fields)

    def trail(self, *path, kind="rabbit", by="Sorrel", **fields):
        points = [_point(place) for place in path]
        self._tables.append(("trail", {"kind": kind, "by": by, "path": points, **fields}))
        return self._tables[-1][1]

    def run(self, turns=1, seed=0):
        return EventList(self._play(self._text(), turns, seed, self._mod()))

    def start(self, seed=0):
        return ManualGame(self._new_game(self._text(), seed, self._mod()))

    def _mod(self):
        return "\n".join(f"rules.{name} = {_toml(value)}" for name, value in self._numbers.items())

    def _text(self):
        points = [
            point for _, fields in self._tables for point in fields.get("path") or [fields["at"]]
        ]
        points += [(x, y) for _, x, y in self._tiles]
        width = max(x for x, _ in points) + ROOM_TO_WALK
        height = max(y for _, y in points) + 1
        lines = [f"{name} = {_toml(value)}" for name, value in self.settings.items()]
        for layer, blank in (("surface", "."), ("burrow", "#")):
            if layer == "surface" or any(key[0] == layer for key in self._tiles):
                rows = [
                    "".join(self._tiles.get((layer, x, y), blank) for x in range(width))
                    for y in range(height)
                ]
                lines += [f"{layer} = '''", *rows, "'''"]
        for table, fields in self._tables:
            lines.append(f"[[{table}]]")
            lines += [
                f"{name} = {_toml(item)}" for name, item in fields.items() if item is not None
            ]
        return "\n".join(lines)


def _point(place):
    return (place, 0) if isinstance(place, int) else tuple(place)


def _toml(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{name} = {_toml(item)}" for name, item in value.items()) + " }"
    return json.dumps(value)


@pytest.fixture
def new_scene(play, new_game):
    return lambda: Scene(play, new_game)


@pytest.fixture
def scene(new_scene):
    return new_scene()


@pytest.fixture
def set_margin():
    """Give a placed animal just the skill to make its first such check by this margin.

    The dice are keyed, so the roll is the same in the next run.
    """

    def set_margin(scene, animal, skill, rule, margin, turns=1):
        animal[skill] = 500
        check = scene.run(turns).checks(rule, animal["name"])[0]
        animal[skill] += margin - (check["roll"] + check["bonus"] - check["difficulty"])

    return set_margin
