"""Answers each line that the player types in one run."""

from collections.abc import Callable, Mapping
from functools import partial

from game.animal.story_view import Choice
from game.basics.actions import MAX_ACTION_LENGTH
from game.basics.directions import LONG_NAMES
from game.presenting.controls import Controls
from game.presenting.dodges import numbered_offers
from game.text import forks, interludes, status, surroundings
from game.text.help import help_lines
from game.text.verbs import TIMELESS_VERBS, VERBS, Question, Reply, Verbs
from game.text.words import NotUnderstoodError, direction_in, fold, nearest, number_in, typed_name

QUERIES: dict[str, Callable[[Controls, str], list[str]]] = {
    "look": surroundings.look,
    "where": surroundings.where,
    "places": surroundings.places,
    "ways": forks.ways,
    "wind": status.wind,
    "party": status.party,
    "goal": status.goal,
    "knacks": status.knacks,
    "actions": status.actions,
    "guide": status.guide,
    "checks": status.checks,
    "history": status.history,
    "why": interludes.hunt_story,
    "help": help_lines,
}
"""The commands that only tell, and take no time."""
_SYNONYMS = {
    "look": "l", "help": "h commands", "places": "map", "wind": "weather time pursuer",
    "party": "status health me i inventory", "goal": "goals objectives", "wait": "z",
    "sniff": "smell", "take": "get pick", "switch": "lead", "order": "orders tell send",
    "creep": "stalk glide sneak", "run": "rush swoop", "walk": "fly step", "rest": "sleep",
    "enter": "up down", "lie_low": "lie", "improve": "grow", "cache": "bury", "leap": "jump",
    "quit": "exit q", "again": "g repeat", "yes": "y", "resume": "continue load saves",
    "give_up": "give",
}  # fmt: skip
_MEANINGS = {word: name for name, words in _SYNONYMS.items() for word in words.split()}
_SECOND_WORDS = {"lie": "low", "pick": "up", "give": "up"}
OVER = "This run is over. Type restart, new, tales or quit."


class Interpreter:
    def __init__(
        self, controls: Controls, verbs: Verbs, run_commands: Mapping[str, Callable[[str], Reply]]
    ) -> None:
        """`run_commands` are those that save, leave or change the run."""
        self._controls, self._verbs, self._run_commands = controls, verbs, run_commands
        self._question = Question(())
        self._last_line = "look"

    def answer(self, line: str) -> list[str] | None:
        """Return the reply, or None if the game has moved on and that is to be reported."""
        question, self._question = self._question, Question(())
        try:
            reply = self._dispatch(" ".join(line.split()), question)
        except NotUnderstoodError as error:
            return [str(error)]
        self._question = reply or self._question
        return None if reply is None else list(reply.lines)

    def _dispatch(self, line: str, question: Question) -> Reply:
        if len(line) > MAX_ACTION_LENGTH:
            raise NotUnderstoodError(f"A command has at most {MAX_ACTION_LENGTH} characters.")
        words, view = fold(line) or ["help"], self._controls.view
        first, _, text = line.partition(" ")
        name = _MEANINGS.get(words[0], words[0])
        if len(fold(first)) != 1 or words[1:2] == [_SECOND_WORDS.get(words[0])]:
            text = " ".join(word for word in words[1:] if word != _SECOND_WORDS.get(words[0]))
        if name == "again":
            return self._dispatch(self._last_line, Question(()))
        # Straight after a question, `n` is not a step north.
        if question.if_yes and name in ("yes", "no", "n") and len(words) == 1:
            return question.if_yes() if name == "yes" else Question(["Very well."])
        if len(words) == 1 and 0 < (number := number_in(name) or 0) <= len(question.answers):
            return question.answers[number - 1]()
        if view.choice and not view.outcome:
            option = _option_named(words[name == "choose" :], view.choice, name == "choose")
            if option and (name not in QUERIES or len(words) > 1):
                return self._verbs.act("choose", option)
        if name in QUERIES:
            return Question(QUERIES[name](self._controls, text))
        if name in self._run_commands:
            return self._run_commands[name](text)
        if direction_in(name) or (number_in(name) and any(map(direction_in, words))):
            name, text = "go", line
        if name in ("yes", "no") and not view.choice:
            return Question(["Nothing has been asked."])
        if name not in (*VERBS, "yes", "no") and number_in(name) is None:
            return self._misspelt(name, text)
        return self._act(name, text, line)

    def _act(self, name: str, text: str, line: str) -> Reply:
        controls, view = self._controls, self._controls.view
        if view.outcome:
            raise NotUnderstoodError(OVER)
        if view.choice and name not in TIMELESS_VERBS:
            return Question(["First, choose.", *interludes.choice_lines(controls, view.choice)])
        if (number := number_in(name)) is not None:
            offers = numbered_offers(view, controls.content)
            if not offers and view.fork:
                return self._verbs.perform("way", str(number))
            if not 1 <= number <= len(offers):
                raise NotUnderstoodError(f"There is no choice numbered {number}.")
            controls.act(offers[number - 1].action)
            return None
        self._last_line = line
        return self._verbs.perform(name, text)

    def _misspelt(self, word: str, text: str) -> Question:
        """Answer the nearest question at once, but ask before an action, which cannot be undone."""
        directions = [name.replace("-", "") for name in LONG_NAMES.values()]
        synonyms = [synonym for synonym in _MEANINGS if len(synonym) > 3]
        guess = nearest(word, (*QUERIES, *VERBS, *self._run_commands, *directions))
        if not (guess := guess or nearest(word, synonyms)):
            raise NotUnderstoodError(f'"{word}" is not a command. Type help for the commands.')
        if guess in QUERIES:
            return Question([f'Taking "{word}" as {guess}.', *QUERIES[guess](self._controls, text)])
        meant = f"{typed_name(guess).replace('_', ' ')} {text}".strip()
        then = partial(self._dispatch, meant, Question(()))
        return Question([f'Did you mean "{meant}"? Type yes if so.'], if_yes=then)


def _option_named(words: list[str], choice: Choice, loosely: bool) -> str | None:
    """Return the name of the option with this number, name or text, or `loosely` the nearest."""
    names: dict[str, str] = {}
    for number, option in enumerate(choice.options, 1):
        spellings = (option.text.partition(".")[0], option.name, str(number))
        names |= {" ".join(fold(spelling)): option.name for spelling in spellings}
    typed = " ".join(words)
    is_vague = loosely and typed and not typed.isdecimal()
    return names.get((nearest(typed, names) or "") if is_vague else typed)
