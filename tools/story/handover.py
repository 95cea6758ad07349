"""Chapter 4."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from game.content.orders import Order
from game.pilot.nodes import Node, burn_course, planned_path
from game.pilot.prediction import Path, predict
from game.play.flight import Flight
from game.play.script.readings import apsides
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import DT, ticks_in
from game.sim.wells import Well
from tools.story.plans import GOOD_PASS, nearest
from tools.story.turn import Tactics, Turn

CHEAP = 2.0  # m of miss that one m/s is worth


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
    sample, gap = nearest(path, well.x, well.y)
    return abs(gap - sum(well.band) / 2) + 1e4 * (path.well_at(sample) != well)


def _transfer(flight: Flight, ship: Ship, well_id: str) -> Order | None:
    """A prograde burn that passes through a well's band, unless the path does already."""
    sim, well = flight.sim, flight.sim.wells.named(well_id)
    if well is None or _miss(well, predict(sim.bodies.copy_of(ship.row), sim)) < 4 * GOOD_PASS:
        return None
    nodes = (Node(sim.tick + ticks_in(wait), push) for wait in range(4, 116, 3) for push in range(10, 70, 8))
    return _best_burn(sim, ship, nodes, lambda node, path: _miss(well, path) + CHEAP * node.delta_v)


def _capture(flight: Flight, ship: Ship, well_id: str) -> Order | None:
    """Retrograde at the lowest point, by as much as makes the roundest orbit."""
    sim, well = flight.sim, flight.sim.wells.named(well_id)
    if well is None or apsides(ship.motion, well)[1] < math.inf:
        return None
    lowest, _ = nearest(predict(sim.bodies.copy_of(ship.row), sim, ticks_in(60)), well.x, well.y)
    nodes = (Node(sim.tick + max(lowest, ticks_in(4)), -push) for push in range(4, 120, 4))

    def spread(node: Node, path: Path) -> float:
        low, high = apsides(path.at(node.tick - sim.tick + ticks_in(3)), well)
        return high - low

    return _best_burn(sim, ship, nodes, spread)


def _join_queue(flight: Flight, ship: Ship, well_id: str) -> Order | None:
    """The burn that leaves both ends of the orbit nearest to the queue. One cannot mend both, so it takes two."""
    sim, well, queue = flight.sim, flight.sim.wells.named(well_id), flight.scenario.area_named("queue")
    if well is None or queue is None:
        return None
    middle = (queue.inner + queue.radius) / 2

    def astray(node: Node, path: Path) -> float:
        ends = apsides(path.at(node.tick - sim.tick + ticks_in(3)), well)
        return sum(abs(end - middle) for end in ends) + CHEAP * node.delta_v + (node.tick - sim.tick) * DT

    nodes = (Node(sim.tick + ticks_in(wait), push) for wait in range(4, 110, 5) for push in range(-30, 31, 3))
    return _best_burn(sim, ship, nodes, astray)


def _plan(choose: Callable[[Flight, Ship, str], Order | None], well: str, turn: Turn) -> None:
    if turn.thinking and turn.crew.verb != "burn" and (burn := choose(turn.flight, turn.ship, well)):
        turn.orders.append(burn)


def _hand_over(well: str) -> Callable[[Turn], None]:
    return partial(_plan, _transfer, well)


def _stay_in(well: str) -> Callable[[Turn], None]:
    return partial(_plan, _capture, well)


TACTICS: Tactics = {
    "plan": _hand_over("thumb"),
    "thumb": _stay_in("thumb"),
    "bend": _hand_over("lodger"),
    "lodger": _stay_in("lodger"),
    "seal": _hand_over("seal"),
    "arrive": _stay_in("seal"),
    "queue": partial(_plan, _join_queue, "seal"),
}
