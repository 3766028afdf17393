"""The schemas of terrain, items, noises, odours, weather and professions."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from game.content.field_types import (
    Amount,
    Band,
    Colour,
    Flag,
    Name,
    Normalised,
    Percent,
    Picture,
    Positive,
    Reference,
    Schema,
    Score,
    Strength,
    Text,
)
from game.content.knack_uses import Use

Sign = Annotated[str, Field(min_length=1, max_length=1)]
Ailment = Annotated[Literal["wound", "poison", "stress", "cold"], Normalised]


class Terrain(Schema):
    sign: Sign | None = None
    """Its character in a map's `surface`."""
    sign_below: Sign | None = None
    """Its character in a map's `burrow`, where that overrides another's `sign`."""
    sprite: Picture | None = None
    """Its pictures in `sprites/terrain`, if they are not named after the kind."""
    colour: Colour = "#8fb35c"
    """The colour of the ground under its picture."""
    built: Flag = False
    """Its picture stands square on its tile, so that a row of them lines up."""
    lines_up: Flag = False
    """Its picture runs from west to east, and is turned where the terrain runs north and south."""
    solid: Flag = False
    """Nothing walks through it."""
    door: Flag = False
    """Solid to all but those who open doors."""
    opaque: Flag = False
    """Blocks sight. An animal inside it is seen only from nearby."""
    airtight: Flag = False
    """Smell goes round it, never through."""
    muffles: Amount = 0
    """Added to the risk of a sound that passes through it."""
    noisy: Score = 0
    """Taken from the risk of a footstep on it."""
    fits: Positive = 1000
    """The largest size that can enter."""
    fits_below: Positive = 1000
    """The largest size that can enter below ground: a fox may stand on a burrow mouth, but not in
    it."""
    snags: Positive | None = None
    """Animals over this size are slowed in it."""
    concealment: Score | None = None
    """Makes it cover: how hard an animal that hides here is to find."""
    perfect_cover: Flag = False
    """An animal that hides here is perfectly hidden."""
    roof: Flag = False
    """Keeps off flyers, rain and snow."""
    water: Flag = False
    """Can be drunk. Hides scent, washes off masks, and chills."""
    mouth: Flag = False
    """Joins the two layers."""
    road: Flag = False
    """Traffic drives on it."""
    snare_run: Flag = False
    """A gap of the kind that snares are set in. `follow` stops before one that it knows nothing
    of, and routes avoid one that a `danger` mark points into."""
    food: Name | None = None
    """The item that is grazed here, without end."""
    herbs: tuple[Name, ...] = ()
    """What a herbalist's search may turn up here."""
    trail: Score = 0
    """Added to the difficulty of following a trail over it."""
    trail_by_day: Score = 0
    """Also added to that difficulty, unless it is night."""
    trail_along: Score | None = None
    """Replaces `trail` where a trail runs along this terrain, and does not just cross it."""
    fragrance: Amount = 0
    """The risk from other odours, at the least, of a smell that starts or is smelled on it. A trail
    over it counts as masked."""
    shows_tracks: Amount = 0
    """The minutes for which a footprint on it can be seen and followed with no check, divided by
    the weather's `trail_factor`."""
    hardness: Amount = 0
    """Work to dig it, or to sink a burrow in it; 0 if that cannot be done."""
    dug: Name | None = None
    """What digging turns it into."""
    blocked: Name | None = None
    """What `block` turns it into."""


class Item(Schema):
    category: Annotated[Literal["food", "herb", "object"], Normalised] = "object"
    """Decides which rule identifies it. Objects need none."""
    sprite: Picture | None = None
    """Its picture in `sprites/items`, if that is not named after the kind."""
    lore: Text = ""
    """The text that `recall` shows to an animal that knows it."""
    look: Text = "a strange plant"
    """What it is called until it is identified. Look-alikes share a look."""
    common: Flag = False
    """Every animal knows it, with no check."""
    rarity: Score = 4
    """The difficulty of identifying it."""
    meat: Flag = False
    """Food for meat eaters, not plant eaters."""
    energy: Percent = 0
    """Hunger taken away by a portion."""
    leaves_hunger: Percent = 0
    """It cannot bring hunger below this."""
    water: Percent = 0
    """Thirst taken away by a portion."""
    poison: Amount = 0
    """Health that a portion takes, point by point."""
    taste: Text = "plain"
    """Its taste, which is learnt only by eating it."""
    portions: Positive = 1
    """Turns of eating in one specimen."""
    cures: Ailment | None = None
    """What it cures, if it is a herb."""
    potency: Amount = 2
    """A quality of a specimen: how much it cures."""
    fresh: Flag = True
    """A quality of a specimen: a stale one cures half as much."""
    lookalike: Flag = False
    """A quality of a specimen: it is a poisonous double of the herb."""
    worth: Amount = 0
    """Its value, as a trader judges it."""
    odour: Name | None = None
    """What it gives off, to be smelled on the air or rolled in."""
    concealment: Score | None = None
    """Makes it a secret: the difficulty of finding it."""
    perfectly_hidden: Flag = False
    """A secret that only `examine` or `search` finds."""
    snare: Amount = 0
    """How hard it holds an animal that steps on it unawares; 0 if it is no snare."""
    cuts: Amount = 0
    """The health that a snare takes as it closes. It never takes the last point."""
    loosens: Percent = 0
    """A snare's chance of letting go, each time that it has taken a point of health."""
    opens: Name | None = None
    """The burrow mouth that it turns out to be, once found."""
    words: Text = ""
    """The human writing on it."""
    lasts_hours: Amount = 0
    """Hours until it rots away; 0 for never."""
    keepsake: Flag = False
    """It can be taken even if it is an object, it is seen from afar, and journeys leave it near
    hunters as a prize."""
    carried: Name | None = None
    """A knack that it lends to whoever carries it, and to companions near by."""
    eaten: Name | None = None
    """A knack that it lends in the same way once it is eaten, unless it is a look-alike."""
    eaten_turns: Positive = 40
    """How long that lasts."""
    dropped: Use | None = None
    """What happens when it is dropped, which uses it up. Its range, needs and costs are ignored."""
    stuns: Amount = 0
    """The first hunter on foot to come beside it loses this many turns, which uses it up."""

    @property
    def is_portable(self) -> bool:
        return self.keepsake or self.category != "object"

    def references(self) -> Iterator[Reference]:
        for location, table, name in self.dropped.references() if self.dropped else ():
            yield ("dropped", *location), table, name


class Noise(Schema):
    risk: Score = 0
    """How hard it is to hear."""
    range: Band = "close"
    """How far it carries."""
    decibels: Annotated[int, Field(strict=True, ge=0, le=1000)] = 30
    """Its level at 1 m."""
    words: Text = ""
    """What it says."""
    language: Name = "common"
    """The language of its words. Only those who know it understand them."""
    means: Annotated[Literal["danger", "quarry", "come", "go_away"], Normalised] | None = None
    """Its meaning, which decides how a creature that understands it reacts."""
    draws_hunters: Flag = False
    """A hunter with `inspect_noise` that recognises it goes to look."""
    through_ground: Flag = False
    """Earth does not muffle it."""
    stings: Amount = 0
    """Health taken from whatever steps where a map has placed it, but never the last point."""
    label: Text = ""
    """What narration calls it, if not by the name of its kind."""


class Odour(Schema):
    risk: Score = 50
    """How hard it is to smell."""
    range: Band = "nearby"
    """Within this band any nose may smell it."""
    strength: Strength = "normal"
    """How far it carries on the wind, and whether it masks."""
    made_by: Name | None = None
    """The family whose marks give it off. A bot of that family goes to investigate."""


class WeatherKind(Schema):
    trail_factor: Positive = 1
    """Multiplies the difficulty of following a trail."""
    trail_impossible: Flag = False
    """No trail can be followed in it."""
    fog: Flag = False
    """Limits sight."""
    falls: Annotated[Literal["rain", "snow"], Normalised] | None = None
    """What is drawn falling."""
    chill: Amount = 0
    """How fast it makes an animal in the open cold."""
    turns_to: tuple[Name, ...] = ()
    """What may follow it on a changeable map, each as likely as the next."""
    sign: Text = ""
    """The text that tells an animal that this weather is coming."""


class Profession(Schema):
    text: Text = ""
    """What the player is told when choosing."""
    colour: Colour = "#b58d62"
    """The colour of the cards of its knacks."""
    knack: Name | None = None
    """The knack with which a party sets out, if this is its leader's profession."""
    keepsakes: tuple[Name, ...] = ()
    """One of each region's keepsakes is among these, if this is the leader's profession."""
    companions: Flag = True
    """Whether the companions that set out may have it."""
    reads_with_wit: Flag = False
    """Adds its wit to the number of facts that it reads in a scent."""
    knows_herbs: Flag = False
    """Knows the uses of herbs, finds more of them, and makes remedies."""
    trades: Flag = False
    """Judges worth by nose, and barters."""
    digging: Amount = 0
    """Added to its `digging`."""
    fighting: Amount = 0
    """Added to its checks to strike and to kick."""
