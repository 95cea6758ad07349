"""Everything that moves, and the tick that moves it."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from game.content.designs import designs
from game.content.scenario import RockSpec, ShipSpec
from game.content.tuning import tuning
from game.sim.bodies import Bodies, Kind, Motion, blank_rows, motion_of
from game.sim.command import IDLE, Command
from game.sim.compiled import Records
from game.sim.events import Event
from game.sim.gravity import advance_all, feel
from game.sim.hull import hull_of
from game.sim.neighbours import Neighbours
from game.sim.rocks import rock_polygon, rock_rows
from game.sim.ships import Ship
from game.sim.space import Contact, Polygon, Space
from game.sim.units import DT
from game.sim.wells import Atlas, Well, Wells

SAME_CONTACT_TICKS = 30  # a gentle touch this soon after the last is the same contact, settling


class Simulation:
    def __init__(self, wells: Iterable[Well] = ()) -> None:
        self.tick = 0
        self.bodies = Bodies()
        self.wells = Wells()
        self.atlas: Atlas | None = None
        self.ships: dict[str, Ship] = {}
        self.beacons: dict[str, tuple[float, float]] = {}
        self.events: list[Event] = []  # since the owner last cleared them
        self._piloted: dict[str, Ship] = {}
        self._neighbours = Neighbours()
        self._space = Space(self.bodies, self._polygons_of)
        self._last_touch: dict[tuple[str, str], int] = {}
        self.set_wells(wells)

    @property
    def seconds(self) -> float:
        return self.tick * DT

    def step(self, commands: Mapping[str, Command]) -> None:
        rows, wells = self.bodies.rows, self.wells.table
        for ship in self._piloted.values():
            ship.obey(commands.get(ship.id, IDLE))
        near_a_touch, travel = self._neighbours.touching(rows, wells)
        self._space.hold(near_a_touch)
        advance_all(rows, wells)
        contacts = self._space.step(travel)
        self.tick += 1
        if contacts:
            self._suffer(contacts)

    def report(self, kind: str, **facts: Any) -> None:
        self.events.append(Event(self.tick, kind, facts))

    def set_wells(self, wells: Iterable[Well]) -> None:
        old, self.wells = self.wells, Wells(wells)
        self.wells.adopt(self.bodies.rows, old)
        feel(self.bodies.rows, self.wells.table)
        self._space.set_worlds(self.wells)
        self._neighbours.forget()

    def add_rocks(self, specs: Sequence[RockSpec], sector: int = 0) -> None:
        self._add([spec.id for spec in specs], rock_rows(specs), sector)

    def add_ship(self, spec: ShipSpec, sector: int = 0) -> Ship:
        design, new = designs()[spec.design], blank_rows(1)
        hull = hull_of(design)
        (new["x"], new["y"]), (new["vx"], new["vy"]) = spec.at, spec.velocity
        new["kind"], new["angle"] = Kind.SHIP, math.radians(spec.heading % 360)
        new["radius"], new["mass"], new["moment"] = hull.radius, hull.mass, hull.moment
        [row] = self._add([spec.id], new, sector)
        ship = Ship(spec.id, spec.name or spec.id, design, self.bodies, row, spec.pilot is not None)
        self.ships[ship.id] = ship
        if ship.piloted:
            self._piloted[ship.id] = ship
        return ship

    def remove_bodies(self, ids: Sequence[str]) -> None:
        for row in self.bodies.remove(ids):
            self._space.release(row)
        for body_id in ids:
            self.ships.pop(body_id, None)
            self._piloted.pop(body_id, None)

    def destroy(self, body_id: str) -> None:
        body = self.bodies.rows[self.bodies.row_of[body_id]]
        x, y, vx, vy = motion_of(body)
        self.report("destroyed", id=body_id, at=(x, y), velocity=(vx, vy), radius=float(body["radius"]))
        self.remove_bodies([body_id])

    def locate(self, thing: str) -> Motion | None:
        """Where a body, a well or a beacon is, if it still exists."""
        if thing in self.bodies.row_of:
            return motion_of(self.bodies.rows[self.bodies.row_of[thing]])
        if well := self.find_well(thing):
            return Motion(well.x, well.y)
        return Motion(*self.beacons[thing]) if thing in self.beacons else None

    def find_well(self, well_id: str) -> Well | None:
        return self.wells.named(well_id) or (self.atlas.named(well_id) if self.atlas else None)

    def wells_along(self, places: Iterable[tuple[float, float]]) -> Wells:
        return self.atlas.along(places) if self.atlas else self.wells

    def owner_of(self, row: int) -> Well | None:
        return self.wells.at(int(self.bodies.rows[row]["owner"]))

    def state_hash(self) -> str:
        rows = self.bodies.rows
        motion = np.stack([rows[key] for key in ("x", "y", "vx", "vy", "angle", "spin", "owner", "kind")])
        ships = [(ship.id, ship.health, ship.delta_v) for ship in self.ships.values()]
        return hashlib.sha256(motion.tobytes() + repr((self.tick, ships)).encode()).hexdigest()[:16]

    def _add(self, ids: Sequence[str], new: Records, sector: int) -> list[int]:
        new["sector"] = sector
        feel(new, self.wells.table)
        return self.bodies.add(ids, new)

    def _polygons_of(self, row: int) -> Sequence[Polygon]:
        ship = self.ships.get(self.bodies.ids[row])
        return ship.hull.polygons if ship else [rock_polygon(self.bodies.rows[row])]

    def _suffer(self, contacts: list[Contact]) -> None:
        recent = self.tick - SAME_CONTACT_TICKS
        self._last_touch = {pair: tick for pair, tick in self._last_touch.items() if tick > recent}
        wrecked: dict[str, None] = {}
        for a, b, speed, x, y in contacts:
            if (a, b) not in self._last_touch or speed > tuning().impact.bump_speed:
                self.report("contact", a=a, b=b, speed=speed, at=(x, y))
            self._last_touch[a, b] = self.tick
            for hit, other in ((a, b), (b, a)):
                ship = self.ships.get(hit)
                if ship and ship.strike(speed / (1 + ship.hull.mass / self._mass_of(other)), x, y):
                    wrecked[hit] = None
        for ship_id in wrecked:
            self.destroy(ship_id)

    def _mass_of(self, thing: str) -> float:
        row = self.bodies.row_of.get(thing)
        return math.inf if row is None else float(self.bodies.rows[row]["mass"])
