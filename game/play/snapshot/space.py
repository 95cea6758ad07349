"""All that is in a simulation, as plain data, and back."""

from functools import lru_cache
from typing import Annotated

import numpy as np
import shapely
from pydantic import Field

from game.content.designs import Design, Paint
from game.content.factions import factions
from game.content.fields import MAX_COORDINATE, MAX_SPEED, Point
from game.content.stations import StationDesign
from game.content.weapons import weapon_keys, weapon_number
from game.play.snapshot.tables import State, Table, check_range
from game.sim import kinds
from game.sim.bodies import blank_rows
from game.sim.command import Command
from game.sim.compiled import Records
from game.sim.hull import hull_of
from game.sim.mounts import MOUNT
from game.sim.outlines import OUTLINES
from game.sim.rocks import Carving, Crater
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.ties import Mooring, Slot, Tether
from game.sim.wells import Well

_REDRAWN = "last_x", "last_y", "last_angle", "line_x", "line_y"  # found again by the next tick
_FAR, _FAST = 100 * MAX_COORDINATE, 10 * MAX_SPEED  # beyond what years of coasting, or any collision, can reach
_LONG = 1e5  # s: longer than any round flies; aiming steps through the whole flight


class DesignState(State):
    """Whole, since a refit or a mod may have made it."""

    name: str
    paint: Paint
    grid: tuple[str, ...]


class ShipState(State):
    id: str
    name: str
    design: DesignState
    health: tuple[Annotated[float, Field(ge=0, le=1)], ...]
    piloted: bool
    faction: str | None
    command: Command
    delta_v: float
    cargo: float
    spoil: float
    fleeing: bool
    lit_at: int
    is_station: bool = False


class CarvingState(State):
    outline: list[Point]
    centre: Point
    whole_radius: float
    uncracked: float


class SpaceState(State):
    tick: Annotated[int, Field(ge=0, lt=2**31)]
    made: int
    wells: list[Well]
    beacons: dict[str, Point]
    weapons: list[str]  # what the numbers in the tables' `weapon` columns stand for
    ids: list[str]  # by row, and empty for a free one
    bodies: Table
    rounds: Table
    mounts: Table
    ships: list[ShipState]
    shooters: list[str]
    ordnance: list[str]
    carvings: dict[str, CarvingState]
    craters: dict[str, list[Crater]]
    fragments: list[str]
    graced: dict[str, str]
    touches: list[tuple[str, str, int]]
    stations: dict[str, Slot] = Field(default_factory=dict)
    landed: dict[str, Mooring] = Field(default_factory=dict)
    docked: dict[str, Mooring] = Field(default_factory=dict)
    tethers: dict[str, Tether] = Field(default_factory=dict)


def capture_space(sim: Simulation) -> SpaceState:
    ids = sim.bodies.ids.copy()
    for row in np.flatnonzero(sim.bodies.rows["kind"] == kinds.FREE).tolist():
        ids[row] = ""
    return SpaceState(
        tick=sim.tick,
        made=sim.made,
        wells=list(sim.wells),
        beacons=sim.beacons,
        weapons=weapon_keys(),
        ids=ids,
        bodies=Table.of(sim.bodies.rows, (*_REDRAWN, "line_vx", "line_vy")),
        rounds=Table.of(sim.rounds.rows, _REDRAWN),
        mounts=Table.of(sim.mounts),
        ships=[ShipState.model_validate(ship) for ship in sim.ships.values()],
        shooters=sim.shooters,
        ordnance=list(sim.ordnance),
        carvings={ids[row]: _capture_carving(carving) for row, carving in sim.carvings.items()},
        craters=sim.craters,
        fragments=list(sim.fragments),
        graced=sim.graced,
        touches=[(a, b, tick) for (a, b), tick in sim.last_touch.items()],
        stations=sim.stations,
        landed=sim.landed,
        docked=sim.docked,
        tethers=sim.tethers,
    )


def _capture_carving(carving: Carving) -> CarvingState:
    outline = [(x, y) for x, y in shapely.get_coordinates(carving.shape).tolist()]
    return CarvingState(
        outline=outline, centre=carving.centre, whole_radius=carving.whole_radius, uncracked=carving.uncracked
    )


def restore_space(sim: Simulation, state: SpaceState) -> None:
    """Into a simulation that has no bodies yet."""
    sim.tick, sim.made, sim.beacons, sim.shooters = state.tick, state.made, dict(state.beacons), list(state.shooters)
    sim.set_wells(state.wells)
    _restore_tables(sim, state)
    row_of = sim.bodies.row_of
    sim.ships = {ship.id: _restore_ship(sim, ship) for ship in state.ships}
    sim.piloted = {ship.id: ship for ship in sim.ships.values() if ship.piloted}
    sim.ordnance = {each: row_of[each] for each in state.ordnance}
    sim.carvings = {
        row_of[rock]: Carving(shapely.Polygon(each.outline), each.centre, each.whole_radius, each.uncracked)
        for rock, each in state.carvings.items()
    }
    sim.craters = {rock: list(craters) for rock, craters in state.craters.items()}
    sim.fragments, sim.graced = dict.fromkeys(state.fragments), dict(state.graced)
    sim.last_touch = {(a, b): tick for a, b, tick in state.touches}
    _restore_ties(sim, state)


def _restore_ties(sim: Simulation, state: SpaceState) -> None:
    sim.stations, sim.landed, sim.docked = dict(state.stations), dict(state.landed), dict(state.docked)
    sim.tethers = dict(state.tethers)
    ships = [*sim.stations, *sim.landed, *sim.docked, *sim.tethers, *(host for host, _ in sim.docked.values())]
    if not all(ship in sim.ships for ship in ships) or any(host in sim.docked for host, _ in sim.docked.values()):
        raise ValueError("something is moored or tethered that cannot be")
    if not all(load in sim.bodies.row_of and 1 <= rope < _FAR for load, rope in sim.tethers.values()):
        raise ValueError("a tether has no load or no length")
    bearings = [tie.bearing for ties in (sim.stations, sim.landed, sim.docked) for tie in ties.values()]
    if not all(0 <= each <= 360 for each in bearings) or not all(1 <= s.radius < _FAR for s in sim.stations.values()):
        raise ValueError("a bearing or a station's ring is out of range")


def body_rows(table: Table, sim: Simulation) -> Records:
    """Rows that are safe for the kernels to read."""
    rows, wells = table.fill(blank_rows(table.count), "line_x"), len(sim.wells.table)
    check_range(rows, x=(-_FAR, _FAR), y=(-_FAR, _FAR), vx=(-_FAST, _FAST), vy=(-_FAST, _FAST))
    check_range(rows, owner=(-1, wells - 1), first_well=(0, wells), end_well=(-1, wells), radius=(0, MAX_COORDINATE))
    check_range(rows, kind=(0, len(kinds.NAMES) - 1), outline=(0, OUTLINES - 1), source=(0, len(sim.shooters) - 1))
    rows["last_x"], rows["last_y"], rows["last_angle"] = rows["x"], rows["y"], rows["angle"]
    return rows


def _restore_tables(sim: Simulation, state: SpaceState) -> None:
    bodies, rounds = body_rows(state.bodies, sim), body_rows(state.rounds, sim)
    sim.mounts = state.mounts.fill(np.zeros(state.mounts.count, MOUNT), "want", "manual")
    check_range(sim.mounts, ship=(0, len(bodies) - 1), target=(-1, len(bodies) - 1), flight=(0, _LONG))
    check_range(bodies, target=(-1, len(bodies) - 1), host=(-1, len(bodies) - 1))
    for rows in (bodies, rounds, sim.mounts):
        rows["weapon"] = np.array([weapon_number(key) for key in state.weapons])[rows["weapon"]]
    names = [each or f" {row}" for row, each in enumerate(state.ids)]  # no id begins with a space
    sim.bodies.add(names, bodies)
    sim.bodies.remove([name for name, each in zip(names, state.ids, strict=True) if not each])
    sim.rounds.spare(len(rounds))[:] = rounds
    sim.rounds.admit(len(rounds))


@lru_cache(maxsize=64)
def _design(name: str, paint: Paint, grid: tuple[str, ...], is_station: bool) -> Design:
    """Not checked as content is: a later change of tuning must not refuse a ship that is already flying."""
    return (StationDesign if is_station else Design).model_construct(name=name, paint=paint, grid=grid)


def _restore_ship(sim: Simulation, state: ShipState) -> Ship:
    design = _design(state.design.name, state.design.paint, state.design.grid, state.is_station)
    if len(state.health) != len(design.sections) or state.faction not in (None, *factions().factions):
        raise ValueError(f"{state.name} is no ship that this game knows")
    hull = hull_of(design, tuple(section for section, left in enumerate(state.health) if left))
    ship = Ship(state.id, state.name, design, sim.bodies, sim.bodies.row_of[state.id], hull, state.health)
    state.pour(ship, "design", "is_station")
    ship.refit()
    return ship
