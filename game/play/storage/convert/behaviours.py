"""Converts the state of a mind's behaviours."""

from game.minds import behaviour_state as live
from game.play.storage.convert.common import load_optional_place, load_places
from game.play.storage.schema import behaviours as stored
from game.play.storage.schema.common import Point
from game.play.storage.schema.minds import Hunt


def store_behaviours(states: live.BehaviourStates) -> stored.Behaviours:
    """Return the stored form of the timers and destinations. `store_hunt` stores the rest."""
    return stored.Behaviours(
        sensing=stored.Sensing(
            last_sniffed=_store_timer(states.sensing.last_sniffed),
            began_listening=_store_timer(states.sensing.began_listening),
        ),
        resting=stored.Resting(
            last_roused=_store_timer(states.resting.last_roused),
            last_rested=_store_timer(states.resting.last_rested),
        ),
        feeding=stored.Feeding(
            last_looked_for_food=_store_timer(states.feeding.last_looked_for_food),
            last_looked_for_water=_store_timer(states.feeding.last_looked_for_water),
            water=states.feeding.water,
        ),
        roaming=stored.Roaming(
            last_set_off=_store_timer(states.roaming.last_set_off),
            pause_until=_store_turn(states.roaming.pause_until),
            last_parked=_store_timer(states.roaming.last_parked),
            destination=states.roaming.destination,
        ),
        walking=stored.Walking(
            last_replanned=_store_timer(states.walking.last_replanned),
            last_stuck=_store_timer(states.walking.last_stuck),
            stuck_at=states.walking.stuck_at,
            leaders_run=states.walking.leaders_run,
        ),
        following=stored.Following(
            leader_place=states.following.leader_place,
            post=states.following.post,
            left_road_near=states.following.left_road_near,
            last_queued=_store_timer(states.following.last_queued),
            tunnel=list(states.following.tunnel),
            leader_known_at=states.following.leader_known_at,
            holes=list(states.following.holes),
        ),
        temper=stored.Temper(
            began=states.temper.began, last_active=_store_timer(states.temper.last_active)
        ),
        errand=stored.Errand(
            order=states.errand.order,
            place=states.errand.place,
            arrived=_store_timer(states.errand.arrived),
            finished=_store_timer(states.errand.finished),
            done=states.errand.done,
            known=states.errand.known,
        ),
        social=stored.Social(
            last_kicked_stranger=_store_timer(states.social.last_kicked_stranger),
            last_growled=_store_timer(states.social.last_growled),
            last_courted=_store_timer(states.social.last_courted),
            last_marked=_store_timer(states.social.last_marked),
            last_called_companions=_store_timer(states.social.last_called_companions),
            last_heard_call=_store_timer(states.social.last_heard_call),
            last_cried=_store_timer(states.social.last_cried),
        ),
        alarm=stored.Alarm(
            last_warned=_store_timer(states.alarm.last_warned),
            last_raised=_store_timer(states.alarm.last_raised),
            last_thumped=_store_timer(states.alarm.last_thumped),
        ),
        fleeing=stored.Fleeing(
            last_dived_at=_store_timer(states.fleeing.last_dived_at),
            last_sought_safety=_store_timer(states.fleeing.last_sought_safety),
            last_fled=_store_timer(states.fleeing.last_fled),
            last_jinked=_store_timer(states.fleeing.last_jinked),
            fled_from=states.fleeing.fled_from,
            safety=states.fleeing.safety,
        ),
        sheltering=stored.Sheltering(
            last_went_underground=_store_timer(states.sheltering.last_went_underground),
            wait_until=_store_turn(states.sheltering.wait_until),
            last_sought_burrow=_store_timer(states.sheltering.last_sought_burrow),
            began_waiting=_store_timer(states.sheltering.began_waiting),
            last_sought_cover=_store_timer(states.sheltering.last_sought_cover),
            last_hid=_store_timer(states.sheltering.last_hid),
            burrow=states.sheltering.burrow,
            cover=states.sheltering.cover,
        ),
        hunting=stored.Hunting(
            last_had_quarry=_store_timer(states.hunting.last_had_quarry),
            last_heard_of_quarry=_store_timer(states.hunting.last_heard_of_quarry),
            began=_store_timer(states.hunting.began),
            last_gave_up=_store_timer(states.hunting.last_gave_up),
            last_chased=_store_timer(states.hunting.last_chased),
            last_fired=_store_timer(states.hunting.last_fired),
            began_poising=_store_timer(states.hunting.began_poising),
            began_investigating=_store_timer(states.hunting.began_investigating),
        ),
        ambushing=stored.Ambushing(
            last_chose_place=_store_timer(states.ambushing.last_chose_place),
            place=states.ambushing.place,
        ),
        surrounding=stored.Surrounding(
            began=_store_timer(states.surrounding.began),
            last_active=_store_timer(states.surrounding.last_active),
            began_closing=_store_timer(states.surrounding.began_closing),
            centre=states.surrounding.centre,
        ),
        feigning=stored.Feigning(
            began=_store_timer(states.feigning.began),
            last_feigned=_store_timer(states.feigning.last_feigned),
        ),
        digging=stored.Digging(
            last_looked_for_burrows=_store_timer(states.digging.last_looked_for_burrows),
            last_went_after_prey=_store_timer(states.digging.last_went_after_prey),
            began=_store_timer(states.digging.began),
            burrow=states.digging.burrow,
            entrance=states.digging.entrance,
        ),
        tracking=stored.Tracking(
            last_took_up_trail=_store_timer(states.tracking.last_took_up_trail),
            last_checked_trail=_store_timer(states.tracking.last_checked_trail),
            last_changed_trail=_store_timer(states.tracking.last_changed_trail),
            began_casting=_store_timer(states.tracking.began_casting),
            last_left_trail=_store_timer(states.tracking.last_left_trail),
            last_followed=_store_timer(states.tracking.last_followed),
            followed=list(states.tracking.followed),
            hurries=states.tracking.hurries,
        ),
        hole_watching=stored.HoleWatching(
            began=_store_timer(states.hole_watching.began),
            holes=list(states.hole_watching.holes),
            visits=states.hole_watching.visits,
            last_walked=_store_timer(states.hole_watching.last_walked),
        ),
        tricks_met=dict(states.tricks_met),
        scent=_store_inspecting(states.scent),
        noise=_store_inspecting(states.noise),
        territory=stored.Territory(
            began_defending=_store_timer(states.territory.began_defending),
            last_called=_store_timer(states.territory.last_called),
            began_leaving=_store_timer(states.territory.began_leaving),
        ),
        hazards=stored.Hazards(
            began_balking=_store_timer(states.hazards.began_balking),
            last_balked=_store_timer(states.hazards.last_balked),
        ),
        flushing=stored.Flushing(landing=states.flushing.landing),
        tricking=stored.Tricking(
            began=_store_timer(states.tricking.began),
            trick=states.tricking.trick,
            last_trick=states.tricking.last_trick,
            waypoints=list(states.tricking.waypoints),
            leap_from=states.tricking.leap_from,
            path=list(states.tricking.path),
        ),
        exploring=stored.Exploring(
            last_read_mark=_store_timer(states.exploring.last_read_mark),
            last_misled=_store_timer(states.exploring.last_misled),
            last_explored=_store_timer(states.exploring.last_explored),
            likely_way=states.exploring.likely_way,
            destination=states.exploring.destination,
        ),
        founding=stored.Founding(
            last_invited=_store_timer(states.founding.last_invited),
            last_chinned=_store_timer(states.founding.last_chinned),
            last_decoy=_store_timer(states.founding.last_decoy),
            site=states.founding.site,
        ),
        self_care=_store_self_care(states.self_care),
    )


def store_hunt(states: live.BehaviourStates) -> Hunt:
    """Return the stored form of the hunting and tracking state that is not a timer."""
    return Hunt(
        setbacks=states.hunting.setbacks,
        holding=states.hunting.holding,
        cast_corners=list(states.tracking.cast_corners),
        ignores_trails_up_to=_store_turn(states.tracking.ignores_trails_up_to),
    )


def load_behaviours(states: stored.Behaviours, hunt: Hunt) -> live.BehaviourStates:
    return live.BehaviourStates(
        sensing=live.SensingState(
            last_sniffed=_load_timer(states.sensing.last_sniffed),
            began_listening=_load_timer(states.sensing.began_listening),
        ),
        resting=live.RestingState(
            last_roused=_load_timer(states.resting.last_roused),
            last_rested=_load_timer(states.resting.last_rested),
        ),
        feeding=live.FeedingState(
            last_looked_for_food=_load_timer(states.feeding.last_looked_for_food),
            last_looked_for_water=_load_timer(states.feeding.last_looked_for_water),
            water=load_optional_place(states.feeding.water),
        ),
        roaming=live.RoamingState(
            last_set_off=_load_timer(states.roaming.last_set_off),
            pause_until=_load_turn(states.roaming.pause_until),
            last_parked=_load_timer(states.roaming.last_parked),
            destination=load_optional_place(states.roaming.destination),
        ),
        walking=live.WalkingState(
            last_replanned=_load_timer(states.walking.last_replanned),
            last_stuck=_load_timer(states.walking.last_stuck),
            stuck_at=load_optional_place(states.walking.stuck_at),
            leaders_run=load_optional_place(states.walking.leaders_run),
        ),
        following=live.FollowingState(
            leader_place=load_optional_place(states.following.leader_place),
            post=load_optional_place(states.following.post),
            left_road_near=load_optional_place(states.following.left_road_near),
            last_queued=_load_timer(states.following.last_queued),
            tunnel=load_places(states.following.tunnel),
            leader_known_at=load_optional_place(states.following.leader_known_at),
            holes=load_places(states.following.holes),
        ),
        temper=live.TemperState(
            began=dict(states.temper.began), last_active=_load_timer(states.temper.last_active)
        ),
        errand=live.ErrandState(
            order=(order[0], load_optional_place(order[1]), order[2])
            if (order := states.errand.order)
            else None,
            place=load_optional_place(states.errand.place),
            arrived=_load_timer(states.errand.arrived),
            finished=_load_timer(states.errand.finished),
            done=list(states.errand.done),
            known=list(states.errand.known),
        ),
        social=live.SocialState(
            last_kicked_stranger=_load_timer(states.social.last_kicked_stranger),
            last_growled=_load_timer(states.social.last_growled),
            last_courted=_load_timer(states.social.last_courted),
            last_marked=_load_timer(states.social.last_marked),
            last_called_companions=_load_timer(states.social.last_called_companions),
            last_heard_call=_load_timer(states.social.last_heard_call),
            last_cried=_load_timer(states.social.last_cried),
        ),
        alarm=live.AlarmState(
            last_warned=_load_timer(states.alarm.last_warned),
            last_raised=_load_timer(states.alarm.last_raised),
            last_thumped=_load_timer(states.alarm.last_thumped),
        ),
        fleeing=live.FleeingState(
            last_dived_at=_load_timer(states.fleeing.last_dived_at),
            last_sought_safety=_load_timer(states.fleeing.last_sought_safety),
            last_fled=_load_timer(states.fleeing.last_fled),
            last_jinked=_load_timer(states.fleeing.last_jinked),
            fled_from=load_optional_place(states.fleeing.fled_from),
            safety=load_optional_place(states.fleeing.safety),
        ),
        sheltering=live.ShelteringState(
            last_went_underground=_load_timer(states.sheltering.last_went_underground),
            wait_until=_load_turn(states.sheltering.wait_until),
            last_sought_burrow=_load_timer(states.sheltering.last_sought_burrow),
            began_waiting=_load_timer(states.sheltering.began_waiting),
            last_sought_cover=_load_timer(states.sheltering.last_sought_cover),
            last_hid=_load_timer(states.sheltering.last_hid),
            burrow=load_optional_place(states.sheltering.burrow),
            cover=load_optional_place(states.sheltering.cover),
        ),
        hunting=live.HuntingState(
            last_had_quarry=_load_timer(states.hunting.last_had_quarry),
            last_heard_of_quarry=_load_timer(states.hunting.last_heard_of_quarry),
            began=_load_timer(states.hunting.began),
            last_gave_up=_load_timer(states.hunting.last_gave_up),
            last_chased=_load_timer(states.hunting.last_chased),
            last_fired=_load_timer(states.hunting.last_fired),
            began_poising=_load_timer(states.hunting.began_poising),
            began_investigating=_load_timer(states.hunting.began_investigating),
            setbacks=hunt.setbacks,
            holding=hunt.holding,
        ),
        ambushing=live.AmbushingState(
            last_chose_place=_load_timer(states.ambushing.last_chose_place),
            place=load_optional_place(states.ambushing.place),
        ),
        surrounding=live.SurroundingState(
            began=_load_timer(states.surrounding.began),
            last_active=_load_timer(states.surrounding.last_active),
            began_closing=_load_timer(states.surrounding.began_closing),
            centre=load_optional_place(states.surrounding.centre),
        ),
        feigning=live.FeigningState(
            began=_load_timer(states.feigning.began),
            last_feigned=_load_timer(states.feigning.last_feigned),
        ),
        digging=live.DiggingState(
            last_looked_for_burrows=_load_timer(states.digging.last_looked_for_burrows),
            last_went_after_prey=_load_timer(states.digging.last_went_after_prey),
            began=_load_timer(states.digging.began),
            burrow=load_optional_place(states.digging.burrow),
            entrance=load_optional_place(states.digging.entrance),
        ),
        tracking=live.TrackingState(
            last_took_up_trail=_load_timer(states.tracking.last_took_up_trail),
            last_checked_trail=_load_timer(states.tracking.last_checked_trail),
            last_changed_trail=_load_timer(states.tracking.last_changed_trail),
            began_casting=_load_timer(states.tracking.began_casting),
            last_left_trail=_load_timer(states.tracking.last_left_trail),
            cast_corners=load_places(hunt.cast_corners),
            ignores_trails_up_to=_load_turn(hunt.ignores_trails_up_to),
            last_followed=_load_timer(states.tracking.last_followed),
            followed=load_places(states.tracking.followed),
            hurries=states.tracking.hurries,
        ),
        hole_watching=live.HoleWatchingState(
            began=_load_timer(states.hole_watching.began),
            holes=load_places(states.hole_watching.holes),
            visits=states.hole_watching.visits,
            last_walked=_load_timer(states.hole_watching.last_walked),
        ),
        tricks_met=dict(states.tricks_met),
        scent=_load_inspecting(states.scent),
        noise=_load_inspecting(states.noise),
        territory=live.TerritoryState(
            began_defending=_load_timer(states.territory.began_defending),
            last_called=_load_timer(states.territory.last_called),
            began_leaving=_load_timer(states.territory.began_leaving),
        ),
        hazards=live.HazardState(
            began_balking=_load_timer(states.hazards.began_balking),
            last_balked=_load_timer(states.hazards.last_balked),
        ),
        flushing=live.FlushingState(landing=load_optional_place(states.flushing.landing)),
        tricking=live.TrickingState(
            began=_load_timer(states.tricking.began),
            trick=states.tricking.trick,
            last_trick=states.tricking.last_trick,
            waypoints=load_places(states.tricking.waypoints),
            leap_from=load_optional_place(states.tricking.leap_from),
            path=load_places(states.tricking.path),
        ),
        exploring=live.ExploringState(
            last_read_mark=_load_timer(states.exploring.last_read_mark),
            last_misled=_load_timer(states.exploring.last_misled),
            last_explored=_load_timer(states.exploring.last_explored),
            likely_way=load_optional_place(states.exploring.likely_way),
            destination=load_optional_place(states.exploring.destination),
        ),
        founding=live.FoundingState(
            last_invited=_load_timer(states.founding.last_invited),
            last_chinned=_load_timer(states.founding.last_chinned),
            last_decoy=_load_timer(states.founding.last_decoy),
            site=load_optional_place(states.founding.site),
        ),
        self_care=_load_self_care(states.self_care),
    )


def _store_inspecting(state: live.InspectingState) -> stored.Inspecting:
    return stored.Inspecting(
        set_off=_store_timer(state.set_off),
        arrived=_store_timer(state.arrived),
        place=state.place,
        inspected=list(state.inspected),
    )


def _load_inspecting(state: stored.Inspecting) -> live.InspectingState:
    return live.InspectingState(
        set_off=_load_timer(state.set_off),
        arrived=_load_timer(state.arrived),
        place=load_optional_place(state.place),
        inspected=load_places(state.inspected),
    )


def _store_self_care(state: live.SelfCareState) -> stored.SelfCare:
    return stored.SelfCare(
        last_desperate_from_hunger=_store_timer(state.hunger.last_desperate),
        last_desperate_from_thirst=_store_timer(state.thirst.last_desperate),
        last_desperate_from_cold=_store_timer(state.cold.last_desperate),
        last_found_no_food=_store_timer(state.hunger.search.last_failed),
        last_found_no_water=_store_timer(state.thirst.search.last_failed),
        last_found_no_shelter=_store_timer(state.cold.search.last_failed),
        last_found_no_way_up=_store_timer(state.way_up.last_failed),
        last_looked_above=_store_timer(state.last_looked_above),
        food=state.hunger.search.destination,
        water=state.thirst.search.destination,
        shelter=state.cold.search.destination,
        way_up=state.way_up.destination,
    )


def _load_self_care(state: stored.SelfCare) -> live.SelfCareState:
    return live.SelfCareState(
        hunger=live.NeedState(
            _load_timer(state.last_desperate_from_hunger),
            _load_search(state.last_found_no_food, state.food),
        ),
        thirst=live.NeedState(
            _load_timer(state.last_desperate_from_thirst),
            _load_search(state.last_found_no_water, state.water),
        ),
        cold=live.NeedState(
            _load_timer(state.last_desperate_from_cold),
            _load_search(state.last_found_no_shelter, state.shelter),
        ),
        way_up=_load_search(state.last_found_no_way_up, state.way_up),
        last_looked_above=_load_timer(state.last_looked_above),
    )


def _load_search(last_failed: int | None, destination: Point | None) -> live.TerrainSearch:
    return live.TerrainSearch(_load_timer(last_failed), load_optional_place(destination))


def _store_timer(timer: live.Timer) -> int | None:
    return _store_turn(timer.turn)


def _load_timer(turn: int | None) -> live.Timer:
    return live.Timer(_load_turn(turn))


def _store_turn(turn: int) -> int | None:
    return None if turn == live.NEVER else turn


def _load_turn(turn: int | None) -> int:
    return live.NEVER if turn is None else turn
