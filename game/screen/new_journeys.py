"""Starts the window's journeys, and remembers each so that the next can differ."""

from game.play.fresh_journeys import Opening, fresh_journey, opening_of
from game.play.journey_setup import ANY_PURSUER, JourneyOptions
from game.play.run_summaries import past_runs
from game.play.seeds import pick_seed
from game.play.session import PlayerSession
from game.play.unlocks import locked_options
from game.screen.drawing.context import UiContext


def start_journey(ui: UiContext, choices: JourneyOptions, seed: int | None) -> PlayerSession:
    """Start a journey with this seed, or else a fresh one. May raise `InputError`."""
    wants_any = choices.pursuer == ANY_PURSUER
    if seed is None:
        last = Opening(ui.settings.last_pursuer, ui.settings.last_goal)
        locked = locked_options(ui.content, past_runs()[0])
        choices, seed = fresh_journey(ui.content, choices, last, locked)
    session = PlayerSession(choices, ui.content, seed)
    remember_journey(ui, choices, seed, wants_any)
    return session


def remember_journey(ui: UiContext, choices: JourneyOptions, seed: int, wants_any: bool) -> None:
    pursuer, goal = opening_of(ui.content, choices, seed)
    ui.settings_store.change(last_pursuer=pursuer, last_goal=goal, wants_any_pursuer=wants_any)


def start_again(ui: UiContext, session: PlayerSession, seed: int | None) -> PlayerSession:
    """Return a new run like this one, with this seed or else a fresh one."""
    choices = session.journey_options
    # A saved run has its own content, which may not be the window's.
    if seed is not None or not choices or session.content.mods != ui.content.mods:
        return session.restarted(pick_seed() if seed is None else seed)
    if ui.settings.wants_any_pursuer and choices.pursuer == ui.settings.last_pursuer:
        choices = choices._replace(pursuer=ANY_PURSUER)
    if pursuit := session.view.pursuit:
        ui.settings_store.change(last_pursuer=pursuit.pursuer)
    return start_journey(ui, choices, None)
