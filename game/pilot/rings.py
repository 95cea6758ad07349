"""Which rings round a well ORBIT may hold."""

import math

import numpy as np

from game.content.law import HANDOVER
from game.content.tuning import tuning
from game.sim.bodies import Motion
from game.sim.simulation import Simulation
from game.sim.wells import Well, Wells

RING_STEPS = 200  # across the band, to find where rivals leave room
KEEP = 0.98 * HANDOVER  # the most that a rival may pull, with a little room for a ring flown imperfectly
LANE_ROOM = 26.0  # m between hulls: more than the lookout's margin, doubt included
SLIDE, SLIDE_FROM = 20.0, 250.0  # m/s along a ring, away from a station that is abreast within this many metres
BISECTIONS = 20  # from a step of the search down to under a millimetre


def nearest_ring(well: Well, wells: Wells, wanted: float, ship_radius: float) -> float | None:
    """The radius nearest to `wanted` that is in the band, clear of worlds, and the well's all the way round."""
    clearance = ship_radius + 1.2 * tuning().autopilot.world_margin
    low, high = max(well.band[0], well.solid_radius + clearance), well.band[1]
    if low > high:
        return None
    rivals = [
        (rival, float(np.hypot(rival.x - well.x, rival.y - well.y)))
        for rival in wells.reaching(well.x, well.y, high + clearance)
        if rival.id != well.id
    ]

    def holds(ring: float) -> bool:
        # A rival pulls hardest where the ring passes nearest to it.
        return all(
            rival.pull(abs(apart - ring)) <= KEEP * well.pull(ring)
            and (rival.anchor or abs(apart - ring) > rival.radius + clearance)
            for rival, apart in rivals
        )

    bad = min(max(wanted, low), high)
    if holds(bad):
        return bad
    by_nearness = sorted(np.linspace(low, high, RING_STEPS).tolist(), key=lambda ring: abs(ring - bad))
    good: float | None = next(filter(holds, by_nearness), None)
    if good is None:
        return None
    for _ in range(BISECTIONS):
        middle = (good + bad) / 2
        good, bad = (middle, bad) if holds(middle) else (good, middle)
    return good


def beside_stations(sim: Simulation, well: Well, ring: float, clockwise: bool, ship_radius: float) -> float | None:
    """The nearest ring that never meets a station: their own, if they go the same way, or one clear of their lane."""
    lanes = [
        (slot.radius, slot.clockwise == clockwise, sim.ships[station].hull.radius + ship_radius + LANE_ROOM)
        for station, slot in sim.stations.items()
        if slot.well == well.id
    ]

    def is_clear(r: float) -> bool:
        return all(abs(r - radius) > 0.999 * width or (shared and r == radius) for radius, shared, width in lanes)

    if is_clear(ring):
        return ring
    edges = (radius + side * width for radius, _, width in lanes for side in (0, 1, -1))
    held = (r for r in edges if is_clear(r) and nearest_ring(well, sim.wells, r, ship_radius) == r)
    return min(held, key=lambda r: abs(r - ring), default=None)


def slide_past_stations(sim: Simulation, well: Well, ring: float, ship: Motion, ship_radius: float) -> float:
    """The m/s, anticlockwise, that takes a ship past a station that keeps pace between it and its ring."""
    here, r = math.atan2(ship.y - well.y, ship.x - well.x), math.hypot(ship.x - well.x, ship.y - well.y)
    for station_id, slot in sim.stations.items():
        station = sim.ships[station_id]
        (x, y, *_), width = station.motion, station.hull.radius + ship_radius + LANE_ROOM
        ahead = slot.radius * math.remainder(here - math.atan2(y - well.y, x - well.x), math.tau)
        between = min(r, ring) - 0.9 * width < slot.radius < max(r, ring) + 0.9 * width
        if between and abs(ahead) < width and math.dist((x, y), ship[:2]) < SLIDE_FROM:
            return math.copysign(SLIDE, ahead)
    return 0.0
