"""Chooses the effects to play, from what the party has heard and done between two views."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.grid import BURROW
from game.basics.senses import HEARING
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.screen.drawing.shapes import unit_vector

UNKNOWN_SOUND, UNKNOWN_DECIBELS = "rustle", 25
"""What a sound that was not recognised is played as, whatever made it."""
TAKES = 3
MAX_PAN = 0.9
# The real range of loudness is squeezed, so that a footstep and a gunshot can both be played.
LOUDEST_DECIBELS, DECIBEL_SHARE, DECIBELS_AT_TEN_TIMES = 80, 0.16, 8
GAIN = 1.8
"""Few sounds are both loud and near, so all are raised by this, as far as full volume."""
STRIDES = {"creep": (0.0,), "walk": (0, 0.26), "run": (0, 0.13, 0.26), "leap": (0, 0.05)}
"""The seconds at which an animal's `step` is played, for each kind of footstep."""
_OWN_STEP_VOLUMES = {"creeping": 0.08, "running": 0.3}
_SOUND_BY_HAPPENING = {
    **dict.fromkeys(("thumped", "kicked", "kicked_free", "kicked_loose"), "thump"),
    **dict.fromkeys(("seized", "bitten", "bitten_again", "shot"), "squeal"),
    **dict.fromkeys(("snared", "stung", "bitten_underfoot"), "squeal"),
    "drank": "splash",
    "dug": "digging",
}


class Cue(NamedTuple):
    """One effect to play."""

    sound_name: str
    """The name of a `[sound]`."""
    volume: float
    pan: float = 0
    """The stereo position, from -1 on the left to 1 on the right."""
    muffled: bool = False
    from_south: bool = False
    """Two speakers cannot place south from north, so south is played duller."""
    beats: tuple[float, ...] = (0,)
    """The seconds at which it is played."""
    take: int = 0
    """Picks one of a few versions, so that a run of steps is not one sample repeated."""


def can_hear(view: View) -> bool:
    return HEARING not in view.me.traits.lacks


def cues_between(before: View, view: View, content: Content) -> list[Cue]:
    """Return the effects for what the party did and heard since the view `before`."""
    cues = [
        cue._replace(muffled=view.me.place.layer == BURROW, take=view.turn % TAKES)
        for cue in (
            *_own_cues(before, view, content),
            *(_heard_cue(sound, view, content) for sound in _new_sounds(before, view)),
        )
        if can_hear(view)
    ]
    if any(new.key.startswith("trick_") for new in set(view.happenings) - set(before.happenings)):
        cues.append(Cue("trick", 0.55))
    if view.outcome and not before.outcome:
        cues.append(Cue(view.outcome, 0.9))
    return cues


def _new_sounds(before: View, view: View) -> list[Percept]:
    """Return the new sounds. Each kind is taken from one listener, the leader if it heard any."""
    new = [sound for sound in view.sounds if sound.turn > before.turn]
    leaders_last = sorted(new, key=lambda sound: sound.by == view.me.name)
    listeners = {(sound.look, sound.kind): sound.by for sound in leaders_last}
    return [sound for sound in new if listeners[sound.look, sound.kind] == sound.by]


def _heard_cue(sound: Percept, view: View, content: Content) -> Cue:
    """Return the cue for a sound, from where it seemed to be as the leader stands."""
    offset = unit_vector(sound.direction) * max(sound.distance or 0, 1) if sound.direction else None
    across, down = offset or (0, 0)
    across += sound.origin.x - view.me.place.x
    down += sound.origin.y - view.me.place.y
    metres = max(math.hypot(across, down), 1)
    noise = content.noise.get(sound.look or "")
    below_loudest = max(LOUDEST_DECIBELS - (noise.decibels if noise else UNKNOWN_DECIBELS), 0)
    quieter = below_loudest * DECIBEL_SHARE + DECIBELS_AT_TEN_TIMES * math.log10(metres)
    name = sound_for(content, sound.look, sound.kind)
    return Cue(
        name,
        min(GAIN * 10 ** (-quieter / 20), 1),
        MAX_PAN * across / metres,
        from_south=down > metres / 2,
        beats=STRIDES.get(sound.look or "", (0,)) if name.endswith("step") else (0,),
    )


def sound_for(content: Content, noise: str | None, maker: str | None) -> str:
    """Return the name of the sound for a noise: its maker's own, its family's, or anyone's."""
    creature = content.creature.get(maker or "")
    makers = (f"{maker}_", f"{creature.family}_", "") if creature else ("",)
    while noise:
        for prefix in makers:
            for name in (noise, "step") if noise in STRIDES else (noise,):
                if (sound := content.sound.get(prefix + name)) and not sound.loop:
                    return prefix + name
        noise = normalise_name(str(content.written["noise"].get(noise, {}).get("extends", "")))
    return UNKNOWN_SOUND


def _own_cues(before: View, view: View, content: Content) -> Iterator[Cue]:
    """Yield the sounds that the leader makes, which are not among those that it hears."""
    me = view.me
    if me.name == before.me.name and me.place != before.me.place:
        ground = content.terrains[view.chart.code(me.place)]
        name = "splash" if ground.water else "leaves" if ground.noisy > 0 else "walk"
        volume = _OWN_STEP_VOLUMES.get(me.doing, 0.18) * (1 + (name != "walk"))
        yield Cue(sound_for(content, name, me.kind), volume)
    elif me.name == before.me.name and me.condition.hunger < before.me.condition.hunger:
        yield Cue("nibble", 0.22)
    for happening in view.happenings:
        is_new = happening.by == me.name and happening not in before.happenings
        if is_new and happening.key in _SOUND_BY_HAPPENING:
            yield Cue(_SOUND_BY_HAPPENING[happening.key], 0.9)
