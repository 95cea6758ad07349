"""What the benchmark's scenes share: the flight screen on its own, and a stopwatch."""

import gc
import os
from collections.abc import Callable
from functools import cache
from time import perf_counter
from typing import Any

import numpy as np
import pygame

from game.app.display import Display
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.sim.units import DT
from game.ui.flying import Flying
from game.ui.screen import Shell
from game.view.scene import Scene
from game.view.sound.speaker import Speaker

SIZE = 1920, 1080
Row = dict[str, Any]


def timed(scene: str, step: Callable[[], object], count: int, between: Callable[[], object] = lambda: None) -> Row:
    """`between` is not timed."""
    times = []
    gc.collect()
    gc.freeze()  # as the game does after loading, and so that no scene is charged for another's objects
    for _ in range(count):
        between()
        start = perf_counter()
        step()
        times.append(1000 * (perf_counter() - start))
    return {"scene": scene, **figures_of(times), "times": times}


def figures_of(times: list[float]) -> Row:
    figures = np.mean(times), *np.percentile(times, (50, 99, 100))
    names = "mean_ms", "median_ms", "p99_ms", "worst_ms"
    return {name: round(float(figure), 3) for name, figure in zip(names, figures, strict=True)}


@cache
def speaker() -> Speaker:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")  # mixed, so that its cost counts, but not heard
    return Speaker()


class Rig:
    display: Display | None = None  # to draw in, in place of a bare surface

    def __init__(self, scenario: Scenario) -> None:
        self.surface = self.display.surface if self.display else pygame.Surface(SIZE, depth=32)
        self.shell = Shell(Scene(), speaker())
        self.screen = Flying(self.shell, Flight(scenario))
        self.flight, self.sim = self.screen.flight, self.screen.flight.sim
        self.shell.push(self.screen)
        self.screen.view.draw_finished(self.surface)

    def frame(self) -> None:
        self.shell.frame(self.surface, DT)
        if self.display:
            self.display.flip()
        assert self.shell.screens == [self.screen], f"a menu has covered the flight: {self.flight.outcome}"
