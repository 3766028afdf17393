"""The bots that can play in the player's place."""

from collections.abc import Callable

from game.animal.judging import sight_alone
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.content.catalogue import Content
from game.minds import companions, escaping, living, questing
from game.minds.deciding import first_of
from game.minds.mind import Mind
from game.minds.situation import Situation

Bot = Callable[[View, Mind, Content], Action]

WARY_METRES, WARY_TURNS, LONGEST_WAIT = 24, 14, 60
_AT_RANDOM = (
    *(f"{verb} DIR" for verb in ("move", "move", "move", "move", "run", "run", "creep", "jink")),
    *(f"{verb} DIR" for verb in ("identify", "eat", "chin", "examine", "kick", "take", "dig")),
    *("wait", "listen", "sniff", "eat", "mark", "track", "hide", "roll", "enter", "thump", "drop"),
)


def idle(view: View, mind: Mind, content: Content) -> Action:
    return WAIT


def random(view: View, mind: Mind, content: Content) -> Action:
    now, tries = Situation(view, mind, content), len(mind.refused) + 16 * view.me.place.x
    verb, _, direction = _AT_RANDOM[now.whim(len(_AT_RANDOM), "verb", tries)].partition(" ")
    return Action(verb, DIRECTIONS[now.whim(8, "direction", tries)] if direction else None)


def careful(view: View, mind: Mind, content: Content) -> Action:
    now = Situation(view, mind, content)
    if view.me.name != view.leader:
        return first_of(now, companions.behaviours(now))
    questing.note_visit(now)
    action = first_of(now, _LEADING)
    return action._replace(verb="creep") if action.verb == "move" and _is_wary(now) else action


def reckless(view: View, mind: Mind, content: Content) -> Action:
    """The same mind, which takes itself for deaf and noseless."""
    traits = view.me.traits.model_copy(
        update={"lacks": (*view.me.traits.lacks, "hearing", "smell")}
    )
    view = sight_alone(view._replace(me=view.me._replace(traits=traits)))
    return careful(view, mind, content)


def keep_clear(now: Situation) -> Action | None:
    """Runs from a hunter that is close; from one that is about, gets under cover and waits."""
    threat = now.mind.threat
    if not threat or now.turn - threat.turn > WARY_TURNS:
        return escaping.freeze(now)
    if companions.stands_together(now, threat):
        return WAIT if now.metres_to(threat.place) <= companions.PANIC else None
    if escaping.is_pressed(now, threat) or now.since("fled") <= 1:
        return escaping.escape(now, threat, "run") or _keep_watch(now)
    hunter = now.kind_of(threat)
    if hunter and hunter.flies:
        return escaping.freeze(now)
    if threat.doubt > now.numbers.smell_guess and now.has("smell") and now.due("sniffed", 6):
        return Action("sniff")
    if now.since("on guard") > WARY_TURNS:
        now.did("began to wait")
    now.did("on guard")
    if now.metres_to(threat.place) > WARY_METRES or now.since("began to wait") > LONGEST_WAIT:
        return None
    return escaping.escape(now, threat, "move") or _keep_watch(now)


def catch_breath(now: Situation) -> Action | None:
    spent = now.condition.stamina < now.traits.stamina // (2 if now.condition.hunger < 75 else 4)
    return _keep_watch(now) if spent and now.since("fled") < WARY_TURNS else None


def pass_the_time(now: Situation) -> Action | None:
    return (
        living.drink(now) or living.rest(now)
        if now.condition.tiredness >= 75
        else living.drink(now)
    )


_LEADING = (
    escaping.fight,
    keep_clear,
    catch_breath,
    questing.forage,
    questing.make_for_goal,
    questing.follow_the_scout,
    questing.explore,
    pass_the_time,
)
BOTS: dict[str, Bot] = {bot.__name__: bot for bot in (idle, random, careful, reckless)}


def _keep_watch(now: Situation) -> Action:
    return Action("listen") if now.has("hearing") else WAIT


def _is_wary(now: Situation) -> bool:
    """A hunter with good ears is about, and has yet to come its way."""
    threat = now.mind.threat
    if not threat or now.here.layer or now.mind.behaviour == "keep_clear":
        return False
    hunter = now.kind_of(threat)
    return hunter is not None and hunter.keen_ears
