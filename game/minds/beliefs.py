"""Chooses beliefs about prey, threats and friends from a view, and drops stale beliefs."""

from game.animal.classifying import fears, overlooks
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.basics.grid import SURFACE, distance
from game.basics.senses import SIGHT, SMELL
from game.content.creatures import Creature
from game.minds.easy_prey import is_out_of_reach, prefer_easy_prey
from game.minds.hunt_progress import add_setbacks, update_hunt
from game.minds.locating import belief_about, belief_from, is_redundant_smell
from game.minds.lures import distrusts
from game.minds.mind import Belief
from game.minds.situation import Situation

SAME_PREY_METRES = 10
"""A percept this close to the believed place of the quarry is taken to be the same animal."""
ANY_DISTANCE = 10**6
_ACTED_ON_ROLES = ("threat", "prey", "unidentified")
"""An animal in one of these roles is no friend, and its calls are not heeded."""
GROUND_THREAT_TURNS = 4
"""How long a hunter on foot that is no longer perceived still takes priority over a bird."""


def update_beliefs(situation: Situation) -> None:
    """Update the beliefs, the alert ranges and the progress of a hunt from the view."""
    view, beliefs = situation.view, situation.beliefs
    hunting = situation.is_hunting
    ignored_roles = () if hunting else ("prey", "unidentified", "noisy")
    plan = situation.plan
    if beliefs.roles is None or beliefs.roles_traits is not situation.traits:
        beliefs.roles, beliefs.roles_traits = _roles_by_kind(situation), situation.traits
        heeded = {kind for kind, role in beliefs.roles.items() if role not in ignored_roles}
        if heeded != plan.alert_ranges.keys():
            plan.alert_ranges = {}
    if not plan.alert_ranges or (None in plan.alert_ranges) != hunting:
        plan.alert_ranges = {
            kind: _alert_range(situation, kind, role)
            for kind, role in beliefs.roles.items()
            if role not in ignored_roles
        }
    quarries, threats, unidentified = [], [], []
    for contact in view.contacts:
        role = beliefs.roles.get(contact.kind) if contact.sensed_now else None
        if role == "threat":
            if not _is_faint_warning(situation, contact):
                threats.append(belief_about(situation, contact))
        elif role == "prey" and hunting and not distrusts(situation, contact):
            belief = belief_about(situation, contact)
            if _is_valid_quarry(situation, contact, belief) and not is_out_of_reach(
                situation, belief
            ):
                quarries.append(belief)
        elif role == "unidentified" and hunting and not _may_be_unheeded(situation, contact):
            unidentified.append(belief_about(situation, contact))
    # One that keeps to its own ground is used to the smells there.
    if hunting and not situation.traits.keeps_within:
        unidentified += _unknown_smells(situation)
    calls = _heed_friends(situation, beliefs.roles)
    if calls and all(quarry.doubt > situation.tuning.smell_guess for quarry in quarries):
        # Another's call counts only when it has no lead of its own to go by.
        quarries += calls
    if reach := situation.traits.heeds_within:
        quarries = [each for each in quarries if distance(each.place, view.home) <= reach]
        unidentified = [each for each in unidentified if distance(each.place, view.home) <= reach]
    old_quarry, quarries = beliefs.quarry, prefer_easy_prey(situation, quarries)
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


def _is_faint_warning(situation: Situation, contact: Contact) -> bool:
    """Return whether a pursued party only smells a hunter, which may be 40 m off.

    Taking it to be close would make companions lag, and turn them from a hunter in plain sight.
    """
    is_vague = contact.sensed_now == (SMELL,) and contact.doubt > situation.tuning.smell_guess
    return is_vague and situation.view.pursuit is not None and situation.here.layer == SURFACE


def _may_be_unheeded(situation: Situation, contact: Contact) -> bool:
    """Return whether a contact could be beyond `heeds_within`. A far cry seems much nearer."""
    reach, home = situation.traits.heeds_within, situation.view.home
    return bool(reach and contact.at and distance(contact.at, home) + contact.doubt > reach)


def _scolds_all_hunters(traits: Creature) -> bool:
    """Return whether it raises the alarm at any hunter, even one that does not prey on it."""
    return "raise_alarm" in dict(traits.behaviours) and not (traits.hunts or traits.thumps)


def _roles_by_kind(situation: Situation) -> dict[str | None, str]:
    """Return the role of each kind that matters to it. The key None is for unidentified animals."""
    traits, behaviours = situation.traits, dict(situation.traits.behaviours)
    roles: dict[str | None, str] = {None: "unidentified"} if traits.hunts else {}
    for kind, other in situation.content.creature.items():
        if fears(traits, other):
            roles[kind] = "threat"
        elif traits.preys_on(other):
            roles[kind] = "prey"
        elif traits.territory and other.family == traits.family:
            roles[kind] = "rival"
        elif other.run_noise and "inspect_noise" in behaviours:
            roles[kind] = "noisy"
        elif other.hunts and _scolds_all_hunters(traits):
            roles[kind] = "scolded"
        elif other.size > traits.size and "flush" in behaviours:
            roles[kind] = "startling"
    return roles


def _alert_range(situation: Situation, kind: str | None, role: str) -> int:
    """Return the metres within which an animal of this kind interrupts its plan.

    A wild animal goes on feeding while a hunter is too far off to freeze for.
    """
    if role == "startling":
        return situation.traits.flight_range
    if role != "threat" or situation.view.leader or _scolds_all_hunters(situation.traits):
        return ANY_DISTANCE
    if "feign_injury" in dict(situation.traits.behaviours):
        return ANY_DISTANCE
    gun = situation.content.creature[kind or ""].gun
    return max(freezing_range(situation.traits), gun.range if gun else 0)


def freezing_range(traits: Creature) -> int:
    """Return the metres within which a creature keeps still for a threat."""
    return 2 * max(traits.flight_range, 3)


def _heed_friends(situation: Situation, roles: dict[str | None, str]) -> list[Belief]:
    """Note where a friend is and what any calls mean. Return the calls that tell of quarry."""
    view, states, oldest = situation.view, situation.states, situation.turn - 1
    calls, friend = [], None
    for percept in reversed(view.percepts):
        if (
            percept.familiar
            and percept.source == "body"
            and roles.get(percept.kind) not in _ACTED_ON_ROLES
        ):
            friend = percept
            break
    for sound in view.sounds:
        if sound.turn < oldest or roles.get(sound.kind) in _ACTED_ON_ROLES:
            continue
        means = sound.fact("means") if sound.facts else None
        if means == "danger":
            situation.restart(states.alarm.last_warned)
        elif means == "quarry" and situation.traits.hunts:
            calls.append(belief_from(situation, sound)._replace(kind=None))
            situation.restart(states.hunting.last_heard_of_quarry)
        elif sound.familiar or means == "come":
            friend = sound
            if means == "come":
                situation.restart(states.social.last_heard_call)
    if friend:
        situation.beliefs.friend = belief_from(situation, friend)
    return calls


def _unknown_smells(situation: Situation) -> list[Belief]:
    """Return the unrecognised smells, which are no contacts, unless it sees what makes them."""
    percepts = situation.view.percepts
    return [
        belief_from(situation, percept)
        for percept in percepts
        if percept.kind is None and percept.source == "odour"
        if not _is_explained_by_sight(percept, percepts)
    ]


def _is_explained_by_kin(situation: Situation, unidentified: Belief) -> bool:
    """Return whether it sees one of its own kin where it heard something unidentified."""
    return unidentified.doubt < situation.tuning.smell_guess and any(
        percept.familiar
        and percept.at
        and distance(percept.at, unidentified.place) <= 2 * unidentified.doubt
        for percept in situation.view.percepts
        if percept.sense == SIGHT and percept.source != "trail"
    )


def _is_explained_by_sight(percept: Percept, percepts: tuple[Percept, ...]) -> bool:
    """Return whether it sees something at the percept's place, or in its direction."""
    return any(
        other.sense == SIGHT
        and other.source == "body"
        and (other.at == percept.at if percept.at else other.direction == percept.direction)
        for other in percepts
    )


def _is_valid_quarry(situation: Situation, contact: Contact, belief: Belief) -> bool:
    """Return whether this hunter would go after prey that it senses in this way."""
    traits, old = situation.traits, situation.beliefs.quarry
    if contact.sensed_now == (SIGHT,) and overlooks(traits, contact.doing):
        return False
    if is_redundant_smell(situation, contact):
        return False
    if traits.flies and not belief.doubt and situation.terrain_at(belief.place).roof:
        return False
    if any(sense in traits.hunts_by for sense in contact.sensed_now):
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
