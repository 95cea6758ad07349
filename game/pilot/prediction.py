"""The path that a body will coast along, and what happens on it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.pilot.course import Centre, new_course
from game.pilot.rehearsal import OWNER, VX, VY, Track, X, Y, coast, coast_tethered, new_track
from game.sim.bodies import Motion, blank_rows, copy_rows, motion_of
from game.sim.compiled import Record, Records, kernel
from game.sim.gravity import length
from game.sim.mounts import load_round
from game.sim.simulation import Simulation
from game.sim.tethers import share_of, shortest_rope
from game.sim.units import DT, ticks_in
from game.sim.wells import NO_WELL, Well, Wells

AS_NEAR = 1.005  # times the nearest pass, within which an earlier one counts as that
PATH_TICKS = ticks_in(120)
TOWING_TICKS = 2 * PATH_TICKS  # a load is slow, and must be steered from far off
CELL_TICKS = ticks_in(2)  # between the places whose cells are looked up: a third of a cell at top speed
MAX_BENDS = 6
ROUND_ENOUGH = 0.01  # an orbit whose radius varies by less than this share has no lowest or highest point


class Apsis(NamedTuple):
    sample: int
    well: Well
    radius: float
    lowest: bool


@kernel
def _first_touch(track: Track, wells: Records, radius: float) -> tuple[int, int]:
    """The first sample at which a hull is coming down on a world, and that world's row."""
    west, east, south, north = math.inf, -math.inf, math.inf, -math.inf
    for i in range(len(track)):
        west, east = min(west, track[i, X]), max(east, track[i, X])
        south, north = min(south, track[i, Y]), max(north, track[i, Y])
    first, struck = len(track), NO_WELL
    for index in range(len(wells)):
        well = wells[index]
        touch = well.solid + radius
        if not (well.solid and west - touch < well.x < east + touch and south - touch < well.y < north + touch):
            continue
        i = 0
        while i < first:
            dx, dy = track[i, X] - well.x, track[i, Y] - well.y
            height = length(dx, dy) - touch
            if height < 0.0 and dx * track[i, VX] + dy * track[i, VY] < 0.0:
                first, struck = i, index
            # Within a second, nothing gains 100 m/s: skip the samples that cannot have got there.
            i += max(1, min(int(height / ((length(track[i, VX], track[i, VY]) + 100.0) * DT)), 60))
    return first, struck


@dataclass(frozen=True)
class Path:
    tick: int  # of the first sample; there is one a tick
    track: Track
    wells: Wells
    strikes: Well | None  # the world that it ends on

    @property
    def seconds(self) -> float:
        return (len(self.track) - 1) * DT

    def seconds_to(self, sample: int) -> float:
        return sample * DT

    def at(self, index: int) -> Motion:
        return Motion(*self.track[index, :4].tolist())

    def well_at(self, index: int) -> Well | None:
        return self.wells.at(int(self.track[index, OWNER]))

    @property
    def impact_speed(self) -> float:
        """How fast it closes on the surface at the end."""
        if self.strikes is None:
            return 0.0
        end = self.at(-1).relative_to(Motion(self.strikes.x, self.strikes.y))
        return -(end.x * end.vx + end.y * end.vy) / max(math.hypot(end.x, end.y), 1.0)

    @cached_property
    def handovers(self) -> list[int]:
        """The samples at which another well, or none, takes over."""
        owners = self.track[:, OWNER]
        return [int(index) + 1 for index in np.flatnonzero(owners[1:] != owners[:-1])]

    def apsides(self, start: int = 0) -> list[Apsis]:
        """The first lowest and highest point in each well that the path goes through."""
        found = []
        limits = [start, *(index for index in self.handovers if index > start), len(self.track)]
        for first, end in pairwise(limits):
            if end - first < 3 or (well := self.well_at(first)) is None:
                continue
            dx, dy = self.track[first:end, X] - well.x, self.track[first:end, Y] - well.y
            r = np.sqrt(dx * dx + dy * dy)
            if np.ptp(r) < ROUND_ENOUGH * r[0]:
                continue
            turns = np.diff((r[1:] > r[:-1]).view(np.int8))
            for lowest in (True, False):
                for index in np.flatnonzero(turns == (1 if lowest else -1))[:1].tolist():
                    found.append(Apsis(first + index + 1, well, float(r[index + 1]), lowest))
        return found


def predict(body: Records, sim: Simulation, ticks: int = PATH_TICKS, plan: Records | None = None) -> Path:
    """Coasts a one-row copy of a body, through the burn of `plan` if there is one, until it meets a world."""

    def fly(ghost: Records, wells: Records, track: Track) -> None:
        course = new_course(sim.tick, Centre.GHOST) if plan is None else copy_rows(plan)
        course["tick"] = sim.tick
        coast(ghost[0], course[0], wells, track)

    return _trace(body, sim, ticks, fly)


def path_of(thing: str, sim: Simulation, ticks: int = PATH_TICKS, last: Path | None = None) -> Path | None:
    """Where a body will coast, with whatever holds it. One that is landed has no path.

    If it is still on its `last` path, only the new end is worked out.
    """
    if docking := sim.docked.get(thing):
        return path_of(docking.target, sim, ticks, last)
    if thing in sim.landed:
        return None
    if (tied := sim.roped_to(thing)) is None:
        body = sim.bodies.copy_of(sim.bodies.row_of[thing])
        return (last and _carried_on(last, body, sim, ticks)) or predict(body, sim, ticks)
    ends = sim.bodies.rows.take([sim.bodies.row_of[thing], sim.bodies.row_of[tied[0]]])
    ends["ax"] = ends["ay"] = 0.0
    rope = tied[1], shortest_rope(*ends), share_of(sim, thing, tied[0])
    return _trace(
        ends, sim, ticks, lambda ghosts, wells, track: coast_tethered(ghosts[0], ghosts[1], rope, wells, track)
    )


def path_of_pair(tug: str, sim: Simulation) -> Path | None:
    """Of the point that a tug and a free load swing round, if it has one. It is smooth, and the tug's is not."""
    if (tether := sim.tethers.get(tug)) is None or not 0 < (share := share_of(sim, tug, tether.target)) < 1:
        return None
    pair, load = sim.bodies.copy_of(sim.bodies.row_of[tug]), sim.body_of(tether.target)
    for key in ("x", "y", "vx", "vy"):
        pair[key] += share * (load[key] - pair[key])
    return predict(pair, sim, TOWING_TICKS)


def _carried_on(last: Path, body: Records, sim: Simulation, ticks: int) -> Path | None:
    flown = sim.tick - last.tick
    if last.strikes or len(last.track) != ticks + 1 or not 0 <= flown <= ticks or last.at(flown) != motion_of(body[0]):
        return None
    ghost, track = copy_rows(body), np.concatenate([last.track[flown:], new_track(flown)])
    ghost["x"], ghost["y"], ghost["vx"], ghost["vy"], ghost["owner"] = last.track[-1, : OWNER + 1]
    tail = track[ticks - flown :]
    coast(ghost[0], new_course(sim.tick, Centre.GHOST)[0], last.wells.table, tail)
    if _touch_of(body, tail, last.wells)[1] != NO_WELL or _wells_near(track, sim) is not last.wells:
        return None
    return Path(sim.tick, track, last.wells, None)


def _touch_of(body: Records, track: Track, wells: Wells) -> tuple[int, int]:
    """By half the bounding radius, since which way the hull will be pointing is not known."""
    return _first_touch(track, wells.table, 0.5 * float(body["radius"][0]))


def _wells_near(track: Track, sim: Simulation) -> Wells:
    return sim.wells_along(track[::-CELL_TICKS, :2].tolist() if sim.atlas else ())


def _trace(body: Records, sim: Simulation, ticks: int, fly: Callable[[Records, Records, Track], None]) -> Path:
    wells, track = sim.wells, new_track(ticks + 1)
    for _ in range(MAX_BENDS):
        ghost, used = copy_rows(body), wells
        if wells is not sim.wells:
            wells.adopt(ghost, sim.wells)
        fly(ghost, wells.table, track)
        end, struck = _touch_of(body, track, wells)
        # A fast path leaves the wells that the simulation has, and each far one that it meets may bend it anew.
        if (wells := _wells_near(track[: end + 1], sim)) is used:
            break
    return Path(sim.tick, track[: end + 1], used, used.at(struck))


def round_path(mount: Record, sim: Simulation, bearing: float, ticks: int) -> Path:
    """Where a round fired now along a bearing would go."""
    shot = blank_rows(1)
    load_round(shot[0], mount, sim.bodies.rows[mount["ship"]], bearing)
    shot["radius"] = 0.0
    return predict(shot, sim, ticks)


def closest_approach(path: Path, other: Path | Motion) -> tuple[int, float]:
    """The sample at which a path is nearest to another, or to a fixed place, and the distance then."""
    if isinstance(other, Path):
        samples = min(len(path.track), len(other.track))
        dx, dy = (path.track[:samples, axis] - other.track[:samples, axis] for axis in (X, Y))
    else:
        dx, dy = path.track[:, X] - other.x, path.track[:, Y] - other.y
    squares = dx * dx + dy * dy
    # An orbit passes as near on every lap, and the first is the one that matters.
    turning = np.append(squares[1:] >= squares[:-1], True)
    index = int((turning & (squares <= squares.min() * AS_NEAR**2)).argmax())
    return index, math.sqrt(squares[index])
