"""The bots that can play in the player's place."""

from collections.abc import Callable

from game.animal.judging import heeding
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.content.catalogue import Content
from game.minds import caution, companions, escaping, living, questing, settling
from game.minds.deciding import dithers, first_of
from game.minds.mind import Mind
from game.minds.situation import Situation

Bot = Callable[[View, Mind, Content], Action]

FACULTIES = ("hearing", "air", "trails", "food")
_AT_RANDOM = (
    *(f"{verb} DIR" for verb in ("move", "move", "move", "move", "run", "run", "creep", "jink")),
    *(f"{verb} DIR" for verb in ("identify", "eat", "chin", "examine", "kick", "take", "dig")),
    *("wait", "listen", "sniff", "eat", "mark", "track", "hide", "roll", "enter", "thump", "drop"),
)


def idle(view: View, mind: Mind, content: Content) -> Action:
    return WAIT


def random(view: View, mind: Mind, content: Content) -> Action:
    now, tries = Situation(view, mind, content), len(mind.plan.refused) + 16 * view.me.place.x
    verb, _, direction = _AT_RANDOM[now.whim(len(_AT_RANDOM), "verb", tries)].partition(" ")
    return Action(verb, DIRECTIONS[now.whim(8, "direction", tries)] if direction else None)


def careful(view: View, mind: Mind, content: Content) -> Action:
    now = Situation(view, mind, content)
    if view.me.name != view.leader:
        return first_of(now, companions.BEHAVIOURS)
    questing.note_visit(now)
    if dithers(now):
        now.did(now.states.exploring.last_misled)
        now.navigation.recent_places = []
    action = first_of(now, _LEADING)
    softly = action.verb == "move" and caution.is_wary(now)
    return action._replace(verb="creep") if softly else action


def ignoring(*faculties: str) -> Bot:
    """The careful bot's mind, paying no heed to some of what it perceives."""

    def bot(view: View, mind: Mind, content: Content) -> Action:
        mind.bot.ignored_senses = faculties
        return careful(heeding(view, faculties), mind, content)

    return bot


def grow(now: Situation) -> Action | None:
    return Action("improve", text="stamina") if now.view.me.points else None


_LEADING = (
    ("fight", escaping.fight),
    ("keep_clear", caution.keep_clear),
    ("catch_breath", caution.catch_breath),
    ("grow", grow),
    ("settle", settling.settle),
    ("recruit", settling.recruit),
    ("forage", questing.forage),
    ("make_for_goal", questing.make_for_goal),
    ("follow_the_scout", questing.follow_the_scout),
    ("explore", questing.explore),
    ("drink", living.drink),
)
HANDICAPS = {f"no_{faculty}": ignoring(faculty) for faculty in FACULTIES}
BOTS: dict[str, Bot] = {
    "idle": idle,
    "random": random,
    "careful": careful,
    "reckless": ignoring(*FACULTIES),
    **HANDICAPS,
}
