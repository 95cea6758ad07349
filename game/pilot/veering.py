"""Veering wide of belts and worlds on a fast flight, long before the lookout sees their rocks.

At speed the thick middle of a belt is a wall that shows too late to go round. Its thin ends can be threaded.
Places and velocities here are x + iy, turned so that x is toward the goal.
"""

import numpy as np
from numpy.typing import NDArray

from game.content.cells import CELL
from game.pilot.plan import Plan
from game.pilot.towing import craft_of
from game.sim.bodies import motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in

FAST = 1000.0  # m/s: any slower, the lookout has time to find its own way
SIGHT = 8 * CELL  # m ahead: room for the slowest ship to move a berth aside at top speed
NEAR_GOAL = 1.5 * CELL  # m from the goal: what lies nearer is met slowly
BELT_BERTH = 6000.0  # m from its middle: clear of a belt that lies along the way, and at the thin end of one across it
WORLD_BERTH = 2000.0  # m from its surface: a late detour round a world could lead into a belt
VEERS = np.radians(np.linspace(-8.0, 8.0, 65))  # off the straight line; the widest makes a flight 1% longer
TURN_COST, STRAY_COST = 0.4, 0.6  # for each radian off the present veer and the straight line; a belt's middle costs 1
DRIVE_SHARE = 0.7  # that a turn is planned on; the rest goes on dodging
NOTICE = 5.0  # s from choosing a veer to flying it, so that the lookout can dodge what it leads to

Figures = NDArray[np.float64]


def choose_veer(ship: Ship, plan: Plan, sim: Simulation) -> None:
    """Writes the course's next veer, once the last one has begun."""
    course = plan.course[0]
    if sim.tick >= course["veer_from"]:
        course["veer"] = course["next_veer"]
        course["next_veer"], course["veer_from"] = _best_veer(ship, plan, sim), sim.tick + ticks_in(NOTICE)


def _best_veer(ship: Ship, plan: Plan, sim: Simulation) -> float:
    me, goal = ship.motion, motion_of(plan.centre[0])
    here, line = complex(me.x, me.y), complex(goal.x - me.x, goal.y - me.y)
    sight = min(SIGHT, abs(line) - NEAR_GOAL)
    if sight <= 0 or plan.verb == "stop":
        return 0.0
    way = line / abs(line)
    velocity = complex(me.vx, me.vy) / way
    if velocity.real < FAST:
        return 0.0
    places, berths = _in_the_way(sim, here, way, sight)
    bend = DRIVE_SHARE * float(craft_of(sim, ship)["drive"][0]) / velocity.real**2
    present, notice = plan.course["veer"], np.minimum(NOTICE * velocity.real, places.real)
    aside, slope = _turn(np.array(velocity.imag / velocity.real), present, bend, notice)
    more, _ = _turn(slope, VEERS[:, None], bend, places.real - notice)
    nearness = np.maximum(1.0 - np.abs(aside + more - places.imag) / berths, 0.0)
    # What is far counts for less, since there is time to choose again.
    exposure = (nearness * (1.0 - places.real / SIGHT)).sum(axis=1)
    return float(VEERS[np.argmin(exposure + TURN_COST * np.abs(VEERS - present) + STRAY_COST * np.abs(VEERS))])


def _in_the_way(sim: Simulation, here: complex, way: complex, sight: float) -> tuple[NDArray[np.complex128], Figures]:
    """The belts and worlds ahead, and the berth that each wants."""
    line = (here + way * far for far in range(0, round(sight), round(CELL)))
    belts = sim.atlas.belts_along((place.real, place.imag) for place in line) if sim.atlas else []
    worlds = [(well.x, well.y, well.radius + WORLD_BERTH) for well in sim.wells if not well.anchor]
    x, y, berths = np.array([*((*belt, BELT_BERTH) for belt in belts), *worlds]).reshape(-1, 3).T
    places = (x + 1j * y - here) / way
    ahead = (places.real > 0) & (places.real < sight)
    return places[ahead], berths[ahead]


def _turn(slope: Figures, wanted: Figures, bend: float, far: Figures) -> tuple[Figures, Figures]:
    """The metres aside and the slope after `far` metres, for a ship whose slope changes by `bend` a metre."""
    turned = np.clip(wanted - slope, -bend * far, bend * far)
    return slope * far + turned * (far - 0.5 * np.abs(turned) / bend), slope + turned
