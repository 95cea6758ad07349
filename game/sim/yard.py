"""What a shipyard does: builds stations, and mends, rearms and rebuilds ships where they lie."""

import math

import numpy as np

from game.content.designs import Design
from game.content.stations import station_design
from game.sim.fragments import recentre
from game.sim.hull import hull_of
from game.sim.moorings import hold_moored
from game.sim.mounts import mounts_of
from game.sim.ships import Ship, in_colours
from game.sim.simulation import Simulation
from game.sim.stations import place_in, turn_rate
from game.sim.ties import Slot
from game.sim.wells import Well


def add_station(
    sim: Simulation,
    id: str,
    name: str,
    tier: int,
    defences: int,
    faction: str,
    well: Well,
    radius: float,
    bearing: float,
    clockwise: bool,
) -> Ship:
    """Puts a station on a ring round a well, now at `bearing` degrees."""
    slot = Slot(well.id, radius, bearing, clockwise)
    slot = slot._replace(bearing=(bearing - math.degrees(turn_rate(slot, well) * sim.seconds)) % 360)
    station = sim.launch(id, name, station_design(tier, defences), faction, place_in(slot, well, sim.tick))
    sim.stations[id] = slot
    return station


def rebuild(sim: Simulation, ship: Ship, design: Design) -> None:
    """Makes a ship a new one of some design, fully armed. It keeps its id, its orders and what cargo fits."""
    design = in_colours(design, ship.faction)
    hull = hull_of(design)
    if design.grid == ship.design.grid:  # the sections that it still has stay where they are
        recentre(ship.body, hull.centre[0] - ship.hull.centre[0], hull.centre[1] - ship.hull.centre[1])
    ship.design, ship.hull, ship.health = design, hull, (1.0,) * len(design.sections)
    ship.body["line_x"] = math.inf  # it may have grown, so its neighbours are looked for again
    ship.refit()
    sim.reshape(ship.row)
    hold_moored(sim)  # a larger hull stands farther out
    if ship.piloted:
        sim.mounts = np.concatenate([sim.mounts[sim.mounts["ship"] != ship.row], mounts_of(ship)])


def repair(sim: Simulation, ship: Ship) -> None:
    """Mends every section and replaces the lost ones. Tubes and racks gain no ordnance by it."""
    left = dict(sim.mounts[sim.mounts["ship"] == ship.row][["section", "ammo"]].tolist())
    rebuild(sim, ship, ship.design)
    for index in np.flatnonzero((sim.mounts["ship"] == ship.row) & (sim.mounts["reload"] == 0)):
        sim.mounts["ammo"][index] = left.get(sim.mounts["section"][index], 0)


def rearm(sim: Simulation, ship: Ship) -> None:
    mine = sim.mounts["ship"] == ship.row
    sim.mounts["ammo"][mine] = sim.mounts["magazine"][mine]


def ordnance_spent(sim: Simulation, ship: Ship) -> int:
    """How many torpedoes and probes `rearm` would load."""
    mounts = sim.mounts[(sim.mounts["ship"] == ship.row) & (sim.mounts["reload"] == 0)]
    return int((mounts["magazine"] - mounts["ammo"]).sum())
