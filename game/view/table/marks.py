"""Arrows, rings and dashed lines between places on the table."""

import pygame
from pygame import FRect, Vector2

from game.view import strokes
from game.view.ink import Colour, Ink, Spot
from game.view.table.sight import Sight

HEAD = 14  # px along an arrow's head
DASH = 7  # px


def bar(ink: Ink, colour: Colour, start: Spot, end: Spot, width: float) -> None:
    """A thick line with smooth edges."""
    if (clipped := FRect(ink.bounds).inflate(40, 40).clipline(start, end)) and clipped[0] != clipped[1]:
        first, last = map(Vector2, clipped)
        side = (last - first).normalize().rotate(90) * (width * ink.scale - 1) / 2
        corners = [(x, y) for x, y in (first + side, last + side, last - side, first - side)]
        strokes.outline(ink.surface, colour, (0, 0), corners, filled=True)


def arrow(ink: Ink, colour: Colour, start: Spot, end: Spot, width: float = 3) -> None:
    if (length := (along := Vector2(end) - start).length()) < 2:
        return
    size, way = min(ink.px(HEAD + 2 * (width - 3)), 0.8 * length) / 1.7, along / length
    x, y = end - way * size
    bar(ink, colour, start, (x, y), width)
    if ink.bounds.collidepoint(end):
        strokes.outline(ink.surface, colour, (x, y), strokes.arrowhead(size, *way), filled=True)


def dashed(ink: Ink, colour: Colour, start: Spot, end: Spot) -> None:
    if clipped := FRect(ink.bounds).clipline(start, end):
        first, last = map(Vector2, clipped)
        steps = max(1, int(first.distance_to(last) / ink.px(DASH))) | 1
        for step in range(0, steps, 2):
            pygame.draw.aaline(
                ink.surface, colour, first.lerp(last, step / steps), first.lerp(last, (step + 1) / steps)
            )


def ring(sight: Sight, colour: Colour, at: complex, radius: float, dash: float = 0) -> None:
    strokes.circle(sight.ink.surface, sight.view, at.real, at.imag, radius, colour, dash)


def dot(ink: Ink, colour: Colour, at: Spot, size: float, width: int = 0) -> None:
    if ink.bounds.inflate(60, 60).collidepoint(at):
        pygame.draw.aacircle(ink.surface, colour, at, size * ink.scale, width and max(1, ink.px(width)))


def beside(start: complex, end: complex) -> Spot:
    """The way to the left of a line, on the screen."""
    way = (end - start) * 1j or 1j
    return way.real, -way.imag
