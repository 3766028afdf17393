"""Chooses the sounds to play, from what the party has heard and done between two views."""

from collections.abc import Iterator
from typing import NamedTuple

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.directions import OFFSETS
from game.basics.grid import BURROW
from game.content.catalogue import Content

HALF_VOLUME_METRES = 9
_STEP_VOLUMES = {"creeping": 0.08, "walking": 0.2, "tracking": 0.2, "running": 0.35}
_SOUND_BY_HAPPENING = {
    "thumped": "thump",
    "seized": "squeal",
    "bitten": "squeal",
    "bitten_again": "squeal",
    "snared": "squeal",
    "shot": "squeal",
    "kicked": "thump",
    "kicked_free": "thump",
    "kicked_loose": "thump",
    "drank": "splash",
    "dug": "digging",
}


class Cue(NamedTuple):
    """One sound to play."""

    sound_name: str
    """A kind of noise in the game's data, or a sound of the screen's own, such as `won`."""
    volume: float
    pan: float = 0
    """The stereo position, from -1 on the left to 1 on the right."""
    muffled: bool = False


class Ambience(NamedTuple):
    """The volumes of the looping weather sounds."""

    wind: float = 0
    rain: float = 0


def cues_between(before: View, view: View, content: Content) -> list[Cue]:
    """Return the sounds of what the party did and heard since the view `before`."""
    heard = [
        percept for percept in view.sounds if percept.turn > before.turn and not percept.familiar
    ]
    # Companions may all have heard the same thing, and it is played once.
    others = {(percept.look, percept.direction): _cue_for_sound(percept, view) for percept in heard}
    return [*_party_cues(before, view, content), *others.values()]


def ambience_of(view: View, content: Content) -> Ambience:
    """Return the volumes of the wind and the rain, which are silent underground."""
    sky = view.sky
    wind = {"calm": 0.08, "breeze": 0.3, "high": 0.7}[sky.wind_speed] if sky.weather else 0
    raining = sky.weather is not None and content.weather[sky.weather].falls == "rain"
    return Ambience(wind, 0.5 * raining)


def _cue_for_sound(sound: Percept, view: View) -> Cue:
    """Return the cue for a heard sound. An unrecognised one is a rustle, whatever made it."""
    across, down = OFFSETS.get(sound.direction or "", (0, 0))
    volume = HALF_VOLUME_METRES / (HALF_VOLUME_METRES + (sound.distance or 0))
    pan = across * (0.6 if down else 0.9)
    return Cue(sound.look or "rustle", volume, pan, view.me.place.layer == BURROW)


def _party_cues(before: View, view: View, content: Content) -> Iterator[Cue]:
    """Yield the sounds of the leader's steps and eating, the party's events and the run's end."""
    me, below = view.me, view.me.place.layer == BURROW
    if me.name == before.me.name and me.place != before.me.place:
        ground = content.terrains[view.chart.code(me.place)]
        sound_name = "splash" if ground.water else "leaves" if ground.noisy > 0 else "walk"
        yield Cue(sound_name, _STEP_VOLUMES.get(me.doing, 0.2) * (1 + (ground.noisy > 0)), 0, below)
    elif me.condition.hunger < before.me.condition.hunger and me.name == before.me.name:
        yield Cue("nibble", 0.3)
    for happening in view.happenings:
        if happening.key in _SOUND_BY_HAPPENING and happening not in before.happenings:
            yield Cue(_SOUND_BY_HAPPENING[happening.key], 0.7, 0, below)
    if any(
        new.key.startswith("trick_") and new not in before.happenings for new in view.happenings
    ):
        yield Cue("trick", 0.35)
    if view.outcome and not before.outcome:
        yield Cue(view.outcome, 0.5)
