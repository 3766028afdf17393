"""The card that tells what is known of one tile, by which sense and how long ago."""

from pygame import Surface

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.clock import Clock
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW, Place
from game.basics.senses import SENSES, SMELL
from game.content.field_types import display_name
from game.content.kinds import Terrain
from game.rules import plants
from game.screen.destinations import aims, bearing
from game.screen.drawing import palette
from game.screen.drawing.card import Card, capital
from game.screen.drawing.context import SMALL, UiContext
from game.screen.drawing.portraits import SENSE_ICONS, creature_picture
from game.screen.drawing.sprites import icon
from game.screen.land.senses import badge_of
from game.screen.notices import Notice, is_danger, is_in_sight, notices, place_of, things
from game.screen.step_risks import Risk

MOST_ENTRIES, _SLOT = 4, 42


def tile_card(kit: UiContext, view: View, place: Place, risks: list[Risk]) -> Surface:
    card, content = Card(kit, kit.px(270)), kit.content
    _ground(card, view, place)
    for member in view.party:
        if member.place == place and member.alive:
            picture = kit.picture(creature_picture(content, member.kind), 32)
            detail = capital(f"{member.doing}, {_ago(kit, view, member.turn)}")
            card.entry(picture, member.name, detail, slot=_SLOT)
    found = [one.percept for one in notices(view, content)] + things(view)
    for percept in [one for one in found if place_of(one) == place][:MOST_ENTRIES]:
        badge = badge_of(kit, Notice(percept, is_danger(percept, view, content), 0), kit.px(14))
        card.entry(
            badge, capital(wording.describe_percept(percept, content)), _known(kit, view, percept)
        )
    for step in view.prints:
        if step.at == place:
            trail = Percept(SMELL, "trail", view.me.name, step.made, place, step.kind, step.name)
            way = f"going {LONG_NAMES[step.direction]}" if step.oriented else "which way unknown"
            detail = f"Left {_ago(kit, view, step.made)}" if step.dated else "Age unknown"
            detail = f"{detail}; {way}"
            title = capital(wording.describe_percept(trail, content))
            card.entry(kit.picture(icon("tracking"), 26), title, detail, slot=_SLOT)
    for note in view.notes:
        if note.at == place:
            card.entry(kit.picture(icon("note"), 26), "Your note", note.text, slot=_SLOT)
    for aim in aims(view, content):
        area = view.goal and aim.place == view.goal.at and view.goal.area
        if aim.place == place or (area and area.holds(place)):
            card.entry(kit.picture(aim.picture, 26), capital(aim.label), slot=_SLOT)
    _lines(card, "The odds", [("die", words, False) for words in _odds(kit, view, place)])
    _lines(card, "A step here", [(SENSE_ICONS[one.sense], one.text, one.grave) for one in risks])
    return card.finish()


def _lines(card: Card, heading: str, lines: list[tuple[str, str, bool]]) -> None:
    kit, indent = card.kit, card.kit.px(24)
    if lines:
        card.rule()
        card.heading(heading)
    for name, words, grave in lines:
        colour, style = (palette.DARK_RED, "Bold") if grave else (palette.INK, "Regular")
        text = kit.text(capital(words), SMALL, colour, style, card.inner - indent)
        card.row(kit.picture(icon(name), 17), text, indent=indent)


def _odds(kit: UiContext, view: View, place: Place) -> list[str]:
    """Of what could be tried on the things at this tile; on the leader's own, of the rest."""
    there = tuple(one for one in view.percepts if one.at == place)
    anywhere = action_odds(view._replace(percepts=()), kit.content)
    found = action_odds(view._replace(percepts=there), kit.content)
    found = found if place == view.me.place else found[len(anywhere) :]
    lines = [f"{label}: {wording.describe_chance(check)}" for label, check in found]
    for thing in things(view):
        if thing.at == place and thing.source == "item" and not thing.kind:
            lines.append(_identifying(kit, view, thing))
    return lines[:MOST_ENTRIES]


def _identifying(kit: UiContext, view: View, plant: Percept) -> str:
    """It might be any of the plants that look like it, so the odds may be a range."""
    alike = [one for one in kit.content.item.values() if one.look == plant.look and not one.common]
    checks = [
        plants.identify_check(view.me.traits, one) for one in alike if one.category != "object"
    ]
    ordered = sorted(checks, key=lambda check: check.chance())
    ends = dict.fromkeys(wording.describe_chance(check) for check in ordered[:1] + ordered[-1:])
    return f"Identify it: {' to '.join(ends) or 'who knows?'}"


def _ground(card: Card, view: View, place: Place) -> None:
    content, code = card.kit.content, view.chart.code(place)
    where = bearing(view, place)
    if code == UNKNOWN:
        card.write("Unknown ground", 16, style="Bold")
        card.write(capital(where), SMALL, palette.FAINT_INK)
        return
    sensed = "felt now" if place.layer == BURROW else "in sight"
    card.write(capital(display_name(content.terrain_names[code])), 16, style="Bold")
    known = sensed if is_in_sight(view, place) else "remembered"
    card.write(capital(f"{where}, {known}"), SMALL, palette.FAINT_INK)
    if uses := _uses(content.terrains[code], place):
        card.write(capital("; ".join(uses)) + ".", SMALL)


def _uses(ground: Terrain, place: Place) -> list[str]:
    possible = {
        "a way up" if place.layer == BURROW else "a way below": ground.mouth,
        "bars the way": ground.solid or ground.door,
        "blocks sight": ground.opaque and not ground.solid,
        "cover to hide in": ground.concealment is not None,
        "too tight for large animals": ground.fits < Terrain().fits,
        "noisy underfoot": ground.noisy > 0,
        "breaks a trail, and chills": ground.water,
        "can be grazed": ground.food,
    }
    return [words for words, holds in possible.items() if holds]


def _known(kit: UiContext, view: View, percept: Percept) -> str:
    current = any(one.learnt == percept.learnt for one in view.percepts)
    when = "now" if current else _ago(kit, view, percept.turn)
    who = f" by {percept.by}" if percept.by != view.me.name else ""
    parts = [f"{SENSES[percept.sense].past_participle}{who} {when}"]
    if percept.source == "sound":
        parts.append("about here, or up to twice as far")
    if percept.doing:
        parts.append(wording.describe_activity(percept, kit.content))
    if percept.facing:
        parts.append(f"facing {LONG_NAMES[percept.facing]}")
    if percept.source == "mark" and percept.made is not None:
        parts.append(f"left {_ago(kit, view, percept.made)}")
    if percept.source == "item" and not percept.kind:
        parts.append("not yet identified")
    return capital(", ".join([*parts, *wording.describe_facts(percept.facts)]))


def _ago(kit: UiContext, view: View, turn: int) -> str:
    minutes = Clock(0, kit.content.rules.time.turn_seconds).minutes(view.turn - turn)
    return "now" if turn == view.turn else f"{wording.describe_duration(minutes)} ago"
