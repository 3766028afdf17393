"""Hidden things: each party's one `secret` check for each, and what finding one does."""

from game.animal.percepts import Percept
from game.basics.grid import distance
from game.basics.senses import SIGHT, TOUCH
from game.rules.sight import NO_SIGHT, secret_check
from game.systems.checks import log_check, show_check
from game.systems.food import item_percept, knows_item
from game.systems.gaze import current_sight_range
from game.systems.perceiving import narrate, remember_percept
from game.systems.recognition import name_if_met
from game.world.components import Animal, ItemStack, Secret, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class SecretSystem(System):
    def process(self, world: World) -> None:
        reach = world.rules.metres(world.rules.sight.secret)
        for thing, secret in query(Thing, Secret):
            # One that hides, with nothing changed near it, has had every try that it will.
            if secret.concealment is None or (
                isinstance(thing, Animal) and thing.changes.metres_to_change > 2 * reach
            ):
                continue
            for finder in world.positions.animals_near(thing.place, reach):
                if finder.changes.metres_to_change <= reach and _may_check(
                    world, finder, thing, secret, reach
                ):
                    _roll_to_find(world, finder, thing, secret)


def reveal(world: World, finder: Animal, thing: Thing, secret: Secret) -> None:
    """Make the finder's party aware of a hidden thing, if the finder can see or feel it."""
    if finder.affiliation.party in secret.found_by or (
        isinstance(thing, Animal) and thing.affiliation.party == finder.affiliation.party
    ):
        return
    blind = current_sight_range(world, finder, world.light) == NO_SIGHT
    sense = TOUCH if blind else SIGHT
    if sense in finder.traits.lacks:
        return
    secret.found_by.append(finder.affiliation.party)
    finder.invalidate_senses()
    world.changes.places.append(thing.place)
    if isinstance(thing, Animal):
        percept = Percept(
            sense, "secret", finder.name, world.turn, finder.place, thing.kind,
            name_if_met(finder, thing.scent), at=thing.place, doing="hidden",
        )  # fmt: skip
        finder.memory.glimpses[thing.key] = percept
        world.event_log.add_percept(world.turn, thing.name, percept)
    elif stack := get_component(thing, ItemStack):
        percept = item_percept(world, finder, thing, stack, sense)._replace(source="secret")
        remember_percept(world, finder, thing.key, percept)
        if mouth := stack.item.opens:
            for place in (thing.place, thing.place.flipped()):
                world.ground.set_terrain(place, mouth)
    else:
        return
    line = "found_hider" if isinstance(thing, Animal) else "found_secret"
    narrate(world, finder, line, thing=percept.kind or percept.look or "")


def _may_check(world: World, finder: Animal, thing: Thing, secret: Secret, reach: int) -> bool:
    """Return whether the finder has its eyes open in range, and its party has yet to check."""
    if finder.affiliation.party in secret.tried_by or finder.affiliation.party in secret.found_by:
        return False
    if isinstance(thing, Animal) and thing.affiliation.party == finder.affiliation.party:
        return False
    sees = current_sight_range(world, finder, world.light) != NO_SIGHT
    return sees and distance(finder.place, thing.place) <= reach


def _roll_to_find(world: World, finder: Animal, thing: Thing, secret: Secret) -> None:
    assert secret.concealment is not None
    secret.tried_by.append(finder.affiliation.party)
    check = secret_check(_best_wit(world, finder), secret.concealment)
    roll = world.roll(check.die, finder.key, thing.key, check.rule)
    log_check(world, finder, thing.key, check, roll)
    if check.margin(roll) > 0:
        stack = get_component(thing, ItemStack)
        named = not stack or knows_item(finder, thing.kind, stack.item)
        show_check(world, finder, thing.key, check, roll, thing.kind if named else None)
        reveal(world, finder, thing, secret)


def _best_wit(world: World, finder: Animal) -> int:
    """Return the best wit in the party as the finder knows it, so no unseen death shows."""
    if world.turn == world.first_turn:
        return max(member.traits.wit for member in world.party_of(finder.affiliation.party))
    companions = finder.memory.companions.values()
    return max([finder.traits.wit, *(member.traits.wit for member in companions if member.alive)])
