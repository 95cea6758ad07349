"""Every sector's layout under one seed, live or not."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache

from game.content.cells import CELL, Cell, beyond, cells_round, home_of
from game.content.library import authored_sectors
from game.content.scenario import Scenario, SectorSpec
from game.sim.wells import Well
from game.world.layout import Layout, authored_layout, generated_layout

KEPT_LAYOUTS = 4096  # more than the widest map shows
CLAIMED = Layout("the scenario's own")


class Chart:
    def __init__(self, scenario: Scenario) -> None:
        self.seed = scenario.seed
        self.authored: dict[Cell, SectorSpec] = authored_sectors() | {spec.cell: spec for spec in scenario.sectors}
        self._own_wells = [Well.of(well) for well in scenario.wells]
        self._own_bodies = [body.at for bodies in (scenario.ships, scenario.asteroids) for body in bodies]
        self.layout = lru_cache(KEPT_LAYOUTS)(self._layout)

    def wells_in(self, cells: Iterable[Cell]) -> list[Well]:
        return [well for cell in cells for well in self.layout(cell).wells]

    def wells_reaching(self, cell: Cell) -> list[Well]:
        return [well for well in self.wells_in(cells_round(cell, 1)) if beyond(cell, well.x, well.y) < well.reach]

    def named(self, well_id: str) -> Well | None:
        cell = home_of(well_id)
        return next((well for well in self.layout(cell).wells if well.id == well_id), None) if cell else None

    def is_clockwise(self, well: Well) -> bool:
        """The one sense of everything that starts in orbit round a well, since two senses would collide."""
        return random.Random(f"{self.seed} {well.id} sense").random() < 0.5

    def lanes_round(self, well: Well) -> list[tuple[float, float]]:
        """The distances from a well between which no body may start."""
        return []

    def _layout(self, cell: Cell) -> Layout:
        """A cell stays empty if a well of the scenario reaches it, or if its world would bury one of its bodies."""
        if any(beyond(cell, well.x, well.y) < well.reach for well in self._own_wells):
            return CLAIMED
        layout = authored_layout(self.authored[cell]) if cell in self.authored else generated_layout(self.seed, cell)
        near = [at for at in self._own_bodies if beyond(cell, *at) < CELL] if layout.wells else []
        if any(math.dist(at, (w.x, w.y)) < w.radius + 100 for w in layout.wells if not w.anchor for at in near):
            return CLAIMED
        wells = {well.id: well for well in layout.wells}
        rings = (ring.model_copy(update={"clockwise": self.is_clockwise(wells[ring.well])}) for ring in layout.rings)
        return layout._replace(rings=tuple(rings))
