"""Zones of gravity as tinted rings round a world, for the plotting table and for flight."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.content.theme import theme
from game.view import strokes
from game.view.canvas import Canvas
from game.view.ink import Colour, faded, mix, painted
from game.view.viewport import Viewport

FAINTEST, STRONGEST = 0.02, 0.42  # of the tint's colour
TINT_FADES = 5000.0, 10_000.0  # px in radius: pygame is slow to fill a larger ring, and then wrong
MAX_FILL = 5.0  # screens of tint in a frame; the weakest bands of a crowd go without
MAX_EDGES = 24  # drawn in a frame, for the strongest bands
BEARINGS = 270, 90, 240, 300, 60, 120, 210, 330, 30, 150, 180, 0  # for a label, in the order tried
LABELLED = 13  # px across, below which a band has no room for its label


class Band(NamedTuple):
    x: float
    y: float
    inner: float  # from the centre
    outer: float
    strength: float  # from 0 to 1

    def shown_in(self, view: Viewport) -> bool:
        apart = math.hypot(self.x - view.x, self.y - view.y)
        return apart + view.radius > self.inner and view.shows(self.x, self.y, self.outer)


def draw_bands(surface: Surface, view: Viewport, bands: Iterable[Band]) -> None:
    """Where they overlap, the strongest shows."""
    shown = tuple(sorted((band for band in bands if band.shown_in(view)), key=lambda band: -band.strength))
    if shown:
        sheet, area = _painted(_steadied(view), shown)
        surface.blit(sheet, area, area, pygame.BLEND_RGB_ADD)


def outline_band(surface: Surface, view: Viewport, band: Band, colour: Colour) -> None:
    for radius in (band.inner, band.outer):
        strokes.circle(surface, view, band.x, band.y, radius, colour)


def label_places(canvas: Canvas, band: Band) -> Iterable[tuple[float, float]]:
    """Places along the middle of a band, the best for a label first."""
    view, middle = canvas.view, (band.inner + band.outer) / 2
    if (band.outer - band.inner) * view.scale < canvas.ink.px(LABELLED) or not band.shown_in(view):
        return ()
    bearings = *map(math.radians, BEARINGS), math.atan2(view.y - band.y, view.x - band.x)
    return ((band.x + middle * math.cos(bearing), band.y + middle * math.sin(bearing)) for bearing in bearings)


def _steadied(view: Viewport) -> Viewport:
    """Within about half a pixel, so that one picture serves a camera that is all but still."""
    scale = math.exp(round(math.log(view.scale) * view.width) / view.width)
    x, y = (round(2 * at * scale) / (2 * scale) for at in (view.x, view.y))
    return view._replace(x=x, y=y, scale=scale)


def _square(view: Viewport, band: Band) -> Rect:
    (x, y), size = view.to_screen(band.x, band.y), band.outer * view.scale + 3
    left, top = max(x - size, 0), max(y - size, 0)
    return Rect(left, top, max(min(x + size, view.width) - left, 0) + 1, max(min(y + size, view.height) - top, 0) + 1)


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int]) -> Surface:
    return Surface(size, depth=32)


@painted(1)
def _painted(view: Viewport, strongest_first: tuple[Band, ...]) -> tuple[Surface, Rect]:
    """The picture, and the part of it that is painted."""
    sheet, screen = _sheet((view.width, view.height)), view.width * view.height
    first, *rest = (_square(view, band) for band in strongest_first)
    area = sheet.fill("black", first.unionall(rest))
    kept, filled = [], 0.0
    for band in strongest_first:
        if filled < MAX_FILL * screen:
            kept.append(band)
            ring = math.pi * (band.outer**2 - band.inner**2) * view.scale**2
            filled += min(ring, screen) + 400 * min(band.outer * view.scale, view.height)  # its edge costs too
    for band in reversed(kept):
        _tint(sheet, view, band)
    for band in kept[:MAX_EDGES]:
        strokes.circle(sheet, view, band.x, band.y, band.outer, faded(theme().faint, 0.35 + 0.4 * band.strength))
    return sheet, area


@painted(64)
def _tint_colour(share: float) -> Colour:
    return mix((0, 0, 0), mix(theme().faint, theme().own, 0.2), share)


def _tint(sheet: Surface, view: Viewport, band: Band) -> None:
    outer = min(band.outer, math.hypot(band.x - view.x, band.y - view.y) + view.radius) * view.scale
    if (left := min(1.0, (TINT_FADES[1] - outer) / (TINT_FADES[1] - TINT_FADES[0]))) > 0:
        colour = _tint_colour(left * (FAINTEST + (STRONGEST - FAINTEST) * band.strength))
        width = max(1, round(outer) - round(band.inner * view.scale) + 1)
        pygame.draw.circle(sheet, colour, view.to_screen(band.x, band.y), round(outer), width)
