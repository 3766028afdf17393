"""Names the interface's colours, which match those of the sprites."""

Colour = tuple[int, int, int]

INK = (51, 40, 31)
FAINT_INK = (104, 86, 64)
CREAM = (246, 237, 213)
WHITE = (255, 250, 240)
PARCHMENT = (226, 211, 176)
DARK_PAPER = (43, 42, 47)
DARK_EARTH = (36, 26, 20)
RED = (182, 46, 44)
DARK_RED = (165, 42, 34)
GOLD = (240, 196, 68)
AMBER = (140, 88, 12)
GREEN = (106, 154, 70)
PALE_GREEN = (212, 232, 170)
DARK_GREEN = (47, 92, 51)
BLUE = (96, 156, 190)
DARK_BLUE = (40, 84, 140)
PLUM = (104, 62, 122)
LILAC = (222, 176, 255)
FUR = (140, 104, 68)
BARK = (80, 62, 46)
EMBER = (250, 96, 66)

TONE_COLOURS = {
    "danger": DARK_RED,
    "doubt": AMBER,
    "plain": INK,
    "lore": DARK_GREEN,
    "triumph": DARK_GREEN,
}
