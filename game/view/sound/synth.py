"""Turns a recipe into stereo samples. Waves are a row for each ear until they are packed."""

import numpy as np
from numpy.typing import NDArray

from game.content.sounds import OCTAVE, Hum, Layer, Recipe, Source

RATE = 48_000  # Hz: what most devices run at, so that nothing is resampled
FULL_SCALE = 32_767
AUDIBLE = (32.0, 5_000.0)  # Hz: lower only wastes headroom, and higher tires the ear
ROOM_DECAY = 0.35  # s to fall by a factor of e: a hall
ROOM_SECONDS = 2.0  # by when the hall is 50 dB down
ONSET = 0.002  # s: the shortest fade that does not click
TWIN = 0.4  # of a tone's strength: its chorus sways it and never cancels it
SPREAD = 0.5  # of a noise's strength, that differs between the ears: wide, yet whole on one loudspeaker
FFT_BLOCK = 4096  # samples: transforms are padded to a multiple, since lengths with large prime factors are slow
SIDES = np.array([[1.0], [-1.0]])

Wave = NDArray[np.floating]
Samples = NDArray[np.int16]


def render(recipe: Recipe, semitones: float, rng: np.random.Generator) -> Samples:
    """A sound that starts and ends in silence."""
    time = _times(recipe.seconds)
    wave = np.zeros((2, len(time)))
    for layer in recipe.layers:
        for start, step in layer.notes:
            first = int(start * RATE)
            wave[:, first:] += _strike(layer, time[: len(time) - first], 2 ** ((semitones + step) / OCTAVE), rng)
    fades = _rise(time / ONSET) * _rise(time[::-1] / (recipe.release * recipe.seconds))
    return _pack(_in_room(wave, recipe.room, rng) * fades, recipe.peak)


def render_loop(hum: Hum, rng: np.random.Generator) -> Samples:
    """A sound with no seam: every frequency in it fits the loop a whole number of times."""
    time = _times(hum.seconds)
    wave = np.zeros((2, len(time)))
    for source in hum.sources:
        wave += _sound(_fitted(source, len(time) / RATE), time, time, 1.0, rng)
    return _pack(wave, hum.peak)


def _fitted(source: Source, seconds: float) -> Source:
    def fit(hertz: float) -> float:
        return round(hertz * seconds) / seconds

    rate, depth = source.flutter
    pitch = source.pitch and fit(source.pitch)
    return source.model_copy(update={"pitch": pitch, "chorus": fit(source.chorus), "flutter": (fit(rate), depth)})


def _strike(layer: Layer, time: Wave, ratio: float, rng: np.random.Generator) -> Wave:
    goal, lag = layer.glide
    glided = goal * time + (1 - goal) * lag * (1 - np.exp(-time / lag))
    envelope = _rise(time / layer.attack) * np.exp(-np.maximum(time - layer.attack, 0) / layer.decay)
    return np.asarray(_sound(layer, time, glided, ratio, rng) * envelope)


def _sound(source: Source, time: Wave, glided: Wave, ratio: float, rng: np.random.Generator) -> Wave:
    """`glided` is the time that a steady pitch would take to turn as far as the gliding one has."""
    if source.band:
        wave = _noise(len(time), source.band[0] * ratio, source.band[1] * ratio, rng)
    else:
        turns = (source.pitch or 0.0) * ratio * glided
        wave = _tone(turns, source.partials)
        if source.chorus:
            wave = wave + TWIN * _tone(turns + SIDES * source.chorus * time, source.partials)
    rate, depth = source.flutter
    return np.asarray(wave * source.gain * (1 - depth * (1 + _sine(rate * time)) / 2))


def _tone(turns: Wave, partials: tuple[float, ...]) -> Wave:
    wave = np.zeros(turns.shape)
    for harmonic, strength in enumerate(partials, 1):
        wave += strength * _sine(harmonic * turns)
    return wave


def _noise(count: int, low: float, high: float, rng: np.random.Generator) -> Wave:
    """Periodic in `count` samples, with peaks about as high as a tone's."""
    shared, own = np.fft.irfft(np.fft.rfft(rng.standard_normal((2, count))) * _band(count, low, high), count)
    wave: Wave = shared + SIDES * SPREAD * own
    return wave / (3 * float(wave.std()) or 1.0)


def _in_room(wave: Wave, strength: float, rng: np.random.Generator) -> Wave:
    """Adds the reverberation, and keeps what is audible."""
    time = _times(ROOM_SECONDS if strength else ONSET)
    echoes = rng.standard_normal((2, len(time))) * np.exp(-time / ROOM_DECAY)
    echoes *= strength / np.linalg.norm(echoes[0])
    count = ((wave.shape[1] + len(time)) // FFT_BLOCK + 2) * FFT_BLOCK
    response = (1 + np.fft.rfft(echoes, count)) * _band(count, *AUDIBLE)
    return np.fft.irfft(np.fft.rfft(wave, count) * response, count)[:, : wave.shape[1]]


def _band(count: int, low: float, high: float) -> Wave:
    """The gain at each frequency of a filter that falls 12 dB an octave on both sides."""
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    gains: Wave = hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4))
    return gains


def _times(seconds: float) -> Wave:
    return np.arange(max(round(seconds * RATE), 1)) / RATE


def _sine(turns: Wave) -> Wave:
    """Single precision is several times quicker, and exact enough once the whole turns are gone."""
    return np.sin((2 * np.pi * (turns - np.floor(turns))).astype(np.float32))


def _rise(share: Wave) -> Wave:
    return _sine(np.minimum(share, 1) / 4) ** 2


def _pack(wave: Wave, peak: float) -> Samples:
    scale = peak * FULL_SCALE / (float(np.abs(wave).max()) or 1.0)
    return np.ascontiguousarray((wave * scale).T, np.int16)
