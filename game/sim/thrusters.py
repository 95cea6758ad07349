"""A ship's controller: turns a command into the accelerations that its thrusters can give."""

import math

from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import length
from game.sim.units import DT

TOP_SPEED = 3000.0  # m/s: thrust adds no speed beyond this
STOP_ANGLE = math.radians(8)  # a ship turns no faster than it can stop in this, so letting go feels crisp
TURN_RESERVE = 0.9  # of the torque is planned on when settling, so that it never overshoots
SETTLE_TIME = 2.5 * DT  # s: the last sliver of a turn decays at this pace instead of ringing


@inner
def top_spin(turning: float) -> float:
    return math.sqrt(2.0 * turning * STOP_ANGLE)


@kernel
def angle_between(start: float, end: float) -> float:
    turns = (end - start) / math.tau
    return (turns - math.floor(turns + 0.5)) * math.tau


@kernel
def turn_time(turning: float, angle: float) -> float:
    """Seconds to swing through an angle, from rest to rest."""
    spin = top_spin(turning)
    return min(angle / spin + spin / turning, 2.0 * math.sqrt(angle / turning) + angle / spin)


@inner
def _spin_for(body: Record, heading: float) -> float:
    error = angle_between(body.angle + body.spin * DT, heading)
    kick = TURN_RESERVE * body.turning * DT
    # Braking from n kicks of spin covers kick × DT × n(n + 1)/2.
    stoppable = kick * (math.sqrt(0.25 + 2.0 * abs(error) / (kick * DT)) - 0.5)
    return math.copysign(min(top_spin(body.turning), stoppable, abs(error) / SETTLE_TIME), error)


@kernel
def fire_row(
    rows: Records, row: int, throttle: float, turn: float, heading: float, forward: float, port: float
) -> float:
    """For Python, which hands numba an array four times as fast as a single row."""
    return fire(rows[row], throttle, turn, heading, forward, port)


@inner
def fire(body: Record, throttle: float, turn: float, heading: float, forward: float, port: float) -> float:
    """Sets a body's thrust for this tick and returns the delta-v that it spends. No heading is NaN."""
    if body.turning == 0.0:
        body.ax = body.ay = body.spin_up = 0.0
        return 0.0
    spin = min(max(turn, -1.0), 1.0) * top_spin(body.turning) if math.isnan(heading) else _spin_for(body, heading)
    body.spin_up = min(max((spin - body.spin) / DT, -body.turning), body.turning)

    rcs = body.rcs / max(1.0, length(forward, port))
    along, across = min(max(throttle, 0.0), 1.0) * body.drive + forward * rcs, port * rcs
    cos, sin = math.cos(body.angle), math.sin(body.angle)
    body.ax, body.ay = along * cos - across * sin, along * sin + across * cos

    vx, vy = body.vx + body.ax * DT, body.vy + body.ay * DT
    speed, limit = length(vx, vy), max(TOP_SPEED, length(body.vx, body.vy))
    if speed > limit:
        body.ax, body.ay = (vx * limit / speed - body.vx) / DT, (vy * limit / speed - body.vy) / DT
    return length(body.ax, body.ay) * DT
