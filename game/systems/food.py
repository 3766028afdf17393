"""Food identification: what an animal knows of the plants and things under its nose."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.senses import SIGHT, SMELL, SMELLED_PLANTS
from game.content.kinds import Item
from game.rules.scents import Facts
from game.systems.perceiving import is_hidden_from, perceive
from game.world.components import Animal, ItemStack, Nose, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class Food(System):
    """A plant on the next tile is smelled, even in the dark, and known if its kind is."""

    def process(self, world: World) -> None:
        for animal, _ in query(Animal, Nose):
            if animal.changes.metres_to_scent_change and animal.changes.metres_to_thing_change > 1:
                continue
            fresh: Percepts = {}
            for thing in world.positions.things_beside(animal.place):
                stack = get_component(thing, ItemStack)
                if not stack or stack.item.category == "object":
                    continue
                reaches = world.ground.walls.air_path(thing.place, animal.place, 1, 1)
                if reaches and not is_hidden_from(thing, animal):
                    fresh[thing.key] = describe_item(world, animal, thing, stack, SMELL)
                    animal.memory.remember(thing.key, fresh[thing.key])
            perceive(world, animal, SMELLED_PLANTS, fresh)


def knows(animal: Animal, kind: str, item: Item) -> bool:
    return item.common or item.category == "object" or kind in animal.memory.plants


def called(animal: Animal, kind: str, item: Item) -> str:
    return kind if knows(animal, kind, item) else item.look


def impression_of(world: World, kind: str, item: Item) -> str:
    """Return all that tells an unidentified plant from others: its look and its smell."""
    return ", ".join([item.look, *(str(smell) for _, smell in _smell_of(world, kind))])


def plant_facts(world: World, animal: Animal, kind: str, item: Item) -> Facts:
    """Of a known kind: what eating has taught, and what its profession tells it."""
    facts = animal.memory.plants.get(kind, ())
    profession = world.content.profession_of(animal.traits)
    if item.category == "food":
        facts = (("edible", not item.poison), *facts)
    if profession.knows_herbs and item.cures:
        facts = (*facts, ("use", item.cures))
    if profession.trades and item.category != "object" and SMELL not in animal.traits.lacks:
        facts = (*facts, ("worth", item.worth))
    return facts


def describe_item(
    world: World,
    animal: Animal,
    thing: Thing,
    stack: ItemStack,
    sense: str,
    metres: int = 1,
) -> Percept:
    item, rules = stack.item, world.rules
    if not knows(animal, thing.kind, item):
        before, smell = animal.memory.remembered.get(thing.key), _smell_of(world, thing.kind)
        smelled = animal.memory.journal and before and before.facts
        return Percept(
            sense, "item", animal.name, world.turn, animal.place, at=thing.place, look=item.look,
            facts=smell if sense == SMELL or smelled else (),
        )  # fmt: skip
    facts = plant_facts(world, animal, thing.kind, item) + animal.memory.examined.get(thing.key, ())
    if item.words and animal.traits.literate:
        before = animal.memory.remembered.get(thing.key)
        legible = sense == SIGHT and metres <= rules.metres(rules.knowledge.read_signs)
        if legible or (before and before.fact("words")):
            facts = (*facts, ("words", item.words))
    return Percept(
        sense,
        "item",
        animal.name,
        world.turn,
        animal.place,
        thing.kind,
        at=thing.place,
        facts=facts,
    )


def _smell_of(world: World, kind: str) -> Facts:
    smell = world.progress.quest and world.progress.quest.plant_smells.get(kind)
    return (("smell", smell),) if smell else ()
