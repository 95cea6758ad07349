"""The background: a nebula, and stars that drift as the camera moves."""

import math

import numpy as np
import pygame

from game.content.looks import looks
from game.view.art.noise import SIDE, fractal, sample
from game.view.art.pixels import Pixels, dice_for, pack, pixels_of, planes, ramp, resized, smoothstep
from game.view.art.stamps import MIN_DOT, draw_dots
from game.view.viewport import Viewport

STARS = 1100
DRIFT = 0.16  # px that the nearest stars move for each metre, at 1 px/m
MAX_DRIFT = 7.0  # px a frame: any faster and the eye loses which star is which
NEBULA_DEPTH = 0.03  # of the nearest stars' drift
NEBULA_SIZE = 1.15  # screens along each side, so that no part of it shows twice
MARGIN = 20  # px off screen where stars wrap
DITHER_SIDE = 256  # px


class Sky:
    def __init__(self) -> None:
        dice = dice_for(7)
        self._x, self._y, self._shuffle, warmth, nearness, luck = dice.random((6, STARS))
        self._depth = 0.05 + 0.95 * nearness**4
        brightness = 0.6 * luck**5 + 0.4 * nearness**6
        self._radius = MIN_DOT + 1.7 * brightness
        self._colour = ramp(looks().sky.stars, warmth) * np.minimum(0.2 + 1.3 * brightness, 1)
        self._brightest = np.argsort(brightness)[-STARS // 40 :]
        self._clouds = _paint_nebula()
        self._nebula = pygame.Surface((0, 0))
        self._last: Viewport | None = None
        self._drift_x = self._drift_y = 0.0  # px across and up

    def draw(self, surface: pygame.Surface, view: Viewport) -> None:
        step_x, step_y = self._step(view)
        self._drift_x += step_x
        self._drift_y += step_y
        self._draw_nebula(surface, view)
        self._draw_stars(surface, view, step_x, step_y)

    def _step(self, view: Viewport) -> tuple[float, float]:
        """Summed from the camera's steps, not worked out from its place, so that zooming moves nothing."""
        last, self._last = self._last or view, view
        dx, dy = last.x - view.x, last.y - view.y
        distance = math.hypot(dx, dy)
        if distance == 0:
            return 0.0, 0.0
        px = MAX_DRIFT * math.tanh(distance * DRIFT * view.scale**0.35 / MAX_DRIFT)
        return dx / distance * px, dy / distance * px

    def _draw_nebula(self, surface: pygame.Surface, view: Viewport) -> None:
        width, height = math.ceil(view.width * NEBULA_SIZE), math.ceil(view.height * NEBULA_SIZE)
        if self._nebula.get_size() != (width, height):
            self._nebula = _enlarge(self._clouds, width, height)
        left = round(self._drift_x * NEBULA_DEPTH) % width
        top = round(-self._drift_y * NEBULA_DEPTH) % height
        surface.fblits([(self._nebula, (x, y)) for x in (left - width, left) for y in (top - height, top)])

    def _draw_stars(self, surface: pygame.Surface, view: Viewport, step_x: float, step_y: float) -> None:
        width, height = view.width + 2 * MARGIN, view.height + 2 * MARGIN
        x = self._x + self._depth * (self._drift_x / width)
        y = self._y - self._depth * (self._drift_y / height)
        # A star that wraps comes back somewhere else, so that no pattern comes round again.
        x, y = x + np.floor(y) * self._shuffle, y + np.floor(x) * self._shuffle
        x, y = (x - np.floor(x)) * width - MARGIN, (y - np.floor(y)) * height - MARGIN
        radius = self._radius * max(view.height / 1080, 1)
        draw_dots(surface, x, y, radius, self._colour, (self._depth * step_x, self._depth * step_y))
        few = self._brightest
        draw_dots(surface, x[few], y[few], radius[few] * 3.2, self._colour[:, few] * 0.11)


def _paint_nebula() -> Pixels:
    """Wraps both ways, and has its first row and column again at the end."""
    x, y = np.meshgrid(*(np.linspace(0, 1, side + 1, dtype=np.float32) for side in (SIDE, SIDE * 5 // 8)))
    smooth, wisps = fractal(3, 3.0), fractal(2, 1.7)
    stir = sample(smooth, x, y)
    detail = sample(wisps, 2 * x + 0.006 * stir, y - 0.005 * stir)
    clear = 1 - 0.4 * smoothstep(-0.3, 2.2, sample(wisps, 2 * x + y + 0.4, y - x))
    colour = planes(looks().sky.void)
    for number, stops in enumerate(looks().sky.nebulae):
        mass = sample(smooth, x + 0.37 * number + 0.1, y + 0.21 * number + 0.6)
        colour = colour + ramp(stops, (0.25 + 0.17 * mass + 0.11 * detail) * clear)
    return pack(colour)


def _enlarge(clouds: Pixels, width: int, height: int) -> pygame.Surface:
    nebula, speckle = pygame.Surface((width, height), depth=32), pygame.Surface((DITHER_SIDE,) * 2, depth=32)
    pixels_of(nebula)[:] = resized(clouds, width, height)
    # Noise hides the steps between dark colours.
    pixels_of(speckle)[:] = dice_for(0).integers(0, 3, (DITHER_SIDE, DITHER_SIDE)) * 0x010101
    places = [(x, y) for x in range(0, width, DITHER_SIDE) for y in range(0, height, DITHER_SIDE)]
    nebula.fblits([(speckle, place) for place in places], pygame.BLEND_RGB_ADD)
    return nebula
