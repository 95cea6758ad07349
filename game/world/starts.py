"""The start table: the velocity that a generated body gets from where it is."""

import math
from collections.abc import Sequence
from enum import StrEnum

from game.content.cells import Cell, beyond
from game.content.law import FADE_START, SURFACE_SKIN
from game.sim.wells import Well
from game.world.rings import circling
from game.world.scatter import Body


class Start(StrEnum):
    REST = "rest"
    ORBIT = "orbit"
    ESCAPE = "escape"


def wells_at(body: Body, wells: Sequence[tuple[Well, float]]) -> list[Well]:
    """Those that a body is in reach of. Each well comes with its reach."""
    return [well for well, reach in wells if math.hypot(body.x - well.x, body.y - well.y) < reach]


def checked_band(well: Well, cell: Cell, radius: float) -> tuple[float, float]:
    """The distances from a well between which a body of this radius may start in orbit."""
    return well.radius + SURFACE_SKIN + radius, min(FADE_START * well.reach, -beyond(cell, well.x, well.y)) - radius


def start_of(body: Body, well: Well | None, cell: Cell) -> Start:
    if well is None:
        return Start.REST
    low, high = checked_band(well, cell, body.radius)
    return Start.ORBIT if low < math.hypot(body.x - well.x, body.y - well.y) < high else Start.ESCAPE


def velocity_of(body: Body, start: Start, well: Well, clockwise: bool) -> tuple[float, float]:
    if start is Start.ORBIT:
        return circling(well, body.x, body.y, clockwise)
    dx, dy = body.x - well.x, body.y - well.y
    r = math.hypot(dx, dy)
    rate = math.sqrt(2 * well.mu / r) / r
    return dx * rate, dy * rate
