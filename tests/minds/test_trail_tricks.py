"""The tricks against a hunter that follows a trail, on their own maps, and where each fails."""

import pytest

from game.content.catalogue import MAPS
from game.measuring.trials.trick_flights import FLIGHTS
from game.measuring.trials.tricks import copy_tricks_met, play_flight
from game.play.match import Match, open_map

TRICKS = ("double_back", "water", "flock", "holes")
# No roll is left to luck: the fox always keeps a clean trail, and never a wet or a fouled one.
NO_LUCK = """
creature.fox.smell_level = 12
terrain.stream.trail_along = 30
rules.trail.fouled = 30
"""


class Run:
    """One game on a trick's map, with the hunter's place and doing after each turn."""

    def __init__(self, match):
        self.match, self.path = match, []
        match.after_turn.append(self._record)

    def _record(self):
        hunter = self.match.view_as("Hunter").me
        self.path.append((hunter.place, hunter.doing))
        leader = self.match.world.leader
        if not leader or leader.body.health < leader.traits.health:
            self.match.world.progress.outcome = "lost"

    @property
    def bitten(self):
        return self.match.outcome == "lost"

    def places(self, doing):
        return [place for place, seen in self.path if seen == doing]


@pytest.fixture
def run(write, mods):
    """Return a function that plays a flight on a trick's map, with some of its text replaced."""

    def run(name, flight=None, changes=(), mod="", after=None):
        text = (MAPS / f"tricks/{name}.toml").read_text("utf-8")
        for old, new in [('kind = "fox"', 'kind = "fox"\nname = "Hunter"'), *changes]:
            assert old in text
            text = text.replace(old, new, 1)
        played = Run(Match(*open_map(write(text), mods(NO_LUCK + mod)), 0, "careful", False))
        if after:
            copy_tricks_met(after.match, played.match)
        play_flight(played.match, flight or FLIGHTS[name].trick)
        return played

    return run


@pytest.mark.parametrize("name", TRICKS)
def test_a_trick_works_once_on_a_hunter_that_learns_at_once(run, name):
    quick = "creature.fox.wariness.learning = 100"
    first = run(name, mod=quick)
    assert first.match.outcome == "won"
    assert run(name, mod=quick, after=first).bitten
    assert run(name, FLIGHTS[name].control).bitten


def test_a_hunter_that_is_wary_of_one_trick_is_still_fooled_by_another(run):
    wary = "creature.fox.wariness.holes = 100"
    assert run("holes", mod=wary).bitten
    assert not run("double_back", mod=wary).bitten


def test_a_party_leaps_together_and_the_hunter_casts_at_the_dead_end(run):
    friend = '[[creature]]\nkind = "rabbit"\nat = [26, 9]\nplayer = true\n\n[[trail]]'
    played = run("double_back", changes=[("[[trail]]", friend), ("survive = 140", "survive = 110")])
    # The leader turned at x = 40 and leapt at x = 29. A circle has a radius of up to 6 m.
    assert min(place.x for place in played.places("casting")) >= 32
    assert not played.match.fates


def test_doubling_back_fails_if_it_is_only_a_few_steps(run):
    assert run("double_back", "move e *4, move w *2, leap s, move s *11, hide").bitten


def test_doubling_back_fails_if_the_wind_carries_the_scent_to_the_trail(run):
    assert run("double_back", changes=[('from = "n"', 'from = "s"')]).bitten


def test_doubling_back_fails_if_it_is_seen(run):
    played = run("double_back", changes=[("at = [9, 25]", 'at = [19, 6]\nfacing = "e"')])
    assert played.bitten and not played.places("casting")


def test_wading_fails_if_it_climbs_out_where_the_banks_are_searched(run):
    played = run("water", "move e, move se, move s *5, move e *8, move s *15, hide")
    assert played.places("casting") and played.bitten


def test_a_hunter_searches_both_banks(run):
    stream = (30, 31)
    searched = {place.x for place in run("water").places("casting")}
    assert min(searched) < min(stream) and max(searched) > max(stream)


def test_a_flock_fails_if_the_trail_comes_out_on_the_far_side(run):
    assert run("flock", "move e *23, move s *10, hide").bitten


def test_a_hunter_waits_beside_the_first_hole(run):
    (place,) = set(run("holes").places("waiting"))
    assert max(abs(place.x - 24), abs(place.y - 6)) == 1


def test_two_holes_do_not_stop_a_hunter_that_fits_the_tunnel(run):
    played = run("holes", changes=[('kind = "fox"', 'kind = "stoat"')])
    assert played.bitten and not played.places("waiting")


def test_two_holes_fail_if_the_second_is_in_plain_sight(run):
    hedge = "H" * 40
    assert run("holes", changes=[(hedge, hedge.replace("H", "."))]).bitten
