"""Stretches a square texture over a circle with an exact edge, and roughens it up close."""

import math
from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.sim.compiled import inner, kernel
from game.view.art.noise import SIDE, fractal
from game.view.art.pixels import Pixels, pixels_of

GRAIN_PHASES = 8  # steps in which one size of grain gives way to the next, over a doubling of the zoom
GRAIN_FROM, GRAIN_FULL = 1.2, 6.0  # px a texel: grain comes in as the texture's own detail blurs
ONE = 2.0**32  # positions along a row are in texels, with 32 bits of fraction


@cache
def grain_tiles() -> NDArray[np.uint8]:
    """How much lit rubble darkens the ground. The last phase is the first at half the size."""
    height = np.abs(fractal(1, 1.9, 7.0)) * -1.0 + fractal(2, 1.7)
    shade = np.roll(height, (1, 1), (0, 1)) - np.roll(height, (-1, -1), (0, 1))
    coarse = shade / shade.std() * 0.9 + fractal(2, 1.7) * 0.4
    fine = np.tile(coarse[::2, ::2], (2, 2))
    turns = (np.arange(GRAIN_PHASES) + 0.5) * (math.pi / 2 / GRAIN_PHASES)
    phases = (coarse * (26 * math.cos(turn)) + fine * (26 * math.sin(turn)) + 52 for turn in turns)
    return np.stack([np.clip(phase, 0, 255).astype(np.uint8) for phase in phases])


def draw_disc(
    surface: pygame.Surface, texture: Pixels, at: tuple[float, float], radius: float, roughness: float
) -> None:
    """The middles of the texture's outermost texels land on the circle's bounding square."""
    texel = 2 * radius / (len(texture) - 1)
    closeness = math.log(texel / GRAIN_FROM) / math.log(GRAIN_FULL / GRAIN_FROM)
    strength = int(256 * roughness * min(max(closeness, 0), 1))
    phase = math.log2(radius) % 1
    grain = grain_tiles()[int(phase * GRAIN_PHASES) % GRAIN_PHASES]
    circle = float(at[0]), float(at[1]), float(radius), float(texel), 2**phase * 0.9
    lines = np.zeros((3, surface.get_width()), np.uint32)
    _paint(pixels_of(surface), *surface.get_size(), circle, texture, grain, strength, lines)


@inner
def _mix(a: np.uint32, b: np.uint32, share: int, gain: int) -> np.uint32:
    """From colour a to b by `share`, dimmed to `gain`; both are out of 256."""
    of_b = np.uint32(share * gain) >> 8
    of_a = gain - of_b
    red_blue = np.uint32((a & 0xFF00FF) * of_a + (b & 0xFF00FF) * of_b)
    green = np.uint32((a & 0xFF00) * of_a + (b & 0xFF00) * of_b)
    return np.uint32((red_blue & 0xFF00FF00 | green & 0xFF0000) >> 8)


@kernel
def _paint(
    pixels: Pixels,
    width: int,
    height: int,
    circle: tuple[float, float, float, float, float],
    texture: Pixels,
    grain: NDArray[np.uint8],
    strength: int,
    lines: Pixels,
) -> None:
    """Stretches each row of texels once, into lines 0 and 1, so that the work for each pixel vectorises."""
    centre_x, centre_y, radius, texel, grain_px = circle
    last = len(texture) - 1
    outer, du, grain_du = radius + 0.5, int(ONE / texel), int(ONE / grain_px)
    stretched = -1
    for y in range(max(int(centre_y - outer), 0), min(int(centre_y + outer + 1), height)):
        dy = y + 0.5 - centre_y
        v = min(max(int((dy + radius) / texel * 256), 0), last * 256 - 1)
        row, down = v >> 8, v & 255
        for source in range(max(stretched + 1, row), row + 2):
            chord = math.sqrt(max(outer * outer - max(abs(dy) - 2 * texel - 1, 0.0) ** 2.0, 0.0))
            left = max(int(centre_x - chord), 0)
            u = int((left + 0.5 - centre_x + radius) / texel * ONE)
            for x in range(left, min(int(centre_x + chord + 1), width)):
                within = min(max(u >> 24, 0), last * 256 - 1)
                a = texture[np.uint64(source), np.uint64(within >> 8)]
                b = texture[np.uint64(source), np.uint64((within >> 8) + 1)]
                lines[source & 1, np.uint64(x)] = _mix(a, b, within & 255, np.int64(256))
                u += du
        stretched = row + 1

        chord = math.sqrt(max(outer * outer - dy * dy, 0.0))
        left, right = max(int(centre_x - chord), 0), min(int(centre_x + chord + 1), width)
        if strength > 0:
            u = int((left + 0.5 - centre_x) / grain_px * ONE)
            grain_row = np.uint64(int(dy / grain_px * ONE) >> 32 & SIDE - 1)
            for x in range(left, right):
                lines[2, np.uint64(x)] = grain[grain_row, np.uint64(u >> 32 & SIDE - 1)]
                u += grain_du

        chord = math.sqrt(max((outer - 1) * (outer - 1) - dy * dy, 0.0))
        x, full_left, full_right = left, int(centre_x - chord + 1), min(int(centre_x + chord), right)
        while x < right:
            whole = full_left <= x < full_right
            end, under = full_right if whole else x + 1, pixels[y, x]
            for i in range(x, end):
                at = np.uint64(i)
                gain = 256 - np.int64(np.uint32(lines[2, at] * strength) >> 8)
                pixels[np.uint64(y), at] = _mix(lines[row & 1, at], lines[~row & 1, at], down, gain)
            if not whole:
                dx = x + 0.5 - centre_x
                cover = min(max(int((outer - math.sqrt(dx * dx + dy * dy)) * 256), 0), 256)
                pixels[y, x] = _mix(under, pixels[y, x], cover, np.int64(256))
            x = end
