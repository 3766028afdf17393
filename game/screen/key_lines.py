"""Lines of narration that name commands, as in `$listen`, and show the player's keys for them."""

from string import Template

from game.content.catalogue import Content
from game.presenting.commands import COMMANDS
from game.screen.drawing.context import UiContext


def commands_in(content: Content, line: str) -> list[str]:
    words = Template(content.narration[line]).get_identifiers()
    return [word for word in words if word in COMMANDS]


def key_in_text(label: str) -> str:
    """Return a key's label in brackets, or in words if it is a bracket itself."""
    return f"the {label} key" if set(label) & set("[]{}") else f"[{label}]"


def line_with_keys(ui: UiContext, line: str, **words: str) -> str:
    labels = {
        command_id: key_in_text(ui.keys.key_label(command_id) or command.label)
        for command_id, command in COMMANDS.items()
    }
    return ui.content.say(
        line, **labels | words, diagonals=key_in_text(ui.keys.diagonal_key_labels())
    )
