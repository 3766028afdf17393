"""The field guide, whose pages fill as the party learns."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.animal import wording
from game.animal.classifying import fears
from game.animal.recall import known_kinds, recall
from game.animal.view import View
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import display_name
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import UiContext
from game.screen.drawing.portraits import creature_picture, item_picture
from game.screen.drawing.shapes import stamp
from game.screen.drawing.sprites import SpriteSpec, icon
from game.screen.keys import BACK, KeyHint, KeyPress, fixed_hint
from game.screen.scenes.page import draw_page
from game.screen.scenes.scene import Scene

CARD_WIDTH = 350
_GRIDS = ((5, 4), (6, 5), (7, 6), (8, 7))
"""Columns and rows. A chapter takes the first that holds it, or else pages of the last."""


class GuideEntry(NamedTuple):
    name: str
    picture: SpriteSpec
    lore: str
    facts: list[tuple[str, str]]
    """Each has an icon."""
    harmful: bool


class GuideScene(Scene):
    caption = "Field guide"

    def __init__(self, kit: UiContext, view: View, back: Scene) -> None:
        self._kit, self._back = kit, back
        self.chapters = chapters(view, kit.content)
        self._chapter = self._chosen = 0

    @property
    def _grid(self) -> tuple[int, int]:
        total = self.chapters[self._chapter][2]
        return next((grid for grid in _GRIDS if grid[0] * grid[1] >= total), _GRIDS[-1])

    def press(self, key: KeyPress) -> Scene:
        entries, (columns, _) = self.chapters[self._chapter][1], self._grid
        if key.name in ("tab", "space"):
            self._chapter, self._chosen = (self._chapter + 1) % len(self.chapters), 0
        elif key.argument:
            self._chosen = int(key.argument)
        elif entries:
            step = {"w": -1, "e": 1, "n": -columns, "s": columns}.get(key.direction or "", 0)
            self._chosen = min(max(self._chosen + step, 0), len(entries) - 1)
        return self._back if key.name in ("escape", "return") or key.word == "guide" else self

    def draw(self, surface: Surface, seconds: float) -> None:
        kit, (name, entries, total) = self._kit, self.chapters[self._chapter]
        following = self.chapters[(self._chapter + 1) % len(self.chapters)][0]
        hints = [KeyHint("Arrows", "choose"), fixed_hint("tab", f"turn to the {following}"), BACK]
        room = draw_page(kit, surface, f"Field guide: {len(entries)} of {total} {name}", hints)
        columns, rows = self._grid
        width = (room.width - kit.px(CARD_WIDTH + 10)) // columns
        height, first = room.height // rows, self._chosen // (columns * rows) * columns * rows
        for index in range(total)[first : first + columns * rows]:
            row, column = divmod(index - first, columns)
            box = Rect(room.x + column * width, room.y + row * height, width, height)
            self._draw_box(surface, box.inflate(-kit.px(6), -kit.px(6)), index, entries)
        if entries:
            card = self._card(entries[self._chosen])
            surface.blit(card, card.get_rect(topright=(room.right, room.top + kit.px(3))))

    def _draw_box(self, surface: Surface, box: Rect, index: int, entries: list[GuideEntry]) -> None:
        kit = self._kit
        if index >= len(entries):
            pygame.draw.rect(surface, palette.PARCHMENT, box, 2, kit.px(10))
            stamp(surface, kit.picture(icon("question"), 28), box.center, 0.3)
            return
        over, entry = kit.button(box, KeyPress(argument=str(index))), entries[index]
        fill = (
            palette.GOLD if index == self._chosen else palette.WHITE if over else palette.PARCHMENT
        )
        pygame.draw.rect(surface, fill, box, 0, kit.px(10))
        stamp(
            surface,
            kit.sprites.get(entry.picture, min(box.width, box.height) * 2 // 3),
            (box.centerx, box.centery - kit.px(10)),
        )
        name = kit.line(entry.name, box.width - 4, 13)
        stamp(surface, name, (box.centerx, box.bottom - kit.px(12)))
        if entry.harmful:
            corner = (box.right - kit.px(13), box.top + kit.px(13))
            stamp(surface, kit.pip("alert", kit.px(9), palette.RED), corner)

    def _card(self, entry: GuideEntry) -> Surface:
        kit = self._kit
        card, picture = Card(kit, kit.px(CARD_WIDTH), 18), kit.picture(entry.picture, 150)
        card.put(picture, (card.inner - picture.get_width()) // 2)
        card.skip(146)
        card.write(entry.name, 24, palette.DARK_RED if entry.harmful else palette.INK, "Bold")
        card.write(entry.lore, colour=palette.DARK_GREEN, style="Italic")
        card.skip(6)
        for name, words in entry.facts:
            text = kit.text(capital(words), 15, width=card.inner - kit.px(30))
            card.row(kit.picture(icon(name), 21), text, indent=kit.px(30))
        return card.finish()


def chapters(view: View, content: Content) -> list[tuple[str, list[GuideEntry], int]]:
    """The name of each, what is known in it, and how many entries there are to be had."""
    known = known_kinds(view, content)
    animals = [_animal(view, content, kind) for kind in known if kind in content.creature]
    plants = [kind for kind, item in content.item.items() if item.category != "object"]
    learnt = [_plant(view, content, kind) for kind in plants if kind in known]
    return [("animals", animals, len(content.creature)), ("plants and foods", learnt, len(plants))]


def _animal(view: View, content: Content, kind: str) -> GuideEntry:
    one, me = content.creature[kind], view.me.traits
    eyes = f"sees {one.view_angle}° round" + ", and well at night" * one.night_eyes
    possible = [
        ("alert", "hunts your kind", one.preys_on(me)),
        ("ear", _sense(one, HEARING, one.hearing, one.keen_ears), True),
        ("nose", _sense(one, SMELL, one.smelling, one.keen_nose), True),
        ("eye", eyes, SIGHT not in one.lacks),
        ("chasing", f"{one.run_speed} m a turn at a run, to your {me.run_speed}", True),
        ("dusk", f"about by {', '.join(one.active)}", 0 < len(one.active) < 4),
        ("goal", "can come down a burrow", one.burrows),
        ("searching", "can dig you out", one.dig_depth > 1 and not one.burrows),
    ]
    facts = [(name, words) for name, words, holds in possible if holds]
    picture = creature_picture(content, kind)
    return GuideEntry(capital(display_name(kind)), picture, one.lore, facts, fears(me, one))


def _sense(one: Creature, sense: str, skill: int, keen: bool) -> str:
    if sense in one.lacks:
        return f"no sense of {sense}"
    return f"{sense} {skill + one.perception}" + ", and keen: it reaches farther" * keen


def _plant(view: View, content: Content, kind: str) -> GuideEntry:
    item, learnt = content.item[kind], dict(view.plants).get(kind, ())
    poisonous = ("edible", False) in learnt
    facts = [
        ("poison" if poisonous else "hunger", words) for words in wording.describe_facts(learnt)
    ]
    if not item.common:
        facts.append(("eye", f"to a stranger it is {item.look}"))
    if "taste" not in dict(learnt):
        facts.append(("question", "not yet tasted"))
    # `recall` keeps back what only tasting may teach.
    lore = (recall(view, content, kind) or "").partition(": ")[2]
    return GuideEntry(
        capital(display_name(kind)), item_picture(content, kind), lore, facts, poisonous
    )
