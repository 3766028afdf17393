"""Answers the questions about the party, its goal, the wind, and what it has learnt."""

from game.animal import wording
from game.animal.action_odds import action_odds
from game.animal.knack_uses import helpful_uses, uses
from game.animal.view import Member, View
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.stories.parts import GOAL
from game.presenting import party_wording, sky_wording
from game.presenting.controls import Controls
from game.presenting.destinations import goal_text, objective_text, position_from_leader
from game.presenting.field_guide import guide_chapters
from game.presenting.hunting import gait_words
from game.presenting.knacks import describe_knack
from game.presenting.useful_commands import useful_commands
from game.rules.knacks import knacks_of
from game.text.surroundings import goal_places
from game.text.words import (
    NotUnderstoodError,
    fold,
    listed,
    nearest,
    number_in,
    sentence,
    typed_name,
    without_keys,
)

HISTORY_LINES, CHECKS_SHOWN = 10, 5


def wind(controls: Controls, _: str = "") -> list[str]:
    view, sky = controls.view, controls.view.sky
    pairs = [sky_wording.describe_wind(sky)] if sky.weather else []
    pairs.append(sky_wording.describe_sky(sky))
    pairs += [sky_wording.describe_din(controls.content, sky.din)] if sky.din else []
    lines = [" ".join(map(sentence, pair)) for pair in pairs]
    if view.pursuit:
        behind = sky_wording.describe_wind_behind(view, view.pursuit)
        lines.append(f"{lead_line(view)} {sentence(behind)}".strip())
    return lines


def lead_line(view: View) -> str:
    if not view.pursuit:
        return ""
    if siege := sky_wording.describe_siege(view, view.pursuit):
        return sentence(siege[0])
    lead = sky_wording.describe_lead(sky_wording.shown_pursuit(view, view.pursuit))
    return sentence(lead.replace(": ~", " is about "))


def goal(controls: Controls, _: str = "") -> list[str]:
    view = controls.view
    lines = [
        f"{'Optional' if entry.optional else 'Goal'}"
        + f", {entry.state}" * (entry.state != "open")
        + f": {without_keys(objective_text(entry, view))}"
        for entry in view.objectives
    ]
    if view.goal and not view.objectives:
        lines.append(f"{GOAL}: {without_keys(goal_text(view))}")
    lines = lines or ["This map has no goal."]
    lines += [*goal_notes(view), *goal_places(view, controls.content).values(), lead_line(view)]
    return [sentence(line) for line in lines]


def goal_notes(view: View) -> list[str]:
    line = f"{party_wording.belly_target(view)} (you have {100 - view.me.condition.hunger})"
    return [
        text.replace("Eat to", "Fill your belly to")
        for _, text in party_wording.goal_notes(view, line)
    ]


def party(controls: Controls, text: str = "") -> list[str]:
    """Describe each member in a line, or the named one in full."""
    view, content = controls.view, controls.content
    if text:
        member = member_named(text, view)
        return [_member_line(member, controls), character_line(member, content)]
    members = [view.me, *(member for member in view.party if member.name != view.me.name)]
    return [_member_line(member, controls) for member in members]


def member_named(text: str, view: View) -> Member:
    members = {" ".join(fold(member.name)): member for member in view.party}
    if name := nearest(" ".join(fold(text)), members):
        return members[name]
    names = listed(member.name for member in view.party)
    raise NotUnderstoodError(f'Nobody in the party is called "{text}". It has {names}.')


def _member_line(member: Member, controls: Controls) -> str:
    view, condition, traits = controls.view, member.condition, member.traits
    if not member.alive:
        return sentence(member.name, "dead")
    if member.name == view.me.name:
        about = ["you", gait_words(traits)[controls.gait][1].lower()]
    else:
        state = party_wording.companion_state(controls.content, view, member)[0]
        about = [position_from_leader(view, member.place), state]
    figures = (
        f"health {condition.health} of {traits.health}",
        f"stamina {condition.stamina} of {traits.stamina}",
        f"belly {100 - condition.hunger} of 100",
        *(f"{need} {level}" for need, level in pressing_needs(member).items()),
    )
    states = (sentence(label) for _, label, _ in party_wording.status_effects(member))
    return " ".join((sentence(member.name, *about), sentence(*figures), *states))


def pressing_needs(member: Member) -> dict[str, int]:
    needs = ("thirst", "tiredness", "cold", "stress")
    levels = {need: getattr(member.condition, need) for need in needs}
    return {need: level for need, level in levels.items() if level >= party_wording.MIN_NEED_SHOWN}


def character_line(member: Member, content: Content) -> str:
    """Return who a member is, with its gift and its flaw."""
    traits, qualities = member.traits, party_wording.qualities(content, member).values()
    profession = display_name(traits.profession or "")
    facts = sentence(member.name, traits.sex, profession if profession != "none" else "")
    return " ".join((facts, *(f"{quality.name}: {quality.text}" for quality in qualities)))


def knacks(controls: Controls, _: str = "") -> list[str]:
    view, content, lines = controls.view, controls.content, []
    for name in knacks_of(view.me.traits):
        title, (state, detail) = content.knack[name].name, describe_knack(name, view, content)
        use = uses(view, content).get(name)
        typed = f" Type use {title.lower()}{', and a direction' * bool(use.range)}." if use else ""
        lines.append(f"{sentence(title, state)} {detail}{typed}")
    return lines or ["You have no knacks yet. Rests teach them."]


def offered_commands(controls: Controls) -> dict[str, str]:
    """Return what to type for each command that is useful now, and its label."""
    view, content = controls.view, controls.content
    useful = useful_commands(view, content, bool(controls.way_ahead))
    found = {f"use {content.knack[name].name.lower()}": "" for name in helpful_uses(view, content)}
    return found | {typed_name(name): label for name, label in useful}


def describe_offers(offers: dict[str, str]) -> str:
    """Return such as `You could: follow the signs; enter (go below).`"""
    parts = [
        label if label.startswith(typed) else f"{typed} ({label})" if label else typed
        for typed, label in offers.items()
    ]
    return sentence(f"You could: {'; '.join(parts)}") if parts else ""


def actions(controls: Controls, _: str = "") -> list[str]:
    useful = describe_offers(offered_commands(controls))
    return [useful, "Type help actions for all the others."]


def guide(controls: Controls, text: str = "") -> list[str]:
    """List what the field guide has, or read out one entry."""
    chapters = guide_chapters(controls.view, controls.content)
    entries = {" ".join(fold(entry.name)): entry for _, known, _ in chapters for entry in known}
    if text and (name := nearest(" ".join(fold(text)), entries)):
        entry = entries[name]
        facts = (sentence(fact.replace("°", " degrees")) for _, fact in entry.facts)
        return [f"{entry.name}. {entry.description}", " ".join(facts)]
    return [
        sentence(f"{len(known)} of {total} {title}: {listed(each.name for each in known)}")
        for title, known, total in chapters
    ] + ["Type guide and a name to read of one."]


def checks(controls: Controls, _: str = "") -> list[str]:
    view, content = controls.view, controls.content
    odds = (
        f"{label}: {wording.describe_chance(odds)}" for label, odds in action_odds(view, content)
    )
    rolled = (wording.describe_attempt(each, content) for each in view.attempts[-CHECKS_SHOWN:])
    return [sentence(line) for line in (*odds, *rolled)] or ["Nothing has been rolled yet."]


def history(controls: Controls, text: str = "") -> list[str]:
    lines = controls.session.lines[-(number_in(text) or HISTORY_LINES) :]
    return [f"Turn {line.turn}: {without_keys(line.text)}" for line in lines] or ["Nothing yet."]
