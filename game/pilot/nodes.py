"""Planned burns: a change of velocity at a moment on the coasting path."""

import math
from typing import NamedTuple

from game.content.orders import Order
from game.pilot.course import Centre, new_course
from game.pilot.prediction import PATH_TICKS, Path, predict
from game.sim.compiled import Records
from game.sim.simulation import Simulation
from game.sim.units import DT, ticks_in

BURN_SHARE = 0.9  # of the drive is planned on, so that the computer can catch up after a dodge
Vector = tuple[float, float]


class Node(NamedTuple):
    tick: int  # the middle of the burn
    prograde: float = 0.0  # m/s
    radial: float = 0.0

    @classmethod
    def of(cls, order: Order) -> "Node":
        return cls(ticks_in(order.time or 0.0), order.prograde or 0.0, order.radial or 0.0)

    @property
    def order(self) -> Order:
        return Order(verb="burn", time=self.tick * DT, prograde=self.prograde, radial=self.radial)

    @property
    def delta_v(self) -> float:
        return math.hypot(self.prograde, self.radial)


def node_axes(path: Path, sample: int) -> tuple[Vector, Vector]:
    """Unit vectors along the path, and square to it on the side away from the well (else to the right)."""
    at, well = path.at(sample), path.well_at(sample)
    px, py = (at.vx / at.speed, at.vy / at.speed) if at.speed > 1e-6 else (1.0, 0.0)
    side = -1.0 if well and (at.x - well.x) * py - (at.y - well.y) * px < 0 else 1.0
    return (px, py), (side * py, -side * px)


def burn_course(node: Node, coasting: Path, drive: float) -> Records:
    """The steady burn, centred on the node, that gives its change of velocity. The node is on `coasting`."""
    (px, py), (rx, ry) = node_axes(coasting, node.tick - coasting.tick)
    ticks = max(1, math.ceil(node.delta_v / (BURN_SHARE * drive * DT)))
    course = new_course(coasting.tick, Centre.GHOST)
    course["burn_x"] = (node.prograde * px + node.radial * rx) / (ticks * DT)
    course["burn_y"] = (node.prograde * py + node.radial * ry) / (ticks * DT)
    course["burn_from"] = node.tick - ticks // 2
    course["burn_until"] = node.tick - ticks // 2 + ticks
    return course


def planned_path(body: Records, sim: Simulation, course: Records) -> Path:
    """The path through a burn, and the usual length beyond it."""
    return predict(body, sim, max(0, int(course["burn_until"][0]) - sim.tick) + PATH_TICKS, course)
