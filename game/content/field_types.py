"""The base schema, and the field types that schemas share. They accept any case or spacing."""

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

from game.basics.actions import MESSAGES, parse_action, parse_message
from game.basics.directions import DIRECTIONS, LONG_NAMES, parse_direction
from game.basics.senses import SENSES

_CONTROL_CHARACTER = re.compile(r"(?!\s)[\x00-\x1f\x7f-\x9f]")
Reference = tuple[tuple[str | int, ...], str, str]
"""A use of a kind's name: the field's location, the table that must define it, and the name."""


class Schema(BaseModel):
    """The base of every table in a map or mod. It is immutable, and refuses unknown fields."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    def references(self) -> Iterator[Reference]:
        """Yield the names of other kinds that this table uses, so that they can be checked."""
        yield from ()


@lru_cache(maxsize=4096)
def normalise_name(text: str) -> str:
    """Return a name's standard form: `Long Grass` and `long-grass` both give `long_grass`."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFC", text).strip().casefold())


def display_name(name: str) -> str:
    return name.replace("_", " ")


def _normalise_if_text(value: Any) -> Any:
    return normalise_name(value) if isinstance(value, str) else value


def _clean_text(text: str) -> str:
    """Return the text in NFC with its white space collapsed. Refuse control characters."""
    if _CONTROL_CHARACTER.search(text):
        raise ValueError("should have no control characters")
    return " ".join(unicodedata.normalize("NFC", text).split())


def _minute_of_day(value: Any) -> int:
    """Return the minutes since midnight of a TOML time, or of text such as `6:30`."""
    if isinstance(value, datetime.time):
        return value.hour * 60 + value.minute
    found = re.fullmatch(r"\s*([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d)?\s*", str(value))
    if not found:
        raise ValueError(f'{value!r} is not a time; write it from "0:00" to "23:59"')
    return int(found[1]) * 60 + int(found[2])


def _json_enum(*choices: Iterable[str]) -> WithJsonSchema:
    """Return an annotation that lists all the choices in the JSON Schema."""
    return WithJsonSchema({"type": "string", "enum": [word for group in choices for word in group]})


Normalised = BeforeValidator(_normalise_if_text)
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
MAX_TEXT_LENGTH = 600
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH), AfterValidator(_clean_text)]
Story = Annotated[str, Field(max_length=1300), AfterValidator(_clean_text)]
"""Long enough for a journey's story and its first region's together."""
Label = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(_clean_text)]
Name = Annotated[Label, Normalised]
_PICTURE, _COLOUR = r"^\w{1,60}$", r"^#[0-9a-fA-F]{6}$"
Picture = Annotated[str, Field(pattern=_PICTURE), Normalised]
Colour = Annotated[str, Field(pattern=_COLOUR)]
EXPECTED_BY_PATTERN = {
    _PICTURE: 'should be the name of a picture with no folder or suffix, such as "fox"',
    _COLOUR: 'should be a colour as # and six hexadecimal digits, such as "#b58d62"',
}
Direction = Annotated[
    str, AfterValidator(parse_direction), _json_enum(DIRECTIONS, LONG_NAMES.values())
]
Message = Annotated[str, AfterValidator(parse_message), _json_enum(MESSAGES)]
ActionText = Annotated[str, AfterValidator(lambda text: str(parse_action(text)))]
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
