"""The schema of the rules' numbers. `assets/data/rules.toml` gives and explains each one."""

from typing import Annotated, Any, cast

from msgspec import Struct, defstruct
from pydantic import Field

from game.content.field_types import Amount, Band, Hour, Name, Percent, Positive, Schema, Score

Metres = Annotated[int, Field(strict=True, ge=0, le=200)]
Factor = Annotated[int, Field(strict=True, ge=1, le=10)]


class TimeRules(Schema):
    turn_seconds: Positive
    creep_turns: Positive
    search_minutes: Positive
    dawn: Hour
    day: Hour
    dusk: Hour
    night: Hour


class BandRules(Schema):
    nearby: Metres
    close: Metres
    far: Metres
    extreme: Metres


class HearingRules(Schema):
    metre: Amount
    ground: Amount
    background: Score
    moving: Score
    moving_sneak: Score
    asleep: Score
    detour: Metres
    tell_margin: Score
    guess_short: Percent
    guess_exact_margin: Positive
    practice_gain: Amount
    practice_most: Amount
    practice_turns: Amount


class CreepRules(Schema):
    difficulty: Score
    load: Score
    range: Band


class LoudnessRules(Schema):
    falloff: Amount
    risk_per_decibel: Positive
    wakes: Amount
    wakes_minutes: Amount
    background: Amount
    stress: Amount
    double_stress: Amount
    stress_points: Amount
    ringing: Amount
    ringing_loss: Amount
    ringing_minutes: Amount
    temporary: Amount
    temporary_loss: Amount
    temporary_minutes: Amount
    permanent: Amount
    permanent_loss: Amount
    permanent_minutes: Amount
    permanent_most: Amount


class SmellRules(Schema):
    reach: Metres
    wind_factor: Factor
    strong_factor: Factor
    overpowering_factor: Factor
    step_metres: Positive
    step: Amount
    upwind: Score
    upwind_degrees: Annotated[int, Field(strict=True, ge=0, le=180)]
    obvious_risk: Score
    overpowering_risk: Score
    obvious_rival: Score
    overpowering_rival: Score
    water: Score
    tell_margin: Score
    forget_minutes: Amount
    direction_turns: Amount
    pinpoint: Metres
    mask_minutes: Amount
    mask_metres: Metres


class TrailRules(Schema):
    find_metres: Annotated[int, Field(strict=True, ge=0, le=10)]
    find_risk: Score
    find_hour: Amount
    skilled: Score
    skilled_bonus: Score
    usual_odour: Score
    company: Score
    company_turns: Amount
    masked: Score
    follow_minutes: Positive
    crossing_tiles: Amount
    high_wind: Score
    fouled: Score
    fouling_size: Positive
    direction_tiles: Amount
    lasts_days: Amount


class MarkRules(Schema):
    chin_days: Amount
    burrow_days: Amount
    spoor_fresh: Score
    spoor_fresh_minutes: Amount
    spoor_stale: Score
    spoor_day: Amount
    droppings_minutes: Positive
    fur_chance: Percent
    spoor_days: Amount
    mark_days: Amount


class DecoyRules(Schema):
    risk: Score
    mark_minutes: Amount
    mark_thirst: Percent
    fur_minutes: Amount
    fur_health: Amount
    item_minutes: Amount


class FoodRules(Schema):
    retry_minutes: Amount
    lookalike_poison: Amount
    remedy_factor: Factor
    herbs_found: Amount
    cure_points: Amount


class SightRules(Schema):
    twilight: Band
    night: Band
    fog: Band
    night_fog: Band
    still: Band
    in_cover: Band
    small: Amount
    lean: Band
    blind: Score
    secret: Band
    slip: Score
    slip_tiles: Annotated[int, Field(strict=True, ge=0, le=10)]


class KnowledgeRules(Schema):
    companions: Band
    meet_kind: Band
    meet_individual: Band
    read_signs: Band
    count: Amount
    sound_turns: Amount
    glimpse_turns: Amount
    wild_hours: Amount
    common_tongues: tuple[Name, ...]


class ContactRules(Schema):
    turns: Positive
    unknown_turns: Positive
    link_turns: Amount
    run_turns: Amount
    unknown_speed: Positive
    sound_farther: Percent
    search_metres: Metres


class ChaseRules(Schema):
    dodge: Score
    running: Score
    jink: Score
    jink_stamina: Amount
    leap_metres: Annotated[int, Field(strict=True, ge=2, le=10)]
    leap_stamina: Amount
    leap_load: Amount
    recover: Amount
    recover_turns: Positive
    snag_turns: Positive
    underfoot: Amount
    grip: Score
    helper: Score
    stagger_turns: Amount
    stung_turns: Amount
    bleed_turns: Amount
    aim_metre: Amount
    aim_running: Score
    aim_cover: Score
    snare_turns: Positive


class StrikeRules(Schema):
    pounce: Score
    timing: Score
    aside: Score
    cover: Score
    hole: Score
    aim_aside: Score
    miss_turns: Amount
    jink_turns: Amount
    wary: Score
    wary_turns: Amount
    kick_stamina: Amount
    winded: Score
    limp: Score
    limp_wounds: Score
    limp_health: Percent
    limp_turns: Amount
    squeal: Score
    squeal_friend: Score
    squeal_range: Metres


class NeedRules(Schema):
    hunger_turns: Positive
    thirst_turns: Positive
    tiredness_turns: Positive
    rest_turns: Positive
    cold_turns: Positive
    calm_turns: Positive
    poison_turns: Positive
    heal_turns: Positive
    waste_turns: Positive
    water_chill: Amount
    drink: Percent
    fright: Percent
    pressing: Percent
    stamina_loss: Percent
    distracted: Score


class SocietyRules(Schema):
    party_most: Positive
    invite: Score
    familiar: Score
    courting: Score
    invite_minutes: Amount


class SkyRules(Schema):
    change_minutes: Positive
    warning_minutes: Amount
    weather_chance: Percent
    speed_chance: Percent


class MindRules(Schema):
    hungry: Percent
    ravenous: Percent
    roused_turns: Amount
    full: Percent
    awake_minutes: Amount
    smell_guess: Metres
    give_up_turns: Positive
    sulk_turns: Amount
    relentless_turns: Amount
    hole_turns: Amount
    detour_turns: Amount
    alarm_turns: Amount
    keep_up: Metres
    road_slack: Metres
    car_range: Metres
    desperate: Percent
    need_range: Metres
    nose_turns: Amount
    thump_metres: Metres
    flush_metres: Metres
    road_gap_turns: Amount


class PartyRules(Schema):
    remark_turns: Amount
    repeat_turns: Amount
    remark_metres: Metres
    remember_turns: Positive
    steady_turns: Amount
    warning_turns: Amount
    flaw_turns: Amount
    cover_metres: Metres
    berth_metres: Metres
    errand_metres: Metres
    errand_turns: Positive
    watch_turns: Positive
    lure_metres: Metres
    lure_turns: Amount
    hole_metres: Metres


class Rules(Schema):
    time: TimeRules
    bands: BandRules
    hear: HearingRules
    creep: CreepRules
    loudness: LoudnessRules
    smell: SmellRules
    trail: TrailRules
    marks: MarkRules
    decoy: DecoyRules
    food: FoodRules
    sight: SightRules
    knowledge: KnowledgeRules
    contacts: ContactRules
    chase: ChaseRules
    strike: StrikeRules
    needs: NeedRules
    society: SocietyRules
    sky: SkyRules
    minds: MindRules
    party: PartyRules

    def metres(self, band: str) -> int:
        """Return the range in metres of a band such as `close`."""
        metres: int = getattr(self.bands, band)
        return metres

    def for_play(self) -> "Rules":
        """Return a read-only copy made of structs, whose fields Python reads four times as fast."""
        tables = {name: _frozen_struct(name, dict(table)) for name, table in self}
        return cast(Rules, _frozen_struct("rules", tables, metres=Rules.metres))


def _frozen_struct(name: str, fields: dict[str, Any], **methods: object) -> Struct:
    return defstruct(name.title(), list(fields), frozen=True, namespace=methods)(**fields)
