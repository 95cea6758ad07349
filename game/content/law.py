"""The law of one well. Plain Python, so that content is checked by it and the simulation compiles it."""

import math

MU_PER_MASS = 1000.0  # m³/s²: an authored mass is in (10 m)³/s²
EDGE_PULL = 2.5  # m/s²: the reach ends where the raw pull falls to this
SURFACE_SKIN = 10.0  # m: the pull stops growing this far above the surface
FADE_START = 0.85  # of the reach: from here the pull fades, so that the edge is no step
HANDOVER = 1.10  # times the owner's pull: a rival must beat this, so that ownership cannot flicker
BAND_FLOOR = 1.5  # radii: the lowest ring that ORBIT trusts
BAND_CEILING = 0.9 * FADE_START  # of the reach: the highest, well short of the fade
MAX_SURFACE_PULL = 35.0  # m/s²: less than any drive makes, so a ship can always burn its way out
MIN_DRIVE = 45.0  # m/s²: the least that a design may make


def reach_of(mass: float) -> float:
    return math.sqrt(mass * MU_PER_MASS / EDGE_PULL)


def band_of(mass: float, radius: float) -> tuple[float, float]:
    """The radii that ORBIT trusts. There are none if the first is beyond the second."""
    return BAND_FLOOR * radius, BAND_CEILING * reach_of(mass)


def pull_at(r: float, mu: float, radius: float, reach: float) -> float:
    """The pull in m/s² at `r` metres from the centre."""
    if r >= reach:
        return 0.0
    floor = radius + SURFACE_SKIN
    raw = mu / (r * r if r > floor else floor * floor)
    if r <= FADE_START * reach:
        return raw
    t = (reach - r) / ((1.0 - FADE_START) * reach)
    return raw * t * t * (3.0 - 2.0 * t)


def surface_pull_of(mass: float, radius: float) -> float:
    return pull_at(radius, mass * MU_PER_MASS, radius, reach_of(mass))
