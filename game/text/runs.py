"""Starts, saves, resumes and ends the runs of text play, with the same files as the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.content.catalogue import Content
from game.content.source import InputError
from game.play import tales
from game.play.journey_setup import JourneyOptions
from game.play.seeds import pick_seed
from game.play.session import PlayerSession, start_session
from game.play.storage.autosaver import Autosaver, resume, saved_runs
from game.presenting.controls import Controls
from game.presenting.reports import compare_with_best
from game.text import interludes
from game.text.changes import Changes
from game.text.interpreter import OVER, Interpreter
from game.text.verbs import Question, Reply, Verbs, numbered
from game.text.words import sentence


class TextGame:
    """Answers lines of text with lines of text, from one run to the next."""

    def __init__(self, content: Content, start: PlayerSession | Path) -> None:
        """Begin with a new session, or with the save at a path. New runs use `content`."""
        self._content = content
        self.is_stopping = False
        """Set it to break off a long command. `quit` sets it too."""
        self.needs_saving = True
        """False once the run has been given up, or saved after a crash."""
        self._tips_seen: set[str] | None = set()
        self._notes: list[str] = []
        if isinstance(start, Path):
            self._take_up(*resume(start), is_resumed=True)
        else:
            self._take_up(Autosaver(start))

    def answer(self, line: str) -> list[str]:
        try:
            reply = self._interpreter.answer(line)
        except InputError as error:
            return str(error).splitlines()
        return self.report() if reply is None else reply

    def report(self) -> list[str]:
        """Return what has changed, and save or record the run if that is due."""
        lines, self._notes = self._notes + self._changes.report(), []
        if self.autosaver.session.view.outcome:
            return lines + self._finish()
        try:
            self.autosaver.save_if_due()
        except InputError as error:
            lines.append(f"The run could not be saved: {error}.")
        return lines

    def _take_up(
        self, autosaver: Autosaver, note: str | None = None, is_resumed: bool = False
    ) -> None:
        self.autosaver, controls = autosaver, Controls(autosaver.session)
        self._changes, self._notes = Changes(controls, self._tips_seen), [note or ""]
        if is_resumed:
            self._changes.resume()
        commands: dict[str, Callable[[str], Reply]] = {
            "save": self._save,
            "quit": self._quit,
            "resume": self._list_saves,
            "tales": self._list_tales,
            "play": self._play,
            "new": lambda _: self._play(""),
            "restart": lambda _: self._start(autosaver.session.restarted(pick_seed())),
            "give_up": self._ask_to_give_up,
            "tips": self._set_tips,
        }
        self._interpreter = Interpreter(
            controls, Verbs(controls, lambda: self.is_stopping), commands
        )

    def _finish(self) -> list[str]:
        """Return the ending, and write the run's recording and its summary or result."""
        session = self.autosaver.session
        view, lines = session.view, interludes.ending(session)
        known = [] if session.journey else tales.list_tales(session.content)
        if any(tale.name == view.map_name for tale in known):
            # A damaged file is reported when a result is written to it.
            with suppress(InputError):
                lines.append(compare_with_best(view, tales.best_results().get(view.map_name)))
        try:
            self.autosaver.save_if_changed()
            tales.record_result(view, session.content)
        except InputError as error:
            lines.append(f"This run could not be written down: {error}.")
        return [*lines, OVER]

    def _save(self, _: str) -> Reply:
        if self.autosaver.session.view.outcome:
            return Question([OVER])
        self.autosaver.save()
        return Question(["Saved."])

    def _quit(self, _: str) -> Reply:
        def leave() -> Reply:
            self.is_stopping = True
            return Question(())

        try:
            self.autosaver.save_if_changed()
        except InputError as error:
            text = f"The run could not be saved: {error}. Type yes to quit without saving."
            return Question([text], if_yes=leave)
        return leave()

    def _list_saves(self, _: str) -> Reply:
        options: dict[str, Callable[[], Reply]] = {}
        for path, label, is_newer in saved_runs():
            text = f"{path.stem}, {'from a newer release' if is_newer else 'cannot be read'}"
            if label:
                when = f"{label.saved.astimezone():%d %B, %H:%M:%S}"
                text = sentence(label.place, f"turn {label.turn:,}", *label.party, when)
            if path != self.autosaver.path:
                options[text] = partial(self._resume, path)
        if len(options) == 1:
            return options.popitem()[1]()
        return numbered("Go on with which?" if options else "There is no other saved run.", options)

    def _resume(self, path: Path) -> Reply:
        self.autosaver.save_if_changed()
        autosaver, note = resume(path)
        self.autosaver.close()
        self._take_up(autosaver, note, is_resumed=True)
        return None

    def _list_tales(self, _: str) -> Reply:
        best, options = tales.best_results(), dict[str, Callable[[], Reply]]()
        for tale in tales.list_tales(self._content):
            won = f". Your best: {best[tale.name].describe()}" if tale.name in best else ""
            options[tale.name + won] = partial(self._play, str(tale.path))
        return numbered("Type the number of a Tale to play it.", options)

    def _play(self, name: str) -> Reply:
        return self._start(
            start_session(self._content, name or None, JourneyOptions(), pick_seed())
        )

    def _start(self, session: PlayerSession) -> Reply:
        """Start a run. The present one is kept, to be resumed."""
        self.autosaver.save_if_changed()
        self.autosaver.close()
        self._take_up(Autosaver(session))
        return None

    def _ask_to_give_up(self, _: str) -> Reply:
        def give_up() -> Reply:
            self.autosaver.give_up()
            self.needs_saving, self.is_stopping = False, True
            return Question(["The run is given up, and recorded."])

        if self.autosaver.session.view.outcome:
            return Question([OVER])
        return Question(
            ["This ends the run for good, and leaves. Type yes to give up."], if_yes=give_up
        )

    def _set_tips(self, text: str) -> Reply:
        is_on = text.casefold() != "off"
        self._tips_seen = self._changes.tips_seen = set() if is_on else None
        return Question([f"Tips are {'on' if is_on else 'off'}."])
