"""Lets one companion at a time speak, seldom, and in a line that it has not used lately."""

from string import Template

from game.animal.percepts import Percept
from game.basics.dice import stable_hash
from game.content.remarks import PLAIN
from game.systems.grief import individuals
from game.systems.perceiving import add_speech
from game.systems.remark_topics import (
    IDLE,
    URGENT,
    USEFUL,
    WARNING,
    Remark,
    hunter_sign,
    possible_remarks,
)
from game.systems.view_contacts import is_holding_back, speakers_of
from game.world.components import Animal, Sighting, Voice
from game.world.queries import System, attach, get_component
from game.world.world import World

STORY_TURNS = 3
"""How long nobody interrupts after a story's line, and a warning waits after any."""
AWARE_TURNS = 20
"""How long after its last sign of a hunter it counts as aware of one."""
IDLE_GAPS = 3
"""An idle remark waits this many times as long as a useful one."""


class RemarkSystem(System):
    def process(self, world: World) -> None:
        leader = world.leader
        if not leader or world.progress.outcome or not (members := individuals(world)):
            return
        heard = speakers_of(world, leader)
        talkers = [(member, _voice_of(member), hunter_sign(world, member)) for member in members]
        for member, voice, sign in talkers:
            _note_hunter(world, member, voice, sign, member is leader or member in heard)
        if (lowest := _lowest_rank_allowed(world, leader)) is None:
            return
        voices = [voice for _, voice, _ in talkers]
        options = [
            (remark, member, voice)
            for member, voice, sign in talkers
            if member in heard and member.activity.doing != "sleeping" and not member.body.held_by
            for remark in possible_remarks(world, member, voice, sign)
            if remark.rank <= lowest and _is_new(world, voices, remark)
            if _lines_for(world, member, remark.topic)
        ]
        if options:
            # Of equal remarks, the one whose speaker has said least on that topic.
            remark, member, voice = min(
                options,
                key=lambda entry: (entry[0].rank, entry[2].lines_said.get(entry[0].topic, 0)),
            )
            _say(world, member, voice, remark)


def _voice_of(animal: Animal) -> Voice:
    if not (voice := get_component(animal, Voice)):
        attach(animal, voice := Voice())
    return voice


def _note_hunter(
    world: World, animal: Animal, voice: Voice, sign: Percept | None, is_heard: bool
) -> None:
    """Keep a hunter as news for as long as the leader cannot be told of it."""
    if sign and sign.kind:
        voice.last_noticed = world.turn
        voice.noticed_since = world.turn if voice.noticed_since is None else voice.noticed_since
        guess = sign.distance or world.rules.minds.smell_guess
        place = sign.at or (sign.origin.away(sign.direction, guess) if sign.direction else None)
        is_told = is_heard and not is_holding_back(world, animal)
        voice.news = None if is_told else Sighting(sign.kind, place, world.turn)
    elif world.turn - voice.last_noticed > AWARE_TURNS:
        voice.noticed_since = None
    if voice.news and world.turn - voice.news.turn > world.rules.party.watch_turns:
        voice.news = None


def _lowest_rank_allowed(world: World, leader: Animal) -> int | None:
    """Return the least important rank that may be said now, or None if nobody may speak."""
    lines, gap = world.story.speech, world.rules.party.remark_turns
    quiet = world.turn - max(lines[-1].turn if lines else 0, world.first_turn)
    if world.story.offered or (lines and not lines[-1].topic and quiet < STORY_TURNS):
        return None
    if lines and quiet < gap:
        return WARNING if quiet >= STORY_TURNS else URGENT
    log, creatures = leader.memory.contacts, world.content.creature
    kinds = (creatures.get(record.kind or "") for record in (log.records if log else ()))
    is_calm = quiet >= IDLE_GAPS * gap and not any(
        kind and kind.preys_on(leader.traits) for kind in kinds
    )
    return IDLE if is_calm else USEFUL


def _is_new(world: World, voices: list[Voice], remark: Remark) -> bool:
    """Return whether nobody has spoken of a remark's subject lately."""
    numbers = world.rules.party
    turns = numbers.flaw_turns if remark.rank == URGENT else numbers.repeat_turns
    for voice in voices:
        for subject in (remark.subject, f"{remark.subject} placed"):
            last = voice.last_said.get(subject)
            if last is not None and (remark.once or world.turn - last < turns):
                return False
    return True


def _lines_for(world: World, animal: Animal, topic: str) -> tuple[str, ...]:
    """Return its own lines on a topic, or else the plain ones."""
    content, key = world.content, animal.traits.character or PLAIN
    character = content.character.get(key)
    field, _, family = topic.partition(" ")
    for name in ((character and character.remarks) or key, PLAIN):
        if table := content.remarks.get(name):
            lines: tuple[str, ...] = (
                table.advice.get(family, ()) if family else getattr(table, field)
            )
            if lines:
                return lines
    return ()


def _say(world: World, animal: Animal, voice: Voice, remark: Remark) -> None:
    """Say the next line on the topic. They come round in an order that the seed decides."""
    topic = remark.topic
    lines = sorted(
        _lines_for(world, animal, topic), key=lambda line: stable_hash(f"{world.seed} {line}")
    )
    count = voice.lines_said.get(topic, 0)
    voice.lines_said[topic] = count + 1
    voice.last_said[remark.subject] = world.turn
    if topic in ("report", "scent"):
        voice.news = None
    words = remark.words | {
        name.capitalize(): word[:1].upper() + word[1:] for name, word in remark.words.items()
    }
    text = Template(lines[count % len(lines)]).safe_substitute(words)
    add_speech(world, animal.name, text, topic.partition(" ")[0])
