"""How the careful bot follows the scout's trail, marks and droppings."""

from game.basics.actions import Action
from game.basics.directions import alignment
from game.basics.grid import SURFACE
from game.minds.bot_goals import is_ahead, is_searching_for_goal
from game.minds.mind import Belief
from game.minds.situation import Situation
from game.minds.walking import go_to

MARK_METRES = 9
"""How far it goes towards a smell. A mark sends it twice as far."""
DROPPINGS_METRES = 18
SNIFF_COOLDOWN_TURNS = 4
MISLED_TURNS = 40
"""How long it ignores weaker signs after they have led it back and forth."""


def follow_the_scout(situation: Situation) -> Action | None:
    """Record any new marks, and follow the scout's trail, or else her other signs.

    Return None if there is nothing to follow, or the bot is not searching for its goal.
    """
    view = situation.view
    if not is_searching_for_goal(situation):
        return None
    state, bot = situation.states.exploring, situation.mind.bot
    record_marks(situation)
    if view.track and view.track.ahead and not situation.plan.refused:
        bot.visited_places[situation.here] = None
        if view.track.oriented:
            state.likely_way = view.track.ahead
        return Action("track")
    trails = [
        percept
        for percept in view.percepts
        if percept.source == "trail"
        and percept.name
        and percept.name == bot.scout
        and percept.by == view.me.name
        if percept.at and percept.at not in bot.visited_places and is_ahead(situation, percept.at)
    ]
    if (
        trails
        and not view.lost_trail
        and situation.restart_if_due(situation.states.tracking.last_took_up_trail, 6)
    ):
        return Action("trail", text=trails[0].name)
    if situation.turns_since(state.last_misled) < MISLED_TURNS:
        return None
    return (
        _visit_droppings(situation)
        or _follow_scrape_smell(situation)
        or _go_to_likely_way(situation)
    )


def record_marks(situation: Situation) -> None:
    """Note the scout's freshest `this way` mark, and where it leads."""
    view, state, bot = situation.view, situation.states.exploring, situation.mind.bot
    for mark in view.remembered:
        way = mark.fact("direction") if mark.fact("message") == "this way" else None
        if mark.at and isinstance(way, str) and mark.at not in bot.visited_places:
            bot.visited_places[mark.at] = None
            bot.scout = bot.scout or mark.name
            fresher = not bot.latest_mark or (mark.made or 0) >= bot.latest_mark.turn
            if fresher and mark.name == bot.scout:
                bot.latest_mark = Belief(mark.at, mark.made or 0, 0, mark.kind, facing=way)
                state.likely_way = mark.at.away(way, 2 * MARK_METRES)._replace(layer=SURFACE)
                situation.restart(state.last_read_mark)


def _visit_droppings(situation: Situation) -> Action | None:
    """Step towards unvisited droppings, which are seen from afar and often lie beside a mark."""
    places = [
        percept.at
        for percept in situation.view.remembered
        if percept.look == "droppings"
        and percept.at
        and percept.at not in situation.mind.bot.visited_places
        if situation.metres_to(percept.at) <= DROPPINGS_METRES and is_ahead(situation, percept.at)
    ]
    if not places or not situation.uses_sense("trails"):
        return None
    place = min(places, key=situation.metres_to)
    if not (step := go_to(situation, place)):
        situation.mind.bot.visited_places[place] = None
    return step


def _follow_scrape_smell(situation: Situation) -> Action | None:
    """Step towards the smell of ground scraped beside a mark, or sniff to find its direction."""
    odours = situation.content.odour
    smells = [
        percept
        for percept in situation.view.percepts
        if percept.source == "odour"
        and percept.kind in odours
        and odours[percept.kind].made_by == situation.traits.family
        if not (percept.at and percept.at in situation.mind.bot.visited_places)
    ]
    state = situation.states.exploring
    for smell in smells:
        place = smell.at or smell.origin.away(smell.direction, MARK_METRES)
        onward = smell.direction and not _leads_back(situation, smell.direction)
        if onward and is_ahead(situation, place) and (step := go_to(situation, place)):
            state.likely_way = None
            return step
    unsure = any(
        not percept.direction and not percept.at and percept.by == situation.view.me.name
        for percept in smells
    )
    lost = situation.turns_since(state.last_read_mark) > SNIFF_COOLDOWN_TURNS
    return (
        Action("sniff")
        if unsure
        and lost
        and situation.restart_if_due(situation.states.sensing.last_sniffed, SNIFF_COOLDOWN_TURNS)
        else None
    )


def _leads_back(situation: Situation, direction: str) -> bool:
    """Return whether a direction is towards the last mark, the likely source of the smell."""
    here = situation.here
    x, y, _ = situation.mind.bot.latest_mark.place if situation.mind.bot.latest_mark else here
    return alignment(direction, x - here.x, y - here.y) > 0.7


def _go_to_likely_way(situation: Situation) -> Action | None:
    """Step towards where the last mark or trail pointed, and forget that place on arriving."""
    state = situation.states.exploring
    step = go_to(situation, state.likely_way, near=1) if state.likely_way else None
    if not step:
        state.likely_way = None
    return step
