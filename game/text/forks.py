"""Lists the ways of a fork."""

from game.animal.forks import OWN_WAY
from game.presenting.controls import Controls
from game.presenting.fork_wording import way_course, way_length
from game.text.words import fold, sentence


def ways(controls: Controls, _: str = "") -> list[str]:
    view, content = controls.view, controls.content
    if not view.fork:
        return [content.say("errand_no_fork")]
    lines = ["Which way? Type a number, or sniff, listen or ask the wind first."]
    for number, way in enumerate(view.fork.ways, 1):
        course = f"{way_length(view, content, way)}, passing {way_course(view, way)}"
        lines.append(f"{number}. {sentence(way.name, course)} {way.text}".rstrip())
    own = f"{sentence(content.say('fork_own_way'))} {content.say('fork_own_way_text')}"
    return [*lines, f"{len(view.fork.ways) + 1}. {own}"]


def choice_in(text: str, controls: Controls) -> str:
    """Return what to give `way` for the typed words. The last number is the player's own way."""
    names = [way.name for way in controls.view.fork.ways] if controls.view.fork else []
    if names and text == str(len(names) + 1):
        return OWN_WAY
    return next((name for name in names if fold(name) == fold(text)), text)
