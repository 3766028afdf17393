"""Turns a verb into a complete action, and asks the player only for what is not obvious."""

from collections.abc import Callable
from functools import partial

from game.animal import wording
from game.animal.knack_uses import ready_uses
from game.animal.recall import known_kinds
from game.animal.wording import upper_first
from game.basics.actions import MESSAGES, ORDERS, USAGE, parse_action
from game.basics.grid import Place, beside
from game.content.field_types import display_name
from game.play.long_commands.base import LongCommand
from game.play.long_commands.tracking import TrackTrail
from game.play.long_commands.travelling import GoAndDo, Travel
from game.play.step_warnings import step_warning
from game.presenting.digging import can_tunnel
from game.presenting.hunting import attack_on
from game.presenting.party_wording import companions_of
from game.presenting.targets import (
    TargetDirection,
    obvious_direction,
    risky_food,
    target_to_walk_to,
    trails_here,
)
from game.screen.key_lines import line_with_keys
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.journey import improve_menu
from game.screen.scenes.knacks import knacks_menu
from game.screen.scenes.menu import Choice, MenuScene, with_number_keys
from game.screen.scenes.orders import OrderScene
from game.screen.scenes.prompts import DirectionPromptScene, TextPromptScene
from game.screen.scenes.scene import Scene

_NOTE_SUGGESTIONS = ("Danger ", "Food ", "Safe ", "Dead end ", "Come back ")


class VerbHandler:
    """Carries out the player's verbs. Each method returns the next scene: a prompt, or `back`."""

    def __init__(self, renderer: PlayRenderer, back: Scene) -> None:
        self.renderer, self.ui, self.play_state, self.back = (
            renderer,
            renderer.ui,
            renderer.play_state,
            back,
        )

    def start(self, verb: str) -> Scene:
        """Carry out a verb, or return a prompt for the arguments that it needs."""
        play_state = self.play_state
        if verb == "pounce" and (held := play_state.view.holding):
            return self.perform("bite", play_state.view.me.place.towards(held))
        if long_command := play_state.long_command_named(verb):
            return self._start_long_command(long_command)
        special: dict[str, Callable[[], Scene]] = {
            "improve": lambda: improve_menu(self.ui, play_state, self.back),
            "use": lambda: knacks_menu(self.ui, play_state, self.back, self.use_knack),
            "trail": self._trail_menu,
            "mark": self._mark_menu,
            "order": self._order_menu,
            "recall": self._recall_menu,
            "note": self._note_prompt,
        }
        if verb in special:
            return special[verb]()
        return (
            self._choose_direction(verb) if USAGE[verb] in ("DIR", "[DIR]") else self.perform(verb)
        )

    def perform(self, *parts: str | None) -> Scene:
        """Carry out the action that the parts spell, but ask first if it is a fatal step."""
        action = " ".join(filter(None, parts))
        danger = step_warning(self.play_state.view, self.ui.content, parse_action(action))
        if not danger or not self.ui.settings.step_warnings:
            return self._act(action)
        stay = Choice("Stay where you are", lambda: self.back)
        return self._numbered_menu(
            "Are you sure?", [stay, Choice("Go on", partial(self._act, action))], danger
        )

    def use_knack(self, name: str) -> Scene:
        """Use a knack, after asking for a direction if it is ready and takes one."""
        use = ready_uses(self.play_state.view, self.ui.content).get(name)
        if not use or not use.range:
            return self.perform("use", name)
        caption, then = (
            f"{self.ui.content.knack[name].name}: which way?",
            partial(self.perform, "use", name),
        )
        prompt = DirectionPromptScene(self.renderer, self.back, caption, then, None)
        prompt.metres = use.range
        return prompt

    def step(self, gait: str, direction: str | None) -> Scene:
        """Take one step in a direction, at the given gait. A step at prey is an attack."""
        view = self.play_state.view
        if attack := attack_on(view.me.place.step(direction), view, self.ui.content):
            return self._act(str(attack))
        scene = self.perform("move" if gait == "walk" else gait, direction)
        state, ahead = self.play_state, view.me.place.step(direction)
        is_refused = scene is self.back and state.refusal and not view.me.condition.held
        if is_refused and can_tunnel(state.view, self.ui.content, ahead):
            state.refusal = f"{state.refusal} {line_with_keys(self.ui, 'how_to_dig')}"
        return scene

    def go_to(self, place: Place, gait: str) -> Scene:
        """Step to an adjacent tile, or start travelling to a farther one."""
        here = self.play_state.view.me.place
        if place != here and beside(here, place):
            return self.step(gait, here.towards(place))
        if place == here:
            return self.back
        memory = self.play_state.session.command_memory
        return self._start_long_command(Travel(self.ui.content, gait, place, memory))

    def _act(self, action: str) -> Scene:
        self.play_state.act(action)
        return self.back

    def _start_long_command(self, long_command: LongCommand) -> Scene:
        self.play_state.start_long_command(long_command)
        return self.back

    def _numbered_menu(self, title: str, choices: list[Choice], text: str = "") -> MenuScene:
        return MenuScene(self.ui, self.back, title, with_number_keys(choices), text)

    def _choose_direction(self, verb: str) -> Scene:
        """Use the verb on its only target, or ask for a direction if that is not obvious."""
        special: dict[str, Callable[[TargetDirection], Scene]] = {"eat": self.eat, "dig": self._dig}
        then, state = special.get(verb, partial(self.perform, verb)), self.play_state
        if place := target_to_walk_to(verb, state.view, self.ui.content):
            memory = state.session.command_memory
            return self._start_long_command(
                GoAndDo(self.ui.content, state.gait, place, verb, memory)
            )
        if obvious := obvious_direction(verb, self.play_state.view, self.ui.content):
            return then(obvious[0])
        here = "here" if USAGE[verb] == "[DIR]" else None
        return DirectionPromptScene(
            self.renderer, self.back, f"{upper_first(verb)}: which way?", then, here, verb
        )

    def _dig(self, direction: TargetDirection) -> Scene:
        """Dig on through solid earth, or else dig one tile."""
        if digging := self.play_state.digging_on(direction):
            return self._start_long_command(digging)
        return self.perform("dig", direction)

    def eat(self, direction: TargetDirection) -> Scene:
        """Eat in this direction, but ask first if the food is unidentified or poisonous."""
        view, content = self.play_state.view, self.ui.content
        if not (risky := risky_food(view, content, direction)):
            return self.perform("eat", direction)
        choices = [
            Choice("Leave it", lambda: self.back),
            Choice("Eat it anyway", partial(self.perform, "eat", direction)),
        ]
        if risky.can_identify:
            choices.insert(
                0, Choice("Identify it first", partial(self.perform, "identify", direction))
            )
        if direction and "plants" in view.me.traits.diet:
            choices.append(Choice("Graze here instead", partial(self.eat, None)))
        return self._numbered_menu(f"Eat {risky.name}?", choices, risky.warning)

    def _trail_menu(self) -> Scene:
        choices = {}
        for trail in trails_here(self.play_state.view):
            label = upper_first(wording.describe_percept(trail, self.ui.content))
            if whose := trail.name or trail.kind:
                choices[label] = Choice(
                    label, partial(self._start_long_command, TrackTrail(self.ui.content, whose))
                )
        if not choices:
            return self.start("track")
        return self._numbered_menu("Follow which?", list(choices.values()))

    def _mark_menu(self) -> Scene:
        def ask_direction(message: str) -> Scene:
            if message in ("mine", "seeking a mate"):
                return self.perform("mark", message)
            otherwise = None if message == "this way" else "no direction"
            then = partial(self.perform, "mark", message)
            return DirectionPromptScene(
                self.renderer, self.back, "Pointing which way?", then, otherwise
            )

        choices = [
            Choice(upper_first(message), partial(ask_direction, message)) for message in MESSAGES
        ]
        choices.append(Choice("No message", partial(self.perform, "mark")))
        return self._numbered_menu(
            "Leave a mark", choices, "Friends can read it, and so can hunters."
        )

    def _order_menu(self) -> Scene:
        if not companions_of(self.play_state.view):
            return self.perform("order", ORDERS[0])
        return OrderScene(self.renderer, self.back, self.perform)

    def _recall_menu(self) -> Scene:
        view = self.play_state.view
        topics = [*known_kinds(view, self.ui.content), *(member.name for member in view.party)]
        choices = [
            Choice(upper_first(display_name(topic)), partial(self.perform, "recall", topic))
            for topic in topics
        ]
        return self._numbered_menu("Recall what?", choices)

    def _note_prompt(self) -> Scene:
        view = self.play_state.view
        old = next((note.text for note in view.notes if note.at == view.me.place), "")
        keep = partial(self.perform, "note")
        return TextPromptScene(
            self.ui, self.back, "A note on this tile", keep, old, _NOTE_SUGGESTIONS
        )
