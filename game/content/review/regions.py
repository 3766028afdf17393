"""Checks what a mod's regions place, whichever seed they are generated with."""

from game.content.creatures import Creature
from game.content.mods import Loader, check_references, merged
from game.content.placements import CreaturePlacement
from game.content.problems import Complain, Problems, ignore, unknown, within
from game.content.regions import MOST_SLEEPS, Group, Member, Region
from game.content.review.names import Names
from game.content.validation import fields_of, valid_part, validated

_ANYWHERE = {"kind": "any", "at": (0, 0)}


def review_regions(loader: Loader, names: Names, errors: Problems, notes: Problems) -> None:
    for name, valid in loader.salvage.tables["region"].items():
        # A region that has other errors is not in the content, or has lost some of its fields.
        fields = loader.salvage.written["region"][name] | valid
        region = valid_part(Region, {key: fields[key] for key in fields if key != "extends"})
        note = loader.blame.at(notes, "region", name)
        if region.signs.sleeps[1] > MOST_SLEEPS:
            note(("signs", "sleeps"), f"the scout sleeps in no more than {MOST_SLEEPS} warrens")
        for key, group in region.animals.items():
            # A group that is never placed does no harm.
            found = errors if group.count else notes
            for index, member in enumerate(group.members):
                place = ("animals", key, "members", index, "traits")
                error = loader.blame.at(found, "region", name)
                kind = _review_traits(member, loader, within(error, *place))
                _review_places(member, region, within(error, *place), within(note, *place))
                names.review("creature", member.traits, within(note, *place), within(note, *place))
                if kind.flies and _starts_below(group, member, loader):
                    places = [("region", name, *place, "flies"), ("creature", member.kind, "flies")]
                    places.append(("region", name, "animals", key))
                    fix = "set `burrows = false`, or take it out of the warrens"
                    message = f"a flyer cannot go below, but a region starts {member.kind} there"
                    loader.blame.report(found, places, f"{message}; {fix}")


def _review_traits(member: Member, loader: Loader, error: Complain) -> Creature:
    """Traits become fields of a `[[creature]]` block. Returns the creature that they make."""
    tables, traits = loader.salvage.tables, member.traits
    own = {key: value for key, value in traits.items() if key not in fields_of(Creature)}
    if "kind" in own:
        error(("kind",), "`kind` goes beside `traits`, not in it")
    where = validated(CreaturePlacement, _ANYWHERE | own, error, fields_of(Creature))
    if where and where.carries and where.carries not in tables["item"]:
        error(("carries",), unknown("item", where.carries, tables["item"]))
    changes = {key: value for key, value in traits.items() if key not in own}
    base = tables["creature"].get(member.kind)
    fields = merged(base or {}, changes)
    validated(Creature, fields, error, missing=ignore if base is None else None)
    check_references(valid_part(Creature, changes), tables, error)
    return valid_part(Creature, fields)


def _review_places(member: Member, region: Region, error: Complain, note: Complain) -> None:
    home = valid_part(CreaturePlacement, member.traits).home
    if home and not all(0 <= part < region.size for part in home):
        error(("home",), f"{list(home)} is off the region, which is {region.size} tiles a side")
    for key in member.traits.keys() & {"at", "layer"}:
        note((key,), f"with `{key}` it is left out wherever that puts it in solid ground")


def _starts_below(group: Group, member: Member, loader: Loader) -> bool:
    kind = loader.salvage.creature.get(member.kind)
    return bool(group.warren and kind and kind.burrows)
