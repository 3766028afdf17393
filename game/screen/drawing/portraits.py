"""Chooses the sprite for an animal, an item, a terrain or a percept."""

from pygame import Surface

from game.animal.classifying import creature_in
from game.animal.contacts import Contact
from game.animal.percepts import Percept
from game.animal.pursuit_view import KnownPursuit
from game.animal.view import Member
from game.basics.senses import SENSES
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.presenting.destinations import Destination
from game.screen.drawing.context import UiContext
from game.screen.drawing.poses import POSES_BY_ACTIVITY
from game.screen.drawing.sprites import SpriteSpec, icon

_DESTINATION_PICTURES = {
    "exit": icon("signpost"),
    "goal": icon("goal"),
    "optional": icon("star"),
    "note": icon("note"),
    "cache": SpriteSpec(("items/cache",)),
    "hole": SpriteSpec(("terrain/burrow_mouth-1",)),
    "water": icon("thirst"),
}

SENSE_ICONS = {name: sense.icon for name, sense in SENSES.items()}


def creature_picture(
    content: Content,
    kind: str,
    doing: str | None = None,
    character: str | None = None,
    name: str | None = None,
) -> SpriteSpec:
    """Return the creature's sprite for an activity, falling back to its plain sprite.

    With its `name`, a pursuer has its own sprite, and one of a journey's `coats` has that.
    """
    own = content.character.get(character or "")
    usual = f"creatures/{content.creature[kind].sprite or kind}"
    sprite = _pursuer_sprite(content, kind, name)
    path = f"creatures/{sprite}" if sprite else usual
    return SpriteSpec(
        (*(f"{path}-{pose}" for pose in POSES_BY_ACTIVITY.get(doing or "", ())), path),
        usual if sprite else "icons/paw",
        own.coat if own else _named_coat(content, name),
    )


def member_picture(content: Content, member: Member, doing: str | None = None) -> SpriteSpec:
    return creature_picture(content, member.kind, doing, member.traits.character, member.name)


def pursuer_picture(content: Content, pursuit: KnownPursuit) -> SpriteSpec:
    """Return the pursuer with its nose to the trail."""
    return creature_picture(content, pursuit.kind, "tracking", name=pursuit.name)


def _pursuer_sprite(content: Content, kind: str, name: str | None) -> str | None:
    for pursuer in content.pursuer.values() if name else ():
        for animal in (pursuer, *pursuer.followers):
            if (animal.name, animal.kind) == (name, kind):
                return animal.traits.get("sprite")
    return None


def _named_coat(content: Content, name: str | None) -> str | None:
    coats = (journey.coats.get(normalise_name(name or "")) for journey in content.journey.values())
    return next(filter(None, coats), None)


def portrait(
    content: Content, kind: str, character: str | None, name: str, doing: str | None = None
) -> SpriteSpec:
    """Return a character's portrait, or else its kind's sprite for an activity."""
    figure = creature_picture(content, kind, doing, character, name)
    if not (own := content.character.get(character or "")):
        return figure
    # As a fallback, a mod's own rabbit does not take the place of every portrait.
    return SpriteSpec((f"portraits/{own.portrait or character}",), figure.names[-1])


def contact_badge(ui: UiContext, contact: Contact, radius: int, with_sense: bool = True) -> Surface:
    """Return a round badge with a contact's picture, and the sense that last told of it."""
    kind = contact.kind
    picture = creature_picture(ui.content, kind, name=contact.name) if kind else None
    senses = (contact.sensed_now or contact.senses) if with_sense else ()
    return ui.badge(picture, radius, SENSE_ICONS[senses[-1]] if senses else None, contact.threat)


def activity_to_draw(member: Member) -> str:
    """Return the activity to draw a party member in. A dead one is drawn as sleeping."""
    return member.doing if member.alive else "sleeping"


def item_picture(content: Content, kind_or_look: str) -> SpriteSpec:
    """Return an item's sprite. Plants with the same look share one until they are identified."""
    alike = (kind for kind, item in content.item.items() if item.look == kind_or_look)
    kind = kind_or_look if kind_or_look in content.item else next(alike, None)
    # The default look is shared with things that are never strange, such as grass.
    if kind is None or (kind != kind_or_look and content.item[kind].common):
        return SpriteSpec(("items/unknown_plant",))
    return SpriteSpec((f"items/{content.item[kind].sprite or kind}",), "items/unknown_plant")


def terrain_picture(content: Content, code: int, variant: int) -> SpriteSpec:
    name = f"terrain/{content.terrains[code].sprite or content.terrain_names[code]}"
    return SpriteSpec((f"{name}-{variant + 1}", f"{name}-1", name), None)


def mark_picture(percept: Percept) -> SpriteSpec:
    message = percept.fact("message")
    return icon(f"mark_{normalise_name(str(message))}" if message else "mark")


def percept_picture(percept: Percept, content: Content) -> SpriteSpec | None:
    """Return the sprite for a percept, or None if it is not known what the thing is."""
    if percept.source == "mark":
        # An arrow in a list could not be turned, and would point the wrong way.
        return icon("mark") if percept.fact("message") == "this way" else mark_picture(percept)
    if percept.source == "spoor":
        return SpriteSpec((f"items/{percept.look}",))
    if percept.fact("buried"):
        return SpriteSpec(("items/cache",))
    if percept.source == "item" or (percept.source == "secret" and not percept.doing):
        return item_picture(content, percept.kind or percept.look or "")
    if percept.kind and creature_in(percept, content):
        return creature_picture(content, percept.kind, name=percept.name)
    if percept.kind and percept.source == "odour":
        makers = (kind for kind, item in content.item.items() if item.odour == percept.kind)
        names = (f"items/{percept.kind}", *item_picture(content, next(makers, "")).names)
        return SpriteSpec(tuple(name for name in names if "unknown" not in name), "icons/wisp")
    return icon("ear") if percept.kind else None


def destination_picture(content: Content, destination: Destination) -> SpriteSpec:
    match destination.subject:
        case Member() as member:
            return member_picture(content, member)
        case Percept() as percept:
            return percept_picture(percept, content) or icon("question")
    return _DESTINATION_PICTURES[destination.sort]
