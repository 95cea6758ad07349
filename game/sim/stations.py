"""A station falls like anything else, and its thrusters nudge it back to its slot after a knock."""

import math

from game.content.tuning import tuning
from game.sim.bodies import Motion
from game.sim.simulation import Simulation
from game.sim.ties import Slot
from game.sim.units import DT
from game.sim.wells import Well

NUDGE_TICKS = 15  # between two firings of a station's thrusters
RETURN_TIME, STEADY_TIME = 4.0, 1.0  # s to take out an error of place, and of velocity
RETURN_SPEED = 6.0  # m/s at most, so that it comes back no faster than a bump


def turn_rate(slot: Slot, well: Well) -> float:
    """In rad/s, anticlockwise."""
    return well.circular_speed(slot.radius) / slot.radius * (-1 if slot.clockwise else 1)


def place_in(slot: Slot, well: Well, tick: int) -> Motion:
    """A tick's velocity runs along a chord, half a tick ahead of the tangent."""
    rate = turn_rate(slot, well)
    bearing = math.radians(slot.bearing) + rate * tick * DT
    chord, speed = bearing + rate * DT / 2, rate * slot.radius
    x, y = well.x + slot.radius * math.cos(bearing), well.y + slot.radius * math.sin(bearing)
    return Motion(x, y, -speed * math.sin(chord), speed * math.cos(chord))


def keep_stations(sim: Simulation) -> None:
    """Call every NUDGE_TICKS."""
    for station_id, slot in sim.stations.items():
        station, well = sim.ships[station_id], sim.wells.named(slot.well)
        if well is None or station.is_hulk:
            continue
        dx, dy, vx, vy = place_in(slot, well, sim.tick).relative_to(station.motion)
        back = 1 / max(RETURN_TIME, math.hypot(dx, dy) / RETURN_SPEED)
        vx, vy = vx + dx * back, vy + dy * back
        share = NUDGE_TICKS * DT / max(STEADY_TIME, math.hypot(vx, vy) / tuning().mooring.station_thrust)
        station.body["vx"] += vx * share
        station.body["vy"] += vy * share
