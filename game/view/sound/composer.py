"""Chooses the music's notes: a random walk over chords, that each part follows by its own odds."""

import random
from collections.abc import Collection
from typing import NamedTuple

from game.content.sounds import OCTAVE, Music, Part
from game.view.sound.easing import toward

SOFTEST = 0.7  # of a part's gain: notes differ in touch as a player's do


class Note(NamedTuple):
    part: str
    pitch: int  # semitones from the key note
    gain: float
    pan: float


def repertoire(music: Music, part: Part) -> list[int]:
    """Every pitch that a part can be asked for."""
    degrees = {degree for chord in music.chords for degree in _degrees(music, part, chord)}
    low, high = sorted((part.calm.lowest, part.tight.lowest))
    return _pitches(degrees, low, high + OCTAVE)


def _degrees(music: Music, part: Part, chord: tuple[int, ...]) -> Collection[int]:
    if part.plays == "scale":
        return {degree for each in music.chords for degree in each}
    return chord if part.plays == "chord" else chord[:1]


def _pitches(degrees: Collection[int], low: int, high: int) -> list[int]:
    return [pitch for pitch in range(low, high) if pitch % OCTAVE in degrees]


class Composer:
    def __init__(self, music: Music, rng: random.Random) -> None:
        self._music, self._rng = music, rng
        self._tension = 0.0
        self._wait = 0.0  # s to the next beat
        self._beat = 0
        self._chord = music.chords[0]
        self._change_at = music.chord_beats[0]
        self._last: dict[str, int] = {}  # pitch, by part

    def advance(self, dt: float, tension: float) -> list[Note]:
        """The notes that start now. Beats that a stall has missed are dropped, not heaped up."""
        music = self._music
        self._tension = toward(self._tension, tension, dt / (music.tighten if tension > self._tension else music.relax))
        self._wait -= dt
        if self._wait > 0:
            return []
        self._wait = self._wait % music.beat or music.beat
        if self._beat >= self._change_at:
            self._chord = self._rng.choice([each for each in music.chords if each is not self._chord])
            self._change_at += self._rng.choice(music.chord_beats)
        notes = [self._note(name, part) for name, part in music.parts.items() if self._joins(part)]
        self._beat += 1
        return notes

    def _joins(self, part: Part) -> bool:
        return self._beat % part.every == 0 and self._rng.random() < self._blend(part.calm.chance, part.tight.chance)

    def _note(self, name: str, part: Part) -> Note:
        low = round(self._blend(part.calm.lowest, part.tight.lowest))
        pitches = _pitches(_degrees(self._music, part, self._chord), low, low + OCTAVE)
        self._last[name] = self._rng.choice([each for each in pitches if each != self._last.get(name)] or pitches)
        gain = self._blend(part.calm.gain, part.tight.gain) * self._rng.uniform(SOFTEST, 1)
        return Note(name, self._last[name], gain, self._rng.uniform(-part.width, part.width))

    def _blend(self, calm: float, tight: float) -> float:
        return calm + (tight - calm) * self._tension
