"""Named orbits: where round a world they lie, and how many stations they hold."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from game.content.frontier.worlds import ORBIT_GAP, OrbitKind, OrbitSpec, WorldClass
from game.pilot.rings import nearest_ring
from game.sim.wells import Well, Wells
from game.world.rings import circling

LARGEST_HULL = 45.0  # m in radius, that every named orbit must suit
EDGE_ROOM = 30.0  # m kept from each end of the band
LANE = 70.0  # m each side of an orbit that starts clear of rocks, and within which a ship is in it
# Of the way from the lowest ring to the highest.
HEIGHTS = {"low": 0, "parking": 0.3, "inclined": 0.22, "medium": 0.44, "intermediate": 0.62, "high": 0.8, "extreme": 1}


class Orbit(NamedTuple):
    well: Well
    name: str
    kind: OrbitKind | None  # a Lagrange point's has none
    radius: float
    clockwise: bool
    inclined: bool = False
    cap: int = 1
    antimatter: float = 0.0  # a month, for each collector

    @property
    def id(self) -> str:
        return f"{self.well.id}/{self.name}"

    @property
    def title(self) -> str:
        return f"{self.well.name} {self.name} orbit" if self.kind else self.well.name

    @property
    def interface(self) -> bool:
        return self.kind in ("low", "parking")

    @property
    def altitude(self) -> float:
        return self.radius - self.well.solid_radius

    @property
    def pull(self) -> float:
        return self.well.pull(self.radius)

    @property
    def turn_rate(self) -> float:
        """In rad/s, anticlockwise."""
        return self.well.circular_speed(self.radius) / self.radius * (-1 if self.clockwise else 1)

    def place(self, bearing: float) -> tuple[float, float]:
        return self.well.x + self.radius * math.cos(bearing), self.well.y + self.radius * math.sin(bearing)

    def velocity(self, x: float, y: float) -> tuple[float, float]:
        return circling(self.well, x, y, self.clockwise)

    def gap(self, x: float, y: float) -> float:
        """How far outside the ring a place is. Inside, it is negative."""
        return math.hypot(x - self.well.x, y - self.well.y) - self.radius


def synchronous_radius(well: Well, spin: float) -> float:
    return math.cbrt(well.mu * (spin / math.tau) ** 2)


def holds(well: Well, wells: Wells, radius: float) -> bool:
    """Whether a ring is in the band, and the well's own the whole way round."""
    return nearest_ring(well, wells, radius, LARGEST_HULL) == radius


def lay_out(well: Well, wells: Wells, kind: WorldClass, spin: float, authored: Iterable[OrbitSpec]) -> list[OrbitSpec]:
    """The authored orbits, and those of the class that there is room for, from the lowest up."""
    specs = list(authored)
    low = nearest_ring(well, wells, well.band[0] + EDGE_ROOM, LARGEST_HULL)
    high = nearest_ring(well, wells, well.band[1] - EDGE_ROOM, LARGEST_HULL)
    if low is None or high is None:
        return []
    taken = {"inclined" if spec.inclined else spec.kind for spec in specs}
    for name in (name for name in kind.orbits if name not in taken):
        radius = synchronous_radius(well, spin) if name == "synchronous" else low + HEIGHTS[name] * (high - low)
        if name == "high":
            radius = max(radius, low + ORBIT_GAP + 1)
        if all(abs(radius - spec.radius) >= ORBIT_GAP for spec in specs) and holds(well, wells, radius):
            title, tilted, trapped = name.capitalize(), name == "inclined", kind.antimatter.get(name, 0.0)
            specs.append(OrbitSpec(name=title, kind=name, radius=radius, inclined=tilted, antimatter=trapped))
    return sorted(specs, key=lambda spec: spec.radius)


def orbit_of(spec: OrbitSpec, well: Well, kind: WorldClass, clockwise: bool) -> Orbit:
    cap = 1 if spec.inclined else kind.cap
    return Orbit(
        well, spec.name, spec.kind, spec.radius, clockwise != spec.inclined, spec.inclined, cap, spec.antimatter
    )
