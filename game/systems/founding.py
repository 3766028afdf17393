"""The end of a journey: find the scout, dig a warren, mark it, win a mate, and hold it."""

from collections.abc import Callable

from game.basics.clock import DAY, HOUR
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.content.creatures import Creature
from game.content.field_types import normalise_name
from game.systems.perceiving import narrate
from game.world.components import PLAYER_PARTY, Sign, Thing
from game.world.factories import make_animal
from game.world.queries import System, query
from game.world.quest import Quest
from game.world.travellers import free_tiles, has_room, join_party
from game.world.world import World


class FoundingSystem(System):
    """Moves the quest on through the last region's stages, and ends the game when it is won."""

    def process(self, world: World) -> None:
        quest, leader = world.progress.quest, world.leader
        if not quest or not leader or world.progress.outcome or quest.stage not in _STAGES:
            return
        if quest.stage in ("dig", "door"):
            _restart_if_site_moved(world, quest)
        while quest.stage in _STAGES and _STAGES[quest.stage](world, quest):
            order = [*_STAGES, "won"]
            quest.stage, quest.stage_began, quest.stage_progress = (
                order[order.index(quest.stage) + 1],
                world.turn,
                0,
            )
            narrate(world, leader, f"reached_{quest.stage}", name=quest.journey.scout)
        if quest.stage == "won":
            world.progress.outcome = "won"


def _run_find_stage(world: World, quest: Quest) -> bool:
    """Create the scout once the leader is near her place, and return whether that has happened."""
    journey, scout_place = quest.journey, quest.scout_place
    near = journey.founding.found_metres
    finders = [
        member
        for member in world.party_of()
        if not scout_place or distance(member.place, scout_place) <= near
    ]
    if world.leader not in finders:
        return False
    traits = world.content.creature[journey.scout_kind].model_copy(update={"profession": "scout"})
    fallback = finders[0].place
    place = next(free_tiles(world, scout_place or fallback, traits), fallback)
    scout = make_animal(world, journey.scout, journey.scout_kind, traits, place, kin=PLAYER_PARTY)
    if world.leader and has_room(world, world.leader):
        join_party(world, finders[0], scout)
    return True


def _run_site_stage(world: World, quest: Quest) -> bool:
    """Take the first mouth that the party has dug as the site, and return whether there is one."""
    quest.warren_site = next(iter(_dug_mouths(world, quest)), None)
    return quest.warren_site is not None


def _restart_if_site_moved(world: World, quest: Quest) -> None:
    """Start digging afresh if the newest mouth is too far from the warren's site."""
    latest = _dug_mouths(world, quest)[-1]
    if not _is_in_warren(quest, latest):
        quest.warren_site, quest.stage = latest, "dig"


def _run_dig_stage(world: World, quest: Quest) -> bool:
    """Count the warren's tunnels, and return whether there are enough."""
    tunnels = [
        place for place in quest.dug if place.layer == BURROW and _is_in_warren(quest, place)
    ]
    quest.stage_progress = sum(not world.ground.at(place).mouth for place in tunnels)
    return quest.stage_progress >= quest.journey.founding.tunnels


def _run_door_stage(world: World, quest: Quest) -> bool:
    """Return whether the warren has a second mouth far enough from the first."""
    return any(
        quest.warren_site
        and distance(mouth, quest.warren_site) >= quest.journey.founding.door_metres
        for mouth in _dug_mouths(world, quest)
        if _is_in_warren(quest, mouth)
    )


def _run_mark_stage(world: World, quest: Quest) -> bool:
    """Count the party's spaced-out marks at the warren, and return whether there are enough."""
    founding, counted = quest.journey.founding, [quest.warren_site or Place(0, 0)]
    for thing, sign in query(Thing, Sign):
        ours = sign.form == "mark" and PLAYER_PARTY in sign.scent.groups
        apart = all(distance(thing.place, place) >= founding.marks_apart for place in counted)
        if ours and apart and thing.place.layer == SURFACE and _is_in_warren(quest, thing.place):
            counted.append(thing.place)
    quest.stage_progress = len(counted) - 1
    return quest.stage_progress >= founding.marks


def _run_mate_stage(world: World, quest: Quest) -> bool:
    """Return whether the party has a breeding pair. Until it has, send a suitor at intervals."""
    party, founding = [member.traits for member in world.party_of()], quest.journey.founding
    if quest.courted or any(
        member.breeding and other.sex != member.sex for member in party for other in party
    ):
        return True
    if world.leader and (world.turn - quest.stage_began) % founding.suitor_turns == 0:
        sex = "male" if world.leader.traits.sex == "female" else "female"
        changes = {"sex": sex, "breeding": True, "home_range": founding.marks_apart}
        # It has come to be found, so it neither loiters nor lies low on the way.
        usual = world.content.creature[founding.suitor].behaviours
        changes |= {
            "idle_turns": 1,
            "behaviours": tuple(weighted for weighted in usual if weighted[0] != "freeze"),
        }
        taken = world.names.animal_names()
        names = (name for name in quest.journey.names if normalise_name(name) not in taken)
        _spawn_visitor(world, quest, founding.suitor, changes, next(names, None))
    return False


def _run_night_stage(world: World, quest: Quest) -> bool:
    """Set the clock to night, send in the hunters, and return whether the night is over."""
    founding, elapsed = quest.journey.founding, world.turn - quest.stage_began
    if not elapsed:
        dawn = world.clock.minutes(world.turn + founding.night_turns)
        world.clock = world.clock._replace(start=(world.rules.time.dawn * HOUR - dawn) % DAY)
    count = (founding.hunter_count * quest.danger + 50) // 100 if founding.hunters else 0
    # They come one by one, in the first half of the night.
    for number in range(count):
        if elapsed == number * founding.night_turns // (2 * count):
            first = world.dice.roll(len(founding.hunters), quest.stage_began, 0, 0, "last night")
            kind = founding.hunters[(first + number) % len(founding.hunters)]
            _spawn_visitor(world, quest, kind, {"home_range": founding.metres})
    return elapsed >= founding.night_turns


def _run_return_stage(world: World, quest: Quest) -> bool:
    """Return whether the leader is back at the warren."""
    return world.leader is not None and _is_in_warren(quest, world.leader.place)


_STAGES: dict[str, Callable[[World, Quest], bool]] = {
    "find": _run_find_stage,
    "site": _run_site_stage,
    "dig": _run_dig_stage,
    "door": _run_door_stage,
    "mark": _run_mark_stage,
    "mate": _run_mate_stage,
    "night": _run_night_stage,
    "return": _run_return_stage,
}
"""The stages in order. Each function runs once a turn, and returns whether its stage is done."""


def _dug_mouths(world: World, quest: Quest) -> list[Place]:
    return [place for place in quest.dug if place.layer == SURFACE and world.ground.at(place).mouth]


def _is_in_warren(quest: Quest, place: Place) -> bool:
    return (
        quest.warren_site is not None
        and distance(place, quest.warren_site) <= quest.journey.founding.metres
    )


def _spawn_visitor(
    world: World, quest: Quest, kind: str, changes: dict[str, object], name: str | None = None
) -> None:
    """Create an animal some way from the warren, with the warren as its home."""
    traits: Creature = world.content.creature[kind].model_copy(update=changes)
    site, chart = quest.warren_site or Place(0, 0), world.ground.chart
    first = world.dice.roll(len(DIRECTIONS), world.turn, 0, 0, "arrival")
    directions = DIRECTIONS[first:] + DIRECTIONS[:first]
    spots = (site.away(direction, quest.journey.founding.approach) for direction in directions)
    margin = quest.journey.founding.marks_apart
    spot = next((place for place in spots if all(map(chart.holds, place.around(margin)))), site)
    # A mod's creature may fit on no tile here, and then it does not come.
    if place := next(free_tiles(world, spot, traits), None):
        name = name or world.names.new_name(kind, world.names.animal_names())
        make_animal(world, name, kind, traits, place).affiliation.home = site
