"""Spends one animal's turn on the actions of its mind or its script."""

from game.animal.classifying import is_threat_moving_nearby
from game.basics.actions import WAIT, Action
from game.minds.bots import OWN_BOTS, Bot
from game.minds.deciding import decide, posture
from game.minds.mind import Mind
from game.minds.stances import stance_of
from game.rules.goals import is_fed_enough
from game.rules.movement import TICKS_PER_TURN
from game.systems.actions.perform import VERBS, perform
from game.systems.body_language import set_stance
from game.systems.order import sense_mid_turn
from game.systems.perceiving import narrate
from game.systems.story.answering import answer_by_default
from game.systems.story.objectives import reach_goal
from game.systems.views import view_for_mind, view_of, view_without_contacts
from game.world.components import PLAYER_PARTY, Animal, Needs, Script, Task
from game.world.queries import attach, detach, get_component
from game.world.world import World

MAX_TRIES_PER_TURN = 12
"""Actions in one turn, counting refused and free ones, before an animal is taken to wait."""
_TRIES = range(MAX_TRIES_PER_TURN)


def take_turn(world: World, animal: Animal, bot: Bot) -> None:
    """Perform the actions of the animal's mind or script until its turn is used up."""
    activity = animal.activity
    if script := get_component(animal, Script):
        for _ in _TRIES:
            if _perform(world, animal, _next_scripted_action(script), scripted=True):
                break
            if _is_turn_over(world, animal):
                return
    elif _follow_mind(world, animal, bot):
        return
    activity.ticks_spent = TICKS_PER_TURN
    activity.doing = "hidden" if activity.doing == "hidden" else "still"


def _follow_mind(world: World, animal: Animal, bot: Bot) -> bool:
    """Perform the actions of the animal's mind, and return whether they used up its turn."""
    activity, mind = animal.activity, get_component(animal, Mind)
    if mind is None:
        attach(animal, mind := Mind(world.dice.seed ^ animal.key.number))
    plan, memory = mind.plan, animal.memory
    refused, plan.failed = [plan.failed] if plan.failed else [], None
    for _ in _TRIES:
        start = animal.place
        # Most of the animals, on most turns, just go on with their plan.
        if plan.actions and not (refused or memory.may_have_alerts or animal.body.held_by):
            action = plan.actions.pop()
        else:
            action = _decide(world, animal, mind, refused, bot)
        if _perform(world, animal, action):
            refused.append(action)
            plan.failed = action if activity.ticks_spent >= TICKS_PER_TURN else None
        elif doing := posture(mind, action):
            activity.doing = doing
        if _is_turn_over(world, animal):
            return True
        if animal.place != start:
            # An attack that found nothing there was aimed from the tile that it has left.
            refused = [other for other in refused if other.verb not in ("pounce", "bite")]
        sense_mid_turn(world, animal)
    return False


def _is_turn_over(world: World, animal: Animal) -> bool:
    """Check the goal after an animal's action, and return whether it can do no more."""
    if animal.affiliation.party == PLAYER_PARTY:
        check_goal_reached(world, animal)
    is_spent = animal.activity.ticks_spent >= TICKS_PER_TURN
    return is_spent or not animal.body.health or bool(world.progress.outcome)


def _perform(world: World, animal: Animal, action: Action, scripted: bool = False) -> str | None:
    """Perform a bot's or a script's action. The leader's first answers any open choice."""
    if world.story.offered and animal is world.leader and VERBS[action.verb][1]:
        answer_by_default(world)
        if world.progress.outcome:
            return None
    return perform(world, animal, action, scripted)


def _decide(world: World, animal: Animal, mind: Mind, refused: list[Action], bot: Bot) -> Action:
    """Return the next action of the mind's plan, or decide afresh if it is disturbed."""
    memory, plan = animal.memory, mind.plan
    alerts = memory.alerts(world.turn - 1) if memory.may_have_alerts else []
    undisturbed = not (refused or animal.body.held_by) and (
        not alerts or alerts == plan.last_alerts
    )
    if undisturbed and plan.actions:
        return plan.actions.pop()
    plan.actions, plan.refused, plan.last_alerts = [], tuple(refused), alerts
    choose = bot if animal.affiliation.party == PLAYER_PARTY else decide
    make_view = view_for_mind if choose is decide or bot in OWN_BOTS else view_of
    action = choose(make_view(world, animal), mind, world.content)
    set_stance(world, animal, *stance_of(mind, world.turn, world.content.rules))
    if memory.journal and animal is not world.leader:
        animal.affiliation.behaviour = plan.behaviour
    if memory.alert_ranges is not plan.alert_ranges:
        memory.alert_ranges, memory.may_have_alerts = plan.alert_ranges, True
    return WAIT if action in refused else action


def check_goal_reached(world: World, animal: Animal) -> None:
    """Count the goal as reached if this party member is at it and fed enough."""
    goal = world.map_file.goal
    if goal and goal.covers(animal.place) and animal.body.health:
        needs = get_component(animal, Needs)
        if not needs or is_fed_enough(needs.hunger, goal.hunger):
            reach_goal(world)


def continuing_task(world: World, animal: Animal) -> Task | None:
    """Return the animal's long task, unless an alarm interrupts it, which removes it."""
    task = get_component(animal, Task)
    if (
        task
        and not get_component(animal, Script)
        and is_threat_moving_nearby(view_without_contacts(world, animal), world.content)
    ):
        detach(animal, Task)
        narrate(world, animal, "interrupted")
        return None
    return task


def _next_scripted_action(script: Script) -> Action:
    """Advance the script and return its action, or a wait once it has run out."""
    if script.repeat and script.position == len(script.actions):
        script.position = 0
    if script.position == len(script.actions):
        return WAIT
    script.position += 1
    return script.actions[script.position - 1]
