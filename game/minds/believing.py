"""Turns percepts into beliefs about prey, danger and friends, and lets old beliefs go."""

from game.animal.judging import MOVING, fears
from game.animal.percepts import Percept
from game.basics.grid import BURROW, SURFACE, distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.creatures import Creature
from game.minds.locating import adds_nothing, locate_prey
from game.minds.mind import Belief
from game.minds.situation import Situation

LOCKED_ON = 10
"""Metres from its belief within which what it senses is taken for the same prey."""
ANY_DISTANCE = 10**6
FRESH = 4
"""Turns for which a hunter on foot that it has lost still comes before a bird."""


def believe(now: Situation) -> None:
    view, traits = now.view, now.traits
    beliefs = now.beliefs
    if beliefs.roles is None:
        beliefs.roles = _concerns(now)
    hunting = now.is_hunting
    idle = () if hunting else ("prey", "unidentified")
    plan = now.plan
    if not plan.alert_ranges or (None in plan.alert_ranges) != hunting:
        plan.alert_ranges = {
            kind: _alarming_within(now, kind) if why == "threat" else ANY_DISTANCE
            for kind, why in beliefs.roles.items()
            if why not in idle
        }
    quarries, calls, threats, puzzles, friend = [], [], [], [], None
    signs = [one for one in view.percepts if one.source in ("body", "odour")]
    signs += [one for one in view.sounds if one.turn >= now.turn - 1]
    for sign in signs:
        concern = (
            beliefs.roles.get(sign.kind) if sign.kind is None or sign.source != "odour" else None
        )
        means = sign.fact("means") if sign.facts and sign.sense == HEARING else None
        if concern in idle:
            continue
        if concern == "unidentified":
            if not _is_explained(sign, signs):
                puzzles.append(_placed(now, sign))
        elif concern == "threat":
            threats.append(_placed(now, sign))
        elif concern == "prey":
            if sign.sense == SMELL and adds_nothing(now, sign):
                continue
            if _tempts(now, sign, belief := _placed(now, sign)):
                quarries.append(_refined(now, sign, belief))
        elif means == "danger":
            now.did(now.states.alarm.last_warned)
        elif means == "quarry" and traits.hunts:
            calls.append(_placed(now, sign)._replace(kind=None))
            now.did(now.states.hunting.last_heard_of_quarry)
        elif sign.familiar or means == "come":
            friend = sign
            if means == "come":
                now.did(now.states.social.last_heard_call)
    if friend:
        beliefs.friend = _placed(now, friend)
    if calls and all(quarry.doubt > now.numbers.smell_guess for quarry in quarries):
        # Another's call counts only when it has no lead of its own to go by.
        quarries += calls
    had, beliefs.quarry = beliefs.quarry, _best(now, beliefs.quarry, quarries) if hunting else None
    if had and hunting and not beliefs.quarry:
        suffer_setback(now, 1)
    beliefs.threat = _best(now, beliefs.threat, _worst(now, threats) if view.leader else threats)
    beliefs.unidentified = _best(now, beliefs.unidentified, puzzles)
    if beliefs.unidentified and _is_solved(now, beliefs.unidentified):
        beliefs.unidentified = None
    _weigh_the_hunt(now)


def scolds(traits: Creature) -> bool:
    """Whether it raises the alarm at any hunter, its own or not."""
    return "raise_alarm" in dict(traits.behaviours) and not (traits.hunts or traits.thumps)


def _concerns(now: Situation) -> dict[str | None, str]:
    traits = now.traits
    concerns: dict[str | None, str] = {None: "unidentified"} if traits.hunts else {}
    for kind, other in now.content.creature.items():
        if fears(traits, other):
            concerns[kind] = "threat"
        elif traits.preys_on(other):
            concerns[kind] = "prey"
        elif other.hunts and scolds(traits):
            concerns[kind] = "scolded"
    return concerns


def _alarming_within(now: Situation, kind: str | None) -> int:
    """Metres. A wild animal goes on feeding while a hunter is too far off to freeze for."""
    if now.view.leader or scolds(now.traits):
        return ANY_DISTANCE
    gun = now.content.creature[kind or ""].gun
    return max(freezing_range(now.traits), gun.range if gun else 0)


def freezing_range(traits: Creature) -> int:
    return 2 * max(traits.flight_range, 3)


def _placed(now: Situation, sign: Percept) -> Belief:
    # What is in the view is true as of the last sensing, however long ago it began.
    turn = max(sign.turn, now.turn - 1)
    if sign.at:
        return Belief(sign.at, turn, 0, sign.kind, sign.doing, sign.facing)
    if sign.sense == HEARING:
        # It has learnt that things are farther off than they sound.
        metres = (sign.distance or 0) * 9 // 8
        place, maker = (
            sign.origin.away(sign.direction, metres),
            now.content.creature.get(sign.kind or ""),
        )
        if place.layer == BURROW and maker and not maker.burrows and sign.look != "digging":
            place = place.flipped()
        doing = "running" if sign.look == "run" else None
        return Belief(place, sign.turn, metres // 3 + 1, sign.kind, doing)
    guess = now.numbers.smell_guess
    if sign.direction:
        # Tunnels are short, and a guess far along one would lie in solid earth.
        metres = guess // 2 if sign.origin.layer == BURROW else guess
        return Belief(sign.origin.away(sign.direction, metres), turn, guess, sign.kind)
    # With nothing else to go on, a smell is most likely to be upwind.
    return Belief(sign.origin.away(now.view.sky.wind_from, guess), turn, 2 * guess, sign.kind)


def _refined(now: Situation, sign: Percept, belief: Belief) -> Belief:
    """Corrects the place of heard prey, unless prey is in sight and the sound adds nothing."""
    if sign.sense != HEARING:
        return belief
    old = now.beliefs.quarry
    in_sight = old and not old.doubt and old.turn >= now.turn - 1
    return belief if in_sight else locate_prey(now, sign, belief)


def _is_solved(now: Situation, puzzle: Belief) -> bool:
    """Returns whether it sees one of its own kin where it heard something unknown."""
    return puzzle.doubt < now.numbers.smell_guess and any(
        percept.familiar and percept.at and distance(percept.at, puzzle.place) <= 2 * puzzle.doubt
        for percept in now.view.percepts
        if percept.sense == SIGHT
    )


def _is_explained(sign: Percept, signs: list[Percept]) -> bool:
    """Whether something in sight accounts for it."""
    return any(
        other.sense == SIGHT
        and (other.at == sign.at if sign.at else other.direction == sign.direction)
        for other in signs
    )


def _tempts(now: Situation, sign: Percept, belief: Belief) -> bool:
    traits, old = now.traits, now.beliefs.quarry
    if sign.sense == SIGHT and traits.needs_movement and sign.doing not in (*MOVING, "grazing"):
        return False
    if traits.flies and not belief.doubt and now.ground(belief.place).roof:
        return False
    if sign.sense in traits.hunts_by:
        return True
    return old is not None and distance(old.place, belief.place) <= LOCKED_ON


def _worst(now: Situation, threats: list[Belief]) -> list[Belief]:
    """A bird that only circles must not take a party's mind off what is coming on foot."""

    def flies(threat: Belief) -> bool:
        hunter = now.kind_of(threat)
        return bool(hunter and hunter.flies)

    old, far = now.beliefs.threat, now.content.rules.bands.far
    recent = [*threats, old] if old and now.turn - old.turn <= FRESH else threats
    if all(flies(one) or now.metres_to(one.place) > far for one in recent):
        return threats
    return [one for one in threats if not flies(one) or one.doing == "running"]


def _best(now: Situation, old: Belief | None, fresh: list[Belief]) -> Belief | None:
    if old and now.turn - old.turn > now.traits.patience + _time_to_reach(now, old):
        old = None
    if not fresh:
        return old
    new = min(fresh, key=lambda one: now.metres_to(one.place) + 2 * one.doubt - 6 * one.turn)
    # A vague sign does not displace what it knew well a moment ago.
    if old and old.doubt + 3 * (now.turn - old.turn) < new.doubt:
        return old
    return new


def _time_to_reach(now: Situation, belief: Belief) -> int:
    """Returns the extra turns for which a hunter keeps a lead that it is still walking towards."""
    on_its_way = belief is now.beliefs.quarry and belief.doubt and now.navigation.route
    return now.numbers.detour_turns if on_its_way and now.plan.behaviour == "investigate" else 0


def _weigh_the_hunt(now: Situation) -> None:
    """A hunt ends with a kill, or when it has gone on and on without one."""
    state = now.states.hunting
    held, state.holding = state.holding, now.view.holding is not None
    beliefs = now.beliefs
    hurt, beliefs.last_health = now.condition.health < beliefs.last_health, now.condition.health
    # Prey may kick free before its holder has had time to think, and only the wound tells of it.
    if (held or (hurt and beliefs.quarry)) and not state.holding:
        killed = any(
            one.at and one.source == "item" and now.metres_to(one.at) <= 1
            for one in now.view.remembered
            if (item := now.content.item.get(one.kind or "")) and item.meat
        )
        suffer_setback(now, now.traits.setbacks if killed else 2)
    if not beliefs.quarry:
        return
    if now.since(state.last_had_quarry) > max(now.traits.patience, now.numbers.sulk_turns // 2):
        now.did(state.began)
        state.setbacks = 0
    now.did(state.last_had_quarry)
    if now.since(state.began) > now.numbers.give_up_turns and not state.holding:
        give_up(now)


def suffer_setback(now: Situation, size: int) -> None:
    state = now.states.hunting
    state.setbacks += size
    if state.setbacks >= now.traits.setbacks:
        give_up(now)


def give_up(now: Situation) -> None:
    state = now.states.hunting
    now.did(state.last_gave_up)
    (
        now.beliefs.quarry,
        now.states.tracking.cast_corners,
        now.states.tracking.ignores_trails_up_to,
    ) = None, [], now.turn
    state.setbacks = 0
    # It takes itself off to the far side of its range.
    away = now.here.towards(now.view.home) or now.view.me.facing
    now.states.roaming.destination = now.view.home.away(away, now.traits.home_range // 2)._replace(
        layer=SURFACE
    )
    now.did(now.states.roaming.last_set_off)
