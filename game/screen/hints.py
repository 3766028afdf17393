"""Picks the commands that are useful where the leader stands, for the hint bar and the menu."""

from game.animal.abilities import unusable_commands
from game.animal.corridor import is_corridor
from game.animal.view import View
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.play.long_commands.following import has_signs_to_follow
from game.presenting.hunting import gait_words
from game.presenting.knacks import item_commands
from game.presenting.shown_contacts import attackers, direct_attackers
from game.presenting.useful_commands import (
    NOT_IN_A_CHASE,
    is_hunted,
    useful_commands,
    wants_rest,
)
from game.screen.key_names import creep_key_label
from game.screen.keys import KeyHint, Keymap
from game.screen.knack_hints import knack_hints
from game.screen.offers import urgent_hints


def hints_for(view: View, content: Content, keys: Keymap, has_way: bool = False) -> list[KeyHint]:
    """Return the key hints for this view, most useful first. The last is always shown."""
    if urgent := urgent_hints(view, content):
        knacks = [] if view.me.condition.held else knack_hints(view, content)
        return [*urgent, *knacks, keys.hint("help", "help")]
    if view.holding and view.me.traits.bite:
        return [
            keys.hint("pounce", "bite!"),
            KeyHint("Move", "let go"),
            keys.hint("here", "actions"),
        ]
    hunted, moving = is_hunted(view, content), []
    if hunted and view.me.place.layer != BURROW:
        moving = [KeyHint("Shift + move", "run"), KeyHint(f"{creep_key_label()} + move", "creep")]
    elif any(contact.prey for contact in view.contacts) and not view.me.carries:
        (slow, _), _, (fast, _) = gait_words(view.me.traits).values()
        moving = [KeyHint(f"{creep_key_label()} + move", slow), KeyHint("Shift + move", fast)]
    elif view.turn < 3:
        moving = [KeyHint("Arrows", "move"), KeyHint(keys.diagonal_key_labels(), "diagonals")]
    if view.pursuit:
        moving.insert(0, KeyHint("Click", "go there"))
    always = [("sniff", "sniff"), ("listen", "listen"), ("wait", "wait"), ("look", "look")]
    if (view.objectives or view.pursuit) and not wants_rest(view):
        always.insert(3, ("rest", "wait on"))
    always += [] if hunted else [("explore", "explore"), ("travel", "go to")]
    unusable = unusable_commands(view.me.traits, content)
    always = [pair for pair in always if pair[0] not in unusable]
    useful = [keys.hint(*pair) for pair in useful_commands(view, content, has_way)]
    if attackers(view) and moving and view.me.place.layer != BURROW:
        # In a chase, the ways to get away come before all but a hole and a friend who is held.
        by_id = {hint.key.command_id: hint for hint in useful if hint.key}
        first = [by_id[name] for name in ("enter", "kick") if name in by_id]
        useful = [
            hint
            for name, hint in by_id.items()
            if name not in NOT_IN_A_CHASE or name in item_commands(view, content, hunted)
        ]
        escapes = [
            KeyHint("Shift + move", "run"),
            keys.hint("jink", "jink"),
            keys.hint("leap", "leap"),
        ]
        if is_corridor(view) and (has_way or has_signs_to_follow(view)):
            escapes.insert(1, keys.hint("follow", "run on" if direct_attackers(view) else "go on"))
        useful, moving = list(dict.fromkeys((*first, *escapes, *useful))), []
    useful = [*knack_hints(view, content), *useful]
    if view.me.leapt and view.mid_turn:
        useful = [
            keys.hint("leap", "leap again"),
            *(hint for hint in useful if hint.label != "leap"),
        ]
    return [*useful, *moving, *(keys.hint(*pair) for pair in always), keys.hint("here", "actions")]
