"""Learning a knack for good, and having one for a while."""

from game.rules import knacks
from game.systems.perceiving import narrate
from game.systems.recognition import is_close_companion
from game.world.components import Animal, CarriedItem, KnackTimers
from game.world.queries import attach, get_component, query
from game.world.world import World


def can_learn(world: World, animal: Animal, name: str) -> bool:
    return knacks.can_learn(world.content, animal.traits, name)


def learn_knack(world: World, animal: Animal, name: str) -> None:
    """Teach an animal a knack. The leader shows it to the whole party, so no death loses it."""
    for member in world.party_of() if animal is world.leader else [animal]:
        if can_learn(world, member, name):
            member.traits = knacks.with_knacks(world.content, member.traits, [name])
            member.sight_range_cache = ("", "", 0)
            world.changes.world_revision += 1
            narrate(world, member, "learnt", name=world.content.knack[name].name)


def timers_of(animal: Animal) -> KnackTimers:
    if not (timers := get_component(animal, KnackTimers)):
        attach(animal, timers := KnackTimers())
    return timers


def companions_near(world: World, animal: Animal) -> list[Animal]:
    """Return the animal, and those of its party that are close to it."""
    party = world.party_of(animal.affiliation.party)
    return [member for member in party if is_close_companion(world, animal, member)]


def lend_knack(world: World, animal: Animal, name: str, turns: int) -> None:
    """Give a knack to an animal and its close companions, for this turn and so many more."""
    if name not in animal.traits.lent_knacks:
        narrate(world, animal, "lent", name=world.content.knack[name].name, turns=turns)
    for member in companions_near(world, animal):
        lent = timers_of(member).lent_until
        lent[name] = max(lent.get(name, 0), world.turn + turns)
    update_loans(world)


def earn_rewards(world: World, animal: Animal, verb: str, food: str | None = None) -> None:
    """Lend the knacks that a verb earns. `food` is the sort of identified plant that was eaten."""
    for reward in world.content.abilities_of(animal.traits).rewards:
        if reward.after == verb and reward.food == food:
            lend_knack(world, animal, reward.lends, reward.turns)


def update_loans(world: World) -> None:
    """Set each animal's `lent_knacks`, from its timers and from what it or a companion carries."""
    loans = {animal: list(timers.lent_until) for animal, timers in query(Animal, KnackTimers)}
    for carrier, load in query(Animal, CarriedItem):
        if name := load.stack.item.carried:
            for member in companions_near(world, carrier):
                loans.setdefault(member, []).append(name)
    content = world.content
    for animal in world.animals.values():
        traits = animal.traits
        if traits.lent_knacks or animal in loans:
            names = dict.fromkeys(loans.get(animal, ()))
            lent = tuple(
                name for name in names if knacks.suits(content, traits, content.knack[name])
            )
            if lent != traits.lent_knacks:
                animal.traits = traits.model_copy(update={"lent_knacks": lent})
                world.changes.world_revision += 1
