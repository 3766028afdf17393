"""The menus of what can be done: here, to a tile, anywhere, and where one can go."""

from collections.abc import Callable
from functools import partial

from game.basics.grid import Place, beside
from game.content.field_types import display_name
from game.screen.commands import ACTIONS, COMMANDS
from game.screen.destinations import bearing, landmarks
from game.screen.drawing.card import capital
from game.screen.hints import doable
from game.screen.play_state import GAITS
from game.screen.scenes.menu import MOST_ROWS, Choice, MenuScene, numbered
from game.screen.scenes.scene import Scene
from game.screen.scenes.verbs import VerbHandler
from game.screen.targets import verbs_for

Obey = Callable[[str], Scene]
_ANYWHERE = ("sniff", "listen", "wait", "explore", "travel", "mark", "search", "note")


def for_here(verbs: VerbHandler, obey: Obey) -> Scene:
    view = verbs.play_state.view
    labels = {word: capital(label) for word, label in doable(view, verbs.kit.content)}
    if not view.me.condition.held:
        labels |= {word: COMMANDS[word].label for word in _ANYWHERE if word not in labels}
    shown = [*list(labels.items())[: MOST_ROWS - 1], ("menu", "Every action…")]
    choices = [_choice(verbs, obey, word, label) for word, label in shown]
    return MenuScene(verbs.kit, verbs.back, "What can be done here", choices)


def everything(verbs: VerbHandler, obey: Obey) -> Scene:
    bites = verbs.play_state.view.me.traits.bite
    commands = [command for command in ACTIONS if bites or command.word != "bite"]
    choices = [_choice(verbs, obey, command.word, command.label) for command in commands]
    return MenuScene(verbs.kit, verbs.back, "Every action", choices)


def for_tile(verbs: VerbHandler, place: Place) -> Scene:
    view, content = verbs.play_state.view, verbs.kit.content
    here, code, choices = view.me.place, view.chart.code(place), []
    if not content.terrains[code].solid or not beside(here, place):
        gaits = sorted(GAITS, key=lambda gait: gait != verbs.play_state.gait)
        choices = [
            Choice(f"{capital(one)} there", partial(verbs.go_to, place, one)) for one in gaits
        ]
    if beside(here, place):
        way = here.towards(place)
        for verb in verbs_for(view, content, place):
            then = partial(verbs.eat, way) if verb == "eat" else partial(verbs.do, verb, way)
            choices.append(Choice(COMMANDS[verb].label, then))
    title = f"{capital(display_name(content.terrain_names[code]))}, {bearing(view, place)}"
    return MenuScene(verbs.kit, verbs.back, title, numbered(choices))


def destinations(verbs: VerbHandler) -> Scene:
    view, gait = verbs.play_state.view, verbs.play_state.gait
    choices = [
        Choice(
            capital(label),
            partial(verbs.go_to, place, gait),
            None,
            bearing(view, place),
            "",
            picture,
        )
        for place, label, picture in landmarks(view, verbs.kit.content)[:MOST_ROWS]
    ]
    choices = choices or [Choice("Nowhere is known yet: explore", partial(verbs.start, "explore"))]
    menu = MenuScene(verbs.kit, verbs.back, "Go where?", numbered(choices))
    menu.width = 500
    return menu


def _choice(verbs: VerbHandler, obey: Obey, word: str, label: str) -> Choice:
    return Choice(label, partial(obey, word), verbs.kit.keys.name_of(word))
