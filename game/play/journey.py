"""A journey: one generated region after another, played as a single match."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.basics.dice import stable_hash
from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.maps import Level
from game.content.stories.rests import add_rests
from game.countryside.generator import generate_region, load_generated_region
from game.countryside.request import RegionRequest
from game.play.chronicle import Leg, leg_of
from game.play.journey_cast import Cast
from game.play.journey_ending import add_ending, pursuer_for, strengthen_pursuer
from game.play.journey_setup import (
    JourneyOptions,
    assign_plant_smells,
    checked_options,
    free_names,
    regions_of_stage,
    seeded_shuffle,
    starting_party,
)
from game.play.match import Match
from game.play.pursuit import add_arrival, first_pursuit, next_pursuit, record_pursuer
from game.play.pursuit_reports import PursuitReport, play_out_pursuit
from game.play.rest_events import Rest, add_rest_event
from game.play.seeds import checked_seed
from game.rules.sight import light_at
from game.systems.growth import with_raised_trait
from game.systems.perceiving import narrate
from game.systems.pursuit import introduce_pursuer
from game.world.progress import PARTED, Fate
from game.world.pursuit import Pursuit
from game.world.quest import ENDING, Quest
from game.world.travellers import Traveller, as_traveller, place_travellers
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
        is_safe = not content.difficulty[self.choices.difficulty].danger
        percent, pursuer = self._head_start_percent, self.choices.pursuer
        self._pursuit = None if is_safe else first_pursuit(self.journey, seed, percent, pursuer)
        level = self._generate_region(only_region or regions_of_stage(self.journey, seed, 0)[0])
        super().__init__(level, content, seed, bot, log_events)

    @property
    def _head_start_percent(self) -> int:
        return self.content.difficulty[self.choices.difficulty].head_start

    def _generate_region(self, region: str, flags: Iterable[str] = ()) -> Level:
        """Generate a region for the current stage, and add it to those visited.

        The scout is left out of the map, and the ending is told where she lies.
        """
        journey, difficulty = self.journey, self.content.difficulty[self.choices.difficulty]
        stage, season = journey.stages[self.stage], self.content.season[self.choices.season]
        exits = regions_of_stage(journey, self.seed, self.stage + 1)
        scout_came_here = (
            not exits
            or self.only_region
            or region == regions_of_stage(journey, self.seed, self.stage)[0]
        )
        self._request = RegionRequest(
            region, tuple(exits), journey.scout if scout_came_here else None,
            stage.lead_minutes * difficulty.lead // 100,
            difficulty.danger * season.danger // 100, difficulty.plenty * season.plenty // 100,
            stage.time, journey.scout_kind, bool(journey.rests or journey.rest_events or not exits),
            light_at(self.content.rules, stage.time), frozenset(flags), season=season,
        )  # fmt: skip
        tables = generate_region(self.content, self._request, self.seed)
        if not self.visited:
            tables["story"] = f"{journey.story} {tables['story']}"
        else:
            add_rests(tables, journey.rests)
        self.visited.append(region)
        creatures: list[dict[str, Any]] = tables.get("creature", [])
        scout_at = next((one["at"] for one in creatures if one.get("name") == journey.scout), None)
        if not exits:
            pursuer = self._pursuit.pursuer if self._pursuit else None
            add_ending(tables, self.content, journey, difficulty.danger, scout_at, pursuer)
        tables["creature"] = [
            creature for creature in creatures if creature.get("name") != journey.scout
        ]
        self._name_strangers(tables["creature"])
        if journey.rest_events and len(self.visited) > 1:
            add_rest_event(tables, self.content, journey, self._rest_before(region, flags))
        if self._pursuit:
            ways = [Place(*way["at"]) for way in tables.get("exit", ())]
            ways = ways or [Place(*(scout_at or tables["start"]))]
            home = ways[stable_hash(f"{self.seed} {region} way out") % len(ways)]
            animal = pursuer_for(self.content, journey, self._pursuit.pursuer)
            add_arrival(tables, animal, home)
        return load_generated_region(tables, self.content, region)

    def _rest_before(self, region: str, flags: Iterable[str]) -> Rest:
        """Describe the rest. `world` is still that of the region that the party has left."""
        lost = [
            fate.name
            for fate in self.fates
            if fate.turn > self.world.first_turn and fate.cause not in (PARTED, "straying")
        ]
        names = [each.name for each in self._travellers] + [fate.name for fate in self.fates]
        return Rest(
            self.seed, self.stage, region, self._travellers, self._pursuit, lost, names, flags
        )

    def _name_strangers(self, creatures: list[dict[str, Any]]) -> None:
        """Name the creatures that could join the party, and rename any with a member's name."""
        party = {traveller.name for traveller in self._travellers}
        taken = party | {creature.get("name") for creature in creatures}
        if len(self.visited) > 1:
            taken |= {fate.name for fate in self.fates}
        names = seeded_shuffle(
            set(free_names(self.content, self.journey)) - taken, self.seed, self.visited[-1]
        )
        family = self._travellers[0].traits.family
        cast = Cast(self.content, self.journey, self.seed, self.visited[-1], filter(None, taken))
        for index, creature in enumerate(creatures):
            same_family = self.content.creature[creature["kind"]].family == family
            if creature.get("name") in party:
                creature["name"] = names.pop() if names else f"{creature['name']} {index}"
            elif same_family and "name" not in creature:
                sexes = [creature["sex"]] if "sex" in creature else ["female", "male"]
                if key := cast.draw(family, sexes):
                    creature |= {"name": self.content.character[key].name, "character": key}
                elif names:
                    creature["name"] = names.pop()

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
        if pursuit:
            introduce_pursuer(world, pursuit)

    def _check_outcome(self) -> None:
        """Move on to the next region if an exit was taken, or end the game when winter comes."""
        world = self.world
        if world.progress.outcome or not world.leader:
            return
        record_pursuer(world)
        strengthen_pursuer(world, self.journey)
        if world.progress.exit_taken and not self.only_region:
            self._move_party_to(world, world.progress.exit_taken)
        elif world.turn >= self.journey.winter:
            narrate(world, world.leader, "winter")
            world.progress.fates += [
                Fate(member.name, "winter", world.turn) for member in world.party_of()
            ]
            world.progress.outcome = "lost"
        else:
            super()._check_outcome()

    def _move_party_to(self, old: World, region: str) -> None:
        """Replace the world with the next region. Distant or held companions stay behind."""
        leader = old.leader
        assert leader
        party = [leader, *(member for member in old.party_of() if member is not leader)]
        near = [
            member
            for member in party
            if distance(member.place, leader.place) <= old.rules.bands.far
        ]
        going = [member for member in near if not member.body.held_by or member is leader]
        old.progress.fates += [
            Fate(member.name, "straying", old.turn) for member in party if member not in going
        ]
        self._travellers = [
            self._apply_travel_effects(as_traveller(member), is_leader=member is leader)
            for member in going
        ]
        names = {member.name for member in going}
        believed_alive = [
            member.name for member in leader.memory.companions.values() if member.alive
        ]
        event_log, turn, fates = old.event_log, old.turn, old.progress.fates
        story = old.story.carried_over()
        self._pursuit = self._finish_pursuit(old)
        self.legs.append(leg_of(turn, self.pursuit_report))
        self.stage += 1
        self.level = self._generate_region(region, story.flags)
        self.world = world = World(self.level, self.content, self.seed, event_log, turn)
        world.progress.fates = fates
        world.set_story(story)
        self._start_world()
        assert world.leader
        for name in believed_alive:
            if name not in names:
                narrate(world, world.leader, "left_behind", name=name)
        narrate(world, world.leader, "arrived")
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

    def _apply_travel_effects(self, traveller: Traveller, is_leader: bool) -> Traveller:
        """Add the health, hunger and improvement gained between regions, and return it.

        The leader gets a point for the player to spend. A companion's improvement is picked by the
        seed.
        """
        journey = self.journey
        traveller.health = min(traveller.health + journey.rest_health, traveller.traits.health)
        hunger = journey.travel_hunger + self.content.season[self.choices.season].hunger
        traveller.hunger = min(traveller.hunger + hunger, 100)
        if is_leader:
            traveller.growth.points += 1
        elif journey.improvements:
            trait = seeded_shuffle(
                journey.improvements, self.seed, f"{traveller.name} {self.stage}"
            )[0]
            traveller.traits = with_raised_trait(
                traveller.traits, trait, journey.improvements[trait]
            )
        return traveller
