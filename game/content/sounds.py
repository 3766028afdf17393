"""The schemas of the sounds that the window plays. The rules never read them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, model_validator

from game.content.field_types import (
    Flag,
    Layer,
    Light,
    Name,
    Normalised,
    Percent,
    Reference,
    Schema,
)
from game.content.habitats import references_to

MAX_EFFECT_SECONDS = 4
MAX_BURSTS, MAX_BURST_SECONDS = 600, 200
"""The most bursts in a sound, and their greatest total length. An effect may have a tenth."""

Seconds = Annotated[float, Field(strict=True, ge=0, le=60)]
Hertz = Annotated[float, Field(strict=True, ge=20, le=10_000)]
Rate = Annotated[float, Field(strict=True, ge=0, le=200)]
Semitones = Annotated[float, Field(strict=True, ge=-48, le=48)]


class SoundPart(Schema):
    seconds: Annotated[float, Field(strict=True, ge=0.005, le=12)] | None = None
    """The length of each burst. In a loop it may be left out, for a sound that never stops."""
    pitch: Annotated[tuple[Hertz, ...], Field(max_length=16)] = ()
    """The hertz that a burst's tone glides through. With none it is all noise."""
    overtones: Annotated[int, Field(strict=True, ge=1, le=40)] = 1
    """How many harmonics the tone has: 1 is a whistle, and 20 a buzz."""
    band: tuple[Hertz, Hertz] = (200, 4000)
    """The lowest and highest hertz of its noise."""
    noise: Percent = 0
    """The share of noise beside a tone."""
    formants: Annotated[tuple[Hertz, ...], Field(max_length=4)] = ()
    """The hertz at which it resonates, as a throat does."""
    attack: Annotated[int, Field(strict=True, ge=0, le=95)] = 10
    """The percentage of a burst in which it grows louder."""
    decay: Annotated[float, Field(strict=True, ge=0.5, le=12)] = 2
    """How sharply it then dies away: 0.5 is held, and 6 is plucked."""
    vibrato: tuple[Rate, Rate] = (0, 0)
    """How many times a second the pitch wavers, and by what percentage."""
    tremolo: tuple[Rate, Rate] = (0, 0)
    """How many times a second the loudness wavers, and by what percentage."""
    gusts: Percent = 0
    """How far its loudness slowly rises and falls."""
    at: Annotated[tuple[Seconds, ...], Field(min_length=1, max_length=64)] = (0,)
    """The seconds at which its bursts begin."""
    repeat: Annotated[int, Field(strict=True, ge=1, le=200)] = 1
    """How many times those bursts are played."""
    every: Seconds = 0.1
    """The seconds from one repeat to the next."""
    notes: Annotated[tuple[Semitones, ...], Field(min_length=1, max_length=64)] = (0,)
    """The semitones by which each burst in turn is raised."""
    scatter: Annotated[int, Field(strict=True, ge=0, le=400)] = 0
    """In a loop: how many copies of all that to play, at uneven times and to either side."""
    ragged: Percent = 0
    """How much the bursts differ in pitch, loudness and timing."""
    volume: Percent = 100
    """Its loudness beside the other parts."""

    @property
    def onsets(self) -> list[float]:
        """The seconds at which the bursts of one copy begin."""
        return [start + self.every * round_ for round_ in range(self.repeat) for start in self.at]


class SoundRecipe(Schema):
    parts: Annotated[tuple[SoundPart, ...], Field(min_length=1, max_length=8)]
    """What is mixed to make it. Every sound is then brought to the same loudness."""
    loop: Annotated[int, Field(strict=True, ge=1, le=40)] | None = None
    """For ambience and music: the seconds after which it begins again."""
    echo: Percent = 0
    """How much it rings on."""

    @property
    def seconds(self) -> float:
        """Its length, without the echo of an effect."""
        return self.loop or max(max(part.onsets) + (part.seconds or 0) for part in self.parts)

    @model_validator(mode="after")
    def _check_size(self) -> "SoundRecipe":
        counts = [len(part.at) * part.repeat * max(part.scatter, 1) for part in self.parts]
        total = sum(n * (part.seconds or 0) for n, part in zip(counts, self.parts, strict=True))
        share = 1 if self.loop else 10
        if sum(counts) > MAX_BURSTS // share or total > MAX_BURST_SECONDS // share:
            raise ValueError(
                f"this may have at most {MAX_BURSTS // share} bursts, "
                f"of {MAX_BURST_SECONDS // share} seconds in all"
            )
        if not self.loop and any(part.scatter or not part.seconds for part in self.parts):
            raise ValueError("without `loop`, each part needs `seconds` and cannot have `scatter`")
        if not self.loop and self.seconds > MAX_EFFECT_SECONDS:
            raise ValueError(f"without `loop`, a sound lasts at most {MAX_EFFECT_SECONDS} seconds")
        return self


class Ambience(Schema):
    sound: Name
    """The sound that is played over and over, while all the conditions hold."""
    volume: Percent = 50
    """Its loudness beside the other ambience."""
    regions: tuple[Name, ...] = ()
    """The regions that have it. With none, it is heard everywhere."""
    elsewhere: Flag = False
    """It is also heard on single maps, and in regions that no ambience names."""
    light: tuple[Light, ...] = ()
    """The times of day that have it, if not all."""
    weather: tuple[Name, ...] = ()
    """The weathers that have it, if not all."""
    wind: tuple[Annotated[Literal["calm", "breeze", "high"], Normalised], ...] = ()
    """The wind speeds that have it, if not all."""
    layer: Layer = "surface"
    """Whether it is heard above ground or below."""
    din: Flag = False
    """It is heard only during a map's `din`, which drowns all other ambience."""

    def references(self) -> Iterator[Reference]:
        yield ("sound",), "sound", self.sound
        yield from references_to("region", regions=self.regions)
        yield from references_to("weather", weather=self.weather)
