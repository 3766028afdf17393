"""Opens what the title menu offers. Importing this loads the rest of the game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.animal.wording import upper_first
from game.content.catalogue import MAPS, Content
from game.content.field_types import display_name
from game.content.files import subfolder
from game.content.installed import InstalledMods
from game.content.source import InputError, read_source
from game.play.folders import home_folder
from game.play.journey_setup import JourneyOptions
from game.screen.drawing.context import UiContext
from game.screen.new_journeys import start_journey
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.help import HelpScene
from game.screen.scenes.journey import NewJourneyScene
from game.screen.scenes.menu import Choice, MenuScene
from game.screen.scenes.mods import ModsScene
from game.screen.scenes.options import OptionsScene
from game.screen.scenes.past_runs import PastRunsScene
from game.screen.scenes.play import PlayScene, start_map
from game.screen.scenes.prologue import start_prologue
from game.screen.scenes.saved_games import continue_menu, replay_menu
from game.screen.scenes.scene import Scene
from game.screen.scenes.tales import tales_menu
from game.screen.scenes.tutorial import start_lesson

_LISTED_ELSEWHERE = (MAPS / "tales", MAPS / "tutorial")


class TitleMenus:
    """Each public method returns the scene that one of the title's choices leads to."""

    def __init__(self, ui: UiContext, title: MenuScene, back: Scene) -> None:
        self._ui, self._title, self._back = ui, title, back

    def saved_runs(self) -> Scene:
        return continue_menu(self._ui, self._back, self._title)

    def new_journey(self) -> Scene:
        return NewJourneyScene(self._ui, self._title, self._start_journey)

    def tales(self) -> Scene:
        return tales_menu(self._ui, self._back, self._title, self._start_map)

    def prologue(self) -> Scene:
        return start_prologue(self._ui, self._title)

    def practice(self) -> Scene:
        choices = [
            Choice("Eight short lessons", lambda: start_lesson(self._ui, self._title), "return"),
            Choice("The flight from the warren", self.prologue, "f"),
        ]
        return MenuScene(self._ui, self._back, "Practice", choices)

    def maps(self) -> Scene:
        maps = _playable_maps(self._ui.content)
        choices = [Choice(label, partial(self._start_map, path)) for label, path in maps]
        return MenuScene(self._ui, self._back, "Choose a map", choices)

    def past_runs(self) -> Scene:
        return PastRunsScene(self._ui, self._title)

    def replays(self) -> Scene:
        return replay_menu(self._ui, self._back, self._title)

    def mods(self, shelf: InstalledMods, load: Callable[[], None]) -> Scene:
        return ModsScene(self._ui, self._back, self._title, shelf, load)

    def settings(self) -> Scene:
        return OptionsScene(self._ui, self._back, self._title)

    def help(self) -> Scene:
        return HelpScene(self._ui, self._title)

    def _start_map(self, name: str | Path) -> Scene:
        self._title.chosen = 0
        return start_map(self._ui, name, self._title)

    def _start_journey(self, choices: JourneyOptions, seed: int | None) -> Scene:
        ui = self._ui
        try:
            session = start_journey(ui, choices, seed)
        except InputError as error:
            return ErrorsScene(ui, "That journey cannot be made", str(error), self._title)
        return PlayScene(ui, session, self._title)


def _playable_maps(content: Content) -> list[tuple[str, Path]]:
    """Return a label and a path for each playable map. A label starts with the map's subfolder."""
    found = []
    mods = (subfolder(mod, "maps") for mod in content.mods)
    for folder in (home_folder() / "maps", *mods, MAPS):
        paths = sorted(folder.rglob("*.toml"), key=lambda path: (len(path.parts), path))
        for path in paths:
            inside = path.resolve().is_relative_to(folder.parent.resolve())
            if inside and path.parent not in _LISTED_ELSEWHERE and (name := _map_name(path)):
                group = (
                    ""
                    if path.parent == folder
                    else f"{upper_first(display_name(path.parent.name))}: "
                )
                found.append((group + name, path))
    return found


def _map_name(path: Path) -> str | None:
    """Return a map's name, or None if it has no player. A broken map is named after its file."""
    plain = upper_first(display_name(path.stem))
    try:
        data = read_source(path).data
    except InputError:
        return plain
    name, creatures = data.get("name"), data.get("creature", [])
    placed = creatures if isinstance(creatures, list) else []
    if not any(isinstance(creature, dict) and creature.get("player") for creature in placed):
        return None
    return name[:60] if isinstance(name, str) and name else plain
