"""The chart of a Frontier game: the home system, the generated sectors beyond it, and the worlds of both."""

import math
from functools import lru_cache
from typing import get_args

from game.content.cells import Cell, cell_at, cells_round, middle_of
from game.content.faults import ContentError, Fault
from game.content.frontier.worlds import HOME_FILE, HomeSystem, Size, home_system, world_tables
from game.content.scenario import RingSpec, Scenario
from game.sim.wells import Well, Wells
from game.world import lagrange
from game.world.chart import KEPT_LAYOUTS, Chart
from game.world.layout import Layout
from game.world.orbits import LANE, Orbit, holds, lay_out, orbit_of
from game.world.worlds import Physique, World, class_of, physique_of

SIZES: tuple[Size, ...] = get_args(Size)


class System(Chart):
    def __init__(self, scenario: Scenario, size: Size, rate: float, home: HomeSystem | None = None) -> None:
        super().__init__(scenario)
        self.authored, self._rate, self._home = {}, rate, home or home_system()
        self.home = {spec.id: spec for spec in self._home.worlds if SIZES.index(spec.size) <= SIZES.index(size)}
        self.dust = [RingSpec(well=w.id, inner=w.dust[0], outer=w.dust[1]) for w in self.home.values() if w.dust]
        self._home_wells: dict[Cell, list[Well]] = {}
        for spec in self.home.values():
            self._home_wells.setdefault(cell_at(*spec.at), []).append(Well.of(spec))
        self._bare = lru_cache(KEPT_LAYOUTS)(self._without_points)
        self.find = lru_cache(KEPT_LAYOUTS)(self._find)

    def world(self, well_id: str) -> World:
        """The world that a well is, or is a Lagrange point of."""
        if (world := self.find(well_id)) is None:
            raise KeyError(f"no world is called {well_id}")
        return world

    def worlds_in(self, cell: Cell) -> list[World]:
        return [world for well in self._bare(cell).wells if (world := self.find(well.id))]

    def orbit(self, orbit_id: str) -> Orbit:
        well_id, name = orbit_id.split("/", 1)
        return {orbit.name: orbit for orbit in self.orbits_round(well_id)}[name]

    def orbits_round(self, well_id: str) -> tuple[Orbit, ...]:
        if (world := self.find(well_id)) is None:
            return ()
        return world.orbits if world.id == well_id else tuple(o for o in world.lagrange if o.well.id == well_id)

    def named(self, well_id: str) -> Well | None:
        if spec := self.home.get(well_id.partition(lagrange.MARK)[0]):
            return next((well for well in self.layout(cell_at(*spec.at)).wells if well.id == well_id), None)
        return super().named(well_id)

    def is_clockwise(self, well: Well) -> bool:
        return well.id not in self.home and super().is_clockwise(well)

    def lanes_round(self, well: Well) -> list[tuple[float, float]]:
        return [(orbit.radius - LANE, orbit.radius + LANE) for orbit in self.orbits_round(well.id)]

    def _without_points(self, cell: Cell) -> Layout:
        far, home = math.hypot(*middle_of(cell)), self._home
        if far > home.radius and cell not in self._home_wells:
            layout = super()._layout(cell)
            return layout._replace(wells=tuple(w if w.anchor else w._replace(title=class_of(w)) for w in layout.wells))
        wells = tuple(self._home_wells.get(cell, ()))
        if home.belt[0] < far < home.belt[1]:
            return Layout("asteroid belt", wells, place=home.places["belt"])
        return Layout("home system", wells, place=home.places["world" if wells else "gap"])

    def _layout(self, cell: Cell) -> Layout:
        layout = self._bare(cell)
        points = lagrange.points_in(cell, layout.wells, self._wells_round(cell)) if layout.wells else ()
        return layout._replace(wells=(*layout.wells, *points))

    def _wells_round(self, cell: Cell) -> list[Well]:
        return [well for each in cells_round(cell, 1) for well in self._bare(each).wells]

    def _find(self, well_id: str) -> World | None:
        """An anchor is no world, and nor is a generated one with no room for a named orbit."""
        if lagrange.MARK in well_id:
            return self.find(well_id.partition(lagrange.MARK)[0])
        if (well := self.named(well_id)) is None or well.anchor:
            return None
        spec, kind, cell = self.home.get(well_id), world_tables().classes[well.title], cell_at(well.x, well.y)
        physique = Physique(spec.kg, spec.density, spec.spin) if spec else physique_of(well, self.seed)
        wells, clockwise = Wells(self._wells_round(cell)), self.is_clockwise(well)
        specs = lay_out(well, wells, kind, physique.spin, spec.orbits if spec else ())
        if spec and not (specs and all(holds(well, wells, orbit.radius) for orbit in spec.orbits)):
            message = f"expected room for each named orbit of {well.name}, but another well takes over on one"
            raise ContentError(Fault(str(HOME_FILE), None, ("worlds", well_id), message))
        orbits = tuple(orbit_of(each, well, kind, clockwise) for each in specs)
        points = tuple(
            Orbit(point, "Halo", None, lagrange.RING, self.is_clockwise(point))
            for point in self.layout(cell).wells
            if point.id.startswith(well_id + lagrange.MARK)
        )
        return World(well, physique, orbits, points, self.seed, self._rate, spec) if orbits else None
