"""Rehearses a course, and when it runs too near something, finds the smallest dodge that does not."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from game.content.law import MAX_SURFACE_PULL
from game.content.tuning import tuning
from game.pilot.course import FLAT_OUT
from game.pilot.hazards import DOUBT, SAMPLE, SAMPLE_TICKS, Tracks, body_danger, forecast, world_danger
from game.pilot.rehearsal import Track, X, Y, new_track, rehearse
from game.sim.bodies import copy_rows
from game.sim.compiled import Records
from game.sim.ships import Ship
from game.sim.thrusters import turn_time
from game.sim.units import ticks_in
from game.sim.wells import Wells

BODY_SAMPLES = round(10 / SAMPLE)  # 10 s: time for the slowest ship to turn and move 500 m aside
MAX_WORLD_SECONDS = 30.0  # at full speed, time to move 15 km aside
DODGE_SPEEDS = (5.0, 14.0, 40.0, 110.0)  # m/s, tried gentlest first
DODGE_WAYS = (90, -90, 45, -45, 0, 135, -135, 180)  # degrees from straight back: aside is most often enough
HASTY_SAMPLES = round(4 / SAMPLE)
HASTY_DODGES = (35.0, 90), (35.0, -90), (FLAT_OUT, 90), (FLAT_OUT, -90)  # m/s and degrees
CLIMB_TURN = math.radians(20)
HASTY_HEIGHT = 700.0  # m above a world, beyond its stopping distance, below which a hasty look is a long one
RESCUE_WAYS = 12
RESCUE_REFINEMENTS = 4  # halvings of the step between ways: down to 2°
DODGE_OVERRUN = 1.5  # s that a dodge lasts beyond the danger
WORLD_WEIGHT = 3.0  # a metre too near a world counts as this many too near a rock


class Dodge(NamedTuple):
    bearing: float = 0.0  # rad
    speed: float = 0.0  # m/s
    until: int = 0  # tick

    def apply(self, course: Records) -> None:
        course["dodge_x"] = self.speed * math.cos(self.bearing)
        course["dodge_y"] = self.speed * math.sin(self.bearing)
        course["dodge_until"] = self.until


NO_DODGE = Dodge()


class Outlook(NamedTuple):
    danger: float  # m into the margins
    dodge: Dodge
    seconds: float  # until the worst of it
    impact: float  # m/s at which it hits a world, or 0


def tracks_near(ship: Ship, wells: Records, path: Track, spread: float, samples: int) -> Tracks:
    """Where the bodies will be that could meet a ship which strays from a path at `spread` m/s."""
    rows, scratch = ship.bodies.rows, ship.bodies.copy_of(ship.row)
    tracks = np.empty((256, samples, 4))
    while (count := forecast(rows, ship.row, scratch, wells, path, spread, tracks)) > len(tracks):
        tracks = np.empty((count, samples, 4))
    return tracks[:count]


class Lookout:
    """One look ahead, from where everything is now."""

    def __init__(self, ship: Ship, centre: Records, course: Records, wells: Wells, hasty: bool) -> None:
        """A hasty look is for a fight, where what other ships do would spoil a long and thorough one."""
        self._ship, self._centre, self._course, self._wells = ship, centre, course, wells.table
        self._samples = HASTY_SAMPLES if hasty else BODY_SAMPLES
        motion, drive = ship.motion, ship.handling.drive
        stopping = turn_time(ship.handling.turning, math.pi) + 2 * motion.speed / drive
        samples = round(min(stopping + 4.0, MAX_WORLD_SECONDS) / SAMPLE)
        self._hasty, self._atlas = hasty, wells
        if (
            hasty
            and drive > MAX_SURFACE_PULL
            and not wells.world_under(motion.x, motion.y, motion.speed * stopping + HASTY_HEIGHT)
        ):
            samples = 0
        self._path: Track = new_track(max(self._samples, samples))
        self._tracks: Tracks = np.empty((0, self._samples, 4))
        self._too_low: tuple[float, float] | None = None  # where the last rehearsal came too near a world
        self.rehearsals = 0

    def best(self, present: Dodge) -> Outlook:
        self._fly(NO_DODGE)
        self._track_bodies(DODGE_SPEEDS[0])
        straight = self._judge(NO_DODGE)
        if not straight.danger:
            return straight
        self._track_bodies(HASTY_DODGES[0][0] if self._hasty else DODGE_SPEEDS[-1])
        self._path = self._path[: max(self._samples, round((straight.seconds + 2 * DODGE_OVERRUN) / SAMPLE))]
        tried = [straight]
        for outlook in self._attempts(present, straight):
            if not outlook.danger:
                return outlook
            tried.append(outlook)
        best = min(tried, key=_cost)
        # If it must hit a world, it hits as softly as it can.
        return min(tried, key=lambda outlook: outlook.impact) if best.impact else best

    def _attempts(self, present: Dodge, straight: Outlook) -> Iterator[Outlook]:
        now = int(self._course["tick"][0])
        until = now + ticks_in(straight.seconds + DODGE_OVERRUN)
        low = self._too_low
        if present.until > now:
            yield self._try(present)
        if self._hasty and low and (world := self._atlas.world_under(*low, HASTY_HEIGHT)):
            yield from self._climbs(math.atan2(low[1] - world.y, low[0] - world.x), present, until)
            return
        motion = self._ship.motion
        back = math.atan2(-motion.vy, -motion.vx)
        for speed, degrees in HASTY_DODGES if self._hasty else product(DODGE_SPEEDS, DODGE_WAYS):
            yield self._try(Dodge(back + math.radians(degrees), speed, until))
        if self._hasty:
            return
        step = math.tau / RESCUE_WAYS
        rescues = [self._try(Dodge(back + step * way, FLAT_OUT, until)) for way in range(RESCUE_WAYS)]
        for _ in range(RESCUE_REFINEMENTS):
            yield from rescues
            best, step = min(rescues, key=_cost), step / 2
            rescues = [best, *(self._try(best.dodge._replace(bearing=best.dodge.bearing + s)) for s in (step, -step))]
        yield from rescues

    def _climbs(self, up: float, present: Dodge, until: int) -> Iterator[Outlook]:
        """The few ways off a world that a hasty look tries. Each look refines the last one's, if that was flat out."""
        if present.speed == FLAT_OUT:
            for turn in (CLIMB_TURN, -CLIMB_TURN):
                yield self._try(Dodge(present.bearing + turn, FLAT_OUT, until))
        else:
            yield self._try(Dodge(up, DODGE_SPEEDS[-2], until))
        yield self._try(Dodge(up, FLAT_OUT, until))

    def _track_bodies(self, spread: float) -> None:
        self._tracks = tracks_near(self._ship, self._wells, self._path, spread, self._samples)

    def _try(self, dodge: Dodge) -> Outlook:
        self._fly(dodge)
        return self._judge(dodge)

    def _fly(self, dodge: Dodge) -> None:
        ship, course = self._ship.bodies.copy_of(self._ship.row), copy_rows(self._course)
        dodge.apply(course)
        self.rehearsals += 1
        rehearse(ship[0], copy_rows(self._centre)[0], course[0], self._wells, self._path, SAMPLE_TICKS)

    def _judge(self, dodge: Dodge) -> Outlook:
        radius, margins = self._ship.hull.radius, tuning().autopilot
        bodies, body_sample, _ = body_danger(self._path, radius, self._tracks, margins.body_margin, DOUBT)
        worlds, world_sample, impact = world_danger(self._path, radius, self._wells, margins.world_margin)
        self._too_low = (self._path[world_sample, X], self._path[world_sample, Y]) if worlds else None
        sample = world_sample if worlds else body_sample
        return Outlook(bodies + WORLD_WEIGHT * worlds, dodge, sample * SAMPLE, impact)


def _cost(outlook: Outlook) -> float:
    return outlook.danger
