import random
import threading
import time
from itertools import pairwise

import numpy as np
import pygame
import pytest
from pydantic import ValidationError

from game.content.sounds import MAX_PEAK, Sounds, sounds
from game.view.sound import bank
from game.view.sound.composer import Composer, repertoire
from game.view.sound.device import BUFFER
from game.view.sound.speaker import Speaker
from game.view.sound.synth import FULL_SCALE, RATE

FRAME = 1 / 60
ADDED = pygame.event.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
REMOVED = pygame.event.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=0)


@pytest.fixture(scope="module")
def samples():
    return dict(bank.synthesise(sounds()))


class Studio:
    """A speaker whose real mix is written to a file."""

    def __init__(self, patch, path):
        self.patch, self.path, self.speaker = patch, path, None
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(path))
        patch.setenv("SDL_DISKAUDIODELAY", "2")

    def open(self, samples):
        self.patch.setattr(bank, "synthesise", lambda _: samples.items())
        self.speaker = Speaker()
        for thread in threading.enumerate():
            if thread.name == "sounds":
                thread.join()
        return self.speaker

    def wait(self, buffers=3):
        goal = self.path.stat().st_size + buffers * BUFFER * 4
        for _ in range(20_000):
            if self.path.stat().st_size >= goal:
                return
            time.sleep(0.001)
        raise AssertionError("the mixer has stopped")

    def mix(self):
        self.wait()
        self.speaker.close()
        return np.fromfile(self.path, np.int16).reshape(-1, 2) / FULL_SCALE


@pytest.fixture
def studio(monkeypatch, tmp_path):
    studio = Studio(monkeypatch, tmp_path / "mix.raw")
    yield studio
    studio.speaker.close()


def recipe_of(key):
    return {"shot": sounds().shots, "hum": sounds().hums, "note": sounds().music.parts}[key[0]][key[1]]


def flat(samples, *kinds):
    """The worst case: each sound stays at its peak, and outlasts the test."""
    keys = [key for key in samples if key[0] in kinds]
    peaks = {int(recipe_of(key).peak * FULL_SCALE) for key in keys}
    waves = {peak: np.full((5 * RATE, 2), peak, np.int16) for peak in peaks}
    return {key: waves[int(recipe_of(key).peak * FULL_SCALE)] for key in keys}


def playing():
    return sum(pygame.mixer.Channel(each).get_busy() for each in range(pygame.mixer.get_num_channels()))


def battle(speaker, names, frames=40):
    for _ in range(frames):
        for name in names:
            speaker.play(name, gain=5)
        for name in sounds().hums:
            speaker.hum(name, 5)
        speaker.update(0.6, 1)


def compose(tension, seconds=600):
    composer = Composer(sounds().music, random.Random(1))
    return [note for _ in range(seconds * 10) for note in composer.advance(0.1, tension)]


def test_every_sound_keeps_to_its_peak_and_has_no_offset(samples):
    for key, wave in samples.items():
        peak = recipe_of(key).peak * FULL_SCALE
        assert 0.99 * peak < np.abs(wave).max() <= peak, key
        assert np.abs(wave.mean(axis=0)).max() < 0.003 * peak, key


def test_no_sound_clicks_at_its_ends_or_its_seam(samples):
    for key, wave in samples.items():
        if key[0] == "hum":
            bends = np.abs(np.diff(np.roll(wave, 2, axis=0), 2, axis=0))
            assert bends[:2].max() <= bends[2:].max(), key
        else:
            assert np.abs(wave[[0, 1, -2, -1]]).max() <= 2, key


def test_no_sound_is_shrill(samples):
    for key, wave in samples.items():
        power = np.abs(np.fft.rfft(wave[:RATE, 0], RATE)) ** 2
        assert power[4000:].sum() < 0.03 * power.sum(), key


def test_recipes_that_could_clip_are_refused():
    recipes = sounds().model_dump()
    recipes["hums"]["drive"]["peak"] += 0.1
    with pytest.raises(ValidationError, match="total at most"):
        Sounds.model_validate(recipes)


def test_everything_at_once_at_its_peak_does_not_clip(studio, samples):
    speaker = studio.open(flat(samples, "shot", "hum", "note"))
    for rank in sounds().ranks:
        battle(speaker, [name for name, shot in sounds().shots.items() if shot.rank == rank])
    assert 0.85 < studio.mix().max() <= MAX_PEAK


def test_a_warning_is_heard_however_much_else_is_playing(studio, samples):
    waves = flat(samples, "shot")
    alarm = ("shot", "warning", 0)
    speaker = studio.open({key: wave * np.int16([key != alarm, key == alarm]) for key, wave in waves.items()})
    battle(speaker, [name for name, shot in sounds().shots.items() if shot.rank != "alarm"])
    speaker.play("warning")
    assert studio.mix()[:, 1].max() > 0.45 * sounds().shots["warning"].peak


def test_repeats_keep_their_gap_and_their_share_of_the_voices(studio, samples):
    speaker = studio.open(flat(samples, "shot"))
    for _ in range(50):
        speaker.play("light_shot", 0.05)
    assert playing() == 1
    for _ in range(50):
        speaker.update(0.1, 0)
        speaker.play("light_shot", 0.05)
    assert playing() == sounds().ranks["gunfire"].voices


@pytest.mark.parametrize("slider", ["effects", "music", "interface"])
def test_each_volume_governs_only_its_own_sounds(studio, samples, slider):
    waves = flat(samples, "shot", "hum", "note")
    own = {key: getattr(recipe_of(key), "volume", "music") == slider for key in waves}
    heard = [key for key in waves if key[1] in ("hit", "lock", "drive", "pulse")]
    speaker = studio.open({key: waves[key] * np.int16([own[key], not own[key]]) for key in heard})
    battle(speaker, ["hit", "lock"], frames=10)
    studio.wait()
    speaker.set_volumes(**{"master": 1, "effects": 1, "music": 1, "interface": 1, slider: 0})
    mix = studio.mix()
    assert mix[:, 0].max() > 0.02
    assert mix[-1, 0] == 0
    assert mix[-1, 1] > 0.02


def test_a_sound_starts_at_its_volume_and_on_its_side(studio, samples):
    speaker = studio.open(flat(samples, "shot"))
    speaker.set_volumes(0.5, 1, 1, 1)
    speaker.play("warning", pan=1)
    left, right = studio.mix().max(axis=0) / sounds().shots["warning"].peak
    assert right == pytest.approx(10 ** (-10 / 20), rel=0.05)
    assert left < right / 2


def test_a_hum_eases_in_and_fades_when_no_longer_called(studio, samples):
    speaker = studio.open(flat(samples, "hum"))
    for frame in range(60):
        if frame < 25:
            speaker.hum("drive", 1)
        speaker.update(FRAME, 0)
        studio.wait(2)
    assert playing() == 0
    level = studio.mix()[:, 0] / sounds().hums["drive"].peak
    assert level.max() > 0.98
    assert np.abs(np.diff(level)).max() < 0.06


def test_sounds_that_are_not_ready_are_skipped(studio):
    battle(studio.open({}), sounds().shots, frames=3)
    assert not studio.mix().any()


@pytest.mark.parametrize("fault", [("SDL_AUDIODRIVER", "none"), ("SDL_DISKAUDIOFILE", ".")])
def test_sound_goes_with_the_device_and_comes_back_with_it(studio, samples, monkeypatch, fault):
    with monkeypatch.context() as unplugged:
        unplugged.setenv(*fault)
        speaker = studio.open(flat(samples, "shot"))
        battle(speaker, sounds().shots, frames=2)
    speaker.handle(ADDED)
    assert pygame.mixer.get_init()
    with monkeypatch.context() as unplugged:
        unplugged.setenv(*fault)
        speaker.handle(REMOVED)
        battle(speaker, sounds().shots, frames=2)
        speaker.set_volumes(1, 1, 1, 1)
        assert not pygame.mixer.get_init()
    speaker.handle(ADDED)
    studio.wait()
    speaker.play("ui_move")
    speaker.handle(ADDED)
    assert studio.mix()[-1].all()
    speaker.handle(ADDED)
    assert not pygame.mixer.get_init()


def test_combat_music_is_denser_and_lower_and_has_a_pulse():
    calm, tight = compose(0), compose(1)
    assert len(tight) > 2 * len(calm)
    assert {note.part for note in calm} == {"pad", "bell"}
    assert "pulse" in {note.part for note in tight}
    calm_pitch, tight_pitch = (np.mean([note.pitch for note in each if note.part == "pad"]) for each in (calm, tight))
    assert tight_pitch < calm_pitch - 5


def test_music_does_not_loop():
    tune = [note[:2] for note in compose(0)]
    phrases = [tuple(tune[first : first + 12]) for first in range(len(tune) - 12)]
    assert len(set(phrases)) == len(phrases) > 100
    assert all(one != other for one, other in pairwise(note for note in tune if note[0] == "bell"))


@pytest.mark.parametrize("tension", [0, 0.4, 1])
def test_the_composer_asks_only_for_notes_that_are_synthesised(tension):
    music = sounds().music
    assert all(note.pitch in repertoire(music, music.parts[note.part]) for note in compose(tension))
