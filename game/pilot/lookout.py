"""Rehearses a course, and when it runs too near something, finds the smallest dodge that does not."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import NamedTuple

import numpy as np

from game.content.law import MAX_SURFACE_PULL
from game.content.scenario import MAX_ROCK_RADIUS
from game.content.tuning import tuning
from game.pilot.course import FLAT_OUT
from game.pilot.hazards import DOUBT, SAMPLE, SAMPLE_TICKS, Tracks, body_danger, forecast, world_danger
from game.pilot.places import Spot
from game.pilot.plan import Plan
from game.pilot.rehearsal import Track, X, Y, new_track, rehearse
from game.pilot.towing import craft_of
from game.sim.bodies import NO_ROW, copy_rows, motion_of
from game.sim.compiled import Records
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import turn_time
from game.sim.units import ticks_in

BODY_SAMPLES = round(10 / SAMPLE)  # 10 s: time for the slowest ship to turn and move 500 m aside
MAX_WORLD_SECONDS = 30.0  # at full speed, time to move 15 km aside
DODGE_SPEEDS = (5.0, 14.0, 40.0, 110.0)  # m/s, tried gentlest first
SWERVE_SPEEDS = (9.0, 25.0, 70.0, 170.0, 260.0)  # m/s, tried next and only aside, since at speed nothing else tells
DODGE_WAYS = (90, -90, 45, -45, 0, 135, -135, 180)  # degrees from straight back: aside is most often enough
HASTY_DODGES = (35.0, 90), (35.0, -90), (FLAT_OUT, 90), (FLAT_OUT, -90)  # m/s and degrees
HASTY_BRAKING = (FLAT_OUT, 45), (FLAT_OUT, -45), (FLAT_OUT, 0)
HEADLONG = 1000.0  # m/s: faster than this, a gap in a belt that is put off may be gone by the next look
LOYALTY = 0.6  # what the danger of the present dodge is multiplied by, against the others'
CLIMB_TURN = math.radians(20)
HASTY_HEIGHT = 700.0  # m above a world, beyond its stopping distance, below which a hasty look is a long one
RESCUE_STEP = 30  # degrees between the ways that it first tries flat out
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
    danger: float  # 0 if it keeps every margin
    dodge: Dodge
    seconds: float  # until the worst of it
    impact: float  # m/s at which it hits a world, or 0
    low: Spot | None  # where it comes too near a world


def tracks_near(ship: Ship, spared: int, wells: Records, path: Track, spread: float, samples: int) -> Tracks:
    """Where the bodies will be that could meet a ship which strays from a path at `spread` m/s, but for one row."""
    rows, scratch = ship.bodies.rows, ship.bodies.copy_of(ship.row)
    tracks = np.empty((256, samples, 4))
    while (count := forecast(rows, ship.row, spared, scratch, wells, path, spread, MAX_ROCK_RADIUS, tracks)) > len(
        tracks
    ):
        tracks = np.empty((count, samples, 4))
    return tracks[:count]


class Lookout:
    """One look ahead, from where everything is now."""

    body_samples = BODY_SAMPLES
    widest_dodge = DODGE_SPEEDS[-1]
    time_enough = 5.0  # s: a rock that a gentle dodge leaves this far off is left for a later look
    loyal_until = 5.0  # s before the danger: nearer than this, only the safest way will do

    def __init__(self, ship: Ship, plan: Plan, sim: Simulation) -> None:
        self._ship, self._plan, self._wells = ship, plan, sim.wells
        self._craft = craft_of(sim, ship)
        self._motion, self._radius = motion_of(craft := self._craft[0]), float(craft["radius"])
        # It is meant to be near its load, and on the last stretch near its host or the ground.
        near = sim.tethers[ship.id].target if ship.id in sim.tethers else plan.target if plan.is_closing else None
        self._spared, self._landing = sim.bodies.row_of.get(near or "", NO_ROW), plan.is_closing and not plan.chases
        stopping = turn_time(float(craft["turning"]), math.pi) + 2 * self._motion.speed / float(craft["drive"])
        self._path: Track = new_track(max(self.body_samples, self._world_samples(stopping)))
        self._tracks: Tracks = np.empty((0, self.body_samples, 4))
        self.rehearsals = 0
        if self._motion.speed > HEADLONG:
            self.time_enough = self.loyal_until = math.inf

    def best(self, present: Dodge) -> Outlook:
        self._fly(NO_DODGE)
        self._track_bodies(DODGE_SPEEDS[0])
        straight = self._judge(NO_DODGE)
        if not straight.danger:
            return straight
        self._track_bodies(self.widest_dodge)
        self._path = self._path[: max(self.body_samples, round((straight.seconds + 2 * DODGE_OVERRUN) / SAMPLE))]
        now, low, tried = int(self._plan.course["tick"][0]), straight.low, [straight]
        until = now + ticks_in(straight.seconds + DODGE_OVERRUN)
        kept = [self._try(present)] if present.until > now else []
        for attempts in (chain(kept, self._dodges(present, until, low)), self._rescues(until, low)):
            for outlook in attempts:
                if not outlook.danger:
                    return outlook
                tried.append(outlook)
            # Changing its mind costs a turn, so a dodge once begun is kept unless another is much better.
            loyal = [each for each in kept if not low and each.seconds > self.loyal_until]
            best = min(tried, key=lambda outlook: outlook.danger * (LOYALTY if outlook in loyal else 1))
            if best.seconds > self.time_enough and not low and not best.low:
                break
        # If it must hit a world, it hits as softly as it can.
        return min(tried, key=lambda outlook: outlook.impact) if best.impact else best

    def _world_samples(self, stopping: float) -> int:
        return round(min(stopping + 4.0, MAX_WORLD_SECONDS) / SAMPLE)

    def _dodges(self, present: Dodge, until: int, low: Spot | None) -> Iterator[Outlook]:
        """Gentlest first. `low` is where the course comes too near a world, if it does."""
        yield from self._sidesteps(product(DODGE_SPEEDS, DODGE_WAYS), until)
        yield from self._sidesteps(product(SWERVE_SPEEDS, (90, -90)), until)

    def _rescues(self, until: int, low: Spot | None) -> Iterator[Outlook]:
        """Flat out. Among rocks it starts with the ways nearest to the present burn, which cost the course least."""
        back, ways = math.atan2(-self._motion.vy, -self._motion.vx), list(range(0, 360, RESCUE_STEP))
        if not low:
            ways.sort(key=lambda degrees: -math.cos(back + math.radians(degrees) - self._craft["angle"][0]))
        rescues = list(self._sidesteps(product([FLAT_OUT], ways), until))
        step = math.radians(RESCUE_STEP)
        for _ in range(RESCUE_REFINEMENTS):
            yield from rescues
            best, step = min(rescues, key=_cost), step / 2
            rescues = [best, *(self._try(best.dodge._replace(bearing=best.dodge.bearing + s)) for s in (step, -step))]
        yield from rescues

    def _sidesteps(self, ways: Iterable[tuple[float, int]], until: int) -> Iterator[Outlook]:
        back = math.atan2(-self._motion.vy, -self._motion.vx)
        return (self._try(Dodge(back + math.radians(degrees), speed, until)) for speed, degrees in ways)

    def _track_bodies(self, spread: float) -> None:
        self._tracks = tracks_near(self._ship, self._spared, self._wells.table, self._path, spread, self.body_samples)

    def _try(self, dodge: Dodge) -> Outlook:
        self._fly(dodge)
        return self._judge(dodge)

    def _fly(self, dodge: Dodge) -> None:
        craft, centre, course = map(copy_rows, (self._craft, self._plan.centre, self._plan.course))
        dodge.apply(course)
        self.rehearsals += 1
        rehearse(craft[0], centre[0], course[0], self._wells.table, self._path, SAMPLE_TICKS)

    def _judge(self, dodge: Dodge) -> Outlook:
        margins, wells = tuning().autopilot, self._wells.table[: 0 if self._landing else None]
        bodies, body_sample, _ = body_danger(self._path, self._radius, self._tracks, margins.body_margin, DOUBT)
        worlds, world_sample, impact = world_danger(self._path, self._radius, wells, margins.world_margin)
        low = (self._path[world_sample, X], self._path[world_sample, Y]) if worlds else None
        sample = world_sample if worlds else body_sample
        return Outlook(bodies + WORLD_WEIGHT * worlds, dodge, sample * SAMPLE, impact, low)


class HastyLookout(Lookout):
    """For a fight, where what other ships do would spoil a long and thorough look."""

    loyal_until = -1.0  # it looks so short a way ahead that all danger is near
    body_samples = round(4 / SAMPLE)
    widest_dodge = HASTY_DODGES[0][0]
    time_enough = math.inf

    def _world_samples(self, stopping: float) -> int:
        x, y, *_ = motion = self._motion
        low = self._wells.world_under(x, y, motion.speed * stopping + HASTY_HEIGHT)
        return super()._world_samples(stopping) if low or self._ship.handling.drive <= MAX_SURFACE_PULL else 0

    def _rescues(self, until: int, low: Spot | None) -> Iterator[Outlook]:
        """Among rocks it slows down too, which leaves more ways open at the next look."""
        return self._sidesteps(() if low else HASTY_BRAKING, until)

    def _dodges(self, present: Dodge, until: int, low: Spot | None) -> Iterator[Outlook]:
        if not (low and (world := self._wells.world_under(*low, HASTY_HEIGHT))):
            return self._sidesteps(HASTY_DODGES, until)
        # Few ways off a world are tried, so each look refines the last one's, if that was flat out.
        up = math.atan2(low[1] - world.y, low[0] - world.x)
        refined = [Dodge(present.bearing + turn, FLAT_OUT, until) for turn in (CLIMB_TURN, -CLIMB_TURN)]
        first = refined if present.speed == FLAT_OUT else [Dodge(up, DODGE_SPEEDS[-2], until)]
        return map(self._try, [*first, Dodge(up, FLAT_OUT, until)])


def _cost(outlook: Outlook) -> float:
    return outlook.danger
