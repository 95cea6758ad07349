"""Keeps a plan up with its target, and with the ship's load, from tick to tick."""

import math

from game.pilot.course import Centre, Phase
from game.pilot.guidance import stalk
from game.pilot.plan import Plan
from game.pilot.towing import cannot_tow, craft_of
from game.sim.bodies import motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import turn_time
from game.sim.units import DT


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
        there = not plan.target or plan.well or plan.target in sim.beacons or sim.find_well(plan.target)
        return None if there else "the target is lost"
    row = sim.bodies.row_of.get(plan.target or "")
    if plan.verb == "attack":
        _follow_foe(plan, sim, row, elapsed, looking)
    elif row is None:
        return "the target is lost"
    else:
        plan.centre[0] = sim.bodies.rows[row]
    return None


def _follow_foe(plan: Plan, sim: Simulation, row: int | None, elapsed: float, looking: bool) -> None:
    centre = plan.centre[0]
    if row is None:  # it circles where its foe was until it is given another order
        plan.course["centre"], plan.target = Centre.FIXED, None
        centre["vx"] = centre["vy"] = 0.0
    elif looking:
        plan.centre[0] = sim.bodies.rows[row]
        stalk(centre, plan.course[0], sim.wells.table)
    else:  # between looks it flies what was rehearsed, or a jinking foe would lead it onto rocks unseen
        x, y, vx, vy = motion_of(centre)
        centre["x"], centre["y"] = x + vx * elapsed, y + vy * elapsed
