"""Picks the commands that are useful where the leader stands."""

from game.animal.abilities import unusable_commands
from game.animal.errands import FLAW_BEHAVIOURS
from game.animal.held_choices import held_choices
from game.animal.leaving import BUILDING_STAGES, is_on_way_out, missing_companions
from game.animal.meals import wanted_hunger
from game.animal.percepts import Percept
from game.animal.preconditions import can_reach
from game.animal.view import View
from game.animal.wording import describe_animal
from game.basics.grid import BURROW, distance
from game.content.catalogue import Content
from game.play.long_commands.following import has_signs_to_follow
from game.play.narration.percepts import DISTANT_METRES
from game.play.threats import nearby_hunters
from game.presenting.digging import should_offer_digging
from game.presenting.hunting import hunting_commands
from game.presenting.knacks import item_commands
from game.presenting.notices import known_objects
from game.presenting.shown_contacts import attackers
from game.presenting.sky_wording import NEAR_TURNS
from game.presenting.targets import (
    food_among,
    is_risky,
    rescue_places,
    strangers_beside,
    target_directions,
    target_to_walk_to,
    trails_here,
)
from game.presenting.wounds import wound_herb
from game.rules.knacks import concealment_on
from game.rules.movement import can_enter

MIN_NEED_FOR_HINT = 40
"""The thirst or tiredness from which drinking or resting is suggested."""
MIN_HUNGER_FOR_HINT = 20
NOT_IN_A_CHASE = ("identify", "eat", "track", "trail", "follow", "ways", "search", "drink", "roll")
_BEFORE_A_HERB = ("enter", "kick", "prepare")


def wants_rest(view: View) -> bool:
    """Return whether the key for resting should rest, rather than only pass the time."""
    has_story = view.objectives or view.pursuit
    return not has_story or view.me.condition.tiredness >= MIN_NEED_FOR_HINT


def is_hunted(view: View, content: Content) -> bool:
    """Return whether the party perceives a threat that is present and not distant."""
    here, turns = view.me.place, content.rules.knowledge.glimpse_turns
    return any(
        contact.threat
        and view.turn - contact.turn <= turns
        and distance(here, contact.at or here) <= DISTANT_METRES
        for contact in view.contacts
    )


def useful_commands(view: View, content: Content, has_way: bool = False) -> list[tuple[str, str]]:
    """Return the id and a short label of each command that is useful here and now.

    `has_way` is true if the leader is partway along a fork's way.
    """
    me, condition, hunted = view.me, view.me.condition, is_hunted(view, content)
    if condition.held:
        return [(choice.verb.split()[0], choice.label) for choice in held_choices(view, content)]
    ground = content.terrains[view.chart.code(me.place)]
    near = [place for place in me.place.around() if can_reach(view, content, place)]
    hole_fits = ground.mouth and can_enter(ground, me.place.flipped().layer, me.traits)
    held_places = rescue_places(view, content)
    foes = [hunter.at for hunter in attackers(view) if hunter.at]
    objects = known_objects(view, set(near))
    meals = [percept for percept in food_among(view, content, objects) if not is_risky(percept)]
    smelly_item_near = any(
        percept.source == "item" and percept.kind and content.item[percept.kind].odour
        for percept in objects
    )
    water = any(content.terrains[view.chart.code(place)].water for place in near)
    kin = [percept for percept in strangers_beside(view, content) if percept.kind == me.kind]
    carried = content.item.get(me.carries or "")
    # A herb is for carrying, and so is any food that a story may ask for.
    loads = [meal for meal in meals if view.objectives or has_way or _is_herb(meal, content)]
    unjudged = any(_is_herb(meal, content) and meal.fact("fresh") is None for meal in meals)
    unjudged |= any(
        line.key == "plant_unknown" and line.by == me.name and line.turn >= view.turn - 1
        for line in view.happenings
    )
    has_company = sum(member.alive for member in view.party) > 1
    present = [member for member in view.party if member.alive and member.turn >= view.turn - 1]
    troubled = [member for member in present if member.behaviour in FLAW_BEHAVIOURS]
    herbalist = content.profession_of(me.traits).knows_herbs
    stage = view.goal and view.goal.stage
    can_sink = not (ground.mouth or ground.water or me.place.layer == BURROW)
    is_pursuer_near = view.pursuit and view.pursuit.estimate <= NEAR_TURNS
    by_block = any(
        content.is_block(content.terrains[view.chart.code(place)]) for place in me.place.around()
    )
    wants_tunnel = by_block or stage in BUILDING_STAGES or should_offer_digging(view, content)
    can_hide = ground.concealment is not None or (
        hunted and concealment_on(content, me.traits, ground) is not None
    )
    is_hungry = condition.hunger >= min(wanted_hunger(view), content.rules.minds.hungry)
    wants_plant = is_hungry and not hunted and target_to_walk_to("identify", view, content)
    follows = has_way or (has_signs_to_follow(view) and not nearby_hunters(view))
    possible = [
        ("enter", _leaving_label(view, content), is_on_way_out(view)),
        ("enter", "go up" if me.place.layer == BURROW else "go below", hole_fits),
        ("kick", "kick", any(can_reach(view, content, place) for place in held_places + foes)),
        ("search", "search for the lost trail", view.lost_trail),
        ("identify", "identify", target_directions("identify", view, content) or wants_plant),
        ("switch", "let another try", unjudged and has_company and not hunted),
        ("take", "pick up", loads and not (me.carries or attackers(view) or me.traits.hunts)),
        ("eat", "eat", meals),
        ("follow", "go on" if has_way else "follow the signs", follows),
        ("ways", "see the ways", view.fork),
        (
            "track",
            _track_hint_label(view, content),
            not view.lost_trail and _track_hint_label(view, content),
        ),
        ("trail", "choose a trail", len(trails_here(view)) > 1),
        ("improve", "grow", me.points),
        ("burrow", "sink a hole", stage in ("site", "door", "prepare") and can_sink),
        ("dig", "dig", wants_tunnel and me.place.layer == BURROW),
        ("block", "block the tunnel", stage in ("prepare", "dawn") and me.place.layer == BURROW),
        ("pluck", "leave a decoy", (stage == "prepare" or is_pursuer_near) and can_sink),
        ("mark", "mark the bounds", stage == "mark"),
        ("chin", "chin", kin),
        ("invite", "invite", kin),
        ("barter", "barter", kin and me.carries),
        ("prepare", "make a remedy", herbalist and carried and carried.category == "herb"),
        ("drop", "drop", loads and me.carries and not (hunted or me.traits.hunts)),
        ("hide", "hide", can_hide and me.doing != "hidden"),
        ("lie_low", "lie low", hunted and (can_hide or me.place.layer)),
        ("roll", "roll in it", smelly_item_near and not me.mask and not ground.water),
        ("drink", "drink", water and condition.thirst >= MIN_NEED_FOR_HINT),
        (
            "graze",
            "graze",
            condition.hunger >= MIN_HUNGER_FOR_HINT and not hunted and me.place.layer != BURROW,
        ),
        (
            "rest",
            "rest",
            condition.tiredness >= MIN_NEED_FOR_HINT and not (hunted or condition.restless),
        ),
        ("order", "orders", has_company and not troubled),
    ]
    offered = {"order": f"steady {troubled[0].name}"} if troubled else {}
    offered |= dict(hunting_commands(view, content))
    for_items = item_commands(view, content, hunted)
    offered |= for_items
    offered |= {command_id: label for command_id, label, useful in possible if useful} | for_items
    if herb := wound_herb(view, content):
        # A remedy is made first, since it heals more.
        first = {name: label for name, label in offered.items() if name in _BEFORE_A_HERB}
        first["eat"] = herb.label
        offered = first | offered | first
    unusable = unusable_commands(me.traits, content)
    return [pair for pair in offered.items() if pair[0] not in unusable]


def _leaving_label(view: View, content: Content) -> str:
    others = [member for member in view.party if member.name != view.me.name]
    names = [
        each.name for each in missing_companions(others, view.me.place, view.turn, content.rules)
    ]
    return f"leave without {' and '.join(names)}" if names else "leave at once"


def _is_herb(food: Percept, content: Content) -> bool:
    return content.item[food.kind or ""].category == "herb"


def _track_hint_label(view: View, content: Content) -> str:
    """Return the label for the `track` hint, or an empty string if there is nothing to track."""
    if view.track and view.track.ahead:
        return "follow on"
    trails = trails_here(view)
    if not trails or (view.track and len(trails) == 1):
        return ""
    if any(member.name == trails[0].name and not member.alive for member in view.party):
        return ""
    if (maker := content.creature.get(trails[0].kind or "")) and maker.crushes:
        return ""
    return f"track {describe_animal(trails[0]) or 'the trail'}"
