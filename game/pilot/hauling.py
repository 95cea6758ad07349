"""Guidance for a load on the tether, which turns too slowly to flip at the last moment and has no RCS to settle on."""

import math

from game.pilot.course import Phase
from game.sim.compiled import Record, inner
from game.sim.thrusters import TOP_SPEED

BRAKE_SHARE = 0.75  # of its braking is planned on
RESPONSE = 0.3  # of its lag, to take out a velocity error
HOLD_GAP, HOLD_SLIP = 30.0, 3.0  # m and m/s: this close counts as there
LOST_GAP, LOST_SLIP = 150.0, 15.0  # and this far no longer does
STILL_GAP, STILL_SLIP = 10.0, 0.4  # this close to a free orbit, or to rest, the rope goes slack
STIR_GAP, STIR_SLIP = 45.0, 2.5  # and stays so until here


@inner
def hauling_phase(course: Record, closing: float, stop: float, drift: float) -> int:
    phase, gap, slip = course.phase, course.gap, course.slip
    if phase >= Phase.TRIM and gap < LOST_GAP and slip < LOST_SLIP:
        still = gap < STIR_GAP and slip < STIR_SLIP if phase == Phase.COAST else gap < STILL_GAP and slip < STILL_SLIP
        return Phase.COAST.value if still and drift < 0.3 else Phase.TRIM.value
    if gap < HOLD_GAP and slip < HOLD_SLIP:
        return Phase.TRIM.value
    if gap < LOST_GAP:
        return Phase.SETTLE.value
    braking = closing > HOLD_SLIP and (phase == Phase.BRAKE or gap < 1.5 * stop)
    return Phase.BRAKE.value if braking else Phase.BURN.value


@inner
def hauling_push(course: Record, ux: float, uy: float, rel_x: float, rel_y: float, brake: float) -> tuple[float, float]:
    """Toward the speed at which it could still turn round and stop: v × lag + v²/2 brake = gap."""
    brake *= BRAKE_SHARE
    knee = brake * course.lag
    speed = min(math.sqrt(knee * knee + 2.0 * brake * course.gap) - knee, TOP_SPEED)
    response = RESPONSE * course.lag
    speed -= response * brake * min(max(rel_x * ux + rel_y * uy, 0.0), speed) / (speed + knee)
    return (speed * ux - rel_x) / response, (speed * uy - rel_y) / response
