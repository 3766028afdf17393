"""Puts the wind, the weather, a din and the lead on the pursuer into words."""

from game.animal.contact_wording import describe_place
from game.animal.pursuit_view import KnownPursuit
from game.animal.view import KnownDin, Sky, View
from game.animal.wording import upper_first
from game.basics.clock import HOUR
from game.basics.directions import LONG_NAMES, OFFSETS, alignment, turned
from game.content.catalogue import Content
from game.content.field_types import display_name

NEAR_TURNS, CLOSE_TURNS = 30, 10
ROUNDED_TO_TURNS = 5


def describe_siege(view: View, pursuit: KnownPursuit) -> tuple[str, str] | None:
    """Return a title and a detail line for the last night, when there is no lead to keep."""
    if not (view.goal and view.goal.stage == "dawn"):
        return None
    title = f"{pursuit.name} hunts until dawn"
    signs = [contact for contact in view.contacts if contact.name == pursuit.name]
    if not (latest := max(signs, key=lambda contact: contact.turn, default=None)):
        return title, "No sure sign of it now"
    place = describe_place(latest, view)
    return title, upper_first(place) if latest.sensed_now else f"Was {place}"


def describe_lead(pursuit: KnownPursuit) -> str:
    if pursuit.estimate <= CLOSE_TURNS:
        return f"{pursuit.name} may be close"
    turns = round(pursuit.estimate / ROUNDED_TO_TURNS) * ROUNDED_TO_TURNS
    return f"{pursuit.name}: ~{turns} turns behind"


def describe_wind_behind(view: View, pursuit: KnownPursuit) -> str | None:
    """Return who would smell whom, if the wind blows along the way that the party came."""
    if not pursuit.behind or not view.sky.wind_from or describe_siege(view, pursuit):
        return None
    from_behind = alignment(view.sky.wind_from, *OFFSETS[pursuit.behind])
    if abs(from_behind) < 0.5:
        return None
    return "You would smell it coming" if from_behind > 0 else "Your scent blows back to it"


def describe_wind(sky: Sky) -> tuple[str, str]:
    """Return a title and a detail line for the wind."""
    title, detail = "Still air", "Scent spreads all round"
    if sky.wind_from:
        name = "High wind" if sky.wind_speed == "high" else "Wind"
        title = f"{name} from {LONG_NAMES[sky.wind_from]}"
        detail = f"Your scent goes {LONG_NAMES[turned(sky.wind_from, 4)]}"
    return title, f"Soon from {LONG_NAMES[sky.coming_wind]}" if sky.coming_wind else detail


def describe_din(content: Content, din: KnownDin) -> tuple[str, str]:
    """Return a title and a detail line."""
    state = "now" if din.turns_left else "unknown" if din.turns_until is None else "due"
    turns = din.turns_left or din.turns_until
    words = {"name": din.name, "turns": f"{turns} turn{'s' * (turns != 1)}", "lasts": din.lasts}
    return content.say(f"din_{state}", **words), content.say(f"din_{state}_detail", **words)


def describe_sky(sky: Sky) -> tuple[str, str]:
    """Return a title with the hour and the light, and a detail line for the weather."""
    clock = f"{sky.minute // HOUR}:{sky.minute % HOUR:02}"
    if not sky.weather:
        return f"{clock}, below ground", "No wind, and no light"
    turning = f", turning to {display_name(sky.coming_weather)}" if sky.coming_weather else ""
    return f"{clock}, {sky.light}", upper_first(display_name(sky.weather)) + turning


def shown_pursuit(view: View, pursuit: KnownPursuit) -> KnownPursuit:
    """Return the pursuit with no lead if the pursuer is in sight, which outranks any estimate."""
    is_seen = any(contact.seen and contact.name == pursuit.name for contact in view.contacts)
    return pursuit._replace(estimate=0) if is_seen else pursuit
