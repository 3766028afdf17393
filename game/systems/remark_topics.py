"""What a companion has to say, from its own senses, body and memory alone."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from game.animal.classifying import creature_in
from game.animal.errands import FLAW_BEHAVIOURS, is_errand
from game.animal.percepts import Percept
from game.animal.wording import with_article
from game.basics.directions import LONG_NAMES
from game.basics.grid import Place, distance
from game.basics.senses import HEARING, SEEN_ANIMALS, SIGHT, SMELLED_AIR, SMELLED_TRAILS
from game.content.field_types import display_name
from game.systems.view_contacts import is_holding_back, speakers_of
from game.world.components import Animal, Needs, Voice
from game.world.queries import get_component
from game.world.world import World

URGENT, WARNING, USEFUL, IDLE = range(4)
"""Ranks. An urgent remark is made at once, and an idle one only when no hunter is about."""
ARRIVAL_TURNS = range(12, 120)
LATEST_THINGS = 8
FRESH_TURNS = 12
"""How long a find or a memory waits for its turn to be spoken of."""


class Remark(NamedTuple):
    rank: int
    topic: str
    subject: str
    """The party does not speak of one subject again for a while."""
    words: dict[str, str]
    once: bool = False
    """Whether it is said only once on a map."""


def hunter_sign(world: World, animal: Animal) -> Percept | None:
    """Return the animal's best present sign of a hunter that is near enough to matter."""
    memory, reach = animal.memory, world.rules.party.remark_metres
    sounds = [sound for sound in memory.sounds[-6:] if sound.turn == world.turn]
    for signs in (
        memory.present[SEEN_ANIMALS].values(),
        sounds,
        memory.present[SMELLED_AIR].values(),
    ):
        near = [
            sign for sign in signs if (sign.distance or 0) <= reach and _hunts(world, animal, sign)
        ]
        if near:
            return min(near, key=lambda sign: sign.distance or reach)
    return None


def possible_remarks(
    world: World, animal: Animal, voice: Voice, sign: Percept | None
) -> Iterator[Remark]:
    """Yield all that it could say now. `sign` is the result of `hunter_sign`."""
    yield from _about_itself(world, animal, voice, sign)
    yield from _about_the_dead(world, animal, voice)
    if not is_holding_back(world, animal):
        yield from _about_hunters(world, animal, voice, sign)
    elif sign and not _is_known_to_party(world, animal, sign):
        yield Remark(URGENT, "hesitate", f"hesitate {animal.name}", {})
    yield from _about_things(world, animal)
    if world.progress.quest and world.turn - world.first_turn in ARRIVAL_TURNS:
        yield Remark(IDLE, "arrive", "arrive", {}, once=True)


def _hunts(world: World, animal: Animal, sign: Percept) -> bool:
    other = creature_in(sign, world.content)
    return other is not None and other.preys_on(animal.traits)


def _is_known_to_party(world: World, animal: Animal, sign: Percept) -> bool:
    """Return whether another in earshot is telling of this kind of hunter."""
    signs = (hunter_sign(world, other) for other in speakers_of(world, animal))
    return any(other and other.kind == sign.kind for other in signs)


def _words(animal: Animal, kind: str | None, place: Place | None) -> dict[str, str]:
    way = LONG_NAMES.get((place and animal.place.towards(place)) or "", "close by")
    words = {"kind": display_name(kind), "a_kind": with_article(kind)} if kind else {}
    return words | {"way": way}


def _about_hunters(
    world: World, animal: Animal, voice: Voice, sign: Percept | None
) -> Iterator[Remark]:
    if sign and sign.body_language and sign.body_language.target:
        # A chase needs no pointing out, and a bubble would be in the way.
        return
    if sign:
        place = sign.at or (animal.place.step(sign.direction) if sign.direction else None)
        topic = {SIGHT: "seen", HEARING: "heard"}.get(sign.sense, "smelled" if place else "scent")
        # A first sight of it is news even to a party that has smelled it.
        subject = f"hunter {sign.kind}" + " placed" * bool(place)
        yield Remark(WARNING, topic, subject, _words(animal, sign.kind, place))
    elif news := voice.news:
        words = _words(animal, news.kind, news.place)
        subject = f"hunter {news.kind} placed"
        if f"sent {animal.name} {animal.affiliation.ordered}" in voice.last_said:
            subject = f"report {animal.name} {news.turn}"
        yield Remark(WARNING, "report" if news.place else "scent", subject, words)
    for trail in () if sign else animal.memory.present[SMELLED_TRAILS].values():
        if _hunts(world, animal, trail):
            yield Remark(IDLE, "trail", f"trail {trail.kind}", _words(animal, trail.kind, None))
    log = animal.memory.contacts
    for record in log.records if log else ():
        hunter = world.content.creature.get(record.kind or "")
        if hunter and hunter.preys_on(animal.traits) and record.turn == world.turn:
            topic = f"advice {hunter.family}"
            yield Remark(USEFUL, topic, topic, {}, once=True)


def _about_itself(
    world: World, animal: Animal, voice: Voice, sign: Percept | None
) -> Iterator[Remark]:
    given, body, traits, name = animal.affiliation, animal.body, animal.traits, animal.name
    if given.behaviour in FLAW_BEHAVIOURS and given.behaviour != "bolt":
        yield Remark(URGENT, given.behaviour, f"{given.behaviour} {name}", {})
    for friend in animal.memory.companions.values() if given.behaviour == "fight" else ():
        if friend.alive and friend.condition.held:
            yield Remark(URGENT, "rescue", f"rescue {friend.name}", {"name": friend.name})
    errand = f"{name} {given.ordered}"
    if is_errand(given.order, given.order_at):
        if given.ordered == world.turn:
            yield Remark(URGENT, "sent", f"sent {errand}", {})
    elif f"sent {errand}" in voice.last_said and not voice.news:
        yield Remark(USEFUL, "back", f"back {errand}", {}, once=True)
    if body.health * 2 <= traits.health:
        yield Remark(IDLE, "hurt", f"hurt {name}", {}, once=True)
    if traits.stamina and not body.stamina:
        yield Remark(USEFUL, "winded", f"winded {name}", {})
    is_clumsy = traits.sneak < world.content.creature[animal.kind].sneak
    if sign and is_clumsy and animal.activity.doing == "walking":
        yield Remark(USEFUL, "loud", f"loud {name}", {}, once=True)


def _about_the_dead(world: World, animal: Animal, voice: Voice) -> Iterator[Remark]:
    if not (mourns := animal.traits.mourns):
        return
    for member in animal.memory.companions.values():
        if not member.alive:
            subject, words = f"{animal.name} {member.name}", {"name": member.name}
            yield Remark(USEFUL, "mourn", f"mourn {subject}", words, once=True)
    if not voice.lines_said.get("changed"):
        yield Remark(IDLE, "changed", f"changed {animal.name}", {"name": mourns[0]})
    period = world.rules.party.remember_turns
    if (world.turn + animal.key.number) % period < FRESH_TURNS and voice.lines_said.get("mourn"):
        name = mourns[voice.lines_said.get("remember", 0) % len(mourns)]
        yield Remark(IDLE, "remember", "remember", {"name": name})


def _about_things(world: World, animal: Animal) -> Iterator[Remark]:
    """Yield remarks on the things that it has just come to know of."""
    needs, rules = get_component(animal, Needs), world.rules
    is_hungry = needs is not None and needs.hunger >= rules.minds.hungry
    for thing in islice(reversed(animal.memory.remembered.values()), LATEST_THINGS):
        if thing.turn < world.turn - FRESH_TURNS:
            continue
        item = world.content.item.get(thing.kind or "")
        if not (item and thing.at and thing.source in ("item", "secret")):
            continue
        if (
            thing.at.layer != animal.place.layer
            or distance(animal.place, thing.at) > rules.bands.close
        ):
            continue
        words, edible = _words(animal, thing.kind, thing.at), thing.fact("edible")
        if item.snare or item.opens:
            topic = "snare" if item.snare else "hole"
            yield Remark(USEFUL, topic, f"{topic} {thing.at.x} {thing.at.y}", words, once=True)
        elif edible is False:
            yield Remark(IDLE, "poison", f"poison {thing.kind}", words, once=True)
        elif edible and is_hungry:
            yield Remark(IDLE, "food", "food", words)
