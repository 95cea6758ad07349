"""How near a rehearsed flight comes to worlds, rocks and other ships."""

import math

import numpy as np
from numpy.typing import NDArray

from game.content.scenario import MAX_ROCK_RADIUS
from game.content.tuning import tuning
from game.pilot.rehearsal import VX, VY, Track, X, Y, set_out
from game.sim import kinds
from game.sim.compiled import Record, Records, inner, kernel
from game.sim.gravity import advance, length
from game.sim.neighbours import closest
from game.sim.ships import Ship
from game.sim.units import DT

SAMPLE_TICKS = 12  # between samples: at full thrust the path bows 0.5 m off the chord
SAMPLE = SAMPLE_TICKS * DT  # s
DOUBT = 1.0  # m of margin added for each second ahead, so that a dodge once begun has room to spare
SLACK = 0.25  # m: what starts inside its margin may come this much nearer, and no more
HARMLESS = 0.02  # of the ship's mass: what is lighter is brushed aside, unless it comes fast enough to do harm
TOUCH = 150.0  # the danger of a touch that is about to happen; the deepest hit counts three times as much
BOW = 10.0  # m/s²: how sharply a body is taken to curve, on top of its present pull and thrust
SHARPEST = 120.0  # m/s²: more than pull and thrust together bend any body

Tracks = NDArray[np.float64]  # by body, by sample: x, y, radius and row


def tracks_near(ship: Ship, spared: int, wells: Records, path: Track, spread: float, samples: int) -> Tracks:
    """Where the bodies will be that could meet a ship which strays from a path at `spread` m/s, but for one row."""
    rows, scratch = ship.bodies.rows, ship.bodies.copy_of(ship.row)
    count = max(256, len(rows) // 8)  # room for a crowd's share, since too little means forecasting twice
    limits = float(spread), float(MAX_ROCK_RADIUS), float(tuning().impact.bump_speed)
    while True:
        tracks = np.empty((count, samples, 4))
        if (count := _forecast(rows, ship.row, spared, scratch, wells, path, limits, tracks)) <= len(tracks):
            return tracks[:count]


@kernel
def _forecast(
    rows: Records,
    me: int,
    spared: int,
    scratch: Records,
    wells: Records,
    path: Track,
    limits: tuple[float, float, float],
    tracks: Tracks,
) -> int:
    """Fills in tracks and returns how many, which may be more than fit."""
    spread, largest, bump = limits
    count, samples = 0, tracks.shape[1]
    seconds = (samples - 1) * SAMPLE
    vx, vy = (path[samples - 1, X] - path[0, X]) / seconds, (path[samples - 1, Y] - path[0, Y]) / seconds
    bend = 0.0
    for i in range(samples):
        bend = max(bend, length(path[i, X] - path[0, X] - vx * i * SAMPLE, path[i, Y] - path[0, Y] - vy * i * SAMPLE))
    x, y, half = path[0, X], path[0, Y], seconds / 2
    farthest = largest + bend + (SHARPEST * half + spread) * seconds
    for row in range(len(rows)):
        other = rows[row]
        dx, dy, wx, wy = other.x - x, other.y - y, other.vx - vx, other.vy - vy
        if max(abs(dx + wx * half) - abs(wx) * half, abs(dy + wy * half) - abs(wy) * half) > farthest:
            continue  # most rows end here, with little of them read
        if row == me or not kinds.FREE < other.kind < kinds.SMALL:
            continue
        if row == spared or other.host == me:
            continue
        share = other.mass / rows[me].mass
        if share < HARMLESS and share * length(wx, wy) < bump:
            continue
        miss = closest(dx, dy, wx, wy, seconds)
        curve = 0.5 * (abs(other.gx + other.ax) + abs(other.gy + other.ay) + BOW) * seconds * seconds
        if miss > other.radius + rows[me].radius + bend + curve + spread * seconds:
            continue
        if count < len(tracks):
            scratch[0] = other
            _trace(scratch[0], wells, tracks[count])
            tracks[count, 0, 3] = row
        count += 1
    return count


@inner
def _trace(body: Record, wells: Records, track: Track) -> None:
    set_out(body, wells, len(track) * SAMPLE, SAMPLE)
    for i in range(len(track)):
        track[i, 0], track[i, 1], track[i, 2] = body.x, body.y, body.radius
        advance(body, wells, SAMPLE)


@kernel
def body_danger(path: Track, radius: float, tracks: Tracks, margin: float, doubt: float) -> tuple[float, int, int]:
    """The worst that a path cuts into its margin round a tracked body, at which sample, and that body's row.

    A near miss counts as the square of its share of the margin. One hit is about as bad as another, however big
    the body, so among hits it is the later that counts for much less: it leaves time to find a way.
    """
    worst, when, row = 0.0, 0, 0
    for body in range(len(tracks)):
        touch = radius + tracks[body, 0, 2]
        dx, dy = path[0, X] - tracks[body, 0, 0], path[0, Y] - tracks[body, 0, 1]
        start = length(dx, dy) - SLACK
        for i in range(1, tracks.shape[1]):
            ex, ey = path[i, X] - tracks[body, i, 0], path[i, Y] - tracks[body, i, 1]
            wanted = min(touch + margin + doubt * i * SAMPLE, start)
            if abs(ex) - abs(ex - dx) < wanted and abs(ey) - abs(ey - dy) < wanted:
                cut = (wanted - closest(dx, dy, ex - dx, ey - dy, 1.0)) / (margin + doubt * i * SAMPLE)
                danger = TOUCH * (cut * abs(cut) if cut < 1.0 else 3.0 - 2.0 / cut) / (1.0 + i * SAMPLE) ** 2
                if danger > worst:
                    worst, when, row = danger, i, int(tracks[body, 0, 3])
            dx, dy = ex, ey
    return worst, when, row


@kernel
def world_danger(path: Track, radius: float, wells: Records, margin: float) -> tuple[float, int, float, int]:
    """The most metres that a path cuts into its margin round a world, when, its speed of impact or 0, and which."""
    worst, when, impact, row, struck = 0.0, 0, 0.0, 0, len(path)
    span = 0.0
    for i in range(1, len(path)):
        span += abs(path[i, X] - path[i - 1, X]) + abs(path[i, Y] - path[i - 1, Y])
    for index in range(len(wells)):
        well = wells[index]
        dx, dy = path[0, X] - well.x, path[0, Y] - well.y
        wanted = min(well.solid + radius + margin, length(dx, dy) - SLACK)
        if not well.solid or length(dx, dy) - span > wanted:
            continue
        for i in range(1, len(path)):
            ex, ey = path[i, X] - well.x, path[i, Y] - well.y
            least = closest(dx, dy, ex - dx, ey - dy, 1.0)
            if wanted - least > worst:
                worst, when, row = wanted - least, i, index
            if least < min(well.solid + radius, wanted) and i < struck:
                # Interpolated to the moment of contact, or the choice would turn on where samples fall.
                high, low = length(dx, dy), length(ex, ey)
                t = min(max((high - well.solid - radius) / max(high - low, 1e-9), 0.0), 1.0)
                vx = path[i - 1, VX] + t * (path[i, VX] - path[i - 1, VX])
                vy = path[i - 1, VY] + t * (path[i, VY] - path[i - 1, VY])
                px, py = dx + t * (ex - dx), dy + t * (ey - dy)
                impact, struck = max(-(vx * px + vy * py) / math.sqrt(px * px + py * py), 1e-3), i
            dx, dy = ex, ey
    return worst, when, impact, row
