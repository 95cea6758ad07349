"""Lines and circles in space, clipped first: pygame is slow, or wrong, far off screen."""

import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Surface

from game.content.theme import theme
from game.view.art.lines import draw_lines
from game.view.art.pixels import Floats
from game.view.ink import Colour, Spot, faded, mix
from game.view.viewport import Viewport

SEGMENT = 12.0  # px: the chords of a curve, too short to see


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


def _runs(surface: Surface, px: Floats, py: Floats) -> Iterator[list[list[float]]]:
    """The stretches of a curve that are on screen."""
    points = np.empty((len(px), 2))
    points[:, 0], points[:, 1] = px, py
    before, beyond = points < 0, points > surface.size
    hidden = (before[1:] & before[:-1]) | (beyond[1:] & beyond[:-1])
    seen = np.zeros(len(px) + 1, bool)
    seen[1:-1] = ~(hidden[:, 0] | hidden[:, 1])
    edges = (seen[1:] != seen[:-1]).nonzero()[0].tolist()
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        yield points[first : last + 1].tolist()


def curve(
    surface: Surface, view: Viewport, x: Floats, y: Floats, colour: Colour, bold: bool = False, dashed: bool = False
) -> None:
    """Through points that are evenly spaced in time, as many of them as can be told apart."""
    if len(x) < 2:
        return
    pace = view.scale * max(math.hypot(x[i + 1] - x[i], y[i + 1] - y[i]) for i in (0, len(x) // 2 - 1, len(x) - 2))
    gap = max(1, min(int(SEGMENT / max(pace, 1e-3)), len(x) // 24))
    picks = np.minimum(np.arange(0, len(x) + gap - 1, gap), len(x) - 1)
    px, py = view.to_screen(x[picks], y[picks])
    for run in _runs(surface, px, py) if bold else ():
        pygame.draw.lines(surface, faded(colour, 0.2), False, run, 6)
        pygame.draw.lines(surface, faded(colour, 0.65), False, run, 3)
    draw_lines(surface, mix(colour, theme().text, 0.5) if bold else colour, px, py, dashed and len(px) > 6)


def circle(
    surface: Surface, view: Viewport, x: float, y: float, radius: float, colour: Colour, dash: float = 0
) -> None:
    """`dash` is about the length of a dash, in pixels; the dashes stay put as the view moves."""
    apart, pixels = math.hypot(view.x - x, view.y - y), radius * view.scale
    if abs(apart - radius) > view.radius or pixels < 2 or not view.shows(x, y, radius):
        return
    cosine = (apart**2 + radius**2 - view.radius**2) / (2 * apart * radius) if apart else -1.0
    half, middle = math.acos(min(max(cosine, -1.0), 1.0)), math.atan2(view.y - y, view.x - x)
    step = math.tau / max(64, 2 ** round(math.log2(math.tau * pixels / (dash or 1.5 * SEGMENT))))
    first = 2 * math.floor((middle - half) / (2 * step))
    bearings = step * np.arange(first, first + math.ceil(2 * half / step) + 3)
    px, py = view.to_screen(x + radius * np.cos(bearings), y + radius * np.sin(bearings))
    draw_lines(surface, colour, px, py, bool(dash))
