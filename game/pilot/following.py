"""Keeps a plan up with its target, and with the ship's load, from tick to tick."""

import math

from game.pilot.course import Centre, Phase
from game.pilot.plan import Plan
from game.pilot.towing import cannot_tow, craft_of
from game.sim.bodies import motion_of
from game.sim.compiled import Records, kernel
from game.sim.gravity import length
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import turn_time
from game.sim.units import DT

HIGH_GROUND, SINK_TIME = 350.0, 10.0  # m above a world that an attack stays, and s that it takes to sink there


def follow(plan: Plan, ship: Ship, sim: Simulation, looking: bool) -> str | None:
    """Brings a plan up to this tick, or says why it is over. `looking` is whether a look ahead is due."""
    course = plan.course[0]
    elapsed, course["tick"] = (sim.tick - int(course["tick"])) * DT, sim.tick
    if not ship.handling.drive:
        return "the drive is lost"
    if ship.id in sim.tethers:
        if reason := cannot_tow(sim, ship, plan.verb, plan.target):
            return reason
        course["lag"] = turn_time(float(craft_of(sim, ship)["turning"][0]), math.pi)
    elif course["lag"]:
        course["lag"], course["phase"] = 0.0, Phase.BURN
    if not plan.chases:
        return _follow_place(plan, sim)
    row = sim.bodies.row_of.get(plan.target or "")
    if plan.verb == "attack":
        _follow_foe(plan, sim, row, elapsed, looking)
    elif row is None:
        return "the target is lost"
    else:
        plan.centre = sim.bodies.copy_of(row)
    return None


def _follow_place(plan: Plan, sim: Simulation) -> str | None:
    if plan.target is None or plan.well or plan.target in sim.beacons or sim.find_well(plan.target):
        return None
    if plan.verb == "land":
        return "the target is lost"
    plan.target = None  # a beacon only names a place, which is still there to stop at
    return None


def _follow_foe(plan: Plan, sim: Simulation, row: int | None, elapsed: float, looking: bool) -> None:
    if row is None:  # it circles where its foe was until it is given another order
        plan.course["centre"], plan.target = Centre.FIXED, None
        plan.centre["vx"] = plan.centre["vy"] = 0.0
    elif looking:
        plan.centre = sim.bodies.copy_of(row)
        _stalk(plan.centre, plan.ring, sim.wells.table)
    else:  # between looks it flies what was rehearsed, or a jinking foe would lead it onto rocks unseen
        x, y, vx, vy = motion_of(centre := plan.centre[0])
        centre["x"], centre["y"] = x + vx * elapsed, y + vy * elapsed


@kernel
def _stalk(centres: Records, ring: float, wells: Records) -> None:
    """Fits an attack's centre, fresh from the foe's row, for circling well clear of the foe's world."""
    centre = centres[0]
    centre.ax, centre.ay = -centre.gx, -centre.gy  # two ships that each copied the other's thrust would run away
    if centre.owner >= 0 and wells[centre.owner].solid:
        world = wells[centre.owner]
        dx, dy, floor = centre.x - world.x, centre.y - world.y, world.solid + ring + HIGH_GROUND
        r = max(length(dx, dy), 1.0)
        sinking = min(0.0, (centre.vx * dx + centre.vy * dy) / r + max(0.0, r - floor) / SINK_TIME)
        centre.vx, centre.vy = centre.vx - sinking * dx / r, centre.vy - sinking * dy / r
        if r < floor:
            centre.x, centre.y = world.x + dx * floor / r, world.y + dy * floor / r
