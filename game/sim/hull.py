"""What follows from the sections that a ship has: mass, balance, colliders, thrust and turning."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from game.content.designs import SECTION_SIZE, Design, Section
from game.content.weapons import weapon_number, weapons
from game.sim.shapes import Edges, Polygon, edges_of

TRIM_SHARE = 0.5  # of the turning torque may go to hold a lopsided drive straight; the rest still steers
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 1)


class Handling(NamedTuple):
    drive: float  # m/s²
    rcs: float  # m/s²
    turning: float  # rad/s²


@dataclass(frozen=True, eq=False)
class Hull:
    sections: tuple[Section, ...]  # of the whole design
    present: tuple[int, ...]  # those that it still has
    mass: float  # kg, empty
    moment: float  # kg·m²
    centre: tuple[float, float]  # m, of mass, on the grid
    offsets: tuple[tuple[float, float], ...]  # m, of each section from the centre
    radius: float  # m, to the farthest corner

    @cached_property
    def polygons(self) -> list[Polygon]:
        """Its collider: the sections merged into a few rectangles, since pymunk's cost goes by the shape."""
        left = {self.sections[i][:2]: i for i in self.present}
        polygons = []
        while left:
            column, row = min(left)
            first, width, height = left[column, row], 1, 1
            while (column + width, row) in left:
                width += 1
            while all((column + along, row + height) in left for along in range(width)):
                height += 1
            for place in product(range(column, column + width), range(row, row + height)):
                del left[place]
            polygons.append(self._rectangle(first, width, height))
        return polygons

    @cached_property
    def edges(self) -> Edges:
        return edges_of((i, self._rectangle(i)) for i in self.present)

    def _rectangle(self, first: int, width: int = 1, height: int = 1) -> Polygon:
        """So many sections wide and high, with one section in its aft starboard corner."""
        x, y = (offset - SECTION_SIZE / 2 for offset in self.offsets[first])
        return [(x + dx * width * SECTION_SIZE, y + dy * height * SECTION_SIZE) for dx, dy in _CORNERS]

    @cached_property
    def health_shares(self) -> list[float]:
        """Of the whole design's health, by section."""
        total = sum(section.kind.health for section in self.sections)
        return [section.kind.health / total for section in self.sections]

    @cached_property
    def heart(self) -> tuple[float, float]:
        """The offset of the section nearest the centre of mass."""
        return min((self.offsets[i] for i in self.present), key=lambda offset: math.hypot(*offset))

    @cached_property
    def is_armed(self) -> bool:
        fitted = (weapons()[weapon_number(key)] for i in self.present if (key := self.sections[i].kind.weapon))
        return any(weapon.is_gun for weapon in fitted)

    @cached_property
    def capacity(self) -> float:
        return sum(self.sections[i].kind.capacity for i in self.present)

    def handling(self, health: Sequence[float], cargo: float = 0.0) -> Handling:
        """What the sections that still work can do. With no controller that is nothing."""
        working = [(self.sections[i].kind, self.offsets[i]) for i in self.present if health[i]]
        if not any(kind.role == "controller" for kind, _ in working):
            return Handling(0.0, 0.0, 0.0)
        mass = self.mass + cargo
        torque = sum(kind.torque + kind.turn_thrust * math.hypot(*at) for kind, at in working)
        drives = [(kind.thrust, y) for kind, (_, y) in working if kind.role == "drive"]
        skew = abs(sum(thrust * y for thrust, y in drives))
        throttle = min(1.0, TRIM_SHARE * torque / skew) if skew else 1.0
        return Handling(
            drive=throttle * sum(thrust for thrust, _ in drives) / mass,
            rcs=sum(kind.thrust for kind, _ in working if kind.role == "rcs") / mass,
            turning=(torque - throttle * skew) / (self.moment * mass / self.mass),
        )


@lru_cache(maxsize=256)
def hull_of(design: Design, present: tuple[int, ...] | None = None) -> Hull:
    sections = design.sections
    present = present or tuple(range(len(sections)))
    places = [(section.column * SECTION_SIZE, section.row * SECTION_SIZE) for section in sections]
    parts = [(sections[i].kind.mass, *places[i]) for i in present]
    mass = sum(m for m, _, _ in parts)
    cx, cy = sum(m * x for m, x, _ in parts) / mass, sum(m * y for m, _, y in parts) / mass
    moment = sum(m * ((x - cx) ** 2 + (y - cy) ** 2 + SECTION_SIZE**2 / 6) for m, x, y in parts)
    radius = max(math.hypot(abs(x - cx) + SECTION_SIZE / 2, abs(y - cy) + SECTION_SIZE / 2) for _, x, y in parts)
    return Hull(sections, present, mass, moment, (cx, cy), tuple((x - cx, y - cy) for x, y in places), radius)
