"""Finds the few bodies that may touch something this tick, so that the rest coast outside pymunk's space.

Twice a second each body is given a straight line, and bodies whose lines pass close are listed as pairs.
A body that strays from its line, by thrust or a hit, is given a new one at once. So no contact is missed.
"""

import math

import numpy as np
from numpy.typing import NDArray

from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import length, note_wells
from game.sim.units import DT

SPAN_TICKS = 30  # how long a line is good for
SPAN = SPAN_TICKS * DT  # s
LEEWAY = 5.0  # m off its line: the strongest pull moves a body 4.4 m in a span
PAD = 1.5  # m: covers what a slow hit, or pymunk's push out of an overlap, adds to one tick's travel
HOLD_TICKS = 20  # a body stays in the space this long after a near touch, since moving it costs more
STRIP = 256.0  # m: the height of the rows that the search for pairs is cut into
STRIP_KEY = 2**36  # wider than space in metres, so one integer sorts by strip and then by x
MAX_STRAYS = 48  # in a tick: past this, listing every pair anew is cheaper

Indices = NDArray[np.int64]


@inner
def closest(dx: float, dy: float, vx: float, vy: float, seconds: float) -> float:
    """The least distance, within `seconds`, of a point at (dx, dy) moving at (vx, vy)."""
    rate = vx * vx + vy * vy
    t = min(max(-(dx * vx + dy * vy) / rate, 0.0), seconds) if rate > 0.0 else 0.0
    return length(dx + vx * t, dy + vy * t)


@inner
def _draw_line(body: Record, wells: Records, age: float) -> None:
    body.line_x, body.line_y = body.x - body.vx * age, body.y - body.vy * age
    body.line_vx, body.line_vy = body.vx, body.vy
    note_wells(body, wells, length(body.vx, body.vy) * SPAN + LEEWAY + PAD + body.radius)


@inner
def _list_if_close(rows: Records, i: int, j: int, pairs: Indices, count: int) -> int:
    a, b = rows[i], rows[j]
    dx, dy, vx, vy = b.line_x - a.line_x, b.line_y - a.line_y, b.line_vx - a.line_vx, b.line_vy - a.line_vy
    if not closest(dx, dy, vx, vy, SPAN) < a.radius + b.radius + 2 * LEEWAY + PAD:
        return count
    if count < len(pairs):
        pairs[count, 0], pairs[count, 1] = i, j
    return count + 1


@kernel
def _draw_lines(rows: Records, wells: Records, entries: Indices) -> int:
    """Enters each body in every strip that its line crosses: (first key, last key, row, first strip)."""
    count = 0
    for row in range(len(rows)):
        body = rows[row]
        if not body.kind:
            continue
        _draw_line(body, wells, 0.0)
        half, dx, dy = body.radius + LEEWAY + PAD, body.vx * SPAN, body.vy * SPAN
        west, east = math.floor(body.x + min(dx, 0.0) - half), math.floor(body.x + max(dx, 0.0) + half)
        south = math.floor((body.y + min(dy, 0.0) - half) / STRIP)
        for strip in range(south, math.floor((body.y + max(dy, 0.0) + half) / STRIP) + 1):
            if count < len(entries):
                entries[count, 0], entries[count, 1] = strip * STRIP_KEY + west, strip * STRIP_KEY + east
                entries[count, 2], entries[count, 3] = row, strip == south
            count += 1
    return count


@kernel
def _list_pairs(rows: Records, entries: Indices, order: Indices, pairs: Indices) -> int:
    count = 0
    for place in range(len(order)):
        a = order[place]
        for later in range(place + 1, len(order)):
            b = order[later]
            if entries[b, 0] > entries[a, 1]:
                break
            if entries[a, 3] or entries[b, 3]:  # only in the first strip that the two share
                count = _list_if_close(rows, entries[a, 2], entries[b, 2], pairs, count)
    return count


@kernel
def _follow_strays(rows: Records, wells: Records, age: float, strays: Indices, pairs: Indices, count: int) -> int:
    """Gives new lines and pairs to bodies that left theirs. More than `pairs` holds means: start again."""
    found = 0
    for row in range(len(rows)):
        body = rows[row]
        dx, dy = body.x - body.line_x - body.line_vx * age, body.y - body.line_y - body.line_vy * age
        ex, ey = dx + (body.vx - body.line_vx) * DT, dy + (body.vy - body.line_vy) * DT
        if not body.kind or max(dx * dx + dy * dy, ex * ex + ey * ey) < LEEWAY * LEEWAY:
            continue
        if found == len(strays):
            return len(pairs) + 1
        strays[found], found = row, found + 1
        _draw_line(body, wells, age)
    for other in range(len(rows) if found else 0):  # outermost, since reading the rows is the cost
        for stray in range(found if rows[other].kind else 0):
            if other != strays[stray]:
                count = _list_if_close(rows, strays[stray], other, pairs, count)
    return count


@inner
def _hold(rows: Records, row: int, travel: float) -> None:
    """Holds a body that may be hit. A fast hit can throw it a long way within the tick, into others."""
    body = rows[row]
    if body.grace:
        return
    body.held = max(body.held, HOLD_TICKS)
    if travel > PAD:
        for index in range(len(rows)):
            other = rows[index]
            near = body.radius + other.radius + 2 * travel
            dx, dy = other.x - body.x, other.y - body.y
            if other.kind and not other.grace and closest(dx, dy, other.vx - body.vx, other.vy - body.vy, DT) < near:
                other.held = max(other.held, HOLD_TICKS)


@kernel
def _hold_touching(rows: Records, wells: Records, pairs: Indices, held: Indices) -> tuple[int, float]:
    """Lists the held rows; returns their number, and the farthest that two touching things move apart."""
    farthest = 0.0
    for pair in range(len(pairs)):
        a, b = rows[pairs[pair, 0]], rows[pairs[pair, 1]]
        vx, vy = b.vx - a.vx, b.vy - a.vy
        if (
            a.kind
            and b.kind
            and not a.grace + b.grace
            and closest(b.x - a.x, b.y - a.y, vx, vy, DT) < a.radius + b.radius + PAD
        ):
            travel = length(vx, vy) * DT
            farthest = max(farthest, travel)
            _hold(rows, pairs[pair, 0], travel)
            _hold(rows, pairs[pair, 1], travel)
    for row in range(len(rows)):
        body = rows[row]
        for index in range(body.first_well, body.end_well if body.kind else 0):
            well = wells[index]
            dx, dy, near = body.x - well.x, body.y - well.y, well.solid + body.radius + PAD
            rough = near + (abs(body.vx) + abs(body.vy)) * DT
            if well.solid and dx * dx + dy * dy < rough * rough and closest(dx, dy, body.vx, body.vy, DT) < near:
                travel = length(body.vx, body.vy) * DT
                farthest = max(farthest, travel)
                _hold(rows, row, travel)
    count = 0
    for row in range(len(rows)):
        if rows[row].held:
            rows[row].held -= 1
            held[count] = row
            count += 1
    return count, farthest


class Neighbours:
    def __init__(self) -> None:
        self._entries: Indices = np.empty((0, 4), np.int64)
        self._pairs: Indices = np.empty((64, 2), np.int64)
        self._held: Indices = np.empty(0, np.int64)
        self._strays: Indices = np.empty(MAX_STRAYS, np.int64)
        self._count = 0
        self._age = SPAN_TICKS

    def forget(self) -> None:
        self._age = SPAN_TICKS

    def touching(self, rows: Records, wells: Records) -> tuple[Indices, float]:
        """The rows that belong in the space this tick, and how many metres the fastest touch spans."""
        if self._age < SPAN_TICKS:
            self._count = _follow_strays(rows, wells, self._age * DT, self._strays, self._pairs, self._count)
        if self._age >= SPAN_TICKS or self._count > len(self._pairs):
            self._list_anew(rows, wells)
        self._age += 1
        if len(self._held) < len(rows):
            self._held = np.empty(2 * len(rows), np.int64)
        count, farthest = _hold_touching(rows, wells, self._pairs[: self._count], self._held)
        return self._held[:count], farthest

    def _list_anew(self, rows: Records, wells: Records) -> None:
        self._age = 0
        while (entered := _draw_lines(rows, wells, self._entries)) > len(self._entries):
            self._entries = np.empty((2 * entered, 4), np.int64)
        order = np.argsort(self._entries[:entered, 0])
        while 2 * (count := _list_pairs(rows, self._entries, order, self._pairs)) > len(self._pairs):
            self._pairs = np.empty((4 * count, 2), np.int64)
        self._count = count
