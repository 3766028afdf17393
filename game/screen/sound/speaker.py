"""Plays effects, ambience and music. With no sound device it does nothing, and prints nothing."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from pygame.mixer import Channel, Sound

from game.content.catalogue import Content
from game.content.sounds import SoundRecipe
from game.screen.settings import Settings
from game.screen.sound.background import Background
from game.screen.sound.cues import Cue
from game.screen.sound.device import open_device, to_samples
from game.screen.sound.filters import PEAK, SAMPLE_RATE, Wave, dulled
from game.screen.sound.loops import LOOP_HEADROOM, Loop, LoopPlayer
from game.screen.sound.synthesis import synthesise

AMBIENCE_LEVEL, MUSIC_LEVEL = 0.4, 0.4
"""Their loudness at full volume, beside that of the loudest effect."""
MAX_CUES_AT_ONCE = 6
THROUGH_EARTH, FROM_SOUTH = (450, 0.1), (1500, 0.5)
"""The hertz above which a sound is dulled, and the share of that which is left."""


class Speaker:
    def __init__(self) -> None:
        self._has_device: bool | None = None
        """None until there is something to play, when the device is opened."""
        self._loops = LoopPlayer()
        self._effect = lru_cache(maxsize=48)(_mixer_sound)
        self._sounding: list[tuple[Channel, Sound, float, float]] = []
        """The effects that may still be playing, each with its left and right volume."""

    def play(
        self, cues: Sequence[Cue], background: Background, content: Content, settings: Settings
    ) -> None:
        """Play the cues, and the background as soon as it is ready."""
        cues = cues if settings.volume else ()
        loops = _loop_volumes(background, content, settings)
        if self._has_device is None and (cues or loops):
            self._has_device = open_device()
        if self._has_device:
            loudest = sorted(cues, key=lambda cue: -cue.volume)[:MAX_CUES_AT_ONCE]
            self._play_effects(loudest, content, settings.volume / 100)
            self._loops.play(loops)

    def _play_effects(self, cues: list[Cue], content: Content, volume: float) -> None:
        """Start the effects, and turn all of them down if their sum could clip."""
        if not cues:
            return
        sounding = [each for each in self._sounding if each[0].get_sound() is each[1]]
        new = []
        for cue in cues:
            angle, gain = (cue.pan + 1) * math.pi / 4, cue.volume * volume
            sound = self._effect(content.sound[cue.sound_name], cue._replace(volume=1, pan=0))
            new.append((sound, gain * math.cos(angle), gain * math.sin(angle)))
        volumes = [each[2:] for each in sounding] + [each[1:] for each in new]
        sides = np.sum(volumes, axis=0)
        scale = min((1 - LOOP_HEADROOM) / (PEAK * float(sides.max())), 1)
        self._sounding = []
        for channel, sound, left, right in sounding:
            self._set_volume(channel, sound, left * scale, right * scale)
        for sound, left, right in new:
            if channel := sound.play():
                self._set_volume(channel, sound, left * scale, right * scale)

    def _set_volume(self, channel: Channel, sound: Sound, left: float, right: float) -> None:
        channel.set_volume(left, right)
        self._sounding.append((channel, sound, left, right))


def effect_wave(recipe: SoundRecipe, cue: Cue) -> Wave:
    """Return a cue's samples in one channel, before its volume and side."""
    once = synthesise(recipe, cue.take)[:1]
    starts = [round(beat * 20) * (SAMPLE_RATE // 20) for beat in cue.beats]
    wave: Wave = np.zeros((1, starts[-1] + once.shape[1]), np.float32)
    for start in starts:
        wave[:, start : start + once.shape[1]] += once
    if cue.muffled or cue.from_south:
        wave = dulled(wave, *(THROUGH_EARTH if cue.muffled else FROM_SOUTH))
    wave *= PEAK / max(float(np.abs(wave).max()), PEAK)
    return wave


def _mixer_sound(recipe: SoundRecipe, cue: Cue) -> Sound:
    # A channel is at full volume until it is set, so the first block that is mixed is silence.
    return Sound(buffer=to_samples(np.pad(effect_wave(recipe, cue), ((0, 0), (512, 0)))))


def _loop_volumes(
    background: Background, content: Content, settings: Settings
) -> dict[Loop, float]:
    """Return the player's volume for each loop that is to be heard."""
    # A menu keeps the background of a game whose mods it may no longer have.
    layers = filter(None, map(content.ambience.get, background.ambience))
    volumes = {
        (content.sound[layer.sound], AMBIENCE_LEVEL * layer.volume / 100): settings.ambience_volume
        for layer in layers
    }
    if background.music:
        volumes[content.sound[background.music], MUSIC_LEVEL] = settings.music_volume
    return {loop: percent / 100 for loop, percent in volumes.items() if percent}
