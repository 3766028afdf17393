"""Trials of single regions: how soon danger shows, and whether the pursuer finds an idle party."""

from collections.abc import Iterator
from functools import partial

from game.basics.actions import WAIT
from game.content.mods import load_content
from game.measuring.trials.common import TrialResult, TrialSettings
from game.play.journey import JourneyMatch

THREAT_TURNS, FOUND_TURNS = 30, 150
WALK_TURNS = 60
"""An idle party first walks for up to this long, by its seed, so that there is a trail."""


def pursuit_trial(settings: TrialSettings) -> Iterator[TrialResult]:
    """Check that regions show a threat early, and that a party that stops is found."""
    seeds = settings.seeds
    early = sum(settings.map_seeds(partial(_perceives_threat_early, settings.mods)))
    criterion = f"in 90% of regions, careful perceives a threat by turn {THREAT_TURNS}"
    yield TrialResult(criterion, f"{early} of {seeds}", 10 * early >= 9 * seeds)
    runs = settings.map_seeds(partial(_is_found_idling, settings.mods))
    found, lived = runs.count(True), seeds - runs.count(None)
    criterion = f"the pursuer finds 90% of idle parties within {FOUND_TURNS} turns of its arrival"
    figure = f"{found} of the {lived} that nothing else killed first"
    yield TrialResult(criterion, figure, 10 * found >= 9 * lived > 0)


def _start_region(mods: tuple[str, ...], seed: int) -> JourneyMatch:
    """Start one region with the careful bot. Consecutive seeds take the regions in turn."""
    content = load_content(mods)
    regions = [region for stage in content.journey["main"].stages for region in stage.regions]
    return JourneyMatch(content, seed, only_region=regions[seed % len(regions)])


def _perceives_threat_early(mods: tuple[str, ...], seed: int) -> bool:
    """Return whether the party perceives a hunter, a car or a snare. Their signs do not count."""
    match = _start_region(mods, seed)
    items = match.content.item
    while match.turn <= THREAT_TURNS and not match.outcome:
        view = match.view()
        snares = (thing.kind in items and items[thing.kind].snare for thing in view.remembered)
        if any(contact.threat for contact in view.contacts) or any(snares):
            return True
        match.play_turn()
    return False


def _is_found_idling(mods: tuple[str, ...], seed: int) -> bool | None:
    """Return whether the pursuer perceives a member's body, or None if all die before that."""
    match = _start_region(mods, seed)
    if not (pursuit := match.view().pursuit):
        return False
    while match.turn < seed * 7 % WALK_TURNS and not match.outcome:
        match.play_turn()
    while match.turn < pursuit.head_start + FOUND_TURNS and not match.outcome:
        party = {animal.name for animal in match.living_animals() if animal.player}
        if match.act_as_leader(WAIT):
            match.play_turn()
        for event in match.take_events():
            is_percept = event["type"] == "percept" and event["source"] == "body"
            if is_percept and event["who"] == pursuit.name and event["about"] in party:
                return True
    return None if match.outcome else False
