"""Stretches a square texture over a circle with an exact edge, and roughens it up close."""

import math
from functools import cache

import numpy as np
import pygame

from game.sim.compiled import inner, kernel
from game.view.art.noise import SIDE, fractal
from game.view.art.pixels import Channels, Pixels, pixels_of

GRAIN_PHASES = 8  # steps in which one size of grain gives way to the next, over a doubling of the zoom
GRAIN_FROM, GRAIN_FULL = 1.2, 6.0  # px a texel: grain comes in as the texture's own detail blurs
GRAIN_STEPS = 64  # of its strength
FAR = 2.0**30  # whole tiles of grain, added so that truncation rounds down
EVERY_CHANNEL = 0x01010101
# The kernel's scratch lines, each as wide as the screen. Lines 0 and 1 are stretched rows of the texture.
COLUMN, SHARE, BEFORE, AFTER, GRAIN_COLUMN, SHADE, LINES = range(2, 9)


@cache
def grain_tiles() -> Channels:
    """How much lit rubble darkens the ground. The last phase is the first at half the size."""
    height = fractal(2, 1.7) - np.abs(fractal(1, 1.9, 7.0))
    shade = np.roll(height, (1, 1), (0, 1)) - np.roll(height, (-1, -1), (0, 1))
    coarse = shade / shade.std() * 0.9 + fractal(2, 1.7) * 0.4
    fine = np.tile(coarse[::2, ::2], (2, 2))
    turns = (np.arange(GRAIN_PHASES) + 0.5) * (math.pi / 2 / GRAIN_PHASES)
    phases = (coarse * (23 * math.cos(turn)) + fine * (23 * math.sin(turn)) + 40 for turn in turns)
    return np.stack([np.clip(phase, 0, 255).astype(np.uint8) for phase in phases])


def draw_disc(
    surface: pygame.Surface, texture: Pixels, at: tuple[float, float], radius: float, roughness: float
) -> None:
    """The middles of the texture's outermost texels land on the circle's bounding square."""
    texel = 2 * radius / (len(texture) - 1)
    closeness = math.log(texel / GRAIN_FROM) / math.log(GRAIN_FULL / GRAIN_FROM)
    phase = math.log2(radius) % 1
    grain = grain_tiles()[int(phase * GRAIN_PHASES) % GRAIN_PHASES]
    shades = _shades(int(GRAIN_STEPS * roughness * min(max(closeness, 0), 1)))
    circle = float(at[0]), float(at[1]), float(radius), float(texel), 2**phase
    lines = np.zeros((LINES, surface.get_width()), np.uint32)
    channels = pixels_of(surface).view(np.uint8)
    _paint(channels, *surface.get_size(), circle, texture, grain, shades, lines, lines.view(np.uint8))


@cache
def _shades(step: int) -> Pixels:
    """For each value of grain, how much it darkens, in every channel."""
    return (np.arange(256) * step // GRAIN_STEPS * EVERY_CHANNEL).astype(np.uint32)


@inner
def _mix(a: np.uint8, b: np.uint8, share: np.uint8) -> np.uint8:
    """From a to b by `share` out of 255. The casts keep it narrow, for 16 channels an instruction."""
    return np.uint8(np.uint16(a * np.uint8(~share) + b * share + 255) >> 8)


@kernel
def _paint(
    channels: Channels,
    width: int,
    height: int,
    circle: tuple[float, float, float, float, float],
    texture: Pixels,
    grain: Channels,
    shades: Pixels,
    lines: Pixels,
    line_channels: Channels,
) -> None:
    """Fetches texels into lines first, so that all the arithmetic runs along rows and vectorises."""
    centre_x, centre_y, radius, texel, grain_px = circle
    outer, limit = radius + 0.5, (len(texture) - 1) * 256 - 1
    for x in range(max(int(centre_x - outer), 0), min(int(centre_x + outer + 1), width)):
        u = min(max(int((x + 0.5 - centre_x + radius) / texel * 256), 0), limit)
        lines[COLUMN, x], lines[SHARE, x] = u >> 8, (u & 255) * EVERY_CHANNEL
        lines[GRAIN_COLUMN, x] = int((x + 0.5 - centre_x) / grain_px + FAR) & SIDE - 1

    stretched = grained = -1
    for y in range(max(int(centre_y - outer), 0), min(int(centre_y + outer + 1), height)):
        dy = y + 0.5 - centre_y
        v = min(max(int((dy + radius) / texel * 256), 0), limit)
        row, down = v >> 8, np.uint8(v & 255)

        # A line serves the next few rows of the screen too, so it spans the widest of them.
        nearest = max(abs(dy) - 2 * texel - 1, 0.0)
        chord = math.sqrt(max(outer * outer - nearest * nearest, 0.0))
        left, right = max(int(centre_x - chord), 0), min(int(centre_x + chord + 1), width)
        for source in range(max(stretched + 1, row), row + 2):
            _stretch(texture, source, left, right, lines, line_channels)
        stretched = row + 1
        grain_row = int(dy / grain_px + FAR) & SIDE - 1
        if shades[255] > 0 and grain_row != grained:
            grained = grain_row
            for x in range(left, right):
                at = np.uint64(x)
                lines[SHADE, at] = shades[grain[grain_row, lines[GRAIN_COLUMN, at]]]
        _paint_row(channels, width, y, centre_x, dy, outer, row, down, line_channels)


@inner
def _stretch(texture: Pixels, source: int, left: int, right: int, lines: Pixels, line_channels: Channels) -> None:
    """One row of the texture, into line 0 or 1."""
    for x in range(left, right):
        at = np.uint64(x)
        column = lines[COLUMN, at]
        lines[BEFORE, at], lines[AFTER, at] = (texture[source, column], texture[source, np.uint32(column + 1)])
    for x in range(4 * left, 4 * right):
        at = np.uint64(x)
        line_channels[source & 1, at] = _mix(
            line_channels[BEFORE, at], line_channels[AFTER, at], line_channels[SHARE, at]
        )


@inner
def _paint_row(
    channels: Channels,
    width: int,
    y: int,
    centre_x: float,
    dy: float,
    outer: float,
    row: int,
    down: np.uint8,
    line_channels: Channels,
) -> None:
    """Mixes the two stretched lines onto the screen, with a soft edge at each end."""
    chord = math.sqrt(max(outer * outer - dy * dy, 0.0))
    x, right = max(int(centre_x - chord), 0), min(int(centre_x + chord + 1), width)
    chord = math.sqrt(max((outer - 1) * abs(outer - 1) - dy * dy, 0.0))
    full_left, full_right = int(centre_x - chord + 1), min(int(centre_x + chord), right)
    while x < right:
        whole = full_left <= x < full_right
        dx = x + 0.5 - centre_x
        cover = np.uint8(min(max(int((outer - math.sqrt(dx * dx + dy * dy)) * 255), 0), 255))
        end = full_right if whole else x + 1
        for i in range(4 * x, 4 * end):
            at = np.uint64(i)
            ground = _mix(line_channels[row & 1, at], line_channels[~row & 1, at], down)
            ground = np.uint8(ground - (np.uint16(ground * line_channels[SHADE, at]) >> 8))
            channels[y, at] = ground if whole else _mix(channels[y, at], ground, cover)
        x = end
