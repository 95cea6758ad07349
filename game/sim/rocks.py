"""Rocks: their rows, and the outlines of those that have been carved."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
import shapely

from game.content.scenario import RockSpec
from game.content.tuning import tuning
from game.sim import kinds
from game.sim.bodies import blank_rows
from game.sim.compiled import Record, Records
from game.sim.outlines import OUTLINES, rock_outline
from game.sim.shapes import Edges, Polygon, edges_of


def rock_rows(specs: Sequence[RockSpec]) -> Records:
    rows = blank_rows(len(specs))
    table = np.array([(*spec.at, *spec.velocity, spec.radius) for spec in specs]).reshape(-1, 5)
    rows["x"], rows["y"], rows["vx"], rows["vy"], rows["radius"] = table.T
    # A rock's looks come from its id, so that they do not depend on what else is in the scenario.
    dice = np.array([zlib.crc32(spec.id.encode()) for spec in specs], np.int64)
    rows["kind"], rows["outline"] = kinds.ASTEROID, dice % OUTLINES
    rows["angle"] = (dice >> 8 & 255) / 256 * math.tau
    rows["spin"] = ((dice >> 16 & 255) / 127.5 - 1) * tuning().rocks.rim_speed / np.maximum(rows["radius"], 4)
    rows["mass"] = tuning().rocks.density * 4 / 3 * math.pi * rows["radius"] ** 3
    rows["moment"] = 0.4 * rows["mass"] * rows["radius"] ** 2
    return rows


def rock_polygon(body: Record) -> Polygon:
    radius = float(body["radius"])
    return [(x * radius, y * radius) for x, y in rock_outline(int(body["outline"]))]


@cache
def unit_edges(outline: int) -> Edges:
    return edges_of([(0, rock_outline(outline))])


@dataclass(frozen=True, eq=False)
class Carving:
    """What is left of a rock, in the frame of the whole rock that it was cut from."""

    shape: shapely.Polygon
    centre: tuple[float, float]  # where the body's own origin is
    whole_radius: float
    uncracked: float  # m² that it had when it last split

    @classmethod
    def of_whole(cls, body: Record) -> "Carving":
        shape = shapely.Polygon(rock_polygon(body))
        return cls(shape, (0.0, 0.0), float(body["radius"]), shape.area)

    @cached_property
    def edges(self) -> Edges:
        corners = shapely.get_coordinates(self.shape) - self.centre
        return np.column_stack((corners[:-1], corners[1:], np.zeros(len(corners) - 1)))

    @cached_property
    def triangles(self) -> list[Polygon]:
        corners = shapely.get_coordinates(shapely.constrained_delaunay_triangles(self.shape)) - self.centre
        return [[(x, y) for x, y in triangle[:3]] for triangle in corners.reshape(-1, 4, 2).tolist()]


class Crater(NamedTuple):
    x: float  # m, in the frame of the whole rock
    y: float
    radius: float
    miner: str | None = None  # the ship whose beam cut it
