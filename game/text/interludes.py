"""Tells what the window gives a page of its own: arriving, the pursuit, a choice, the ending."""

from game.animal.route_wording import describe_way
from game.animal.story_view import Choice
from game.content.knacks import KNACK_CHOICE
from game.play.session import PlayerSession
from game.presenting import reports
from game.presenting.controls import Controls
from game.presenting.knacks import cost_words
from game.rules.knacks import pairings
from game.text import status
from game.text.surroundings import look
from game.text.words import counted, sentence, without_keys


def opening(session: PlayerSession) -> list[str]:
    """Return the story of the pursuer, or how it did in the region that has just been left."""
    view, content = session.view, session.content
    if report := session.pursuit_report:
        delays = [reports.describe_delay(each, content) for each in reports.longest_delays(report)]
        return [
            sentence(reports.pursuit_title(report, content)),
            *map(sentence, delays or [content.say("delay_none")]),
            *reports.lead_lines(report, view, content),
        ]
    pursuer = content.pursuer[view.pursuit.pursuer] if view.pursuit else None
    return [f"{pursuer.name}. {pursuer.story}", pursuer.advice] if pursuer else []


def heading(session: PlayerSession) -> str:
    journey, view = session.journey, session.view
    stage = f"Region {session.stage + 1} of {len(journey.stages)}: " if journey else ""
    return f"{sentence(stage + (view.map_name or 'A map'))} You are {view.me.name}."


def bearings(controls: Controls) -> list[str]:
    """Return all that a player needs in order to begin: the goal, the wind and what is about."""
    lines = [*status.goal(controls), *status.wind(controls)[:1], *look(controls)]
    return list(dict.fromkeys(lines))


def choice_lines(controls: Controls, choice: Choice) -> list[str]:
    """Return a choice's question and its numbered options."""
    session, content, view = controls.session, controls.content, controls.view
    texts = [
        " ".join(
            (
                sentence(option.text),
                sentence(f"Gain: {option.gain}") * bool(option.gain),
                sentence(f"Cost: {option.cost}") * bool(option.cost),
            )
        )
        for option in choice.options
    ]
    lines = [choice.text]
    if session.ways_on and session.journey:
        scout, pursuer = session.journey.scout, view.pursuit.name if view.pursuit else None
        texts = [str(describe_way(way, content, scout, pursuer)) for way in session.ways_on]
    elif choice.name == KNACK_CHOICE and all(each.name in content.knack for each in choice.options):
        texts = [_knack_offer(option.name, controls) for option in choice.options]
    elif session.journey and (event := content.rest_event_of(choice.name)):
        lines.insert(0, sentence(f"While you rest: {event.title}"))
    lines += [f"{number}. {text}" for number, text in enumerate(texts, 1)]
    return [*map(without_keys, lines), "Type its number to choose."]


def _knack_offer(name: str, controls: Controls) -> str:
    content, knack = controls.content, controls.content.knack[name]
    together = (
        content.say("knack_together", name=content.knack[other].name, text=pairing.text)
        for other, pairing in pairings(content, name, controls.view.me.traits.knacks)
    )
    return " ".join((f"{knack.name}.", knack.text, f"{cost_words(knack.use)}.", *together))


def ending(session: PlayerSession) -> list[str]:
    view, content = session.view, session.content
    lines = ["You won." if view.outcome == "won" else "You lost."]
    if run := session.summary:
        unlocked = (
            reports.describe_unlock(*each, content) for each in reports.newly_unlocked(run, content)
        )
        lines += run.lines
        lines.append(
            sentence("; ".join(f"{label}, {points:,} points" for label, points in run.points))
        )
        lines += [f"New for your next journey. {text}." for text in unlocked]
    else:
        lines.append(sentence(view.map_name, counted(view.turn, "turn"), f"seed {session.seed}"))
    if hunt := session.hunt_story:
        lines.append(f"{hunt.verdict} Type why to hear it as the hunter knew it.")
    return lines


def hunt_story(controls: Controls, _: str = "") -> list[str]:
    if not (hunt := controls.session.hunt_story):
        return ["If a run ends after a kill, this tells the hunt as the hunter knew it."]
    moments = (moment for moment in hunt.moments if moment.is_turning_point)
    return [*(f"Turn {moment.view.turn}. {moment.text}" for moment in moments), hunt.verdict]
