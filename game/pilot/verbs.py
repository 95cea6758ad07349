"""Turns an order into a plan, or says why it cannot be flown."""

import math

from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.berthing import docking, landing
from game.pilot.course import Centre, new_course
from game.pilot.nodes import Node, burn_course, planned_path
from game.pilot.plan import Plan, RefusalError, fixed_centre, meeting, out_of_reach, still_moored
from game.pilot.prediction import PATH_TICKS, predict
from game.pilot.rings import beside_stations, nearest_ring, slide_past_stations
from game.pilot.towing import cannot_tow, craft_of
from game.sim.bodies import blank_rows, motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import TOP_SPEED, angle_between, turn_time
from game.sim.units import DT
from game.sim.wells import Well, Wells

CIRCLING = 0.5  # m/s round a well: below this the nose picks the sense of an orbit
ATTACK_RANGE, ATTACK_HULLS = 330.0, 16.0  # m, and radii of its own hull on top: big ships stand farther off
CIRCLING_SHARE = 0.35  # of the drive that circling a foe takes


def plan_for(order: Order, ship: Ship, sim: Simulation, present: Plan | None = None) -> Plan:
    if not ship.handling.drive:
        raise RefusalError("no working drive")
    if ship.id in sim.tethers and (reason := cannot_tow(sim, ship, order.verb, order.target)):
        raise RefusalError(reason)
    if order.verb == "land":
        return landing(order, ship, sim)
    if order.verb == "dock":
        return docking(order, ship, sim)
    if order.verb == "stop":
        return Plan("stop", new_course(sim.tick, Centre.NONE), blank_rows(1))
    if order.verb == "burn":
        return _burn(Node.of(order), ship, sim)
    if order.verb == "orbit":
        well = present.well if present and present.verb == "orbit" else sim.owner_of(ship.row)
        if well is None:
            raise RefusalError("no well in reach")
        return _orbit(order, ship, sim, well)
    if order.target is None:
        return _to_point(order, ship, sim, order.at or ship.motion[:2])
    if order.target == ship.id:
        raise RefusalError("the target is this ship")
    if order.target in sim.bodies.row_of:
        return _to_body(order, ship, sim, order.target)
    if order.target in sim.beacons:
        return _to_point(order, ship, sim, sim.beacons[order.target])
    if (well := sim.find_well(order.target)) is None:
        raise RefusalError("the target is gone")
    if order.verb == "match":
        raise RefusalError(f"{well.name} does not move; use GOTO")
    return _orbit(order, ship, sim, well)


def _span(ship: Ship, sim: Simulation) -> float:
    """The radius that it needs, with anything that it tows."""
    return float(craft_of(sim, ship)["radius"][0])


def _orbit(order: Order, ship: Ship, sim: Simulation, well: Well) -> Plan:
    motion, span = motion_of(craft_of(sim, ship)[0]), _span(ship, sim)
    dx, dy = motion.x - well.x, motion.y - well.y
    r = math.hypot(dx, dy)
    wanted = order.radius or (r if order.verb == "orbit" else sum(well.band) / 2)
    ring = nearest_ring(well, sim.wells_along([(well.x, well.y)]), wanted, span)
    if ring is None:
        alone = nearest_ring(well, Wells([well]), wanted, span)
        why = "its band has no room" if alone is None else "another well takes over on every one"
        raise RefusalError(f"no ring round {well.name}: {why}")
    circling = dx * motion.vy - dy * motion.vx
    if abs(circling) < CIRCLING * r:
        circling = dx * math.sin(ship.body["angle"]) - dy * math.cos(ship.body["angle"]) + 1e-6 * r
    if order.sense:
        circling = -1.0 if order.sense == "clockwise" else 1.0
    for sense in (circling,) if order.sense else (circling, -circling):
        if clear := beside_stations(sim, well, ring, sense < 0, span):
            course = new_course(sim.tick, Centre.FIXED, clear, math.copysign(well.circular_speed(clear), sense))
            return Plan(order.verb, course, fixed_centre(sim, well.x, well.y), well, order.target)
    raise RefusalError(f"no ring round {well.name}: stations come the other way on every one")


def _to_point(order: Order, ship: Ship, sim: Simulation, at: tuple[float, float]) -> Plan:
    if world := sim.wells_along([at]).world_under(*at, _span(ship, sim) + 1.2 * tuning().autopilot.world_margin):
        raise RefusalError(f"that point is in or too near {world.name}")
    course, centre = new_course(sim.tick, Centre.FIXED), fixed_centre(sim, *at)
    course["goal_pull"] = math.hypot(centre["gx"][0], centre["gy"][0])
    return Plan(order.verb, course, centre, target=order.target)


def _to_body(order: Order, ship: Ship, sim: Simulation, target: str) -> Plan:
    centre = sim.bodies.copy_of(sim.bodies.row_of[target])
    if order.verb != "attack" and (reason := out_of_reach(sim, centre)):
        raise RefusalError(reason)
    if order.verb == "attack":
        # Circling keeps the nose and its guns on the foe, and makes a poor target.
        ring = centre["radius"][0] + ATTACK_RANGE + ATTACK_HULLS * ship.hull.radius
        offset = ship.motion.relative_to(motion_of(centre[0]))
        speed = math.copysign(
            math.sqrt(CIRCLING_SHARE * ship.handling.drive * ring), offset.x * offset.vy - offset.y * offset.vx
        )
        return Plan(order.verb, new_course(sim.tick, Centre.MOBILE, ring, speed), centre, target=target)
    return meeting(order.verb, _span(ship, sim), sim, target)


def share_ring(plan: Plan, well: Well, ship: Ship, sim: Simulation) -> None:
    """Keeps clear of stations built since the order, and sets the speed: circular, unless one is in the way."""
    plan.course["ring"] = beside_stations(sim, well, plan.ring, plan.sense < 0, _span(ship, sim)) or plan.ring
    slide = slide_past_stations(sim, well, plan.ring, motion_of(craft_of(sim, ship)[0]), _span(ship, sim))
    circular = well.circular_speed(plan.ring)
    plan.course["ring_speed"] = plan.sense * circular + math.copysign(min(abs(slide), circular / 2), slide)


def make_room(plan: Plan, ship: Ship, sim: Simulation) -> None:
    """Moves a goal that a rock or a ship is sitting on: to another ring, or to a wider stand-off."""
    step = tuning().autopilot.ring_step
    if plan.well is None:
        plan.course["ring"] += step / 2
        return
    inward = plan.ring + step > plan.well.band[1]
    ring = nearest_ring(plan.well, sim.wells, plan.ring + (-1.5 * step if inward else step), span := _span(ship, sim))
    if ring and (ring := beside_stations(sim, plan.well, ring, plan.sense < 0, span)):
        plan.course["ring"], plan.course["ring_speed"] = ring, plan.sense * plan.well.circular_speed(ring)


def _burn(node: Node, ship: Ship, sim: Simulation) -> Plan:
    ghost = ship.bodies.copy_of(ship.row)
    if sim.is_moored(ship.id):
        raise RefusalError(still_moored(sim, ship))
    if node.tick <= sim.tick:
        raise RefusalError("the node is already past")
    if node.tick > sim.tick + PATH_TICKS:
        raise RefusalError(f"the node is more than {PATH_TICKS * DT:.0f} s ahead")
    if not node.delta_v:
        raise RefusalError("the node has no burn yet")
    coasting = predict(ghost, sim, node.tick - sim.tick)
    if coasting.strikes:
        raise RefusalError(f"the ship hits {coasting.strikes.name} before the node")
    course = burn_course(node, coasting, ship.handling.drive)
    swing = angle_between(float(ship.body["angle"]), math.atan2(course["burn_y"][0], course["burn_x"][0]))
    if (course["burn_from"][0] - sim.tick) * DT < turn_time(ship.handling.turning, abs(swing)):
        raise RefusalError("the node is too soon to turn for; move it later")
    path = planned_path(ghost, sim, course)
    if path.strikes:
        raise RefusalError(f"that burn ends on {path.strikes.name}")
    if path.at(int(course["burn_until"][0]) - sim.tick).speed > max(TOP_SPEED, ship.motion.speed):
        raise RefusalError("that burn is beyond the drive's top speed")
    ghost["ax"] = ghost["ay"] = 0.0
    return Plan("burn", course, ghost)
