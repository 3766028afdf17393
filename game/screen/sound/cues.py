"""The sounds to play, from what the party has heard and done between two views."""

from collections.abc import Iterator
from typing import NamedTuple

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW
from game.content.catalogue import Content

HALF_AS_LOUD_METRES = 9
_OWN_STEPS = {"creeping": 0.08, "walking": 0.2, "tracking": 0.2, "running": 0.35}
_HAPPENINGS = {
    "thumped": "thump",
    "seized": "squeal",
    "bitten": "squeal",
    "bitten_again": "squeal",
    "snared": "squeal",
    "shot": "squeal",
    "kicked": "thump",
    "kicked_free": "thump",
    "drank": "splash",
    "dug": "digging",
}


class Cue(NamedTuple):
    voice: str
    """The kind of noise, or one of the screen's own."""
    volume: float
    pan: float = 0
    """From -1 on the left to 1 on the right."""
    muffled: bool = False


class Ambience(NamedTuple):
    wind: float = 0
    rain: float = 0


def cues_between(before: View, view: View, content: Content) -> list[Cue]:
    heard = [one for one in view.sounds if one.turn > before.turn and not one.familiar]
    # Companions may all have heard the same thing, and it is played once.
    others = {(one.look, one.direction): _cue_of(one, view) for one in heard}
    return [*_own(before, view, content), *others.values()]


def ambience_of(view: View, content: Content) -> Ambience:
    sky = view.sky
    wind = {"calm": 0.08, "breeze": 0.3, "high": 0.7}[sky.wind_speed] if sky.weather else 0
    raining = sky.weather is not None and content.weather[sky.weather].falls == "rain"
    return Ambience(wind, 0.5 * raining)


def _cue_of(sound: Percept, view: View) -> Cue:
    """A sound that was not recognised is only a rustle, whatever made it."""
    across, down = OFFSETS.get(sound.direction or "", (0, 0))
    volume = HALF_AS_LOUD_METRES / (HALF_AS_LOUD_METRES + (sound.distance or 0))
    pan = across * (0.6 if down else 0.9)
    return Cue(sound.look or "rustle", volume, pan, view.me.place.layer == BURROW)


def _own(before: View, view: View, content: Content) -> Iterator[Cue]:
    me, below = view.me, view.me.place.layer == BURROW
    if me.name == before.me.name and me.place != before.me.place:
        ground = content.terrains[view.chart.code(me.place)]
        voice = "splash" if ground.water else "leaves" if ground.noisy > 0 else "walk"
        yield Cue(voice, _OWN_STEPS.get(me.doing, 0.2) * (1 + (ground.noisy > 0)), 0, below)
    elif me.condition.hunger < before.me.condition.hunger and me.name == before.me.name:
        yield Cue("nibble", 0.3)
    for happening in view.happenings:
        if happening.key in _HAPPENINGS and happening not in before.happenings:
            yield Cue(_HAPPENINGS[happening.key], 0.7, 0, below)
    if view.outcome and not before.outcome:
        yield Cue(view.outcome, 0.5)
