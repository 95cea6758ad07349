"""The space that a world hides from a watcher."""

import math
from typing import NamedTuple

from game.content.beats import Area
from game.sim.simulation import Simulation


class Shadow(NamedTuple):
    """A wedge from the watcher's eye, which begins behind the world."""

    x: float
    y: float
    bearing: float  # rad, of the world's centre
    distance: float  # m to it
    radius: float  # m, of the world

    @property
    def spread(self) -> float:
        """In rad, to each side."""
        return math.asin(self.radius / self.distance)

    def covers(self, x: float, y: float) -> bool:
        off = abs(math.remainder(math.atan2(y - self.y, x - self.x) - self.bearing, math.tau))
        return off < self.spread and math.hypot(x - self.x, y - self.y) > self.distance * math.cos(self.spread)

    def leaves(self, off: float, radius: float) -> tuple[float, float]:
        """Where a line of sight, `off` rad from the world's centre, comes out of a circle round it."""
        aside = self.distance * math.sin(off)
        far = self.distance * math.cos(off) + math.sqrt(max(0.0, radius * radius - aside * aside))
        return self.x + far * math.cos(self.bearing + off), self.y + far * math.sin(self.bearing + off)


def shadow_of(area: Area, sim: Simulation) -> Shadow | None:
    """None if the watcher or the world is gone."""
    eye, world = sim.locate(area.hidden_from or ""), sim.wells.named(area.around or "")
    if eye is None or world is None:
        return None
    dx, dy = world.x - eye.x, world.y - eye.y
    return Shadow(eye.x, eye.y, math.atan2(dy, dx), max(math.hypot(dx, dy), world.radius), world.solid_radius)
