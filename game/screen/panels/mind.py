"""Builds the sandbox's and replays' card of an animal's behaviour, beliefs and checks."""

from game.animal import wording
from game.animal.wording import upper_first
from game.content.field_types import display_name
from game.play.inspector import BeliefSummary, Inspection
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import creature_picture
from game.screen.drawing.sprites import icon


def mind_card(ui: UiContext, inspection: Inspection, width: int, height: int) -> Card:
    """Return the card for the viewed animal, or a count of animals in the omniscient view."""
    card, me = Card(ui, width), inspection.view.me
    if inspection.name is None:
        count = f"{len(inspection.animals)} animal{'s' * (len(inspection.animals) != 1)}"
        card.add_entry(ui.sprite(icon("eye"), 36), "The whole truth", count)
        return card
    doing = upper_first(display_name(inspection.behaviour or "no behaviour"))
    card.add_entry(
        ui.sprite(creature_picture(ui.content, me.kind), 40), upper_first(me.name), doing
    )
    state = me.condition
    body = f"Health {state.health}, stamina {state.stamina}, hunger {state.hunger}"
    card.add_text(body, SMALL_FONT, palette.FAINT_INK)
    card.add_divider()
    card.add_heading("What it believes")
    for line in [*map(_describe_belief, inspection.beliefs)] or ["Nothing that it would act on."]:
        card.add_text(line, SMALL_FONT)
    card.add_divider()
    card.add_heading("Its last checks")
    for check in inspection.checks:
        if card.y + ui.px(90) > height:
            break
        about = f", about {check.about}" if check.about else ""
        card.add_text(f"Turn {check.turn}{about}", 12, palette.FAINT_INK, "Bold")
        colour = palette.DARK_GREEN if check.success else palette.INK
        card.add_text(wording.describe_attempt(check, ui.content), SMALL_FONT, colour)
    if not inspection.checks:
        card.add_text("None yet.", SMALL_FONT)
    return card


def _describe_belief(thought: BeliefSummary) -> str:
    role, kind, place, doubt, age = thought
    where = f"within {doubt} m of" if doubt else "at"
    when = f", {age} turns ago" if age > 1 else ""
    name = display_name(kind or "something")
    return f"{upper_first(role)}: {name} {where} [{place.x}, {place.y}]{when}"
