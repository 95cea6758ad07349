"""Which rings round a well ORBIT may hold."""

import numpy as np

from game.content.law import HANDOVER
from game.content.tuning import tuning
from game.sim.wells import Well, Wells

RING_STEPS = 200  # across the band, to find where rivals leave room
KEEP = 0.98 * HANDOVER  # the most that a rival may pull, with a little room for a ring flown imperfectly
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
