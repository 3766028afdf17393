"""Decides which scene is due to interrupt play: a death, an arrival, speech, a choice or a fork."""

from collections.abc import Callable

from game.animal.story_view import Choice, Fork
from game.screen.play_renderer import PlayRenderer
from game.screen.scenes.fork import ForkScene
from game.screen.scenes.journey import ArrivalScene
from game.screen.scenes.knacks import KnackPickScene, is_knack_choice
from game.screen.scenes.leader_death import LeaderDeathScene
from game.screen.scenes.opening import OpeningScene
from game.screen.scenes.pursuit_map import PursuitMapScene
from game.screen.scenes.rest_event import RestEventScene
from game.screen.scenes.route import RouteScene
from game.screen.scenes.scene import Scene
from game.screen.scenes.story import ChoiceScene, SpeechScene


class Interludes:
    """Remembers what has been shown. Each scene that it returns leads back to `playing`."""

    def __init__(
        self, renderer: PlayRenderer, playing: Scene, run_command: Callable[[str], Scene]
    ) -> None:
        self._renderer, self._playing, self._run_command = renderer, playing, run_command
        self._ui, self._play_state = renderer.ui, renderer.play_state
        self.introduced_stage: int | None = None
        """The last stage of a journey whose opening, or report of the pursuit, has been shown."""
        self.announced_stage: int | None = None
        """The last stage whose arrival scene has been shown."""
        self._shown_death = self._play_state.session.view_before_death
        self._shown_fork: Fork | None = None

    def next_due(self) -> Scene | None:
        """Return the most pressing scene, for a game that has not ended."""
        due = self._death() or self._arrival() or self.unread_speech()
        return due or self._open_choice() or self._new_fork()

    def unread_speech(self) -> Scene | None:
        return SpeechScene(self._renderer, self._playing) if self._play_state.story.pages else None

    def _death(self) -> Scene | None:
        last = self._play_state.session.view_before_death
        if not last or last is self._shown_death:
            return None
        self._shown_death, self._play_state.long_command = last, None
        return LeaderDeathScene(self._renderer, last, self._playing)

    def _arrival(self) -> Scene | None:
        """Return what is due on arriving: the opening or the pursuit, the rest, and the region."""
        ui, session, view = self._ui, self._play_state.session, self._play_state.view
        if not session.journey or session.stage == self.announced_stage:
            return None
        if session.stage != self.introduced_stage:
            self.introduced_stage = session.stage
            if report := session.pursuit_report:
                return PursuitMapScene(ui, report, view, self._playing)
            if view.pursuit and not view.turn:
                return OpeningScene(ui, view, view.pursuit, self._playing)
        if view.choice and session.stage:
            return self._open_choice()
        self.announced_stage = session.stage
        count = len(session.journey.stages)
        return ArrivalScene(ui, self._play_state, self._playing, session.stage + 1, count)

    def _open_choice(self) -> Scene | None:
        if not (choice := self._play_state.view.choice):
            return None
        return self._scene_for(choice)(self._renderer, self._playing, choice, self._run_command)

    def _new_fork(self) -> Scene | None:
        """Return the page of a fork, the first time that the leader is at it and is not chased."""
        fork = self._play_state.fork_to_show
        if not fork or self._play_state.long_command or fork == self._shown_fork:
            return None
        self._shown_fork = fork
        return ForkScene(self._renderer, self._playing, fork)

    def _scene_for(self, choice: Choice) -> type[ChoiceScene]:
        session = self._play_state.session
        if session.ways_on:
            return RouteScene
        if is_knack_choice(self._ui, choice):
            return KnackPickScene
        if session.journey and self._ui.content.rest_event_of(choice.name):
            return RestEventScene
        return ChoiceScene
