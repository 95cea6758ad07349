"""The mixer's channels, and who may use them.

The mix cannot clip. A voice claims its sound's peak times its gain for as long as it plays; a pool's claims never
pass its headroom; pan and volumes only attenuate; and the recipes' model refuses headrooms that pass full scale.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import pygame

from game.content.sounds import Allowance, Bus, Hum
from game.view.sound.easing import toward

GREED = 0.7  # of the headroom left, that one sound may take: the next is made quieter, not shut out
FAINTEST = 0.15  # of the loudness asked for: any less would be masked, and only waste a voice
HOLD = 0.08  # s that a hum outlasts its last call: bridges a pulsing thruster
LONGEST_STEP = 1 / 30  # s of easing in one frame, so that a slow frame does not click

Volumes = Mapping[Bus, float]


@dataclass
class Voice:
    channel: pygame.mixer.Channel
    bus: Bus = "effects"
    gain: float = 0.0
    pan: float = 0.0
    rank: int = 0
    claim: float = 0.0

    def tune(self, volumes: Volumes) -> None:
        gain = self.gain * volumes[self.bus]
        self.channel.set_volume(gain * min(1 - self.pan, 1), gain * min(1 + self.pan, 1))


class Pool:
    """Voices shared by ranks. Lower ranks cannot touch a higher one's allowance, so nothing is ever cut short."""

    def __init__(self, ranks: Sequence[Allowance], channels: Iterator[pygame.mixer.Channel]) -> None:
        self._ranks = ranks
        self.voices = [Voice(next(channels)) for rank in ranks for _ in range(rank.voices)]

    def claim(self, rank: int, peak: float, gain: float) -> Voice | None:
        """An idle voice, with as much of `gain` as there is room for."""
        busy: list[Voice] = []
        idle: list[Voice] = []
        for voice in self.voices:
            (busy if voice.channel.get_busy() else idle).append(voice)
        wanted = peak * gain
        granted = min(wanted, GREED * self._room(rank, busy))
        if granted <= FAINTEST * wanted:
            return None
        voice = idle[0]
        voice.rank, voice.claim, voice.gain = rank, granted, granted / peak
        return voice

    def _room(self, rank: int, busy: list[Voice]) -> float:
        """Each rank, with all those below it, keeps within their allowances together."""
        voices, headroom, rooms = 0, 0.0, []
        for each, allowance in enumerate(self._ranks):
            claims = [voice.claim for voice in busy if voice.rank == each]
            voices += allowance.voices - len(claims)
            headroom += allowance.headroom - sum(claims)
            rooms.append(headroom if voices > 0 else 0.0)
        return min(rooms[rank:])


class Loop:
    """A hum on a voice of its own."""

    def __init__(self, hum: Hum, channel: pygame.mixer.Channel) -> None:
        self.voice = Voice(channel, hum.volume)
        self._ease = hum.ease
        self._goal = 0.0
        self._age = 0.0  # s since it was last wanted

    def want(self, level: float) -> None:
        self._goal, self._age = level, 0.0

    def update(self, dt: float, sound: pygame.mixer.Sound, volumes: Volumes) -> None:
        voice, was = self.voice, self.voice.gain
        voice.gain = toward(was, self._goal if self._age <= HOLD else 0.0, min(dt, LONGEST_STEP) / self._ease)
        self._age += dt
        if voice.gain == was:
            return
        voice.tune(volumes)
        if not was:
            voice.channel.play(sound, loops=-1)
        elif not voice.gain:
            voice.channel.stop()
