"""Turns a typed verb and its words into the game's actions, as the window's keys and menus do."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.animal.abilities import unusable_commands
from game.animal.knack_uses import uses
from game.basics.actions import LONG_USAGE, MESSAGES, USAGE, parse_action, parse_command
from game.basics.directions import LONG_NAMES
from game.basics.grid import Place, beside
from game.play.long_commands.base import LongCommand
from game.play.long_commands.starting import long_command_for
from game.play.long_commands.tracking import TrackTrail
from game.play.long_commands.travelling import Travel
from game.play.long_commands.waiting import PassTime, Rest
from game.play.step_warnings import step_warning
from game.presenting import targets
from game.presenting.controls import GAITS, Controls
from game.presenting.destinations import position_from_leader
from game.presenting.dodges import offered_dodges
from game.presenting.hunting import attack_on, gait_words
from game.presenting.party_wording import TRAITS
from game.text import forks, status
from game.text.orders import order_action, order_lines
from game.text.things import find_place
from game.text.words import (
    NotUnderstoodError,
    direction_in,
    fold,
    listed,
    nearest,
    number_in,
    sentence,
)

VERBS = (*USAGE, *(verb.replace(" ", "_") for verb in LONG_USAGE), "go", "walk", "gait")
TIMELESS_VERBS = ("note", "recall", "improve", "gait")
"""These may be given while a choice is open."""


class Question(NamedTuple):
    """Something that the next command may answer, by a number or by `yes`."""

    lines: Sequence[str]
    answers: Sequence[Callable[[], "Reply"]] = ()
    if_yes: Callable[[], "Reply"] | None = None


Reply = Question | None
"""What to tell or ask the player, or None if the game has moved on and that is to be reported."""


def numbered(title: str, options: dict[str, Callable[[], Reply]]) -> Question:
    lines = [f"{number}. {sentence(label)}" for number, label in enumerate(options, 1)]
    return Question([title, *lines], list(options.values()))


class Verbs:
    def __init__(self, controls: Controls, is_stopping: Callable[[], bool]) -> None:
        """A long command is broken off when `is_stopping` returns true."""
        self._controls, self._content, self._is_stopping = controls, controls.content, is_stopping

    def perform(self, verb: str, text: str) -> Reply:
        """Carry out one of `VERBS`, or raise `NotUnderstoodError`."""
        view = self._controls.view
        if line := unusable_commands(view.me.traits, self._content).get(verb):
            raise NotUnderstoodError(self._content.say(line))
        special: dict[str, Callable[[str], Reply]] = {
            "go": partial(self._go, self._controls.gait),
            "travel": self._travel,
            "move": partial(self._go, "walk"),
            **{gait: partial(self._go, gait) for gait in GAITS},
            "gait": self._gait,
            "wait": self._wait,
            "use": self._use,
            "improve": self._improve,
            "trail": self._trail,
            "order": self._order,
            "mark": self._mark,
            "recall": self._recall,
            "switch": lambda name: self.act(verb, name and status.member_named(name, view).name),
        }
        if verb in special:
            return special[verb](text)
        if verb == "way" and text:
            return self._run(self._controls.taking_way(forks.choice_in(text, self._controls)))
        if verb == "way" or (verb == "follow" and self._controls.must_choose_way):
            return Question(forks.ways(self._controls))
        if verb == "rest" and view.me.condition.tiredness:
            return self._run(Rest(self._content))
        if not (verb == "track" and text) and (command := self._controls.long_command_named(verb)):
            return self._run(command)
        if USAGE[verb] in ("DIR", "[DIR]"):
            return self._aim(verb, self._direction(verb, text))
        return self.act(verb, text if USAGE[verb] else "")

    def act(self, *parts: str | None) -> Reply:
        """Carry out the action that the parts spell, but ask first if it is a fatal step."""
        try:
            action = parse_action(" ".join(filter(None, parts)))
        except ValueError as error:
            raise NotUnderstoodError(sentence(str(error))) from error
        go_on = partial(self._controls.act, str(action))
        if danger := step_warning(self._controls.view, self._content, action):
            return Question([f"{danger} Type yes to go on."], if_yes=go_on)
        go_on()
        return None

    def _run(self, command: LongCommand) -> Reply:
        """Carry out a long command, but ask first if that would pass up the chance to dodge."""
        if offered_dodges(self._controls.view, self._content):
            text = "You are about to be struck! Type a dodge's number, or yes to go on regardless."
            return Question([text], if_yes=partial(self._finish, command))
        return self._finish(command)

    def _finish(self, command: LongCommand) -> Reply:
        self._controls.start_long_command(command)
        while self._controls.long_command and not self._is_stopping():
            self._controls.step_long_command()
        return None

    def _go(self, gait: str, text: str) -> Reply:
        controls, view = self._controls, self._controls.view
        if not text:
            if gait == controls.gait:
                return Question(["Which way, or to what? Such as: east, east 10, or hole."])
            return self._gait(gait)
        if fold(text) in (["up"], ["down"], ["below"], ["in"]):
            return self.act("enter")
        here, place = view.me.place, find_place(text, view, self._content)[1]
        if place == here or not beside(here, place):
            memory = controls.session.command_memory
            return self._run(Travel(self._content, gait, place, memory))
        if attack := attack_on(place, view, self._content):
            return self.act(str(attack))
        return self.act("move" if gait == "walk" else gait, here.towards(place))

    def _travel(self, text: str) -> Reply:
        """Go to a thing, or to the `X Y` of a tile."""
        controls, words = self._controls, fold(text)
        if len(words) != 2 or not all(
            word.isdecimal() and number_in(word) is not None for word in words
        ):
            return self._go(controls.gait, text)
        action, memory = parse_command(f"travel {' '.join(words)}"), controls.session.command_memory
        return self._run(
            long_command_for(action, controls.view, self._content, memory, controls.gait)
        )

    def _gait(self, text: str) -> Reply:
        controls = self._controls
        controls.change_gait(nearest(text.casefold(), GAITS) if text else None)
        doing = gait_words(controls.view.me.traits)[controls.gait][1]
        return Question([f"{doing} from now on. Type {listed(GAITS, 'or')} to change it."])

    def _wait(self, text: str) -> Reply:
        """Wait one turn, or with any words until there is news or that many turns have passed."""
        if not text:
            return self.act("wait")
        waiting = PassTime(self._content)
        turns = next(filter(None, map(number_in, fold(text))), None)
        if turns:
            waiting.max_turns, waiting.limit_line = (
                min(turns, LongCommand.max_turns),
                "errand_waited",
            )
        return self._run(waiting)

    def _direction(self, verb: str, text: str) -> targets.TargetDirection:
        """Return the direction that the words give, or that of the thing that they name."""
        view, words = self._controls.view, fold(text)
        here = view.me.place
        if verb in ("pounce", "bite") and view.holding and not words:
            return here.towards(view.holding)
        if not words and (obvious := targets.obvious_direction(verb, view, self._content)):
            return obvious[0]
        if not words:
            found = targets.target_directions(verb, view, self._content)
            ways = [LONG_NAMES[way] for way in found if way] or ["east"]
            examples = listed((f"{verb} {way}" for way in ways), "or")
            raise NotUnderstoodError(f"Which way? Type {'such as ' * (not found)}{examples}.")
        if len(words) == 1 and (words == ["here"] or direction_in(words[0])):
            return direction_in(words[0])
        thing, place = find_place(text, view, self._content)
        if USAGE[verb] == "[DIR]" and not beside(here, Place(place.x, place.y, here.layer)):
            where = position_from_leader(view, place)
            raise NotUnderstoodError(
                sentence(thing.label, f"{where}, is out of reach. Go there first")
            )
        return here.towards(place)

    def _aim(self, verb: str, direction: targets.TargetDirection) -> Reply:
        controls, view = self._controls, self._controls.view
        if verb == "dig" and (digging := controls.digging_on(direction)):
            return self._run(digging)
        if verb == "eat" and (risky := targets.risky_food(view, self._content, direction)):
            other = ", or identify to smell it first" * risky.can_identify
            text = f"Eat {risky.name}? {risky.warning} Type yes to eat it anyway{other}."
            return Question([text], if_yes=partial(self.act, verb, direction))
        return self.act("bite" if verb == "pounce" and view.holding else verb, direction)

    def _use(self, text: str) -> Reply:
        known, words = uses(self._controls.view, self._content), fold(text)
        way = direction_in(words[-1]) if len(words) > 1 else None
        titles = {" ".join(fold(self._content.knack[name].name)): name for name in known}
        titles |= {" ".join(fold(name)): name for name in known}
        title = nearest(" ".join(words[:-1] if way else words), titles) if words else None
        if not title:
            return Question(status.knacks(self._controls))
        if known[titles[title]].range and not way:
            raise NotUnderstoodError(f"Which way? Type such as use {title} east.")
        return self.act("use", titles[title], way)

    def _improve(self, text: str) -> Reply:
        me, journey = self._controls.view.me, self._controls.session.journey
        gains = journey.improvements if journey and me.points else {}
        titles = {TRAITS[trait][0].casefold(): trait for trait in gains}
        if text or not gains:
            title = nearest(text.casefold(), titles)
            return self.act("improve", titles[title] if title else text or next(iter(TRAITS)))
        options: dict[str, Callable[[], Reply]] = {}
        for trait, gain in gains.items():
            (title, _, use), now = TRAITS[trait], getattr(me.traits, trait)
            options[f"{title}, {now} to {now + gain}. {use}"] = partial(self.act, "improve", trait)
        return numbered("What should grow?", options)

    def _trail(self, text: str) -> Reply:
        trails = targets.trails_here(self._controls.view)
        makers = [maker for trail in trails if (maker := trail.name or trail.kind)]
        if text or not makers:
            return self._run(TrackTrail(self._content, text or None))
        return numbered(
            "Follow whose trail?", {name: partial(self._trail, name) for name in makers}
        )

    def _mark(self, text: str) -> Reply:
        if not text:
            advice = "Add a direction to point it. Friends can read it, and so can hunters."
            return Question([f"Type mark and one of: {', '.join(MESSAGES)}, plain. {advice}"])
        return self.act("mark", "" if fold(text) == ["plain"] else " ".join(fold(text)))

    def _recall(self, text: str) -> Reply:
        return self.act("recall", text) if text else Question(status.guide(self._controls))

    def _order(self, text: str) -> Reply:
        if not text:
            return Question(order_lines(self._content))
        return self.act(str(order_action(text, self._controls.view, self._content)))
