"""Sparks and explosions."""

import math
from collections import deque
from dataclasses import dataclass
from functools import cache

import numpy as np
import pygame

from game.content.looks import looks
from game.view.art.glow import EVEN, draw_glow
from game.view.art.pixels import Floats, Pixels, dice_for, pack, ramp
from game.view.art.stamps import MIN_DOT, draw_dots
from game.view.viewport import Viewport

MAX_BURSTS, MINOR_BURSTS = 6, 2  # the oldest make way
SPARK_LIFE, EXPLOSION_LIFE = 0.7, 1.8  # s
SPARK_REACH = 4.0, 22.0  # m, for a bump and a hard hit
SPARK_MIN_PX = 14.0, 46.0
EXPLOSION_REACH = 3.0  # radii that its embers fly
EXPLOSION_MIN_PX = 64.0
MAX_REACH = 0.55  # screen heights: a larger burst would only be a blinding wash
EMBERS, FIREBALLS = 110, 14
CALM_EMBERS = 0.55  # of their brightness
MAX_FIREBALL = 40.0  # px in radius: they are drawn pixel by pixel
GLOW_BUDGET = 0.4  # screens of glow in a frame, newest first
GLOW_STEPS = 64  # in the life of a burst
GLOW_DETAIL = 50.0  # px
EXPLOSION_COST = 60_000  # px of that budget, for its fireballs


@dataclass
class _Burst:
    x: float
    y: float
    vx: float
    vy: float
    reach: float  # m
    min_px: float  # the least that the reach is drawn at
    life: float  # s
    explodes: bool
    embers: Floats  # how far each flies across and up, in reaches, and how long it lasts, in lives
    born: float | None = None


class Effects:
    def __init__(self) -> None:
        self._dice = dice_for(11)
        self._bursts: deque[_Burst] = deque(maxlen=MAX_BURSTS)

    @property
    def has_room(self) -> bool:
        """For one that could be left out: each costs a fifth of a millisecond."""
        return len(self._bursts) < MINOR_BURSTS

    def sparks(self, x: float, y: float, vx: float, vy: float, strength: float) -> None:
        reach, min_px = (float(np.interp(strength, (0, 1), ends)) for ends in (SPARK_REACH, SPARK_MIN_PX))
        embers = self._embers(round(2.5 * reach))
        self._bursts.append(_Burst(x, y, vx, vy, reach, min_px, SPARK_LIFE, False, embers))

    def explosion(self, x: float, y: float, vx: float, vy: float, radius: float, size: float = 1.0) -> None:
        """`size` scales the least that it is drawn at, and how long it lasts."""
        reach, embers = radius * EXPLOSION_REACH, self._embers(round(EMBERS * size))
        self._bursts.append(_Burst(x, y, vx, vy, reach, size * EXPLOSION_MIN_PX, size * EXPLOSION_LIFE, True, embers))

    def draw(self, surface: pygame.Surface, view: Viewport, seconds: float, calm: bool = False) -> None:
        """When `calm`, a burst is only its embers, dimmed."""
        budget = 0.0 if calm else GLOW_BUDGET * view.width * view.height
        living: deque[_Burst] = deque(maxlen=MAX_BURSTS)
        for burst in reversed(self._bursts):
            if burst.born is None:
                burst.born = seconds
            age = seconds - burst.born
            if not 0 <= age < burst.life:
                continue
            living.appendleft(burst)
            x, y = burst.x + burst.vx * age, burst.y + burst.vy * age
            reach = min(max(burst.reach * view.scale, burst.min_px), MAX_REACH * view.height)
            if view.shows(x, y, 1.2 * reach / view.scale):
                at, spent = view.to_screen(x, y), age / burst.life
                if budget > 0:
                    _draw_blaze(surface, burst, at, reach, spent)
                    budget -= min(4 * reach * reach, view.width * view.height) + EXPLOSION_COST * burst.explodes
                _draw_embers(surface, burst, at, reach, spent, CALM_EMBERS if calm else 1.0)
        self._bursts = living

    def _embers(self, count: int) -> Floats:
        bearing, speed, life = self._dice.uniform((0, 0.15, 0.4), (math.tau, 1, 1), (count, 3)).T
        return np.stack([speed * np.cos(bearing), speed * np.sin(bearing), life])


def _draw_embers(
    surface: pygame.Surface, burst: _Burst, at: tuple[float, float], reach: float, spent: float, gain: float
) -> None:
    across, up, life = burst.embers
    flown, streak = reach * (1 - (1 - spent) ** 3), min(0.2 * reach, 40) * (1 - spent) ** 2
    colour = ramp(looks().fire, np.sqrt(np.maximum(1 - spent / life, 0)) * 0.95) * gain
    size = MIN_DOT + min(reach / 150, 1.5)
    draw_dots(surface, at[0] + across * flown, at[1] - up * flown, size, colour, (across * streak, up * streak))


def _draw_blaze(surface: pygame.Surface, burst: _Burst, at: tuple[float, float], reach: float, spent: float) -> None:
    """The flash, and for an explosion its shock wave and fireballs."""
    flash, wave = _glows(burst.explodes, round(spent * GLOW_STEPS))
    if flash is not None:
        draw_glow(surface, at, 0, reach * (0.8 if burst.explodes else 0.45), flash, EVEN, GLOW_DETAIL)
    if not burst.explodes:
        return
    if wave is not None:
        front = 1.2 * reach * (1 - (1 - 2 * spent) ** 2)
        draw_glow(surface, at, 0.8 * front, front, wave, EVEN, GLOW_DETAIL / 2)
    across, up, life = burst.embers[:, :FIREBALLS]
    heat = np.maximum(1 - spent / life, 0)
    grown = 1 - (1 - spent) ** 5
    colour = ramp(looks().fire, 0.3 + 0.45 * heat) * heat * 0.75
    size = min(reach * (0.1 + 0.16 * grown), MAX_FIREBALL) * life
    draw_dots(surface, at[0] + across * 0.45 * reach * grown, at[1] - up * 0.45 * reach * grown, size, colour)


@cache
def _glows(explodes: bool, step: int) -> tuple[Pixels | None, Pixels | None]:
    """The colours of the flash and of the shock wave, from the middle out, while each lasts."""
    out, spent = np.linspace(0, 1, 256), step / GLOW_STEPS
    fade = max(1 - spent / (0.7 if explodes else 0.4), 0) ** 2
    flash = ramp(looks().fire, 0.4 + 0.75 * fade * (1 - out) ** 2) * fade**0.7 * (1 - out) ** 2 * 1.5
    wave = np.outer(looks().fire[-2], out**3 * np.minimum(10 * (1 - out), 1) * 0.6 * (1 - 2 * spent) ** 2)
    return pack(flash) if fade else None, pack(wave) if spent < 0.5 else None
