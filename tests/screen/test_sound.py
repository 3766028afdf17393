"""Tests which sounds are played, and how they are synthesised."""

import numpy as np
import pygame
import pytest

from game.screen.sound.cues import Ambience, Cue
from game.screen.sound.speaker import Speaker
from game.screen.sound.synthesis import RECIPES, SAMPLE_RATE, ambient_loop, synthesise


def heard(player_at, noise, x, hearing=500):
    player = player_at(f'hearing = {hearing}\n[[noise]]\nkind = "{noise}"\nat = [{x}, 2]\n')
    player.press("space")
    return player.scene.sounds()[0]


def pitch(wave):
    power = np.abs(np.fft.rfft(wave)) ** 2
    return (power * np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE)).sum() / power.sum()


def test_a_sound_is_panned_and_softened_as_it_was_heard(player_at):
    (west,), (east,) = heard(player_at, "bark", 1), heard(player_at, "bark", 11)
    assert west.sound_name == east.sound_name == "bark"
    assert west.pan < 0 < east.pan
    assert west.volume > east.volume


def test_what_was_not_heard_is_not_played(player_at):
    assert heard(player_at, "bark", 11, hearing=-1000) == []


def test_what_was_not_recognised_is_only_a_rustle(player_at):
    levels = range(-160, -20, 12)
    sound_names = {
        cue.sound_name for level in levels for cue in heard(player_at, "bark", 11, level)
    }
    assert sound_names == {"rustle", "bark"}


def test_rain_and_wind_are_heard_only_above_ground(player_at):
    player = player_at(top='weather = "rain"\nwind = { from = "w", speed = "high" }\n')
    assert min(player.scene.sounds()[1]) > 0
    player.press("n", "return")
    assert player.scene.sounds()[1] == Ambience()


def test_every_sound_is_distinct_and_neither_clips_nor_clicks():
    waves = [synthesise(name) for name in RECIPES]
    assert len({wave.tobytes() for wave in waves}) == len(RECIPES)
    for wave in waves:
        assert np.abs(wave).max() == pytest.approx(1)
        assert abs(wave[0]) < 0.01 > abs(wave[-1])


def test_pitches_are_in_a_likely_order():
    assert pitch(synthesise("thump")) < pitch(synthesise("bark")) < pitch(synthesise("bird_alarm"))
    assert pitch(ambient_loop("wind")) < pitch(ambient_loop("rain"))
    assert pitch(synthesise("run", muffled=True)) < pitch(synthesise("run"))


@pytest.mark.parametrize("driver", ["dummy", "no such driver"])
def test_the_speaker_plays_if_there_is_a_device_and_prints_nothing(monkeypatch, capfd, driver):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    Speaker().play([Cue("bark", 1, -1)], Ambience(wind=0.5), volume=50)
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == (driver == "dummy")
    assert capfd.readouterr() == ("", "")
    pygame.mixer.quit()
