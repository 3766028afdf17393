"""Names the animals of a journey's region that could join the party."""

from collections.abc import Iterable, Sequence

from game.content.catalogue import Content
from game.content.journeys import Journey
from game.content.stories.rewriting import Table
from game.play.journey_cast import Cast
from game.play.journey_setup import free_names, seeded_shuffle
from game.world.travellers import Traveller


def name_strangers(
    creatures: list[Table],
    content: Content,
    journey: Journey,
    seed: int,
    region: str,
    party: Sequence[Traveller],
    former_members: Iterable[str],
) -> None:
    """Make a character of each one that has no name, and rename any with a member's name."""
    members = {member.name for member in party}
    for creature in creatures:
        if "name" not in creature and (
            own := content.character_name(creature.get("character"), ())
        ):
            creature["name"] = own
    taken = {*members, *former_members, *(each["name"] for each in creatures if "name" in each)}
    names = seeded_shuffle(set(free_names(content, journey)) - taken, seed, region)
    family, cast = party[0].traits.family, Cast(content, journey, seed, region, taken)
    for index, creature in enumerate(creatures):
        if creature.get("name") in members:
            creature["name"] = names.pop() if names else f"{creature['name']} {index}"
        elif content.creature[creature["kind"]].family == family and "name" not in creature:
            sexes = [creature["sex"]] if "sex" in creature else ["female", "male"]
            if key := cast.draw(family, sexes):
                creature |= {"name": content.character[key].name, "character": key}
            elif names:
                creature["name"] = names.pop()
