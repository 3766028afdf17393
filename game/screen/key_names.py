"""Names a key press, whatever the keyboard's layout and modifiers."""

import string
import sys
import unicodedata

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
    # The wrapper is indexed by key code, and looks up that key's scancode: 0 if there is none.
    return bool(pygame.key.ScancodeWrapper(range(512))[pygame.K_a])  # type: ignore[arg-type]
