"""What an animal can tell about plants and other items, by smell or by sight."""

from game.animal.memory import Percepts
from game.animal.percepts import Percept
from game.basics.senses import SIGHT, SMELL, SMELLED_PLANTS
from game.content.kinds import Item
from game.rules.scents import Facts
from game.systems.perceiving import replace_percepts
from game.systems.recognition import is_hidden_from
from game.world.components import Animal, ItemStack, Nose, Secret, Thing
from game.world.queries import System, get_component, query
from game.world.world import World


class PlantSmellSystem(System):
    """Lets each animal smell the food and herbs on its own tile and the next, even in the dark."""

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
                    fresh[thing.key] = item_percept(world, animal, thing, stack, SMELL)
                    animal.memory.remember(thing.key, fresh[thing.key])
            replace_percepts(world, animal, SMELLED_PLANTS, fresh)


def knows_item(animal: Animal, kind: str, item: Item) -> bool:
    """Return whether the animal recognises this kind of item without a check."""
    return item.common or item.category == "object" or kind in animal.memory.plants


def is_buried(thing: Thing, item: Item) -> bool:
    """Return whether an item has been cached: it is hidden, though its kind is not."""
    is_hidden_kind = item.concealment is not None or item.perfectly_hidden
    return not is_hidden_kind and get_component(thing, Secret) is not None


def item_name_for(animal: Animal, kind: str, item: Item) -> str:
    """Return the item's kind if the animal recognises it, and otherwise its look."""
    return kind if knows_item(animal, kind, item) else item.look


def look_and_smell(world: World, kind: str, item: Item) -> str:
    """Return all that tells an unidentified plant from others: its look and its smell."""
    return ", ".join([item.look, *(str(smell) for _, smell in _smell_facts(world, kind))])


def plant_facts(world: World, animal: Animal, kind: str, item: Item) -> Facts:
    """Return what the animal knows of a recognised kind, from eating it and from its profession."""
    facts = animal.memory.plants.get(kind, ())
    profession = world.content.profession_of(animal.traits)
    if item.category == "food":
        facts = (("edible", not item.poison), *facts)
    if profession.knows_herbs and item.cures:
        facts = (*facts, ("use", item.cures))
    if profession.trades and item.category != "object" and SMELL not in animal.traits.lacks:
        facts = (*facts, ("worth", item.worth))
    return facts


def item_percept(
    world: World, animal: Animal, thing: Thing, stack: ItemStack, sense: str, metres: int = 1
) -> Percept:
    """Return the percept of an item, holding only what the animal can tell by this sense."""
    item, rules = stack.item, world.rules
    if not knows_item(animal, thing.kind, item):
        before, smell = animal.memory.remembered.get(thing.key), _smell_facts(world, thing.kind)
        smelled = animal.memory.journal and before and before.facts
        return Percept(
            sense, "item", animal.name, world.turn, animal.place, at=thing.place, look=item.look,
            facts=smell if sense == SMELL or smelled else (),
        )  # fmt: skip
    facts = plant_facts(world, animal, thing.kind, item) + animal.memory.examined.get(thing.key, ())
    if is_buried(thing, item):
        facts = (*facts, ("buried", True))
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


def _smell_facts(world: World, kind: str) -> Facts:
    """Return the smell that this journey gave to a kind of plant, or no facts if it has none."""
    smell = world.progress.quest and world.progress.quest.plant_smells.get(kind)
    return (("smell", smell),) if smell else ()
