"""Makes an animal's view, from its memory and its own body."""

from itertools import chain
from operator import attrgetter

from game.animal.contact_recovery import log_from_view
from game.animal.contacts import ContactLog
from game.animal.percepts import Note, Percept
from game.animal.view import Condition, Member, Sky, Track, View
from game.basics.chart import Patch
from game.basics.grid import BURROW
from game.basics.senses import SEEN_ANIMALS, SHARED_CHANNELS, SMELL, SMELLED_AIR, SMELLED_TRAILS
from game.rules.sight import PITCH_DARK
from game.systems.deafening import deafness_of
from game.systems.din import known_din
from game.systems.food import item_name_for, plant_facts
from game.systems.goals import goal_for, known_exits
from game.systems.pursuit import known_pursuit
from game.systems.recognition import is_close_companion
from game.systems.story.forks import fork_at
from game.systems.story.viewing import recent_speech, with_story
from game.systems.view_contacts import (
    fused_log,
    informants,
    speakers_of,
    with_alert_contacts,
    with_contacts,
)
from game.world.components import (
    Animal,
    CarriedItem,
    Ears,
    Growth,
    KnackTimers,
    Mask,
    Needs,
    Nose,
    Tracking,
)
from game.world.queries import get_component
from game.world.world import World

_NO_NEEDS = Needs(0)
_by_turn = attrgetter("turn")


def view_of(world: World, animal: Animal) -> View:
    """Return all that an animal knows now, including what companions in earshot tell it."""
    view = view_without_contacts(world, animal)
    with_reach = animal.memory.journal is not None
    return with_contacts(world, view, _contact_log(world, animal, view), with_reach)


def view_for_mind(world: World, animal: Animal) -> View:
    """Return a view for one of the game's own minds, without the parts that none of them reads.

    Those are all that `_with_records` adds, and each contact's `reach`. A wild animal's contacts
    are fused only now.
    """
    view = _view_without_records(world, animal, speakers_of(world, animal))
    if not animal.memory.journal:
        return with_alert_contacts(world, animal, view)
    return with_contacts(world, view, _contact_log(world, animal, view), with_reach=False)


def _contact_log(world: World, animal: Animal, view: View) -> ContactLog:
    if animal.memory.journal and (log := animal.memory.contacts) is not None:
        return log
    return log_from_view(view, world.content, world.turn - world.in_mid_turn)


def update_contacts(world: World, animal: Animal, turn: int) -> None:
    """Fuse a party member's percepts into its contacts, as of the sensing of `turn`."""
    memory, speakers = animal.memory, speakers_of(world, animal)
    # Fusion is given the companions' signs directly. Only a new log takes them from the view.
    told_by = speakers if memory.contacts is None else []
    view = _with_party(world, animal, _own_view(world, animal, told_by))
    # While the systems run, the turn's actions have yet to be cleared, but they are over.
    view = view._replace(in_sight=_tiles_in_sight([animal, *speakers]), mid_turn=turn < world.turn)
    memory.contacts = fused_log(world, animal, view, turn)


def view_of_percepts(world: World, animal: Animal) -> View:
    """Return a party member's view with no contacts, journal or story."""
    return _with_party(world, animal, _own_view(world, animal, speakers_of(world, animal)))


def view_without_contacts(world: World, animal: Animal) -> View:
    """Return an animal's view with no contacts in it, which is quicker to make."""
    speakers = speakers_of(world, animal)
    view = _view_without_records(world, animal, speakers)
    return _with_records(world, [animal, *speakers], view) if animal.memory.journal else view


def _view_without_records(world: World, animal: Animal, speakers: list[Animal]) -> View:
    memory, view = animal.memory, _own_view(world, animal, speakers)
    if memory.companions or memory.journal:
        view = _with_party(world, animal, view)
    if not memory.journal:
        return view
    view = view._replace(
        in_sight=_tiles_in_sight([animal, *speakers]),
        prints=tuple(memory.journal.prints.values()),
        map_name=world.map_file.name,
        goal=goal_for(world, animal),
        exits=known_exits(world, animal),
        outcome=world.progress.outcome,
        pursuit=known_pursuit(world),
        terrain_names=world.content.terrain_names,
    )
    return with_story(world, animal, view)


def _tiles_in_sight(members: list[Animal]) -> tuple[Patch, ...]:
    journals = [member.memory.journal for member in members]
    return tuple([journal.in_sight for journal in journals if journal and journal.in_sight])


def _own_view(world: World, animal: Animal, speakers: list[Animal]) -> View:
    """Return a view with only the fields that every animal has."""
    memory, me = animal.memory, as_member(world, animal)
    percepts: list[Percept] = []
    for name, channel in memory.present.items():
        if channel:
            percepts += (
                map(_hide_unknown_body, channel.values())
                if name == SMELLED_AIR
                else channel.values()
            )
    sounds, glimpses = memory.sounds, memory.glimpses
    if speakers and (speakers := informants(world, speakers)):
        percepts += map(_hide_unknown_body, _companion_percepts(animal, speakers))
        told = [
            sound for speaker in speakers for sound in speaker.memory.sounds if not sound.familiar
        ]
        sounds = sorted([*sounds, *told], key=_by_turn)
        seen = {
            key for member in (animal, *speakers) for key in member.memory.present[SEEN_ANIMALS]
        }
        for speaker in speakers:
            glimpses = speaker.memory.glimpses | glimpses
        glimpses = {key: percept for key, percept in glimpses.items() if key not in seen}
    nose, victim = (
        get_component(animal, Nose),
        animal.body.holding and world.animals[animal.body.holding],
    )
    return View(
        world.turn,
        _perceived_sky(world, animal),
        me,
        animal.affiliation.home,
        memory.chart,
        tuple(percepts),
        tuple(sounds),
        tuple(glimpses.values()),
        tuple(memory.remembered.values()),
        _followed_trail(world, animal),
        bool(
            nose
            and [key for key in memory.present[SMELLED_TRAILS] if nose.trail_rolls[key].lost_at]
        ),
        victim.place if victim else None,
        animal.activity.ticks_spent > 0 and bool(animal.activity.verbs_done),
    )


def knows_position_of(world: World, animal: Animal, other: Animal) -> bool:
    """Return whether the animal knows where the other is now, and what it is."""
    if is_close_companion(world, animal, other):
        return True
    # Views date from the end of the last turn, but it sees where one that it is watching goes.
    if other.activity.strides and animal.memory.has_placed(other.key):
        return True
    return any(
        percept.source == "body" and percept.at == other.place and percept.kind == other.kind
        for percept in _own_view(world, animal, speakers_of(world, animal)).percepts
    )


def as_member(world: World, animal: Animal) -> Member:
    """Return an animal's current state as a party member's record."""
    body, activity = animal.body, animal.activity
    needs, ears = get_component(animal, Needs) or _NO_NEEDS, get_component(animal, Ears)
    carried, mask = get_component(animal, CarriedItem), get_component(animal, Mask)
    condition = Condition(
        body.health, body.stamina, needs.hunger, needs.thirst, needs.tiredness, needs.cold,
        needs.stress, body.poison > 0, body.bleeding > 0, body.held_by is not None,
        deafness_of(world, ears) if ears else 0,
        world.turn + (not world.in_mid_turn) <= needs.restless_until,
    )  # fmt: skip
    growth = get_component(animal, Growth) if world.progress.quest else None
    timers = get_component(animal, KnackTimers)
    carries = item_name_for(animal, carried.kind, carried.stack.item) if carried else None
    return Member(
        animal.key.name, animal.kind, animal.traits, animal.place, activity.facing, activity.doing,
        condition, world.turn, animal.affiliation.order, carries,
        mask.odour_source.kind if mask else None, body.health > 0, growth.points if growth else 0,
        "leap" in activity.verbs_done,
        _turns_left(world, timers.ready_on) if timers else (),
        _turns_left(world, timers.lent_until) if timers else (),
        animal.affiliation.order_at, animal.affiliation.ordered, animal.affiliation.behaviour,
    )  # fmt: skip


def _turns_left(world: World, turns: dict[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple((name, max(turn - world.turn, 1)) for name, turn in turns.items())


def _hide_unknown_body(percept: Percept) -> Percept:
    """Report an unidentified body smell as a plain odour, since its source is not yet known."""
    if percept.kind is None and percept.source == "body" and percept.sense == SMELL:
        return percept._replace(source="odour")
    return percept


def _companion_percepts(animal: Animal, speakers: list[Animal]) -> list[Percept]:
    """Return what companions perceive of animals and odours, where it adds to the animal's own."""
    news = []
    for channel in SHARED_CHANNELS:
        if channel == SMELLED_AIR:
            news += _companion_smells(animal, speakers)
            continue
        known = dict(animal.memory.present[channel])
        for speaker in speakers:
            for key, percept in speaker.memory.present[channel].items():
                if percept.name == animal.name:
                    continue
                old = known.get(key)
                if not old or _is_better(percept, old):
                    known[key] = percept
                    news.append(percept)
    return news


def _is_better(new: Percept, old: Percept) -> bool:
    """Return whether a percept adds a kind or a place, or shows that its source has since moved."""
    moved = new.at and old.at and new.at != old.at and new.turn > old.turn
    return bool((new.kind and not old.kind) or (new.at and not old.at) or moved)


def _companion_smells(animal: Animal, speakers: list[Animal]) -> list[Percept]:
    """Return the smells of companions that tell something new.

    Animals' smells are compared by what was learnt, since no one knows whether two have the same
    source. A strange smell with no place is news, unless the party has that very smell.
    """
    own = animal.memory.present[SMELLED_AIR]
    sources = set(own)
    news: list[Percept] = []
    for speaker in speakers:
        known = [*own.values(), *news]
        for source, smell in speaker.memory.present[SMELLED_AIR].items():
            is_strange = not (smell.kind or smell.at) and source not in sources
            if smell.name != animal.name and (
                is_strange or not any(_covers(old, smell) for old in known)
            ):
                news.append(smell)
            sources.add(source)
    return news


def _covers(old: Percept, smell: Percept) -> bool:
    """Return whether a known smell tells all that another does, but for its direction."""
    return smell.at in (None, old.at) and smell.kind in (None, old.kind)


def _perceived_sky(world: World, animal: Animal) -> Sky:
    """Return the time, light and weather. Underground, only the time and any din are known."""
    minute, air, coming = world.clock.minute_of_day(world.turn), world.air, world.coming_air
    din = known_din(world)
    if animal.place.layer == BURROW:
        return Sky(minute, PITCH_DARK, din=din)
    weather = coming.weather if coming and coming.weather != air.weather else None
    wind = coming.wind_from if coming and coming.wind_from != air.wind_from else None
    return Sky(minute, world.light, air.weather, air.wind_from, air.speed, weather, wind, din)


def _followed_trail(world: World, animal: Animal) -> Track | None:
    """Return the view's record of the trail that the animal is following, if any."""
    tracking = get_component(animal, Tracking)
    trail = tracking and world.trails.by_key.get(tracking.trail)
    percept = trail and animal.memory.present[SMELLED_TRAILS].get(trail.key)
    if not (tracking and trail and percept):
        return None
    here = trail.step(tracking.step)
    ahead = trail.step_ahead(tracking.step, tracking.heading)
    step = here if here and here.place != animal.place else ahead
    # At the wrong end it will turn about, so the trail does not end there.
    step = step or (trail.step_ahead(tracking.step, 1) if tracking.heading < 0 else None)
    oriented = percept.direction is not None
    return Track(
        percept.kind, percept.name, step.place if step else None, oriented, percept.made or 0
    )


def _with_party(world: World, animal: Animal, view: View) -> View:
    """Return the view with the party's members and its leader filled in."""
    members = {**animal.memory.companions, animal.key: view.me}
    first = world.leader
    if first and first is not animal and is_close_companion(world, animal, first):
        # The leader acts first, and those beside it know at once where it has gone.
        members[first.key] = as_member(world, first)
    in_order = [members.pop(key) for key in world.names.all_animals if key in members]
    party = (*members.values(), *in_order)
    if first and animal.memory.journal:
        leader = first.key.name
    else:
        leader = next(member.name for member in party if member.alive or member is view.me)
    return view._replace(party=party, leader=leader)


def _with_records(world: World, observers: list[Animal], view: View) -> View:
    """Return a party member's view with the records that are kept for the player to read.

    `observers` are its owner and those in earshot.
    """
    animal, items = observers[0], world.content.item
    journals = [journal for member in observers if (journal := member.memory.journal)]
    attempts = [entry[1] for journal in journals for entry in journal.attempts]
    return view._replace(
        notes=tuple(Note(place, text) for place, text in journals[0].notes.items()),
        plants=tuple(
            (kind, plant_facts(world, animal, kind, items[kind])) for kind in animal.memory.plants
        ),
        met=tuple(animal.memory.met),
        attempts=tuple(sorted(attempts, key=_by_turn)),
        happenings=tuple(chain.from_iterable([journal.happenings for journal in journals])),
        speech=recent_speech(world, observers, view),
        fork=fork_at(world, view.me.place),
    )
