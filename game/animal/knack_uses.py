"""Whether a knack can be used now, and whether that would help, from a view alone."""

from game.animal.contacts import Contact
from game.animal.view import View
from game.basics.actions import Action
from game.basics.grid import BURROW, distance
from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.knack_uses import Use
from game.rules.knacks import food_sort, knacks_of, use_of

ESCAPE_METRES, DISTRACTION_METRES = 9, 18
"""How near a hunter must be for a way of escape to be wanted, and for a distraction."""
PURSUIT_TURNS = 60
"""How near the pursuer must seem for something to be worth leaving on the trail."""


def uses(view: View, content: Content) -> dict[str, Use]:
    """Return the viewer's knacks that `use` takes, ready or not."""
    traits = view.me.traits
    return {name: use for name in knacks_of(traits) if (use := use_of(content, traits, name))}


def use_refusal(view: View, content: Content, action: Action) -> str | None:
    """Return the key of the refusal of a `use` action, or None if it can be done."""
    name = normalise_name(action.word or "")
    if not (use := use_of(content, view.me.traits, name)):
        return "no_knack"
    return why_unusable(view, content, name, use) or (
        "knack_aimed" if use.range and not action.direction else None
    )


def why_unusable(view: View, content: Content, name: str, use: Use) -> str | None:
    """Return the key of the refusal that any use of this knack would meet now, or None."""
    me, condition = view.me, view.me.condition
    ground, load = content.terrains[view.chart.code(me.place)], content.item.get(me.carries or "")
    is_seized = any(
        (shown := percept.body_language) and shown.holding and shown.target == me.name
        for percept in view.percepts
    )
    reasons = {
        "knack_not_ready": name in dict(me.cooldowns),
        "held": condition.held and use.needs != "held",
        "knack_not_held": use.needs == "held" and not (condition.held and is_seized),
        "knack_below": use.needs in ("surface", "soft_ground") and me.place.layer == BURROW,
        "in_water": use.needs in ("surface", "soft_ground") and ground.water,
        "knack_hard_ground": use.needs == "soft_ground" and not ground.hardness,
        f"knack_needs_{use.spends}": use.spends and not (load and food_sort(load) == use.spends),
        "winded": use.stamina > condition.stamina,
        "too_dry": use.thirst and condition.thirst >= content.rules.needs.pressing,
    }
    return next((key for key, holds in reasons.items() if holds), None)


def ready_uses(view: View, content: Content) -> dict[str, Use]:
    return {
        name: use
        for name, use in uses(view, content).items()
        if not why_unusable(view, content, name, use)
    }


def helpful_uses(view: View, content: Content) -> dict[str, Use]:
    """Return the knacks that can be used now, and are good for what is happening."""
    ready = ready_uses(view, content)
    return {name: use for name, use in ready.items() if is_helpful(view, content, use)}


def is_helpful(view: View, content: Content, use: Use) -> bool:
    me = view.me
    if use.good_for == "wounds":
        return any(
            member.alive
            and distance(member.place, me.place) <= use.radius
            and 2 * (member.traits.health - member.condition.health) >= use.heals
            for member in view.party
        )
    if use.good_for == "pursuit":
        return bool(view.pursuit and view.pursuit.estimate <= PURSUIT_TURNS)
    return bool(use.good_for and hunter_for(view, content, use))


def hunter_for(view: View, content: Content, use: Use) -> Contact | None:
    """Return the nearest hunter, of those placed just now, that a use could do something about."""
    here, mimicked = view.me.place, content.creature.get(use.noise_as or "")
    escapes = use.good_for == "escape"
    reach = ESCAPE_METRES if escapes else DISTRACTION_METRES
    reach = use.radius + use.range if use.staggers else reach
    hunters = {
        distance(here, contact.at): contact
        for contact in view.contacts
        if contact.threat and contact.at and contact.sensed_now and contact.doubt <= reach // 2
        if contact.at.layer == here.layer and distance(here, contact.at) <= reach
        if not (kind := content.creature[contact.kind or ""]).crushes
        if not mimicked or mimicked.preys_on(kind)
        if not escapes or contact.stance not in ("unaware", "leaving")
    }
    return hunters[min(hunters)] if hunters else None
