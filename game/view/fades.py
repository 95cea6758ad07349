"""Fades sectors in and out as they stream, by the wall clock, so that nothing pops even under warp."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from game.sim.bodies import BODY
from game.sim.compiled import Records
from game.sim.rocks import Carving
from game.sim.ships import Ship
from game.view.art.pixels import Floats

FADE = 1.2  # s


class Sighting(NamedTuple):
    """Copies of the rows that a frame drew, and the ships and carved rocks among them by their place in those rows."""

    rows: Records
    ships: dict[int, Ship]
    carvings: dict[int, Carving]


class Fades:
    def __init__(self) -> None:
        self._now = 0.0
        self._born: dict[int, float] | None = None  # by sector number
        self._last = Sighting(np.zeros(0, BODY), {}, {})
        self._leaving: list[tuple[Sighting, float, float]] = []  # with the wall and game times that it left at

    def update(self, live: Collection[int], seen: Sighting, dt: float, seconds: float) -> None:
        self._now += dt
        born = dict.fromkeys(live, -FADE) if self._born is None else self._born
        if gone := born.keys() - live:
            picks = np.flatnonzero(np.isin(self._last.rows["sector"], list(gone))).tolist()
            ships = {new: self._last.ships[old] for new, old in enumerate(picks) if old in self._last.ships}
            self._leaving.append((Sighting(self._last.rows.take(picks), ships, {}), self._now, seconds))
        self._born = {sector: born.get(sector, self._now) for sector in live}
        self._leaving = [each for each in self._leaving if self._now - each[1] < FADE]
        self._last = seen

    def opacity(self, rows: Records) -> Floats:
        opacity = np.ones(len(rows))
        for sector, born in (self._born or {}).items():
            if self._now - born < FADE:
                opacity[rows["sector"] == sector] = (self._now - born) / FADE
        return opacity

    def ghosts(self, seconds: float) -> list[tuple[Sighting, float]]:
        """What has just been retired, drifting on, and how much of it still shows."""
        ghosts = []
        for (rows, ships, _), left, then in self._leaving:
            drifted = rows.copy()
            for key, rate in (("x", "vx"), ("y", "vy"), ("angle", "spin")):
                drifted[key] = drifted["last_" + key] = rows[key] + rows[rate] * (seconds - then)
            ghosts.append((Sighting(drifted, ships, {}), 1 - (self._now - left) / FADE))
        return ghosts
