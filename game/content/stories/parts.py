"""The base schema of every table in a story, and the limits that they share."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, SerializerFunctionWrapHandler, model_serializer

from game.content.field_types import Label, Schema
from game.content.source import Location

MAX_TRIGGERS = 1000
"""This is also the limit on areas, on objectives and on choices."""
MAX_ENTRIES = 100
"""The limit on the entries of one `do`, `all` or `any`."""
MAX_OPTIONS = 20
MAX_TERRAIN_TILES = 65_536
"""The most tiles that one `terrain` effect may change."""
LEADER, PARTY, ANYONE = GROUPS = ("leader", "party", "anyone")
"""The words that `who` takes in place of a name."""
GOAL = "goal"
"""The name of the objective that stands for the map's `goal`."""
LOCAL_MARK = "/"
"""A flag, counter or choice with this in its name is forgotten when the party leaves the region."""
SHARED_PREFIX = "journey_"
"""A set piece shares a flag or counter whose name begins with this, and keeps others to itself."""
ShownName = Annotated[
    Label, BeforeValidator(lambda name: name.strip() if isinstance(name, str) else name)
]
"""It is stripped first, so that a name of only spaces is refused."""


class StoryPart(Schema):
    NAMES: ClassVar[Mapping[str, str]] = {}
    """For each field that refers to something by name, the sort of thing that it refers to."""
    DEFINES: ClassVar[str | None] = None
    """The sort of thing that this table's `name` is the name of."""

    @model_serializer(mode="wrap")
    def _without_empty_fields(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in dump(self).items() if value is not None}

    def given(self) -> list[str]:
        """Return the attributes that have a value, in the order of the schema."""
        return [field for field, value in vars(self).items() if value is not None]

    def names_used(self) -> Iterator[tuple[str, str, str]]:
        """Yield the field, the sort of thing and the name, for each name that this table uses."""
        for field, sort in self.NAMES.items():
            value = getattr(self, field)
            for name in value if isinstance(value, tuple) else (value,):
                if name:
                    yield field, sort, name


def parts_in(value: object, location: Location = ()) -> Iterator[tuple[Location, StoryPart]]:
    """Yield every story table in a record, list or table at any depth, with its location."""
    if isinstance(value, StoryPart):
        yield location, value
        fields = type(value).model_fields
        for name in value.given():
            yield from parts_in(getattr(value, name), (*location, fields[name].alias or name))
    elif isinstance(value, tuple | dict):
        for key, entry in value.items() if isinstance(value, dict) else enumerate(value):
            yield from parts_in(entry, (*location, key))
