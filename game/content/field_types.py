"""The types of field that the schemas share, forgiving of how people type them."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    WithJsonSchema,
)

from game.basics.actions import MESSAGES, parse_message
from game.basics.directions import DIRECTIONS, LONG_NAMES, parse_direction
from game.basics.senses import SENSES


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def references(self) -> Iterator[tuple[tuple[str | int, ...], str, str]]:
        """The other kinds that its inner tables name: where, in which table, and the name."""
        yield from ()


@lru_cache(maxsize=4096)
def normalise_name(text: str) -> str:
    """`Long Grass`, `long-grass` and `long_grass` are one name."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", text).strip().casefold())


def display_name(name: str) -> str:
    return name.replace("_", " ")


def _plain(value: Any) -> Any:
    return normalise_name(value) if isinstance(value, str) else value


def _printable(text: str) -> str:
    if any(unicodedata.category(letter) == "Cc" and not letter.isspace() for letter in text):
        raise ValueError("should have no control characters")
    return " ".join(unicodedata.normalize("NFC", text).split())


def _minute_of_day(value: Any) -> int:
    if isinstance(value, datetime.time):
        return value.hour * 60 + value.minute
    found = re.fullmatch(r"\s*([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d)?\s*", str(value))
    if not found:
        raise ValueError(f'{value!r} is not a time; write it from "0:00" to "23:59"')
    return int(found[1]) * 60 + int(found[2])


def _one_of(*choices: Iterable[str]) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "enum": [one for some in choices for one in some]})


Normalised = BeforeValidator(_plain)
Flag = Annotated[bool, Field(strict=True)]
Score = Annotated[int, Field(strict=True, ge=-1000, le=1000)]
Amount = Annotated[int, Field(strict=True, ge=0, le=1000)]
Positive = Annotated[int, Field(strict=True, ge=1, le=1000)]
Percent = Annotated[int, Field(strict=True, ge=0, le=100)]
Hour = Annotated[int, Field(strict=True, ge=0, le=24)]
MAX_SPAN = 100_000_000
Span = Annotated[int, Field(strict=True, ge=0, le=MAX_SPAN)]
Period = Annotated[int, Field(strict=True, ge=1, le=100_000_000)]
Coordinate = Annotated[int, Field(strict=True, ge=-100_000_000, le=100_000_000)]
Point = tuple[Coordinate, Coordinate]
Text = Annotated[str, Field(max_length=600), AfterValidator(_printable)]
Story = Annotated[str, Field(max_length=1300), AfterValidator(_printable)]
"""Long enough for a journey's story and its first region's together."""
Label = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_printable)]
Name = Annotated[Label, Normalised]
Picture = Annotated[str, Field(pattern=r"^\w{1,60}$"), Normalised]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Direction = Annotated[
    str, AfterValidator(parse_direction), _one_of(DIRECTIONS, LONG_NAMES.values())
]
Message = Annotated[str, AfterValidator(parse_message), _one_of(MESSAGES)]
TimeOfDay = Annotated[
    int,
    BeforeValidator(_minute_of_day),
    PlainSerializer(lambda minute: f"{minute // 60}:{minute % 60:02}"),
    WithJsonSchema({"type": "string"}),
]
Band = Annotated[Literal["nearby", "close", "far", "extreme"], Normalised]
if TYPE_CHECKING:
    SenseName = str
else:
    SenseName = Annotated[Literal[tuple(SENSES)], Normalised]
Strength = Annotated[Literal["normal", "strong", "overpowering"], Normalised]
Layer = Annotated[Literal["surface", "burrow"], Normalised]
Light = Annotated[Literal["dawn", "day", "dusk", "night"], Normalised]
