"""The storage schema changes only on purpose, and holds all of the live state."""

import dataclasses
import typing
from collections import deque
from random import Random
from types import NoneType, UnionType

import msgspec
import pytest

from game.animal.memory import Memory
from game.animal.view import View
from game.basics.chart import Chart
from game.basics.senses import CHANNELS
from game.content.field_types import Schema
from game.content.mods import load_content
from game.content.placements import NoisePlacement, SpawnPlacement
from game.minds.mind import Beliefs, Mind
from game.play.factories import match_factory
from game.play.storage import archive
from game.play.storage.convert import common, entities, progress, story, trails, views, world
from game.play.storage.origins import Origin, load_origin, store_origin
from game.play.storage.recordings import RecordedRun, load_run, store_run
from game.play.storage.saves import match_from_save, save_of
from game.world import components
from game.world.air import Air
from game.world.changes import WorldChanges
from game.world.components import Animal, Eyes, NearbyChanges, Thing
from game.world.odour_state import OdourState
from game.world.progress import Fate
from game.world.quest import Quest
from game.world.story_state import StoryState
from game.world.trails import Trail
from tests.tools import storage_schema

words = str.split
HOW_TO_STORE = (
    "Give the field a place in game/play/storage/schema/, with a default, and convert it both ways "
    "in game/play/storage/convert/. If it is a cache that loading rebuilds, list it in this file."
)
CACHES = {
    Thing: {"entity"},
    Animal: {"entity", "normalised_name", "trail_key", "sight_range_cache"},
    NearbyChanges: {"metres_to_thing_change", "metres_to_scent_change", "metres_to_change"},
    WorldChanges: {"movers", "knack_owners", "world_revision", "last_conditions"},
    OdourState: {"revision"},
    Memory: {"alert_ranges", "may_have_alerts"},
    Beliefs: {"roles", "roles_traits"},
}
WORLD_STORED = words("""
    turn first_turn clock in_mid_turn progress air coming_air odours sounds leader things animals
    names changes story
""")
WORLD_STORED_IN_PART = ["ground", "trails", "event_log"]
WORLD_REBUILT = words("""
    content rules map_file seed dice next_expiry meeting_range positions neighbours _context
    story_index _party_names
""")
MATCH_STORED = [
    "legs",
    "content",
    "seed",
    "level",
    "bot_name",
    "world",
    "choices",
    "only_region",
    "stage",
    "visited",
]
MATCH_REBUILT = ["bot", "after_turn", "journey", "_travellers", "_request", "_pursuit"]
MATCH_REBUILT += ["pursuit_report"]

CONTENT = load_content()
RECORDS = [
    NoisePlacement(kind="whisper", at=(1, 2), every=3),
    SpawnPlacement(kind="fox", at=(3, 4), every=5),
    *(
        record
        for table in ("creature", "item", "noise", "odour", "profession", "journey")
        for record in getattr(CONTENT, table).values()
    ),
]
GROUND, GROUND_VERSION = Chart(3, 2, bytes(12)), 7
COMPONENTS = [
    kind
    for kind in vars(components).values()
    if dataclasses.is_dataclass(kind) and kind not in typing.get_type_hints(Animal).values()
    if kind not in (Thing, Animal, components.OdourRoll, components.TrailRoll)
]


def field_types(kind):
    hints = typing.get_type_hints(kind)
    return {
        name: hint for name, hint in hints.items() if typing.get_origin(hint) != typing.ClassVar
    }


def example(kind, random):
    """Return a value of this type in which every field is filled at random."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (UnionType, typing.Union):
        return example(random.choice(arguments), random)
    if origin is dict:
        return {example(arguments[0], random): example(arguments[1], random) for _ in range(2)}
    if origin is tuple and arguments[-1] is not ...:
        return tuple(example(argument, random) for argument in arguments)
    if origin in (tuple, list, deque, set, frozenset):
        return origin(example(arguments[0], random) for _ in range(2))
    number = random.randrange(1, 10**6)
    simple = {int: number, str: f"text {number}", bool: number % 2 == 0, bytes: b"%d" % number}
    simple |= {None: None, NoneType: None, typing.Any: number, float: number / 2}
    if kind in simple:
        return simple[kind]
    if issubclass(kind, Schema):
        return random.choice([record for record in RECORDS if type(record) is kind])
    fields = {name: example(hint, random) for name, hint in field_types(kind).items()}
    return kind(**made_consistent(kind, fields, random))


def made_consistent(kind, fields, random):
    """Return the fields, corrected where the game allows only certain values."""
    if kind is Memory:
        fields["chart"] = GROUND._replace(tiles=random.randbytes(12))
        fields["present"] = {
            name: example(field_types(kind)["glimpses"], random) for name in CHANNELS
        }
    elif kind is Eyes and fields["last_viewpoint"]:
        fields["last_viewpoint"] = (*fields["last_viewpoint"][:3], GROUND_VERSION)
    elif kind is Trail:
        fields["steps"] = [step._replace(number=n) for n, step in enumerate(fields["steps"], 5)]
    return fields


def flattened(value, path=""):
    """Return every simple value inside this one, by its path, leaving out the caches."""
    if dataclasses.is_dataclass(value) or isinstance(value, msgspec.Struct):
        names = field_types(type(value)).keys() - CACHES.get(type(value), set())
        parts = {name: getattr(value, name) for name in names}
    elif isinstance(value, dict):
        parts = {repr(key): item for key, item in value.items()}
    elif isinstance(value, list | tuple | deque):
        parts = dict(enumerate(value))
    else:
        return {path: value}
    found = {path: list(parts) if isinstance(value, dict) else type(value)}
    for name, part in parts.items():
        found |= flattened(part, f"{path}.{name}")
    return found


def assert_same(loaded, original):
    after, before = flattened(loaded), flattened(original)
    lost = sorted(path for path in before | after if after.get(path, ...) != before.get(path, ...))
    assert not lost, f"Saving loses {lost[0]} of {type(original).__name__}. {HOW_TO_STORE}"


def through_bytes(stored):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(stored), type=type(stored))


def reader_of(tables):
    return common.TableReader(list(tables.definitions), list(tables.charts))


def examples(kind):
    random = Random(0)
    return [example(kind, random) for _ in range(20)]


def test_the_schema_has_not_changed_without_a_decision_about_its_version():
    advice = (
        f"Format {archive.VERSION} is not released yet, so it may change without a migration. "
        "Give new fields defaults, then run `python -m tests.tools.storage_schema`."
        if archive.VERSION > storage_schema.LAST_RELEASED_FORMAT
        else f"Format {archive.VERSION} is released. Raise VERSION in archive.py and add a "
        "migration, as docs/files.md describes, then run `python -m tests.tools.storage_schema`."
    )
    assert storage_schema.listing() == storage_schema.LISTING.read_text(encoding="utf-8"), advice


def test_every_older_format_has_a_migration_and_samples():
    older = range(1, archive.VERSION)
    assert list(archive.MIGRATIONS) == list(older)
    assert all((storage_schema.LISTING.parent / f"format{number}").is_dir() for number in older)


def test_defaults_are_singletons_so_that_equal_states_have_equal_digests():
    """msgspec leaves a field out only if it is the very object that is its default."""
    defaults = {field.default for struct in storage_schema.structs() for field in struct.fields}
    assert defaults <= {msgspec.NODEFAULT, None, False, True, -1, "", ()}


@pytest.mark.parametrize("kind", [Thing, Animal, Mind, *COMPONENTS], ids=lambda kind: kind.__name__)
def test_every_field_of_every_component_is_stored(kind):
    plain_thing = example(Thing, Random(1))
    for value in examples(kind):
        thing, attached = (value, []) if isinstance(value, Thing) else (plain_thing, [value])
        tables = common.TableWriter()
        stored = through_bytes(entities.store_entity(thing, attached, tables, GROUND_VERSION))
        thing, attached = entities.load_entity(stored, reader_of(tables), GROUND, GROUND_VERSION)
        assert_same(attached[0] if attached else thing, value)


@pytest.mark.parametrize(
    ("kind", "store", "load"),
    [
        (Air, world.store_air, world.load_air),
        (Fate, progress.store_fate, progress.load_fate),
        (StoryState, story.store_story, story.load_story),
        (Trail, trails.store_trail, trails.load_trail),
        (Origin, store_origin, load_origin),
        (RecordedRun, store_run, load_run),
    ],
)
def test_every_field_of_the_other_records_is_stored(kind, store, load):
    for value in examples(kind):
        assert_same(load(through_bytes(store(value))), value)


def test_every_field_of_a_quest_is_stored():
    for quest in examples(Quest):
        tables = common.TableWriter()
        stored = through_bytes(progress.store_quest(quest, tables))
        assert_same(progress.load_quest(stored, reader_of(tables)), quest)


def test_every_field_of_a_view_is_recorded():
    originals, writer = examples(View), views.FrameWriter()
    originals += [originals[-1], originals[0]]
    for view in originals:
        writer.add(view, 0)
    reader = views.FrameReader(through_bytes(writer.frames()))
    for position, view in enumerate(originals):
        assert_same(reader.view(position), view)


def test_every_attribute_of_a_world_and_a_journey_is_stored_or_rebuilt():
    match = match_factory(None)(0, "careful", True)
    for _ in range(10):
        match.play_turn()
    assert set(vars(match)) == {*MATCH_STORED, *MATCH_REBUILT}, HOW_TO_STORE
    assert set(vars(match.world)) == {*WORLD_STORED, *WORLD_STORED_IN_PART, *WORLD_REBUILT}, (
        HOW_TO_STORE
    )
    loaded = match_from_save(save_of(match))
    for name in WORLD_STORED:
        assert_same({name: getattr(loaded.world, name)}, {name: getattr(match.world, name)})
    assert vars(loaded.world.event_log) == vars(match.world.event_log)
    assert_same(loaded.world.trails.as_data(), match.world.trails.as_data())
    assert (loaded.world.ground.chart, loaded.visited) == (match.world.ground.chart, match.visited)
