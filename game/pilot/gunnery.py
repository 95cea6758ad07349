"""One ship's weapons: its lock, which turret takes what, and its tubes, railgun and beam."""

import math
from collections import Counter
from typing import NamedTuple

import numpy as np

from game.content.orders import Order
from game.content.tuning import tuning
from game.content.weapons import weapons
from game.pilot.plan import RefusalError
from game.pilot.rehearsal import Track
from game.pilot.sensors import Sensors
from game.sim import kinds
from game.sim.bodies import NO_ROW
from game.sim.compiled import Record, Records, kernel
from game.sim.gravity import length
from game.sim.mounts import BY_HAND, ready_mount
from game.sim.neighbours import Indices
from game.sim.ordnance import launch, shine_beam
from game.sim.shapes import to_space
from game.sim.ships import Ship
from game.sim.simulation import Simulation

VERBS = "lock", "guns", "torpedo", "railgun", "beam", "probe"
DEFENCE_RANGE = 1500.0  # m within which point defence takes a torpedo on
MAX_TRACKED = 6  # the most urgent torpedoes that one ship's turrets choose among
LOCK_MEMORY = 90  # ticks that a lock outlasts a loss of sight


class Incoming(NamedTuple):
    seconds: float
    row: int
    distance: float
    bearing: float


@kernel
def _list_incoming(rows: Records, ordnance: Indices, me: int, within: float, found: Track) -> int:
    count, ship = 0, rows[me]
    for row in ordnance:
        it = rows[row]
        dx, dy = it.x - ship.x, it.y - ship.y
        far = max(length(dx, dy), 1.0)
        if it.target == me or (far < within and it.target >= 0 and rows[it.target].team == ship.team != it.team):
            lag = max(0.0, it.cruise - ((ship.vx - it.vx) * dx + (ship.vy - it.vy) * dy) / far)
            found[count, 0] = (far + lag * lag / (2 * it.drive)) / it.cruise
            found[count, 1], found[count, 2], found[count, 3] = row, far, math.atan2(dy, dx)
            count += 1
    return count


def incoming_at(sim: Simulation, ship: Ship, guarding: float = 0.0) -> list[Incoming]:
    """Torpedoes that are hunting this ship, or its allies within `guarding` metres. The soonest come first."""
    if not sim.ordnance:
        return []
    found = np.empty((len(sim.ordnance), 4))
    count = _list_incoming(sim.bodies.rows, np.fromiter(sim.ordnance.values(), np.int64), ship.row, guarding, found)
    return [Incoming(seconds, int(row), far, bearing) for seconds, row, far, bearing in sorted(found[:count].tolist())]


class Gunnery:
    def __init__(self, ship: Ship, sim: Simulation, sensors: Sensors) -> None:
        self._ship, self._sim, self._sensors = ship, sim, sensors
        self.lock: str | None = None
        self.section: int | None = None
        self.automatic = True  # the turrets fire on a hostile lock by themselves
        self.attacking = False  # and on any lock
        self.mining = False
        self.was_busy = False  # some turret had a target, which it must be told to let go
        self.last_seen = 0
        self._by_hand: float | None = None
        self._cargo = math.inf  # kg aboard when the beam last shone

    @property
    def mounts(self) -> list[Record]:
        mounts = self._sim.mounts
        return [mounts[index] for index in np.flatnonzero(mounts["ship"] == self._ship.row).tolist()]

    def give(self, order: Order) -> None:
        if self._ship.is_hulk:
            raise RefusalError("the ship is a hulk")
        if order.verb == "lock":
            self._take_lock(order.target, order.section)
        elif order.verb == "guns":
            self.automatic = not self.automatic if order.on is None else order.on
        elif order.verb == "beam":
            self._switch_beam(not self.mining if order.on is None else order.on)
        elif order.verb == "railgun":
            mount = self._ready("railgun")
            mount["charging"] = BY_HAND
            self._sim.report("charging", ship=self._ship.id)
        else:
            self._launch(order.verb)
        self.assign()

    def stand_guard(self) -> None:
        """Locks on the nearest foe under power, for a station, which has nobody to choose one."""
        here = self._ship.motion[:2]
        foes = (foe for foe in self._sensors.foes_of(self._ship) if not foe.is_hulk)
        nearest = min(foes, key=lambda foe: math.dist(foe.motion[:2], here), default=None)
        self._take_lock(nearest.id if nearest else None, None)

    def work(self, by_hand: float | None) -> None:
        """Each tick. `by_hand` is the bearing that the pilot is firing along."""
        if by_hand != self._by_hand:
            self._by_hand = by_hand
            self.assign()
        if self.mining:
            mount = next((mount for mount in self.mounts if _kind(mount) == "beam"), None)
            if mount is None or self.lock not in self._sim.bodies.row_of or self._ship.is_hulk:
                self.mining = False
            elif self._has_filled_the_hold():
                self.mining = False
                self._sim.report("ended", ship=self._ship.id, verb="beam", reason="the hold is full")
            else:
                shine_beam(
                    self._sim, self._ship, mount, to_space(self._sim.body_of(self.lock or ""), *self._aim_point())
                )

    def assign(self) -> None:
        """A few times a second: torpedoes come first for the turrets that can reach them, then the lock."""
        self._keep_lock()
        sim, ship, mounts = self._sim, self._ship, self.mounts
        locked, aim = sim.bodies.row_of.get(self.lock or "", NO_ROW), self._aim_point()
        other = sim.ships.get(self.lock or "")
        hostile = other is not None and not other.is_hulk and self._sensors.are_hostile(ship, other)
        free = self.attacking or (self.automatic and hostile)
        threats = [each for each in incoming_at(sim, ship, DEFENCE_RANGE) if each.distance < DEFENCE_RANGE][
            :MAX_TRACKED
        ]
        self.was_busy = bool(threats or self.lock)
        taken = Counter(sim.mounts["target"][sim.mounts["ship"] != ship.row].tolist() if threats else ())
        for mount in mounts:
            if ship.is_hulk:
                mount["target"], mount["manual"], mount["charging"] = NO_ROW, math.nan, 0
            elif _kind(mount) == "turret":
                threat = self._threat_for(mount, threats, taken)
                _point(mount, threat.row if threat else locked, (0.0, 0.0) if threat else aim)
                mount["free"] = bool(threat) or free
                mount["manual"] = math.nan if self._by_hand is None else self._by_hand
            elif _kind(mount) == "railgun":
                _point(mount, locked, aim)

    def _has_filled_the_hold(self) -> bool:
        """On the tick that it fills, only: lit again, the beam still cuts a way through."""
        ship = self._ship
        was, self._cargo = self._cargo, ship.cargo
        return ship.cargo > was and ship.cargo + tuning().mining.nugget > ship.hull.capacity

    def _threat_for(self, mount: Record, threats: list[Incoming], taken: Counter[int]) -> Incoming | None:
        if not threats or not weapons()[mount["weapon"]].point_defence:
            return None
        facing = self._ship.body["angle"] + mount["facing"]
        in_arc = (each for each in threats if abs(math.remainder(each.bearing - facing, math.tau)) < mount["arc"])
        threat = min(in_arc, key=lambda each: taken[each.row], default=None)
        if threat:
            taken[threat.row] += 1
        return threat

    def _take_lock(self, target: str | None, section: int | None) -> None:
        if target is not None and (target == self._ship.id or not self._sensors.can_lock(self._ship, target)):
            self.lock = self.section = None
            raise RefusalError("the target is out of sight")
        self.mining &= target == self.lock
        self.lock, self.section, self.last_seen = target, section, self._sim.tick

    def _keep_lock(self) -> None:
        if self.lock is None:
            return
        if self._sensors.can_lock(self._ship, self.lock):
            self.last_seen = self._sim.tick
        elif self.lock not in self._sim.bodies.row_of or self._sim.tick - self.last_seen > LOCK_MEMORY:
            self.lock = None
        other = self._sim.ships.get(self.lock or "")
        if other is None or self.section not in other.hull.present:
            self.section = None

    def _aim_point(self) -> tuple[float, float]:
        """The chosen section, or else the one nearest the middle, where a broken hull may have a hole."""
        if (other := self._sim.ships.get(self.lock or "")) is None:
            return 0.0, 0.0
        if self.section is not None and self.section in other.hull.present:
            return other.hull.offsets[self.section]
        return other.hull.heart

    def _ready(self, kind: str) -> Record:
        if (mount := ready_mount(self._sim.mounts, self._ship.row, kind)) is not None:
            return mount
        fitted = [mount for mount in self.mounts if _kind(mount) == kind]
        if not fitted:
            raise RefusalError("this ship has none")
        raise RefusalError("reloading" if any(mount["ammo"] or mount["reload"] for mount in fitted) else "none left")

    def _switch_beam(self, on: bool) -> None:
        if on:
            beam = next((mount for mount in self.mounts if _kind(mount) == "beam"), None)
            if beam is None:
                raise RefusalError("this ship has none")
            if self.lock not in self._sim.bodies.row_of:
                raise RefusalError("select a rock first")
            body, reach = self._sim.body_of(self.lock or ""), weapons()[beam["weapon"]].range
            if math.dist(self._ship.motion[:2], (body["x"], body["y"])) - body["radius"] > reach:
                raise RefusalError(f"beyond its range of {reach:,.0f} m; MATCH first")
        self.mining, self._cargo = on, self._ship.cargo

    def _launch(self, kind: str) -> None:
        sim, ship, mount = self._sim, self._ship, self._ready(kind)
        target = sim.bodies.row_of.get(self.lock or "", NO_ROW)
        if kind == "probe":
            launch(sim, ship, mount, float(ship.body["angle"]))
            return
        if target == NO_ROW or sim.bodies.rows[target]["kind"] >= kinds.SMALL:
            raise RefusalError("no lock. Select a ship or a rock that is in sight")
        body, (x, y, *_) = sim.bodies.rows[target], ship.motion
        launch(sim, ship, mount, math.atan2(body["y"] - y, body["x"] - x), target)
        for tube in self.mounts:  # the tubes share one line of fire, so they take turns
            if _kind(tube) == "torpedo":
                tube["wait"] = max(tube["wait"], tube["period"] // 2)


def _kind(mount: Record) -> str:
    return weapons()[int(mount["weapon"])].kind


def _point(mount: Record, row: int, aim: tuple[float, float]) -> None:
    if mount["target"] != row or not mount["solved"]:
        mount["flight"] = 0.0
    mount["target"], (mount["aim_x"], mount["aim_y"]) = row, aim
