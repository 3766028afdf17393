"""Plays the flight from the warren, which teaches by play and leads into a first journey."""

from functools import partial

from game.animal.wording import upper_first
from game.content.catalogue import MAPS
from game.content.field_types import display_name
from game.content.maps import level_from_tables
from game.content.source import InputError, read_source
from game.play.journey_setup import ANY_PURSUER, JourneyOptions
from game.play.seeds import pick_seed
from game.play.session import PlayerSession
from game.screen.drawing.context import UiContext
from game.screen.new_journeys import remember_journey
from game.screen.scenes.errors import ErrorsScene
from game.screen.scenes.guided import GuidedScene
from game.screen.scenes.journey import describe_profession
from game.screen.scenes.menu import Choice, MenuScene, with_number_keys
from game.screen.scenes.opening import OpeningScene
from game.screen.scenes.play import PlayScene
from game.screen.scenes.scene import Scene

PROLOGUE_MAP = MAPS / "tutorial" / "prologue.toml"
PROLOGUE_PURSUER = "vixen"
"""The one that the map shows. The journey has it too, unless a mod has taken it out."""


def start_prologue(ui: UiContext, title: Scene) -> Scene:
    """Return the opening picture of a new journey, which leads into the prologue."""
    is_offered = PROLOGUE_PURSUER in ui.content.journey[JourneyOptions().journey].pursuers
    options = JourneyOptions(pursuer=PROLOGUE_PURSUER if is_offered else ANY_PURSUER)
    try:
        journey = PlayerSession(options, ui.content, pick_seed())
        remember_journey(ui, options, journey.seed, wants_any=True)
        prologue = PrologueScene(ui, journey, title)
    except InputError as error:
        return ErrorsScene(ui, "A mod has broken the prologue", str(error), title)
    view = journey.view
    return OpeningScene(ui, view, view.pursuit, prologue) if view.pursuit else prologue


class PrologueScene(GuidedScene):
    heading, skip_label = "The flight from the warren", "Skip the prologue"
    still_turns_per_tick = 1
    """So that the player can watch the trick work."""

    def __init__(self, ui: UiContext, journey: PlayerSession, title: Scene) -> None:
        """`journey` follows it, and its leader is the rabbit that is played here."""
        tables = read_source(PROLOGUE_MAP).data
        tables["creature"][0]["name"] = journey.view.me.name
        level = level_from_tables(tables, ui.content, str(PROLOGUE_MAP))
        super().__init__(ui, PlayerSession(level, ui.content, seed=0), title, "prologue")
        self._journey = journey

    def skip(self) -> Scene:
        """Return the menu of the ways to play, with the usual one first."""
        content, usual = self.ui.content, self._journey.journey_options or JourneyOptions()
        names = sorted(content.profession, key=lambda name: name != usual.profession)
        ways = [usual._replace(profession=name) for name in names if name != "none"]
        choices = [
            Choice(
                upper_first(display_name(way.profession)),
                partial(self._set_out, way),
                detail=describe_profession(content, way),
            )
            for way in ways
        ]
        caption = content.say("prologue_ways", name=self._journey.view.me.name)
        menu = MenuScene(self.ui, self, caption, with_number_keys(choices))
        menu.width, menu.may_narrow = 480, False
        return menu

    def _set_out(self, options: JourneyOptions) -> Scene:
        """Start the journey. Its seed is kept, and with that the leader's name."""
        journey = self._journey
        if options != journey.journey_options:
            try:
                journey = PlayerSession(options, self.ui.content, journey.seed)
            except InputError as error:
                return ErrorsScene(self.ui, "That journey cannot be made", str(error), self)
        playing = PlayScene(self.ui, journey, self.title)
        playing.interludes.introduced_stage = 0
        return playing

    def ending_scene(self) -> Scene:
        if self.play_state.view.outcome == "won":
            scout = self.ui.content.journey[JourneyOptions().journey].scout
            choices = [
                Choice(self.ui.content.say("prologue_go_on", name=scout), self.skip, "return")
            ]
            caption, line = "You have lost her, for now", "prologue_done"
        else:
            again = partial(PrologueScene, self.ui, self._journey, self.title)
            choices = [Choice("Try it again", again, "return"), Choice(self.skip_label, self.skip)]
            caption, line = "Caught", "prologue_lost"
        menu = MenuScene(self.ui, self, caption, choices, self.lesson_text(line))
        menu.back = menu
        return menu

    def confirm_leave_menu(self) -> Scene:
        choices = [
            Choice("Keep playing", lambda: self, "n"),
            Choice(self.skip_label, self.skip, "s"),
            Choice("Back to the title", lambda: self.title, "y"),
        ]
        return MenuScene(self.ui, self, "Leave the prologue?", choices)
