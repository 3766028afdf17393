"""One game on one map: who acts when, and how it ends."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.animal.classifying import is_threat_moving_nearby
from game.animal.view import View
from game.basics.actions import WAIT, Action
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.maps import Level, find_map, load_level
from game.content.mods import load_content
from game.content.source import InputError
from game.minds.bots import BOTS
from game.minds.deciding import decide
from game.minds.mind import Mind
from game.play.digest import digest_of, turn_hash_of
from game.play.seeds import checked_seed
from game.rules.goals import is_fed_enough
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.perform import carry_on, perform
from game.systems.masking import Masking
from game.systems.order import glance, install_systems
from game.systems.perceiving import narrate
from game.systems.viewing import view_of
from game.world.components import PLAYER_PARTY, Animal, Needs, Script, Task
from game.world.event_log import Event, EventLog
from game.world.populating import lay_old_trails, populate
from game.world.progress import Fate
from game.world.queries import (
    attach,
    detach,
    get_component,
    run_systems,
)
from game.world.world import World

FIRST_MAP = "meadow"
_AT_A_TASK = ("tracking", "digging")
MOST_TRIES = 12
"""Actions in one turn, counting refused and free ones, before an animal is taken to wait."""


class AnimalSummary(NamedTuple):
    name: str
    kind: str
    place: Place
    behaviour: str | None
    player: bool


def open_map(name: str | Path | None, mods: Sequence[str | Path] = ()) -> tuple[Level, Content]:
    content = load_content(mods)
    return load_level(find_map(FIRST_MAP if name is None else name, content), content), content


class Match:
    def __init__(
        self,
        level: Level,
        content: Content,
        seed: int,
        bot: str = "careful",
        recorded: bool = True,
        world: World | None = None,
    ) -> None:
        """`recorded` is whether events are wanted. `world` is one that has been loaded."""
        seed = checked_seed(seed)
        self.content, self.seed, self.level = content, seed, level
        self.bot_name, self.bot = bot, BOTS[bot]
        self.after_turn: list[Callable[[], None]] = []
        self.world = world or World(level, content, seed, EventLog(recorded))
        if not world:
            self._begin()

    def _begin(self) -> None:
        world, level = self.world, self.level
        install_systems()
        populate(world, level)
        self._place_party(world)
        Masking().process(world)
        lay_old_trails(world, level)
        run_systems(world)

    def _place_party(self, world: World) -> None:
        """A map's own party is all that there is."""

    @property
    def turn(self) -> int:
        return self.world.turn

    @property
    def outcome(self) -> str | None:
        return self.world.progress.outcome

    @property
    def has_player(self) -> bool:
        return self.world.leader is not None

    @property
    def fates(self) -> list[Fate]:
        """Of those of the party that have died or been left behind: for when the game is over."""
        return self.world.progress.fates

    @property
    def last_cause(self) -> str | None:
        return self.fates[-1].cause if self.fates else None

    def living_animals(self) -> list[AnimalSummary]:
        """The truth about every living animal: for measuring, never for deciding."""
        self.world.enter()
        minds = ((animal, get_component(animal, Mind)) for animal in self.world.animals.values())
        return [
            AnimalSummary(
                one.name,
                one.kind,
                one.place,
                mind.plan.behaviour if mind else None,
                one.affiliation.party == PLAYER_PARTY,
            )
            for one, mind in minds
        ]

    def view(self) -> View:
        self.world.enter()
        if not self.world.leader:
            raise InputError("this map has no one to play; give a creature `player = true`")
        return view_of(self.world, self.world.leader)

    def view_as(self, name: str) -> View | None:
        """Any living animal's view, asked for by name: for the hunter's story, never for play."""
        self.world.enter()
        named = (animal for animal in self.world.animals.values() if animal.name == name)
        return next((view_of(self.world, animal) for animal in named), None)

    def digest(self) -> str:
        self.world.enter()
        return digest_of(self.world)

    def turn_hash(self) -> int:
        """Quick, unlike the digest: of all the events so far, and every animal's body now."""
        self.world.enter()
        return turn_hash_of(self.world)

    def take_events(self) -> list[Event]:
        return self.world.event_log.take()

    def ending(self) -> Event:
        fields = {"seed": self.seed, "outcome": self.outcome, "digest": self.digest()}
        return {"turn": self.turn, "type": "end", **fields}

    def play_turn(self) -> None:
        """A whole turn, with the bot in the player's place."""
        self.world.enter()
        self.world.turn += not self.world.in_mid_turn
        self._finish_turn()

    def lead(self, action: Action) -> str | None:
        """Runs until the leader may act again. Returns why, if the action is refused."""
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
        acted, world.turn = len(leader.activity.verbs_done), world.turn + (not world.in_mid_turn)
        refusal = perform(world, leader, action)
        if len(leader.activity.verbs_done) > acted:
            world.in_mid_turn = True
            self._judge(leader)
        else:
            world.turn -= not world.in_mid_turn
        if (
            world.in_mid_turn
            and not world.progress.outcome
            and self._is_ready(leader)
            and not refusal
        ):
            glance(world, leader)
        while self.world.leader and not self._is_ready(self.world.leader):
            if self.outcome and not self.world.in_mid_turn:
                break
            self.world.turn += not self.world.in_mid_turn
            self._finish_turn(led=True)
        return refusal

    def _is_ready(self, leader: Animal) -> bool:
        if self.world.progress.outcome or leader.activity.ticks_spent >= TICKS_PER_TURN:
            return False
        return self._task_of(leader) is None

    def _task_of(self, animal: Animal) -> Task | None:
        """Its long action, unless an alarm has broken that off."""
        world, task = self.world, get_component(animal, Task)
        if (
            task
            and not get_component(animal, Script)
            and is_threat_moving_nearby(view_of(world, animal), self.content)
        ):
            detach(animal, Task)
            narrate(world, animal, "interrupted")
            return None
        return task

    def _finish_turn(self, led: bool = False) -> None:
        """The leader acts first, then the rest in the order of the map; then everyone senses."""
        world = self.world
        leader = world.leader if world.leader and world.leader.body.health else None
        others = [animal for animal in world.animals.values() if animal is not leader]
        for animal in [leader, *others] if leader else others:
            if (
                animal.body.health
                and not world.progress.outcome
                and animal.activity.ticks_spent < TICKS_PER_TURN
            ):
                if animal.activity.doing in _AT_A_TASK and (task := self._task_of(animal)):
                    carry_on(world, animal, task)
                elif not (led and animal is world.leader):
                    self._take_turn(animal)
        run_systems(world)
        world.in_mid_turn = False
        self._judge_turn()
        for listener in self.after_turn:
            listener()

    def _judge_turn(self) -> None:
        world, goal = self.world, self.world.map_file.goal
        survived = goal and goal.survive and world.turn >= goal.survive and world.party_of()
        if survived or world.progress.exit_taken:
            world.progress.outcome = world.progress.outcome or "won"

    def _take_turn(self, animal: Animal) -> None:
        world, thinker = self.world, get_component(animal, Mind) or get_component(animal, Script)
        if thinker is None:
            attach(animal, thinker := Mind(world.dice.seed ^ animal.key.number))
        refused: list[Action] = []
        if isinstance(thinker, Mind) and thinker.plan.failed:
            refused, thinker.plan.failed = [thinker.plan.failed], None
        for _ in range(MOST_TRIES):
            if isinstance(thinker, Script):
                if perform(world, animal, _next_in(thinker), scripted=True):
                    break
            elif perform(world, animal, action := self._decide(animal, thinker, refused)):
                refused.append(action)
                thinker.plan.failed = (
                    action if animal.activity.ticks_spent >= TICKS_PER_TURN else None
                )
            if animal.affiliation.party == PLAYER_PARTY:
                self._judge(animal)
            if (
                animal.activity.ticks_spent >= TICKS_PER_TURN
                or not animal.body.health
                or world.progress.outcome
            ):
                return
            if isinstance(thinker, Mind):
                glance(world, animal)
        animal.activity.ticks_spent = TICKS_PER_TURN
        animal.activity.doing = "hidden" if animal.activity.doing == "hidden" else "still"

    def _decide(self, animal: Animal, mind: Mind, refused: list[Action]) -> Action:
        memory, plan = animal.memory, mind.plan
        alerts = memory.alerts(self.world.turn - 1) if memory.may_have_alerts else []
        at_ease = not (refused or animal.body.held_by) and (
            not alerts or alerts == plan.last_alerts
        )
        if at_ease and plan.actions:
            return plan.actions.pop()
        plan.actions, plan.refused, plan.last_alerts = [], tuple(refused), alerts
        thinker = self.bot if animal.affiliation.party == PLAYER_PARTY else decide
        action = thinker(view_of(self.world, animal), mind, self.content)
        if memory.alert_ranges is not plan.alert_ranges:
            memory.alert_ranges, memory.may_have_alerts = plan.alert_ranges, True
        return WAIT if action in refused else action

    def _judge(self, animal: Animal) -> None:
        goal = self.world.map_file.goal
        if goal and goal.covers(animal.place) and animal.body.health:
            needs = get_component(animal, Needs)
            if not needs or is_fed_enough(needs.hunger, goal.hunger):
                self.world.progress.outcome = "won"


def _next_in(script: Script) -> Action:
    if script.repeat and script.position == len(script.actions):
        script.position = 0
    if script.position == len(script.actions):
        return WAIT
    script.position += 1
    return script.actions[script.position - 1]
