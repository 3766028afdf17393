"""Puts what is known of a tile, and of the things on it, into words."""

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.contact_wording import describe_contact
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.snare_runs import trapped_tiles
from game.animal.view import View
from game.animal.wording import upper_first
from game.basics.clock import Clock
from game.basics.directions import LONG_NAMES
from game.basics.grid import BURROW, Place
from game.basics.senses import SENSES
from game.content.catalogue import Content
from game.content.kinds import Terrain
from game.presenting.notices import (
    is_snare,
    known_objects,
)
from game.presenting.shown_contacts import describe_certainty, intent_of
from game.rules import plants

MAX_ENTRIES, _ICON_WIDTH = 4, 42


def danger_lines(content: Content, view: View, place: Place) -> list[str]:
    """Return a line for a suspected trap, and for each seen hunter that could strike this tile."""
    is_trapped = place in trapped_tiles(view, content)
    return ["There are signs that something here will hurt you"] * is_trapped + [
        f"{describe_contact(contact, known=True)} "
        + ("is striking here" if contact.stance == "striking" else "could strike here next turn")
        for contact in view.contacts
        if contact.threat and place in contact.reach
    ][:MAX_ENTRIES]


def odds_lines(content: Content, view: View, place: Place) -> list[str]:
    """Return the odds of the checks on this tile, plus general ones on the leader's tile."""
    there = tuple(percept for percept in view.percepts if percept.at == place)
    anywhere = action_odds(view._replace(percepts=()), content)
    found = action_odds(view._replace(percepts=there), content)
    found = found if place == view.me.place else found[len(anywhere) :]
    lines = [f"{label}: {wording.describe_chance(check)}" for label, check in found]
    for thing in known_objects(view):
        if thing.at == place and thing.source == "item" and not thing.kind:
            lines.append(_identify_odds_line(content, view, thing))
    return lines[:MAX_ENTRIES]


def _identify_odds_line(content: Content, view: View, plant: Percept) -> str:
    """Return the odds of identifying a plant, as a range over all the plants that look like it."""
    alike = [item for item in content.item.values() if item.look == plant.look and not item.common]
    checks = [
        plants.identify_check(view.me.traits, item) for item in alike if item.category != "object"
    ]
    ordered = sorted(checks, key=lambda check: check.chance())
    ends = dict.fromkeys(wording.describe_chance(check) for check in ordered[:1] + ordered[-1:])
    return f"Identify it: {' to '.join(ends) or 'who knows?'}"


def terrain_effects(ground: Terrain, place: Place, grazes: bool) -> list[str]:
    """Return a phrase for each thing that a terrain does, such as "blocks sight"."""
    possible = {
        "a way up" if place.layer == BURROW else "a way below": ground.mouth,
        "bars the way": ground.solid or ground.door,
        "blocks sight": ground.opaque and not ground.solid,
        "cover to hide in": ground.concealment is not None,
        "too tight for large animals": ground.fits < Terrain().fits,
        "noisy underfoot": ground.noisy > 0,
        "breaks a trail, and chills": ground.water,
        "can be grazed": ground.food and grazes,
    }
    return [text for text, applies in possible.items() if applies]


def contact_detail(content: Content, view: View, contact: Contact) -> str:
    """Return how an animal was perceived, and what it is doing or how sure its place is."""
    parts = [" and ".join(SENSES[sense].past_participle for sense in contact.senses)]
    if contact.seen:
        intent = intent_of(contact, view, content)
        parts.append(wording.activity_word(contact.kind, contact.doing, content))
        parts += [f"facing {LONG_NAMES[contact.facing]}"] if contact.facing else []
        parts += [intent.text] if intent else []
    parts.append(describe_certainty(contact, view))
    for percept in view.percepts:
        if percept.source == "body" and percept.at == contact.at:
            parts += wording.describe_facts(percept.facts)
    return upper_first(", ".join(dict.fromkeys(filter(None, parts))))


def percept_detail(content: Content, view: View, percept: Percept) -> str:
    """Return how, when and by whom something was perceived, and what is known about it."""
    current = any(other.learnt == percept.learnt for other in view.percepts)
    when = "now" if current else time_ago(content, view, percept.turn)
    who = f" by {percept.by}" if percept.by != view.me.name else ""
    parts = [f"{SENSES[percept.sense].past_participle}{who} {when}"]
    if percept.source == "sound":
        parts.append("about here, or up to twice as far")
    if percept.doing:
        parts.append(wording.describe_activity(percept, content))
    if percept.facing:
        parts.append(f"facing {LONG_NAMES[percept.facing]}")
    if percept.source == "mark" and percept.made is not None:
        parts.append(f"left {time_ago(content, view, percept.made)}")
    if is_snare(percept, content):
        parts.append("safe to step over now that it is found")
    if percept.source == "item" and not percept.kind:
        parts.append("not yet identified")
    return upper_first(", ".join([*parts, *wording.describe_facts(percept.facts)]))


def time_ago(content: Content, view: View, turn: int) -> str:
    minutes = Clock(0, content.rules.time.turn_seconds).minutes(view.turn - turn)
    return "now" if turn == view.turn else f"{wording.describe_duration(minutes)} ago"
