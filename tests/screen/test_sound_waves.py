"""Measures the samples of every sound, and what the mixer sends to the device."""

import time

import numpy as np
import pygame
import pytest

from game.content.mods import load_content
from game.screen.settings import Settings
from game.screen.sound import loops
from game.screen.sound.background import Background
from game.screen.sound.cues import STRIDES, Cue
from game.screen.sound.filters import SAMPLE_RATE
from game.screen.sound.speaker import Speaker, effect_wave
from game.screen.sound.synthesis import synthesise

CONTENT = load_content()
LOUD = Settings(volume=100)


def measured(name):
    """Return a sound's peak, the level of its loudest 0.4 s in decibels, its seam, and its ends."""
    wave = synthesise(CONTENT.sound[name])
    window = SAMPLE_RATE * 2 // 5
    energy = np.cumsum(np.pad((wave**2).mean(axis=0), (window, 0)), dtype=float)
    level = 10 * np.log10((energy[window:] - energy[:-window]).max() / window)
    # A click is a bend in the wave that is far sharper than those beside it.
    joined = np.concatenate([wave[:, -200:], wave[:, :200]], axis=1)
    bends = np.abs(np.diff(joined, 2))
    seam = bends[:, 198:200].max() / max(np.delete(bends, [198, 199], axis=1).max(), 1e-4)
    return np.abs(wave).max(), level, seam, np.abs(wave[:, [0, -1]]).max()


def pitch(wave):
    power = np.abs(np.fft.rfft(wave[0])) ** 2
    return (power * np.fft.rfftfreq(wave.shape[1], 1 / SAMPLE_RATE)).sum() / power.sum()


def effect(name, **fields):
    return effect_wave(CONTENT.sound[name], Cue(name, 1, **fields))


def test_no_sound_clips_or_clicks_and_all_are_about_as_loud():
    for name, recipe in CONTENT.sound.items():
        peak, level, seam, ends = measured(name)
        assert peak <= 0.7, name
        assert level == pytest.approx(-23.5, abs=5), name
        assert seam < 1.5 if recipe.loop else ends == 0, name


def test_pitches_are_in_a_likely_order():
    for names in (("thump", "bark", "yap", "bird_alarm"), ("man_step", "fox_step", "weasel_step")):
        pitches = [pitch(effect(name)) for name in names]
        assert pitches == sorted(pitches)


def test_earth_dulls_and_softens_a_sound_more_than_the_south_does():
    waves = [effect("rustle", muffled=True), effect("rustle", from_south=True), effect("rustle")]
    assert pitch(waves[0]) < pitch(waves[2]) > pitch(waves[1])
    assert 3 * waves[0].std() < waves[1].std() < waves[2].std()


def test_a_run_has_more_footfalls_than_a_creep_and_takes_differ():
    run, creep = (effect("cat_step", beats=STRIDES[gait]) for gait in ("run", "creep"))
    assert (run**2).sum() / (creep**2).sum() == pytest.approx(3, rel=0.1)
    assert not np.array_equal(effect("cat_step", take=1), creep)


@pytest.fixture
def recorded(monkeypatch, tmp_path):
    """Return a function that plays through SDL's disk driver, and gives `[channel, time]`."""
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    # It has its default name, since on Windows SDL reads the delay over SDL_DISKAUDIOFILE.
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "sdlaudio.raw"
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "2")
    monkeypatch.setattr(loops, "FADE_MILLISECONDS", 1)

    def record(cues, background, settings=LOUD, channels=0):
        speaker, deadline = Speaker(), time.monotonic() + 30
        speaker.play([], background, CONTENT, settings)
        while channels and time.monotonic() < deadline:
            time.sleep(0.01)
            speaker.play([], background, CONTENT, settings)
            if pygame.mixer.Channel(channels - 1).get_busy():
                break
        for _ in range(3):
            speaker.play(cues, background, CONTENT, settings)
        end = path.stat().st_size + 4 * SAMPLE_RATE
        while path.stat().st_size < end and time.monotonic() < deadline:
            time.sleep(0.01)
        pygame.mixer.quit()
        return np.fromfile(path, np.int16).reshape(-1, 2).T / 32768

    return record


@pytest.mark.parametrize("pan", [-0.9, 0.9])
def test_the_device_gets_a_sound_on_its_side(recorded, pan):
    left, right = recorded([Cue("bark", 0.5, pan)], Background()).std(axis=1)
    assert (right / left) ** np.sign(pan) > 8


def test_the_loudest_moment_does_not_clip_the_device(recorded):
    cues = [Cue("gunshot", 1, -0.9)] * 6
    out = recorded(cues, Background(("gale", "din", "rain"), "music_peril"), channels=4)
    # The three volleys share what the loops leave, and the mixer may start each at another time.
    one_volley = (1 - loops.LOOP_HEADROOM) / 3
    assert one_volley / 2 < np.abs(out).max() < 0.999


@pytest.mark.parametrize("turned_up", ["volume", "ambience_volume", "music_volume"])
def test_each_volume_governs_its_own_sounds(recorded, turned_up):
    settings = Settings(**{"volume": 0, "ambience_volume": 0, "music_volume": 0, turned_up: 100})
    background = Background(("sleet",), "music_peril")
    out = recorded([Cue("bird_alarm", 1)], background, settings, channels=turned_up != "volume")
    alone = {"volume": "bird_alarm", "ambience_volume": "sleet", "music_volume": "music_peril"}
    assert pitch(out) == pytest.approx(pitch(synthesise(CONTENT.sound[alone[turned_up]])), rel=0.2)


def test_with_no_device_it_is_silent_and_prints_nothing(monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    Speaker().play([Cue("bark", 1, -1)], Background(("gale",), "music_calm"), CONTENT, LOUD)
    assert not pygame.mixer.get_init()
    assert capfd.readouterr() == ("", "")
