"""`use`: the costs and the effects of a knack that is an action."""

from itertools import takewhile

from game.animal.knack_uses import use_refusal
from game.animal.percepts import TrickSite
from game.basics.actions import Action
from game.basics.grid import Place, distance
from game.content.field_types import normalise_name
from game.content.kinds import Odour
from game.content.knack_uses import Use
from game.content.placements import NoisePlacement
from game.rules.knacks import use_of
from game.rules.movement import TICKS_PER_TURN, can_enter
from game.systems.actions.refusal import FailedError, RefusedError, require
from game.systems.actions.tunnelling import dig_run
from game.systems.learning import companions_near, lend_knack, timers_of
from game.systems.perceiving import narrate
from game.systems.staggering import stagger
from game.systems.trick_reports import add_site
from game.systems.views import view_without_contacts
from game.world.components import (
    Animal,
    BorrowedScent,
    CarriedItem,
    Needs,
    NoiseSource,
    OdourSource,
    Perishable,
    Sign,
    Sound,
    Thing,
)
from game.world.factories import extend_trail, make_sign, new_trail, scent_of, spawn_item
from game.world.queries import detach, get_component
from game.world.world import World


def use_knack(world: World, animal: Animal, action: Action) -> int:
    """Pay for a knack, and apply it. Its cooldown binds the whole party."""
    view = view_without_contacts(world, animal)
    if key := use_refusal(view, world.content, action):
        raise RefusedError(key, ground=world.content.terrain_names[view.chart.code(view.me.place)])
    name = normalise_name(action.word or "")
    use = require(use_of(world.content, animal.traits, name), "no_knack")
    if use.spends and (load := get_component(animal, CarriedItem)):
        detach(animal, CarriedItem)
        if load.stack.item.lookalike:
            raise FailedError("knack_false_herb")
    animal.body.stamina -= use.stamina
    if needs := get_component(animal, Needs):
        needs.thirst = min(needs.thirst + use.thirst, 100)
    for member in world.party_of(animal.affiliation.party) if use.cooldown else ():
        timers_of(member).ready_on[name] = world.turn + use.cooldown
    apply_use(world, animal, use, action.direction)
    return TICKS_PER_TURN


def apply_use(world: World, animal: Animal, use: Use, direction: str | None = None) -> None:
    """Carry out each effect. A sound carries over anything, and the rest stop at an obstacle."""
    line = _line_from(world, animal.place, direction, use.range)
    path = list(takewhile(lambda tile: _is_passable(world, animal, tile), line))
    place = path[-1] if path else animal.place
    if use.text:
        narrate(world, animal, "knack_used", text=use.text)
    if use.noise:
        _make_noise(world, animal, use, line[-1] if line else place)
    if use.mark_as:
        _leave_mark(world, animal, use.mark_as, place)
    if use.decoy_minutes and not world.ground.at(place).water:
        _leave_decoy(world, animal, use, place)
    if use.false_trail and path:
        _lay_false_trail(world, animal, path)
    if use.places:
        spawn_item(world, use.places, place)
    for other in world.positions.animals_near(place, use.radius):
        if use.staggers and other.traits.preys_on(animal.traits) and other is not animal:
            stagger(world, other, use.staggers)
        if use.heals and other.affiliation.party == animal.affiliation.party:
            other.body.health = min(other.body.health + use.heals, other.traits.health)
            other.body.bleeding = 0
    if use.lends:
        lend_knack(world, animal, use.lends, use.turns)
    if use.tunnel:
        dig_run(world, animal, line, comes_up=use.tunnel == "through")


def _line_from(world: World, start: Place, direction: str | None, metres: int) -> list[Place]:
    """Return the tiles of the map in a direction, within range and without the start."""
    tiles = (start.step(direction, count) for count in range(1, metres + 1) if direction)
    return [t for t in tiles if distance(start, t) <= metres and world.ground.chart.holds(t)]


def _is_passable(world: World, animal: Animal, place: Place) -> bool:
    return can_enter(world.ground.at(place), place.layer, animal.traits)


def _make_noise(world: World, animal: Animal, use: Use, place: Place) -> None:
    kind = use.noise or ""
    noise = world.content.noise[kind]
    if use.delay:
        first = world.turn - world.first_turn + use.delay
        schedule = NoisePlacement(kind=kind, at=place[:2], first=first, every=use.delay)
        thing = Thing(world.names.new_key(kind, animal.name), kind, place)
        last = world.turn + use.delay * use.times
        world.add(thing, NoiseSource(noise, schedule), Perishable(last))
        return
    # A mimic's noise is made under its own key, so that its party is not fooled.
    party, maker = animal.affiliation.party, use.noise_as or animal.kind
    world.sounds.append(
        Sound(animal.key, maker, kind, noise, place, {"sound": noise.risk}, False, party)
    )
    if noise.draws_hunters and place != animal.place:
        _add_site(world, animal, "noise", place)
    if use.noise_as:
        _add_site(world, animal, "dog", place, use.noise_as)


def _leave_mark(world: World, animal: Animal, kind: str, place: Place) -> None:
    maker = world.names.new_key(animal.name, f"as {kind}")._replace(name=kind)
    scent = scent_of(maker, kind, world.content.creature[kind])
    make_sign(world, Sign(scent, world.turn, "mark", "mine"), place, world.rules.marks.mark_days)
    _add_site(world, animal, "rival", place, kind)


def _leave_decoy(world: World, animal: Animal, use: Use, place: Place) -> None:
    key, kind = world.names.new_key(animal.name, "scent"), use.mark_as or animal.kind
    until = world.turn_after(use.decoy_minutes)
    odour = Odour(risk=world.rules.decoy.risk, strength="strong")
    world.add(
        Thing(key, kind, place),
        OdourSource(key, kind, odour, "odour"),
        BorrowedScent(animal.scent.groups, until),
        Perishable(until),
    )
    _add_site(world, animal, "decoy", place)


def _lay_false_trail(world: World, animal: Animal, path: list[Place]) -> None:
    """Extend the trails along a path. Each animal's next step then begins a separate stretch."""
    for member in companions_near(world, animal):
        key, joining = member.trail_key, [member.place]
        trail = world.trails.by_key.get(key) or new_trail(world, key, member.scent, member.traits)
        while way := joining[-1].towards(animal.place):
            joining.append(joining[-1].step(way))
        if member.place.layer == animal.place.layer and not member.traits.flies:
            extend_trail(world, trail, joining + path, world.turn)
    world.changes.places += path
    _add_site(world, animal, "double_back", path[-1])


def _add_site(
    world: World, animal: Animal, trick: str, place: Place, kind: str | None = None
) -> None:
    if journal := animal.memory.journal:
        add_site(journal, TrickSite(trick, place, world.turn, kind))
