"""How many ticks a frame runs."""

from collections.abc import Callable
from time import perf_counter

from game.play.warp import WARPS
from game.sim.units import DT

MAX_FRAME = 4 * DT  # s of a long frame that is made up for; the rest is lost, so a stall only slows the game
TICK_BUDGET = 0.009  # s of a frame that ticks may take, which leaves time to draw and to read input
HURRY_FROM = 0.006  # s of ticks
RATE_EASE = 0.1  # share of each frame in the measured rate


class Pace:
    def __init__(self, clock: Callable[[], float] = perf_counter) -> None:
        self._clock = clock
        self._owed = 0.0  # ticks
        self._ran = self._elapsed = DT
        self.warp = 1
        self.paused = False
        self.hurried = False  # the last frame's ticks left little time to draw
        self.waiting = False  # paused until the player touches anything

    @property
    def blend(self) -> float:
        """How far to draw between the last two ticks."""
        return self._owed

    @property
    def true_rate(self) -> float:
        return self._ran / self._elapsed

    def shift(self, steps: int) -> None:
        self.set_warp(WARPS[min(max(WARPS.index(self.warp) + steps, 0), len(WARPS) - 1)])

    def set_warp(self, warp: int) -> None:
        self.warp, self._ran, self._elapsed = warp, warp * DT, DT

    def run(self, dt: float, tick: Callable[[], object]) -> None:
        """`tick` may pause or change the warp, which ends the frame's ticks."""
        self.hurried = False
        if self.paused:
            return
        warp, deadline, ran = self.warp, self._clock() + TICK_BUDGET, 0
        due, self._owed = divmod(self._owed + min(dt, MAX_FRAME) * warp / DT, 1.0)
        while ran < due and self.warp == warp and not self.paused and (not ran or self._clock() < deadline):
            tick()
            ran += 1
        self.hurried = self._clock() > deadline - TICK_BUDGET + HURRY_FROM
        if self.warp == warp:
            self._ran += (ran * DT - self._ran) * RATE_EASE
            self._elapsed += (dt - self._elapsed) * RATE_EASE

    @property
    def status(self) -> str:
        if self.paused:
            return "PAUSED. Any control resumes" if self.waiting else "PAUSED. {pause} resumes"
        if self.warp == 1:
            return ""
        short = self.true_rate < 0.85 * self.warp
        return f"WARP ×{self.warp}" + (f", running at ×{self.true_rate:.0f}" if short else "")
