"""Puts the state of the party and of its goal into words."""

from collections.abc import Iterator

from game.animal.corridor import is_corridor, onward
from game.animal.errands import (
    FLAW_BEHAVIOURS,
    is_errand,
)
from game.animal.meals import wanted_hunger
from game.animal.view import Member, View
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.content.characters import Quality
from game.content.field_types import display_name
from game.presenting.destinations import last_direction_mark, position_from_leader
from game.presenting.notices import is_in_touch
from game.presenting.shown_contacts import attacker_of
from game.rules.goals import is_fed_enough

# Each trait's name, its icon, and what it is good for.
TRAITS = {
    "hearing": ("Hearing", "ear", "Hear more, from farther, and know what made the sound."),
    "smelling": ("Smelling", "nose", "Notice smells on the wind, and find trails."),
    "sneak": ("Sneak", "hidden", "Your steps are harder to hear."),
    "smell_bonus": (
        "Nose craft",
        "tracking",
        "Hold trails, read old marks, and tell plants apart.",
    ),
    "wit": ("Wit", "searching", "Spot snares and bolt-holes, and win strangers over."),
    "agility": ("Agility", "chasing", "Creep in silence, slip across gaps, and dodge bites."),
    "strength": ("Strength", "wound", "Kick free of a hunter or a snare."),
    "stamina": ("Stamina", "stamina", "Run farther before you are winded."),
}


MIN_NEED_SHOWN = 40


def qualities(content: Content, member: Member) -> dict[str, Quality]:
    """Return whichever of `gift`, `flaw` and `grief` a member has."""
    character = content.character.get(member.traits.character or "")
    return character.qualities_of(member.traits) if character else {}


def companion_state(content: Content, view: View, member: Member) -> tuple[str, bool]:
    """Return a few words on what a companion is doing, and whether that needs attention."""
    lines = content.narration
    ordered = lines.get(f"companion_{member.order}", member.order)
    if not member.alive:
        return "dead", False
    if not is_in_touch(view, member):
        return f"away, {ordered}" if is_errand(
            member.order, member.order_at
        ) else "out of touch", False
    if member.condition.held:
        return "held fast!", True
    attacker = attacker_of(view, member.name)
    if attacker and attacker.stance == "striking":
        return "under attack!", True
    doing = lines.get(f"companion_{member.behaviour}", ordered)
    if member.behaviour in FLAW_BEHAVIOURS:
        return doing, True
    if attacker:
        return "hunted!", True
    if member.place.layer != view.me.place.layer:
        return f"{doing}, {'below' if member.place.layer == BURROW else 'above'}", False
    return doing, False


def companions_of(view: View) -> list[Member]:
    return [member for member in view.party if member.alive and member.name != view.me.name]


def belly_target(view: View) -> int | None:
    """Return how full a belly the goal asks for, as a percentage, or None if it asks for none."""
    return 100 - hunger if (hunger := wanted_hunger(view)) < 100 else None


def status_effects(me: Member) -> list[tuple[str, str, bool]]:
    """Return each status's icon, its label and whether it is bad. A load has no icon."""
    condition = me.condition
    possible = [
        (condition.held, "alert", "Held fast!", True),
        (condition.bleeding, "wound", "Bleeding", True),
        (condition.poisoned, "poison", "Poisoned", True),
        (
            condition.deafness,
            "ear",
            "Deafened" if condition.deafness >= 100 else f"Deafened ({condition.deafness})",
            True,
        ),
        (me.doing == "hidden", "hidden", "Hidden", False),
        (me.mask, "wisp", f"Reeking of {display_name(me.mask or '')}", False),
        (me.carries, "", f"Carrying {display_name(me.carries or '')}", False),
    ]
    return [(name, text, bad) for applies, name, text, bad in possible if applies]


def goal_notes(view: View, line: str = "the line") -> Iterator[tuple[str, str]]:
    """Yield the name of an icon, if any, and the text of each note under the goal.

    `line` is what the belly's target is called.
    """
    if not (goal := view.goal):
        return
    if goal.survive:
        yield "", f"{max(goal.survive - view.turn, 0)} turns to go"
    if belly_target(view):
        fed = is_fed_enough(view.me.condition.hunger, wanted_hunger(view))
        text = "You have eaten your fill" if fed else f"Fill your belly to {line}"
        if view.pursuit and (turns := view.pursuit.hunger_cost):
            text = f"Eat to {line}, or lose {turns} turns at the rest"
        yield "edible" if fed else "hunger", text
    if pointer := last_direction_mark(view):
        position = position_from_leader(view, pointer[0])
        yield "signpost", f"The last mark, {position}, points {LONG_NAMES[pointer[1]]}"
    elif is_corridor(view) and goal.stage in ("follow", "leave", "find"):
        yield "signpost", f"The way on is {LONG_NAMES[onward(view)]}"
