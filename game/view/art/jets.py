"""What is painted over a ship's hull: plumes, RCS puffs and burns. Lengths are in sections."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.designs import Section
from game.content.looks import looks
from game.view.art.noise import fractal, sample
from game.view.art.pixels import Floats, Pixels, pack, planes, ramp, smoothstep
from game.view.art.stamps import STAMP, draw_stamps, sprite_grid

NOZZLE = 0.7  # behind a drive's middle
PLUME_LENGTH, PLUME_BREADTH = 4.8, 0.75  # at full power of the reference drive
PLUME_THRUST = 3.2e5  # N: the reference drive
PLUME_SHORTENS = 30.0  # px a section: closer than this, full plumes would cost milliseconds
PORT = 0.27  # from the middle of an RCS section to each nozzle
PUFF_LENGTH, PUFF_BREADTH = 2.0, 0.55
BURN_RADIUS = 0.62
BURNS_FROM = 10.0  # px a section
MIN_THROTTLE = 0.03  # below it a jet would be too faint to see
SIDE = 256  # texels across a sprite
PLUME, PUFF, BURN = 0, SIDE**2, 2 * SIDE**2  # where each starts in the sheet


class Jet(NamedTuple):
    column: float  # where it starts
    row: float
    way_x: float  # where it blows
    way_y: float
    length: float
    breadth: float
    sprite: int
    strength: float


def plumes(working: Sequence[Section], drive: float, unit: float, seconds: float) -> Iterator[Jet]:
    if drive < MIN_THROTTLE:
        return
    reach = PLUME_LENGTH * (0.25 + 0.75 * drive) * min(math.sqrt(PLUME_SHORTENS / unit), 1)
    for column, row, kind in working:
        if kind.role == "drive":
            flicker = _flicker(seconds, row)
            length = reach * (kind.thrust / PLUME_THRUST) ** 0.3 * flicker
            start = column - NOZZLE + length * 0.1
            yield Jet(start, row, -1, 0, length, PLUME_BREADTH, PLUME, min(0.5 + drive, 1) * flicker)


def puffs(
    working: Sequence[Section], centre: tuple[float, float], strafe: tuple[float, float], turn: float, seconds: float
) -> Iterator[Jet]:
    """Each RCS section blows against its share of the push and the twist."""
    if max(abs(strafe[0]), abs(strafe[1]), abs(turn)) < MIN_THROTTLE:
        return
    for column, row, _ in (section for section in working if section.kind.role == "rcs"):
        arm_x, arm_y = column - centre[0], row - centre[1]
        twist = turn / (math.hypot(arm_x, arm_y) + 1e-9)
        for push, x, y in (strafe[0] - arm_y * twist, 1, 0), (strafe[1] + arm_x * twist, 0, 1):
            if abs(push) >= MIN_THROTTLE:
                way, power = -math.copysign(1, push), min(abs(push), 1)
                length = PUFF_LENGTH * (0.5 + 0.5 * power) * _flicker(seconds, column + row) ** 2
                start = column + PORT * x * way, row + PORT * y * way
                yield Jet(*start, x * way, y * way, length, PUFF_BREADTH, PUFF, power**0.5)


def burns(sections: Sequence[Section], health: Sequence[float], unit: float) -> Iterator[Jet]:
    if unit < BURNS_FROM:
        return
    for number, ((column, row, _), left) in enumerate(zip(sections, health, strict=True)):
        if 0 < left < 1:
            x, y = math.cos(number * 2.4), math.sin(number * 2.4)
            start = column - x * BURN_RADIUS, row - y * BURN_RADIUS
            yield Jet(*start, x, y, 2 * BURN_RADIUS, BURN_RADIUS, BURN, math.sqrt(1 - max(left, 0)))


def draw_jets(
    surface: pygame.Surface, jets: Sequence[Jet], origin: tuple[float, float], angle: float, unit: float
) -> None:
    """`origin` is the px of section (0, 0), and `unit` is px a section."""
    cos, sin = math.cos(angle), math.sin(angle)
    rows = []
    for column, row, way_x, way_y, length, breadth, sprite, gain in jets:
        u, v = column + way_x * length / 2, row + way_y * length / 2
        at = origin[0] + (u * cos - v * sin) * unit, origin[1] - (u * sin + v * cos) * unit
        facing = way_x * cos - way_y * sin, way_x * sin + way_y * cos
        rows.append((*at, *facing, length / 2 * unit, breadth * unit, sprite, SIDE, *(gain,) * 4))
    if rows:
        draw_stamps(surface, jet_sheet(), np.array(rows, STAMP))


def _flicker(seconds: float, salt: int) -> float:
    return 1 + 0.05 * math.sin(seconds * 47 + salt * 2.1) + 0.04 * math.sin(seconds * 113 + salt * 5.3)


@cache
def jet_sheet() -> Pixels:
    x, y = sprite_grid(SIDE)
    return np.concatenate([paint(x, y).ravel() for paint in (_plume, _puff, _burn)])


def _plume(x: Floats, y: Floats) -> Pixels:
    """Blows to the right, from a tenth of the way along."""
    along = np.maximum(x + 0.8, 0) / 1.8
    taper = 0.38 * (1 + 1.2 * along) * (1 - along) ** 0.8 + 0.02
    diamonds = 1 + 0.16 * np.cos(along * 34) * np.exp(-((y / 0.14) ** 2))
    flame = np.exp(-((y / taper) ** 2)) * (1 - along) * diamonds * smoothstep(-0.82, -0.78, x)
    glow = np.maximum(1 - y * y - np.where(x < -0.7, (x + 0.7) / 0.3, (x + 0.7) / 1.5) ** 2, 0) ** 2
    # Partly opaque, so that it stays blue over a bright world.
    cover = np.minimum(flame * 1.6, 1) * 150
    return pack(ramp(looks().ships.plume, 0.86 * flame + 0.24 * glow), cover)


def _puff(x: Floats, y: Floats) -> Pixels:
    out = (x + 1) / 2
    thickness = np.exp(-((y / (0.14 + 0.55 * out)) ** 2)) * (1 - out) * (1 - y * y)
    return pack(planes(looks().ships.puff) * thickness)


def _burn(x: Floats, y: Floats) -> Pixels:
    """A ragged patch of soot with embers in it."""
    depth = 1 - np.hypot(x, y)
    ragged = sample(fractal(2, 1.7), x * 0.2, y * 0.2)
    soot = smoothstep(0.02, 0.55, depth * (1 + 0.4 * (ragged - ragged.mean())))
    embers = np.exp(-(((ragged - ragged.mean()) * 5) ** 2)) * smoothstep(0.35, 0.9, depth)
    return pack(ramp(looks().fire, 0.55 * embers), soot * 235)
