"""Draws lit, anti-aliased meshes of convex facets."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
import pygame

from game.sim.compiled import Records, inner, kernel
from game.view.art.light import SUN
from game.view.art.pixels import Floats, Pixels, pixels_of

Corner: TypeAlias = tuple[float, float]
Place: TypeAlias = tuple[float, float, float, float, float]  # px of the origin, cos and sin times the scale, the scale
Bounds: TypeAlias = tuple[float, float, float, float]  # px: left, right, top, bottom

MAX_CORNERS = 14  # an octagon cut to a hexagon
FACET = np.dtype(
    [*((name, np.float64) for name in ("red", "green", "blue", "nx", "ny", "nz", "shows_at")), ("corners", np.int64)]
)
_EDGES = np.empty((MAX_CORNERS, 4))  # scratch, since allocating in a kernel is slow to compile


class Facet(NamedTuple):
    corners: Sequence[Corner]  # convex and anticlockwise
    colour: Sequence[float]
    tilt: Corner = (0.0, 0.0)  # the way it faces, for each 1 that it faces the viewer
    shows_at: float = 0.0  # px a unit at which it starts to fade in


class Mesh(NamedTuple):
    facets: Records
    corners: Floats  # by facet and corner; the first corner comes again after the last


def mesh_of(facets: Iterable[Facet]) -> Mesh:
    facets = list(facets)
    corners = np.zeros((len(facets), MAX_CORNERS + 1, 2))
    rows = []
    for outline, (points, colour, (nx, ny), shows_at) in zip(corners, facets, strict=True):
        outline[: len(points) + 1] = [*points, points[0]]
        nz = 1 / math.hypot(nx, ny, 1)
        rows.append((*colour, nx * nz, ny * nz, nz, shows_at, len(points)))
    return Mesh(np.array(rows, FACET), corners)


def draw_mesh(
    surface: pygame.Surface,
    mesh: Mesh,
    at: Corner,
    angle: float,
    scale: float,
    ambient: float,
    sunshine: float,
    opacity: float = 1.0,
) -> None:
    """`at` is in px and `scale` in px a unit. A facet's colour is times `ambient` plus its `sunshine`."""
    cos, sin = math.cos(angle), math.sin(angle)
    sun_x, sun_y, sun_z = SUN
    sun = sunshine * (sun_x * cos + sun_y * sin), sunshine * (sun_y * cos - sun_x * sin), sunshine * sun_z
    place = float(at[0]), float(at[1]), cos * float(scale), sin * float(scale), float(scale)
    light = float(sun[0]), float(sun[1]), float(sun[2]), float(ambient), float(opacity)
    _fill(pixels_of(surface), *surface.get_size(), mesh.facets, mesh.corners, place, light, _EDGES)


@kernel
def _fill(
    pixels: Pixels,
    width: int,
    height: int,
    facets: Records,
    corners: Floats,
    place: Place,
    light: tuple[float, float, float, float, float],
    edges: Floats,
) -> None:
    scale = place[4]
    sun_x, sun_y, sun_z, ambient, opacity = light
    for number in range(len(facets)):
        facet = facets[number]
        solid = 256 * opacity * min(2 * (scale / facet.shows_at - 1), 1.0)
        if solid <= 0:
            continue
        gain = ambient + max(facet.nx * sun_x + facet.ny * sun_y + facet.nz * sun_z, 0.0)
        red_blue = min(int(facet.red * gain), 255) << 16 | min(int(facet.blue * gain), 255)
        alpha_green = 255 << 16 | min(int(facet.green * gain), 255)
        min_x, max_x, min_y, max_y = _find_edges(edges, corners, number, facet.corners, place)
        bounds = max(min_x - 1, -1.0), min(max_x, width - 0.5), min_y, max_y
        if bounds[0] <= bounds[1]:
            _fill_facet(pixels, height, edges, facet.corners, bounds, solid, red_blue, alpha_green)


@inner
def _find_edges(edges: Floats, corners: Floats, number: int, count: int, place: Place) -> Bounds:
    """Each edge becomes a x + b y + c: how much of the pixel at x, y is on its inner side."""
    origin_x, origin_y, cos, sin, _ = place
    min_x, max_x, min_y, max_y = 1e18, -1e18, 1e18, -1e18
    last_x = last_y = 0.0
    for i in range(count + 1):
        u, v = corners[number, i, 0], corners[number, i, 1]
        px, py = origin_x + u * cos - v * sin, origin_y - u * sin - v * cos
        min_x, max_x, min_y, max_y = min(min_x, px), max(max_x, px), min(min_y, py), max(max_y, py)
        if i > 0:
            a, b = py - last_y + 1e-9, last_x - px
            per_px = 1 / math.sqrt(a * a + b * b)
            a, b = a * per_px, b * per_px
            edges[i - 1, 0], edges[i - 1, 1], edges[i - 1, 3] = a, b, 1 / a
            edges[i - 1, 2] = a * (0.5 - px) + b * (0.5 - py) + 0.5
        last_x, last_y = px, py
    return min_x, max_x, min_y, max_y


@inner
def _fill_facet(
    pixels: Pixels,
    height: int,
    edges: Floats,
    count: int,
    bounds: Bounds,
    solid: float,
    red_blue: int,
    alpha_green: int,
) -> None:
    min_x, max_x, min_y, max_y = bounds
    for y in range(int(max(min_y, 0.0)), min(int(max_y + 1), height)):
        left, right, full_left, full_right = min_x, max_x, min_x, max_x
        for i in range(count):
            per_x = edges[i, 3]
            cross = -(edges[i, 1] * y + edges[i, 2]) * per_x
            if per_x > 0:
                left, full_left = max(left, cross), max(full_left, cross + per_x)
            else:
                right, full_right = min(right, cross), min(full_right, cross + per_x)
        x, end = int(left + 1), int(right + 1)
        while x < end:
            cover, run = solid, 1
            if full_left <= x <= full_right:
                run = int(full_right) + 1 - x
            else:
                for i in range(count):
                    cover *= min(edges[i, 0] * x + edges[i, 1] * y + edges[i, 2], 1.0)
            take = int(cover)
            if take == 256:
                for i in range(x, x + run):
                    pixels[y, np.uint64(i)] = alpha_green << 8 | red_blue
            else:
                for i in range(x, x + run):
                    under = np.int64(pixels[y, np.uint64(i)])
                    low = (under & 0xFF00FF) * (256 - take) + red_blue * take
                    high = (under >> 8 & 0xFF00FF) * (256 - take) + alpha_green * take
                    pixels[y, np.uint64(i)] = low >> 8 & 0xFF00FF | high & 0xFF00FF00
            x += run
