"""Answers `look`, `where` and `places`."""

from game.animal import wording
from game.animal.contact_wording import describe_contact
from game.animal.sight_preview import Seen
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.directions import LONG_NAMES
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.play.routes import route_near
from game.presenting import tile_wording
from game.presenting.controls import Controls
from game.presenting.destinations import exits_and_goal, position_from_leader
from game.presenting.finds import useful_finds
from game.presenting.notices import collect_notices, known_objects
from game.presenting.party_wording import companions_of
from game.presenting.shown_contacts import shown_contacts
from game.presenting.step_risks import RiskEstimator
from game.text import land
from game.text.animals import contact_line, step_line
from game.text.things import Thing, find_things, known_things
from game.text.words import counted, direction_in, fold, listed, sentence, without_keys

NEAR_METRES, MAX_OTHER_ANIMALS, MAX_MATCHES, MAX_PLACES = 25, 4, 4, 24
PASSING_METRES = 12
_GOAL_TITLES = {"exit": "Way out", "goal": "Goal", "optional": "Optional goal"}
_LANDMARKS = ("hole", "cover", "water", "gap", "food", "plant", "herb", "keepsake", "mark")


def look(controls: Controls, text: str = "") -> list[str]:
    """Describe everything that matters, or all the ground about, or one direction or thing."""
    view, content, words = controls.view, controls.content, fold(text)
    if words in (["around"], ["round"], ["ground"]):
        return [land.describe_ray(view, content, way) for way in LONG_NAMES]
    if words:
        way = direction_in(words[0]) if len(words) == 1 else None
        thing = find_things(text, view, content)[0]
        heading = land.describe_ray(view, content, way) if way else _thing_line(thing, controls)
        return [heading, *(_tile_lines(controls, thing.place) if thing.place else ())]
    contacts = shown_contacts(view)
    others = [each for each in view.contacts if each.seen and each not in contacts]
    lines = [contact_line(each, view, content) for each in contacts + others[:MAX_OTHER_ANIMALS]]
    if not any(contact.threat or contact.prey for contact in contacts):
        lines.insert(0, "No sign of prey." if view.me.traits.hunts else "No sign of a hunter.")
    friends = (
        f"{member.name} {position_from_leader(view, member.place)}"
        for member in companions_of(view)
    )
    return [
        *lines,
        step_line(view, content, controls.gait),
        *(sentence(find.title, find.detail) for find in useful_finds(view, content)),
        *_smells(view, content),
        sentence("; ".join(friends)),
        f"{underfoot(view, content)} {land.describe_ways(view, content)}".strip(),
        *goal_places(view, content).values(),
        _landmarks(view, content),
    ]


def underfoot(view: View, content: Content) -> str:
    ground = land.terrain_name(view, content, view.me.place)
    return sentence(f"Underfoot: {ground}", *ground_notes(view, content))


def ground_notes(view: View, content: Content) -> list[str]:
    """Return what the leader's tile does, apart from feeding it, and what lies on it."""
    here = view.me.place
    lying = (wording.describe_percept(each, content) for each in known_objects(view, {here}))
    effects = _effects(view, content, here, grazes=False)
    return [*effects, *(f"with {thing}" for thing in lying)]


def goal_places(view: View, content: Content) -> dict[str, str]:
    """Return a line for each known way out and place of a goal, by its label."""
    return {
        entry.label: sentence(
            _GOAL_TITLES[entry.sort],
            f"{position_from_leader(view, entry.place)}: {without_keys(entry.label)}",
        )
        for entry in exits_and_goal(view, content)
    }


def where(controls: Controls, text: str) -> list[str]:
    """Say where the few nearest things of that name are, and what the way to the first is like."""
    if not text:
        return places(controls)
    first, *rest = find_things(text, controls.view, controls.content)[:MAX_MATCHES]
    way = _route_line(controls, first.place) if first.place and not first.contact else ""
    others = (f"{n}. {_thing_line(thing, controls)}" for n, thing in enumerate(rest, 2))
    return [f"{_thing_line(first, controls)} {way}".strip(), *others]


def places(controls: Controls, _: str = "") -> list[str]:
    """List the nearest of each thing that can be named."""
    nearest: dict[str, Thing] = {}
    for thing in known_things(controls.view, controls.content):
        if thing.label != controls.view.me.name:
            nearest.setdefault(thing.label, thing)
    # Plain ground comes last, so that it is what is cut off.
    things = sorted(nearest.values(), key=lambda thing: not thing.tags)[:MAX_PLACES]
    return [_thing_line(thing, controls) for thing in things]


def _thing_line(thing: Thing, controls: Controls) -> str:
    if thing.contact:
        return contact_line(thing.contact, controls.view, controls.content)
    assert thing.place
    here = controls.view.me.place
    is_apart = here.towards(thing.place) and here.layer != thing.place.layer
    layer = ("below ground" if thing.place.layer else "above ground") if is_apart else ""
    return sentence(thing.label.rstrip("."), wording.position_from(here, thing.place), layer)


def _landmarks(view: View, content: Content) -> str:
    here, found = view.me.place, dict[str, str]()
    for thing in known_things(view, content):
        tag = next((tag for tag in _LANDMARKS if tag in thing.tags.split()), None)
        if tag and thing.place and 0 < distance(here, thing.place) <= NEAR_METRES:
            name = "hole" if tag == "hole" else thing.label
            name = name if tag in ("gap", *fold(name)) else f"{tag} ({name})"
            found.setdefault(tag, f"{name} {wording.position_from(here, thing.place)}")
    return sentence(f"Nearest: {'; '.join(found.values())}") if found else ""


def _smells(view: View, content: Content) -> list[str]:
    smells = [
        f"{wording.describe_percept(smell, content)} {wording.describe_position(smell, view)}"
        for smell, *_ in collect_notices(view, content)
        if smell.source == "odour" and smell.kind not in content.creature
    ]
    return [sentence(f"On the air: {listed(dict.fromkeys(map(str.strip, smells)))}")] * bool(smells)


def _effects(view: View, content: Content, place: Place, grazes: bool) -> list[str]:
    code = view.chart.code(place)
    ground = content.terrains[code]
    return [] if code == UNKNOWN else tile_wording.terrain_effects(ground, place, grazes)


def _tile_lines(controls: Controls, place: Place) -> list[str]:
    """Return what the window shows when a tile is pointed at."""
    view, content = controls.view, controls.content
    effects = "; ".join(_effects(view, content, place, "plants" in view.me.traits.diet))
    lines = [f"{land.terrain_name(view, content, place)}: {effects}"] * bool(effects)
    lines += [
        tile_wording.contact_detail(content, view, contact).replace("±", "give or take ")
        for contact in view.contacts
        if contact.at == place
    ]
    lines += [
        f"{wording.describe_percept(thing, content)}."
        f" {tile_wording.percept_detail(content, view, thing)}"
        for thing in known_objects(view, {place})
    ]
    lines += [f"Your note: {note.text}" for note in view.notes if note.at == place]
    lines += tile_wording.danger_lines(content, view, place)
    lines += tile_wording.odds_lines(content, view, place)
    route = route_near(view, content, place)
    if place in route:
        risks = RiskEstimator(view, content).risks(place, controls.gait, route)
        lines += [_route_line(controls, place)] * (len(route) > 1)
        lines.append(f"A step there: {' '.join(sentence(risk.text) for risk in risks)}")
    return [sentence(line) for line in lines]


def _route_line(controls: Controls, place: Place) -> str:
    """Return how long the way to a tile is, its noisy ground, and where it would be seen."""
    view, content = controls.view, controls.content
    route = route_near(view, content, place)
    if len(route) < 2:
        return "" if route or distance(view.me.place, place) <= 1 else "You know no way there."
    seen = RiskEstimator(view, content).seen_along(route, controls.gait)
    noisy = sum(content.terrains[view.chart.code(tile)].noisy > 0 for tile in route)
    watched = next((number for number, step in enumerate(seen, 1) if step != Seen.NO), None)
    passes = (
        (min(distance(tile, each.at) for tile in route), describe_contact(each, known=True))
        for each in view.contacts
        if each.threat and each.at
    )
    gap, hunter = min(passes, default=(PASSING_METRES + 1, ""))
    verb = "would" if Seen.YES in seen else "may"
    return sentence(
        f"The way is {counted(len(route), 'step')}",
        f"{noisy} of them noisy" if noisy else "",
        f"passes within {max(gap, 2)} m of {hunter}" if gap <= PASSING_METRES else "",
        f"and {verb} be seen from step {watched}" if watched else "",
    )
