"""Thin smooth lines, thousands at a call. pygame takes longer to be handed their points than to draw them."""

import math

import numpy as np
import pygame

from game.sim.compiled import kernel
from game.view.art.pixels import Floats, Pixels, Rgb, pixels_of


def draw_lines(surface: pygame.Surface, colour: Rgb, x: Floats, y: Floats, dashed: bool = False) -> None:
    """Through points on or off the screen. Dashed, it leaves out every second stretch."""
    packed = 255 << 24 | colour[0] << 16 | colour[1] << 8 | colour[2]
    _draw(pixels_of(surface), *surface.get_size(), np.array((x, y), np.float64), packed, 1 + dashed)


@kernel
def _draw(pixels: Pixels, width: int, height: int, points: Floats, colour: int, stride: int) -> None:
    for i in range(0, points.shape[1] - 1, stride):
        steep = abs(points[1, i + 1] - points[1, i]) > abs(points[0, i + 1] - points[0, i])
        # It steps along the longer axis, and shares each step between two pixels of the other.
        along, across = int(steep), int(not steep)
        start, end = points[along, i], points[along, i + 1]
        slope = (points[across, i + 1] - points[across, i]) / (end - start)
        first, last = max(min(start, end), 0.0), min(max(start, end), float(height if steep else width))
        for step in range(math.ceil(first), math.ceil(last) if first < last else 0):
            middle = points[across, i] + slope * (step - start)
            if not -1.0 < middle < (width if steep else height):
                continue
            low = math.floor(middle)
            for side in range(max(low, 0), min(low + 2, width if steep else height)):
                x, y, take = side if steep else step, step if steep else side, int(256 * (1 - abs(middle - side)))
                under = np.int64(pixels[y, x])
                red_blue = (under & 0xFF00FF) * (256 - take) + (colour & 0xFF00FF) * take
                alpha_green = (under >> 8 & 0xFF00FF) * (256 - take) + (colour >> 8 & 0xFF00FF) * take
                pixels[y, x] = red_blue >> 8 & 0xFF00FF | alpha_green & 0xFF00FF00
