"""How a bot picks and uses knacks. It goes by their fields, so it can use a mod's too."""

from game.animal.contacts import Contact
from game.animal.knack_uses import hunter_for, is_helpful, ready_uses
from game.basics.actions import Action
from game.basics.directions import DIRECTIONS, alignment
from game.basics.grid import SURFACE, Place, distance
from game.content.knack_uses import Use
from game.content.knacks import KNACK_CHOICE
from game.minds.bot_pressing_on import is_after_party, is_hunted, must_press_on
from game.minds.situation import Situation
from game.rules.knacks import pairings
from game.rules.movement import digs_deep

SCAN_TURNS = 12
"""How often it spends a turn on a verb that lets a knack find hunters."""
ROUTE_STEPS = 14
IN_THE_WAY_METRES = 9
"""A hunter this near to its next `ROUTE_STEPS` steps is in its way."""
LURE_CLEARANCE_METRES = 11
"""A lure must land this far from those steps."""
BURROW_METRES = 3
"""With a hole this near, it digs none."""
_SENSE_USES = {"hearing": "hearing", "smell": "air"}


def pick_knack(situation: Situation, profession: str) -> Action | None:
    """At a rest, take a knack of this profession: by preference one that goes with its others."""
    choice, content = situation.view.choice, situation.content
    if not choice or choice.name != KNACK_CHOICE:
        return None

    def merit(name: str) -> tuple[bool, bool, bool]:
        knack = content.knack[name]
        is_paired = any(pairings(content, name, situation.traits.knacks))
        return profession in knack.professions, is_paired, knack.professions[:1] == (profession,)

    names = [option.name for option in choice.options if option.name in content.knack]
    return Action("choose", text=max(names, key=merit)) if names else None


def escape(situation: Situation) -> Action | None:
    """Use a knack, or drop a keepsake, on a hunter that is close and after the party."""
    if not is_hunted(situation):
        return None
    for action, use in _options(situation, "escape"):
        hunter = hunter_for(situation.view, situation.content, use)
        if not (hunter and hunter.at and is_after_party(situation, hunter)):
            continue
        if use.tunnel and not _is_hole_wanted(situation, hunter):
            continue
        way = hunter.at.towards(situation.here) if use.tunnel else situation.here.towards(hunter.at)
        return action._replace(direction=way) if use.range else action
    return None


def distract(situation: Situation) -> Action | None:
    """Draw off a hunter that is in its way, or tunnel past it."""
    route = situation.navigation.route[-ROUTE_STEPS:]
    if not route or situation.here.layer or not must_press_on(situation) or is_hunted(situation):
        return None
    for action, use in _options(situation, "distraction"):
        hunter = hunter_for(situation.view, situation.content, use)
        if not hunter or not (at := hunter.at):
            continue
        if not use.range:
            # What it leaves here helps only if it is about to go well away.
            if distance(route[0], situation.here) >= LURE_CLEARANCE_METRES:
                return action
        elif way := (_way_under if use.tunnel else _way_aside)(situation, use, at, route):
            return action._replace(direction=way)
    return None


def hinder_pursuer(situation: Situation, is_eager: bool = True) -> Action | None:
    """Leave something on its trail: whenever it can if it is eager, or else once that is urgent."""
    view, route = situation.view, situation.navigation.route[-ROUTE_STEPS:]
    if not (view.pursuit and route and must_press_on(situation)) or is_hunted(situation):
        return None
    for action, use in _options(situation, "pursuit"):
        if is_eager or is_helpful(view, situation.content, use):
            way = _way_off_route(situation, use, route[0]) if use.range else None
            if way or not use.range:
                return action._replace(direction=way)
    return None


def dress_wounds(situation: Situation) -> Action | None:
    options = () if is_hunted(situation) else _options(situation, "wounds")
    view, content = situation.view, situation.content
    return next((action for action, use in options if is_helpful(view, content, use)), None)


def scan(situation: Situation) -> Action | None:
    """Now and then, do what makes a knack find hunters."""
    verbs = [
        detection.after[0]
        for detection in situation.content.abilities_of(situation.traits).detects
        if detection.after[:1] in (("listen",), ("sniff",))
        and situation.uses_sense(_SENSE_USES[detection.sense])
    ]
    if not verbs or not must_press_on(situation) or is_hunted(situation):
        return None
    is_due = situation.restart_if_due(situation.states.sensing.last_sniffed, SCAN_TURNS)
    return Action(verbs[situation.turn % len(verbs)]) if is_due else None


def _options(situation: Situation, purpose: str) -> list[tuple[Action, Use]]:
    """Return the knacks that are ready and good for something, and then any keepsake that is."""
    ready = ready_uses(situation.view, situation.content)
    options = [(Action("use", word=name), use) for name, use in ready.items()]
    load = situation.content.item.get(situation.view.me.carries or "")
    if load and load.dropped:
        options.append((Action("drop"), load.dropped.model_copy(update={"range": 0})))
    return [(action, use) for action, use in options if use.good_for == purpose]


def _is_hole_wanted(situation: Situation, hunter: Contact) -> bool:
    """Return whether a new hole would keep a hunter out, with no other at hand."""
    kind = situation.content.creature[hunter.kind or ""]
    has_hole = any(
        situation.terrain_at(tile).mouth for tile in situation.here.around(BURROW_METRES)
    )
    return must_press_on(situation) and not (has_hole or digs_deep(situation.content.rules, kind))


def _landings(situation: Situation, use: Use) -> dict[str, Place]:
    places = {way: situation.here.away(way, use.range) for way in DIRECTIONS}
    return {way: place for way, place in places.items() if situation.view.chart.holds(place)}


def _way_aside(situation: Situation, use: Use, hunter: Place, route: list[Place]) -> str | None:
    """Return the direction in which a noise would draw a hunter well off its route."""

    def clearance(place: Place) -> int:
        return min(distance(place, step) for step in (situation.here, *route))

    least = max(LURE_CLEARANCE_METRES, clearance(hunter) + 2)
    gaps = {
        way: distance(place, hunter)
        for way, place in _landings(situation, use).items()
        if clearance(place) >= least and distance(place, hunter) <= situation.metres_to(hunter) + 4
    }
    in_the_way = clearance(hunter) <= IN_THE_WAY_METRES
    return min(gaps, key=gaps.__getitem__) if gaps and in_the_way else None


def _way_under(situation: Situation, use: Use, hunter: Place, route: list[Place]) -> str | None:
    """Return the direction of a run that gains ground, and comes up clear of a hunter."""
    goal = situation.navigation.route[0]
    gaps = {
        way: distance(place, goal)
        for way, place in _landings(situation, use).items()
        if distance(place, hunter) >= IN_THE_WAY_METRES
        and distance(place, goal) <= situation.metres_to(goal) - use.range // 2
    }
    return min(gaps, key=gaps.__getitem__) if gaps else None


def _way_off_route(situation: Situation, use: Use, ahead: Place) -> str | None:
    """Return a direction across its route in which it knows of nothing solid."""
    here = situation.here
    for way, end in _landings(situation, use).items():
        line = (here.step(way, count) for count in range(1, distance(here, end) * 2 // 3))
        is_across = abs(alignment(way, ahead.x - here.x, ahead.y - here.y)) < 0.4
        if (
            is_across
            and here.layer == SURFACE
            and not any(situation.terrain_at(t).solid for t in line)
        ):
            return way
    return None
