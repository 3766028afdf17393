"""Converts a mind."""

from game.animal.memory import Alert
from game.minds.mind import Belief, Beliefs, BotState, Mind, Navigation, Plan
from game.play.storage.convert.behaviours import load_behaviours, store_behaviours, store_hunt
from game.play.storage.convert.common import (
    load_action,
    load_optional_place,
    load_place,
    load_places,
    store_action,
)
from game.play.storage.convert.contacts import load_contact_log, store_contact_log
from game.play.storage.schema import minds as stored


def store_mind(mind: Mind) -> stored.Mind:
    return stored.Mind(
        seed=mind.seed,
        plan=stored.Plan(
            behaviour=mind.plan.behaviour,
            actions=[store_action(action) for action in mind.plan.actions],
            refused=[store_action(action) for action in mind.plan.refused],
            failed=store_action(mind.plan.failed) if mind.plan.failed else None,
            alert_ranges=mind.plan.alert_ranges,
            last_alerts=[_store_alert(alert) for alert in mind.plan.last_alerts],
        ),
        beliefs=stored.Beliefs(
            quarry=_store_belief(mind.beliefs.quarry),
            threat=_store_belief(mind.beliefs.threat),
            unidentified=_store_belief(mind.beliefs.unidentified),
            friend=_store_belief(mind.beliefs.friend),
            last_health=mind.beliefs.last_health,
        ),
        navigation=stored.Navigation(
            route=list(mind.navigation.route),
            goal=mind.navigation.goal,
            recent_places=list(mind.navigation.recent_places),
            avoided_until=dict(mind.navigation.avoided_until.items()),
        ),
        hunt=store_hunt(mind.states),
        bot=stored.Bot(
            ignored_senses=mind.bot.ignored_senses,
            contacts=store_contact_log(mind.bot.contacts) if mind.bot.contacts else None,
            scout=mind.bot.scout,
            latest_mark=_store_belief(mind.bot.latest_mark),
            visited_places=list(mind.bot.visited_places),
            visited_squares=list(mind.bot.visited_squares),
        ),
        behaviours=store_behaviours(mind.states),
    )


def load_mind(mind: stored.Mind) -> Mind:
    plan, beliefs, navigation, bot = mind.plan, mind.beliefs, mind.navigation, mind.bot
    return Mind(
        seed=mind.seed,
        plan=Plan(
            behaviour=plan.behaviour,
            actions=[load_action(action) for action in plan.actions],
            refused=tuple(map(load_action, plan.refused)),
            failed=load_action(plan.failed) if plan.failed else None,
            alert_ranges=plan.alert_ranges,
            last_alerts=[_load_alert(alert) for alert in plan.last_alerts],
        ),
        beliefs=Beliefs(
            quarry=_load_belief(beliefs.quarry),
            threat=_load_belief(beliefs.threat),
            unidentified=_load_belief(beliefs.unidentified),
            friend=_load_belief(beliefs.friend),
            last_health=beliefs.last_health,
        ),
        navigation=Navigation(
            route=load_places(navigation.route),
            goal=load_optional_place(navigation.goal),
            recent_places=load_places(navigation.recent_places),
            avoided_until={
                load_place(point): turn for point, turn in navigation.avoided_until.items()
            },
        ),
        bot=BotState(
            ignored_senses=bot.ignored_senses,
            contacts=load_contact_log(bot.contacts) if bot.contacts else None,
            scout=bot.scout,
            latest_mark=_load_belief(bot.latest_mark),
            visited_places=dict.fromkeys(load_places(bot.visited_places)),
            visited_squares=dict.fromkeys(bot.visited_squares),
        ),
        states=load_behaviours(mind.behaviours, mind.hunt),
    )


def _store_alert(alert: Alert) -> stored.Alert:
    kind, detail, at, turn = alert
    return stored.Alert(kind=kind, detail=detail, at=at, turn=turn)


def _load_alert(alert: stored.Alert) -> Alert:
    return alert.kind, alert.detail, load_optional_place(alert.at), alert.turn


def _store_belief(belief: Belief | None) -> stored.Belief | None:
    if belief is None:
        return None
    return stored.Belief(
        place=belief.place,
        turn=belief.turn,
        doubt=belief.doubt,
        kind=belief.kind,
        doing=belief.doing,
        facing=belief.facing,
    )


def _load_belief(belief: stored.Belief | None) -> Belief | None:
    if belief is None:
        return None
    return Belief(
        place=load_place(belief.place),
        turn=belief.turn,
        doubt=belief.doubt,
        kind=belief.kind,
        doing=belief.doing,
        facing=belief.facing,
    )
