"""Turns an order into a plan, or says why it cannot be flown."""

import math
from dataclasses import dataclass

from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.course import Centre, new_course
from game.pilot.nodes import Node, burn_course, planned_path
from game.pilot.prediction import PATH_TICKS, predict
from game.pilot.rings import nearest_ring
from game.sim.bodies import blank_rows, motion_of
from game.sim.compiled import Records
from game.sim.gravity import feel
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import TOP_SPEED, angle_between, turn_time
from game.sim.units import DT
from game.sim.wells import NO_WELL, Well, Wells

CIRCLING = 0.5  # m/s round a well: below this the nose picks the sense of an orbit
ATTACK_RANGE, ATTACK_HULLS = 330.0, 16.0  # m, and radii of its own hull on top: big ships stand farther off
CIRCLING_SHARE = 0.35  # of the drive that circling a foe takes
LANDED = 1.2  # bounding radii above a surface: a body this low is taken to be down on it


class RefusalError(Exception):
    """The reason, in words for the player."""


@dataclass
class Plan:
    verb: str
    course: Records
    centre: Records
    well: Well | None = None  # that it orbits
    target: str | None = None

    @property
    def ring(self) -> float:
        return float(self.course["ring"][0])

    def leads_to(self, target: str | tuple[float, float]) -> bool:
        return target in (self.target, self.well and self.well.id, motion_of(self.centre[0])[:2])

    @property
    def chases(self) -> bool:
        return int(self.course[0]["centre"]) == Centre.MOBILE

    @property
    def sense(self) -> float:
        return math.copysign(1.0, self.course["ring_speed"][0])


def plan_for(order: Order, ship: Ship, sim: Simulation, present: Plan | None = None) -> Plan:
    if not ship.handling.drive:
        raise RefusalError("no working drive")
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


def _fixed(sim: Simulation, x: float, y: float) -> Records:
    centre = blank_rows(1)
    centre["x"], centre["y"] = x, y
    feel(centre, sim.wells_along([(x, y)]).table)
    centre["owner"] = NO_WELL  # it never moves, so only its pull matters
    return centre


def _orbit(order: Order, ship: Ship, sim: Simulation, well: Well) -> Plan:
    motion = ship.motion
    dx, dy = motion.x - well.x, motion.y - well.y
    r = math.hypot(dx, dy)
    wanted = order.radius or (r if order.verb == "orbit" else sum(well.band) / 2)
    ring = nearest_ring(well, sim.wells_along([(well.x, well.y)]), wanted, ship.hull.radius)
    if ring is None:
        alone = nearest_ring(well, Wells([well]), wanted, ship.hull.radius)
        why = "its band has no room" if alone is None else "another well takes over on every one"
        raise RefusalError(f"no ring round {well.name}: {why}")
    circling = dx * motion.vy - dy * motion.vx
    if abs(circling) < CIRCLING * r:
        circling = dx * math.sin(ship.body["angle"]) - dy * math.cos(ship.body["angle"]) + 1e-6 * r
    if order.sense:
        circling = -1.0 if order.sense == "clockwise" else 1.0
    course = new_course(sim.tick, Centre.FIXED, ring, math.copysign(well.circular_speed(ring), circling))
    return Plan(order.verb, course, _fixed(sim, well.x, well.y), well, order.target)


def _to_point(order: Order, ship: Ship, sim: Simulation, at: tuple[float, float]) -> Plan:
    if world := sim.wells_along([at]).world_under(*at, ship.hull.radius + 1.2 * tuning().autopilot.world_margin):
        raise RefusalError(f"that point is in or too near {world.name}")
    course, centre = new_course(sim.tick, Centre.FIXED), _fixed(sim, *at)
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
    stand_off = ship.hull.radius + centre["radius"][0] + tuning().autopilot.stand_off
    return Plan(order.verb, new_course(sim.tick, Centre.MOBILE, stand_off), centre, target=target)


def make_room(plan: Plan, ship: Ship, sim: Simulation) -> None:
    """Moves a goal that a rock or a ship is sitting on: to another ring, or to a wider stand-off."""
    step = tuning().autopilot.ring_step
    if plan.well is None:
        plan.course["ring"] += step / 2
        return
    inward = plan.ring + step > plan.well.band[1]
    if ring := nearest_ring(plan.well, sim.wells, plan.ring + (-1.5 * step if inward else step), ship.hull.radius):
        plan.course["ring"], plan.course["ring_speed"] = ring, plan.sense * plan.well.circular_speed(ring)


def out_of_reach(sim: Simulation, target: Records) -> str | None:
    """Why no ship can hold station beside a body."""
    body = target[0]
    if math.hypot(body["vx"], body["vy"]) > 0.98 * TOP_SPEED:
        return "the target is too fast to catch"
    world = sim.wells.world_under(body["x"], body["y"], LANDED * body["radius"])
    return world and f"the target is down on {world.name}"


def _burn(node: Node, ship: Ship, sim: Simulation) -> Plan:
    ghost = ship.bodies.copy_of(ship.row)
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
