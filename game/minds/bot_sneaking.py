"""How a bot that hopes never to be noticed moves near hunters."""

from game.basics.actions import WAIT, Action
from game.basics.directions import alignment
from game.basics.grid import SURFACE
from game.minds.bot_pressing_on import has_time
from game.minds.situation import Situation
from game.rules import footsteps
from game.rules.knacks import applies, concealment_on

EARSHOT_METRES, NOSE_METRES = 11, 20
"""Within these distances a hunter is likely to hear a walk, and to smell a rabbit."""
HIDING_METRES = 16
GAP_TURNS, GAP_PERIOD_TURNS = 20, 110
"""For how long it creeps to leave a gap in its trail, and how often."""


def should_sneak(situation: Situation, step: Action) -> bool:
    """Return whether creeping would hide a step from a hunter near by, or break its trail."""
    if situation.here.layer != SURFACE or not has_time(situation):
        return False
    abilities = situation.content.abilities_of(situation.traits)
    ground = situation.terrain_at(situation.here.step(step.direction))
    helps = {
        name: applies(cases, "creep", ground) and not applies(cases, "walk", ground)
        for name, cases in (("trail", abilities.traceless), ("scent", abilities.scentless))
    }
    if helps["trail"] and situation.view.pursuit and situation.turn % GAP_PERIOD_TURNS < GAP_TURNS:
        return True
    is_audible = not is_silent(situation, step)
    for contact in situation.view.contacts:
        if contact.threat and contact.at and contact.doubt <= EARSHOT_METRES // 2:
            hunter, metres = (
                situation.content.creature[contact.kind or ""],
                situation.metres_to(contact.at),
            )
            hears = metres <= EARSHOT_METRES * (1 + hunter.keen_ears) and not hunter.crushes
            smells = hunter.keen_nose and metres <= NOSE_METRES
            if (is_audible and hears) or (helps["scent"] and smells):
                return True
    return False


def is_silent(situation: Situation, step: Action) -> bool:
    """Return whether a knack makes a step soundless at a walk."""
    ground = situation.terrain_at(situation.here.step(step.direction))
    return footsteps.is_silent(situation.content, situation.traits, "walk", ground)


def let_pass(situation: Situation) -> Action | None:
    """Hide from a hunter that is coming or looking its way, and has yet to find it."""
    here, ground = situation.here, situation.terrain_at(situation.here)
    if here.layer or concealment_on(situation.content, situation.traits, ground) is None:
        return None
    is_coming = any(
        alignment(contact.facing, here.x - contact.at.x, here.y - contact.at.y) > 0.3
        for contact in situation.view.contacts
        if contact.threat and contact.seen and contact.at and contact.facing
        if contact.stance in ("unaware", "suspicious") and contact.doing in ("walking", "alert")
        if situation.metres_to(contact.at) <= HIDING_METRES
    )
    if not (is_coming and has_time(situation)):
        return None
    return WAIT if situation.view.me.doing == "hidden" else Action("hide")
