"""Lines and circles in space, clipped first: pygame is slow, or wrong, far off screen."""

import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Surface

from game.view.art.pixels import Floats
from game.view.ink import Colour, Spot, faded
from game.view.viewport import Viewport

SEGMENT = 9.0  # px: the chords of a curve, too short to see
MAX_SEGMENTS = 900  # of one curve
OVERSCAN = 40  # px beyond the screen that lines are kept to


def line(surface: Surface, colour: Colour, start: Spot, end: Spot) -> None:
    if clipped := pygame.FRect(surface.get_rect()).clipline(start, end):
        pygame.draw.aaline(surface, colour, *clipped)


def outline(surface: Surface, colour: Colour, at: Spot, corners: list[Spot], filled: bool = False) -> None:
    points = [(at[0] + x, at[1] + y) for x, y in corners]
    if filled:
        pygame.draw.polygon(surface, colour, points)
    pygame.draw.aalines(surface, colour, True, points)


def diamond(size: float) -> list[Spot]:
    return [(size, 0), (0, size), (-size, 0), (0, -size)]


def arrowhead(size: float, dx: float, dy: float) -> list[Spot]:
    """Pointing along a unit vector on the screen."""
    shape = (1.0, 0.0), (-0.7, 0.75), (-0.3, 0.0), (-0.7, -0.75)
    return [(size * (a * dx - b * dy), size * (a * dy + b * dx)) for a, b in shape]


def cross(surface: Surface, colour: Colour, at: Spot, size: float) -> None:
    for tilt in (size, -size):
        pygame.draw.line(surface, colour, (at[0] - size, at[1] - tilt), (at[0] + size, at[1] + tilt), 3)


def _runs(surface: Surface, px: Floats, py: Floats, gap: int) -> Iterator[list[list[float]]]:
    """The stretches of a dense curve that are on screen, thinned to every `gap`th point."""
    width, height = surface.size
    seen = (px[1:] > 0) | (px[:-1] > 0)
    seen &= (px[1:] < width) | (px[:-1] < width)
    seen &= ((py[1:] > 0) | (py[:-1] > 0)) & ((py[1:] < height) | (py[:-1] < height))
    edges = np.flatnonzero(np.diff(seen, prepend=False, append=False)).tolist()
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        picks = [*range(first, last, gap), last]
        yield np.column_stack((px[picks], py[picks])).tolist()


def curve(
    surface: Surface, view: Viewport, x: Floats, y: Floats, colour: Colour, bold: bool = False, dashed: bool = False
) -> None:
    if len(x) < 2:
        return
    px, py = view.to_screen(x, y)
    pace = max(math.hypot(px[i + 1] - px[i], py[i + 1] - py[i]) for i in (0, len(x) // 2 - 1, len(x) - 2))
    gap = max(1, min(int(SEGMENT / max(pace, 1e-3)), len(x) // 24))
    for run in _runs(surface, px, py, gap):
        if dashed and len(run) > 6:
            for start, end in zip(run[::2], run[1::2], strict=False):
                pygame.draw.aaline(surface, colour, start, end)
            continue
        if bold:
            pygame.draw.lines(surface, faded(colour, 0.42), False, run, 3)
        pygame.draw.aalines(surface, colour, False, run)


def circle(
    surface: Surface, view: Viewport, x: float, y: float, radius: float, colour: Colour, dash: float = 0
) -> None:
    """`dash` is about the length of a dash, in pixels; the dashes stay put as the view moves."""
    apart, pixels = math.hypot(view.x - x, view.y - y), radius * view.scale
    if abs(apart - radius) > view.radius or pixels < 2:
        return
    cosine = (apart**2 + radius**2 - view.radius**2) / (2 * apart * radius) if apart else -1.0
    half, middle = math.acos(min(max(cosine, -1.0), 1.0)), math.atan2(view.y - y, view.x - x)
    step = math.tau / max(32, 2 ** round(math.log2(math.tau * pixels / (dash or 2 * SEGMENT))))
    first = 2 * math.floor((middle - half) / (2 * step))
    bearings = step * np.arange(first, first + min(math.ceil(2 * half / step) + 3, MAX_SEGMENTS * 2))
    px, py = view.to_screen(x + radius * np.cos(bearings), y + radius * np.sin(bearings))
    if not dash:
        for run in _runs(surface, px, py, 1):
            pygame.draw.aalines(surface, colour, False, run)
        return
    dashes = np.column_stack((px, py))[: len(px) // 2 * 2].reshape(-1, 2, 2)
    seen = (np.abs(dashes[:, 0] - (view.width / 2, view.height / 2)) < np.add(surface.size, OVERSCAN) / 2).all(axis=1)
    for start, end in dashes[seen].tolist():
        pygame.draw.aaline(surface, colour, start, end)
