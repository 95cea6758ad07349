"""What the game plays sound through. With no device, every call does nothing."""

import math
import random

import pygame

from game.content.sounds import Bus, sounds
from game.view.sound.bank import Bank, takes
from game.view.sound.composer import Composer, Note
from game.view.sound.desk import Desk
from game.view.sound.device import open_device
from game.view.sound.easing import toward, unit
from game.view.sound.voices import Voice, Volumes

LOUDNESS_POWER = 5 / 3  # by Stevens's law, half a slider then sounds half as loud
SOFTEST_TAKE = 0.8  # of the gain asked for, 2 dB: repeats differ without seeming to move away
WIDEST_PAN = 0.7  # a sound in one ear alone is unpleasant on headphones


class Speaker:
    def __init__(self) -> None:
        self._recipes = sounds()
        self._ranks = list(self._recipes.ranks)
        self._rng = random.Random()
        self._bank = Bank(self._recipes)
        self._composer = Composer(self._recipes.music, self._rng)
        self._volumes: Volumes = {}
        self._now = 0.0
        self._played: dict[str, float] = {}  # when each one-shot last started
        self._desk: Desk | None = None
        self._closed = False
        self.set_volumes(1.0, 1.0, 1.0, 1.0)
        self._connect()

    def set_volumes(self, master: float, effects: float, music: float, interface: float) -> None:
        sliders: Volumes = {"effects": effects, "music": music, "interface": interface}
        self._volumes = {bus: (unit(master) * unit(slider)) ** LOUDNESS_POWER for bus, slider in sliders.items()}
        if self._desk:
            self._desk.tune(self._volumes)

    def play(self, name: str, gain: float = 1.0, pan: float = 0.0) -> None:
        """`gain` is 0 to 1, and `pan` -1 (left) to 1. An unknown name is a KeyError, device or no device."""
        shot = self._recipes.shots[name]
        if not self._desk or self._now - self._played.get(name, -math.inf) < shot.gap:
            return
        sound = self._bank.get(("shot", name, self._rng.choice(takes(shot))))
        gain = unit(gain) * (self._rng.uniform(SOFTEST_TAKE, 1) if shot.spread else 1)
        if sound and (voice := self._desk.shots.claim(self._ranks.index(shot.rank), shot.peak, gain)):
            self._played[name] = self._now
            self._start(voice, sound, shot.volume, pan)

    def hum(self, name: str, level: float) -> None:
        """Keeps a loop sounding for this frame."""
        if name not in self._recipes.hums:
            raise KeyError(name)
        if self._desk:
            self._desk.loops[name].want(unit(level))

    def update(self, dt: float, tension: float) -> None:
        """`dt` is in seconds of the wall clock, whatever the warp, and in menus too."""
        self._now += dt
        if not self._desk:
            return
        for name, loop in self._desk.loops.items():
            if sound := self._bank.get(("hum", name, 0)):
                loop.update(dt, sound, self._volumes)
        for note in self._composer.advance(dt, unit(tension)):
            self._play_note(self._desk, note)

    def handle(self, event: pygame.event.Event) -> None:
        lost = event.type == pygame.AUDIODEVICEREMOVED
        found = event.type == pygame.AUDIODEVICEADDED and not self._desk
        if (lost or found) and not self._closed and not getattr(event, "iscapture", False):
            self._connect()

    def close(self) -> None:
        self._closed = True
        self._bank.stop()
        self._disconnect()

    def _connect(self) -> None:
        self._disconnect()
        if open_device():
            self._desk = Desk(self._recipes)
            self._bank.start()

    def _disconnect(self) -> None:
        self._desk = None
        self._bank.unload()
        pygame.mixer.quit()

    def _play_note(self, desk: Desk, note: Note) -> None:
        sound = self._bank.get(("note", note.part, note.pitch))
        if sound and (voice := desk.notes.claim(0, self._recipes.music.parts[note.part].peak, note.gain)):
            self._start(voice, sound, "music", note.pan)

    def _start(self, voice: Voice, sound: pygame.mixer.Sound, bus: Bus, pan: float) -> None:
        voice.bus, voice.pan = bus, WIDEST_PAN * toward(0.0, pan, 1.0) if math.isfinite(pan) else 0.0
        voice.tune(self._volumes)
        voice.channel.play(sound)
