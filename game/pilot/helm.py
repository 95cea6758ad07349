"""Shares a wanted acceleration between the drive, which must be pointed, and the RCS."""

import math

from game.sim.compiled import Record, inner
from game.sim.gravity import length
from game.sim.thrusters import angle_between, turn_time

ALIGNED = math.cos(math.radians(10))  # the drive runs fully this close to its aim
MISALIGNED = math.cos(math.radians(30))  # and not at all from here, where it would do more harm than good


@inner
def time_to_face(ship: Record, dx: float, dy: float) -> float:
    return turn_time(ship.turning, abs(angle_between(ship.angle, math.atan2(dy, dx))))


@inner
def helm(ship: Record, course: Record, ax: float, ay: float, aim_x: float, aim_y: float) -> None:
    """Turns to the aim and burns along it. With no aim, the drive only lends what the RCS lacks."""
    cos, sin = math.cos(ship.angle), math.sin(ship.angle)
    along, across = ax * cos + ay * sin, ay * cos - ax * sin
    if aim_x or aim_y:
        course.heading = math.atan2(aim_y, aim_x)
        facing, drive = (aim_x * cos + aim_y * sin) / length(aim_x, aim_y), along
    else:
        facing, drive = along / max(length(ax, ay), 1e-9), along - ship.rcs
    drive = min(max(drive, 0.0), ship.drive) * min(max((facing - MISALIGNED) / (ALIGNED - MISALIGNED), 0.0), 1.0)
    scale = 1.0 / max(ship.rcs, length(along - drive, across), 1e-9)
    course.throttle, course.forward, course.port = drive / ship.drive, (along - drive) * scale, across * scale


@inner
def flat_out(ship: Record, course: Record, dx: float, dy: float) -> None:
    """Everything that pushes along (dx, dy), without waiting to be pointed."""
    course.heading = math.atan2(dy, dx)
    off = course.heading - ship.angle
    course.forward, course.port = math.cos(off), math.sin(off)
    course.throttle = 1.0 if course.forward > 0.0 else 0.0
