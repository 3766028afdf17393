"""Shows the world's whole true state as a view, for the sandbox and for replays."""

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

_OFF_MAP = Place(-1000, -1000)
"""Where the view's placeholder for `me` stands."""


def true_view(world: World) -> View:
    chart, air, turn = world.ground.chart, world.air, world.turn
    sky = Sky(world.clock.minute_of_day(turn), world.light, air.weather, air.wind_from, air.speed)
    me = Member("", "", Creature(), _OFF_MAP, "n", "still", Condition(0, 0), turn)
    seen = [percept for thing in world.things.values() if (percept := _true_percept(world, thing))]
    lying = tuple(percept for percept in seen if percept.source != "body")
    everywhere = b"\1" * (chart.width * chart.height)
    return View(
        turn, sky, me, _OFF_MAP, chart, tuple(seen), (), (), lying, None, False, None, False,
        in_sight=tuple(Patch(Place(0, 0, at), chart.width, everywhere) for at in (SURFACE, BURROW)),
        prints=tuple(_recent_prints(world).values()), map_name=world.map_file.name,
        outcome=world.progress.outcome,
    )  # fmt: skip


def _true_percept(world: World, thing: Thing) -> Percept | None:
    """Return a full percept of an animal, item, mark or spoor, and None for anything else."""
    percept = Percept(SIGHT, "item", "", world.turn, thing.place, thing.kind, at=thing.place)
    if isinstance(thing, Animal):
        return percept._replace(
            source="body",
            name=thing.name,
            doing=thing.activity.doing,
            facing=thing.activity.facing,
            body_language=thing.activity.body_language,
        )
    if stack := get_component(thing, ItemStack):
        food = stack.item.category == "food"
        return percept._replace(facts=(("edible", not stack.item.poison),) if food else ())
    if sign := get_component(thing, Sign):
        message_facts = (("message", sign.message or ""), ("direction", sign.direction or ""))
        return percept._replace(
            source="mark" if sign.form == "mark" else "spoor", name=thing.name, look=sign.form,
            facts=tuple(fact for fact in message_facts if fact[1]), made=sign.made,
        )  # fmt: skip
    return None


def _recent_prints(world: World) -> dict[Place, Print]:
    """Return the footprints of the last two hours. Older ones would cover the map."""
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
