"""`wellward sector`: generated sectors, as JSON lines with a scenario's keys."""

import json
from typing import Any

from game.content.cells import Cell, cells_round
from game.content.designs import designs
from game.content.scenario import Scenario
from game.sim.hull import hull_of
from game.world.chart import Chart
from game.world.sectors import Sector, generate


def print_sectors(seed: int, cell: Cell, span: int) -> None:
    chart = Chart(Scenario(name="Sectors", seed=seed))
    for each in cells_round(cell, span):
        print(json.dumps(sector_line(chart, generate(chart, each))))


def sector_line(chart: Chart, sector: Sector) -> dict[str, Any]:
    wells = [
        {"id": w.id, "at": [w.x, w.y], "radius": w.radius, "mass": w.mass, "anchor": w.anchor, "name": w.name}
        | ({} if w.anchor else {"title": w.title, "look": w.look})
        for w in chart.layout(sector.cell).wells
    ]
    ships = [
        ship.model_dump(exclude_unset=True) | {"radius": hull_of(designs()[ship.design]).radius}
        for ship in sector.ships
    ]
    asteroids = [{"id": r.id, "at": r.at, "velocity": r.velocity, "radius": r.radius} for r in sector.asteroids]
    return {"cell": sector.cell, "wells": wells, "ships": ships, "asteroids": asteroids}
