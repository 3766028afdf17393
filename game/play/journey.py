"""A journey: one generated region after another, played as a single match."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any, NamedTuple, Self

from game.animal.ways_on import WayOn
from game.basics.actions import Action
from game.basics.dice import stable_hash
from game.basics.grid import Place
from game.content.catalogue import Content
from game.content.maps import Level
from game.content.stories.rests import add_rests
from game.countryside.generator import generate_region, load_generated_region
from game.countryside.request import RegionRequest
from game.play.chronicle import Leg, leg_of
from game.play.journey_ending import add_ending, pursuer_for
from game.play.journey_requests import region_request
from game.play.journey_setup import (
    JourneyOptions,
    assign_plant_smells,
    checked_options,
    regions_of_stage,
    starting_party,
)
from game.play.journey_strangers import name_strangers
from game.play.journey_travel import leave_stragglers, rest_party
from game.play.keepsakes import place_keepsakes
from game.play.knack_offers import add_knack_choice, give_first_knack, offered_knacks
from game.play.match import Match
from game.play.pursuit import add_arrival, first_pursuit, next_pursuit, record_pursuer
from game.play.pursuit_reports import PursuitReport, play_out_pursuit
from game.play.rest_events import Rest, add_rest_event
from game.play.route_choice import WAY_OUT, ask_route, chosen_way, route_choice_name
from game.play.route_planning import bare_ways, with_rumours
from game.play.seeds import checked_seed
from game.play.slow_work import ShowWaiting, run_slow_work
from game.systems.perceiving import narrate
from game.systems.pursuit import introduce_pursuer
from game.systems.story.conditions import holds
from game.world.progress import PARTED, STRAYED, Fate
from game.world.pursuit import Pursuit
from game.world.quest import ENDING, Quest
from game.world.travellers import as_traveller, place_travellers
from game.world.world import World


class JourneyProgress(NamedTuple):
    """The state of a journey that has been loaded from a save."""

    stage: int
    visited: list[str]
    level: Level
    world: World
    legs: list[Leg]


class JourneyMatch(Match):
    """A match over several regions. `level` is the current one, and turns count on throughout."""

    show_waiting: ShowWaiting | None = None
    """What a window draws while the way on is worked out, which takes many frames."""

    def __init__(
        self,
        content: Content,
        seed: int,
        choices: JourneyOptions | None = None,
        bot: str = "careful",
        log_events: bool = True,
        only_region: str | None = None,
        progress: JourneyProgress | None = None,
    ) -> None:
        """Start a journey, or continue from `progress`. `only_region` plays one region alone."""
        seed = checked_seed(seed)
        self.content, self.seed, self.choices = (
            content,
            seed,
            checked_options(choices or JourneyOptions(), content),
        )
        self.journey, self.only_region = content.journey[self.choices.journey], only_region
        stages = (
            index for index, stage in enumerate(self.journey.stages) if only_region in stage.regions
        )
        self.stage = next(stages, 0)
        self.visited: list[str] = []
        """The regions so far."""
        self.legs: list[Leg] = []
        """The regions that it has left. A released save has none from before it was loaded."""
        self.pursuit_report: PursuitReport | None = None
        """How the last region went, if the party has left one since the game was loaded."""
        if progress:
            self.stage, self.visited, level, world, self.legs = progress
            super().__init__(level, content, seed, bot, log_events, world)
            return
        self._travellers = starting_party(content, self.choices, seed)
        if self.journey.knack_options:
            give_first_knack(content, self._travellers)
        is_safe = not content.difficulty[self.choices.difficulty].danger
        percent, pursuer = self._head_start_percent, self.choices.pursuer
        self._pursuit = None if is_safe else first_pursuit(self.journey, seed, percent, pursuer)
        region = only_region or regions_of_stage(self.journey, seed, 0)[0]
        level = self._generate_region(WayOn(region, region))
        super().__init__(level, content, seed, bot, log_events)

    def copy(self) -> Self:
        twin = super().copy()
        twin.visited, twin.legs = list(self.visited), list(self.legs)
        return twin

    @property
    def _head_start_percent(self) -> int:
        return self.content.difficulty[self.choices.difficulty].head_start

    def _request_for(self, way: WayOn, stage_index: int, flags: Iterable[str]) -> RegionRequest:
        return region_request(
            self.content, self.choices, self.seed, self.visited, way, stage_index, flags
        )

    def _generate_region(
        self, way: WayOn, flags: Iterable[str] = (), believed_alive: Collection[str] = ()
    ) -> Level:
        """Generate a region for the current stage, and add it to those visited.

        The scout is left out of the map, and the ending is told where she lies.
        """
        journey, difficulty = self.journey, self.content.difficulty[self.choices.difficulty]
        self._request = self._request_for(way, self.stage, flags)
        region, exits = way.region, self._request.ways
        tables = generate_region(self.content, self._request, self.seed)
        if not self.visited:
            tables["story"] = f"{journey.story} {tables['story']}"
        else:
            add_rests(tables, journey.rests)
            leader, purpose = self._travellers[0].traits, f"{self.seed} {self.stage}"
            knacks = offered_knacks(self.content, leader, journey.knack_options, purpose)
            add_knack_choice(tables, self.content, leader, knacks)
        self.visited.append(region)
        creatures: list[dict[str, Any]] = tables.get("creature", [])
        scout_at = next((one["at"] for one in creatures if one.get("name") == journey.scout), None)
        if not exits:
            pursuer = self._pursuit.pursuer if self._pursuit else None
            add_ending(tables, self.content, journey, difficulty.danger, scout_at, pursuer)
        tables["creature"] = [
            creature for creature in creatures if creature.get("name") != journey.scout
        ]
        gone = [fate.name for fate in self.fates] if len(self.visited) > 1 else []
        name_strangers(
            tables["creature"], self.content, journey, self.seed, region, self._travellers, gone
        )
        if journey.rest_events and len(self.visited) > 1:
            rest = self._rest_before(region, flags, believed_alive)
            add_rest_event(tables, self.content, journey, rest)
        if self._pursuit:
            ways = [Place(*tile["at"]) for tile in tables.get("exit", ())]
            ways = ways or [Place(*(scout_at or tables["start"]))]
            home = ways[stable_hash(f"{self.seed} {region} way out") % len(ways)]
            animal = pursuer_for(self.content, journey, self._pursuit.pursuer)
            add_arrival(tables, animal, home)
        return load_generated_region(tables, self.content, region)

    def _rest_before(
        self, region: str, flags: Iterable[str], believed_alive: Collection[str]
    ) -> Rest:
        """Describe the rest. `world` is still that of the region that the party has left."""
        lost = [
            fate.name
            for fate in self.fates
            if fate.turn > self.world.first_turn and fate.cause not in (PARTED, STRAYED)
            if fate.name not in believed_alive
        ]
        names = [each.name for each in self._travellers] + [fate.name for fate in self.fates]
        return Rest(
            self.seed, self.stage, region, self._travellers, self._pursuit, lost, names, flags
        )

    def _place_party(self, world: World) -> None:
        """Set the region's quest, and put the travelling party at its start."""
        request = self._request
        stage = ENDING if not request.ways else "follow" if request.scout else "leave"
        smells = assign_plant_smells(self.content, self.journey, self.seed)
        world.progress.quest = Quest(self.journey, stage, world.turn, request.danger, smells)
        pursuit = world.progress.pursuit = self._pursuit
        world.event_log.add(
            world.turn,
            "region",
            name=request.region,
            pursuer=self.content.pursuer[pursuit.pursuer].name if pursuit else None,
            head_start=pursuit.head_start if pursuit else None,
        )
        place_travellers(
            world, self._travellers, Place(*(world.map_file.start or (0, 0))), self.journey.scout
        )
        place_keepsakes(world, self.journey.keepsakes)
        if pursuit:
            introduce_pursuer(world, pursuit)

    def _check_outcome(self) -> None:
        """Move on to the next region if an exit was taken, or end the game when winter comes."""
        world = self.world
        if world.progress.outcome or not world.leader:
            return
        record_pursuer(world)
        if way := self._way_taken(world):
            self._move_party_to(world, way)
        elif world.turn >= self.journey.winter:
            narrate(world, world.leader, "winter")
            world.progress.fates += [
                Fate(member.name, "winter", world.turn) for member in world.party_of()
            ]
            world.progress.outcome = "lost"
        else:
            super()._check_outcome()

    @property
    def ways_on(self) -> tuple[WayOn, ...]:
        """Return the ways between which the open choice is, if it is the choice of route."""
        story, ways = self.world.story, self.world.progress.ways
        return ways if ways and story.offered and story.choices[0] == self._route_name else ()

    @property
    def _route_name(self) -> str:
        return route_choice_name(self.world, self.journey, self.visited[-1])

    def act_as_leader(self, action: Action) -> str | None:
        """Have the leader act. If it has picked a way on, the party goes at once."""
        refusal, world = super().act_as_leader(action), self.world
        if not (world.in_mid_turn or self.outcome) and (way := chosen_way(world)):
            self._move_party_to(world, way)
        return refusal

    def _way_taken(self, world: World) -> WayOn | None:
        """Return the way by which the party leaves now. At a way out with several, ask first."""
        progress, route = world.progress, self.journey.route
        if self.only_region or not progress.exit_taken or chosen_way(world):
            return chosen_way(world)
        ways = bare_ways(self.journey, self.seed, self.stage + 1, self.visited)
        if not route or progress.exit_taken != WAY_OUT:
            to = progress.exit_taken
            return next((way for way in ways if way.name == to), WayOn(to, to, has_signs=False))
        progress.exit_taken = None
        if self._route_name not in world.story.choices:
            request_for = partial(
                self._request_for, stage_index=self.stage + 1, flags=world.story.flags
            )
            forecast = partial(
                with_rumours, ways, self.content, route, self.seed, request_for,
                lambda prize: holds(world, prize.when),
            )  # fmt: skip
            progress.ways = tuple(run_slow_work(forecast, self.show_waiting))
            self.level = ask_route(world, self.level, self.journey, self._route_name)
        return None

    def _move_party_to(self, old: World, way: WayOn) -> None:
        run_slow_work(partial(self._replace_world, old, way), self.show_waiting)

    def _replace_world(self, old: World, way: WayOn) -> None:
        """Replace the world with the next region. Distant or held companions stay behind."""
        leader = old.leader
        assert leader
        going = leave_stragglers(old, leader)
        self._travellers = [as_traveller(member) for member in going]
        foraging = self.journey.foraging.cost(self._travellers[0].hunger)
        season = self.content.season[self.choices.season]
        rest_party(self._travellers, self.journey, season, self.seed, self.stage)
        names = {member.name for member in going}
        believed_alive = [
            member.name for member in leader.memory.companions.values() if member.alive
        ]
        event_log, turn, fates = old.event_log, old.turn, old.progress.fates
        story = old.story.carried_over()
        self._pursuit = self._finish_pursuit(old)
        self.legs.append(leg_of(turn, self.pursuit_report))
        if pursuit := self._pursuit:
            turns = self.journey.head_start.less(pursuit.head_start, way.detour + foraging)
            pursuit.head_start = pursuit.estimate = turns
        self.stage += 1
        self.level = self._generate_region(way, story.flags, believed_alive)
        self.world = world = World(self.level, self.content, self.seed, event_log, turn)
        world.progress.fates = fates
        world.set_story(story)
        self._start_world()
        assert world.leader
        for name in believed_alive:
            if name not in names:
                narrate(world, world.leader, "left_behind", name=name)
        narrate(world, world.leader, "arrived")
        if foraging and pursuit:
            narrate(world, world.leader, "foraged", turns=foraging)
        if not self._request.scout:
            narrate(world, world.leader, "no_scout", name=self.journey.scout)

    def _finish_pursuit(self, old: World) -> Pursuit | None:
        """Play out the pursuit of the region that the party is leaving, and return the next."""
        if not (pursuit := old.progress.pursuit):
            return None
        head_start = self.journey.head_start
        match = Match(self.level, self.content, self.seed, world=old)
        self.pursuit_report = report = play_out_pursuit(match, head_start.longest_useful_lead)
        return next_pursuit(self.journey, pursuit, report.lead, self._head_start_percent)
