"""A journey: one generated region after another, played as a single match."""

from typing import Any, NamedTuple

from game.basics.grid import Place, distance
from game.content.catalogue import Content
from game.content.maps import Level
from game.countryside.generator import generate_region, load_generated_region
from game.countryside.request import RegionRequest
from game.play.journey_setup import (
    JourneyOptions,
    checked,
    deal_smells,
    first_party,
    scouts_way,
    shuffled,
)
from game.play.match import Match
from game.play.seeds import checked_seed
from game.systems.growing import raised
from game.systems.perceiving import narrate
from game.world.progress import Fate
from game.world.quest import Quest
from game.world.travellers import Traveller, as_traveller, place_travellers
from game.world.world import World


class JourneyProgress(NamedTuple):
    """How far a loaded journey has got."""

    stage: int
    visited: list[str]
    level: Level
    world: World


class JourneyMatch(Match):
    """`level` is the region that the party is in now. Turns count on from one to the next."""

    def __init__(
        self,
        content: Content,
        seed: int,
        choices: JourneyOptions | None = None,
        bot: str = "careful",
        recorded: bool = True,
        only: str | None = None,
        progress: JourneyProgress | None = None,
    ) -> None:
        """With `only`, it is that one region by itself, for trials."""
        seed = checked_seed(seed)
        self.content, self.seed, self.choices = (
            content,
            seed,
            checked(choices or JourneyOptions(), content),
        )
        self.plan, self.only = content.journey[self.choices.journey], only
        stages = (index for index, stage in enumerate(self.plan.stages) if only in stage.regions)
        self.stage = next(stages, 0)
        self.visited: list[str] = []
        """The regions so far."""
        if progress:
            self.stage, self.visited, level, world = progress
            super().__init__(level, content, seed, bot, recorded, world)
            return
        self._travellers = first_party(content, self.choices, seed)
        level = self._make_region(only or scouts_way(self.plan, seed, 0)[0])
        super().__init__(level, content, seed, bot, recorded)

    def _make_region(self, region: str) -> Level:
        plan, difficulty = self.plan, self.content.difficulty[self.choices.difficulty]
        stage = plan.stages[self.stage]
        ways = scouts_way(plan, self.seed, self.stage + 1)
        followed = not ways or self.only or region == scouts_way(plan, self.seed, self.stage)[0]
        self._leg = RegionRequest(
            region, tuple(ways), plan.scout if followed else None,
            stage.lead_minutes * difficulty.lead // 100, difficulty.danger, difficulty.plenty,
            stage.time, plan.scout_kind,
        )  # fmt: skip
        tables = generate_region(self.content, self._leg, self.seed)
        if not self.visited:
            tables["story"] = f"{plan.story} {tables['story']}"
        self.visited.append(region)
        creatures: list[dict[str, Any]] = tables.get("creature", [])
        lairs = [Place(*one["at"]) for one in creatures if one.get("name") == plan.scout]
        self._lair = lairs[0] if lairs else None
        tables["creature"] = [one for one in creatures if one.get("name") != plan.scout]
        self._name_strangers(tables["creature"])
        return load_generated_region(tables, self.content, region)

    def _name_strangers(self, creatures: list[dict[str, Any]]) -> None:
        """Any that could join the party needs a name to go by."""
        party = {one.name for one in self._travellers}
        taken = party | {one.get("name") for one in creatures}
        if len(self.visited) > 1:
            taken |= {fate.name for fate in self.fates}
        names = shuffled(set(self.plan.names) - taken, self.seed, self.visited[-1])
        family = self._travellers[0].traits.family
        for index, one in enumerate(creatures):
            kin = self.content.creature[one["kind"]].family == family
            if one.get("name") in party:
                one["name"] = names.pop() if names else f"{one['name']} {index}"
            elif kin and names and "name" not in one:
                one["name"] = names.pop()

    def _place_party(self, world: World) -> None:
        leg = self._leg
        stage = "find" if not leg.ways else "follow" if leg.scout else "leave"
        smells = deal_smells(self.content, self.plan, self.seed)
        world.progress.quest = Quest(self.plan, stage, world.turn, leg.danger, smells, self._lair)
        place_travellers(
            world, self._travellers, Place(*(world.map_file.start or (0, 0))), self.plan.scout
        )

    def _judge_turn(self) -> None:
        world = self.world
        if world.progress.outcome or not world.leader:
            return
        if world.progress.exit_taken and not self.only:
            self._travel(world, world.progress.exit_taken)
        elif world.turn >= self.plan.winter:
            narrate(world, world.leader, "winter")
            world.progress.fates += [
                Fate(one.name, "winter", world.turn) for one in world.party_of()
            ]
            world.progress.outcome = "lost"
        else:
            super()._judge_turn()

    def _travel(self, old: World, region: str) -> None:
        leader = old.leader
        assert leader
        party = [leader, *(one for one in old.party_of() if one is not leader)]
        near = [one for one in party if distance(one.place, leader.place) <= old.rules.bands.far]
        going = [one for one in near if not one.body.held_by or one is leader]
        old.progress.fates += [
            Fate(one.name, "straying", old.turn) for one in party if one not in going
        ]
        self._travellers = [self._rested(as_traveller(one), leads=one is leader) for one in going]
        names = {one.name for one in going}
        missed = [one.name for one in leader.memory.companions.values() if one.alive]
        self.stage += 1
        self.level = self._make_region(region)
        self.world = world = World(self.level, self.content, self.seed, old.event_log, old.turn)
        world.progress.fates = old.progress.fates
        self._begin()
        assert world.leader
        for name in missed:
            if name not in names:
                narrate(world, world.leader, "left_behind", name=name)
        narrate(world, world.leader, "arrived")
        if not self._leg.scout:
            narrate(world, world.leader, "no_scout", name=self.plan.scout)

    def _rested(self, one: Traveller, leads: bool) -> Traveller:
        """The leader's point is the player's to spend. The others please themselves."""
        plan = self.plan
        one.health = min(one.health + plan.rest_health, one.traits.health)
        one.hunger = min(one.hunger + plan.travel_hunger, 100)
        if leads:
            one.growth.points += 1
        elif plan.improvements:
            trait = shuffled(plan.improvements, self.seed, f"{one.name} {self.stage}")[0]
            one.traits = raised(one.traits, trait, plan.improvements[trait])
        return one
