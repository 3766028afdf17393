"""Turns a verb into the words of an action, asking only what is not obvious."""

from collections.abc import Callable
from functools import partial

from game.animal import wording
from game.animal.lore import known_kinds
from game.basics.actions import MESSAGES, ORDERS, USAGE
from game.content.fields import spoken
from game.screen.drawing.card import capital
from game.screen.drawing.kit import Kit
from game.screen.scenes.asking import WhichWay, Writing
from game.screen.scenes.menu import Choice, Menu, numbered
from game.screen.scenes.scene import Scene
from game.screen.sitting import Sitting
from game.screen.targets import Way, food_at, is_risky, trails_here, ways_for

# Any tile might be meant by these, so they always ask.
_ALWAYS_ASK = ("examine", "jink", "face", "dig", "block")


class Verbs:
    def __init__(self, kit: Kit, sitting: Sitting, back: Scene) -> None:
        self._kit, self._sitting, self._back = kit, sitting, back

    def start(self, verb: str) -> Scene:
        special: dict[str, Callable[[], Scene]] = {
            "track": self._track,
            "trail": self._trail,
            "mark": self._mark,
            "order": self._order,
            "recall": self._recall,
            "note": self._note,
        }
        if verb in special:
            return special[verb]()
        return self._aim(verb) if USAGE[verb] in ("DIR", "[DIR]") else self._do(verb)

    def _do(self, *words: str | None) -> Scene:
        self._sitting.act(" ".join(filter(None, words)))
        return self._back

    def _menu(self, title: str, choices: list[Choice], text: str = "") -> Scene:
        return Menu(self._kit, self._back, title, numbered(choices), text)

    def _aim(self, verb: str) -> Scene:
        ways = ways_for(verb, self._sitting.view, self._kit.content)
        then = self._eat if verb == "eat" else partial(self._do, verb)
        here = "here" if USAGE[verb] == "[DIR]" else None
        if not here:
            ways = [way for way in ways if way]
        if len(ways) == 1 or (here and not ways and verb not in _ALWAYS_ASK):
            return then(ways[0] if ways else None)
        return WhichWay(self._kit, self._back, f"{capital(verb)}: which way?", then, here)

    def _eat(self, way: Way) -> Scene:
        view, content = self._sitting.view, self._kit.content
        lying = food_at(view, content, view.me.place.step(way))
        risky = [(wording.what(one, content), bool(one.kind)) for one in lying if is_risky(one)]
        if (load := view.me.carries) and not lying and not way:
            poisonous = ("edible", False) in dict(view.plants).get(load, ())
            risky = [(spoken(load), poisonous)] if poisonous or load not in content.item else []
        if not risky:
            return self._do("eat", way)
        name, known = risky[0]
        choices = [
            Choice("Leave it", lambda: self._back),
            Choice("Eat it anyway", partial(self._do, "eat", way)),
        ]
        if not known and lying:
            choices.insert(0, Choice("Identify it first", partial(self._do, "identify", way)))
        if way:
            choices.append(Choice("Graze here instead", partial(self._eat, None)))
        warning = "You know that it is poisonous." if known else "It may be poisonous."
        return self._menu(f"Eat {name}?", choices, warning)

    def _track(self) -> Scene:
        view = self._sitting.view
        return self._do("track", None if view.track else view.me.facing)

    def _trail(self) -> Scene:
        choices = {}
        for trail in trails_here(self._sitting.view):
            label = capital(wording.what(trail, self._kit.content))
            if whose := trail.name or trail.kind:
                choices[label] = Choice(label, partial(self._do, "trail", whose))
        return self._menu("Follow which?", list(choices.values())) if choices else self._track()

    def _mark(self) -> Scene:
        def point(message: str) -> Scene:
            otherwise = None if message == "this way" else "no direction"
            then = partial(self._do, "mark", message)
            return WhichWay(self._kit, self._back, "Pointing which way?", then, otherwise)

        choices = [Choice(capital(message), partial(point, message)) for message in MESSAGES]
        choices.append(Choice("No message", partial(self._do, "mark")))
        return self._menu("Leave a mark", choices, "Friends can read it, and so can hunters.")

    def _order(self) -> Scene:
        view = self._sitting.view
        names = [one.name for one in view.party if one.alive and one.name != view.me.name]

        def address(order: str) -> Scene:
            if len(names) == 1:
                return self._do("order", order)
            choices = [Choice(name, partial(self._do, "order", order, name)) for name in names]
            everyone = Choice("Everyone", partial(self._do, "order", order))
            return self._menu(f"{capital(order)}: who?", [everyone, *choices])

        if not names:
            return self._do("order", ORDERS[0])
        choices = [Choice(capital(order), partial(address, order)) for order in ORDERS]
        return self._menu("Give an order", choices)

    def _recall(self) -> Scene:
        view = self._sitting.view
        words = [*known_kinds(view, self._kit.content), *(member.name for member in view.party)]
        choices = [Choice(capital(spoken(one)), partial(self._do, "recall", one)) for one in words]
        return self._menu("Recall what?", choices)

    def _note(self) -> Scene:
        view = self._sitting.view
        old = dict(view.notes).get(view.me.place, "")
        return Writing(self._kit, self._back, "A note on this tile", partial(self._do, "note"), old)
