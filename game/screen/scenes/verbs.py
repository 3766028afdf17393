"""Turns a verb into the words of an action, asking only what is not obvious."""

from collections.abc import Callable
from functools import partial

from game.animal import wording
from game.animal.recall import known_kinds
from game.basics.actions import MESSAGES, ORDERS, USAGE, parse_action
from game.basics.grid import Place, beside
from game.content.field_types import display_name
from game.play.long_commands import Explore, Follow, Graze, LieLow, LongCommand, Rest, Travel
from game.screen.drawing.card import capital
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.journey import growing
from game.screen.scenes.menu import Choice, MenuScene, numbered
from game.screen.scenes.prompts import DirectionPromptScene, TextPromptScene
from game.screen.scenes.scene import Scene
from game.screen.step_risks import peril
from game.screen.targets import Way, food_at, is_risky, trails_here, ways_for

# Any tile might be meant by these, so they always ask.
_ALWAYS_ASK = ("examine", "jink", "face", "dig", "block", "bite")
_NOTES = ("Danger ", "Food ", "Safe ", "Dead end ", "Come back ")


class VerbHandler:
    def __init__(self, frame: PlayRenderer, back: Scene) -> None:
        self.frame, self.kit, self.play_state, self.back = frame, frame.kit, frame.play_state, back

    def start(self, verb: str) -> Scene:
        play_state, content = self.play_state, self.kit.content
        visited = play_state.explored[play_state.view.map_name]
        special: dict[str, Callable[[], Scene]] = {
            "explore": lambda: self._set_out(Explore(content, play_state.gait, visited)),
            "graze": lambda: self._set_out(Graze(content, play_state.gait)),
            "track": lambda: self._set_out(Follow(content)),
            "rest": lambda: self._set_out(Rest(content)),
            "lie_low": lambda: self._set_out(LieLow(content)),
            "improve": lambda: growing(self.kit, play_state, self.back),
            "trail": self._trail,
            "mark": self._mark,
            "order": self._order,
            "recall": self._recall,
            "note": self._note,
        }
        if verb in special:
            return special[verb]()
        return self._aim(verb) if USAGE[verb] in ("DIR", "[DIR]") else self.do(verb)

    def do(self, *parts: str | None) -> Scene:
        """Asks first, if it is a plainly fatal step."""
        words = " ".join(filter(None, parts))
        danger = peril(self.play_state.view, self.kit.content, parse_action(words))
        if not danger or not self.kit.settings.step_warnings:
            return self._act(words)
        stay = Choice("Stay where you are", lambda: self.back)
        return self._menu(
            "Are you sure?", [stay, Choice("Go on", partial(self._act, words))], danger
        )

    def step(self, gait: str, direction: str | None) -> Scene:
        return self.do("move" if gait == "walk" else gait, direction)

    def go_to(self, place: Place, gait: str) -> Scene:
        here = self.play_state.view.me.place
        if place != here and beside(here, place):
            return self.step(gait, here.towards(place))
        return self.back if place == here else self._set_out(Travel(self.kit.content, gait, place))

    def _act(self, words: str) -> Scene:
        self.play_state.act(words)
        return self.back

    def _set_out(self, long_command: LongCommand) -> Scene:
        self.play_state.start(long_command)
        return self.back

    def _menu(self, title: str, choices: list[Choice], text: str = "") -> Scene:
        return MenuScene(self.kit, self.back, title, numbered(choices), text)

    def _aim(self, verb: str) -> Scene:
        ways = ways_for(verb, self.play_state.view, self.kit.content)
        then = self.eat if verb == "eat" else partial(self.do, verb)
        here = "here" if USAGE[verb] == "[DIR]" else None
        if not here:
            ways = [way for way in ways if way]
        if len(ways) == 1 or (here and not ways and verb not in _ALWAYS_ASK):
            return then(ways[0] if ways else None)
        return DirectionPromptScene(
            self.frame, self.back, f"{capital(verb)}: which way?", then, here
        )

    def eat(self, way: Way) -> Scene:
        view, content = self.play_state.view, self.kit.content
        lying = food_at(view, content, view.me.place.step(way))
        risky = [
            (wording.describe_percept(one, content), bool(one.kind))
            for one in lying
            if is_risky(one)
        ]
        if (load := view.me.carries) and not lying and not way:
            poisonous = ("edible", False) in dict(view.plants).get(load, ())
            risky = (
                [(display_name(load), poisonous)] if poisonous or load not in content.item else []
            )
        if not risky:
            return self.do("eat", way)
        name, known = risky[0]
        choices = [
            Choice("Leave it", lambda: self.back),
            Choice("Eat it anyway", partial(self.do, "eat", way)),
        ]
        if not known and lying:
            choices.insert(0, Choice("Identify it first", partial(self.do, "identify", way)))
        if way:
            choices.append(Choice("Graze here instead", partial(self.eat, None)))
        warning = "You know that it is poisonous." if known else "It may be poisonous."
        return self._menu(f"Eat {name}?", choices, warning)

    def _trail(self) -> Scene:
        choices = {}
        for trail in trails_here(self.play_state.view):
            label = capital(wording.describe_percept(trail, self.kit.content))
            if whose := trail.name or trail.kind:
                choices[label] = Choice(
                    label, partial(self._set_out, Follow(self.kit.content, whose))
                )
        if not choices:
            return self.start("track")
        return self._menu("Follow which?", list(choices.values()))

    def _mark(self) -> Scene:
        def point(message: str) -> Scene:
            if message in ("mine", "seeking a mate"):
                return self.do("mark", message)
            otherwise = None if message == "this way" else "no direction"
            then = partial(self.do, "mark", message)
            return DirectionPromptScene(
                self.frame, self.back, "Pointing which way?", then, otherwise
            )

        choices = [Choice(capital(message), partial(point, message)) for message in MESSAGES]
        choices.append(Choice("No message", partial(self.do, "mark")))
        return self._menu("Leave a mark", choices, "Friends can read it, and so can hunters.")

    def _order(self) -> Scene:
        view = self.play_state.view
        names = [one.name for one in view.party if one.alive and one.name != view.me.name]

        def address(order: str) -> Scene:
            if len(names) == 1:
                return self.do("order", order)
            choices = [Choice(name, partial(self.do, "order", order, name)) for name in names]
            everyone = Choice("Everyone", partial(self.do, "order", order))
            return self._menu(f"{capital(order)}: who?", [everyone, *choices])

        if not names:
            return self.do("order", ORDERS[0])
        choices = [Choice(capital(order), partial(address, order)) for order in ORDERS]
        return self._menu("Give an order", choices)

    def _recall(self) -> Scene:
        view = self.play_state.view
        words = [*known_kinds(view, self.kit.content), *(member.name for member in view.party)]
        choices = [
            Choice(capital(display_name(one)), partial(self.do, "recall", one)) for one in words
        ]
        return self._menu("Recall what?", choices)

    def _note(self) -> Scene:
        view = self.play_state.view
        old = next((note.text for note in view.notes if note.at == view.me.place), "")
        keep = partial(self.do, "note")
        return TextPromptScene(self.kit, self.back, "A note on this tile", keep, old, _NOTES)
