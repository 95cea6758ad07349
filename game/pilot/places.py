"""The places that an AI ship flies to."""

import math

from game.sim.wells import Well, Wells

HIDING = 1.3, 120.0  # radii and m from a world's centre at which an ambusher waits
VANTAGE = 2.3  # radii from a world's centre, from where most of its sky is in view
CLEARANCE = 200.0  # m above a surface that any place it flies to is lifted to
Spot = tuple[float, float]


def toward(start: Spot, end: Spot, metres: float, swing: float = 0.0) -> Spot:
    """So far from the start, on the way to the end or `swing` rad off it."""
    bearing = math.atan2(end[1] - start[1], end[0] - start[0]) + swing
    return start[0] + metres * math.cos(bearing), start[1] + metres * math.sin(bearing)


def lifted(place: Spot, wells: Wells) -> Spot:
    world = wells.world_under(*place, CLEARANCE)
    return toward((world.x, world.y), place, world.radius + CLEARANCE) if world else place


def behind(world: Well, foe: Spot) -> Spot:
    return toward((world.x, world.y), foe, -(HIDING[0] * world.radius + HIDING[1]))


def vantage(world: Well, prey: Spot, swing: float) -> Spot:
    return toward((world.x, world.y), prey, VANTAGE * world.radius, swing)
