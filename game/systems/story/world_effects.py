"""The effects that change animals, items, the ground, the air and the clock."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from game.basics.actions import parse_action
from game.basics.clock import DAY
from game.basics.grid import LAYERS, SURFACE, Place
from game.content.field_types import normalise_name
from game.content.grids import default_signs
from game.content.maps import MAX_TRAIL_TILES
from game.content.placements import CreaturePlacement, MarkPlacement, TrailPlacement, trail_places
from game.content.stories.effects import Effect, WindChange
from game.content.stories.loading import newcomer_traits
from game.content.stories.parts import ANYONE, LEADER
from game.content.trait_changes import with_traits
from game.systems.learning import can_learn, learn_knack
from game.systems.party_sharing import update_party
from game.systems.perceiving import narrate
from game.systems.story import newcomers
from game.systems.story.conditions import body_level
from game.systems.story.subjects import animals_called
from game.systems.views import as_member
from game.world.components import (
    PLAYER_PARTY,
    Animal,
    CarriedItem,
    ItemStack,
    Needs,
    Script,
    Task,
    Thing,
)
from game.world.factories import spawn_item
from game.world.populating import place_animal, place_mark, place_trail
from game.world.queries import attach, detach, get_component, has_component, query
from game.world.travellers import has_room, join_party
from game.world.world import World

MAX_ANIMALS, MAX_THINGS = 500, 20_000
"""Effects add no more to a map that has this many, so that a repeating trigger cannot fill it."""


def join(world: World, effect: Effect) -> None:
    for animal in animals_called(world, effect.join or ""):
        _add_to_party(world, animal)


def dismiss(world: World, effect: Effect) -> None:
    for animal in animals_called(world, effect.dismiss or ""):
        if animal.affiliation.party != PLAYER_PARTY:
            world.remove(animal)


def give(world: World, effect: Effect) -> None:
    """Put an item in an animal's jaws, or at its feet if they are full."""
    kind = effect.give or ""
    animals = animals_called(world, effect.who or LEADER)
    animals.sort(key=lambda animal: has_component(animal, CarriedItem))
    for animal in _chosen(effect, animals):
        if has_component(animal, CarriedItem):
            _add_item(world, kind, animal.place)
        else:
            item, key = world.content.item[kind], world.names.new_key(kind, animal.name)
            attach(animal, CarriedItem(key, kind, ItemStack(item, item.portions)))


def take(world: World, effect: Effect) -> None:
    carriers = [
        animal
        for animal in animals_called(world, effect.who or LEADER)
        if (carried := get_component(animal, CarriedItem)) and carried.kind == effect.take
    ]
    for animal in _chosen(effect, carriers):
        detach(animal, CarriedItem)


def learn(world: World, effect: Effect) -> None:
    knack = effect.learn or ""
    animals = animals_called(world, effect.who or LEADER)
    for animal in _chosen(effect, [one for one in animals if can_learn(world, one, knack)]):
        learn_knack(world, animal, knack)


def change(world: World, effect: Effect) -> None:
    """Add to a level of an animal's body, within that level's range."""
    level = effect.change or ""
    for animal in _chosen(effect, animals_called(world, effect.who or LEADER)):
        most = {"health": animal.traits.health, "stamina": animal.traits.stamina}.get(level, 100)
        least = 1 if level == "health" else 0
        value = min(max(body_level(world, animal, level) + (effect.by or 0), least), most)
        if owner := animal.body if hasattr(animal.body, level) else get_component(animal, Needs):
            setattr(owner, level, value)


def script(world: World, effect: Effect) -> None:
    """Give an animal a new script, or with an empty one its own behaviours and needs."""
    for animal in _chosen(effect, animals_called(world, effect.who or LEADER)):
        detach(animal, Task)
        if effect.script:
            attach(animal, Script(tuple(map(parse_action, effect.script)), bool(effect.repeat)))
        else:
            detach(animal, Script)
            if animal.traits.diet and not has_component(animal, Needs):
                attach(animal, Needs(animal.traits.hunger))


def traits(world: World, effect: Effect) -> None:
    """Change an animal's traits, unless they would contradict those that it has."""
    for animal in _chosen(effect, animals_called(world, effect.who or LEADER)):
        with suppress(ValidationError):
            animal.traits = with_traits(animal.traits, effect.traits or {})
        animal.body.health = min(animal.body.health, animal.traits.health)
        animal.body.stamina = min(animal.body.stamina, animal.traits.stamina)
    world.changes.world_revision += 1


def spawn(world: World, effect: Effect) -> None:
    """Add an animal on its tile or the nearest free one. With no free tile near, do nothing."""
    newcomer = effect.spawn
    assert newcomer
    if not (kind := newcomers.next_kind(world, newcomer)):
        return
    traits = newcomers.traits_of(world, newcomer, kind)
    place = newcomers.place_for(world, newcomer, traits)
    if not place or len(world.animals) >= MAX_ANIMALS:
        return
    shared = vars(newcomer).keys() & CreaturePlacement.model_fields.keys()
    fields: dict[str, Any] = {field: getattr(newcomer, field) for field in shared} | {
        "kind": kind,
        "at": (place.x, place.y),
        "layer": LAYERS[place.layer],
        "player": False,
        # It smells familiar, even if the party is too full for it to join.
        "kin": newcomer.kin or (PLAYER_PARTY if newcomer.player else None),
    }
    name = newcomers.name_for(world, newcomer, kind, traits)
    animal = place_animal(world, name, CreaturePlacement.model_construct(**fields), traits)
    if newcomer.away and not newcomer.home:
        animal.affiliation.home = world.story_index.middle_of(newcomer.in_area or "")
    if newcomer.player:
        _add_to_party(world, animal)


def place(world: World, effect: Effect) -> None:
    """Add an item, unless its tile is solid."""
    assert effect.tile
    ground = world.ground.at(effect.tile)
    if not (ground.solid and ground.airtight):
        _add_item(world, effect.place or "", effect.tile, effect.lookalike)


def mark(world: World, effect: Effect) -> None:
    """Add a scent mark."""
    assert effect.mark
    fields = {name: value for name, value in vars(effect.mark).items() if name != "traits"}
    if len(world.things) < MAX_THINGS:
        maker = newcomer_traits(effect.mark, effect.mark.kind, world.content)
        place_mark(world, MarkPlacement.model_construct(**fields), maker)


def trail(world: World, effect: Effect) -> None:
    """Add a scent trail, on the tiles of its path that are on the map and not solid."""
    assert effect.trail
    if sum(len(other.steps) for other in world.trails.by_key.values()) >= MAX_TRAIL_TILES:
        return
    ground, line = world.ground, trail_places(effect.trail.path, SURFACE, lambda place: False)
    if places := [tile for tile in line if ground.chart.holds(tile) and not ground.at(tile).solid]:
        fields = {name: value for name, value in vars(effect.trail).items() if name != "traits"}
        maker = newcomer_traits(effect.trail, effect.trail.kind, world.content)
        place_trail(world, TrailPlacement.model_construct(**fields), maker, places)


def remove(world: World, effect: Effect) -> None:
    for thing, _ in query(Thing, ItemStack):
        if (
            thing.kind == effect.remove
            and effect.tile in (None, thing.place)
            and (not effect.in_area or effect.in_area in world.story_index.areas_at(thing.place))
        ):
            world.remove(thing)


def terrain(world: World, effect: Effect) -> None:
    """Change the ground, except where that would shut an animal in something solid."""
    content, name, before = world.content, effect.terrain or "", world.ground.chart
    kind, code = content.terrain[name], content.terrain_code(name)
    plain = [content.terrain_code(default_signs(content, layer)["."]) for layer in LAYERS]
    codes: dict[Place, int] = {}
    for tile in [effect.tile] if effect.tile else world.story_index.tiles_of(effect.in_area or ""):
        if before.code(tile) != code and not (kind.solid and world.positions.animals_at(tile)):
            codes[tile] = code
            # A mouth is on both layers, or on neither.
            if kind.mouth or world.ground.at(tile).mouth:
                codes[tile.flipped()] = code if kind.mouth else plain[1 - tile.layer]
    if not codes:
        return
    world.ground.set_codes(codes)
    # Wild animals know their own ground. The party must see a change to know of it.
    for memory in (animal.memory for animal in world.animals.values()):
        if not memory.journal:
            is_shared = memory.chart == before
            memory.chart = world.ground.chart if is_shared else memory.chart.with_codes(codes)


def wind(world: World, effect: Effect) -> None:
    assert effect.wind
    origin = _wind_origin(world, effect.wind) or world.air.origin
    speed = effect.wind.speed or world.air.speed
    air = world.air._replace(origin=origin, speed=speed)
    world.air, world.coming_air = (world.air, air) if effect.wind.coming else (air, None)


def weather(world: World, effect: Effect) -> None:
    world.air, world.coming_air = world.air._replace(weather=effect.weather), None


def time(world: World, effect: Effect) -> None:
    """Set the clock, so that it shows a time of day now or some turns from now."""
    minutes = world.clock.minutes(world.turn + (effect.in_turns or 0))
    world.clock = world.clock._replace(start=((effect.time or 0) - minutes) % DAY)


def _wind_origin(world: World, change: WindChange) -> str | None:
    area = change.from_area or change.to_area
    if not world.leader or area not in world.story_index.areas:
        return change.origin
    here, there = world.leader.place, world.story_index.middle_of(area)
    return here.towards(there) if change.from_area else there.towards(here)


def _chosen(effect: Effect, animals: list[Animal]) -> list[Animal]:
    """Return the first of the animals if the effect is for `anyone`, and otherwise all."""
    return animals[:1] if normalise_name(effect.who or "") == ANYONE else animals


def _add_item(world: World, kind: str, place: Place, lookalike: bool | None = None) -> None:
    if len(world.things) < MAX_THINGS:
        item = world.content.item[kind]
        if lookalike is not None:
            item = item.model_copy(update={"lookalike": lookalike})
        spawn_item(world, kind, place, item)


def _add_to_party(world: World, animal: Animal) -> None:
    """Make an animal a member of the player's party, or say that there is no room."""
    leader = world.leader
    if not leader or not leader.body.health or animal.affiliation.party == PLAYER_PARTY:
        return
    if not has_room(world, leader):
        narrate(world, leader, "story_party_full", name=animal.name)
        return
    for other in world.party_of(animal.affiliation.party):
        other.memory.companions.pop(animal.key, None)
    animal.memory.companions.clear()
    join_party(world, leader, animal)
    # They learn of each other at once, however far apart they are.
    leader.memory.companions[animal.key] = as_member(world, animal)
    animal.memory.companions[leader.key] = as_member(world, leader)
    update_party(world, world.party_of())
    narrate(world, leader, "joined", name=animal.name)
