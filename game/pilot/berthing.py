"""LAND and DOCK. Each is flown as a GOTO to a gate, and then a last stretch at a pace that can do no harm."""

import math

import numpy as np

from game.content.factions import are_enemies
from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.course import Centre, Phase, new_course
from game.pilot.plan import Plan, RefusalError, fixed_centre, meeting, out_of_reach
from game.sim import kinds
from game.sim.moorings import make_fast, set_down, standing_height
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.wells import Well

GATE_GAP, GATE_SLIP = 12.0, 6.0  # m and m/s: this near to the gate, the last stretch begins
HOVER = 1.5  # m short of touching that the last stretch aims for
CATCH_GAP, CATCH_SLIP = 1.5, 2.5  # m and m/s: this near to that, the legs or the clamps take over
HOVER_SHARE = 0.9  # of the drive that hovering may take, or nothing is left to brake with
ELBOW_ROOM = 24.0  # m from anything else on the ground: more than the lookout's margin, doubt included


def cannot_land(sim: Simulation, ship: Ship, world: Well, elsewhere: bool = False) -> str | None:
    """`elsewhere` is for a landing at a bearing, which may be a hop from one site to another."""
    if world.anchor:
        return f"{world.name} has no surface"
    if not elsewhere and (down := sim.landed.get(ship.id)) and down.target == world.id:
        return f"already down on {world.name}"
    too_weak = world.pull(world.radius) > HOVER_SHARE * ship.handling.drive
    return f"the drive is too weak to land on {world.name}" if too_weak else None


def cannot_dock(sim: Simulation, ship: Ship, host: Ship) -> str | None:
    if (berth := sim.docked.get(ship.id)) and berth.target == host.id:
        return f"already docked with {host.name}"
    if host.id in sim.docked:
        return f"{host.name} is docked itself"
    if any(berth.target == ship.id for berth in sim.docked.values()):
        return "another ship is docked with this one"
    if host.piloted and not host.is_hulk and are_enemies(ship.faction or "", host.faction or ""):
        return f"{host.name} is hostile"
    return out_of_reach(sim, sim.bodies.copy_of(host.row))


def landing(order: Order, ship: Ship, sim: Simulation) -> Plan:
    world = sim.find_well(order.target) if order.target else sim.owner_of(ship.row)
    if world is None:
        raise RefusalError("the target must be a world" if order.target else "no world below; select one")
    if reason := cannot_land(sim, ship, world, elsewhere=order.bearing is not None):
        raise RefusalError(reason)
    below = math.atan2(ship.motion.y - world.y, ship.motion.x - world.x)
    return _to_gate(ship, sim, world, below if order.bearing is None else math.radians(order.bearing))


def docking(order: Order, ship: Ship, sim: Simulation) -> Plan:
    if (host := sim.ships.get(order.target or "")) is None or host is ship:
        raise RefusalError("the target must be a station or another ship")
    if reason := cannot_dock(sim, ship, host):
        raise RefusalError(reason)
    return meeting("dock", ship.hull.radius, sim, host.id)


def _to_gate(ship: Ship, sim: Simulation, world: Well, bearing: float) -> Plan:
    height = ship.hull.radius + tuning().mooring.gate
    return _above(sim, world, _free_bearing(ship, sim, world, bearing), height)


def _above(sim: Simulation, world: Well, bearing: float, height: float) -> Plan:
    r = world.radius + height
    centre = fixed_centre(sim, world.x + r * math.cos(bearing), world.y + r * math.sin(bearing))
    course = new_course(sim.tick, Centre.FIXED)
    course["goal_pull"] = world.pull(r)
    return Plan("land", course, centre, target=world.id)


def _free_bearing(ship: Ship, sim: Simulation, world: Well, wanted: float) -> float:
    """The nearest bearing at which nothing lies on the ground, or failing that the one wanted."""
    rows = sim.bodies.rows
    low = np.hypot(rows["x"] - world.x, rows["y"] - world.y) - rows["radius"] < world.radius + tuning().mooring.gate
    low &= (rows["kind"] > kinds.FREE) & (rows["kind"] < kinds.SMALL)
    low[ship.row] = False
    taken = np.arctan2(rows["y"][low] - world.y, rows["x"][low] - world.x) - wanted
    taken = (taken + math.pi) % math.tau - math.pi
    widths = (rows["radius"][low] + ship.hull.radius + ELBOW_ROOM) / world.radius
    edges = sorted([0.0, *(taken - widths), *(taken + widths)], key=abs)
    return wanted + next((float(edge) for edge in edges if (np.abs(taken - edge) > 0.999 * widths).all()), 0.0)


def _site_of(plan: Plan, sim: Simulation) -> tuple[Well, float]:
    world = sim.find_well(plan.target or "")
    assert world, "a landing ends as soon as its world is lost"
    return world, math.atan2(plan.centre["y"][0] - world.y, plan.centre["x"][0] - world.x)


def go_round(plan: Plan, ship: Ship, sim: Simulation) -> Plan:
    """Back to the gate, over a spot that is free now."""
    return _to_gate(ship, sim, *_site_of(plan, sim))


def last_stretch(plan: Plan, ship: Ship, sim: Simulation) -> Plan | None:
    """The plan from the gate in, once the ship is at the gate."""
    course = plan.course[0]
    if course["pace"] or course["phase"] < Phase.SETTLE or course["gap"] > GATE_GAP or course["slip"] > GATE_SLIP:
        return None
    if plan.verb == "land":
        last = _above(sim, *_site_of(plan, sim), standing_height(ship.hull) + HOVER)
    else:
        last = meeting("dock", ship.hull.radius, sim, plan.target or "", HOVER + CATCH_GAP)
    last.course["pace"] = tuning().mooring.pace
    return last


def catch(plan: Plan, ship: Ship, sim: Simulation) -> bool:
    """Moors a ship that is at the end of the last stretch."""
    course = plan.course[0]
    if not course["pace"] or course["gap"] > CATCH_GAP or course["slip"] > CATCH_SLIP:
        return False
    if plan.verb == "land":
        set_down(sim, ship, _site_of(plan, sim)[0])
    else:
        make_fast(sim, ship, sim.ships[plan.target or ""])
    return True
