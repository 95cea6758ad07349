"""One ship's weapons: its lock, which turret takes what, and its tubes, railgun and beam."""

import math
from typing import NamedTuple

import numpy as np

from game.content.orders import Order
from game.content.tuning import tuning
from game.content.weapons import weapons
from game.pilot.fire_control import FRIEND_ROOM
from game.pilot.plan import RefusalError
from game.pilot.sensors import Sensors
from game.pilot.targets import DEFENCE_RANGE, MAX_TRACKED, TAKEN, Torpedoes, list_incoming, role_of, share_guns
from game.sim import kinds
from game.sim.bodies import NO_ROW
from game.sim.compiled import Record, Records
from game.sim.mounts import BY_HAND
from game.sim.ordnance import launch, shine_beam
from game.sim.shapes import to_space
from game.sim.ships import Ship
from game.sim.simulation import Simulation

VERBS = "lock", "guns", "torpedo", "railgun", "beam", "probe"
FORESEEN = 1000.0  # m, or 4 s, of a torpedo's run: a friend beyond that has time to move
LOCK_MEMORY = 90  # ticks that a lock outlasts a loss of sight


class Incoming(NamedTuple):
    seconds: float
    row: int
    distance: float
    bearing: float


def _incoming(sim: Simulation, ship: Ship, guarding: float, within: float) -> Torpedoes:
    ordnance, found = np.fromiter(sim.ordnance.values(), np.int64), np.empty((len(sim.ordnance), TAKEN + 1))
    return found[: list_incoming(sim.bodies.rows, ordnance, ship.row, guarding, within, found)]


def incoming_at(sim: Simulation, ship: Ship, guarding: float = 0.0) -> list[Incoming]:
    """Torpedoes that are hunting this ship, or its allies within `guarding` metres. The soonest come first."""
    found = _incoming(sim, ship, guarding, math.inf).tolist() if sim.ordnance else ()
    return [Incoming(seconds, int(row), far, bearing) for seconds, row, far, bearing, _ in found]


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
        self._roles = np.array([role_of(weapon) for weapon in weapons()], np.int64)
        self._table: Records = None
        self._kinds: list[tuple[str, Record]] = []

    @property
    def mounts(self) -> list[Record]:
        return self._fitted(None)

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
            mount = self._insist_on("railgun")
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
            self._mine()

    def assign(self) -> None:
        """A few times a second: torpedoes come first for the turrets that can reach them, then the lock."""
        self._keep_lock()
        sim, ship = self._sim, self._ship
        threats = _incoming(sim, ship, DEFENCE_RANGE, DEFENCE_RANGE)[:MAX_TRACKED]
        self.was_busy = bool(len(threats) or self.lock)
        if ship.is_hulk:
            for mount in self.mounts:
                mount["target"], mount["manual"], mount["charging"] = NO_ROW, math.nan, 0
            return
        other = sim.ships.get(self.lock or "")
        hostile = other is not None and not other.is_hulk and self._sensors.are_hostile(ship, other)
        (x, y), free = self._aim_point(), self.attacking or (self.automatic and hostile)
        lock = sim.bodies.row_of.get(self.lock or "", NO_ROW), float(x), float(y), free
        by_hand = math.nan if self._by_hand is None else float(self._by_hand)
        share_guns(sim.mounts, self._roles, ship.row, ship.body["angle"], lock, by_hand, threats, len(threats))

    def ready(self, kind: str) -> Record | None:
        """A mount of this kind that could be used now."""
        idle = (mount for mount in self._fitted(kind) if not mount["wait"])
        return next((mount for mount in idle if mount["ammo"] or not mount["magazine"]), None)

    def friend_in_line(self) -> Ship | None:
        """One that a torpedo at the lock would fly into."""
        me = self._ship
        if (goal := self._sim.locate(self.lock or "")) is None:
            return None
        dx, dy = goal.x - me.motion.x, goal.y - me.motion.y
        far = max(math.hypot(dx, dy), 1.0)
        for friend in self._sim.piloted.values():
            if friend.team == me.team and friend.id not in (me.id, self.lock):
                x, y, *_ = friend.motion.relative_to(me.motion)
                along, aside = (x * dx + y * dy) / far, abs(x * dy - y * dx) / far
                if 0 < along < min(far, FORESEEN) and aside < friend.hull.radius + FRIEND_ROOM:
                    return friend
        return None

    def _fitted(self, kind: str | None) -> list[Record]:
        """Its mounts of a kind, or all. The simulation's table is replaced whenever a mount comes or goes."""
        if self._table is not (table := self._sim.mounts):
            mine = [table[index] for index in (table["ship"] == self._ship.row).nonzero()[0].tolist()]
            self._table, self._kinds = table, [(weapons()[mount["weapon"]].kind, mount) for mount in mine]
        return [mount for its_kind, mount in self._kinds if kind in (None, its_kind)]

    def _mine(self) -> None:
        sim, beams = self._sim, self._fitted("beam")
        if not beams or self.lock not in sim.bodies.row_of or self._ship.is_hulk:
            self.mining = False
        elif self._has_filled_the_hold():
            self.mining = False
            sim.report("ended", ship=self._ship.id, verb="beam", reason="the hold is full")
        else:
            shine_beam(sim, self._ship, beams[0], to_space(sim.body_of(self.lock or ""), *self._aim_point()))

    def _has_filled_the_hold(self) -> bool:
        """On the tick that it fills, only: lit again, the beam still cuts a way through."""
        ship = self._ship
        was, self._cargo = self._cargo, ship.cargo
        return ship.cargo > was and ship.cargo + tuning().mining.nugget > ship.hull.capacity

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

    def _insist_on(self, kind: str) -> Record:
        if (mount := self.ready(kind)) is not None:
            return mount
        if not (fitted := self._fitted(kind)):
            raise RefusalError("this ship has none")
        raise RefusalError("reloading" if any(mount["ammo"] or mount["reload"] for mount in fitted) else "none left")

    def _switch_beam(self, on: bool) -> None:
        if on:
            if not (beams := self._fitted("beam")):
                raise RefusalError("this ship has none")
            if self.lock not in self._sim.bodies.row_of:
                raise RefusalError("select a rock first")
            body, reach = self._sim.body_of(self.lock or ""), weapons()[beams[0]["weapon"]].range
            if math.dist(self._ship.motion[:2], (body["x"], body["y"])) - body["radius"] > reach:
                raise RefusalError(f"beyond its range of {reach:,.0f} m; MATCH first")
        self.mining, self._cargo = on, self._ship.cargo

    def _launch(self, kind: str) -> None:
        sim, ship, mount = self._sim, self._ship, self._insist_on(kind)
        target = sim.bodies.row_of.get(self.lock or "", NO_ROW)
        if kind == "probe":
            launch(sim, ship, mount, float(ship.body["angle"]))
            return
        if target == NO_ROW or sim.bodies.rows[target]["kind"] >= kinds.SMALL:
            raise RefusalError("no lock. Select a ship or a rock that is in sight")
        if friend := self.friend_in_line():
            raise RefusalError(f"{friend.name} is in the way")
        body, (x, y, *_) = sim.bodies.rows[target], ship.motion
        launch(sim, ship, mount, math.atan2(body["y"] - y, body["x"] - x), target)
        for tube in self._fitted("torpedo"):  # the tubes share one line of fire, so they take turns
            tube["wait"] = max(tube["wait"], tube["period"] // 2)
