"""Converts the small records that only views hold."""

from msgspec.structs import asdict

from game.animal.percepts import Note
from game.animal.view import Aim, KnownDin, Sky, Track, Way
from game.play.storage.convert.common import (
    load_optional_place,
    load_patch,
    load_place,
    store_patch,
)
from game.play.storage.schema import views as stored


def store_sky(sky: Sky) -> stored.Sky:
    return stored.Sky(
        minute=sky.minute,
        light=sky.light,
        wind_speed=sky.wind_speed,
        weather=sky.weather,
        wind_from=sky.wind_from,
        coming_weather=sky.coming_weather,
        coming_wind=sky.coming_wind,
        din=stored.KnownDin(**asdict(sky.din)) if sky.din else None,
    )


def load_sky(sky: stored.Sky) -> Sky:
    return Sky(
        minute=sky.minute,
        light=sky.light,
        wind_speed=sky.wind_speed,
        weather=sky.weather,
        wind_from=sky.wind_from,
        coming_weather=sky.coming_weather,
        coming_wind=sky.coming_wind,
        din=KnownDin(**asdict(sky.din)) if sky.din else None,
    )


def store_track(track: Track) -> stored.Track:
    return stored.Track(
        kind=track.kind,
        name=track.name,
        ahead=track.ahead,
        oriented=track.oriented,
        made=track.made,
    )


def load_track(track: stored.Track) -> Track:
    return Track(
        kind=track.kind,
        name=track.name,
        ahead=load_optional_place(track.ahead),
        oriented=track.oriented,
        made=track.made,
    )


def store_goal(goal: Aim) -> stored.Goal:
    return stored.Goal(
        text=goal.text,
        hunger=goal.hunger,
        at=goal.at,
        survive=goal.survive,
        stage=goal.stage,
        area=store_patch(goal.area) if goal.area else None,
    )


def load_goal(goal: stored.Goal) -> Aim:
    return Aim(
        text=goal.text,
        hunger=goal.hunger,
        at=load_optional_place(goal.at),
        survive=goal.survive,
        stage=goal.stage,
        area=load_patch(goal.area) if goal.area else None,
    )


def store_exit(way: Way) -> stored.Exit:
    return stored.Exit(at=way.at, to=way.to)


def load_exit(way: stored.Exit) -> Way:
    return Way(at=load_place(way.at), to=way.to)


def store_note(note: Note) -> stored.Note:
    return stored.Note(at=note.at, text=note.text)


def load_note(note: stored.Note) -> Note:
    return Note(at=load_place(note.at), text=note.text)
