"""Wells, and the table of them that kernels read."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from game.content import law
from game.content.scenario import WellSpec
from game.sim.compiled import Records

NO_WELL = -1

# Rows run west to east. `east` is the farthest that any reach up to this row extends and `west` the farthest
# from this row on, so the wells that matter at a place are found by bisection.
WELL = np.dtype([(name, "f8") for name in ("x", "y", "mu", "radius", "reach", "solid", "east", "west")])


class Well(NamedTuple):
    id: str
    name: str
    title: str
    look: str
    x: float
    y: float
    radius: float
    mass: float
    anchor: bool

    @classmethod
    def of(cls, spec: WellSpec) -> "Well":
        title = spec.title or ("anchor" if spec.anchor else f"{spec.look} world")
        return cls(spec.id, spec.name or spec.id, title, spec.look, *spec.at, spec.radius, spec.mass, spec.anchor)

    @property
    def mu(self) -> float:
        return self.mass * law.MU_PER_MASS

    @property
    def reach(self) -> float:
        return law.reach_of(self.mass)

    @property
    def band(self) -> tuple[float, float]:
        return law.band_of(self.mass, self.radius)

    @property
    def solid_radius(self) -> float:
        return 0.0 if self.anchor else self.radius

    def pull(self, r: float) -> float:
        return law.pull_at(r, self.mu, self.radius, self.reach)

    def circular_speed(self, r: float) -> float:
        return float((self.mu / r) ** 0.5)


class Wells:
    """A fixed set of wells. A body's owner is an index into it."""

    def __init__(self, wells: Iterable[Well] = ()) -> None:
        self._wells = sorted(wells, key=lambda well: (well.x, well.y, well.id))
        self._index = {well.id: index for index, well in enumerate(self._wells)}
        rows = [(w.x, w.y, w.mu, w.radius, w.reach, w.solid_radius, 0.0, 0.0) for w in self._wells]
        self.table: Records = np.array(rows, WELL)
        self.table["east"] = np.maximum.accumulate(self.table["x"] + self.table["reach"])
        self.table["west"] = np.minimum.accumulate((self.table["x"] - self.table["reach"])[::-1])[::-1]

    def __iter__(self) -> Iterator[Well]:
        return iter(self._wells)

    def at(self, index: int) -> Well | None:
        return None if index == NO_WELL else self._wells[index]

    def index_of(self, well: Well | None) -> int:
        return NO_WELL if well is None else self._index.get(well.id, NO_WELL)

    def named(self, well_id: str) -> Well | None:
        return self.at(self._index.get(well_id, NO_WELL))

    def adopt(self, rows: Records, old: "Wells") -> None:
        """Renumbers the owners of bodies that were among other wells."""
        owners, places = np.unique(rows["owner"], return_inverse=True)
        rows["owner"] = np.array([self.index_of(old.at(owner)) for owner in owners.tolist()], int)[places]
        rows["first_well"] = rows["end_well"] = 0

    def world_under(self, x: float, y: float, height: float) -> Well | None:
        """The world whose surface is less than `height` below a place."""
        near = (well for well in self.reaching(x, y, height) if not well.anchor)
        return next((well for well in near if math.hypot(x - well.x, y - well.y) < well.radius + height), None)

    def reaching(self, x: float, y: float, radius: float = 0.0) -> list[Well]:
        """The wells whose reach meets a circle."""
        gaps = np.hypot(self.table["x"] - x, self.table["y"] - y) - self.table["reach"]
        return [self._wells[index] for index in np.flatnonzero(gaps < radius)]


class Atlas(Protocol):
    """Knows the wells and belts of places too far off to be in the simulation."""

    def named(self, well_id: str) -> Well | None: ...
    def along(self, places: Iterable[tuple[float, float]]) -> Wells: ...
    def belts_along(self, places: Iterable[tuple[float, float]]) -> list[tuple[float, float]]: ...
