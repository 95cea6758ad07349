"""The solid rocks of a debris ring."""

import math
import random

from game.content.scenario import RingSpec, RockSpec
from game.sim.wells import Well

SMALL_BIAS = 2.5  # power on a uniform draw: most rocks are small


def circling(well: Well, x: float, y: float, clockwise: bool) -> tuple[float, float]:
    """The velocity of a circular orbit through (x, y)."""
    dx, dy = x - well.x, y - well.y
    r = math.hypot(dx, dy)
    rate = well.circular_speed(r) / r * (-1 if clockwise else 1)
    return -dy * rate, dx * rate


def rock_size(dice: random.Random, sizes: tuple[float, float]) -> float:
    return sizes[0] + (sizes[1] - sizes[0]) * math.pow(dice.random(), SMALL_BIAS)


def ring_rocks(ring: RingSpec, well: Well, prefix: str, dice: random.Random) -> list[RockSpec]:
    """One rock to each equal arc, so that none starts on another."""
    rocks = []
    for number in range(ring.rocks):
        radius = rock_size(dice, ring.rock_radius)
        r = dice.uniform(ring.inner + radius, ring.outer - radius)
        bearing = math.tau * number / ring.rocks + dice.uniform(radius / r, math.tau / ring.rocks - radius / r)
        at = well.x + r * math.cos(bearing), well.y + r * math.sin(bearing)
        velocity = circling(well, *at, ring.clockwise)
        rocks.append(RockSpec(id=f"{prefix}{number + 1}", at=at, velocity=velocity, radius=radius))
    return rocks
