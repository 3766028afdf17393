"""Which keys are worth showing, where the leader is now."""

from game.animal.judging import is_present
from game.animal.view import View
from game.animal.wording import whom
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.screen.keys import cap_of
from game.screen.noticing import notices, things
from game.screen.panels.strips import Hint
from game.screen.targets import food_at, is_risky, trails_here, ways_for

_NEXT_GAIT = {"walk": "creep", "creep": "run", "run": "walk"}
WORTH_MENDING = 40


def hints_for(view: View, content: Content, gait: str) -> list[Hint]:
    me, state = view.me, view.me.condition
    if state.held:
        return [(cap_of("kick"), "kick free!"), (cap_of("help"), "help")]
    ground, noticed = content.terrains[view.chart.code(me.place)], notices(view, content)
    hunted = any(one.threat and is_present(one.percept) for one in noticed)
    near = list(me.place.around())
    meals = [one for place in near for one in food_at(view, content, place) if not is_risky(one)]
    reeks = any(
        one.at in near and one.source == "item" and one.kind and content.item[one.kind].odour
        for one in things(view)
    )
    water = any(content.terrains[view.chart.code(place)].water for place in near)
    trails, friends = trails_here(view), sum(member.alive for member in view.party) > 1
    possible = [
        ("enter", "go up" if me.place.layer == BURROW else "go below", ground.mouth),
        ("kick", "kick", any(one.condition.held and one.alive for one in view.party)),
        ("search", "search for the lost trail", view.lost_trail),
        ("identify", "identify", ways_for("identify", view, content)),
        ("eat", "eat", meals),
        ("track", _tracking(view), not view.lost_trail and _tracking(view)),
        ("trail", "choose a trail", len(trails) > 1),
        ("hide", "hide", ground.concealment is not None and me.doing != "hidden"),
        ("roll", "roll in it", reeks and not me.mask),
        ("drink", "drink", water and state.thirst >= WORTH_MENDING),
        ("rest", "rest", state.tiredness >= WORTH_MENDING and not hunted),
        ("sniff", "sniff", True),
        ("listen", "listen", True),
        ("gait", _NEXT_GAIT[gait], True),
        ("order", "orders", friends),
        ("look", "look", True),
        ("menu", "all actions", True),
        ("help", "help", True),
    ]
    hints = [(cap_of(word), label) for word, label, useful in possible if useful]
    if hunted and me.place.layer != BURROW:
        return [("Shift + move", "run"), *hints]
    return [("Arrows", "move"), ("y u b n", "diagonals"), *hints] if view.turn < 8 else hints


def _tracking(view: View) -> str:
    if view.track and view.track.ahead:
        return "follow on (hold)"
    trails = trails_here(view)
    if not trails or (view.track and len(trails) == 1):
        return ""
    return f"track {whom(trails[0]) or 'the trail'}"
