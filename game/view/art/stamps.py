"""Draws many small sprites, each turned, stretched, tinted and placed between pixels."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import ArrayLike

from game.sim.compiled import Records, kernel
from game.view.art.pixels import Floats, Pixels, pack, pixels_of

STAMP = np.dtype(
    [
        (name, np.float64)
        for name in (
            *("x", "y"),  # px, of the middle
            *("cos", "sin"),  # of the way the sprite's right side faces, y up
            *("length", "breadth"),  # px from the middle to each side
            *("start", "side"),  # where the sprite is in its sheet, and its size: a power of two
            *("red", "green", "blue", "opacity"),  # gains of 0 to 1
        )
    ]
)
WIDE = 40  # px: from here on it pays to find where each row enters and leaves a turned sprite
DOT_SIDE = 64  # texels
MIN_DOT = 1.25  # px in radius: a smaller dot would twinkle as it crossed pixels


def stamps(count: int, **fields: ArrayLike) -> Records:
    rows = np.zeros(count, STAMP)
    for name, value in fields.items():
        rows[name] = value
    return rows


def draw_stamps(surface: pygame.Surface, sheet: Pixels, rows: Records) -> None:
    """`sheet` is square sprites end to end, with premultiplied alpha: where that is 0 they add light."""
    _stamp(pixels_of(surface), surface.get_width(), surface.get_height(), sheet, rows)


def draw_dots(
    surface: pygame.Surface,
    x: Floats,
    y: Floats,
    radius: Floats | float,
    rgb: Floats,
    streak: Sequence[Floats] | None = None,
) -> None:
    """Soft points of light, drawn out along `streak` (px across and up) if there is one."""
    rows = stamps(len(x), x=x, y=y, cos=1.0, length=radius, breadth=radius, side=DOT_SIDE)
    rows["red"], rows["green"], rows["blue"] = rgb * (1 / 255)
    if streak is not None:
        across, up = streak[0] + 1e-9, streak[1]
        length = np.sqrt(across * across + up * up)
        rows["cos"], rows["sin"], rows["length"] = across / length, up / length, radius + length / 2
    draw_stamps(surface, _dot(), rows)


def sprite_grid(side: int) -> tuple[Floats, Floats]:
    """x and y of the middle of each texel, from -1 to 1."""
    line = (np.arange(side) + 0.5) * (2 / side) - 1
    x, y = np.meshgrid(line, line)
    return x, y


@cache
def _dot() -> Pixels:
    x, y = sprite_grid(DOT_SIDE)
    return pack(np.stack([255 * np.maximum(1 - x * x - y * y, 0) ** 2] * 3)).ravel()


@kernel
def _stamp(pixels: Pixels, width: int, height: int, sheet: Pixels, rows: Records) -> None:
    for number in range(len(rows)):
        row = rows[number]
        reach_x = abs(row.cos) * row.length + abs(row.sin) * row.breadth
        reach_y = abs(row.sin) * row.length + abs(row.cos) * row.breadth
        left, right = max(int(row.x - reach_x + 0.5), 0), min(int(row.x + reach_x + 0.5), width)
        start, side = int(row.start), int(row.side)
        red, green, blue = int(row.red * 256), int(row.green * 256), int(row.blue * 256)
        opacity = int(row.opacity * 258)  # so that an alpha of 255 leaves nothing
        middle = row.side * 32768  # u and v are in texels, with 16 bits of fraction
        along, across = middle / row.length, middle / row.breadth
        du, dv = int(row.cos * along), int(row.sin * across)
        for y in range(max(int(row.y - reach_y + 0.5), 0), min(int(row.y + reach_y + 0.5), height)):
            dx, dy = left + 0.5 - row.x, y + 0.5 - row.y
            u = int(middle + (dx * row.cos - dy * row.sin) * along)
            v = int(middle + (dx * row.sin + dy * row.cos) * across)
            first, last = 0, right - left
            if last > WIDE:
                u0, u1, v0, v1 = (
                    -u / (du + 1e-9),
                    (2 * middle - u) / (du + 1e-9),
                    -v / (dv + 1e-9),
                    (2 * middle - v) / (dv + 1e-9),
                )
                first = int(max(max(min(u0, u1), min(v0, v1)), 0.0))
                last = int(min(min(max(u0, u1), max(v0, v1)) + 1, float(last)))
            for i in range(first, last):
                at_u, at_v = u + i * du, v + i * dv
                if (at_u | at_v) & -(side << 16) == 0:
                    at = np.uint64(y), np.uint64(left + i)
                    over: Any = np.int64(sheet[np.uint64(start + (at_v >> 16) * side + (at_u >> 16))])
                    under: Any = np.int64(pixels[at])
                    keep = 256 - ((over >> 24) * opacity >> 8)
                    pixels[at] = (
                        min((under >> 16 & 255) * keep + (over >> 16 & 255) * red >> 8, 255) << 16
                        | min((under >> 8 & 255) * keep + (over >> 8 & 255) * green >> 8, 255) << 8
                        | min((under & 255) * keep + (over & 255) * blue >> 8, 255)
                    )
