"""The whole truth in the shape of a view, for the sandbox and for replays."""

from game.animal.percepts import Percept, Print
from game.animal.view import Condition, Member, Sky, View
from game.basics.chart import Patch
from game.basics.clock import HOUR
from game.basics.directions import direction_of
from game.basics.grid import BURROW, SURFACE, Place
from game.basics.senses import SIGHT
from game.content.creatures import Creature
from game.world.components import Animal, ItemStack, Sign, Thing
from game.world.queries import get_component
from game.world.world import World

NOBODY = Place(-1000, -1000)
"""Where the one whose view it is stands: far off the map."""


def truth_of(world: World) -> View:
    chart, air, turn = world.ground.chart, world.air, world.turn
    sky = Sky(world.clock.minute_of_day(turn), world.light, air.weather, air.wind_from, air.speed)
    me = Member("", "", Creature(), NOBODY, "n", "still", Condition(0, 0), turn)
    seen = [percept for thing in world.things.values() if (percept := _percept(world, thing))]
    lying = tuple(one for one in seen if one.source != "body")
    everywhere = b"\1" * (chart.width * chart.height)
    return View(
        turn, sky, me, NOBODY, chart, tuple(seen), (), (), lying, None, False, None, False,
        in_sight=tuple(Patch(Place(0, 0, at), chart.width, everywhere) for at in (SURFACE, BURROW)),
        prints=tuple(_prints(world).values()), map_name=world.map_file.name,
        outcome=world.progress.outcome,
    )  # fmt: skip


def _percept(world: World, thing: Thing) -> Percept | None:
    percept = Percept(SIGHT, "item", "", world.turn, thing.place, thing.kind, at=thing.place)
    if isinstance(thing, Animal):
        return percept._replace(
            source="body", name=thing.name, doing=thing.activity.doing, facing=thing.activity.facing
        )
    if stack := get_component(thing, ItemStack):
        food = stack.item.category == "food"
        return percept._replace(facts=(("edible", not stack.item.poison),) if food else ())
    if sign := get_component(thing, Sign):
        said = (("message", sign.message or ""), ("direction", sign.direction or ""))
        return percept._replace(
            source="mark" if sign.form == "mark" else "spoor", name=thing.name, look=sign.form,
            facts=tuple(fact for fact in said if fact[1]), made=sign.made,
        )  # fmt: skip
    return None


def _prints(world: World) -> dict[Place, Print]:
    """Those of the last two hours: older ones would cover the map."""
    prints, oldest = {}, world.turn_after(-2 * HOUR)
    for trail in world.trails.by_key.values():
        for step in reversed(trail.steps):
            if step.turn < oldest:
                break
            way = direction_of(*trail.course(step.number)) or "n"
            prints[step.place] = Print(
                step.place, step.turn, trail.scent.kind, trail.key.name, way, True
            )
    return prints
