"""Everything that is in space. The tick, in tick.py, is what changes it."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from game.content.designs import Design, designs
from game.content.factions import factions
from game.content.scenario import RockSpec, ShipSpec
from game.sim import kinds
from game.sim.bodies import NO_ROW, Bodies, Motion, blank_rows, motion_of
from game.sim.compiled import Record, Records
from game.sim.events import Event
from game.sim.gravity import advance_all, feel
from game.sim.hull import hull_of
from game.sim.mounts import MOUNT, mounts_of
from game.sim.neighbours import Neighbours
from game.sim.rocks import Carving, Crater, rock_polygon, rock_rows, unit_edges
from game.sim.rounds import Rounds
from game.sim.shapes import Edges, Polygon
from game.sim.ships import Ship, in_colours
from game.sim.space import Contact, Space
from game.sim.ties import Mooring, Slot, Tether
from game.sim.units import DT
from game.sim.wells import Atlas, Well, Wells


class Simulation:
    def __init__(self, wells: Iterable[Well] = (), seed: int = 0) -> None:
        self.tick, self.seed, self.made = 0, seed, 0
        self.wells = Wells()
        self.atlas: Atlas | None = None
        self.beacons: dict[str, tuple[float, float]] = {}
        self.bodies, self.rounds = Bodies(), Rounds()
        self.ships: dict[str, Ship] = {}  # wreckage too
        self.piloted: dict[str, Ship] = {}
        self.stations: dict[str, Slot] = {}
        self.landed: dict[str, Mooring] = {}
        self.docked: dict[str, Mooring] = {}
        self.tethers: dict[str, Tether] = {}
        self.shooters = [""]  # the ids of ships by their `source` number, which outlives them
        self.mounts: Records = np.zeros(0, MOUNT)
        self.ordnance: dict[str, int] = {}  # the rows of torpedoes and probes
        self.carvings: dict[int, Carving] = {}  # by row
        self.craters: dict[str, list[Crater]] = {}  # still to be cut
        self.fragments: dict[str, None] = {}  # oldest first
        self.graced: dict[str, str] = {}  # with their parents
        self.wounded: dict[str, str] = {}  # this tick, and by what
        self.last_touch: dict[tuple[str, str], int] = {}
        self.events: list[Event] = []  # for whoever watches, who clears them
        self.beams: dict[str, tuple[int, float, float]] = {}  # lit this tick, by ship: the section, and the line
        self._neighbours = Neighbours()
        self._space = Space(self.bodies, self.polygons_of)
        self.set_wells(wells)

    @property
    def seconds(self) -> float:
        return self.tick * DT

    def move(self) -> list[Contact]:
        """Takes everything one tick on."""
        rows, wells = self.bodies.rows, self.wells.table
        near_a_touch, travel = self._neighbours.touching(rows, wells)
        self._space.hold(near_a_touch)
        advance_all(rows, wells)
        if len(self.rounds.rows):
            self.rounds.fly(wells)
        self.tick += 1
        return self._space.step(travel)

    def report(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(self.tick, kind, facts))

    def set_wells(self, wells: Iterable[Well]) -> None:
        old, self.wells = self.wells, Wells(wells)
        for rows in (self.bodies.rows, self.rounds.rows):
            self.wells.adopt(rows, old)
            feel(rows, self.wells.table)
        self.rounds.rows["end_well"] = -1
        self._space.set_worlds(self.wells)
        self._neighbours.forget()

    def new_id(self, word: str) -> str:
        self.made += 1
        return self.new_id(word) if self.locate(made := f"{word}:{self.made}") else made

    def add(self, ids: Sequence[str], new: Records, sector: int = 0) -> list[int]:
        new["sector"] = sector
        feel(new, self.wells.table)
        return self.bodies.add(ids, new)

    def add_rocks(self, specs: Sequence[RockSpec], sector: int = 0) -> None:
        self.add([spec.id for spec in specs], rock_rows(specs), sector)

    def add_ship(self, spec: ShipSpec, sector: int = 0) -> Ship:
        faction = spec.faction or (factions().player if spec.pilot == "player" else factions().others)
        design, start = designs()[spec.design], Motion(*spec.at, *spec.velocity)
        return self.launch(
            spec.id, spec.name or spec.id, design, faction, start, spec.heading, bool(spec.pilot), sector
        )

    def launch(
        self,
        ship_id: str,
        name: str,
        design: Design,
        faction: str,
        start: Motion,
        heading: float = 0.0,
        piloted: bool = True,
        sector: int = 0,
    ) -> Ship:
        design, new = in_colours(design, faction), blank_rows(1)
        new["x"], new["y"], new["vx"], new["vy"] = start
        new["kind"], new["angle"] = kinds.SHIP, math.radians(heading % 360)
        [row] = self.add([ship_id], new, sector)
        sound = (1.0,) * len(design.sections)
        ship = Ship(ship_id, name, design, self.bodies, row, hull_of(design), sound, piloted, faction)
        self.ships[ship.id] = ship
        if ship.piloted:
            self.piloted[ship.id] = ship
            ship.body["team"], ship.body["source"] = ship.team, len(self.shooters)
            self.shooters.append(ship.id)
            self.mounts = np.concatenate([self.mounts, mounts_of(ship)])
        return ship

    def remove_bodies(self, ids: Sequence[str]) -> None:
        gone = self.bodies.remove(ids)
        for body_id, row in zip(ids, gone, strict=True):
            self._space.release(row)
            self.carvings.pop(row, None)
            for register in (self.ships, self.ordnance, self.craters, self.fragments, self.graced, self.stations):
                register.pop(body_id, None)
            if self.piloted.pop(body_id, None):
                self.mounts = self.mounts[self.mounts["ship"] != row]
        self._untie()
        # A freed row will be used again, so nothing may go on aiming at it.
        freed = np.append(self.bodies.rows["kind"] == kinds.FREE, False)
        for aiming in (self.mounts["target"], self.bodies.rows["target"], self.bodies.rows["host"]):
            aiming[freed[aiming]] = NO_ROW

    def _untie(self) -> None:
        """Lets go of whatever has lost one of its ends."""
        there = self.bodies.row_of
        self.landed = {ship: mooring for ship, mooring in self.landed.items() if ship in there}
        for ties, ended in ((self.docked, "undocked"), (self.tethers, "untethered")):
            for ship, (target, _) in list(ties.items()):
                if ship not in there or target not in there:
                    del ties[ship]
                    self.report(ended, ship=ship, target=target)

    def destroy(self, body_id: str) -> None:
        body = self.body_of(body_id)
        (x, y, vx, vy), kind = motion_of(body), kinds.NAMES[body["kind"]]
        cause = {"by": self.wounded[body_id]} if body_id in self.wounded else {}
        well = self.wells.at(int(body["owner"]))
        place = {"at": (x, y), "velocity": (vx, vy), "radius": float(body["radius"]), "well": well and well.id}
        self.report("destroyed", id=body_id, kind=kind, **place, **cause)
        self.remove_bodies([body_id])

    def reshape(self, row: int) -> None:
        """Call when a body's outline or mass has changed."""
        self._space.release(row)

    def is_near_a_touch(self, row: int) -> bool:
        return self._space.holds(row)

    def body_of(self, body_id: str) -> Record:
        return self.bodies.rows[self.bodies.row_of[body_id]]

    def mass_of(self, thing: str) -> float:
        return float(self.body_of(thing)["mass"]) if thing in self.bodies.row_of else math.inf

    def roped_to(self, thing: str) -> Tether | None:
        """Its tether as seen from its own end, whether it is the tug or the load."""
        tugs = (Tether(tug, rope) for tug, (load, rope) in self.tethers.items() if load == thing)
        return self.tethers.get(thing) or next(tugs, None)

    def is_moored(self, thing: str) -> bool:
        return thing in self.landed or thing in self.docked

    def locate(self, thing: str) -> Motion | None:
        """Where a body, a well or a beacon is, if it still exists."""
        if thing in self.bodies.row_of:
            return motion_of(self.body_of(thing))
        if well := self.find_well(thing):
            return Motion(well.x, well.y)
        return Motion(*self.beacons[thing]) if thing in self.beacons else None

    def find_well(self, well_id: str) -> Well | None:
        return self.wells.named(well_id) or (self.atlas.named(well_id) if self.atlas else None)

    def wells_along(self, places: Iterable[tuple[float, float]]) -> Wells:
        return self.atlas.along(places) if self.atlas else self.wells

    def owner_of(self, row: int) -> Well | None:
        return self.wells.at(int(self.bodies.rows[row]["owner"]))

    def polygons_of(self, row: int) -> Sequence[Polygon]:
        """A body's collider, in convex parts."""
        if ship := self.ships.get(self.bodies.ids[row]):
            return ship.hull.polygons
        return self.carvings[row].triangles if row in self.carvings else [rock_polygon(self.bodies.rows[row])]

    def edges_of(self, row: int) -> tuple[Edges, float]:
        """A body's edges, and what to scale them by."""
        if ship := self.ships.get(self.bodies.ids[row]):
            return ship.hull.edges, 1.0
        if row in self.carvings:
            return self.carvings[row].edges, 1.0
        body = self.bodies.rows[row]
        return unit_edges(int(body["outline"])), float(body["radius"])

    def state_hash(self) -> str:
        keys = "x", "y", "vx", "vy", "angle", "spin", "owner", "kind"
        motion = b"".join(rows[key].tobytes() for rows in (self.bodies.rows, self.rounds.rows) for key in keys)
        ships = [(ship.id, ship.health, ship.delta_v, ship.cargo) for ship in self.ships.values()]
        return hashlib.sha256(motion + repr((self.tick, ships)).encode()).hexdigest()[:16]
