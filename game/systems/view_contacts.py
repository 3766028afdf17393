"""Gathers the percepts from which an animal's contacts are fused, and adds them to its view."""

from msgspec.structs import replace

from game.animal.classifying import overlooks
from game.animal.contact_fusion import fuse
from game.animal.contact_records import contacts_in
from game.animal.contact_recovery import log_from_view
from game.animal.contacts import ContactLog
from game.animal.percepts import Percept
from game.animal.strike_preview import with_body_language
from game.animal.view import View
from game.basics.senses import ANIMAL_CHANNELS, SHARED_CHANNELS, SIGHT, SMELL
from game.world.components import Animal, Earshot, Voice
from game.world.queries import get_component
from game.world.world import World

_SHARED_ANIMAL_CHANNELS = tuple(name for name in ANIMAL_CHANNELS if name in SHARED_CHANNELS)
_EMPTY_LOG = ContactLog(0)


def speakers_of(world: World, animal: Animal) -> list[Animal]:
    """Return the living companions that the animal can hear."""
    earshot = get_component(animal, Earshot)
    if not earshot:
        return []
    return [world.animals[key] for key in earshot.speakers if key in world.animals]


def informants(world: World, speakers: list[Animal]) -> list[Animal]:
    """Return those of the speakers that pass on what they perceive of animals and smells."""
    return [speaker for speaker in speakers if not is_holding_back(world, speaker)]


def is_holding_back(world: World, animal: Animal) -> bool:
    """Return whether a companion that is slow to tell is keeping what it perceives to itself."""
    delay, given = animal.traits.temper.tell_turns, animal.affiliation
    if not delay or animal is world.leader or given.order == "watch":
        return False
    if given.ordered is not None and world.turn - given.ordered <= world.rules.party.steady_turns:
        return False
    since = (get_component(animal, Voice) or Voice()).noticed_since
    return since is None or world.turn - since < delay


def fused_log(world: World, member: Animal, view: View, turn: int) -> ContactLog:
    """Return the contact log of one of the player's party, with its current percepts added.

    `turn` is the last one in which all animals have sensed.
    """
    log = member.memory.contacts
    if log is None and turn > world.first_turn:
        # It has just joined the party, or comes from a save that has no contacts.
        return log_from_view(view, world.content, turn)
    signs = _current_signs(world, member, view, turn)
    return fuse(log or _EMPTY_LOG, signs, view, world.content, turn)


def with_alert_contacts(world: World, animal: Animal, view: View) -> View:
    """Fuse and store a wild animal's contacts, and return the view with those that it senses now.

    To save time, only what its mind is alert to is fused. Only a hunter keeps records, and only of
    what it has yet to place exactly. Its mind remembers the rest, as beliefs.
    """
    memory, turn = animal.memory, world.turn - 1
    signs = _current_signs(world, animal, view, turn)
    if not signs or not (signs := _signs_that_alert(world, animal, signs)):
        return view
    log = fuse(memory.contacts or _EMPTY_LOG, signs, view, world.content, turn)
    if animal.traits.hunts:
        vague = tuple([record for record in log.records if record.error])
        memory.contacts = ContactLog(turn, vague, log.next_serial)
    return replace(view, contacts=contacts_in(log, view, world.content, remembered=False))


def _current_signs(world: World, animal: Animal, view: View, turn: int) -> list[Percept]:
    """Return all that an animal and its companions in earshot perceive of animals."""
    signs = _signs_of(animal, ANIMAL_CHANNELS, turn)
    # In the middle of a turn, others may have moved since its companions last looked.
    if view.party and (not view.mid_turn or animal is world.leader):
        # Unlike a view's percepts, these have repeats, which only true identity could remove.
        for speaker in informants(world, speakers_of(world, animal)):
            signs += _signs_of(speaker, _SHARED_ANIMAL_CHANNELS, turn)
    return signs


def _signs_of(animal: Animal, channels: tuple[str, ...], turn: int) -> list[Percept]:
    """Return an animal's percepts in these channels, and the sounds that it heard in a turn."""
    memory = animal.memory
    signs: list[Percept] = []
    for channel in channels:
        if percepts := memory.present[channel]:
            signs += percepts.values()
    for sound in reversed(memory.sounds):
        if sound.turn < turn:
            break
        signs.append(sound)
    return signs


def _signs_that_alert(world: World, animal: Animal, signs: list[Percept]) -> list[Percept]:
    """Return the signs of the kinds that a wild mind is alert to, and any that may explain them."""
    traits, ranges = animal.traits, animal.memory.alert_ranges
    if traits.needs_movement:
        kinds = world.content.creature
        signs = [
            sign
            for sign in signs
            if sign.sense != SIGHT
            or not (overlooks(traits, sign.doing) and traits.preys_on(kinds[sign.kind or ""]))
        ]
    # Before its first decision, it has yet to choose what to be alert to.
    if not ranges or (None in ranges and any(map(_is_unknown_animal, signs))):
        return signs
    return [
        sign
        for sign in signs
        if sign.kind and sign.kind in ranges
        if sign.at or (sign.distance or 0) <= ranges[sign.kind]
    ]


def _is_unknown_animal(sign: Percept) -> bool:
    return sign.kind is None and sign.sense != SMELL


def with_contacts(world: World, view: View, log: ContactLog, with_reach: bool) -> View:
    """Return the view with a log's contacts, and if wanted the tiles that each could strike."""
    content = world.content
    contacts = tuple(
        with_body_language(view, content, contact, with_reach) if contact.seen else contact
        for contact in contacts_in(log, view, content)
    )
    return replace(view, contacts=contacts) if contacts else view
