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


class Founding(System):
    def process(self, world: World) -> None:
        quest, leader = world.progress.quest, world.leader
        if not quest or not leader or world.progress.outcome or quest.stage not in _STAGES:
            return
        if quest.stage in ("dig", "door"):
            _move_site(world, quest)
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


def _find(world: World, quest: Quest) -> bool:
    journey, lair = quest.journey, quest.scout_place
    near = journey.founding.found_metres
    finders = [one for one in world.party_of() if not lair or distance(one.place, lair) <= near]
    if world.leader not in finders:
        return False
    traits = world.content.creature[journey.scout_kind].model_copy(update={"profession": "scout"})
    spare = finders[0].place
    place = next(free_tiles(world, lair or spare, traits), spare)
    scout = make_animal(world, journey.scout, journey.scout_kind, traits, place, kin=PLAYER_PARTY)
    if world.leader and has_room(world, world.leader):
        join_party(world, finders[0], scout)
    return True


def _site(world: World, quest: Quest) -> bool:
    quest.warren_site = next(iter(_mouths(world, quest)), None)
    return quest.warren_site is not None


def _move_site(world: World, quest: Quest) -> None:
    """A mouth sunk far from the first is a fresh start."""
    latest = _mouths(world, quest)[-1]
    if not _is_in_warren(quest, latest):
        quest.warren_site, quest.stage = latest, "dig"


def _dig(world: World, quest: Quest) -> bool:
    runs = [one for one in quest.dug if one.layer == BURROW and _is_in_warren(quest, one)]
    quest.stage_progress = sum(not world.ground.at(place).mouth for place in runs)
    return quest.stage_progress >= quest.journey.founding.tunnels


def _door(world: World, quest: Quest) -> bool:
    return any(
        quest.warren_site
        and distance(mouth, quest.warren_site) >= quest.journey.founding.door_metres
        for mouth in _mouths(world, quest)
        if _is_in_warren(quest, mouth)
    )


def _mark(world: World, quest: Quest) -> bool:
    founding, posts = quest.journey.founding, [quest.warren_site or Place(0, 0)]
    for thing, sign in query(Thing, Sign):
        ours = sign.form == "mark" and PLAYER_PARTY in sign.scent.groups
        apart = all(distance(thing.place, post) >= founding.marks_apart for post in posts)
        if ours and apart and thing.place.layer == SURFACE and _is_in_warren(quest, thing.place):
            posts.append(thing.place)
    quest.stage_progress = len(posts) - 1
    return quest.stage_progress >= founding.marks


def _mate(world: World, quest: Quest) -> bool:
    party, founding = [one.traits for one in world.party_of()], quest.journey.founding
    if quest.courted or any(
        one.breeding and other.sex != one.sex for one in party for other in party
    ):
        return True
    if world.leader and (world.turn - quest.stage_began) % founding.suitor_turns == 0:
        sex = "male" if world.leader.traits.sex == "female" else "female"
        changes = {"sex": sex, "breeding": True, "home_range": founding.marks_apart}
        # It has come to be found, so it neither loiters nor lies low on the way.
        usual = world.content.creature[founding.suitor].behaviours
        changes |= {
            "idle_turns": 1,
            "behaviours": tuple(one for one in usual if one[0] != "freeze"),
        }
        taken = world.names.animal_names()
        names = (name for name in quest.journey.names if normalise_name(name) not in taken)
        _come(world, quest, founding.suitor, changes, next(names, None))
    return False


def _night(world: World, quest: Quest) -> bool:
    founding, gone = quest.journey.founding, world.turn - quest.stage_began
    if not gone:
        dawn = world.clock.minutes(world.turn + founding.night_turns)
        world.clock = world.clock._replace(start=(world.rules.time.dawn * HOUR - dawn) % DAY)
    count = (founding.hunter_count * quest.danger + 50) // 100 if founding.hunters else 0
    # They come one by one, in the first half of the night.
    for number in range(count):
        if gone == number * founding.night_turns // (2 * count):
            first = world.dice.roll(len(founding.hunters), quest.stage_began, 0, 0, "last night")
            kind = founding.hunters[(first + number) % len(founding.hunters)]
            _come(world, quest, kind, {"home_range": founding.metres})
    return gone >= founding.night_turns


def _return(world: World, quest: Quest) -> bool:
    return world.leader is not None and _is_in_warren(quest, world.leader.place)


_STAGES: dict[str, Callable[[World, Quest], bool]] = {
    stage.__name__.lstrip("_"): stage
    for stage in (_find, _site, _dig, _door, _mark, _mate, _night, _return)
}


def _mouths(world: World, quest: Quest) -> list[Place]:
    return [one for one in quest.dug if one.layer == SURFACE and world.ground.at(one).mouth]


def _is_in_warren(quest: Quest, place: Place) -> bool:
    return (
        quest.warren_site is not None
        and distance(place, quest.warren_site) <= quest.journey.founding.metres
    )


def _come(
    world: World, quest: Quest, kind: str, changes: dict[str, object], name: str | None = None
) -> None:
    """It arrives some way off, and takes the marked ground for its range."""
    traits: Creature = world.content.creature[kind].model_copy(update=changes)
    site, chart = quest.warren_site or Place(0, 0), world.ground.chart
    first = world.dice.roll(len(DIRECTIONS), world.turn, 0, 0, "arrival")
    ways = DIRECTIONS[first:] + DIRECTIONS[:first]
    spots = (site.away(way, quest.journey.founding.approach) for way in ways)
    margin = quest.journey.founding.marks_apart
    spot = next((one for one in spots if all(map(chart.holds, one.around(margin)))), site)
    # A mod's creature may fit on no tile here, and then it does not come.
    if place := next(free_tiles(world, spot, traits), None):
        name = name or world.names.new_name(kind, world.names.animal_names())
        make_animal(world, name, kind, traits, place).affiliation.home = site
