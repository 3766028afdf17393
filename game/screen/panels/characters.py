"""Shows who a companion is: its portrait, its gift and flaw, and what it is doing."""

from pygame import SRCALPHA, Surface

from game.animal.view import Member
from game.animal.wording import upper_first
from game.content.field_types import display_name
from game.presenting.party_wording import qualities
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import portrait

_COLOURS = {"gift": palette.DARK_GREEN, "flaw": palette.DARK_RED, "grief": palette.PLUM}


def add_character(card: Card, member: Member, title: str, in_full: bool, size: int = 48) -> None:
    """Add a member's portrait and facts, with its qualities by name or `in_full`."""
    ui, traits = card.ui, member.traits
    indent = ui.px(size + 8)
    room = card.inner_width - indent
    facts = (traits.sex, display_name(traits.profession or ""), f"health {member.condition.health}")
    name = ui.text_line(title, room, 16, style="Bold")
    detail = ui.text(upper_first(", ".join(filter(None, facts))), 13, palette.FAINT_INK)
    fits = name.get_width() + detail.get_width() + ui.px(10) <= room
    lines = [_side_by_side([name, detail], ui.px(10))] if fits else [name, detail]
    found = qualities(ui.content, member)
    if in_full:
        lines += [
            ui.text(f"{quality.name}. {quality.text}", SMALL_FONT, _COLOURS[role], "Regular", room)
            for role, quality in found.items()
        ]
    elif found:
        lines.append(quality_names(ui, member, room))
    card.add_row(
        ui.sprite(portrait(ui.content, member.kind, traits.character, member.name), size),
        *lines,
        indent=indent,
    )


def quality_names(ui: UiContext, member: Member, width: int) -> Surface:
    """Return the names of a member's qualities on one line, each in its colour."""
    found = qualities(ui.content, member)
    names = [
        ui.text_line(quality.name, width // len(found), SMALL_FONT, _COLOURS[role], "Bold")
        for role, quality in found.items()
    ]
    return _side_by_side(names, ui.px(10))


def character_card(ui: UiContext, member: Member) -> Surface:
    """Return the card that is shown while the mouse is over a companion in the party panel."""
    card = Card(ui, ui.px(380))
    add_character(card, member, member.name, in_full=True, size=72)
    if member.traits.mourns:
        card.add_text(f"Mourns {', '.join(member.traits.mourns)}.", SMALL_FONT, style="Italic")
    card.add_text(f"Click to lead as {member.name}.", 13, palette.FAINT_INK)
    return card.render()


def _side_by_side(parts: list[Surface], gap: int) -> Surface:
    height = max((part.get_height() for part in parts), default=0)
    image, x = Surface((sum(part.get_width() + gap for part in parts), height), SRCALPHA), 0
    for part in parts:
        x = image.blit(part, part.get_rect(bottomleft=(x, height))).right + gap
    return image
