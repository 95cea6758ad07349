"""Worlds, and the zones of gravity round them."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from game.content.boards import KM_PER_INCH, ZONE_LIMITS, TableWorld, authored_worlds

HAIR = 1e-9  # inches: a length this near a limit is on it, whatever the rounding of its arithmetic
THRUST_PER_G = 8
LEAST_FELT = 0.1  # g: from here up the first zone is at least 1
BANDS = tuple(zip((0, *ZONE_LIMITS), ZONE_LIMITS, strict=False))  # each zone's inner and outer limit


def zone_table(diameter: float, gravity: float) -> tuple[int, ...]:
    """The thrust in each zone of a world with no authored table, from km and g."""
    radius = diameter / KM_PER_INCH / 2
    first, *rest = (round(THRUST_PER_G * gravity * (radius / (radius + sum(band) / 2)) ** 2) for band in BANDS)
    return max(first, int(gravity >= LEAST_FELT)), *rest


def zone_at(height: float) -> int:
    """Counts from 0, and is one past the last zone beyond them all. A limit is in the inner zone."""
    return bisect_left(ZONE_LIMITS, height - HAIR)


def the(name: str) -> str:
    """A world's name within a sentence."""
    return "the Moon" if name == "Moon" else name


class World(NamedTuple):
    name: str
    at: complex
    radius: float
    zones: tuple[int, ...]
    look: str
    spec: TableWorld

    @classmethod
    def of(cls, spec: TableWorld) -> "World":
        if spec.kind:
            zones, look = authored_worlds()[spec.kind].zones, authored_worlds()[spec.kind].look
        else:
            zones = zone_table(spec.diameter or 0.0, spec.gravity or 0.0) if spec.zones is None else spec.zones
            look = "rock"
        zones += (0,) * (len(ZONE_LIMITS) - len(zones))
        return cls(spec.title, complex(*spec.at), spec.radius, zones, spec.look or look, spec)

    def height(self, place: complex) -> float:
        return abs(place - self.at) - self.radius

    def thrust(self, place: complex) -> int:
        return self.thrust_at(self.height(place))

    def thrust_at(self, height: float) -> int:
        zone = zone_at(height)
        return self.zones[zone] if zone < len(self.zones) else 0


def ruling_world(worlds: Iterable[World], place: complex) -> World | None:
    """The one with the strongest zone at a place. The nearer surface breaks a tie."""
    ruler, most, nearest = None, 0, 0.0
    for world in worlds:
        thrust = world.thrust_at(height := world.height(place))
        if thrust > most or (ruler and thrust == most and height < nearest):
            ruler, most, nearest = world, thrust, height
    return ruler
