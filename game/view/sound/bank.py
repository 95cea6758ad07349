"""Synthesises every sound on a worker thread, and hands out those that are ready."""

import threading
import zlib
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pygame

from game.content.sounds import Shot, Sounds
from game.view.sound.composer import repertoire
from game.view.sound.synth import Samples, render, render_loop

Key = tuple[str, str, float]  # the kind of sound, its name, and the semitones that it is moved by


def takes(shot: Shot) -> tuple[float, ...]:
    return (0.0, -shot.spread, shot.spread) if shot.spread else (0.0,)


def synthesise(recipes: Sounds) -> Iterator[tuple[Key, Samples]]:
    for key, job in _jobs(recipes):
        yield key, job(np.random.default_rng(zlib.crc32(repr(key).encode())))


def _jobs(recipes: Sounds) -> Iterator[tuple[Key, Callable[[np.random.Generator], Samples]]]:
    """Short sounds first, so that the menu is heard at once."""
    for name, shot in sorted(recipes.shots.items(), key=lambda item: item[1].seconds):
        for shift in takes(shot):
            yield ("shot", name, shift), partial(render, shot, shift)
    for name, hum in recipes.hums.items():
        yield ("hum", name, 0), partial(render_loop, hum)
    for name, part in recipes.music.parts.items():
        for pitch in repertoire(recipes.music, part):
            yield ("note", name, pitch), partial(render, part, pitch)


class Bank:
    def __init__(self, recipes: Sounds) -> None:
        self._samples: dict[Key, Samples] = {}
        self._loaded: dict[Key, pygame.mixer.Sound] = {}
        self._stopped = False
        self._worker = threading.Thread(target=self._work, args=(recipes,), name="sounds", daemon=True)

    def start(self) -> None:
        if self._worker.ident is None:
            self._worker.start()

    def stop(self) -> None:
        self._stopped = True

    def get(self, key: Key) -> pygame.mixer.Sound | None:
        """Loads here and not on the worker, which must not touch a mixer that may close at any moment."""
        if key not in self._loaded and key in self._samples:
            self._loaded[key] = pygame.mixer.Sound(buffer=self._samples[key].data)
        return self._loaded.get(key)

    def unload(self) -> None:
        self._loaded.clear()

    def _work(self, recipes: Sounds) -> None:
        for key, samples in synthesise(recipes):
            if self._stopped:
                return
            self._samples[key] = samples
