"""Adds to a region the triggers that pick one event for the rest before it."""

from collections.abc import Iterable, Mapping, Sequence
from string import Template
from typing import Any, NamedTuple

from game.basics.dice import stable_hash
from game.content.catalogue import Content
from game.content.field_types import MAX_TEXT_LENGTH, normalise_name
from game.content.journeys import Journey
from game.content.rest_events import RestEvent, choice_name, words_used
from game.content.stories.parts import SHARED_PREFIX
from game.content.stories.rewriting import Table, add_story, local_name, shortened
from game.play.journey_cast import Cast
from game.play.journey_setup import free_names, seeded_shuffle
from game.world.pursuit import Pursuit
from game.world.travellers import Traveller

_ASKED = local_name("rest", "event_asked")


class Rest(NamedTuple):
    """What the events of one rest may draw on."""

    seed: int
    stage: int
    region: str
    """The region that the party is about to enter."""
    travellers: Sequence[Traveller]
    """The leader comes first."""
    pursuit: Pursuit | None
    lately_lost: Sequence[str]
    """The members that were lost in the last region."""
    names_used: Iterable[str]
    flags: Iterable[str]


def add_rest_event(tables: Table, content: Content, journey: Journey, rest: Rest) -> None:
    """Add each event that could happen. The first whose `when` holds on arriving is asked."""
    taken = {*rest.names_used, *(each.get("name", "") for each in tables.get("creature", ()))}
    character = Cast(content, journey, rest.seed, f"rest {rest.stage}", taken).draw(
        content.creature[journey.scout_kind].family, ["female", "male"]
    )
    words = _words(content, journey, rest, taken, character)
    for name in _in_weighted_order(content.rest_event, rest):
        event, flag = content.rest_event[name], shortened(SHARED_PREFIX + choice_name(name))
        written = content.tables["rest_event"][name]
        is_complete = all(word in words for _, word in words_used(written))
        needs_pursuer = any(effect.head_start for each in event.options for effect in each.do)
        is_complete &= bool(rest.pursuit) or not needs_pursuer
        if flag in rest.flags or not is_complete or not _suits(event, rest):
            continue
        filled, choice = _filled(written, words), choice_name(name)
        _give_character(filled, words.get("stranger"), character)
        conditions = [{"turn_at_most": 0}, {"not": {"flag": _ASKED}}]
        conditions += [{"who": filled["about"], "in_party": True}] if event.about else []
        conditions += [filled["when"]] if event.when else []
        effects = [{"set": _ASKED}, {"set": flag}, {"ask": choice}]
        story = {
            "trigger": [{"name": choice, "when": {"all": conditions}, "do": effects}],
            "choice": {choice: {"text": filled.get("text", ""), "options": filled["options"]}},
        }
        add_story(tables, story)


def _suits(event: RestEvent, rest: Rest) -> bool:
    pursuit, longest = rest.pursuit, event.head_start_at_most
    companions = {normalise_name(each.name) for each in rest.travellers[1:]}
    is_named = event.about and not event.about.startswith("$")
    return bool(
        (not event.regions or rest.region in event.regions)
        and (not event.pursuers or (pursuit and pursuit.pursuer in event.pursuers))
        and (not event.fooled_by or (pursuit and event.fooled_by in pursuit.tricks_met))
        and (not longest or (pursuit and pursuit.head_start <= longest))
        and (not is_named or normalise_name(event.about or "") in companions)
    )


def _in_weighted_order(events: Mapping[str, RestEvent], rest: Rest) -> list[str]:
    """Return the names in a seeded order, in which each comes first in proportion to its weight."""

    def lowest_draw(name: str) -> int:
        draws = range(events[name].weight)
        return min(stable_hash(f"{rest.seed} rest {rest.stage} {name} {draw}") for draw in draws)

    return sorted(events, key=lowest_draw)


def _words(
    content: Content, journey: Journey, rest: Rest, taken: set[str], character: str | None
) -> dict[str, str]:
    """Return the value of each `$word` that has one at this rest."""
    leader, *companions = rest.travellers
    hurt = [each for each in companions if each.health < each.traits.health]
    purpose = f"rest {rest.stage}"
    candidates = {
        "leader": [leader.name],
        "companion": seeded_shuffle((each.name for each in companions), rest.seed, purpose),
        "hurt": [each.name for each in sorted(hurt, key=lambda each: each.health)],
        "lost": rest.lately_lost,
        "stranger": [content.character[character].name]
        if character
        else seeded_shuffle(set(free_names(content, journey)) - taken, rest.seed, purpose),
        "pursuer": [content.pursuer[rest.pursuit.pursuer].name] if rest.pursuit else [],
        "scout": [journey.scout],
    }
    return {word: names[0] for word, names in candidates.items() if names}


def _filled(value: Any, words: Mapping[str, str]) -> Any:
    """Return plain tables with their words filled in, and each text cut to the limit."""
    if isinstance(value, dict):
        return {key: _filled(entry, words) for key, entry in value.items()}
    if isinstance(value, list):
        return [_filled(entry, words) for entry in value]
    if isinstance(value, str):
        return Template(value).safe_substitute(words)[:MAX_TEXT_LENGTH]
    return value


def _give_character(event: Table, stranger: str | None, character: str | None) -> None:
    """Make the stranger that an option spawns the character whose name it has."""
    for option in event["options"] if character else ():
        for effect in option.get("do", ()):
            if (spawn := effect.get("spawn")) and spawn.get("name") == stranger:
                spawn["traits"] = {"character": character} | spawn.get("traits", {})
