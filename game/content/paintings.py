"""The schema of a painting: how a terrain is drawn on the map."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.field_types import Colour, Flag, Normalised, Percent, Picture, Schema

Form = Literal["scatter", "tufts", "bush", "tree", "wall", "fence", "tile"]
PICTURE_FIELDS = ("pictures", "side", "accent", "sheds")
Count = Annotated[int, Field(strict=True, ge=0, le=400)]


class Painting(Schema):
    form: Annotated[Form, Normalised] = "scatter"
    """`scatter` lies flat, `tufts` lean in the wind, and a `bush` joins its neighbours and casts a
    shadow. A `tree` has a crown that thins out. A `wall` has a top and a side, a `fence` runs to
    its neighbours, and a `tile` stands square."""
    pictures: Picture | None = None
    """Its pictures in `sprites/land`. The default is the terrain's own."""
    side: Picture | None = None
    """The picture in `sprites/land` of a tree's trunk or a wall's side. A tree has none by default,
    and a wall has the terrain's own."""
    width: Annotated[int, Field(strict=True, ge=20, le=500)] = 100
    """The width of a picture, in percent of a tile. Only a tree is drawn wider than 160."""
    count: Count = 100
    """For `scatter` and `tufts`, the pictures on 100 tiles."""
    accent: Picture | None = None
    """Pictures in `sprites/land` that come in patches, such as flowers."""
    accent_count: Percent = 12
    """How many of those there are on 100 tiles."""
    colour: Colour | None = None
    """The colour of the ground. The default is the terrain's own."""
    edge: Annotated[Literal["soft", "crisp", "none"], Normalised] = "soft"
    """How its colour meets the next. With `none`, the ground round it runs on underneath."""
    mottle: Percent = 50
    """How uneven its colour is."""
    stripes: Percent = 0
    """The strength of its furrows or mown stripes. Without a `crisp` edge, they are soft swells."""
    stripe_width: Annotated[int, Field(strict=True, ge=25, le=1000)] = 50
    """The distance from one stripe to the next, in percent of a tile."""
    wet: Flag = False
    """It is painted as water with no bank, though it is dry to walk on."""
    flows: Flag = False
    """For water: its ripples travel along it."""
    rim: Colour | None = None
    """For a `wall`: the colour of a rim round its top."""
    section: Annotated[int, Field(strict=True, ge=1, le=100)] | None = None
    """For a `wall`: it is drawn as separate pieces this many tiles long, such as wagons."""
    roof: Colour | None = None
    """Makes it part of a building, with a roof of this colour."""
    sheds: Picture | None = None
    """Pictures in `sprites/land` that the wind carries off it."""
