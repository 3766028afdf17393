"""Turns percepts into beliefs about prey, threats and friends, and drops stale beliefs."""

from game.animal.classifying import MOVING_ACTIVITIES, fears
from game.animal.percepts import Percept
from game.basics.grid import distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.creatures import Creature
from game.minds.hunt_progress import add_setbacks, update_hunt
from game.minds.locating import belief_from, is_redundant_smell, locate_prey
from game.minds.mind import Belief
from game.minds.situation import Situation

SAME_PREY_METRES = 10
"""A percept this close to the believed place of the quarry is taken to be the same animal."""
ANY_DISTANCE = 10**6
GROUND_THREAT_TURNS = 4
"""How long a hunter on foot that is no longer perceived still takes priority over a bird."""


def update_beliefs(situation: Situation) -> None:
    """Update the beliefs, the alert ranges and the progress of a hunt from the view."""
    view, traits, beliefs = situation.view, situation.traits, situation.beliefs
    if beliefs.roles is None:
        beliefs.roles = _roles_by_kind(situation)
    hunting = situation.is_hunting
    ignored_roles = () if hunting else ("prey", "unidentified")
    plan = situation.plan
    if not plan.alert_ranges or (None in plan.alert_ranges) != hunting:
        plan.alert_ranges = {
            kind: _alert_range(situation, kind) if role == "threat" else ANY_DISTANCE
            for kind, role in beliefs.roles.items()
            if role not in ignored_roles
        }
    quarries, calls, threats, unidentified, friend = [], [], [], [], None
    percepts = [percept for percept in view.percepts if percept.source in ("body", "odour")]
    percepts += [percept for percept in view.sounds if percept.turn >= situation.turn - 1]
    states = situation.states
    for percept in percepts:
        role = (
            beliefs.roles.get(percept.kind)
            if percept.kind is None or percept.source != "odour"
            else None
        )
        means = percept.fact("means") if percept.facts and percept.sense == HEARING else None
        if role in ignored_roles:
            continue
        if role == "unidentified":
            if not _is_explained_by_sight(percept, percepts):
                unidentified.append(belief_from(situation, percept))
        elif role == "threat":
            threats.append(belief_from(situation, percept))
        elif role == "prey":
            if percept.sense == SMELL and is_redundant_smell(situation, percept):
                continue
            if _is_valid_quarry(situation, percept, belief := belief_from(situation, percept)):
                quarries.append(_refine_prey_place(situation, percept, belief))
        elif means == "danger":
            situation.restart(states.alarm.last_warned)
        elif means == "quarry" and traits.hunts:
            calls.append(belief_from(situation, percept)._replace(kind=None))
            situation.restart(states.hunting.last_heard_of_quarry)
        elif percept.familiar or means == "come":
            friend = percept
            if means == "come":
                situation.restart(states.social.last_heard_call)
    if friend:
        beliefs.friend = belief_from(situation, friend)
    if calls and all(quarry.doubt > situation.tuning.smell_guess for quarry in quarries):
        # Another's call counts only when it has no lead of its own to go by.
        quarries += calls
    old_quarry = beliefs.quarry
    beliefs.quarry = _choose_belief(situation, old_quarry, quarries) if hunting else None
    if old_quarry and hunting and not beliefs.quarry:
        add_setbacks(situation, 1)
    if view.leader:
        threats = _prefer_ground_threats(situation, threats)
    beliefs.threat = _choose_belief(situation, beliefs.threat, threats)
    beliefs.unidentified = _choose_belief(situation, beliefs.unidentified, unidentified)
    if beliefs.unidentified and _is_explained_by_kin(situation, beliefs.unidentified):
        beliefs.unidentified = None
    update_hunt(situation)


def _scolds_all_hunters(traits: Creature) -> bool:
    """Return whether it raises the alarm at any hunter, even one that does not prey on it."""
    return "raise_alarm" in dict(traits.behaviours) and not (traits.hunts or traits.thumps)


def _roles_by_kind(situation: Situation) -> dict[str | None, str]:
    """Return the role of each kind that matters to it. The key None is for unidentified animals."""
    traits = situation.traits
    roles: dict[str | None, str] = {None: "unidentified"} if traits.hunts else {}
    for kind, other in situation.content.creature.items():
        if fears(traits, other):
            roles[kind] = "threat"
        elif traits.preys_on(other):
            roles[kind] = "prey"
        elif other.hunts and _scolds_all_hunters(traits):
            roles[kind] = "scolded"
    return roles


def _alert_range(situation: Situation, kind: str | None) -> int:
    """Return the metres within which a threat of this kind interrupts its plan.

    A wild animal goes on feeding while a hunter is too far off to freeze for.
    """
    if situation.view.leader or _scolds_all_hunters(situation.traits):
        return ANY_DISTANCE
    gun = situation.content.creature[kind or ""].gun
    return max(freezing_range(situation.traits), gun.range if gun else 0)


def freezing_range(traits: Creature) -> int:
    """Return the metres within which a creature keeps still for a threat."""
    return 2 * max(traits.flight_range, 3)


def _refine_prey_place(situation: Situation, percept: Percept, belief: Belief) -> Belief:
    """Correct the place of heard prey, unless prey is in sight and the sound adds nothing."""
    if percept.sense != HEARING:
        return belief
    old = situation.beliefs.quarry
    in_sight = old and not old.doubt and old.turn >= situation.turn - 1
    return belief if in_sight else locate_prey(situation, percept, belief)


def _is_explained_by_kin(situation: Situation, unidentified: Belief) -> bool:
    """Return whether it sees one of its own kin where it heard something unidentified."""
    return unidentified.doubt < situation.tuning.smell_guess and any(
        percept.familiar
        and percept.at
        and distance(percept.at, unidentified.place) <= 2 * unidentified.doubt
        for percept in situation.view.percepts
        if percept.sense == SIGHT
    )


def _is_explained_by_sight(percept: Percept, percepts: list[Percept]) -> bool:
    """Return whether it sees something at the percept's place, or in its direction."""
    return any(
        other.sense == SIGHT
        and (other.at == percept.at if percept.at else other.direction == percept.direction)
        for other in percepts
    )


def _is_valid_quarry(situation: Situation, percept: Percept, belief: Belief) -> bool:
    """Return whether this hunter would go after prey that it perceives in this way."""
    traits, old = situation.traits, situation.beliefs.quarry
    if (
        percept.sense == SIGHT
        and traits.needs_movement
        and percept.doing not in (*MOVING_ACTIVITIES, "grazing")
    ):
        return False
    if traits.flies and not belief.doubt and situation.terrain_at(belief.place).roof:
        return False
    if percept.sense in traits.hunts_by:
        return True
    return old is not None and distance(old.place, belief.place) <= SAME_PREY_METRES


def _prefer_ground_threats(situation: Situation, threats: list[Belief]) -> list[Belief]:
    """Return the threats, without birds that only circle if a hunter on foot is near."""

    def flies(threat: Belief) -> bool:
        hunter = situation.creature_of(threat)
        return bool(hunter and hunter.flies)

    old, far = situation.beliefs.threat, situation.content.rules.bands.far
    recent = (
        [*threats, old] if old and situation.turn - old.turn <= GROUND_THREAT_TURNS else threats
    )
    if all(flies(threat) or situation.metres_to(threat.place) > far for threat in recent):
        return threats
    return [threat for threat in threats if not flies(threat) or threat.doing == "running"]


def _choose_belief(situation: Situation, old: Belief | None, fresh: list[Belief]) -> Belief | None:
    """Return the best of the old belief and the fresh ones: near, certain and recent."""
    if old:
        patience = situation.traits.patience + _extra_patience(situation, old)
        old = old if situation.turn - old.turn <= patience else None
    if not fresh:
        return old
    new = min(
        fresh,
        key=lambda belief: situation.metres_to(belief.place) + 2 * belief.doubt - 6 * belief.turn,
    )
    # A vague sign does not displace what it knew well a moment ago.
    if old and old.doubt + 3 * (situation.turn - old.turn) < new.doubt:
        return old
    return new


def _extra_patience(situation: Situation, belief: Belief) -> int:
    """Return the extra turns for which a hunter keeps a lead that it is still walking towards."""
    on_its_way = belief is situation.beliefs.quarry and belief.doubt and situation.navigation.route
    return (
        situation.tuning.detour_turns
        if on_its_way and situation.plan.behaviour == "investigate"
        else 0
    )
