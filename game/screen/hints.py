"""What is worth doing where the leader is now, for the line of hints and for the menu."""

from game.animal.classifying import is_animal_present
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.grid import BURROW
from game.content.catalogue import Content
from game.play.narration import DISTANT_METRES
from game.rules.movement import can_enter
from game.screen.keys import KeyHint, Keymap
from game.screen.notices import notices, things
from game.screen.targets import food_among, is_risky, strangers_beside, trails_here, ways_for

WORTH_MENDING = 40
PECKISH = 20


def hints_for(view: View, content: Content, keys: Keymap) -> list[KeyHint]:
    """The last is the one that is always shown."""
    if view.me.condition.held:
        return [keys.hint("kick", "kick free!"), keys.hint("help", "help")]
    hunted, moving = is_hunted(view, content), []
    if hunted and view.me.place.layer != BURROW:
        moving = [KeyHint("Shift + move", "run"), KeyHint("Ctrl + move", "creep")]
    elif view.turn < 3:
        moving = [KeyHint("Arrows", "move"), KeyHint(keys.diagonals(), "diagonals")]
    always = [("sniff", "sniff"), ("listen", "listen"), ("wait", "wait"), ("look", "look")]
    always += [] if hunted else [("explore", "explore"), ("travel", "go to")]
    useful = [keys.hint(*pair) for pair in doable(view, content)]
    return [*useful, *moving, *(keys.hint(*pair) for pair in always), keys.hint("here", "actions")]


def is_hunted(view: View, content: Content) -> bool:
    near = (one for one in notices(view, content) if (one.percept.distance or 0) <= DISTANT_METRES)
    return any(one.threat and is_animal_present(one.percept) for one in near)


def doable(view: View, content: Content) -> list[tuple[str, str]]:
    """The commands that have something to work on here, each with a few words for it."""
    me, state, hunted = view.me, view.me.condition, is_hunted(view, content)
    if state.held:
        return [("kick", "kick free!")]
    ground = content.terrains[view.chart.code(me.place)]
    near = [place for place in me.place.around() if can_reach(view, content, place)]
    fits = ground.mouth and can_enter(ground, me.place.flipped().layer, me.traits)
    caught = [member.place for member in view.party if member.condition.held and member.alive]
    lying = things(view, set(near))
    meals = [one for one in food_among(view, content, lying) if not is_risky(one)]
    reeks = any(one.source == "item" and one.kind and content.item[one.kind].odour for one in lying)
    water = any(content.terrains[view.chart.code(place)].water for place in near)
    kin = [one for one in strangers_beside(view, content) if one.kind == me.kind]
    carried = content.item.get(me.carries or "")
    herbalist = content.profession_of(me.traits).knows_herbs
    stage = view.goal and view.goal.stage
    possible = [
        ("enter", "go up" if me.place.layer == BURROW else "go below", fits),
        ("kick", "kick", any(can_reach(view, content, place) for place in caught)),
        ("search", "search for the lost trail", view.lost_trail),
        ("identify", "identify", ways_for("identify", view, content)),
        ("eat", "eat", meals),
        ("track", _tracking(view), not view.lost_trail and _tracking(view)),
        ("trail", "choose a trail", len(trails_here(view)) > 1),
        ("improve", "grow", me.points),
        ("burrow", "sink a hole", stage in ("site", "door") and not ground.mouth),
        ("dig", "dig", stage in ("dig", "door") and me.place.layer == BURROW),
        ("mark", "mark the bounds", stage == "mark"),
        ("chin", "chin", kin),
        ("invite", "invite", kin),
        ("barter", "barter", kin and me.carries),
        ("prepare", "make a remedy", herbalist and carried and carried.category == "herb"),
        ("hide", "hide", ground.concealment is not None and me.doing != "hidden"),
        ("lie_low", "lie low", hunted and (ground.concealment is not None or me.place.layer)),
        ("roll", "roll in it", reeks and not me.mask and not ground.water),
        ("drink", "drink", water and state.thirst >= WORTH_MENDING),
        ("graze", "graze", state.hunger >= PECKISH and not hunted and me.place.layer != BURROW),
        ("rest", "rest", state.tiredness >= WORTH_MENDING and not (hunted or state.restless)),
        ("order", "orders", sum(member.alive for member in view.party) > 1),
    ]
    return [(word, label) for word, label, useful in possible if useful]


def _tracking(view: View) -> str:
    if view.track and view.track.ahead:
        return "follow on"
    trails = trails_here(view)
    if not trails or (view.track and len(trails) == 1):
        return ""
    return f"track {describe_animal(trails[0]) or 'the trail'}"
