"""Checks what a mod's regions place, whichever seed they are generated with."""

from game.content.creatures import Creature
from game.content.merging import merge_tables
from game.content.mods import ContentLoader, check_references
from game.content.placements import CreaturePlacement
from game.content.problems import Problems, Reporter, ignore_problem, unknown_message, with_prefix
from game.content.regions import MAX_SLEEPS, AnimalGroup, GroupMember, Region
from game.content.review.names import NameChecker
from game.content.validation import fields_of, valid_part, validate

_PLACEHOLDER_FIELDS = {"kind": "any", "at": (0, 0)}


def review_regions(
    loader: ContentLoader, names: NameChecker, errors: Problems, notes: Problems
) -> None:
    """Check each region's number of `sleeps`, and the members of its groups of animals."""
    for name, valid in loader.partial_content.tables["region"].items():
        # A region that has other errors is not in the content, or has lost some of its fields.
        fields = loader.partial_content.written["region"][name] | valid
        region = valid_part(Region, {key: fields[key] for key in fields if key != "extends"})
        note = loader.provenance.reporter(notes, "region", name)
        if region.signs.sleeps[1] > MAX_SLEEPS:
            note(("signs", "sleeps"), f"the scout sleeps in no more than {MAX_SLEEPS} warrens")
        for key, group in region.animals.items():
            # A group that is never placed does no harm.
            found = errors if group.count else notes
            for index, member in enumerate(group.members):
                place = ("animals", key, "members", index, "traits")
                error = loader.provenance.reporter(found, "region", name)
                kind = _review_traits(member, loader, with_prefix(error, *place))
                _review_places(
                    member, region, with_prefix(error, *place), with_prefix(note, *place)
                )
                names.review(
                    "creature", member.traits, with_prefix(note, *place), with_prefix(note, *place)
                )
                if kind.flies and _starts_below(group, member, loader):
                    places = [("region", name, *place, "flies"), ("creature", member.kind, "flies")]
                    places.append(("region", name, "animals", key))
                    fix = "set `burrows = false`, or take it out of the warrens"
                    message = f"a flyer cannot go below, but a region starts {member.kind} there"
                    loader.provenance.report_at_first(found, places, f"{message}; {fix}")


def _review_traits(member: GroupMember, loader: ContentLoader, error: Reporter) -> Creature:
    """Validate a member's traits as a `[[creature]]` block, and return the creature they make."""
    tables, traits = loader.partial_content.tables, member.traits
    own = {key: value for key, value in traits.items() if key not in fields_of(Creature)}
    if "kind" in own:
        error(("kind",), "`kind` goes beside `traits`, not in it")
    where = validate(CreaturePlacement, _PLACEHOLDER_FIELDS | own, error, fields_of(Creature))
    if where and where.carries and where.carries not in tables["item"]:
        error(("carries",), unknown_message("item", where.carries, tables["item"]))
    changes = {key: value for key, value in traits.items() if key not in own}
    base = tables["creature"].get(member.kind)
    fields = merge_tables(base or {}, changes)
    validate(Creature, fields, error, missing=ignore_problem if base is None else None)
    check_references(valid_part(Creature, changes), tables, error)
    return valid_part(Creature, fields)


def _review_places(member: GroupMember, region: Region, error: Reporter, note: Reporter) -> None:
    """Report a `home` that is off the region, and note a fixed `at` or `layer`."""
    home = valid_part(CreaturePlacement, member.traits).home
    if home and not all(0 <= part < region.size for part in home):
        error(("home",), f"{list(home)} is off the region, which is {region.size} tiles a side")
    for key in member.traits.keys() & {"at", "layer"}:
        note((key,), f"with `{key}` it is left out wherever that puts it in solid ground")


def _starts_below(group: AnimalGroup, member: GroupMember, loader: ContentLoader) -> bool:
    """Return whether the generator would place this member in a warren."""
    kind = loader.partial_content.creature.get(member.kind)
    return bool(group.warren and kind and kind.burrows)
