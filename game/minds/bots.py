"""The bots that can play in the player's place."""

from collections.abc import Callable
from functools import partial

from game.animal.classifying import without_faculties
from game.animal.contact_recovery import with_contacts_from
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.directions import DIRECTIONS
from game.content.catalogue import Content
from game.minds import (
    bot_caution,
    bot_exploring,
    bot_following,
    bot_founding,
    bot_gathering,
    bot_goals,
    bot_hunting,
    bot_knacks,
    bot_last_night,
    bot_pressing_on,
    bot_sneaking,
    bot_timing,
    bot_tricks,
    escaping,
    feeding,
    roads,
)
from game.minds.companions import COMPANION_BEHAVIOURS, steady_companions
from game.minds.deciding import Behaviour, first_action, is_oscillating
from game.minds.mind import Mind
from game.minds.situation import Situation

Bot = Callable[[View, Mind, Content], Action]
Behaviours = tuple[tuple[str, Behaviour], ...]

FETCH_METRES = 20
"""How far a build's bot turns aside for a keepsake."""

IGNORABLE_SENSES = ("hearing", "air", "trails", "food")
"""Hearing, and the three uses of a nose."""


_RANDOM_ACTIONS = (
    *(f"{verb} DIR" for verb in ("move", "move", "move", "move", "run", "run", "creep", "jink")),
    *(f"{verb} DIR" for verb in ("identify", "eat", "chin", "examine", "kick", "take", "dig")),
    *("wait", "listen", "sniff", "eat", "mark", "track", "hide", "roll", "enter", "thump", "drop"),
)


def idle(view: View, mind: Mind, content: Content) -> Action:
    return WAIT


def random(view: View, mind: Mind, content: Content) -> Action:
    """Return a random action, of which steps are the most likely."""
    situation, tries = Situation(view, mind, content), len(mind.plan.refused) + 16 * view.me.place.x
    words = _RANDOM_ACTIONS[situation.random_below(len(_RANDOM_ACTIONS), "verb", tries)]
    verb, _, needs_direction = words.partition(" ")
    if not needs_direction:
        return Action(verb)
    return Action(verb, DIRECTIONS[situation.random_below(8, "direction", tries)])


def careful(view: View, mind: Mind, content: Content) -> Action:
    """Play the leader cautiously towards the map's goal, and the others as companions."""
    return _lead(Situation(view, mind, content), _CAREFUL_BEHAVIOURS)


def build(profession: str, *own: tuple[str, Behaviour], sneaks: bool = False) -> Bot:
    """Return a careful bot that takes a profession's knacks, and makes the most of what it has."""
    behaviours: Behaviours = (
        ("pick_knack", partial(bot_knacks.pick_knack, profession=profession)),
        *_with_knacks(
            ("distract", bot_knacks.distract),
            ("hinder_pursuer", bot_knacks.hinder_pursuer),
            ("fetch_keepsake", partial(bot_gathering.fetch_keepsake, metres=FETCH_METRES)),
            *own,
        ),
    )
    return lambda view, mind, content: _lead(Situation(view, mind, content), behaviours, sneaks)


def _lead(situation: Situation, behaviours: Behaviours, sneaks: bool = False) -> Action:
    if situation.view.me.name != situation.view.leader:
        return first_action(situation, COMPANION_BEHAVIOURS)
    bot_exploring.record_visited_square(situation)
    bot_tricks.record_path(situation)
    if is_oscillating(situation):
        situation.restart(situation.states.exploring.last_misled)
        situation.navigation.recent_places = []
    action = bot_timing.slow_for_gap(situation, first_action(situation, behaviours))
    creeps = action.verb == "move" and (
        (bot_caution.should_creep(situation) and not bot_sneaking.is_silent(situation, action))
        or (sneaks and bot_sneaking.should_sneak(situation, action))
    )
    return action._replace(verb="creep") if creeps else action


def follower(view: View, mind: Mind, content: Content) -> Action:
    """Play a leader that only follows the scout, grazes and struggles, and founds the warren."""
    situation = Situation(view, mind, content)
    if view.me.name != view.leader:
        return first_action(situation, COMPANION_BEHAVIOURS)
    bot_exploring.record_visited_square(situation)
    actions = (behaviour(situation) for behaviour in _FOLLOWER_BEHAVIOURS)
    return next((action for action in actions if action and action not in mind.plan.refused), WAIT)


def ignoring(*senses: str) -> Bot:
    """Return a careful bot that ignores some of `IGNORABLE_SENSES`, or `body_language`."""

    def bot(view: View, mind: Mind, content: Content) -> Action:
        mind.bot.ignored_senses = senses
        filtered = without_faculties(view, senses)
        if {"hearing", "air", "body_language"}.isdisjoint(senses):
            # The other faculties never tell of an animal, so its contacts are as they were.
            return careful(filtered._replace(contacts=view.contacts), mind, content)
        filtered, mind.bot.contacts = with_contacts_from(filtered, content, mind.bot.contacts)
        return careful(filtered, mind, content)

    return bot


def spend_points(situation: Situation) -> Action | None:
    """Spend any points that it has earned on stamina."""
    return Action("improve", text="stamina") if situation.view.me.points else None


def _with_knacks(*own: tuple[str, Behaviour]) -> Behaviours:
    """Return a leader's behaviours, with these between those for danger and those for travel."""
    return (*_IN_DANGER, *own, ("scan", bot_knacks.scan), *_ON_ITS_WAY)


_IN_DANGER: Behaviours = (
    ("steady", steady_companions),
    ("escape", bot_knacks.escape),
    ("fight", escaping.fight),
    ("dodge_car", roads.dodge_car),
    ("eat_load", bot_gathering.eat_load),
    ("hold_warren", bot_last_night.hold_warren),
    ("play_trick", bot_tricks.play_trick),
    ("keep_clear", bot_caution.keep_clear),
    ("catch_breath", bot_caution.catch_breath),
    ("dress_wounds", bot_knacks.dress_wounds),
    ("grow", spend_points),
)
_ON_ITS_WAY: Behaviours = (
    ("settle", bot_founding.settle),
    ("recruit", bot_founding.recruit),
    ("hunt", bot_hunting.hunt),
    ("hurry", bot_timing.hurry),
    ("forage", bot_goals.forage),
    ("wait_for_gap", bot_timing.wait_for_gap),
    ("press_on", bot_pressing_on.press_on),
    ("make_for_goal", bot_goals.make_for_goal),
    ("follow_the_scout", bot_following.follow_the_scout),
    ("explore", bot_exploring.explore),
    ("drink", feeding.drink),
    ("prowl", bot_hunting.prowl),
)
_CAREFUL_BEHAVIOURS = _with_knacks(
    ("hinder_pursuer", partial(bot_knacks.hinder_pursuer, is_eager=False))
)

_FOLLOWER_BEHAVIOURS: tuple[Behaviour, ...] = (
    escaping.fight,
    spend_points,
    bot_founding.settle,
    bot_goals.forage,
    partial(bot_pressing_on.press_on, heeds_danger=False),
    bot_goals.make_for_goal,
    bot_following.follow_the_scout,
    bot_exploring.explore,
    feeding.drink,
)


HANDICAPS = {f"no_{sense}": ignoring(sense) for sense in IGNORABLE_SENSES}
BUILDS = {
    "ghost": build("ghost", ("let_pass", bot_sneaking.let_pass), sneaks=True),
    "trickster": build("trickster"),
    "digger": build("digger"),
    "herbalist": build("herbalist", ("gather_plants", bot_gathering.gather_plants)),
}
"""Each is named after the profession that it plays best with."""


BOTS: dict[str, Bot] = {
    "idle": idle,
    "random": random,
    "careful": careful,
    "follower": follower,
    "reckless": ignoring(*IGNORABLE_SENSES, "body_language"),
    **HANDICAPS,
    **BUILDS,
}
OWN_BOTS = frozenset(BOTS.values())
"""These decide from the shorter view of `views.view_for_mind`. A user's bot gets the whole one."""
