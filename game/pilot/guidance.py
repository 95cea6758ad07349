"""The one guidance law: burn, flip, brake and settle onto a course's ring.

It works in the frame of the goal. `rel` is the ship's velocity there, `u` the way to go, `gap` how far, and
`drift` the thrust that would keep `rel` as it is: the goal's acceleration less the pull.
"""

import math

from game.pilot.course import FLAT_OUT, Centre, Phase
from game.pilot.detour import detour
from game.pilot.hauling import hauling_phase, hauling_push
from game.pilot.helm import flat_out, helm, time_to_face
from game.sim.compiled import Record, Records, inner
from game.sim.gravity import gravity, length
from game.sim.thrusters import TOP_SPEED, turn_time
from game.sim.units import DT

RESPONSE = 0.2  # s to take out a velocity error, when there is thrust to spare
BRAKE_SHARE = 0.3  # of the RCS is planned on beside the drive; the rest covers surprises
CREEP_SHARE = 0.65  # the same for the RCS, which may also be holding against a pull
CREEP_RATE = 1.3  # 1/s at which the last metres decay
HOVER_SHARE = 0.3  # of the RCS: a steady push above this is left to the drive
SIDE_WEIGHT = 2.0  # sideways drift is taken out this much sooner than speed is gained
BRAKED = 2.5  # m/s: braking ends here, before its direction turns to noise
HOLD_GAP, HOLD_SLIP = 1.0, 0.15  # m and m/s: this close counts as there
LOST_GAP, LOST_SLIP = 12.0, 3.0  # and this far no longer does
STILL_GAP, STILL_SLIP = 0.02, 0.002  # this close to a free orbit, or to rest, the thrusters go off
STIR_GAP, STIR_SLIP = 0.9, 0.1  # and stay off until here, so that they never chatter

Pair = tuple[float, float]


@inner
def _frame(
    ship: Record, centre: Record, course: Record, wells: Records
) -> tuple[float, float, float, float, float, float, float]:
    """(ux, uy, gap, rel_x, rel_y, drift_x, drift_y), where the next tick's thrust will act."""
    x, y = ship.x + ship.vx * DT, ship.y + ship.vy * DT
    _, gx, gy = gravity(ship, wells, x, y)
    if course.centre == Centre.NONE:
        return 1.0, 0.0, 0.0, ship.vx, ship.vy, -gx, -gy
    cx, cy = centre.x + centre.vx * DT, centre.y + centre.vy * DT
    r = length(x - cx, y - cy)
    nx, ny = ((x - cx) / r, (y - cy) / r) if r > 1e-9 else (1.0, 0.0)
    vx, vy, ax, ay = centre.vx, centre.vy, 0.0, 0.0
    if course.centre != Centre.FIXED:
        _, ax, ay = gravity(centre, wells, cx, cy)
        ax, ay = ax + centre.ax, ay + centre.ay
    if course.ring_speed:
        # Circular speed at the ship's own radius, w = V √(R/r), and the rate at which that vector changes.
        r_safe = max(r, 0.1 * course.ring)
        w = course.ring_speed * math.sqrt(course.ring / r_safe)
        inward = w * ((ship.vy - vy) * nx - (ship.vx - vx) * ny) / r_safe
        slowing = 0.5 * w * ((ship.vx - vx) * nx + (ship.vy - vy) * ny) / r_safe
        turn_x, turn_y = -inward * nx + slowing * ny, -inward * ny - slowing * nx
        # A tick's velocity runs along a chord, half a tick behind the tangent.
        vx, vy = vx - w * ny - turn_x * DT / 2, vy + w * nx - turn_y * DT / 2
        ax, ay = ax + turn_x, ay + turn_y
    way = -1.0 if r > course.ring else 1.0
    return way * nx, way * ny, abs(r - course.ring), ship.vx - vx, ship.vy - vy, ax - gx, ay - gy


@inner
def _phase(ship: Record, course: Record, closing: float, stop: float, creep_range: float, drift: float) -> int:
    phase, gap, slip = course.phase, course.gap, course.slip
    if phase >= Phase.TRIM:
        if gap > LOST_GAP or slip > LOST_SLIP:
            return Phase.SETTLE.value
        free = drift < 0.01 and course.centre != Centre.MOBILE
        near = gap < STIR_GAP and slip < STIR_SLIP
        still = near if phase == Phase.COAST else gap < STILL_GAP and slip < STILL_SLIP
        return Phase.COAST.value if free and still else Phase.TRIM.value
    if gap < HOLD_GAP and slip < HOLD_SLIP:
        return Phase.TRIM.value
    head_on = closing > BRAKED and 2.0 * closing * closing > slip * slip
    if phase == Phase.BRAKE and head_on and gap < 2.5 * stop:
        return Phase.BRAKE.value
    if head_on and gap <= stop + closing * DT and closing * closing > 2.0 * ship.rcs * gap > 0.0:
        return Phase.BRAKE.value
    if course.pace or gap < creep_range * (1.5 if phase == Phase.SETTLE else 1.0):
        return Phase.SETTLE.value
    return Phase.BURN.value


@inner
def _fit(drift_x: float, drift_y: float, push_x: float, push_y: float, limit: float) -> Pair:
    """The drift, plus as much of the push as fits in the limit: staying up comes first."""
    pp, dp = push_x * push_x + push_y * push_y, drift_x * push_x + drift_y * push_y
    spare = max(limit * limit - drift_x * drift_x - drift_y * drift_y, 0.1 * limit * limit)
    share = min(1.0, (math.sqrt(dp * dp + pp * spare) - dp) / pp) if pp > 0.0 else 0.0
    return drift_x + share * push_x, drift_y + share * push_y


@inner
def _rest_heading(ship: Record, centre: Record, course: Record) -> float:
    if course.tick < course.burn_until:
        return math.atan2(course.burn_y, course.burn_x)
    if course.centre == Centre.MOBILE and course.pace:  # it docks tail first
        return math.atan2(ship.y - centre.y, ship.x - centre.x)
    if course.centre == Centre.MOBILE and course.phase >= Phase.TRIM and not course.lag:
        return math.atan2(centre.y - ship.y, centre.x - ship.x)
    return math.atan2(ship.vy, ship.vx) if course.ring_speed and course.phase >= Phase.TRIM else math.nan


@inner
def guide(ship: Record, centre: Record, course: Record, wells: Records) -> None:
    """Writes this tick's command into the course. The wells of the ship and the centre must have been noted."""
    ux, uy, gap, rel_x, rel_y, drift_x, drift_y = _frame(ship, centre, course, wells)
    if course.tick < course.dodge_until:
        if length(course.dodge_x, course.dodge_y) > 0.5 * FLAT_OUT:
            course.phase = Phase.BURN.value
            flat_out(ship, course, course.dodge_x, course.dodge_y)
            return
        rel_x, rel_y = rel_x - course.dodge_x, rel_y - course.dodge_y
    flip = turn_time(ship.turning, math.pi)
    creep_range = 1.5 * ship.rcs * flip * flip + HOLD_GAP  # within it, RCS beats turning round twice
    if gap > creep_range and not course.pace:
        ux, uy = detour(wells, ship, course, ux, uy, gap)
    drift, closing = length(drift_x, drift_y), rel_x * ux + rel_y * uy
    brake = max(ship.drive + BRAKE_SHARE * ship.rcs - max(drift, course.goal_pull), 0.15 * ship.drive)
    stop = closing * (time_to_face(ship, -ux, -uy) + 0.5 * closing / brake) if closing > BRAKED else 0.0
    course.gap, course.slip = gap, length(rel_x, rel_y)
    course.phase = (
        hauling_phase(course, closing, stop, drift)
        if course.lag
        else _phase(ship, course, closing, stop, creep_range, drift)
    )
    course.heading = _rest_heading(ship, centre, course)
    side_x, side_y = rel_x - closing * ux, rel_y - closing * uy
    if course.phase == Phase.COAST:
        course.throttle = course.forward = course.port = 0.0
    elif course.lag:
        push_x, push_y = hauling_push(course, ux, uy, rel_x, rel_y, brake)
        _push(ship, course, push_x, push_y, drift_x, drift_y, ship.drive)
    elif course.phase == Phase.BRAKE:
        along, gain = _braking(closing, gap)
        push_x, push_y = -along * ux - gain * side_x, -along * uy - gain * side_y
        _push(ship, course, push_x, push_y, drift_x, drift_y, ship.drive + ship.rcs)
    else:
        burning = course.phase == Phase.BURN
        gain = _burning(ship, brake, flip, closing, gap, stop) if burning else _creeping(ship, course, closing)
        weight = SIDE_WEIGHT if burning else 1.0
        _track(ship, course, gain * ux - weight * side_x, gain * uy - weight * side_y, drift_x, drift_y)


@inner
def _braking(closing: float, gap: float) -> Pair:
    """The steady braking that ends at the goal, and the rate of taking out sideways drift that ends there too."""
    left = 2.0 * gap / closing
    return closing / max(left, DT), 4.0 / max(left, 1.0)


@inner
def _burning(ship: Record, brake: float, flip: float, closing: float, gap: float, stop: float) -> float:
    """The speed to gain, up to the peak v that solves (v² − closing²)/2 drive + v flip + v²/2 brake = gap."""
    drive = ship.drive + ship.rcs
    k = 0.5 / drive + 0.5 / brake
    peak = (math.sqrt(flip * flip + 4.0 * k * (gap + 0.5 * closing * closing / drive)) - flip) / (2.0 * k)
    gain = min(peak, TOP_SPEED) - closing
    return max(gain, 0.0) if gap > stop else gain


@inner
def _creeping(ship: Record, course: Record, closing: float) -> float:
    """The speed to gain, up to that which the RCS can stop from, easing into a decay: √(c² + 2 a gap) − c."""
    creep = CREEP_SHARE * max(ship.rcs, 0.02 * ship.drive)
    knee = creep / CREEP_RATE
    speed = math.sqrt(knee * knee + 2.0 * creep * course.gap) - knee
    if 0.0 < course.pace < speed:
        return float(course.pace - closing)
    return float(speed - closing - RESPONSE * creep * min(max(closing, 0.0), speed) / (speed + knee))


@inner
def _push(ship: Record, course: Record, x: float, y: float, drift_x: float, drift_y: float, limit: float) -> None:
    """By the drive, whatever turning to it takes."""
    ax, ay = _fit(drift_x, drift_y, x, y, limit)
    helm(ship, course, ax, ay, ax, ay)


@inner
def _track(ship: Record, course: Record, error_x: float, error_y: float, drift_x: float, drift_y: float) -> None:
    """Takes out a velocity error: by the drive if turning to it is quicker than the RCS."""
    ax, ay = _fit(drift_x, drift_y, error_x / RESPONSE, error_y / RESPONSE, ship.drive + ship.rcs)
    error = length(error_x, error_y) - ship.rcs * RESPONSE
    if error > 0.0 and error > ship.rcs * (1.3 * time_to_face(ship, ax, ay) + RESPONSE):
        helm(ship, course, ax, ay, ax, ay)
    elif length(drift_x, drift_y) > HOVER_SHARE * ship.rcs:
        helm(ship, course, ax, ay, drift_x, drift_y)
    else:
        helm(ship, course, ax, ay, 0.0, 0.0)
