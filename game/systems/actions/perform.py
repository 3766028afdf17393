"""Carries out any animal's action, and keeps its time."""

from collections.abc import Callable

from game.animal.preconditions import PRECONDITIONS
from game.basics.actions import VERBS_WHILE_HELD, Action
from game.basics.grid import LAYERS
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions import (
    caching,
    carrying,
    decoys,
    digging,
    eating,
    fighting,
    identifying,
    moving,
    resting,
    scenting,
    sensing,
    social,
    striking,
    struggling,
    tracking,
    using,
)
from game.systems.actions.refusal import FailedError, RefusedError
from game.systems.growth import improve
from game.systems.learning import earn_rewards
from game.systems.noises import make_noise
from game.systems.perceiving import narrate
from game.systems.story.answering import choose
from game.systems.views import view_without_contacts
from game.world.components import Animal, Secret, Strike, Task
from game.world.queries import detach, get_component, has_component, query
from game.world.world import World

ActionHandler = Callable[[World, Animal, Action], int]

# Each verb's function, which returns the ticks taken, and how it looks to one who watches.
VERBS: dict[str, tuple[ActionHandler, str | None]] = {
    "wait": (resting.wait, "still"),
    "rest": (resting.rest, "sleeping"),
    "note": (resting.note, None),
    "recall": (resting.recall, None),
    "move": (moving.step, "walking"),
    "creep": (moving.step, "creeping"),
    "run": (moving.step, "running"),
    "jink": (moving.step, "running"),
    "leap": (moving.leap, "running"),
    "hobble": (moving.hobble, "limping"),
    "enter": (moving.enter, "walking"),
    "face": (moving.face, "alert"),
    "listen": (sensing.listen, "alert"),
    "sniff": (sensing.sniff, "alert"),
    "examine": (sensing.examine, "alert"),
    "search": (sensing.search, "tracking"),
    "hide": (sensing.hide, "hidden"),
    "track": (tracking.track, "tracking"),
    "trail": (tracking.track, "tracking"),
    "identify": (identifying.identify, "grazing"),
    "eat": (eating.eat, "grazing"),
    "drink": (eating.drink, "grazing"),
    "take": (carrying.take, "grazing"),
    "drop": (carrying.drop, "still"),
    "cache": (caching.cache, "digging"),
    "prepare": (carrying.prepare, "grazing"),
    "barter": (carrying.barter, "still"),
    "mark": (scenting.mark, "still"),
    "spray": (decoys.spray, "still"),
    "pluck": (decoys.pluck, "still"),
    "use": (using.use_knack, "alert"),
    "chin": (scenting.chin, "still"),
    "roll": (scenting.roll, "still"),
    "bite": (fighting.bite, "fighting"),
    "kick": (fighting.kick, "fighting"),
    "shoot": (fighting.shoot, "fighting"),
    "pounce": (striking.pounce, "fighting"),
    "aim": (striking.aim, "fighting"),
    "limp": (struggling.limp, "still"),
    "squeal": (struggling.squeal, "fighting"),
    "dig": (digging.dig, "digging"),
    "burrow": (digging.dig, "digging"),
    "block": (digging.block, "digging"),
    "thump": (social.thump, "alert"),
    "call": (social.call, "alert"),
    "order": (social.order, None),
    "switch": (social.switch, None),
    "choose": (choose, None),
    "improve": (improve, None),
    "invite": (social.invite, "still"),
}
_TASK_FINISHERS = {
    "search": sensing.finish_search,
    "dig": digging.finish_digging,
    "burrow": digging.finish_digging,
    "block": digging.finish_blocking,
}


def perform(world: World, animal: Animal, action: Action, scripted: bool = False) -> str | None:
    """Carry out an action, and return the reason if it is refused or fails.

    A script acts on what its author knows, and loses its turn to any refusal.
    """
    verb, why, start = action.verb, None, animal.place
    handler, appearance = VERBS[verb]
    try:
        if animal.body.held_by and verb not in VERBS_WHILE_HELD:
            raise RefusedError("held")
        if verb in PRECONDITIONS and not scripted:
            view = view_without_contacts(world, animal)
            if key := PRECONDITIONS[verb](view, world.content, action):
                raise RefusedError(key)
        ticks = handler(world, animal, action)
        if animal.traits.knacks or animal.traits.lent_knacks:
            earn_rewards(world, animal, verb)
    except RefusedError as refusal:
        why = world.content.say(refusal.key, **refusal.words)
        if scripted or not isinstance(refusal, FailedError):
            world.event_log.add(world.turn, "refused", who=animal.name, action=str(action), why=why)
            return why
        narrate(world, animal, refusal.key, **refusal.words)
        ticks, appearance = TICKS_PER_TURN, "still"
    if ticks or appearance:
        activity = animal.activity
        appearance = appearance or "still"
        if appearance == "walking" and animal.body.health <= animal.traits.lame_health:
            appearance = "limping"
        activity.ticks_spent += ticks
        activity.verbs_done.append(verb)
        activity.doing = (
            "hidden" if appearance == "still" and has_component(animal, Secret) else appearance
        )
    if world.event_log.enabled and world.event_log.wants("action", animal.name):
        x, y, layer = animal.place
        world.event_log.add(
            world.turn,
            "action",
            who=animal.name,
            action=str(action),
            verb=verb,
            at=[x, y],
            layer=LAYERS[layer],
        )
    if verb in _TASK_FINISHERS and (task := get_component(animal, Task)):
        _finish_if_due(world, animal, task)
    if ticks and query(Animal, Strike):
        striking.land_strikes_at(world, animal, action, animal.place != start)
    return why


def continue_task(world: World, animal: Animal, task: Task) -> None:
    """Spend one more turn on a long action, and finish it if it is due."""
    animal.activity.ticks_spent += TICKS_PER_TURN
    if animal.activity.doing == "digging":
        make_noise(world, animal, "digging")
    _finish_if_due(world, animal, task)


def _finish_if_due(world: World, animal: Animal, task: Task) -> None:
    if world.turn >= task.until:
        detach(animal, Task)
        _TASK_FINISHERS[task.action.verb](world, animal, task.action)
