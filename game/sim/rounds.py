"""Rounds in flight: rows that fall like any body, and are swept each tick so that none tunnels."""

from typing import NamedTuple

import numpy as np

from game.sim.bodies import BODY, blank_rows
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, length, note_wells
from game.sim.neighbours import Indices, closest
from game.sim.units import DT

WORLD = -1  # in place of a body's row, for a round that meets a world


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


_PASS = np.dtype([(name, kind) for name, kind in Pass.__annotations__.items()])


@inner
def _note(line: Record, shot: Record, index: int, row: int, vx: float, vy: float) -> None:
    line.round, line.row, line.x, line.y, line.vx, line.vy = index, row, shot.x, shot.y, vx, vy
    line.dx, line.dy = (shot.vx - vx) * DT, (shot.vy - vy) * DT


@kernel
def _sweep(
    rounds: Records, wells: Records, rows: Records, order: Indices, east: Records, west: Records, found: Records
) -> int:
    """Lists a pass for each bounding circle that a round crosses this tick. May return more than fit."""
    count = 0
    for index in range(len(rounds)):
        shot = rounds[index]
        travel = length(shot.vx, shot.vy) * DT + shot.radius
        low, high = 0, len(order)
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if east[middle] < shot.x - travel else (low, middle)
        while low < len(order) and west[low] < shot.x + travel:
            body = rows[order[low]]
            dx, dy, near = body.x - shot.x, body.y - shot.y, body.radius + shot.radius
            might = abs(dy) < near + travel + abs(body.vy) * DT and body.source != shot.source
            if might and closest(dx, dy, body.vx - shot.vx, body.vy - shot.vy, DT) < near:
                if count < len(found):
                    _note(found[count], shot, index, order[low], body.vx, body.vy)
                count += 1
            low += 1
        note_wells(shot, wells, travel)
        for well in range(shot.first_well, shot.end_well):
            if closest(shot.x - wells[well].x, shot.y - wells[well].y, shot.vx, shot.vy, DT) < wells[well].solid:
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
        solid = np.flatnonzero((bodies["kind"] != 0) & (bodies["grace"] == 0))
        x, half = bodies["x"][solid], (bodies["radius"] + np.abs(bodies["vx"]) * DT)[solid]
        by_west = np.argsort(x - half)
        order, west, east = solid[by_west], (x - half)[by_west], np.maximum.accumulate((x + half)[by_west])
        while (count := _sweep(self.rows, wells, bodies, order, east, west, self._found)) > len(self._found):
            self._found = np.empty(2 * count, _PASS)
        return list(map(Pass._make, self._found[:count].tolist()))

    def fly(self, wells: Records) -> None:
        self.rows = self._store[: _fly(self.rows, wells)]
