"""Draws ships, with their plumes and RCS puffs."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.designs import SECTION_SIZE, Design, designs
from game.content.looks import looks
from game.view.art.facets import Mesh, draw_mesh
from game.view.art.hulls import NOSE, hull_of
from game.view.art.pixels import Pixels, pack, planes, ramp, smoothstep
from game.view.art.stamps import STAMP, draw_stamps, sprite_grid
from game.view.viewport import Viewport

AMBIENT, SUNSHINE = 0.56, 0.72  # gains on a facet's colour
READABLE_LENGTH = 30.0  # m: the ship that the sizes below are for
READABLE_PX = 22.0, 40.0  # at 1080p: the least it is drawn at, with a whole cell in view and nearer
READABLE_SCALES = 0.05, 0.16  # px/m at 1080p at which those hold
SIZE_POWER = 0.4  # of their true length that ships keep, when all are enlarged
NOZZLE = 0.7  # sections behind a drive's middle
PLUME_LENGTH, PLUME_BREADTH = 4.6, 0.85  # sections, at full power of the reference drive
PLUME_THRUST = 3.2e5  # N: the reference drive
PUFF_LENGTH = 1.5  # sections
MIN_THROTTLE = 0.03  # below it a jet would be too faint to see
SIDE = 256  # texels across a sprite
PLUME, PUFF = 0, SIDE * SIDE  # where each starts in the sheet


class _Jet(NamedTuple):
    column: float  # where it starts
    row: float
    way_x: float  # where it blows
    way_y: float
    length: float  # sections
    breadth: float
    sprite: int
    brightness: float


class _Rig(NamedTuple):
    length: float  # m
    drives: list[tuple[int, int, int, float]]  # number, column, row and size
    thrusters: list[tuple[int, int, int]]


class ShipArt:
    def __init__(self) -> None:
        _sheet()
        for design in designs().values():
            hull_of(design)

    def length_px(self, view: Viewport, design: Design) -> float:
        length = _rig(design).length
        return length * _scale(view, length)

    def draw(
        self,
        surface: pygame.Surface,
        view: Viewport,
        design: Design,
        centre: tuple[float, float],
        x: float,
        y: float,
        angle: float,
        drive: float,
        strafe: tuple[float, float],
        turn: float,
        health: tuple[float, ...],
        seconds: float,
    ) -> None:
        rig = _rig(design)
        unit = SECTION_SIZE * _scale(view, rig.length)
        if not view.shows(x, y, (len(design.grid) + rig.length / SECTION_SIZE + 8) * unit / view.scale):
            return
        column, row = centre[0] / SECTION_SIZE, centre[1] / SECTION_SIZE
        cos, sin = math.cos(angle), math.sin(angle)
        px, py = view.to_screen(x, y)
        origin = px - (column * cos - row * sin) * unit, py + (column * sin + row * cos) * unit
        jets = [
            *_plumes(rig, drive, health, seconds),
            *_puffs(rig, column, row, strafe, turn, health, seconds),
        ]
        draw_mesh(surface, _scorched(design, tuple(health)), origin, angle, unit, AMBIENT, SUNSHINE)
        if jets:
            rows = [_stamp_of(jet, origin, cos, sin, unit) for jet in jets]
            draw_stamps(surface, _sheet(), np.array(rows, STAMP))


def _scale(view: Viewport, length: float) -> float:
    """The px/m that a ship is drawn at."""
    screen = view.height / 1080
    (far, near), (small, large) = READABLE_SCALES, READABLE_PX
    nearness = min(max(math.log(view.scale / screen / far) / math.log(near / far), 0), 1)
    least = (small + (large - small) * nearness) * max(screen, 0.8) * (length / READABLE_LENGTH) ** SIZE_POWER
    return max(view.scale, float(least) / length)


@lru_cache(maxsize=64)
def _rig(design: Design) -> _Rig:
    numbered = list(enumerate(design.sections))
    columns = [section.column for section in design.sections]
    return _Rig(
        (max(columns) - min(columns) + 1 + NOSE) * SECTION_SIZE,
        [(i, *s[:2], (s.kind.thrust / PLUME_THRUST) ** 0.3) for i, s in numbered if s.kind.role == "drive"],
        [(i, *s[:2]) for i, s in numbered if s.kind.role == "rcs"],
    )


@lru_cache(maxsize=128)
def _scorched(design: Design, health: tuple[float, ...]) -> Mesh:
    mesh, owners = hull_of(design)
    left = np.clip(health, 0, 1)[owners]
    patchy = 0.5 + 0.5 * np.sin(np.arange(len(owners)) * 2.4)
    soot = np.where(left > 0, (1 - left) * (0.5 + 0.35 * patchy), 0.86 + 0.14 * patchy)
    facets = mesh.facets.copy()
    for channel, value in zip(("red", "green", "blue"), looks().ships.soot, strict=True):
        facets[channel] += (value - facets[channel]) * soot
    return Mesh(facets, mesh.corners)


def _flicker(seconds: float, number: int) -> float:
    return 1 + 0.05 * math.sin(seconds * 47 + number * 2.1) + 0.04 * math.sin(seconds * 113 + number * 5.3)


def _plumes(rig: _Rig, drive: float, health: tuple[float, ...], seconds: float) -> Iterator[_Jet]:
    if drive < MIN_THROTTLE:
        return
    for number, column, row, size in rig.drives:
        if health[number] > 0:
            flicker = _flicker(seconds, number)
            length = PLUME_LENGTH * size * (0.25 + 0.75 * drive) * flicker
            start = column - NOZZLE + length * 0.1
            yield _Jet(start, row, -1, 0, length, PLUME_BREADTH, PLUME, min(0.5 + drive, 1) * flicker)


def _puffs(
    rig: _Rig,
    centre_column: float,
    centre_row: float,
    strafe: tuple[float, float],
    turn: float,
    health: tuple[float, ...],
    seconds: float,
) -> Iterator[_Jet]:
    """Each section blows against its share of the push and the twist."""
    if max(abs(strafe[0]), abs(strafe[1]), abs(turn)) < MIN_THROTTLE:
        return
    for number, column, row in rig.thrusters:
        arm_x, arm_y = column - centre_column, row - centre_row
        twist = turn / (math.hypot(arm_x, arm_y) + 1e-9)
        for push, x, y in (strafe[0] - arm_y * twist, 1, 0), (strafe[1] + arm_x * twist, 0, 1):
            if health[number] > 0 and abs(push) >= MIN_THROTTLE:
                way, power = -math.copysign(1, push), min(abs(push), 1)
                length = PUFF_LENGTH * (0.5 + 0.5 * power) * _flicker(seconds, number) ** 2
                start_x, start_y = column + 0.27 * x * way, row + 0.27 * y * way
                yield _Jet(start_x, start_y, x * way, y * way, length, 0.5, PUFF, power**0.5)


def _stamp_of(
    jet: _Jet, origin: tuple[float, float], cos: float, sin: float, unit: float
) -> tuple[float, ...]:
    column, row, way_x, way_y, length, breadth, sprite, gain = jet
    column, row = column + way_x * length / 2, row + way_y * length / 2
    x, y = origin[0] + (column * cos - row * sin) * unit, origin[1] - (column * sin + row * cos) * unit
    facing = way_x * cos - way_y * sin, way_x * sin + way_y * cos
    return x, y, *facing, length / 2 * unit, breadth * unit, sprite, SIDE, gain, gain, gain, 0.0


@cache
def _sheet() -> Pixels:
    """A plume, whose nozzle is a tenth of the way along, and a puff; both blow to the right."""
    x, y = sprite_grid(SIDE)
    along = np.maximum(x + 0.8, 0) / 1.8
    taper = 0.36 * (1 + 1.2 * along) * (1 - along) ** 0.9 + 0.02
    diamonds = 1 + 0.16 * np.cos(along * 34) * np.exp(-((y / 0.14) ** 2))
    flame = np.exp(-((y / taper) ** 2)) * (1 - along) ** 0.8 * diamonds * smoothstep(-0.82, -0.78, x)
    glow = np.maximum(1 - y * y - np.where(x < -0.7, (x + 0.7) / 0.3, (x + 0.7) / 1.5) ** 2, 0) ** 2
    plume = ramp(looks().ships.plume, 0.86 * flame + 0.24 * glow)
    out = (x + 1) / 2
    puff = (
        planes(looks().ships.puff) * np.exp(-((y / (0.12 + 0.5 * out)) ** 2)) * (1 - out) ** 1.3 * (1 - y * y)
    )
    return np.concatenate([pack(plume).ravel(), pack(puff).ravel()])
