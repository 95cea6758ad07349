"""Outlines as edges, and where a line first crosses them."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from game.sim.bodies import pose_of
from game.sim.compiled import Record, kernel

Polygon = Sequence[tuple[float, float]]
Edges = NDArray[np.float64]  # x0, y0, x1, y1, and the part that each belongs to
NO_PART = -1


def edges_of(parts: Iterable[tuple[int, Polygon]]) -> Edges:
    return np.array([(*corners[i - 1], *corners[i], part) for part, corners in parts for i in range(len(corners))])


def to_space(body: Record, x: float, y: float, blend: float = 1.0) -> tuple[float, float]:
    """From a body's own frame."""
    bx, by, angle = pose_of(body, blend)
    cos, sin = math.cos(angle), math.sin(angle)
    return bx + x * cos - y * sin, by + x * sin + y * cos


def to_body(body: Record, x: float, y: float) -> tuple[float, float]:
    bx, by, angle = pose_of(body, 1.0)
    cos, sin = math.cos(angle), math.sin(angle)
    return (x - bx) * cos + (y - by) * sin, (y - by) * cos - (x - bx) * sin


@kernel
def first_crossing(
    body: Record, edges: Edges, size: float, x: float, y: float, dx: float, dy: float
) -> tuple[float, int]:
    """How far along (dx, dy) from (x, y) a line first meets a body's edges, which are scaled by `size`."""
    cos, sin = math.cos(body.angle) / size, math.sin(body.angle) / size
    px, py = (x - body.x) * cos + (y - body.y) * sin, (y - body.y) * cos - (x - body.x) * sin
    ux, uy = dx * cos + dy * sin, dy * cos - dx * sin
    first, part = math.inf, NO_PART
    for i in range(len(edges)):
        ox, oy, qx, qy = edges[i, 0] - px, edges[i, 1] - py, edges[i, 2] - px, edges[i, 3] - py
        before, after = ux * oy - uy * ox, ux * qy - uy * qx
        if before * after <= 0.0 and before != after:  # its ends lie on the two sides of the line
            # Of two edges that lie together, the one that the line goes in by counts first.
            along = (ox * qy - oy * qx) / (after - before) + (1e-9 if after > before else 0.0)
            if 0.0 <= along <= 1.0 and along < first:
                first, part = along, int(edges[i, 4])
    return first, part


def circle_crossing(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """How far along (dx, dy) a line from (x, y) enters a circle at the origin: 0 from inside, or infinity."""
    a, b, c = dx * dx + dy * dy, x * dx + y * dy, x * x + y * y - radius * radius
    if c <= 0:
        return 0.0
    along = (-b - math.sqrt(b * b - a * c)) / a if b < 0 and b * b >= a * c else math.inf
    return along if along <= 1 else math.inf
