"""What a player finds by eye, by moving a node or the cursor until the drawn path looks right."""

import math
from collections.abc import Callable, Iterable

import numpy as np

from game.content.orders import Order
from game.content.weapons import weapons
from game.pilot.nodes import Node, burn_course, planned_path
from game.pilot.prediction import Path, predict, round_path
from game.pilot.rehearsal import X, Y
from game.play.flight import Flight
from game.play.script.readings import apsides
from game.sim import kinds
from game.sim.bodies import Motion
from game.sim.command import Command
from game.sim.compiled import Record
from game.sim.mounts import ready_mount
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from game.sim.wells import Well

GOOD_PASS = 150.0  # m from the middle of a well's band, within which a path needs no mending
CHEAP = 2.0  # m of miss that one m/s is worth
SIDEWAYS = 20.0  # m/s² at most by hand, which leaves enough of the drive to hold the ship up


def _nearest(path: Path, x: float, y: float) -> tuple[int, float]:
    gaps = np.hypot(path.track[:, X] - x, path.track[:, Y] - y)
    return int(gaps.argmin()), float(gaps.min())


def _best_burn(sim: Simulation, ship: Ship, nodes: Iterable[Node], cost: Callable[[Node, Path], float]) -> Order | None:
    body = sim.bodies.copy_of(ship.row)
    coasting = predict(body, sim)

    def price(node: Node) -> float:
        path = planned_path(body, sim, burn_course(node, coasting, ship.handling.drive))
        return math.inf if path.strikes else cost(node, path)

    reachable = (node for node in nodes if node.delta_v and node.tick < sim.tick + len(coasting.track) - 60)
    best = min(reachable, key=price, default=None)
    return best.order if best else None


def _miss(well: Well, path: Path) -> float:
    sample, gap = _nearest(path, well.x, well.y)
    return abs(gap - sum(well.band) / 2) + 1e4 * (path.well_at(sample) != well)


def transfer(flight: Flight, ship: Ship, well_id: str) -> Order | None:
    """A prograde burn that passes through a well's band, unless the path does already."""
    sim, well = flight.sim, flight.sim.wells.named(well_id)
    if well is None or _miss(well, predict(sim.bodies.copy_of(ship.row), sim)) < 4 * GOOD_PASS:
        return None
    nodes = (Node(sim.tick + ticks_in(wait), push) for wait in range(4, 116, 3) for push in range(10, 70, 8))
    return _best_burn(sim, ship, nodes, lambda node, path: _miss(well, path) + CHEAP * node.delta_v)


def capture(flight: Flight, ship: Ship, well_id: str) -> Order | None:
    """Retrograde at the lowest point, by as much as makes the roundest orbit."""
    sim, well = flight.sim, flight.sim.wells.named(well_id)
    if well is None or apsides(ship.motion, well)[1] < math.inf:
        return None
    lowest, _ = _nearest(predict(sim.bodies.copy_of(ship.row), sim, ticks_in(60)), well.x, well.y)
    nodes = (Node(sim.tick + max(lowest, ticks_in(4)), -push) for push in range(4, 120, 4))

    def spread(node: Node, path: Path) -> float:
        low, high = apsides(path.at(node.tick - sim.tick + ticks_in(3)), well)
        return high - low

    return _best_burn(sim, ship, nodes, spread)


def nudge(sim: Simulation, ship: Ship, well_id: str, radius: float) -> float:
    """Which way to slide, 1 for port, so that the path goes clockwise round a world at some radius."""
    if (well := sim.wells.named(well_id)) is None:
        return 0.0
    path = predict(sim.bodies.copy_of(ship.row), sim)
    sample, gap = _nearest(path, well.x, well.y)
    there = path.at(sample)
    clockwise = (there.x - well.x) * there.vy < (there.y - well.y) * there.vx
    short = radius - (gap if clockwise else -gap)
    if path.strikes and path.strikes != well:
        return 1.0
    return math.copysign(min(1.0, abs(short) / 400), short) if abs(short) > GOOD_PASS / 3 else 0.0


def loaded_mortar(sim: Simulation, ship: Ship) -> Record | None:
    return ready_mount(sim.mounts, ship.row, "turret")


def lob(sim: Simulation, ship: Ship, mortar: Record, target: str) -> float | None:
    """The bearing whose curve passes nearest to a target. It holds the last one while the barrel swings to it."""
    if (place := sim.locate(target)) is None:
        return None

    def miss(bearing: float) -> float:
        return _nearest(round_path(mortar, sim, bearing, int(mortar["life"])), place.x, place.y)[1]

    if ship.command.fire is not None and miss(ship.command.fire) < weapons()[mortar["weapon"]].fuse:
        return ship.command.fire
    rough = min(np.radians(np.arange(0, 360, 3.0)).tolist(), key=miss)
    return float(min((rough + math.radians(step / 5) for step in range(-15, 16)), key=miss))


def falls_on(sim: Simulation, thing: str) -> tuple[float, float] | None:
    """Where a body would meet the ground, if it were let go now."""
    path = predict(sim.bodies.copy_of(sim.bodies.row_of[thing]), sim, ticks_in(60))
    return path.at(-1)[:2] if path.strikes else None


def arc_to(ship: Ship, well: Well, place: Motion) -> float:
    """How far anticlockwise round a well a place is from the ship, in rad."""
    here, there = (math.atan2(each.y - well.y, each.x - well.x) for each in (ship.motion, place))
    return math.remainder(there - here, math.tau)


def polar(motion: Motion, well: Well) -> tuple[float, float, float]:
    """The distance from a well's centre, and the speeds outward and anticlockwise."""
    x, y, vx, vy = motion.relative_to(Motion(well.x, well.y))
    r = math.hypot(x, y)
    return r, (x * vx + y * vy) / r, (x * vy - y * vx) / r


def steer(ship: Ship, well: Well, place: Motion, above: float, pace: float) -> Command:
    """By hand, round a world and never through it, to a height above a place. It gains at most `pace` m/s."""
    (r, climb, along), (their_r, _, their_along) = polar(ship.motion, well), polar(place, well)
    gain = np.clip(0.2 * r * arc_to(ship, well, place), -pace, pace)
    up = np.clip(0.3 * (their_r + above - r), -pace, pace) - climb + well.pull(r) - along * along / r
    forward = np.clip(their_along + gain - along, -SIDEWAYS, SIDEWAYS)
    heading = math.atan2(ship.motion.y - well.y, ship.motion.x - well.x) + math.atan2(forward, up)
    aimed = math.cos(heading - float(ship.body["angle"])) > 0.8
    return Command(throttle=min(1.0, math.hypot(up, forward) / ship.handling.drive) * aimed, heading=heading)


def railgun_is_idle(sim: Simulation, ship: Ship) -> bool:
    railgun = ready_mount(sim.mounts, ship.row, "railgun")
    return railgun is not None and not railgun["charging"]


def biggest_rock(sim: Simulation) -> str:
    rows = sim.bodies.rows
    return sim.bodies.ids[int(np.where(rows["kind"] == kinds.ASTEROID, rows["radius"], 0).argmax())]
