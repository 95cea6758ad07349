"""What follows from a design's sections: mass, balance, colliders, thrust and turning."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.content.designs import SECTION_SIZE, Design, Section

TRIM_SHARE = 0.5  # of the turning torque may go to hold a lopsided drive straight; the rest still steers
_CORNERS = [(dx * SECTION_SIZE / 2, dy * SECTION_SIZE / 2) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


class Handling(NamedTuple):
    drive: float  # m/s²
    rcs: float  # m/s²
    turning: float  # rad/s²


class Hull(NamedTuple):
    sections: tuple[Section, ...]
    mass: float  # kg
    moment: float  # kg·m²
    centre: tuple[float, float]  # m, of mass, on the grid
    offsets: tuple[tuple[float, float], ...]  # m, of each section from the centre
    radius: float  # m, to the farthest corner

    @property
    def polygons(self) -> list[list[tuple[float, float]]]:
        return [[(x + dx, y + dy) for dx, dy in _CORNERS] for x, y in self.offsets]

    def handling(self, health: Sequence[float]) -> Handling:
        """What the sections that still work can do. With no controller that is nothing."""
        working = [(s.kind, at) for s, at, left in zip(self.sections, self.offsets, health, strict=True) if left]
        if not any(kind.role == "controller" for kind, _ in working):
            return Handling(0.0, 0.0, 0.0)
        torque = sum(kind.torque + kind.turn_thrust * math.hypot(*at) for kind, at in working)
        drives = [(kind.thrust, y) for kind, (_, y) in working if kind.role == "drive"]
        skew = abs(sum(thrust * y for thrust, y in drives))
        throttle = min(1.0, TRIM_SHARE * torque / skew) if skew else 1.0
        return Handling(
            drive=throttle * sum(thrust for thrust, _ in drives) / self.mass,
            rcs=sum(kind.thrust for kind, _ in working if kind.role == "rcs") / self.mass,
            turning=(torque - throttle * skew) / self.moment,
        )


@cache
def hull_of(design: Design) -> Hull:
    parts = [(s.kind.mass, s.column * SECTION_SIZE, s.row * SECTION_SIZE) for s in design.sections]
    mass = sum(m for m, _, _ in parts)
    cx, cy = sum(m * x for m, x, _ in parts) / mass, sum(m * y for m, _, y in parts) / mass
    offsets = tuple((x - cx, y - cy) for _, x, y in parts)
    moment = sum(m * ((x - cx) ** 2 + (y - cy) ** 2 + SECTION_SIZE**2 / 6) for m, x, y in parts)
    radius = max(math.hypot(x + dx, y + dy) for x, y in offsets for dx, dy in _CORNERS)
    return Hull(design.sections, mass, moment, (cx, cy), offsets, radius)
