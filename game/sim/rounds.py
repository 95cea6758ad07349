"""Rounds in flight: rows that fall like any body, and are swept each tick so that none tunnels."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.bodies import BODY, blank_rows
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, note_wells
from game.sim.neighbours import Indices, closest
from game.sim.units import DT

WORLD = -1  # in place of a body's row, for a round that meets a world
WELL_TICKS = 16  # between looking up the wells near a round
WEST, EAST, MIDDLE, TALL = range(4)
Boxes = NDArray[np.float64]


class Pass(NamedTuple):
    """A round's line through this tick, as seen from a body that it may hit."""

    round: int
    row: int
    x: float
    y: float
    dx: float
    dy: float
    vx: float  # the body's own
    vy: float
    # What else a hit needs, since a tuple is read many times as fast as a row.
    kind: int  # of the body
    is_foe: int
    weapon: int
    source: int


_PASS = np.dtype([(name, kind) for name, kind in Pass.__annotations__.items()])


@inner
def _note(line: Record, shot: Record, index: int, row: int, vx: float, vy: float) -> None:
    line.weapon, line.source = shot.weapon, shot.source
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
    """Lists a pass for each bounding circle that a round crosses this tick. May return more than fit."""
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
                        _note(found[count], shot, index, order[low], body.vx, body.vy)
                        found[count].kind, found[count].is_foe = body.kind, body.team != shot.team
                    count += 1
            low += 1
        if shot.end_well < 0 or shot.life % WELL_TICKS == 0:
            note_wells(shot, wells, (wide + tall + 1.0) * WELL_TICKS)
        for well in range(shot.first_well, shot.end_well):
            dx, dy, solid = shot.x - wells[well].x, shot.y - wells[well].y, wells[well].solid
            if dx * dx + dy * dy < (solid + wide + tall) ** 2 and closest(dx, dy, shot.vx, shot.vy, DT) < solid:
                if count < len(found):
                    _note(found[count], shot, index, WORLD, 0.0, 0.0)
                count += 1
    return count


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

    def sweep(self, bodies: Records, wells: Records) -> list[Pass]:
        boxes = np.empty((len(bodies), 4))
        _box(bodies, boxes)
        # Last tick's order is nearly right, and a stable sort is quickest on that.
        order = self._order if len(self._order) == len(bodies) else np.arange(len(bodies))
        self._order = order = order[np.argsort(boxes[order, WEST], kind="stable")]
        boxes = boxes.take(order, axis=0)
        while (count := _sweep(self.rows, wells, bodies, order, boxes, self._found)) > len(self._found):
            self._found = np.empty(2 * count, _PASS)
        return list(map(Pass._make, self._found[:count].tolist()))

    def fly(self, wells: Records) -> None:
        self.rows = self._store[: _fly(self.rows, wells)]
