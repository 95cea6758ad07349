"""Steering round the worlds that lie between a ship and its goal."""

import math

from game.sim.compiled import Record, Records, inner
from game.sim.gravity import length

BERTH = 1.25  # radii: passing closer puts the ship in a pull that eats most of its drive
BERTH_EXTRA = 80.0  # m on top, which matters at a small world
MAX_SWINGS = 6  # worlds in one wall that a detour looks past
RETHINK_TICKS = 6  # looking at every world is most of what guidance costs, and they do not move
SIGHT = 60_000.0  # m: worlds are charted 97 km ahead at least, so none turns up inside a rehearsal's 30 km unforeseen
VEER_TICKS = 1200  # that a veer lasts unless it is renewed: beyond a rehearsal, but a drawn route bends back
LOYALTY = 0.3  # weight of the way the ship already moves, so that it does not dither between two sides


@inner
def _clear_of(
    wells: Records, ship: Record, dx: float, dy: float, goal_x: float, goal_y: float, side: float
) -> tuple[float, float]:
    """Swings the direction (dx, dy) to one side until it passes every world short of the goal."""
    far = min(length(goal_x, goal_y), SIGHT)
    for _ in range(MAX_SWINGS):
        swung = False
        for index in range(len(wells)):
            well = wells[index]
            wx, wy = well.x - ship.x, well.y - ship.y
            berth = BERTH * well.solid + BERTH_EXTRA + ship.radius
            off_line = abs(wx * dy - wy * dx)
            if off_line >= berth or not well.solid or not 0.0 < wx * dx + wy * dy < far:
                continue
            berth, r = min(berth, length(wx - goal_x, wy - goal_y)), length(wx, wy)
            if off_line < 0.999 * min(berth, r):
                sin = min(1.0, berth / r)
                cos = math.sqrt(1.0 - sin * sin)
                dx, dy, swung = (wx * cos - wy * sin * side) / r, (wy * cos + wx * sin * side) / r, True
        if not swung:
            break
    return dx, dy


@inner
def way_round(wells: Records, body: Record, ux: float, uy: float, far: float) -> tuple[float, float]:
    """The direction to fly toward a goal `far` metres along (ux, uy)."""
    lx, ly = _clear_of(wells, body, ux, uy, ux * far, uy * far, 1.0)
    if lx == ux and ly == uy:
        return ux, uy
    rx, ry = _clear_of(wells, body, ux, uy, ux * far, uy * far, -1.0)
    weight = LOYALTY / max(length(body.vx, body.vy), body.drive)
    px, py = ux + weight * body.vx, uy + weight * body.vy
    return (lx, ly) if lx * px + ly * py >= rx * px + ry * py else (rx, ry)


@inner
def detour(wells: Records, ship: Record, course: Record, ux: float, uy: float, far: float) -> tuple[float, float]:
    """The way round, kept in the course for a few ticks as a turn off the straight line."""
    if course.tick >= course.swing_until:
        course.swing_until = (course.tick // RETHINK_TICKS + 1) * RETHINK_TICKS
        since = course.tick - course.veer_from
        veer = course.veer if since < 0 else course.next_veer if since < VEER_TICKS else 0.0
        cos, sin = math.cos(veer), math.sin(veer)
        dx, dy = way_round(wells, ship, ux * cos - uy * sin, uy * cos + ux * sin, far)
        course.swing_cos, course.swing_sin = ux * dx + uy * dy, ux * dy - uy * dx
    return ux * course.swing_cos - uy * course.swing_sin, uy * course.swing_cos + ux * course.swing_sin
