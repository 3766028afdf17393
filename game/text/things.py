"""Finds the thing or the place that the player's words name, among what the party knows."""

from typing import NamedTuple

from game.animal import wording
from game.animal.contact_wording import describe_contact
from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.directions import alignment
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.presenting.destinations import exits_and_goal
from game.presenting.notices import is_poisonous, known_objects
from game.presenting.targets import food_among, is_risky
from game.text import land
from game.text.words import NotUnderstoodError, direction_in, fold, nearest, number_in

_FILLERS = {"a", "an", "the", "to", "at", "is", "my", "m", "metres", "meters", "and", "nearest"}
_SORT_WORDS = {"exit": "exit way out", "optional": "optional objective", "goal": "goal objective"}


class Thing(NamedTuple):
    label: str
    place: Place | None
    """None for an animal that has not been placed."""
    tags: str = ""
    """What else it can be called, such as `food`."""
    contact: Contact | None = None


def known_things(view: View, content: Content) -> list[Thing]:
    """Return everything that can be named, nearest first."""
    things = [
        Thing(describe_contact(contact), contact.at, _contact_tags(contact, view), contact)
        for contact in view.contacts
    ]
    things += [
        Thing(member.name, member.place, "friend companion" * (member.name != view.me.name))
        for member in view.party
        if member.alive
    ]
    things += [
        Thing(entry.label, entry.place, _SORT_WORDS[entry.sort])
        for entry in exits_and_goal(view, content)
    ]
    things += [Thing(f"your note “{note.text}”", note.at, "note") for note in view.notes]
    objects = known_objects(view)
    foods = set(food_among(view, content, objects))
    for found in objects:
        item = content.item.get(found.kind or "") if found.source in ("item", "secret") else None
        tags = {
            "food": found in foods and not is_risky(found),
            "strange plant": found in foods and not found.kind,
            "poisonous": is_poisonous(found),
            item.category if item and item.category != "food" else found.source: True,
            "keepsake": item and item.keepsake,
            "cache": found.fact("buried"),
        }
        label = wording.describe_percept(found, content)
        label += f": {found.fact('message')}" if found.fact("message") else ""
        things.append(Thing(label, found.at, " ".join(tag for tag, has in tags.items() if has)))
    things += [Thing(label, place, "gap") for place, label in land.gaps(view, content)]
    for place, code in land.patches(view, content):
        ground = content.terrains[code]
        uses = {
            "hole": ground.mouth,
            "water": ground.water,
            "cover": ground.concealment is not None and not land.is_barred(view, content, place),
        }
        name = display_name(content.terrain_names[code])
        things.append(Thing(name, place, " ".join(tag for tag, has in uses.items() if has)))
    things.append(Thing("where you started", view.home, "start"))
    here = view.me.place
    return sorted(things, key=lambda thing: distance(here, thing.place) if thing.place else 10**6)


def _contact_tags(contact: Contact, view: View) -> str:
    tags = {
        "hunter threat danger": contact.threat,
        "prey": contact.prey,
        "pursuer": view.pursuit and contact.name == view.pursuit.name,
        "stranger": contact.kind == view.me.kind,
        f"animal {display_name(contact.kind or '')}": True,
    }
    return " ".join(tag for tag, has in tags.items() if has)


def find_things(text: str, view: View, content: Content) -> list[Thing]:
    """Return what the words may mean, the likeliest first, or raise `NotUnderstoodError`.

    They are a name (`hole`), perhaps with a direction or a rank (`north hole`, `hole 2`), or
    distances (`5 east 3 north`).
    """
    words = [word for word in fold(text) if word not in _FILLERS]
    if place := _offset_place(words, view):
        return [Thing(land.terrain_name(view, content, place), place)]
    things = known_things(view, content)
    if found := _named(words, things):
        return found
    ways = list(filter(None, map(direction_in, words)))
    ranks = list(filter(None, map(number_in, words)))
    names = [word for word in words if not direction_in(word) and not number_in(word)]
    if not _named(names, things):
        vocabulary = {word for thing in things for word in fold(f"{thing.label} {thing.tags}")}
        names = [_corrected(name, vocabulary, content) for name in names]
    found, here = _named(names, things), view.me.place
    for way in ways:
        found = [thing for thing in found if thing.place and _lies(way, here, thing.place)]
    if found := found[ranks[0] - 1 if ranks else 0 :]:
        return found
    raise NotUnderstoodError(f'You know of no "{" ".join(text.split())}". Type places for a list.')


def find_place(text: str, view: View, content: Content) -> tuple[Thing, Place]:
    """Return the likeliest thing that has a place, and that place."""
    found = find_things(text, view, content)
    for thing in found:
        if thing.place:
            return thing, thing.place
    raise NotUnderstoodError(f"You cannot tell where {found[0].label} is. Sniff, or listen.")


def _corrected(word: str, vocabulary: set[str], content: Content) -> str:
    """Return the known word nearest to a misspelt one. A real name is never taken for another."""
    is_real = word in content.creature or word in content.item or word in content.terrain_names
    guess = None if is_real else nearest(word, sorted(vocabulary))
    return guess if guess and guess[0] == word[0] else word


def _named(words: list[str], things: list[Thing]) -> list[Thing]:
    """Return the things called exactly that, or else those with all these words in their label."""
    wanted = set(words)
    exact = [
        thing
        for thing in things
        if wanted == set(fold(thing.label)) - _FILLERS or wanted <= set(fold(thing.tags))
    ]
    partly = (thing for thing in things if wanted <= set(fold(f"{thing.label} {thing.tags}")))
    return (exact or list(partly)) if wanted else []


def _lies(direction: str, here: Place, place: Place) -> bool:
    return alignment(direction, place.x - here.x, place.y - here.y) > 0.3


def _offset_place(words: list[str], view: View) -> Place | None:
    """Return the tile for such as `east`, `5 east 3 north` or `east 5`, within the map."""
    ways = list(filter(None, map(direction_in, words)))
    metres = [number for number in map(number_in, words) if number is not None]
    if not ways or len(ways) + len(metres) != len(words) or len(metres) not in (0, len(ways)):
        return None
    place, chart = view.me.place, view.chart
    for way, length in zip(ways, metres or [1] * len(ways), strict=True):
        place = place.away(way, length)
    x, y = min(max(place.x, 0), chart.width - 1), min(max(place.y, 0), chart.height - 1)
    return Place(x, y, place.layer) if metres else place
