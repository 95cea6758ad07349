"""Rounds in flight: rows that fall like any body, and are swept each tick so that none tunnels."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim import kinds
from game.sim.bodies import BODY, blank_rows
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, note_wells
from game.sim.neighbours import Indices, closest
from game.sim.shapes import NO_PART, Edges, circle_crossing, first_crossing
from game.sim.units import DT

WORLD = -1  # in place of a body's row, for a round that meets a world
WELL_TICKS = 16  # between looking up the wells near a round
WEST, EAST, MIDDLE, TALL = range(4)
Boxes = NDArray[np.float64]
_circle_crossing = inner(circle_crossing)


class Pass(NamedTuple):
    """A round's line through this tick, as seen from a body that it may hit. They sort by round, the nearest first."""

    round: int
    along: float  # of the line, where it meets the body; more than 1 for a miss
    row: int
    part: int
    x: float
    y: float
    dx: float
    dy: float
    vx: float  # the body's own
    vy: float
    weapon: int
    source: int


_PASS = np.dtype([(name, kind) for name, kind in Pass.__annotations__.items()])


@inner
def _note(line: Record, shot: Record, index: int, row: int, vx: float, vy: float) -> None:
    line.weapon, line.source, line.along, line.part = shot.weapon, shot.source, math.nan, 0
    line.round, line.row, line.x, line.y, line.vx, line.vy = index, row, shot.x, shot.y, vx, vy
    line.dx, line.dy = (shot.vx - vx) * DT, (shot.vy - vy) * DT


@kernel
def _box(rows: Records, boxes: Boxes) -> None:
    """What each body sweeps this tick. One that cannot be hit is put off at infinity."""
    for row in range(len(rows)):
        body = rows[row]
        wide = body.radius + abs(body.vx) * DT
        x = body.x if body.kind and not body.grace else math.inf
        boxes[row, WEST], boxes[row, EAST] = x - wide, x + wide
        boxes[row, MIDDLE], boxes[row, TALL] = body.y, body.radius + abs(body.vy) * DT


@kernel
def _sweep(rounds: Records, wells: Records, rows: Records, order: Indices, boxes: Boxes, found: Records) -> int:
    """Lists a pass for each bounding circle that a round crosses this tick. May return more than fit.

    A pass at a body that has an outline is left with NaN for `along`, for `_meet` to find.
    """
    for place in range(1, len(boxes)):
        boxes[place, EAST] = max(boxes[place, EAST], boxes[place - 1, EAST])
    count = 0
    for index in range(len(rounds)):
        shot = rounds[index]
        wide, tall = abs(shot.vx) * DT + shot.radius, abs(shot.vy) * DT + shot.radius
        low, span = 0, len(boxes)
        while span > 1:
            half = span // 2
            low, span = low + half * (boxes[low + half - 1, EAST] < shot.x - wide), span - half
        while low < len(boxes) and boxes[low, WEST] < shot.x + wide:
            if abs(boxes[low, MIDDLE] - shot.y) < boxes[low, TALL] + tall:
                body = rows[order[low]]
                miss = closest(body.x - shot.x, body.y - shot.y, body.vx - shot.vx, body.vy - shot.vy, DT)
                if miss < body.radius + shot.radius and body.source != shot.source:
                    if count < len(found):
                        line = found[count]
                        _note(line, shot, index, order[low], body.vx, body.vy)
                        if body.kind >= kinds.SMALL:
                            line.along = _circle_crossing(
                                shot.x - body.x, shot.y - body.y, line.dx, line.dy, body.radius
                            )
                    count += 1
            low += 1
        if shot.end_well < 0 or shot.life % WELL_TICKS == 0:
            note_wells(shot, wells, (wide + tall + 1.0) * WELL_TICKS)
        for well in range(shot.first_well, shot.end_well):
            dx, dy, solid = shot.x - wells[well].x, shot.y - wells[well].y, wells[well].solid
            if dx * dx + dy * dy < (solid + wide + tall) ** 2 and closest(dx, dy, shot.vx, shot.vy, DT) < solid:
                if count < len(found):
                    line = found[count]
                    _note(line, shot, index, WORLD, 0.0, 0.0)
                    line.along = _circle_crossing(dx, dy, line.dx, line.dy, solid)
                count += 1
    return count


@kernel
def _meet(passes: Records, rounds: Records, rows: Records, row: int, edges: Edges, size: float) -> None:
    """Tests the passes at one body against its edges. A fused shell that misses a foe bursts at its nearest."""
    body = rows[row]
    for index in range(len(passes)):
        line = passes[index]
        if line.row == row:
            line.along, line.part = first_crossing(body, edges, size, line.x, line.y, line.dx, line.dy)
            shot = rounds[line.round]
            if line.along > 1 and shot.radius and body.kind == kinds.SHIP and body.team != shot.team:
                nearest = ((body.x - line.x) * line.dx + (body.y - line.y) * line.dy) / max(
                    line.dx**2 + line.dy**2, 1e-9
                )
                if nearest >= 0:
                    line.along, line.part = nearest, NO_PART


@kernel
def _fly(rounds: Records, wells: Records) -> int:
    """Advances the rounds, drops the spent, and returns how many are left."""
    index, count = 0, len(rounds)
    while index < count:
        shot = rounds[index]
        shot.life -= 1
        if shot.life > 0:
            shot.last_x, shot.last_y = shot.x, shot.y
            advance(shot, wells, DT)
            index += 1
        else:
            count -= 1
            rounds[index] = rounds[count]
    return count


class Rounds:
    def __init__(self) -> None:
        self._store = blank_rows(256)
        self._found: Records = np.empty(256, _PASS)
        self._order: Indices = np.empty(0, np.int64)
        self.rows: Records = self._store[:0]

    def spare(self, count: int) -> Records:
        """Rows to load new rounds into, which `admit` then takes in."""
        used = len(self.rows)
        if used + count > len(self._store):
            self._store = np.concatenate([self._store, blank_rows(used + count)], dtype=BODY)
            self.rows = self._store[:used]
        return self._store[used : used + count]

    def admit(self, count: int) -> None:
        self.rows = self._store[: len(self.rows) + count]

    def hits(self, bodies: Records, wells: Records, edges_of: Callable[[int], tuple[Edges, float]]) -> list[Pass]:
        """All that each round would meet this tick, in order."""
        passes = self._passes(bodies, wells)
        for row in set(passes["row"][np.isnan(passes["along"])].tolist()):
            _meet(passes, self.rows, bodies, row, *edges_of(row))
        return sorted(map(Pass._make, passes.take(np.flatnonzero(passes["along"] <= 1)).tolist()))

    def _passes(self, bodies: Records, wells: Records) -> Records:
        boxes = np.empty((len(bodies), 4))
        _box(bodies, boxes)
        # Last tick's order is nearly right, and a stable sort is quickest on that.
        order = self._order if len(self._order) == len(bodies) else np.arange(len(bodies))
        self._order = order = order[np.argsort(boxes[order, WEST], kind="stable")]
        boxes = boxes.take(order, axis=0)
        while (count := _sweep(self.rows, wells, bodies, order, boxes, self._found)) > len(self._found):
            self._found = np.empty(2 * count, _PASS)
        return self._found[:count]

    def fly(self, wells: Records) -> None:
        self.rows = self._store[: _fly(self.rows, wells)]
