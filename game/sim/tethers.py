"""The tether: a rope between two centres of mass. It only pulls, and its winch only takes up slack."""

import math

from game.content.tuning import tuning
from game.sim.bodies import motion_of
from game.sim.compiled import Record, kernel
from game.sim.gravity import length
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.ties import Tether
from game.sim.units import DT

GIVE = 0.1  # m of stretch taken back in a tick at most, or a rope stretched by a blow would fling its ends together


@kernel
def tauten(a: Record, b: Record, rope: float, shortest: float, share: float) -> float:
    """Keeps two bodies within a rope's length through the next tick, and returns its length once wound in.

    `share` is the part of the change in their relative velocity that falls to `a`.
    """
    dx, dy = b.x - a.x, b.y - a.y
    apart = length(dx, dy)
    rope = min(rope, max(apart, shortest))
    excess = length(dx + (b.vx - a.vx) * DT, dy + (b.vy - a.vy) * DT) - max(rope, apart - GIVE)
    if excess > 0.0 and apart > 0.0:
        jerk = excess / DT / apart
        a.vx, a.vy = a.vx + dx * jerk * share, a.vy + dy * jerk * share
        b.vx, b.vy = b.vx - dx * jerk * (1.0 - share), b.vy - dy * jerk * (1.0 - share)
    return rope


def shortest_rope(a: Record, b: Record) -> float:
    return float(a["radius"] + b["radius"]) + tuning().tether.shortest


def share_of(sim: Simulation, a: str, b: str) -> float:
    """Of a jerk between two bodies, the part that moves the first. What is moored does not move."""
    if sim.is_moored(a) or sim.is_moored(b):
        return float(not sim.is_moored(a))
    return sim.mass_of(b) / (sim.mass_of(a) + sim.mass_of(b))


def fix_tether(sim: Simulation, ship: Ship, target: str) -> None:
    load = sim.body_of(target)
    apart = math.dist(ship.motion[:2], motion_of(load)[:2])
    release_tether(sim, ship)
    sim.tethers[ship.id] = Tether(target, max(apart, shortest_rope(ship.body, load)))
    sim.report("tethered", ship=ship.id, target=target)


def release_tether(sim: Simulation, ship: Ship) -> None:
    if tether := sim.tethers.pop(ship.id, None):
        sim.report("untethered", ship=ship.id, target=tether.target)


def pull_tethers(sim: Simulation) -> None:
    for ship_id, (target, rope) in sim.tethers.items():
        tug, load = sim.body_of(ship_id), sim.body_of(target)
        rope = tauten(tug, load, rope, shortest_rope(tug, load), share_of(sim, ship_id, target))
        sim.tethers[ship_id] = Tether(target, rope)
