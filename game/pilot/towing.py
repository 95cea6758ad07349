"""Flying a load on the tether.

A rope only pulls, so the load is a rocket with no RCS whose nose is the rope. Guidance flies that rocket, and
the tug makes it so: it swings round the load to point the rope, and burns away from it for thrust.
"""

import math

from game.content.tuning import tuning
from game.pilot.helm import helm
from game.pilot.plan import RefusalError, still_moored
from game.pilot.rehearsal import Steering
from game.sim import kinds
from game.sim.bodies import motion_of
from game.sim.compiled import Record, Records, kernel
from game.sim.gravity import length
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.tethers import fix_tether, release_tether, share_of, shortest_rope
from game.sim.thrusters import STOP_ANGLE, angle_between

PULL_SHARE = 0.85  # of the tug's drive is planned on; the rest steers the rope
SWING_PUSH = 1.6  # times the tug's RCS that swinging round may take, so the drive helps
SWING_GAIN = 1.6  # 1/s at which the last of a swing decays
RESPONSE = 0.25  # s for the tug to take out an error in its own velocity
SLACK = 1.0  # m that the rope hangs by while there is nothing to pull
WIND_SPEED = 5.0  # m/s at most toward the load or away from it
LEAST_PULL = 0.02  # m/s²: for less, the rope is left slack


def work_tether(sim: Simulation, ship: Ship, target: str | None, on: bool | None) -> None:
    """Fixes or releases the tether; with neither asked for, whichever can be done."""
    if on is False or (on is None and ship.id in sim.tethers):
        release_tether(sim, ship)
    elif target is None:
        raise RefusalError("select a ship, a wreck or a rock first")
    elif reason := cannot_tether(sim, ship, target):
        raise RefusalError(reason)
    else:
        fix_tether(sim, ship, target)


def cannot_tether(sim: Simulation, ship: Ship, target: str) -> str | None:
    limits = tuning().tether
    if target == ship.id or target not in sim.bodies.row_of or sim.body_of(target)["kind"] >= kinds.SMALL:
        return "the target must be a ship, a wreck or a rock"
    if sim.is_moored(ship.id):
        return still_moored(sim, ship)
    load = sim.body_of(target)
    offset = ship.motion.relative_to(motion_of(load))
    if math.hypot(offset.x, offset.y) - ship.hull.radius - load["radius"] > limits.reach:
        return f"beyond its reach of {limits.reach:,.0f} m; MATCH first"
    return f"it is passing at {offset.speed:,.0f} m/s; MATCH first" if offset.speed > limits.slip else None


def cannot_tow(sim: Simulation, ship: Ship, verb: str, target: str | None) -> str | None:
    if verb not in ("orbit", "stop", "goto", "match"):
        return "release the tether first"
    if target == sim.tethers[ship.id].target:
        return "that is on the tether"
    return "the load is too heavy to tow" if craft_of(sim, ship)["drive"][0] < tuning().tether.least_drive else None


def craft_of(sim: Simulation, ship: Ship) -> Records:
    """A one-row copy of what guidance flies: the ship, or the rocket that its load and its rope amount to."""
    if (tether := sim.tethers.get(ship.id)) is None:
        return sim.bodies.copy_of(ship.row)
    craft = sim.bodies.copy_of(sim.bodies.row_of[tether.target])
    load, (dx, dy, vx, vy) = craft[0], ship.motion.relative_to(motion_of(craft[0]))
    load["angle"], load["spin"] = math.atan2(dy, dx), (dx * vy - dy * vx) / max(dx * dx + dy * dy, 1.0)
    load["drive"] = PULL_SHARE * ship.handling.drive * share_of(sim, tether.target, ship.id)
    load["turning"] = _swing_push(ship) / tether.length / (2 * STOP_ANGLE)
    load["radius"], load["rcs"], load["ax"], load["ay"] = tether.length + ship.hull.radius, 0.0, 0.0, 0.0
    return craft


def _swing_push(ship: Ship) -> float:
    return SWING_PUSH * max(ship.handling.rcs, 0.1 * ship.handling.drive)


def tow(sim: Simulation, ship: Ship, craft: Record, course: Record) -> Steering:
    """Turns the course's command for the craft into one for the tug, and returns it."""
    target, rope = sim.tethers[ship.id]
    shortest = shortest_rope(ship.body, sim.body_of(target))
    _tow(ship.body, craft, course, rope, shortest, share_of(sim, target, ship.id), _swing_push(ship))
    return float(course["throttle"]), float(course["heading"]), float(course["forward"]), float(course["port"])


@kernel
def _tow(tug: Record, load: Record, course: Record, rope: float, shortest: float, share: float, push: float) -> None:
    cos, sin = math.cos(load.angle), math.sin(load.angle)
    r, opening = length(tug.x - load.x, tug.y - load.y), (tug.vx - load.vx) * cos + (tug.vy - load.vy) * sin
    error = 0.0 if math.isnan(course.heading) else angle_between(load.angle, course.heading)
    # The swing whose circle the push can hold, and that half of the push can stop in time.
    spin = min(math.sqrt(push / r * min(1.0, abs(error))), SWING_GAIN * abs(error))
    across = (math.copysign(spin, error) - load.spin) * r / RESPONSE + 2.0 * opening * load.spin
    pull = course.throttle * load.drive / share
    limit = push + 0.5 * pull
    across = min(max(across, -limit), limit)
    if pull * share < LEAST_PULL:
        along = (min(max(shortest - SLACK - r, -WIND_SPEED), WIND_SPEED) - opening) / (2.0 * RESPONSE)
    elif r < rope - 0.05:  # it takes up the slack gently, or the jerk would be all of the pull
        along = min(pull + push, (min(3.0 * (rope - r) + pull * RESPONSE, WIND_SPEED) - opening) / RESPONSE)
    else:
        along = pull
    along -= r * load.spin * load.spin
    ax = along * cos - across * sin + load.gx - tug.gx
    ay = along * sin + across * cos + load.gy - tug.gy
    if length(ax, ay) > 1.2 * tug.rcs:
        helm(tug, course, ax, ay, ax, ay)
    else:
        helm(tug, course, ax, ay, cos, sin)
