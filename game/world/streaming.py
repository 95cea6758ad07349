"""Keeps the sectors round the player live. It does a fixed slice of work a tick, so no clock has a say."""

import math
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from game.content.cells import CELL, Cell, beyond, cell_at, cells_round, middle_of
from game.content.scenario import RingSpec
from game.sim.simulation import Simulation
from game.sim.wells import Well, Wells
from game.world.chart import Chart
from game.world.sectors import Sector, generating

LINGER = 3000.0  # m past a border before what lies behind is let go, so that a border causes no thrash
WELL_SPAN = 5  # cells each way whose wells are in the simulation: as far as the autopilot looks at top speed


class Streamed(NamedTuple):
    """What a save keeps of a streamer."""

    cell: Cell
    centre: Cell
    loads: int
    live: list[tuple[Cell, int]]
    visited: list[Cell]
    loading: tuple[Cell, int] | None = None  # a sector that is half generated, and the slices done


class Streamer:
    def __init__(self, chart: Chart, sim: Simulation, x: float, y: float) -> None:
        self.chart, self._sim = chart, sim
        self.live: dict[Cell, int] = {}  # with the number that their bodies carry
        self._loads = 0
        self.visited: set[Cell] = set()
        self.rings: list[RingSpec] = []
        self._cell = self._centre = cell_at(x, y)
        self._loading: tuple[Cell, int] | None = None
        self._slices: Iterator[Sector | None] = iter(())
        self._missing: list[Cell] = []
        self._own_wells = list(sim.wells)
        self._widened = lru_cache(32)(self._widen)
        self._enter(self._cell)
        self._chart_wells()
        sim.atlas = self

    @classmethod
    def resume(cls, chart: Chart, sim: Simulation, streamed: Streamed) -> "Streamer":
        streamer = cls(chart, sim, *middle_of(streamed.centre))
        streamer.live, streamer.visited, streamer._loads = dict(streamed.live), set(streamed.visited), streamed.loads
        streamer._enter(streamed.cell)
        if streamed.loading and streamed.loading[0] in streamer._missing:
            streamer._begin(*streamed.loading)
        return streamer

    @property
    def streamed(self) -> Streamed:
        live, visited = list(self.live.items()), sorted(self.visited)
        return Streamed(self._cell, self._centre, self._loads, live, visited, self._loading)

    @property
    def busy(self) -> bool:
        return bool(self._missing)

    def step(self, x: float, y: float) -> None:
        """Raises SectorFaultError, after which it must not be called again."""
        if (cell := cell_at(x, y)) != self._cell:
            self._enter(cell)
        if cell != self._centre and beyond(self._centre, x, y) > LINGER:
            self._centre = cell
            self._chart_wells()
        elif self._missing:
            self._load(x, y)
        elif len(self.live) > 9:
            gone = min((live for live in self.live if beyond(live, x, y) > CELL + LINGER), default=None)
            if gone:
                self._retire(gone)

    def named(self, well_id: str) -> Well | None:
        return self.chart.named(well_id)

    def along(self, places: Iterable[tuple[float, float]]) -> Wells:
        """The simulation's wells, and all others that reach these places."""
        (x, y), passed = self._centre, {cell_at(*place) for place in places}
        outer = (cell for cell in passed if max(abs(cell[0] - x), abs(cell[1] - y)) >= WELL_SPAN)
        return self._widened(self._sim.wells, frozenset(outer))

    def belts_along(self, places: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
        """The middles of the belts in the cells round these places."""
        cells = sorted({cell for place in places for cell in cells_round(cell_at(*place), 1)})
        return [middle_of(cell) for cell in cells if self.chart.layout(cell).has_belt]

    def _widen(self, wells: Wells, cells: frozenset[Cell]) -> Wells:
        near = {each for cell in cells for each in cells_round(cell, 1)}
        return Wells({*wells, *self.chart.wells_in(near)}) if cells else wells

    def _enter(self, cell: Cell) -> None:
        self._cell = cell
        self.visited.add(cell)
        self._missing = [each for each in cells_round(cell, 1) if each not in self.live]
        if self._loading and self._loading[0] not in self._missing:
            self._loading = None

    def _chart_wells(self) -> None:
        cells = list(cells_round(self._centre, WELL_SPAN))
        self._own_wells = [well for well in self._own_wells if self._sim.wells.named(well.id)]
        self._sim.set_wells([*self._own_wells, *self.chart.wells_in(cells)])
        self.rings = [ring for cell in cells_round(self._centre, 2) for ring in self.chart.layout(cell).rings]

    def _begin(self, cell: Cell, done: int = 0) -> tuple[Cell, int]:
        """Slices that were done before a save are done again at once, so that the sector comes on the same tick."""
        slices = generating(self.chart, cell)
        self._loading, self._slices = (
            (cell, done),
            chain(filter(None, islice(slices, min(max(done, 0), sys.maxsize))), slices),
        )
        return self._loading

    def _load(self, x: float, y: float) -> None:
        cell, done = self._loading or self._begin(min(self._missing, key=lambda c: math.dist(middle_of(c), (x, y))))
        self._loading = cell, done + 1
        if sector := next(self._slices):
            self._loads += 1
            for ship in sector.ships:
                self._sim.add_ship(ship, self._loads)
            self._sim.add_rocks(sector.asteroids, self._loads)
            self._missing.remove(sector.cell)
            self.live[sector.cell] = self._loads
            self._loading = None

    def _retire(self, cell: Cell) -> None:
        bodies = self._sim.bodies
        rows = (bodies.rows["sector"] == self.live.pop(cell)).nonzero()[0]
        self._sim.remove_bodies([bodies.ids[row] for row in rows.tolist()])
