"""Recipes for the sounds and the music. A peak or a headroom is a share of the output's full scale."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.fields import Model, NonNegative, Pair, Positive
from game.content.shipped import read_asset

MAX_PEAK = 0.97  # of full scale, for the whole mix: the rest is for the system's resampler to overshoot into
OCTAVE = 12  # semitones

Level = Annotated[float, Field(ge=0, le=1)]
Hertz = Annotated[float, Field(ge=20, le=8000)]
Seconds = Annotated[float, Field(gt=0, le=20)]
Semitones = Annotated[int, Field(ge=-48, le=48)]
Degrees = Annotated[tuple[Annotated[int, Field(ge=0, lt=OCTAVE)], ...], Field(min_length=1)]  # above the key note
Bus = Literal["effects", "music", "interface"]


class Source(Model):
    """A steady tone, or a band of noise."""

    pitch: Hertz | None = None
    partials: Annotated[tuple[NonNegative, ...], Field(min_length=1, max_length=8)] = (1.0,)  # of each harmonic
    chorus: NonNegative = 0.0  # Hz that a quieter twin lies above the pitch on the left, and below it on the right
    band: Annotated[tuple[Hertz, Hertz], Pair] | None = None
    flutter: Annotated[tuple[NonNegative, Level], Pair] = (0.0, 0.0)  # Hz and depth of a wavering in loudness
    gain: Positive = 1.0

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if (self.pitch is None) == (self.band is None):
            raise ValueError("expected either a pitch or a band")
        return self


class Layer(Source):
    """A source that is struck once or more."""

    attack: Seconds = 0.006
    decay: Seconds  # to fall by a factor of e
    glide: Annotated[tuple[Positive, Seconds], Pair] = (1.0, 1.0)  # the ratio that a pitch nears, and how soon
    notes: Annotated[tuple[tuple[NonNegative, Semitones], ...], Field(min_length=1)] = ((0.0, 0),)  # s, semitones


class Recipe(Model):
    seconds: Seconds
    peak: Level
    room: Level = 0.0  # strength of the reverberation
    release: Annotated[float, Field(gt=0, le=1)] = 0.3  # the share of its length that it fades out over
    layers: Annotated[tuple[Layer, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _holds_its_notes(self) -> Self:
        if any(start >= self.seconds for layer in self.layers for start, _ in layer.notes):
            raise ValueError(f"expected every note to start within the sound's {self.seconds:g} s")
        return self


class Shot(Recipe):
    volume: Bus
    rank: str
    gap: Seconds = 0.1  # the least between two of these
    spread: Annotated[float, Field(ge=0, le=3)] = 0.0  # semitones each way between its takes; with 0 it has one


class Hum(Model):
    volume: Bus
    seconds: Seconds  # of the loop
    peak: Level
    ease: Seconds  # from silence to full, or back
    sources: Annotated[tuple[Source, ...], Field(min_length=1)]


class Allowance(Model):
    voices: Annotated[int, Field(ge=1, le=32)]
    headroom: Level


class Mood(Model):
    chance: Level  # of a note at each turn
    gain: Level
    lowest: Semitones  # a part keeps to the octave above this


class Part(Recipe):
    """An instrument, written at the key note, and when it plays."""

    every: Annotated[int, Field(ge=1)]  # beats from turn to turn
    plays: Literal["root", "chord", "scale"]
    width: Level = 0.0  # how far its notes are panned
    calm: Mood
    tight: Mood


class Music(Model):
    allowance: Allowance
    beat: Seconds
    tighten: Seconds  # from calm to tight
    relax: Seconds  # and back
    chords: Annotated[tuple[Degrees, ...], Field(min_length=2)]  # each with its root first; together, the scale
    chord_beats: Annotated[tuple[Annotated[int, Field(ge=1)], ...], Field(min_length=1)]  # how long one may last
    parts: dict[str, Part]


class Sounds(Model):
    ranks: Annotated[dict[str, Allowance], Field(min_length=1)]  # lowest first; each may also use those below it
    shots: dict[str, Shot]
    hums: dict[str, Hum]
    music: Music

    @model_validator(mode="after")
    def _knows_its_ranks(self) -> Self:
        for name, shot in self.shots.items():
            if shot.rank not in self.ranks:
                raise ValueError(f"expected the rank of {name} to be one of {', '.join(self.ranks)}")
        return self

    @model_validator(mode="after")
    def _cannot_clip(self) -> Self:
        total = sum(each.headroom for each in (*self.ranks.values(), self.music.allowance))
        total += sum(hum.peak for hum in self.hums.values())
        if total > MAX_PEAK:
            raise ValueError(f"expected the headrooms and the hums' peaks to total at most {MAX_PEAK}, not {total:g}")
        return self


@cache
def sounds() -> Sounds:
    return read_asset("sounds.yaml", Sounds)
