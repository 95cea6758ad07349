"""Landed and docked ships. Legs or clamps stand a ship on its tail, so that any burn takes it straight off."""

import math
from functools import lru_cache

from game.content.designs import SECTION_SIZE
from game.content.tuning import tuning
from game.sim.bodies import NO_ROW, Motion
from game.sim.command import Command
from game.sim.hull import Hull
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.ties import Mooring
from game.sim.units import DT, TICK_RATE
from game.sim.wells import Well

CLEARANCE = 0.3  # m between a moored hull and what it stands on, so that the two never grind
TOUCHING = 0.5  # m above a surface at which the legs take hold
RIGHTING = math.radians(100) * DT  # rad a tick that the legs turn a ship toward upright
MAX_SPIN = 0.3  # rad/s: a host that turns faster sheds what is docked with it
DRAW_IN = 8.0 * DT  # m a tick that the clamps draw it in


@lru_cache(maxsize=256)
def _extent(hull: Hull, bearing: float, half_width: float = math.inf) -> float:
    """How far a hull reaches along a bearing of its own frame, within a strip of some half-width."""
    cos, sin = math.cos(bearing), math.sin(bearing)
    corner = SECTION_SIZE / 2 * (abs(cos) + abs(sin))
    places = (hull.offsets[i] for i in hull.present)
    return max(
        (x * cos + y * sin + corner for x, y in places if abs(y * cos - x * sin) < half_width + corner), default=0
    )


def standing_height(hull: Hull, lean: float = 0.0) -> float:
    """Of the centre of mass above what the hull stands on, when it leans `lean` rad from upright."""
    return _extent(hull, math.pi - lean) + CLEARANCE


def set_down(sim: Simulation, ship: Ship, world: Well) -> None:
    """Lands a ship on the spot below it."""
    x, y, *_ = ship.motion
    bearing = math.degrees(math.atan2(y - world.y, x - world.x)) % 360
    sim.landed[ship.id] = Mooring(world.id, bearing)
    ship.body["vx"] = ship.body["vy"] = 0.0
    sim.report("landed", ship=ship.id, target=world.id, bearing=bearing)


def make_fast(sim: Simulation, ship: Ship, host: Ship) -> None:
    """Docks a ship on the side of the host that it is on."""
    x, y, *_ = ship.motion.relative_to(host.motion)
    sim.docked[ship.id] = Mooring(host.id, math.degrees(math.atan2(y, x) - host.body["angle"]) % 360)
    ship.body["host"], ship.body["vx"], ship.body["vy"] = host.row, host.motion.vx, host.motion.vy
    host.body["spin"] = 0.0  # the clamps steady a hull that tumbles
    sim.report("docked", ship=ship.id, target=host.id)


def cast_off(sim: Simulation, ship: Ship) -> None:
    """Lifts off or undocks."""
    if landing := sim.landed.pop(ship.id, None):
        sim.report("lifted", ship=ship.id, target=landing.target)
    if docking := sim.docked.pop(ship.id, None):
        ship.body["host"] = NO_ROW
        sim.report("undocked", ship=ship.id, target=docking.target)


def stays_moored(sim: Simulation, ship: Ship, command: Command) -> bool:
    """Casts off if a command asks for thrust. The RCS is too weak to lift a ship, but it does undock one."""
    if not ship.is_hulk and (command.throttle > 0 or (ship.id in sim.docked and (command.forward or command.port))):
        cast_off(sim, ship)
    return sim.is_moored(ship.id)


def touch_down(sim: Simulation, ship: Ship) -> None:
    """Lands a ship that is on a surface, slowly enough and with its drive off."""
    if ship.command.throttle or ship.is_hulk or ship.is_station or sim.is_moored(ship.id):
        return
    x, y, *_ = motion = ship.motion
    if motion.speed <= tuning().impact.bump_speed and (world := sim.wells.world_under(x, y, ship.hull.radius + 1)):
        lean = float(ship.body["angle"]) - math.atan2(y - world.y, x - world.x)
        if math.hypot(x - world.x, y - world.y) - world.radius < standing_height(ship.hull, lean) + TOUCHING:
            if sim.last_touch.get((ship.id, world.id), -math.inf) < sim.tick - TICK_RATE:  # the legs touch first
                sim.report("contact", a=ship.id, b=world.id, speed=motion.speed, at=(x, y), harmed=[])
            set_down(sim, ship, world)


def hold_moored(sim: Simulation) -> None:
    """After everything has moved."""
    for ship_id, (world_id, bearing) in list(sim.landed.items()):
        ship, world = sim.ships[ship_id], sim.wells.named(world_id)
        if world is None or not _stand(ship, Motion(world.x, world.y), 0.0, math.radians(bearing), world.radius):
            cast_off(sim, ship)
        else:
            _carry(ship, 0.0, 0.0)
    for ship_id, (host_id, bearing) in list(sim.docked.items()):
        ship, host, side = sim.ships[ship_id], sim.ships[host_id], math.radians(bearing)
        body, up = host.body, side + float(host.body["angle"])
        upright = abs(math.remainder(ship.body["angle"] - up, math.tau)) < RIGHTING
        width = max(_extent(ship.hull, way * math.pi / 2) for way in (1, -1)) if upright else ship.hull.radius
        deck = _extent(host.hull, side, width + CLEARANCE)
        # The clamps are not made for towing.
        if (
            host.command.throttle
            or abs(body["spin"]) > MAX_SPIN
            or not _stand(ship, host.motion, float(body["spin"]), up, deck)
        ):
            cast_off(sim, ship)
        else:
            _carry(ship, body["gx"] + body["ax"], body["gy"] + body["ay"])


def _stand(ship: Ship, base: Motion, spin: float, up: float, deck: float) -> bool:
    """Holds a ship `deck` metres out from a base. False if a blow has torn it loose."""
    body, offset = ship.body, ship.motion.relative_to(base)
    slip = math.hypot(offset.vx + spin * offset.y, offset.vy - spin * offset.x)
    if slip > 2 * tuning().impact.bump_speed:
        return False
    was = math.remainder(body["angle"] - up, math.tau)
    lean = math.copysign(max(abs(was) - RIGHTING, 0.0), was)
    far = max(deck + standing_height(ship.hull, lean), math.hypot(offset.x, offset.y) - DRAW_IN)
    dx, dy = far * math.cos(up), far * math.sin(up)
    body["x"], body["y"], body["vx"], body["vy"] = base.x + dx, base.y + dy, base.vx - spin * dy, base.vy + spin * dx
    body["angle"], body["spin"] = body["angle"] + lean - was, spin
    return True


def _carry(ship: Ship, ax: float, ay: float) -> None:
    """Shows the base's push as thrust, so that whoever aims at the ship or dodges it does not expect it to fall."""
    body = ship.body
    body["ax"], body["ay"] = ax - body["gx"], ay - body["gy"]
