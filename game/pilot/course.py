"""What every verb comes down to: be on a ring round a centre, moving along it at some speed.

ORBIT is a ring round a well at circular speed. GOTO and MATCH are a ring at the stand-off, at no speed.
STOP has no ring. A planned burn is a ring of no size round a ghost that flies the plan.
"""

import math
from enum import IntEnum

import numpy as np

from game.sim.compiled import Records


class Phase(IntEnum):
    BURN = 0
    BRAKE = 1
    SETTLE = 2  # the last stretch, on RCS
    TRIM = 3  # there, with small corrections
    COAST = 4  # there, with the thrusters off


class Centre(IntEnum):
    NONE = 0
    FIXED = 1
    MOBILE = 2
    GHOST = 3


COURSE = np.dtype(
    [
        *((name, "i8") for name in ("tick", "phase", "centre")),
        ("ring", "f8"),  # m
        ("ring_speed", "f8"),  # m/s, anticlockwise
        ("goal_pull", "f8"),  # m/s² that the drive must beat where it ends
        ("pace", "f8"),  # m/s at most, on the last stretch of LAND or DOCK; else 0
        ("lag", "f8"),  # s that a load on the tether takes to turn round; else 0
        *(("burn_x", "f8"), ("burn_y", "f8"), ("burn_from", "i8"), ("burn_until", "i8")),  # the ghost's
        *(("dodge_x", "f8"), ("dodge_y", "f8"), ("dodge_until", "i8")),  # m/s added to the velocity wanted
        *(("veer", "f8"), ("next_veer", "f8"), ("veer_from", "i8")),  # rad off the straight line, wide of belts
        *(("swing_cos", "f8"), ("swing_sin", "f8")),  # of the turn off the straight line: that, and round a world
        ("swing_until", "i8"),  # the tick at which that is thought out again
        # What guidance last found: metres to go, m/s of error, and the command.
        *((name, "f8") for name in ("gap", "slip", "throttle", "heading", "forward", "port")),
    ]
)
FLAT_OUT = 1e4  # m/s: a dodge this big means all thrust that way, whatever the verb wants


def new_course(tick: int, centre: Centre, ring: float = 0.0, ring_speed: float = 0.0) -> Records:
    course = np.zeros(1, COURSE)
    course["tick"], course["centre"], course["ring"], course["ring_speed"] = tick, centre, ring, ring_speed
    course["gap"] = course["slip"] = math.inf
    return course
