"""The card of what one animal is doing, believes and has rolled. Never shown in play."""

from game.animal import wording
from game.content.field_types import display_name
from game.play.inspector import BeliefSummary, Inspection
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.sprites import icon


def mind_card(kit: UiContext, insight: Inspection, width: int, height: int) -> Card:
    card, me = Card(kit, width), insight.view.me
    if insight.name is None:
        count = f"{len(insight.animals)} animal{'s' * (len(insight.animals) != 1)}"
        card.entry(kit.picture(icon("eye"), 36), "The whole truth", count)
        return card
    doing = capital(display_name(insight.behaviour or "no behaviour"))
    card.entry(kit.picture(creature_picture(kit.content, me.kind), 40), capital(me.name), doing)
    state = me.condition
    body = f"Health {state.health}, stamina {state.stamina}, hunger {state.hunger}"
    card.write(body, SMALL, palette.FAINT_INK)
    card.rule()
    card.heading("What it believes")
    for line in [*map(_belief, insight.beliefs)] or ["Nothing that it would act on."]:
        card.write(line, SMALL)
    card.rule()
    card.heading("Its last checks")
    for check in insight.checks:
        if card.y + kit.px(90) > height:
            break
        about = f", about {check.about}" if check.about else ""
        card.write(f"Turn {check.turn}{about}", 12, palette.FAINT_INK, "Bold")
        colour = palette.DARK_GREEN if check.success else palette.INK
        card.write(wording.describe_attempt(check, kit.content), SMALL, colour)
    if not insight.checks:
        card.write("None yet.", SMALL)
    return card


def _belief(thought: BeliefSummary) -> str:
    role, kind, place, doubt, age = thought
    where = f"within {doubt} m of" if doubt else "at"
    when = f", {age} turns ago" if age > 1 else ""
    return (
        f"{capital(role)}: {display_name(kind or 'something')} {where} [{place.x}, {place.y}]{when}"
    )
