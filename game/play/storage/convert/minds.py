"""Converts a mind."""

from game.animal.memory import Alert
from game.minds.mind import Belief, Mind
from game.minds.situation import LONG_AGO
from game.play.storage.convert.behaviours import load_destinations, load_timers, store_behaviours
from game.play.storage.convert.common import (
    load_action,
    load_optional_place,
    load_place,
    load_places,
    store_action,
)
from game.play.storage.schema import minds as stored


def store_mind(mind: Mind) -> stored.Mind:
    return stored.Mind(
        seed=mind.whim,
        plan=stored.Plan(
            behaviour=mind.behaviour,
            actions=[store_action(action) for action in mind.plan],
            refused=[store_action(action) for action in mind.refused],
            failed=store_action(mind.failed) if mind.failed else None,
            alert_ranges=mind.alert_to,
            last_alerts=[_store_alert(alert) for alert in mind.alerts],
        ),
        beliefs=stored.Beliefs(
            quarry=_store_belief(mind.quarry),
            threat=_store_belief(mind.threat),
            unidentified=_store_belief(mind.puzzle),
            friend=_store_belief(mind.friend),
            last_health=mind.health,
        ),
        navigation=stored.Navigation(
            route=list(mind.route),
            goal=mind.route_goal,
            recent_places=list(mind.places),
            avoided_until=dict(mind.shunned.items()),
        ),
        hunt=stored.Hunt(
            setbacks=mind.setbacks,
            holding=mind.holding,
            cast_corners=list(mind.circling),
            ignores_trails_up_to=None if mind.cold_trails == LONG_AGO else mind.cold_trails,
        ),
        bot=stored.Bot(
            ignored_senses=mind.ignores,
            scout=mind.scout,
            latest_mark=_store_belief(mind.bearing),
            visited_places=list(mind.visited),
            visited_squares=list(mind.squares),
        ),
        behaviours=store_behaviours(mind.last, mind.spots),
    )


def load_mind(mind: stored.Mind) -> Mind:
    plan, beliefs, navigation = mind.plan, mind.beliefs, mind.navigation
    hunt, bot = mind.hunt, mind.bot
    return Mind(
        whim=mind.seed,
        behaviour=plan.behaviour,
        plan=[load_action(action) for action in plan.actions],
        refused=tuple(map(load_action, plan.refused)),
        failed=load_action(plan.failed) if plan.failed else None,
        alert_to=plan.alert_ranges,
        alerts=[_load_alert(alert) for alert in plan.last_alerts],
        quarry=_load_belief(beliefs.quarry),
        threat=_load_belief(beliefs.threat),
        puzzle=_load_belief(beliefs.unidentified),
        friend=_load_belief(beliefs.friend),
        health=beliefs.last_health,
        route=load_places(navigation.route),
        route_goal=load_optional_place(navigation.goal),
        places=load_places(navigation.recent_places),
        shunned={load_place(point): turn for point, turn in navigation.avoided_until.items()},
        setbacks=hunt.setbacks,
        holding=hunt.holding,
        circling=load_places(hunt.cast_corners),
        cold_trails=LONG_AGO if hunt.ignores_trails_up_to is None else hunt.ignores_trails_up_to,
        ignores=bot.ignored_senses,
        scout=bot.scout,
        bearing=_load_belief(bot.latest_mark),
        visited=dict.fromkeys(load_places(bot.visited_places)),
        squares=dict.fromkeys(bot.visited_squares),
        last=load_timers(mind.behaviours),
        spots=load_destinations(mind.behaviours),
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
