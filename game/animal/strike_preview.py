"""Where a perceived hunter could strike, and the odds of each way to dodge, from a view alone."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.animal.classifying import creature_in
from game.animal.contacts import Contact
from game.animal.percepts import BodyLanguage, Percept
from game.animal.preconditions import leap_refusal
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.basics.grid import Place, distance
from game.basics.senses import SIGHT
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.rules import contests
from game.rules.contests import Evasion
from game.rules.leaping import leap_path, leap_stamina
from game.rules.movement import can_step, is_snagged, running_tires
from game.rules.strikes import bite_tiles, is_aside, pounce_routes, rush_tiles, shot_tiles

COMMITTED_VERBS = ("pounce", "aim")
"""The strikes that wait for their target's next action. They are also the names of their noises."""


class Dodge(NamedTuple):
    """One answer to an announced strike."""

    action: Action
    place: Place
    """Where it ends."""
    chance: Fraction
    """The probability of not being hit. Unperceived traits are taken to be typical."""
    stamina: int


def with_body_language(view: View, content: Content, contact: Contact, with_reach: bool) -> Contact:
    """Return a seen contact with its stance and target filled in, and if wanted its reach."""
    at = contact.at or view.me.place
    sightings = [
        percept
        for percept in view.percepts
        if percept.kind == contact.kind and percept.sense == SIGHT and percept.source == "body"
    ]
    # Two watchers may have seen a runner at different points.
    percept = min(sightings, key=lambda seen: distance(seen.at or at, at), default=None)
    if not percept or not (percept.body_language or with_reach):
        return contact
    shown = percept.body_language or BodyLanguage()
    reach = strike_reach(view, content, percept) if with_reach else ()
    dead = any(member.name == shown.target and not member.alive for member in view.party)
    return contact._replace(stance=shown.stance, target=None if dead else shown.target, reach=reach)


def strike_reach(view: View, content: Content, percept: Percept) -> tuple[Place, ...]:
    """Return the tiles that a seen or felt animal could strike in the next turn.

    These are few once it is committed to a strike, and none while it sleeps or recovers.
    """
    hunter, shown = creature_in(percept, content), percept.body_language or BodyLanguage()
    chart, at = view.chart, percept.at
    if not hunter or not at:
        return ()
    if shown.aim and shown.strike == "pounce":
        if distance(at, shown.aim) > 1:
            # It was last seen on its way there, so it may spring from any side.
            return tuple(rush_tiles(content, chart, hunter, shown.aim))
        return tuple(pounce_routes(content, chart, hunter, at, shown.aim, shown.misses))
    if shown.aim and shown.strike == "bite":
        # With no direction, a bite also goes through a burrow mouth.
        through_mouth = shown.aim == at and content.terrains[chart.code(at)].mouth
        return (at, at.flipped()) if through_mouth else (shown.aim,)
    if shown.aim:
        return tuple(shot_tiles(chart, shown.aim))
    if shown.recovering or percept.doing == "sleeping" or not hunter.bite:
        return ()
    return tuple((bite_tiles if shown.holding else rush_tiles)(content, chart, hunter, at))


def announced_strikes(view: View, content: Content, since: int | None = None) -> list[Percept]:
    """Return a percept of each hunter that is known to be about to strike at the viewer.

    A wind-up that was only heard, on turn `since` (by default, the view's) or later, is given the
    likeliest tile.
    """
    me = view.me
    found: dict[Place | None, Percept] = {}
    for percept in view.percepts:
        shown = percept.body_language
        if not shown or not shown.strike:
            continue
        if shown.strike not in COMMITTED_VERBS:
            if me.place in strike_reach(view, content, percept):
                found[percept.at] = percept
        # A committed strike lands after its target's first action.
        elif shown.target == me.name and not view.mid_turn:
            found[percept.at] = percept
    if found or view.mid_turn:
        return list(found.values())
    since = view.turn if since is None else since
    placed = {percept.kind for percept in view.percepts if percept.body_language}
    return [
        sound._replace(
            at=me.place.away(sound.direction, 1 if sound.look == "pounce" else sound.distance or 0),
            body_language=BodyLanguage("striking", me.name, sound.look, me.place),
        )
        for sound in view.sounds
        if sound.turn >= since and sound.by == me.name and sound.look in COMMITTED_VERBS
        if sound.kind not in placed and not sound.familiar
        if sound.look == "aim" or (sound.distance or 0) <= 1
    ]


def dodge_choices(view: View, content: Content, since: int | None = None) -> list[Dodge]:
    """Return what the viewer can do about the strikes announced at it: safest, then cheapest first.

    The list is empty if there is no such strike, or if the viewer is held.
    """
    strikes = [
        (percept, hunter, set(strike_reach(view, content, percept)))
        for percept in announced_strikes(view, content, since)
        if (hunter := creature_in(percept, content))
    ]
    if not strikes or view.me.condition.held:
        return []
    choices = []
    for action, place, stamina in _possible_moves(view, content):
        chance = Fraction(1)
        for percept, hunter, reach in strikes:
            pounces = percept.body_language and percept.body_language.strike == "pounce"
            if (view.me.place if pounces and action.verb == "enter" else place) in reach:
                chance *= 1 - _hit_chance(view, content, percept, hunter, action, place)
        choices.append(Dodge(action, place, chance, stamina))
    return sorted(choices, key=lambda choice: (-choice.chance, choice.stamina))


def _possible_moves(view: View, content: Content) -> Iterator[tuple[Action, Place, int]]:
    """Yield each move that seems possible, with where it ends and the stamina that it costs."""
    me, chart, rules = view.me, view.chart, content.rules
    here, traits = me.place, me.traits
    ground = content.terrains[chart.code(here)]
    tires = running_tires(content, traits, here.layer)
    taken = {
        percept.at
        for percept in view.percepts
        if percept.source == "body" and not percept.familiar
        if not (kind := creature_in(percept, content))
        or not (kind.flies or kind.size <= rules.chase.underfoot)
    }

    def is_open(place: Place) -> bool:
        return place not in taken and can_step(content, chart, traits, here, place)

    moves = [(WAIT, here, 0)]
    if ground.mouth and is_open(here.flipped()):
        moves.append((Action("enter"), here.flipped(), 0))
    for direction in DIRECTIONS:
        if is_open(place := here.step(direction)):
            moves.append((Action("run", direction), place, 1))
            moves.append((Action("jink", direction), place, rules.chase.jink_stamina))
            moves.append((Action("move", direction), place, 0))
        leap = Action("leap", direction)
        if not is_snagged(ground, traits) and not leap_refusal(view, content, leap):
            landing = leap_path(rules, here, direction)[-1]
            effort = 0 if me.leapt else leap_stamina(rules, me.carries is not None)
            moves.append((leap, landing, effort))
    for action, place, stamina in moves:
        if stamina * tires <= me.condition.stamina:
            yield action, place, stamina * tires


def _hit_chance(
    view: View, content: Content, percept: Percept, hunter: Creature, action: Action, place: Place
) -> Fraction:
    """Return the chance that a strike hits the viewer, if its action ends within the reach."""
    rules, me, shown = content.rules, view.me, percept.body_language or BodyLanguage()
    at, dodged = percept.at or me.place, action.verb in ("jink", "leap")
    evasion = Evasion(
        ran=dodged or action.verb == "run",
        dodged=dodged and shown.strike in COMMITTED_VERBS,
        aside=dodged and is_aside(at, shown.aim or me.place, action.direction),
        covered=content.terrains[view.chart.code(place)].concealment is not None,
        entering=action.verb == "enter",
    )
    profession = content.profession_of(hunter)
    if shown.agility is not None and shown.agility != hunter.agility:
        hunter = hunter.model_copy(update={"agility": shown.agility})
    if shown.strike == "pounce":
        check = contests.pounce_check(rules, hunter, profession, me.traits, evasion, shown.misses)
    elif shown.strike == "bite":
        check = contests.strike_check(rules, hunter, profession, me.traits, evasion.ran)
    else:
        check = contests.shot_check(rules, hunter, distance(at, shown.aim or place), evasion)
    return check.chance()
