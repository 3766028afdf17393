"""What knacks find with no check: animals by ear or nose, and things by nose."""

from collections.abc import Iterator

import numpy as np

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.animal.wording import position_from
from game.basics.directions import cosine_threshold
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.senses import HEARING, SEEN_ANIMALS, SIGHT, SMELL
from game.content.knacks import ANIMAL_TARGETS, Detection
from game.rules.knacks import applies
from game.rules.smell import upwindness
from game.systems.din import din_deafness
from game.systems.food import item_name_for, item_percept
from game.systems.gaze import Gaze
from game.systems.perceiving import narrate, remember_percept
from game.systems.recognition import is_hidden_from, name_if_met, read_scent
from game.systems.secrets import reveal
from game.systems.signs import sign_percept
from game.world.components import Animal, ItemStack, Secret, Sign, Thing
from game.world.queries import System, get_component, query
from game.world.spatial_index import creation_order
from game.world.world import World


def is_scentless(world: World, animal: Animal) -> bool:
    """Return whether a knack keeps its body's smell off the air, as it has moved in this turn."""
    cases = world.content.abilities_of(animal.traits).scentless
    return bool(cases) and applies(cases, animal.activity.gait, world.ground.at(animal.place))


def detected_sounds(world: World, animal: Animal) -> Percepts:
    """Return a sound, with its exact place, for each unseen animal that its knacks hear."""
    found: Percepts = {}
    for detection, other, metres in _detected_animals(world, animal, HEARING):
        if other.key not in animal.memory.present[SEEN_ANIMALS]:
            found[other.key] = Percept(
                HEARING, "sound", animal.name, world.turn, animal.place, other.kind,
                name_if_met(animal, other.scent), animal.place.towards(other.place), metres,
                other.place, look=detection.noise or other.activity.gait or "walk",
            )  # fmt: skip
    return found


def detected_smells(world: World, animal: Animal) -> Percepts:
    """Return a smell, with its exact place, for each animal that its knacks find."""
    found: Percepts = {}
    for detection, other, metres in _detected_animals(world, animal, SMELL):
        is_masked = other.place in world.odours.masked_tiles or is_scentless(world, other)
        if not is_masked and _air_carries(world, animal, detection, other.place):
            kind, name, facts, familiar = read_scent(world, animal, other.scent, identified=True)
            found[other.key] = Percept(
                SMELL, "body", animal.name, world.turn, animal.place, kind, name,
                animal.place.towards(other.place), metres, other.place, facts, familiar=familiar,
            )  # fmt: skip
    return found


def _working(world: World, animal: Animal, sense: str) -> Iterator[Detection]:
    """Yield the animal's detections by one sense that work in this turn."""
    if sense == HEARING and din_deafness(world):
        return
    done = animal.activity.verbs_done
    for detection in world.content.abilities_of(animal.traits).detects:
        is_due = not detection.after or any(verb in done for verb in detection.after)
        if detection.sense == sense and is_due and sense not in animal.traits.lacks:
            yield detection


def _detected_animals(
    world: World, animal: Animal, sense: str
) -> Iterator[tuple[Detection, Animal, int]]:
    for detection in _working(world, animal, sense):
        if detection.of not in ANIMAL_TARGETS:
            continue
        near = world.positions.animals_within(animal.place, detection.within)
        for other in sorted(near, key=creation_order):
            moved = bool(other.activity.strides)
            doings = (
                ("any", "still") if not moved else ("any", "walking" * (not other.traits.flies))
            )
            if (
                other.affiliation.party != animal.affiliation.party
                and detection.doing in doings
                and (detection.of == "animals" or other.traits.preys_on(animal.traits))
                and _is_in_wind(world, animal, detection, other.place)
            ):
                yield detection, other, distance(animal.place, other.place)


def _is_in_wind(world: World, animal: Animal, detection: Detection, place: Place) -> bool:
    if not detection.upwind:
        return True
    wind = world.air.wind_from if animal.place.layer == SURFACE else None
    upwind = upwindness(wind, animal.place, place)
    return upwind is not None and upwind >= cosine_threshold(world.rules.smell.upwind_degrees)


def _air_carries(world: World, animal: Animal, detection: Detection, place: Place) -> bool:
    """Return whether a smell comes from a place to the animal, whose own nose is not masked."""
    here, reach = animal.place, detection.within
    if (metres := distance(here, place)) > reach or here in world.odours.masked_tiles:
        return False
    if world.ground.at(here).fragrance or world.ground.at(place).fragrance:
        return False
    return world.ground.walls.air_path(place, here, metres, reach) is not None


class ThingDetectionSystem(System):
    """Finds things by knacks, and lets the leader see keepsakes from afar."""

    def process(self, world: World) -> None:
        for animal in sorted(world.changes.knack_owners, key=creation_order):
            # The leader tells the party what it finds.
            if animal is world.leader or not animal.memory.journal:
                for detection in _working(world, animal, SMELL):
                    _detect_things(world, animal, detection)
        if (leader := world.leader) and leader.body.health:
            _spot_keepsakes(world, leader)


def _detect_things(world: World, animal: Animal, detection: Detection) -> None:
    def reaches(thing: Thing) -> bool:
        return _air_carries(world, animal, detection, thing.place) and _is_in_wind(
            world, animal, detection, thing.place
        )

    known = animal.memory.remembered
    if detection.of == "burrows":
        _chart_burrows(world, animal, detection.within)
    elif detection.of == "marks":
        for thing, sign in query(Thing, Sign):
            if sign.form == "mark" and thing.key not in known and reaches(thing):
                percept = sign_percept(world, animal, thing, sign)
                remember_percept(world, animal, thing.key, percept)
                narrate(
                    world, animal, "smelled_mark", where=position_from(animal.place, thing.place)
                )
    elif detection.of == "secrets":
        for thing, secret in list(query(Thing, Secret)):
            if not isinstance(thing, Animal) and reaches(thing):
                reveal(world, animal, thing, secret)
    elif detection.of not in ANIMAL_TARGETS:
        for thing, stack in query(Thing, ItemStack):
            wanted = (
                stack.item.category == "herb" if detection.of == "herbs" else stack.item.keepsake
            )
            if wanted and thing.key not in known and reaches(thing):
                _find_item(world, animal, thing, stack, SMELL)


def _spot_keepsakes(world: World, leader: Animal) -> None:
    gaze, here = Gaze(world, leader, world.light), leader.place
    reach = min(gaze.reach, world.rules.bands.far)
    for thing, metres in world.positions.visible_near(here, reach, leader.memory.remembered):
        stack = get_component(thing, ItemStack)
        if stack and stack.item.keepsake and gaze.reaches(thing.place, metres):
            _find_item(world, leader, thing, stack, SIGHT)


def _find_item(world: World, animal: Animal, thing: Thing, stack: ItemStack, sense: str) -> None:
    if is_hidden_from(thing, animal):
        return
    metres = distance(animal.place, thing.place)
    percept = item_percept(world, animal, thing, stack, sense, metres)
    remember_percept(world, animal, thing.key, percept)
    if stack.item.keepsake:
        name = item_name_for(animal, thing.kind, stack.item)
        where = position_from(animal.place, thing.place)
        narrate(world, animal, f"keepsake_{sense}", thing=name, where=where)


def _chart_burrows(world: World, animal: Animal, metres: int) -> None:
    """Chart the tunnels in range, with the earth round them and the ground at their mouths."""
    truth, chart, here = world.ground.chart, animal.memory.chart, animal.place
    rows, columns = truth.window(here, metres)
    below = truth.array()[BURROW, rows, columns]
    is_open = np.array([not ground.solid for ground in world.content.terrains])[below]
    found: dict[Place, int] = {}
    for y, x in np.argwhere(is_open & (chart.array()[BURROW, rows, columns] != below)).tolist():
        tile = Place(columns.start + x, rows.start + y, BURROW)
        if distance(here, tile) <= metres:
            walls = [
                near for near in tile.around() if truth.holds(near) and world.ground.at(near).solid
            ]
            mouth = [tile.flipped()] if world.ground.at(tile).mouth else []
            found |= {place: truth.code(place) for place in (tile, *walls, *mouth)}
    if found:
        animal.memory.chart = chart.with_codes(found)
