"""The colours, which are those of the sprites."""

Colour = tuple[int, int, int]

INK = (51, 40, 31)
FAINT_INK = (116, 98, 76)
CREAM = (246, 237, 213)
WHITE = (255, 250, 240)
PARCHMENT = (226, 211, 176)
DARK_PAPER = (43, 42, 47)
DARK_EARTH = (36, 26, 20)
RED = (200, 68, 58)
DARK_RED = (165, 42, 34)
GOLD = (240, 196, 68)
AMBER = (140, 88, 12)
GREEN = (106, 154, 70)
DARK_GREEN = (47, 92, 51)
BLUE = (96, 156, 190)
PLUM = (104, 62, 122)
LILAC = (226, 190, 250)
FUR = (140, 104, 68)

TONES = {"danger": DARK_RED, "doubt": AMBER, "plain": INK, "lore": DARK_GREEN}
