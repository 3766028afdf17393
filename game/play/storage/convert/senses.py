"""Converts the components of the senses."""

from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_keys,
    load_optional_place,
    load_place,
    load_sound,
    store_key,
    store_keys,
    store_sound,
)
from game.play.storage.schema import senses as stored
from game.world.components import Ears, Eyes, Nose, OdourRoll, Tracking, TrailRoll


def store_eyes(eyes: Eyes, ground_version: int) -> stored.Eyes:
    survey = None
    if eyes.last_viewpoint:
        place, facing, metres, version = eyes.last_viewpoint
        if version == ground_version:
            survey = stored.Survey(place=place, facing=facing, range=metres)
    return stored.Eyes(
        last_survey=survey,
        unnoticed_removals={store_key(key): place for key, place in eyes.removed_unseen.items()},
    )


def load_eyes(eyes: stored.Eyes, ground_version: int) -> Eyes:
    outlook = None
    if survey := eyes.last_survey:
        outlook = (load_place(survey.place), survey.facing, survey.range, ground_version)
    return Eyes(
        last_viewpoint=outlook,
        removed_unseen={
            load_key(key): load_place(point) for key, point in eyes.unnoticed_removals.items()
        },
    )


def store_ears(ears: Ears, tables: TableWriter) -> stored.Ears:
    return stored.Ears(
        missed=[store_sound(sound, tables) for sound in ears.missed_sounds],
        practice=ears.practice,
        in_loud_noise=ears.in_loud_noise,
        ringing_until=ears.ringing_until,
        temporary_loss_until=ears.temporary_deafness_until,
        permanent_loss=ears.permanent_deafness,
        safe_until=ears.immune_until,
        last_heard={store_key(key): turn for key, turn in ears.last_heard.items()},
    )


def load_ears(ears: stored.Ears, tables: TableReader) -> Ears:
    return Ears(
        missed_sounds=[load_sound(sound, tables) for sound in ears.missed],
        practice=ears.practice,
        in_loud_noise=ears.in_loud_noise,
        ringing_until=ears.ringing_until,
        temporary_deafness_until=ears.temporary_loss_until,
        permanent_deafness=ears.permanent_loss,
        immune_until=ears.safe_until,
        last_heard={load_key(key): turn for key, turn in ears.last_heard.items()},
    )


def store_nose(nose: Nose) -> stored.Nose:
    return stored.Nose(
        plants_tried=nose.plant_retry_turns,
        last_odours=store_keys(nose.odours_in_range),
        last_trails=store_keys(nose.trails_in_range),
        sniffed_until=nose.sniffed_until,
        next_trail_check=nose.recheck_trails_at,
        last_rival_risks=nose.rival_risks if any(nose.rival_risks) else None,
        odour_rolls={
            store_key(key): store_odour_roll(roll) for key, roll in nose.odour_rolls.items()
        },
        trail_rolls={
            store_key(key): store_trail_roll(roll) for key, roll in nose.trail_rolls.items()
        },
    )


def load_nose(nose: stored.Nose) -> Nose:
    return Nose(
        plant_retry_turns=nose.plants_tried,
        odours_in_range=load_keys(nose.last_odours),
        trails_in_range=load_keys(nose.last_trails),
        sniffed_until=nose.sniffed_until,
        recheck_trails_at=nose.next_trail_check,
        rival_risks=nose.last_rival_risks or (0, 0),
        odour_rolls={
            load_key(key): load_odour_roll(roll) for key, roll in nose.odour_rolls.items()
        },
        trail_rolls={
            load_key(key): load_trail_roll(roll) for key, roll in nose.trail_rolls.items()
        },
    )


def store_odour_roll(roll: OdourRoll) -> stored.OdourRoll:
    return stored.OdourRoll(
        roll=roll.roll,
        turn=roll.turn,
        success=roll.success,
        identified=roll.identified,
        direction_until=roll.direction_until,
    )


def load_odour_roll(roll: stored.OdourRoll) -> OdourRoll:
    return OdourRoll(
        roll=roll.roll,
        turn=roll.turn,
        success=roll.success,
        identified=roll.identified,
        direction_until=roll.direction_until,
    )


def store_trail_roll(roll: TrailRoll) -> stored.TrailRoll:
    return stored.TrailRoll(
        roll=roll.roll,
        turn=roll.turn,
        success=roll.success,
        identified=roll.identified,
        direction_until=roll.direction_until,
        step=roll.step,
        dated=roll.age_known,
        oriented=roll.direction_known,
        lost_at=roll.lost_at,
    )


def load_trail_roll(roll: stored.TrailRoll) -> TrailRoll:
    return TrailRoll(
        roll=roll.roll,
        turn=roll.turn,
        success=roll.success,
        identified=roll.identified,
        direction_until=roll.direction_until,
        step=roll.step,
        age_known=roll.dated,
        direction_known=roll.oriented,
        lost_at=load_optional_place(roll.lost_at),
    )


def store_tracking(tracking: Tracking) -> stored.Tracking:
    return stored.Tracking(
        trail=store_key(tracking.trail),
        step=tracking.step,
        heading=tracking.heading,
        conditions=tracking.conditions,
        steps_followed=tracking.steps_followed,
    )


def load_tracking(tracking: stored.Tracking) -> Tracking:
    return Tracking(
        trail=load_key(tracking.trail),
        step=tracking.step,
        heading=tracking.heading,
        conditions=tracking.conditions,
        steps_followed=tracking.steps_followed,
    )
