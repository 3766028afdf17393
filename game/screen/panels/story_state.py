"""Adds the true state of a map's story to the sandbox's card."""

from game.play.inspector import StoryInspection
from game.screen.drawing import palette
from game.screen.drawing.card import Card

ROW_HEIGHT, HEADING_HEIGHT, FONT_SIZE = 17, 24, 13
Row = tuple[str, str]


def story_sections(story: StoryInspection) -> dict[str, list[Row]]:
    """Return a name and a value for each row, by heading. Flags and triggers are latest first."""
    fired = [(name, turn) for name, turn in story.triggers if turn is not None]
    return {
        "Objectives": list(story.objectives),
        "Choices": [(name, "waiting" if n else "open") for n, name in enumerate(story.choices)],
        "Flags": _latest_first(list(story.flags)),
        "Counters": [(name, str(count)) for name, count in story.counters],
        f"Triggers: {len(fired)} of {len(story.triggers)} fired": (
            _latest_first(fired) or [("None yet", "")] * bool(story.triggers)
        ),
    }


def add_story_state(card: Card, story: StoryInspection, height: int) -> None:
    """Add the sections that have rows, and shorten the longest until the card fits `height`."""
    ui = card.ui
    for error in story.errors[:1]:
        card.add_text(error[:200], FONT_SIZE, palette.DARK_RED)
    sections = {heading: rows for heading, rows in story_sections(story).items() if rows}
    room = height - card.y - card.margin - len(sections) * ui.px(HEADING_HEIGHT)
    total = most = room // ui.px(ROW_HEIGHT)
    while most > 1 and sum(min(len(rows), most) for rows in sections.values()) > total:
        most -= 1
    for heading, rows in sections.items():
        bottom = card.y + ui.px(HEADING_HEIGHT)
        card.add_space(6)
        card.add_heading(heading)
        card.y = bottom
        kept = rows if len(rows) <= most else rows[: max(most - 1, 0)]
        for name, value in kept + [("", f"and {len(rows) - len(kept)} more")] * (kept != rows):
            right = ui.text(value, FONT_SIZE, palette.FAINT_INK)
            card.put(right, card.inner_width - right.get_width())
            card.put(ui.text_line(name, card.inner_width - right.get_width() - 8, FONT_SIZE))
            card.add_space(ROW_HEIGHT)
    card.add_space(3 * bool(sections))


def _latest_first(turns: list[tuple[str, int]]) -> list[Row]:
    ordered = sorted(turns, key=lambda entry: entry[1])
    return [(name, f"turn {turn}") for name, turn in reversed(ordered)]
