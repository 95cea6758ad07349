"""Draws the fine dust of a debris ring: a haze, and motes that orbit in it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.looks import looks
from game.view.art.glow import draw_glow, ring_bearings
from game.view.art.light import sunlight
from game.view.art.noise import fractal, sample
from game.view.art.pixels import Floats, Pixels, dice_for, pack, ramp, smoothstep
from game.view.art.stamps import MIN_DOT, draw_dots
from game.view.viewport import Metres, Viewport

LANES = 2000  # orbits, each with its motes evenly spaced round it
ROOM = 10.0, 3500.0  # px² for each mote: in a thin ring, and in one that fills the screen
FEATHER = 0.8  # of the ring's width, by which its haze spreads past each edge
SHADOW = 0.25  # of full light
HAZE_DETAIL = 20.0  # px
HAZE_THINS = 600.0  # px of width at which the haze has lost half of what it loses from inside the ring
CLUMPING = 0.16  # how much the haze varies round the ring
WANDER = 3.0  # m that motes stray from their lane, so that no pattern repeats along the ring
SCRAMBLE = 7919  # whole and odd, so that each mote keeps its own wander on every lap and at every zoom
MARGIN = 4.0  # px that a mote can reach
_BEARINGS = np.arctan2(*reversed(ring_bearings())).astype(np.float32)


class _Lanes(NamedTuple):
    share: Floats  # of the way from the inner edge to the outer, in order
    phase: Floats  # rad
    rank: Floats  # 0 to 1: the lowest are the last to go as the ring shrinks on screen
    size: Floats  # px
    colour: Floats
    haze: Pixels


class Dust:
    def draw(
        self,
        surface: pygame.Surface,
        view: Viewport,
        x: float,
        y: float,
        inner: float,
        outer: float,
        mu: float,
        world_radius: float,
        seed: int,
        seconds: float,
        brightness: float = 1.0,
    ) -> None:
        width, middle = outer - inner, (inner + outer) / 2
        off_ring = abs(math.hypot(view.x - x, view.y - y) - middle)
        spread = width * (0.5 + FEATHER) + 1 / view.scale
        if width <= 0 or off_ring > _sight(view) + spread or not view.shows(x, y, middle + spread):
            return
        lanes = _lanes(seed, brightness)
        edges = max(middle - spread, 0) * view.scale, (middle + spread) * view.scale
        thickness = 0.45 + 0.55 / (1 + width * view.scale / HAZE_THINS)
        around = _shade(world_radius / middle) * _clumps(_spin(mu, middle) * seconds, seed) * thickness
        draw_glow(surface, view.to_screen(x, y), *edges, lanes.haze, around, HAZE_DETAIL)

        dx, dy, lane, strength = _motes_in_sight(lanes, view, view.x - x, view.y - y, inner, width, mu, seconds)
        strength *= SHADOW + (1 - SHADOW) * sunlight(dx, dy, world_radius)
        size = MIN_DOT + lanes.size[lane] * min(view.scale**0.5, 2.0)
        draw_dots(surface, *view.to_screen(x + dx, y + dy), size, lanes.colour.take(lane, axis=1) * strength)


def _sight(view: Viewport) -> float:
    """How many metres from the middle of the screen a lane can still show."""
    return (math.hypot(view.width, view.height) / 2 + MARGIN) / view.scale + WANDER


def _motes_in_sight(
    lanes: _Lanes, view: Viewport, eye_x: float, eye_y: float, inner: float, width: float, mu: float, seconds: float
) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.intp], Floats]:
    """The place, lane and strength of each. Places are from the ring's centre, as is the eye's."""
    distance, sight = math.hypot(eye_x, eye_y), _sight(view)
    radius = np.maximum(inner + lanes.share * width, WANDER)
    first, last = np.searchsorted(radius, (distance - sight, distance + sight)).tolist()
    radius = radius[first:last]
    phase = lanes.phase[first:last] + _spin(mu, radius) * seconds
    half_arc = math.asin(sight / distance) if distance > sight else math.pi
    start, crowd = math.atan2(eye_y, eye_x) - half_arc, _motes_a_lane(view, inner + width / 2, width)
    lane, bearing, strength = _motes(phase, lanes.rank[first:last], crowd, start, 2 * half_arc)
    out = radius[lane] + WANDER * np.sin(SCRAMBLE * (bearing - phase[lane]) + lane + first)
    return out * np.cos(bearing), out * np.sin(bearing), lane + first, strength


def _spin(mu: float, radius: Metres) -> Metres:
    """The rad/s of a circular orbit."""
    spin: Metres = math.copysign(math.sqrt(abs(mu)), mu) / (radius * radius**0.5)
    return spin


def _clumps(turned: float, seed: int) -> Floats:
    """Thicker and thinner stretches, which go round with the ring."""
    bearing = _BEARINGS - (turned + seed % 97) % math.tau
    waves = np.sin(5 * bearing) * np.sin(8 * bearing) + np.sin(3 * bearing) * np.sin(20 * bearing)
    return np.asarray(1 - CLUMPING * (2 + waves), np.float64)


def _motes_a_lane(view: Viewport, middle: float, width: float) -> float:
    """Keeps about the same number on screen at every zoom."""
    room = min(ROOM[0] + 1.3 * width * view.scale, ROOM[1]) * max(view.height / 1080, 1)
    return math.tau * middle * width * view.scale**2 / room / LANES


def _motes(
    phase: Floats, rank: Floats, crowd: float, start: float, arc: float
) -> tuple[NDArray[np.intp], Floats, Floats]:
    """The lane, bearing and strength of each mote in an arc. Zooming in fades in one between every two."""
    count = 2 ** max(math.ceil(math.log2(crowd)), 0)
    gap = math.tau / count
    first = np.ceil((start - phase) / gap)
    place = first + np.arange(math.ceil(arc / gap))[:, None]
    bearing = phase + place * gap
    newcomers = crowd if count == 1 else 2 * crowd / count - 1
    fade = smoothstep(0, 0.2, newcomers * 1.2 - rank)
    strength = np.where((place.astype(np.int64) & 1 == 1) | (count == 1), fade, 1.0)
    shown = np.flatnonzero((bearing < start + arc) & (strength > 0))
    return shown % max(len(phase), 1), bearing.take(shown), strength.take(shown)


@lru_cache(maxsize=32)
def _lanes(seed: int, brightness: float) -> _Lanes:
    dice = dice_for(seed)
    across = np.linspace(-FEATHER, 1 + FEATHER, 512)
    ringlets = sample(fractal(3, 3.0), across * 0.9, np.full_like(across, dice.random()))
    body = smoothstep(-FEATHER, 0.55, np.minimum(across, 1 - across)) ** 2.2
    density = body * np.clip(0.85 + 0.2 * (ringlets - ringlets.mean()), 0.3, 1.2)
    total = np.cumsum(density**1.5)
    share = np.interp((np.arange(LANES) + 0.5) / LANES * total[-1], total, across)
    phase, rank, warmth, luck = dice.random((4, LANES))
    colour = ramp(looks().dust.motes, warmth) * (0.27 + 0.6 * luck**3)
    haze = pack(np.outer(looks().dust.haze, density * brightness))
    return _Lanes(share, phase * math.tau, rank, 0.7 * luck**4, colour, haze)


@lru_cache(maxsize=32)
def _shade(world_radius: float) -> Floats:
    """The light round a ring of radius 1."""
    return SHADOW + (1 - SHADOW) * sunlight(*ring_bearings(), world_radius)
