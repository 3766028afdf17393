"""Runs one game on one map: who acts when, and how the game ends."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple, Self

from game.animal.command_memory import CommandMemory
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.maps import Level, find_map, load_level
from game.content.mods import load_content
from game.content.source import InputError
from game.minds.bots import BOTS
from game.minds.mind import Mind
from game.play.acting import check_goal_reached, continuing_task, take_turn
from game.play.copying import copy_world
from game.play.digest import digest_of, turn_hash_of
from game.play.long_commands.base import Stop
from game.play.long_commands.for_bots import LongCommandBot
from game.play.previews import would_take_time
from game.play.seeds import checked_seed
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.perform import continue_task, perform
from game.systems.masking import MaskingSystem
from game.systems.order import install_systems, sense_mid_turn
from game.systems.story.answering import answer_by_default
from game.systems.story.objectives import reach_goal
from game.systems.views import view_of, view_without_contacts
from game.world.components import PLAYER_PARTY, Animal
from game.world.event_log import Event, EventLog
from game.world.populating import lay_old_trails, populate
from game.world.progress import Fate
from game.world.queries import get_component, run_systems
from game.world.world import World

DEFAULT_MAP = "meadow"
_TASK_ACTIVITIES = ("tracking", "casting", "digging")


class AnimalSummary(NamedTuple):
    """The true name, place and behaviour of a living animal."""

    name: str
    kind: str
    place: Place
    behaviour: str | None
    player: bool


def open_map(name: str | Path | None, mods: Sequence[str | Path] = ()) -> tuple[Level, Content]:
    """Load the mods and a map, given its path or a shipped name. None is the default map."""
    content = load_content(mods)
    return load_level(find_map(DEFAULT_MAP if name is None else name, content), content), content


class Match:
    """One game, with full access to its world. The screen uses a `PlayerSession` instead."""

    def __init__(
        self,
        level: Level,
        content: Content,
        seed: int,
        bot: str = "careful",
        log_events: bool = True,
        world: World | None = None,
    ) -> None:
        """Start a new game, or continue with a `world` that has been loaded from a save."""
        seed = checked_seed(seed)
        self.content, self.seed, self.level = content, seed, level
        self.bot_name, self.bot = bot, BOTS[bot]
        self.after_turn: list[Callable[[], None]] = []
        self.world = world or World(level, content, seed, EventLog(log_events))
        if ":" in bot:
            self._allow_long_commands()
        if not world:
            self._start_world()

    def _allow_long_commands(self) -> None:
        """Let a user's bot give long commands."""

        def report(who: str, stop: Stop) -> None:
            # It stays out of the checksum, since a recording holds only the single actions.
            if self.world.event_log.enabled:
                self.world.event_log.events.append(stop.event(self.turn, who))

        def stop_for_ending() -> None:
            bot.stop_for_ending([member.name for member in self.world.party_of()], self.outcome)

        self.bot = bot = LongCommandBot(self.bot, report)
        self.after_turn.append(stop_for_ending)

    def _start_world(self) -> None:
        """Fill a new world from its map, and run the systems once for its first turn."""
        world, level = self.world, self.level
        install_systems()
        populate(world, level)
        self._place_party(world)
        MaskingSystem().process(world)
        lay_old_trails(world, level)
        run_systems(world)

    def _place_party(self, world: World) -> None:
        """Hook for journeys, which add the travelling party. A single map adds nobody."""

    def copy(self) -> Self:
        """Return an independent match in the same state, with nothing in its `after_turn`."""
        twin = copy(self)
        twin.world, twin.after_turn = copy_world(self.world, self.level), []
        return twin

    @property
    def turn(self) -> int:
        return self.world.turn

    @property
    def outcome(self) -> str | None:
        """Return `"won"`, `"lost"`, or None while the game goes on."""
        return self.world.progress.outcome

    @property
    def leader_time(self) -> tuple[int, int]:
        """Return the turn and the leader's ticks in it, which change if an action takes time."""
        return self.turn, self.world.leader.activity.ticks_spent if self.world.leader else 0

    @property
    def improvements(self) -> tuple[str, ...]:
        """Return the traits that `improve` takes."""
        quest = self.world.progress.quest
        return tuple(quest.journey.improvements) if quest else ()

    @property
    def command_memory(self) -> CommandMemory:
        return self.world.progress.command_memory

    @property
    def has_player(self) -> bool:
        return self.world.leader is not None

    @property
    def fates(self) -> list[Fate]:
        """Return the party members that died or were left behind. Show them only at the end."""
        return self.world.progress.fates

    @property
    def last_fate_cause(self) -> str | None:
        """Return why the party last lost a member, or None if it has lost nobody."""
        return self.fates[-1].cause if self.fates else None

    def living_animals(self) -> list[AnimalSummary]:
        """Return the truth about every living animal. No mind or player may decide by it."""
        self.world.enter()
        minds = ((animal, get_component(animal, Mind)) for animal in self.world.animals.values())
        return [
            AnimalSummary(
                animal.name,
                animal.kind,
                animal.place,
                mind.plan.behaviour if mind else None,
                animal.affiliation.party == PLAYER_PARTY,
            )
            for animal, mind in minds
        ]

    def view(self) -> View:
        """Return the leader's view, or raise `InputError` if the map has no player."""
        self.world.enter()
        if not self.world.leader:
            raise InputError("this map has no one to play; give a creature `player = true`")
        return view_of(self.world, self.world.leader)

    def view_as(self, name: str, *, contacts: bool = True) -> View | None:
        """Return the named animal's view, or None if it is not alive. Never use it in play.

        It is much quicker to make without its `contacts`.
        """
        self.world.enter()
        make = view_of if contacts else view_without_contacts
        named = (animal for animal in self.world.animals.values() if animal.name == name)
        return next((make(self.world, animal) for animal in named), None)

    def digest(self) -> str:
        """Return a hash of the whole state."""
        self.world.enter()
        return digest_of(self.world)

    def turn_hash(self) -> int:
        """Return a quick hash of all the events so far and of every animal's body now."""
        self.world.enter()
        return turn_hash_of(self.world)

    def take_events(self) -> list[Event]:
        """Return the events since the last call, and clear them."""
        return self.world.event_log.take()

    def raise_story_error(self) -> None:
        """Raise `InputError` if a loop in the story has been cut off since the last call.

        The game can go on afterwards. The player is told of it in the narration.
        """
        source, loops = self.level.source, self.world.story_index.loops
        if loops:
            lines = [f"{source.path}:{source.line(at)}: {message}" for at, message in loops]
            loops.clear()
            raise InputError("\n".join(lines))

    def end_event(self) -> Event:
        """Return the `end` event, with the game's outcome and digest, and a story's last words."""
        fields = {"seed": self.seed, "outcome": self.outcome, "digest": self.digest()}
        fields |= {"text": self.world.story.ending} if self.world.story.ending else {}
        return {"turn": self.turn, "type": "end", **fields}

    def play_turn(self, answers: Mapping[str, str] | None = None) -> None:
        """Play a whole turn, or the rest of one, with the bot in the player's place.

        `answers` has the option to take at each choice that it names, in place of the first.
        """
        self.world.enter()
        waiting = dict(answers or {})
        # An answer may lead to another region, which has a story of its own.
        while (story := self.world.story).offered and (
            option := waiting.pop(story.choices[0], None)
        ) in story.offered:
            self.act_as_leader(Action("choose", text=option))
            if self.outcome:
                return
        self.world.turn += not self.world.in_mid_turn
        self._finish_turn()

    def act_as_leader(self, action: Action) -> str | None:
        """Have the leader act, and run until it may act again. Return the reason if refused."""
        world, leader = self.world, self.world.leader
        world.enter()
        if not leader:
            self.play_turn()
            return None
        if world.progress.outcome:
            why = self.content.say("refused_game_over")
            world.event_log.add(world.turn, "refused", who=leader.name, action=str(action), why=why)
            return why
        # The turn begins only if the action takes time.
        verbs_before, turn_before = len(leader.activity.verbs_done), world.turn
        world.turn += not world.in_mid_turn and action.verb != "choose"
        refusal = None
        if world.story.offered and would_take_time(world, self.level, action):
            answer_by_default(world)
        if not world.progress.outcome:
            refusal = perform(world, leader, action)
        if len(leader.activity.verbs_done) > verbs_before:
            world.in_mid_turn = True
            check_goal_reached(world, leader)
        else:
            world.turn = turn_before
        if (
            world.in_mid_turn
            and not world.progress.outcome
            and self._can_act(leader)
            and not refusal
        ):
            sense_mid_turn(world, leader)
        elif not leader.body.health and world.leader and world.leader is not leader:
            # A strike has killed it in mid-turn, and its successor has yet to see that.
            sense_mid_turn(world, world.leader)
        while self.world.leader and not self._can_act(self.world.leader):
            if self.outcome and not self.world.in_mid_turn:
                break
            self.world.turn += not self.world.in_mid_turn
            self._finish_turn(leader_has_acted=True)
        return refusal

    def _can_act(self, leader: Animal) -> bool:
        """Return whether the game goes on, and the leader has time left and no long task."""
        if self.world.progress.outcome or leader.activity.ticks_spent >= TICKS_PER_TURN:
            return False
        return continuing_task(self.world, leader) is None

    def _finish_turn(self, leader_has_acted: bool = False) -> None:
        """Let the leader act, then the others in map order, and then run the systems."""
        world = self.world
        leader = world.leader if world.leader and world.leader.body.health else None
        if not leader:
            answer_by_default(world)
        others = [animal for animal in world.animals.values() if animal is not leader]
        for animal in [leader, *others] if leader else others:
            if (
                # One that acted earlier may have killed it, or driven it off the map.
                animal.key in world.animals
                and not world.progress.outcome
                and animal.activity.ticks_spent < TICKS_PER_TURN
            ):
                if animal.activity.doing in _TASK_ACTIVITIES and (
                    task := continuing_task(world, animal)
                ):
                    continue_task(world, animal, task)
                elif not (leader_has_acted and animal is world.leader):
                    take_turn(world, animal, self.bot)
        run_systems(world)
        world.in_mid_turn = False
        self._check_outcome()
        for listener in self.after_turn:
            listener()

    def _check_outcome(self) -> None:
        """Mark the game as won if the party has survived long enough or left by an exit."""
        world, goal = self.world, self.world.map_file.goal
        survived = goal and goal.survive and world.turn >= goal.survive and world.party_of()
        if survived:
            reach_goal(world)
        if world.progress.exit_taken:
            world.progress.outcome = world.progress.outcome or "won"
