"""Chooses an animal's pose from its activity and stance, and which way its ears turn."""

from game.animal.view import Member, View
from game.basics.directions import OFFSETS

POSES_BY_ACTIVITY = {
    "walking": ("walk",),
    "running": ("run",),
    "fighting": ("run",),
    "creeping": ("creep", "hide"),
    "limping": ("limp",),
    "grazing": ("graze", "track"),
    "alert": ("alert",),
    "tracking": ("track", "graze"),
    "casting": ("cast", "track", "graze"),
    "waiting": ("creep", "hide"),
    "digging": ("dig", "track", "graze"),
    "sleeping": ("rest", "hide"),
    "hidden": ("hide", "creep"),
    # These are shown for a hunter, whatever it does.
    "chasing": ("run", "creep"),
    "striking": ("strike", "creep", "hide"),
    "pouncing": ("pounce", "strike", "run"),
    "leaving": ("leave",),
}
"""The suffixes of the sprites for each activity. The first that a creature has is drawn."""
END_VIEWS = {"n": "back", "s": "front"}
"""The suffixes of the sprites that a creature may have for facing up or down the screen."""
DISTORTIONS = {
    "graze": (1, 0.94, -16),
    "track": (1.03, 0.9, -11),
    "cast": (1, 0.94, -6),
    "dig": (1, 0.94, -20),
    "alert": (0.96, 1.07, 9),
    "run": (1.16, 0.88, -5),
    "creep": (1.08, 0.8, 0),
    "hide": (1.04, 0.72, 0),
    "rest": (1.02, 0.78, 0),
    "strike": (0.92, 0.78, -22),
    "pounce": (1.2, 0.86, -26),
    "leave": (0.92, 0.9, 5),
}
"""For a creature with no picture of its own for a pose: stretch along, stretch up, and tilt."""
_WHILE_UNAWARE = {
    "walking": "walking",
    "running": "walking",
    "creeping": "walking",
    "tracking": "walking",
    "hidden": "hidden",
}
_WHILE_HUNTING = {
    "running": "chasing",
    "fighting": "chasing",
    "tracking": "tracking",
    "casting": "tracking",
}
EAR_TURNS = 2
"""For how many turns an animal's ears stay turned to a sound."""
Ears = tuple[int, int]
"""The degrees by which the near and the far ear are turned forwards."""
EARS_AHEAD, EARS_BEHIND, EARS_UP, EARS_APART = (52, 38), (-36, -50), (20, -6), (-38, 42)


def hunter_activity(doing: str | None, stance: str | None) -> str | None:
    """Return the activity to draw a hunter in, so that the pose alone tells its stance."""
    if stance in ("striking", "leaving"):
        return stance
    if stance is None or doing in ("sleeping", "digging", "limping"):
        return doing
    if stance == "suspicious":
        return "casting" if doing in ("tracking", "casting") else "alert"
    if stance == "hunting":
        return _WHILE_HUNTING.get(doing or "", "creeping")
    return _WHILE_UNAWARE.get(doing or "", "still")


def ears_of(member: Member, view: View) -> Ears | None:
    """Return how a member's ears turn to the nearest of the latest sounds that it heard."""
    heard = [
        sound
        for sound in view.sounds
        if sound.by == member.name and sound.direction in OFFSETS and not sound.familiar
        if sound.turn > view.turn - EAR_TURNS
    ]
    if not heard:
        return None
    sound = min(heard, key=lambda sound: (-sound.turn, sound.distance or 0))
    across, down = OFFSETS[sound.direction or ""]
    if not across:
        return EARS_APART if down > 0 else EARS_UP
    return EARS_AHEAD if (across < 0) == faces_left(member.facing) else EARS_BEHIND


def faces_left(facing: str | None) -> bool:
    """Return whether an animal's sprite, which faces right, is mirrored."""
    return facing is not None and OFFSETS[facing][0] < 0
