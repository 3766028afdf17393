"""The bots that can play in the player's place."""

from collections.abc import Callable

import numpy as np

from game.animal.judging import heeding
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.content.catalogue import Content
from game.minds import companions, escaping, living, questing, settling
from game.minds.deciding import dithers, first_of
from game.minds.mind import Belief, Mind
from game.minds.situation import Situation
from game.minds.terrain import Country, metres_along
from game.minds.walking import go_to

Bot = Callable[[View, Mind, Content], Action]

FACULTIES = ("hearing", "air", "trails", "food")
WARY_METRES, SHELTER_LOOK = 15, 8
WARY_TURNS, LIE_LOW, LONGEST_WAIT = 4, 10, 14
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
    if dithers(now):
        now.did("was misled")
        mind.places = []
    action = first_of(now, _LEADING)
    return action._replace(verb="creep") if action.verb == "move" and _is_wary(now) else action


def ignoring(*faculties: str) -> Bot:
    """The careful bot's mind, paying no heed to some of what it perceives."""

    def bot(view: View, mind: Mind, content: Content) -> Action:
        mind.ignores = faculties
        return careful(heeding(view, faculties), mind, content)

    return bot


def keep_clear(now: Situation) -> Action | None:
    """Runs from a hunter that is close; from one that is about, gets to shelter and waits."""
    threat = now.mind.threat
    if now.here.layer and not escaping.can_follow(now):
        return _lie_low(now, threat) if threat else None
    if not threat or now.turn - threat.turn > WARY_TURNS:
        return None
    hunter, metres = now.kind_of(threat), now.metres_to(threat.place)
    if threat.doing == "sleeping" and metres > companions.PANIC:
        return None
    if companions.stands_together(now, threat):
        return WAIT if metres <= companions.PANIC and _can_wait(now) else None
    if hunter and hunter.flies:
        action = escaping.dodge_flyer(now, threat, hunter)
        on_it = escaping.is_stooping(now, threat) or now.since("stooped at") <= LONGEST_WAIT
        return action if action and (on_it or _can_wait(now)) else None
    # Running is loud, so it is kept for when the hunter plainly knows.
    urgent = threat.doing == "running" or metres + threat.doubt <= SHELTER_LOOK
    urgent = urgent or bool(hunter and (hunter.gun or hunter.crushes))
    pressed = (urgent and escaping.is_pressed(now, threat)) or now.since("fled") <= 1
    if pressed and (step := escaping.escape(now, threat, "run")):
        return step
    if metres > WARY_METRES or not _can_wait(now):
        return None
    if threat.doubt > now.numbers.smell_guess and now.has("air") and now.due("sniffed", 6):
        return Action("sniff")
    return _take_shelter(now, threat) or living.nibble(now) or _keep_watch(now)


def _lie_low(now: Situation, threat: Belief) -> Action | None:
    """Keeps out of reach below, until the hunter has not been heard for a while."""
    near = now.metres_to(threat.place) <= WARY_METRES - SHELTER_LOOK // 2
    if not (near or now.since("lay low") == 0) or now.turn - threat.turn > LIE_LOW:
        return None
    if threat.doubt > now.numbers.smell_guess and not _can_wait(now):
        return None
    now.did("lay low")
    return escaping.escape(now, threat, "move") or _keep_watch(now)


def _can_wait(now: Situation) -> bool:
    """Waiting has its price too: the trail grows cold. So after a while it risks going on."""
    now.due("began to wait", 3 * LONGEST_WAIT)
    return now.since("began to wait") <= LONGEST_WAIT


def _take_shelter(now: Situation, threat: Belief) -> Action | None:
    """Makes for ground that it fits and the hunter does not, if it can get there first."""
    hunter, spots = now.kind_of(threat), now.mind.spots
    if hunter and not now.here.layer and now.due("sought shelter", 6):
        country = Country(now, SHELTER_LOOK)
        costs = country.costs(now.traits)
        tight = (costs > 0) & (country.costs(hunter) == 0)
        mine = metres_along(country.paths(costs, now.here))
        in_time = mine <= country.metres_from(threat.place) * 0.8
        hedge = np.array([4, 0])[:, None, None]
        spots["shelter"] = (
            country.least(np.where(tight & in_time, mine + hedge, np.inf)) or now.here
        )
    step = go_to(now, spots["shelter"]) if "shelter" in spots and not now.here.layer else None
    in_cover = now.ground(now.here).concealment is not None and now.view.me.doing != "hidden"
    return step or (Action("hide") if in_cover and now.due("hid", LONGEST_WAIT) else None)


def catch_breath(now: Situation) -> Action | None:
    spent = now.condition.stamina < now.traits.stamina // (2 if now.condition.hunger < 75 else 4)
    return _keep_watch(now) if spent and now.since("fled") < WARY_TURNS else None


def grow(now: Situation) -> Action | None:
    return Action("improve", text="stamina") if now.view.me.points else None


_LEADING = (
    escaping.fight,
    keep_clear,
    catch_breath,
    grow,
    settling.settle,
    settling.recruit,
    questing.forage,
    questing.make_for_goal,
    questing.follow_the_scout,
    questing.explore,
    living.drink,
)
HANDICAPS = {f"no_{faculty}": ignoring(faculty) for faculty in FACULTIES}
BOTS: dict[str, Bot] = {
    "idle": idle,
    "random": random,
    "careful": careful,
    "reckless": ignoring(*FACULTIES),
    **HANDICAPS,
}


def _keep_watch(now: Situation) -> Action:
    return Action("listen") if now.has("hearing") else WAIT


def _is_wary(now: Situation) -> bool:
    """A hunter is within earshot, and has yet to come its way."""
    threat = now.mind.threat
    hunter = threat and now.kind_of(threat)
    if not threat or not hunter or now.here.layer or now.mind.behaviour == "keep_clear":
        return False
    age, metres = now.turn - threat.turn, now.metres_to(threat.place)
    if hunter.keen_ears and threat.doing != "sleeping":
        return age <= 4 * WARY_TURNS and metres <= now.content.rules.bands.far + threat.doubt
    return age <= WARY_TURNS and metres <= SHELTER_LOOK + 2 and not hunter.flies
