"""Lagrange points: small anchors just outside the reach of a planet or a planetary moon."""

import math
from collections.abc import Iterator, Sequence

from game.content import law
from game.content.cells import Cell, beyond
from game.content.frontier.worlds import world_tables
from game.sim.wells import Well
from game.world.scatter import offset

MASS, RADIUS = 1200.0, 240.0  # a reach of 693 m
RING = 440.0  # m: the middle of that well's band
ROOM = law.reach_of(MASS) + 150.0  # m from any other reach, and from the faces of the cell
MARK = "+"  # between the id of a world and the name of its point
BEARINGS = 12  # tried on each of ever wider circles
CIRCLES = 24


def points_in(cell: Cell, worlds: Sequence[Well], neighbours: Sequence[Well]) -> list[Well]:
    """Those of a cell's worlds. Each lies wholly in the cell, so no other cell's points can be in the way."""
    tables, points = world_tables(), list[Well]()
    taken = [(well.x, well.y, well.reach + ROOM) for well in neighbours if beyond(cell, well.x, well.y) < well.reach]
    for world in (well for well in worlds if not well.anchor):
        for side, name in enumerate(tables.lagrange.get(tables.classes[world.title].category, ())):
            for x, y in _places(world, math.pi * side):
                if beyond(cell, x, y) < -ROOM and all(math.hypot(x - a, y - b) > room for a, b, room in taken):
                    names = f"{world.id}{MARK}{name}", f"{world.name} {name}", "Lagrange point"
                    points.append(Well(*names, "rock", round(x), round(y), RADIUS, MASS, True))
                    taken.append((x, y, 2 * ROOM))
                    break
    return points


def _places(world: Well, bearing: float) -> Iterator[tuple[float, float]]:
    """Nearest first, starting from the line to Earth."""
    bearing += math.atan2(-world.y, -world.x) if world.x or world.y else 2.0
    for circle in range(CIRCLES):
        for step in range(BEARINGS):
            swing = (step + 1) // 2 * (-1) ** step * math.tau / BEARINGS
            yield offset(world.x, world.y, world.reach + ROOM * (1.05 + circle), bearing + swing)
