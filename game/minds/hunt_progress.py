"""Counts the setbacks of a hunt, and ends it."""

from game.basics.grid import SURFACE
from game.minds.situation import Situation


def update_hunt(situation: Situation) -> None:
    """Count a kill or an escape of held prey, and give up a hunt that has lasted too long."""
    state = situation.states.hunting
    held, state.holding = state.holding, situation.view.holding is not None
    beliefs = situation.beliefs
    hurt, beliefs.last_health = (
        situation.condition.health < beliefs.last_health,
        situation.condition.health,
    )
    # Prey may kick free before its holder next decides, and then only the wound shows it.
    has_let_go = (held or (hurt and beliefs.quarry)) and not state.holding
    # After a kill with one bite, any other hunter is stopped by its full belly.
    has_struck = situation.traits.relentless and situation.view.me.doing == "fighting"
    if (has_let_go or has_struck) and _is_beside_meat(situation):
        give_up_hunt(situation, has_killed=True)
    elif has_let_go:
        add_setbacks(situation, 2)
    if not beliefs.quarry:
        return
    max_gap = max(situation.traits.patience, situation.tuning.sulk_turns // 2)
    if situation.turns_since(state.last_had_quarry) > max_gap:
        situation.restart(state.began)
        state.setbacks = 0
    situation.restart(state.last_had_quarry)
    if situation.turns_since(state.began) > situation.tuning.give_up_turns and not state.holding:
        give_up_hunt(situation)


def _is_beside_meat(situation: Situation) -> bool:
    return any(
        percept.at and percept.source == "item" and situation.metres_to(percept.at) <= 1
        for percept in situation.view.remembered
        if (item := situation.content.item.get(percept.kind or "")) and item.meat
    )


def add_setbacks(situation: Situation, count: int) -> None:
    """Add to the hunt's setbacks, and give up if that reaches the creature's limit."""
    state = situation.states.hunting
    state.setbacks += count
    if state.setbacks >= situation.traits.setbacks:
        give_up_hunt(situation)


def give_up_hunt(situation: Situation, has_killed: bool = False) -> None:
    """Forget the quarry and its trails, and set off for the far side of the home range."""
    state = situation.states.hunting
    situation.restart(state.last_gave_up)
    tuning, traits = situation.tuning, situation.traits
    pause = tuning.relentless_turns if traits.relentless and not has_killed else tuning.sulk_turns
    # Backdating the timer shortens its pause.
    state.last_gave_up.turn -= max(tuning.sulk_turns - pause * traits.pause_percent // 100, 0)
    (
        situation.beliefs.quarry,
        situation.states.tracking.cast_corners,
        situation.states.tracking.ignores_trails_up_to,
    ) = None, [], situation.turn
    state.setbacks = 0
    view = situation.view
    away = situation.here.towards(view.home) or view.me.facing
    far_side = view.home.away(away, situation.traits.home_range // 2)
    situation.states.roaming.destination = far_side._replace(layer=SURFACE)
    situation.restart(situation.states.roaming.last_set_off)
