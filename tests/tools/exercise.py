"""Plays whatever a mod has changed, so that its damaged values are really used."""

from dataclasses import replace
from random import Random

from game import Game
from game.content.catalogue import Content
from game.content.maps import Level, find_map_by_name, level_from_tables, load_level
from game.content.mods import SCHEMAS, load_content
from game.countryside.generator import generate_region
from game.countryside.request import RegionRequest
from game.measuring.journey_skipping import leave_region
from game.play.journey import JourneyMatch
from game.play.journey_setup import JourneyOptions
from game.play.match import Match
from game.play.narration.narrator import Narrator
from game.play.storage.origins import origin_of
from game.screen.sound.synthesis import synthesise

TURNS = 12
_TELLING_VERBS = ("choose", "use", "drop", "eat")


def play_level(level: Level, content: Content, random: Random) -> None:
    _play(
        Match(level, content, random.randrange(100), random.choice(("careful", "random"))), random
    )


def play_change(content: Content, random: Random) -> None:
    """Play one of the kinds that differ from the base game's, or else an ordinary map."""
    usual = load_content()
    changes = [
        (table, name)
        for table in SCHEMAS
        for name, kind in getattr(content, table).items()
        if kind != getattr(usual, table).get(name)
    ]
    table, name = random.choice(changes or [("rules", "")])
    if table == "sound":
        synthesise(content.sound[name])
    elif table in ("knack", "item", "character", "remarks"):
        play_level(_yard_with(table, name, content), content, random)
    elif table in ("region", "habitat", "set_piece", "crossing", "prize"):
        play_level(_region_with(table, name, content, random), content, random)
    elif table == "rest_event":
        _play(_rest_with(name, content, random), random)
    elif table == "ending":
        _play(_ending(name, content, random), random)
    elif table in JourneyOptions._fields:
        _play(JourneyMatch(content, random.randrange(100), JourneyOptions(**{table: name})), random)
    else:
        path = find_map_by_name(random.choice(("meadow", "wilds")), content)
        play_level(load_level(path, content), content, random)


def _play(match: Match, random: Random) -> None:
    """Let the bot play, and now and then answer a choice or use something in its place."""
    game, narrator = Game(match, origin_of(match)), Narrator(match.content, match.level.file.story)
    for _ in range(TURNS):
        if match.outcome:
            break
        actions = game.actions() if match.has_player else []
        telling = [action for action in actions if action.startswith(_TELLING_VERBS)]
        if telling and random.random() < 0.7:
            game.act(random.choice(telling))
        else:
            match.play_turn()
        if match.has_player:
            narrator.narrate(match.view())
    match.end_event()


def _yard_with(table: str, name: str, content: Content) -> Level:
    """Return a map with a fox and two rabbits, which have the knack, the item or the character."""
    own = {"knack": {"knacks": [name]}, "item": {"carries": name}}.get(table, {})
    character = name if name in content.character else next(iter(content.character))
    creatures = [
        {"kind": "rabbit", "at": [3, 3], "player": True, **own},
        {"kind": "rabbit", "at": [2, 3], "player": True, "character": character, **own},
        {"kind": "fox", "at": [15, 4], "hunger": 90},
    ]
    surface = "\n".join(["..,,....&&....~~...."] * 8)
    return level_from_tables({"surface": surface, "creature": creatures}, content, "the yard")


def _region_with(table: str, name: str, content: Content, random: Random) -> Level:
    """Return a region that is the kind or uses it. A crossing is the only one there."""
    field = {"habitat": "habitats", "set_piece": "pieces", "crossing": "crossings"}.get(table)
    users = [
        key for key, each in content.region.items() if not field or name in getattr(each, field)
    ]
    region = name if table == "region" else random.choice(users or list(content.region))
    if table == "crossing":
        alone = content.region[region].model_copy(update={"crossings": {name: 1}})
        content = replace(content, region=content.region | {region: alone})
    request = RegionRequest(region, prize=name if table == "prize" else None)
    tables = generate_region(content, request, random.randrange(100))
    return level_from_tables(tables, content, region)


def _rest_with(name: str, content: Content, random: Random) -> Match:
    """Return a journey at its first rest, where this is the only event and needs little."""
    needs = {"regions": (), "pursuers": (), "fooled_by": None, "head_start_at_most": None}
    event = content.rest_event[name].model_copy(update=needs | {"when": None})
    journey = content.journey["main"].model_copy(update={"route": None, "knack_options": 0})
    content = replace(content, rest_event={name: event}, journey={"main": journey})
    leave_region(match := JourneyMatch(content, random.randrange(100)))
    return match


def _ending(name: str, content: Content, random: Random) -> Match:
    journey = content.journey["main"].model_copy(update={"ending": name})
    content, region = replace(content, journey={"main": journey}), journey.stages[-1].regions[0]
    return JourneyMatch(content, random.randrange(100), only_region=region)
