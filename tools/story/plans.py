"""What a player finds by eye."""

import math

import numpy as np

from game.pilot.prediction import Path
from game.pilot.rehearsal import X, Y
from game.sim.bodies import Motion
from game.sim.command import Command
from game.sim.ships import Ship
from game.sim.wells import Well

GOOD_PASS = 150.0  # m from the middle of a well's band, within which a path needs no mending
SIDEWAYS = 20.0  # m/s² at most by hand, which leaves enough of the drive to hold the ship up


def nearest(path: Path, x: float, y: float) -> tuple[int, float]:
    gaps = np.hypot(path.track[:, X] - x, path.track[:, Y] - y)
    return int(gaps.argmin()), float(gaps.min())


def arc_to(ship: Ship, well: Well, place: Motion) -> float:
    """How far anticlockwise round a well a place is from the ship, in rad."""
    here, there = (math.atan2(each.y - well.y, each.x - well.x) for each in (ship.motion, place))
    return math.remainder(there - here, math.tau)


def polar(motion: Motion, well: Well) -> tuple[float, float, float]:
    """The distance from a well's centre, and the speeds outward and anticlockwise."""
    x, y, vx, vy = motion.relative_to(Motion(well.x, well.y))
    r = math.hypot(x, y)
    return r, (x * vx + y * vy) / r, (x * vy - y * vx) / r


def steer(ship: Ship, well: Well, place: Motion, above: float, pace: float) -> Command:
    """By hand, round a world and never through it, to a height above a place. It gains at most `pace` m/s."""
    (r, climb, along), (their_r, _, their_along) = polar(ship.motion, well), polar(place, well)
    gain = np.clip(0.2 * r * arc_to(ship, well, place), -pace, pace)
    up = np.clip(0.3 * (their_r + above - r), -pace, pace) - climb + well.pull(r) - along * along / r
    forward = np.clip(their_along + gain - along, -SIDEWAYS, SIDEWAYS)
    heading = math.atan2(ship.motion.y - well.y, ship.motion.x - well.x) + math.atan2(forward, up)
    aimed = math.cos(heading - float(ship.body["angle"])) > 0.8
    return Command(throttle=min(1.0, math.hypot(up, forward) / ship.handling.drive) * aimed, heading=heading)
