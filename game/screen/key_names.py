"""Names a key press, whatever the keyboard's layout and modifiers."""

import string
import sys
import unicodedata
from collections.abc import Sequence

import pygame

_LETTERS = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
# What a US keyboard types at each position, without Shift and with it.
_US_KEYS = {
    **{scancode: letter + letter.upper() for scancode, letter in _LETTERS.items()},
    **dict(enumerate(["1!", "2@", "3#", "4$", "5%", "6^", "7&", "8*", "9(", "0)"], pygame.KSCAN_1)),
    pygame.KSCAN_MINUS: "-_",
    pygame.KSCAN_EQUALS: "=+",
    pygame.KSCAN_COMMA: ",<",
    pygame.KSCAN_PERIOD: ".>",
    pygame.KSCAN_SLASH: "/?",
}
# On other layouts these keys have letters of their own, which do not go by position.
_US_SIDE_KEYS = {
    pygame.KSCAN_LEFTBRACKET: "[{",
    pygame.KSCAN_RIGHTBRACKET: "]}",
    pygame.KSCAN_SEMICOLON: ";:",
    pygame.KSCAN_APOSTROPHE: "'\"",
    pygame.KSCAN_GRAVE: "`~",
}
US_SHIFTED = {
    ord(pair[0]): pair[1] for pair in (_US_KEYS | _US_SIDE_KEYS).values() if not pair.isalpha()
}
"""What each digit and symbol of a US keyboard types with Shift, by key code."""


def is_us_layout() -> bool:
    """Return whether every letter, digit and symbol is where a US keyboard has it."""
    scancodes = _scancodes_by_key()
    return all(scancodes[ord(typed[0])] == at for at, typed in (_US_KEYS | _US_SIDE_KEYS).items())


def creep_key_label() -> str:
    """Return the key that is held to creep. macOS keeps Ctrl and the arrows for itself."""
    return "Option" if sys.platform == "darwin" else "Ctrl"


def is_quit_shortcut(event: pygame.event.Event) -> bool:
    """Return whether it is a Mac's Cmd+Q or Cmd+W. Other desktops close the window themselves."""
    return _is_command_with(event, pygame.K_q) or _is_command_with(event, pygame.K_w)


def is_full_screen_shortcut(event: pygame.event.Event) -> bool:
    """Return whether it is Alt+Enter, or a Mac's Ctrl+Cmd+F."""
    is_alt_enter = event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT
    is_macs = _is_command_with(event, pygame.K_f) and event.mod & pygame.KMOD_CTRL
    return bool(is_alt_enter or is_macs)


def _is_command_with(event: pygame.event.Event, key: int) -> bool:
    is_key = event.key == key or name_by_position(event) == chr(key)
    return sys.platform == "darwin" and bool(event.mod & pygame.KMOD_GUI) and is_key


def typed_text(event: pygame.event.Event) -> str:
    return str(event.unicode) if event.unicode.isprintable() else ""


def uses_altgr(event: pygame.event.Event) -> bool:
    """Return whether Alt picked another character from the key, as AltGr and Option do."""
    altgr = pygame.KMOD_RALT | pygame.KMOD_MODE
    # Windows takes Ctrl+Alt for AltGr, and both Option keys of a Mac type characters.
    if sys.platform == "darwin" or (sys.platform == "win32" and event.mod & pygame.KMOD_CTRL):
        altgr |= pygame.KMOD_LALT
    typed = typed_text(event).strip().lower()
    return bool(event.mod & altgr and typed and typed != _unshifted_character(event))


def is_system_shortcut(event: pygame.event.Event) -> bool:
    """Return whether Alt or Super is held, which means that the press is for the desktop."""
    alt = event.mod & pygame.KMOD_ALT and not uses_altgr(event)
    return bool(alt or event.mod & pygame.KMOD_GUI)


def name_by_position(event: pygame.event.Event) -> str | None:
    """Return the US keyboard's key at this position if the layout's key is not Latin, else None."""
    scancode, typed = getattr(event, "scancode", 0), typed_text(event)
    if scancode not in _US_KEYS or uses_altgr(event):
        return None
    if scancode in _LETTERS:
        # Greek and Hebrew have punctuation where Q is, but so has Dvorak, which must keep it.
        foreign = _is_non_latin(_unshifted_character(event)) or not _layout_has_latin_letters()
    else:
        foreign = _is_non_latin(_unshifted_character(event)) and not (typed and typed.isascii())
    return _US_KEYS[scancode][bool(event.mod & pygame.KMOD_SHIFT)] if foreign else None


def _unshifted_character(event: pygame.event.Event) -> str:
    """Return the key's character, or "" if it has none (SDL then gives a code above Unicode's)."""
    return chr(event.key) if 0 < event.key <= sys.maxunicode else ""


def _is_non_latin(character: str) -> bool:
    if not character or unicodedata.category(character) not in ("Ll", "Lu", "Lo", "Lm", "Mn", "Mc"):
        return False
    return not unicodedata.name(character, "").startswith("LATIN")


def _layout_has_latin_letters() -> bool:
    return bool(_scancodes_by_key()[pygame.K_a])


def _scancodes_by_key() -> Sequence[int]:
    # The wrapper is indexed by key code, and looks up that key's scancode: 0 if there is none.
    return pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
