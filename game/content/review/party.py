"""Reviews what a mod gives a journey's party: characters, remarks, knacks and prizes."""

from collections.abc import Callable, Iterable
from functools import partial

from game.content.catalogue import Content
from game.content.characters import Quality
from game.content.field_types import Schema, normalise_name
from game.content.mods import ContentLoader
from game.content.problems import Problems, closest_match, unknown_message
from game.content.remarks import PLAIN
from game.content.source import Location

ReportAtFirst = Callable[[Iterable[Location], str], None]
_DESCRIPTIVE = ("name", "text", "icon", "professions", "offered", "body", "rumour", "rich", "when")


def review_party(loader: ContentLoader, notes: Problems) -> None:
    """Report unknown families, and note what is never used, does nothing or repeats a name."""
    content = loader.partial_content
    error, note = (
        partial(loader.provenance.report_at_first, to) for to in (loader.problems, notes)
    )
    _review_families(content, error)
    _note_shared_names(content, note)
    # After an error a kind lacks some fields, so these notes could be wrong.
    if not loader.problems.lines():
        _note_unused(content, note)
        _note_no_effect(content, note)


def _review_families(content: Content, error: ReportAtFirst) -> None:
    families = {kind.family for kind in content.creature.values()}
    uses: dict[Location, str] = {
        ("character", key, "family"): each.family for key, each in content.character.items()
    }
    for key, remarks in content.remarks.items():
        uses |= {("remarks", key, "advice", family): family for family in remarks.advice}
    for place, family in uses.items():
        if family not in families:
            error([place], unknown_message("family", family, families))


def _note_shared_names(content: Content, note: ReportAtFirst) -> None:
    """Note a character that is called like another animal of a journey, and the same of knacks."""
    animals: list[tuple[Location, str]] = [
        *((("journey", key, "scout"), each.scout) for key, each in content.journey.items()),
        *((("pursuer", key, "name"), each.name) for key, each in content.pursuer.items()),
        *((("character", key, "name"), each.name) for key, each in content.character.items()),
    ]
    knacks: list[tuple[Location, str]] = [
        (("knack", key, "name"), each.name) for key, each in content.knack.items() if each.offered
    ]
    for named, result in (
        (animals, "a journey has only one of them"),
        (knacks, "a player cannot tell them apart"),
    ):
        owners: dict[str, Location] = {}
        for place, name in named:
            first = owners.setdefault(normalise_name(name), place)
            if first != place and place[0] in ("character", "knack"):
                both = " and ".join(f"[{table}.{key}]" for table, key, _ in (first, place))
                note([place, first, place[:2]], f"{both} are both called {name!r}; {result}")


def _note_unused(content: Content, note: ReportAtFirst) -> None:
    spoken = {PLAIN, *(each.remarks or key for key, each in content.character.items())}
    for name in content.remarks.keys() - spoken - _parents(content, "remarks"):
        meant = closest_match(name, spoken)
        fix = f"did you mean {meant!r}?" if meant else "give them the name of a [character]'s table"
        note([("remarks", name)], f"no character has the remarks {name!r}; {fix}")
    routes = (journey.route for journey in content.journey.values() if journey.route)
    promised = {name for route in routes for name in route.prizes}
    for name in content.prize.keys() - promised - _parents(content, "prize"):
        note([("prize", name)], f"no route has {name}; add it to a [journey.NAME.route.prizes]")


def _parents(content: Content, table: str) -> set[str]:
    return {normalise_name(fields.get("extends", "")) for fields in content.written[table].values()}


def _note_no_effect(content: Content, note: ReportAtFirst) -> None:
    """Note each knack, prize, gift, flaw or grief that has only words."""
    partners = {name for knack in content.knack.values() for name in knack.together}
    records: dict[Location, Schema] = {("prize", key): each for key, each in content.prize.items()}
    for key, knack in content.knack.items():
        if key not in partners:
            records["knack", key] = knack
        for partner in () if knack.use else knack.together:
            places = [("knack", key, "together", partner, field) for field in ("range", "cooldown")]
            note(places, f"this changes a `use`, and {key} has none")
    for key, character in content.character.items():
        qualities = ((role, each) for role, each in character if isinstance(each, Quality))
        records |= {("character", key, role): each for role, each in qualities}
    for location, record in records.items():
        fields = [field for field in type(record).model_fields if field not in _DESCRIPTIVE]
        if not record.model_dump(include=set(fields), exclude_defaults=True):
            name = ".".join(map(str, location))
            note([location], f"{name} does nothing; give it one of {', '.join(fields)}")
