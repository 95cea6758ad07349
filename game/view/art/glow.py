"""Adds a soft ring of light: a halo, a ring's haze or a shock wave."""

import math

import numpy as np
import pygame

from game.sim.compiled import inner, kernel
from game.view.art.pixels import Channels, Floats, Pixels, pixels_of

BEARINGS = 1024  # entries in a table of brightness round a ring
EVEN = np.ones(BEARINGS)
MAX_BLOCK = 16  # px along a side that share one sample
Ring = tuple[float, float, float, float]  # px: x and y of the centre, and the radii of the hole and the edge


def ring_bearings() -> tuple[Floats, Floats]:
    """The direction (y up) of each entry. They are evenly spaced round a diamond, to spare an arctangent."""
    turn = (np.arange(BEARINGS) + 0.5) * (4 / BEARINGS) - 2
    x = 1 - np.abs(turn)
    y = np.sign(turn) * (1 - np.abs(x))
    return x / np.hypot(x, y), y / np.hypot(x, y)


def draw_glow(
    surface: pygame.Surface,
    at: tuple[float, float],
    hole: float,
    outer: float,
    across: Pixels,
    around: Floats,
    detail: float,
) -> None:
    """Colours run `across` from `hole` to `outer` px, times 0 to 1 `around`.

    A ring up to `detail` px wide is sampled at every pixel, and a wider one in blocks.
    """
    if outer <= hole:
        return
    pixels = pixels_of(surface)
    line = np.empty(surface.get_width() + MAX_BLOCK, np.uint32)
    block = min(max(round(((outer - hole) / detail) ** 0.6), 1), MAX_BLOCK)
    ring = float(at[0]), float(at[1]), float(hole), float(outer)
    _add(pixels.view(np.uint8), *surface.get_size(), ring, block, across, around, line, line.view(np.uint8))


@kernel
def _add(
    channels: Channels,
    width: int,
    height: int,
    ring: Ring,
    block: int,
    across: Pixels,
    around: Floats,
    line: Pixels,
    line_channels: Channels,
) -> None:
    centre_x, centre_y, hole, outer = ring
    top, bottom = max(int(centre_y - outer), 0), min(int(centre_y + outer + 1), height)
    while top < bottom:
        dy = centre_y - top - block / 2 + 1e-6
        far = math.sqrt(max(outer * outer - dy * dy, 0.0))
        near = math.sqrt(max(hole * hole - dy * dy, 0.0))
        for half in range(2):
            left = max(int(centre_x + 0.5 + (near if half else -far)), 0)
            right = min(int(centre_x + 0.5 + (far if half else -near)), width)
            _sample(line, left, right, dy, ring, block, across, around)
            for y in range(top, min(top + block, bottom)):
                for i in range(4 * left, 4 * right):
                    at = np.uint64(y), np.uint64(i)
                    under, light = channels[at], line_channels[np.uint64(i)]
                    room = np.uint8(~under)
                    channels[at] = under + (light if light < room else room)
        top += block


@inner
def _sample(
    line: Pixels, x: int, right: int, dy: float, ring: Ring, block: int, across: Pixels, around: Floats
) -> None:
    """The light along one stretch of a row, `dy` above the centre."""
    centre_x, _, hole, outer = ring
    last = len(across) - 1
    per_px, quarter = last / (outer - hole), math.copysign(BEARINGS / 4 - 0.01, dy)
    while x < right:
        dx = x + block / 2 - centre_x
        step = min(max(int((math.sqrt(dx * dx + dy * dy) - hole) * per_px), 0), last)
        bearing = int(BEARINGS / 2 + quarter * (1 - dx / (abs(dx) + abs(dy))))
        colour, gain = np.int64(across[np.uint64(step)]), int(around[np.uint64(bearing)] * 256)
        colour = ((colour & 0xFF00FF) * gain & 0xFF00FF00 | (colour & 0xFF00) * gain & 0xFF0000) >> 8
        line[np.uint64(x)] = colour
        if block > 1:
            for i in range(x + 1, x + block):
                line[np.uint64(i)] = colour
        x += block
