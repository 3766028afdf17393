"""How a companion keeps with its leader."""

from game.animal.classifying import MOVING_ACTIVITIES
from game.animal.snare_runs import is_run, runs_near
from game.animal.view import Member
from game.basics.actions import WAIT, Action
from game.basics.directions import turned
from game.basics.grid import SURFACE, beside, distance
from game.minds.bot_pressing_on import is_hunted, press_on
from game.minds.cover import cover_near
from game.minds.feeding import eat_grass, eat_known_food, eat_or_drink_nearby
from game.minds.holes import follow_through_holes
from game.minds.lost_leader import find_lost_leader
from game.minds.roads import keep_off_road
from game.minds.situation import Situation
from game.minds.tunnels import follow_below, make_room, note_tunnel
from game.minds.walking import go_to_friend

MEAL_METRES = 8
"""How far from the leader it goes for food, when they feed together."""
LAGGING_METRES = 5
"""A companion this far from the leader has fallen behind."""
EARSHOT_METRES = 20
"""It does not run to catch up when a hunter that has not noticed the party is this near."""
LOST_TURNS, MAX_LOST_TURNS = 12, 40
"""How long it looks for a leader that was going on, or any other, before it goes on alone."""


def party_leader(situation: Situation) -> Member:
    """Return the leader as it was last known, or the animal itself if there is none."""
    view = situation.view
    return next(
        (member for member in view.party if member.name == view.leader),
        view.me,
    )


def follow(situation: Situation) -> Action | None:
    """Keep up with the leader at a matching gait, and hide, rest or eat when the leader stops."""
    leader = party_leader(situation)
    note_tunnel(situation)
    _note_leaders_run(situation, leader)
    if action := follow_through_holes(situation, leader, _following_gait(situation, leader)):
        return action
    if situation.here.layer and leader.place.layer and (action := _keep_in_file(situation, leader)):
        return action
    if leader.turn < situation.turn - 1:
        # On a journey it knows where the leader is bound, and finds its own way there.
        patience = LOST_TURNS if leader.doing in MOVING_ACTIVITIES else MAX_LOST_TURNS
        goes_on = situation.turn - leader.turn > patience
        return (press_on(situation) if goes_on else None) or find_lost_leader(situation, leader)
    situation.states.following.leader_place = None
    if leap := _leap_with(situation, leader):
        return leap
    cover_metres = situation.content.rules.party.cover_metres
    hides = leader.doing == "hidden" and leader.place.layer == situation.here.layer == SURFACE
    if hides and (cover := cover_near(situation, leader.place, cover_metres)):
        return cover
    gait = _following_gait(situation, leader)
    step = go_to_friend(situation, leader.place, gait, _following_distance(situation, leader))
    # With a hunter about, it does not cross the surface to reach a leader underground.
    exposed = situation.beliefs.threat and situation.here.layer and leader.place.layer
    if step and not (exposed and step.verb == "enter"):
        return step
    if leader.doing == "hidden":
        return WAIT
    if leader.doing == "sleeping":
        return Action("rest")
    threat = situation.beliefs.threat
    is_threatened = threat and situation.metres_to(threat.place) <= situation.traits.flight_range
    if is_threatened or leader.doing == "creeping":
        return WAIT
    return eat_or_drink_nearby(situation, situation.tuning.keep_up)


def share_meal(situation: Situation) -> Action | None:
    """Start to feed when the leader does, and go on until it is full or the leader moves off."""
    me, leader = situation.view.me, party_leader(situation)
    is_feeding = leader.doing == "grazing" or (
        me.behaviour == "share_meal" and leader.doing == "still"
    )
    is_hungry = situation.condition.hunger >= situation.tuning.hungry and leader.doing == "still"
    is_near = leader.turn >= situation.turn - 1 and situation.metres_to(leader.place) <= MEAL_METRES
    if me.order != "follow" or not (is_near and (is_feeding or is_hungry)):
        return None
    if situation.condition.hunger <= situation.tuning.full or situation.beliefs.threat:
        return None
    if leader.place.layer or situation.here.layer:
        return None
    reach = MEAL_METRES - situation.metres_to(leader.place)
    meal = eat_known_food(situation, max(reach, 1)) or eat_grass(situation)
    return meal and keep_off_road(situation, meal, None)


def _note_leaders_run(situation: Situation, leader: Member) -> None:
    """Remember a gap in a fence that the leader is in, or beside after a running step."""
    around = list(leader.place.around())[: None if leader.doing == "running" else 1]
    for place in around:
        if is_run(situation.view, situation.content, place):
            situation.states.walking.leaders_run = place


def _keep_in_file(situation: Situation, leader: Member) -> Action | None:
    """Go after a leader that is below too, without coming up, or make room for those behind."""
    if leader.turn < situation.turn - 1:
        is_recent = situation.turn - leader.turn <= MAX_LOST_TURNS
        return follow_below(situation, leader) if is_recent else None
    if situation.metres_to(leader.place) > _following_distance(situation, leader):
        return follow_below(situation, leader)
    return make_room(situation, leader)


def _following_gait(situation: Situation, leader: Member) -> str:
    """Return the leader's own gait, or a quicker one to catch up if nothing would hear that."""
    if leader.doing == "running":
        return "run"
    metres, threat = situation.metres_to(leader.place), situation.beliefs.threat
    is_chased = is_hunted(situation)
    is_wary = threat and not is_chased and situation.metres_to(threat.place) <= EARSHOT_METRES
    if leader.doing in ("creeping", "hidden") and not is_chased:
        return "creep" if is_wary or metres <= 2 * LAGGING_METRES else "move"
    # One that has just thumped has given itself away, and must be gone before the hunter comes.
    is_wary = is_wary and situation.turns_since(situation.states.alarm.last_thumped) > LOST_TURNS
    has_breath = situation.condition.stamina > situation.traits.stamina // 2
    return "run" if metres > LAGGING_METRES and has_breath and not is_wary else "move"


def _following_distance(situation: Situation, leader: Member) -> int:
    """Return the metres from the leader at which it stops.

    In a tunnel it takes its place in the file, but it does not stop in a burrow mouth.
    """
    here = situation.here
    if here.layer == SURFACE:
        return 1 if situation.traits.temper.clings else situation.tuning.keep_up
    metres = situation.metres_to(leader.place)
    view = situation.view
    if situation.terrain_at(leader.place).mouth and leader.place.layer and metres < len(view.party):
        # It has made room for the rest.
        return len(view.party)
    in_file = any(
        beside(here, other.place) and distance(other.place, leader.place) <= metres
        for other in view.party
        if other.alive and other is not view.me
    )
    return len(view.party) if in_file and not situation.terrain_at(here).mouth else 1


def _leap_with(situation: Situation, leader: Member) -> Action | None:
    """Leap after a leader that has just leapt, so that no trail of the party bridges the gap.

    By a fence it does not, since it might land in a snare.
    """
    if not leader.leapt or leader.turn != situation.turn:
        return None
    if runs_near(situation.view, situation.content, situation.content.rules.chase.leap_metres):
        return None
    leaps = (Action("leap", turned(leader.facing, eighths)) for eighths in (0, 1, -1))
    return next((leap for leap in leaps if leap not in situation.plan.refused), None)
