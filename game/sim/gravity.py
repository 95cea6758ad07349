"""The pull of the dominant well, and the one step by which everything moves under it."""

import math

from game.content import law
from game.content.law import HANDOVER
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.units import DT
from game.sim.wells import NO_WELL

_pull_at = inner(law.pull_at)


@inner
def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)  # hypot guards against overflow, at several times the cost


@inner
def note_wells(body: Record, wells: Records, travel: float) -> None:
    """Narrows the rows that `gravity` reads to those that a body can meet within `travel` metres."""
    low, high = 0, len(wells)
    while low < high:
        middle = (low + high) // 2
        if wells[middle].east < body.x - travel:
            low = middle + 1
        else:
            high = middle
    body.first_well = body.end_well = 0
    while low < len(wells) and wells[low].west <= body.x + travel:
        well = wells[low]
        dx, dy, near = well.x - body.x, well.y - body.y, well.reach + travel
        if dx * dx + dy * dy < near * near:
            if body.end_well == 0:
                body.first_well = low
            body.end_well = low + 1
        low += 1


@inner
def gravity(body: Record, wells: Records, x: float, y: float) -> tuple[int, float, float]:
    """The well that would own a body at (x, y), and the acceleration that it would give."""
    strongest, most, held = NO_WELL, 0.0, 0.0
    for index in range(body.first_well, body.end_well):
        well = wells[index]
        pull = _pull_at(length(well.x - x, well.y - y), well.mu, well.radius, well.reach)
        if index == body.owner:
            held = pull
        if pull > most:
            strongest, most = index, pull
    if most == 0.0:
        return NO_WELL, 0.0, 0.0
    if most <= HANDOVER * held:
        strongest, most = body.owner, held
    dx, dy = wells[strongest].x - x, wells[strongest].y - y
    r = length(dx, dy)
    per_metre = most / r if r > 0.0 else 0.0
    return strongest, dx * per_metre, dy * per_metre


@inner
def advance(body: Record, wells: Records, dt: float) -> None:
    """Moves a body, then updates its velocity: pymunk's order, so that both agree."""
    body.x += body.vx * dt
    body.y += body.vy * dt
    body.angle += body.spin * dt
    body.owner, body.gx, body.gy = gravity(body, wells, body.x, body.y)
    body.vx += (body.gx + body.ax) * dt
    body.vy += (body.gy + body.ay) * dt
    body.spin += body.spin_up * dt


@kernel
def advance_all(rows: Records, wells: Records) -> None:
    for index in range(len(rows)):
        body = rows[index]
        if body.kind:
            body.last_x, body.last_y, body.last_angle = body.x, body.y, body.angle
            if body.grace:
                body.end_well = 0  # with no well to read, it drifts
            advance(body, wells, DT)


@kernel
def feel(rows: Records, wells: Records) -> None:
    """Sets the owner and pull of bodies where they stand."""
    for index in range(len(rows)):
        body = rows[index]
        note_wells(body, wells, 0.0)
        body.owner, body.gx, body.gy = gravity(body, wells, body.x, body.y)
