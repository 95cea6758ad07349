"""Rehearses a course, and when it runs too near something, finds the smallest dodge that does not."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.content.law import MAX_SURFACE_PULL
from game.content.tuning import tuning
from game.pilot.course import FLAT_OUT
from game.pilot.dodges import GENTLE_SPEEDS, NO_DODGE, Dodge, Manner, Peril
from game.pilot.hazards import DOUBT, SAMPLE, SAMPLE_TICKS, TOUCH, body_danger, tracks_near, world_danger
from game.pilot.plan import Plan
from game.pilot.rehearsal import X, Y, new_track, rehearse
from game.pilot.towing import craft_of
from game.sim.bodies import NO_ROW, copy_rows, motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import turn_time
from game.sim.units import ticks_in

MAX_WORLD_SECONDS = 30.0  # at full speed, time to move 15 km aside
BRISK = 500.0  # m/s: above this the leeway grows with the speed, since a gap that is put off may soon be gone
LOYALTY = 0.6  # what the danger of the present dodge is multiplied by, against the others'
RESCUE_REFINEMENTS = 4  # halvings of the step between ways: down to 2°
DODGE_OVERRUN = 1.5  # s that a dodge lasts beyond the danger
WORLD_WEIGHT = 3.0  # the danger of each metre too near a world
SAMPLES_A_TICK = 700  # rehearsed by one ship, in some 3 ms; a longer search goes on at the next tick
GOLDEN = 0.6180339887498949  # its multiples scatter evenly, and need no generator to be saved


class Outlook(NamedTuple):
    danger: float  # 0 if it keeps every margin
    dodge: Dodge
    seconds: float  # until the worst of it
    impact: float  # m/s at which it hits a world, or 0
    up: float | None  # rad: away from a world, where it comes too near one


class Lookout:
    """One look ahead, from where everything is now."""

    def __init__(self, ship: Ship, plan: Plan, sim: Simulation, manner: Manner) -> None:
        self._ship, self._plan, self._wells, self._now, self._manner = ship, plan, sim.wells, sim.tick, manner
        self._craft = craft_of(sim, ship)
        craft = self._craft[0]
        self._motion, self._radius, self._drive = motion_of(craft), float(craft["radius"]), float(craft["drive"])
        # It is meant to be near its load, and on the last stretch near its host or the ground.
        closing = plan.is_closing
        near = sim.tethers[ship.id].target if ship.id in sim.tethers else plan.target if closing else None
        self._spared = sim.bodies.row_of.get(near or "", NO_ROW)
        self._worlds = sim.wells.table[:0] if closing and not plan.chases else sim.wells.table
        self._leeway = manner.leeway * max(1.0, self._motion.speed / BRISK)
        self._body_samples = round(manner.seconds / SAMPLE)
        self._flip = turn_time(float(craft["turning"]), math.pi)
        self._path = new_track(max(self._body_samples, self._world_samples()))
        self._among_rocks = False  # it is dodging bodies, on a course that is clear of worlds
        self.rehearsals = 0
        self.unfinished = 0  # how many dodges it has tried, if the search must go on at the next tick

    def best(self, present: Dodge, tried: int = 0) -> Outlook:
        """`tried` is the last look's `unfinished`, and `present` then the best that it found."""
        anywhere = 0.5 * self._drive * self._manner.seconds  # m/s: as far as any dodge strays
        self._fly(NO_DODGE)
        self._track_bodies(anywhere if present.speed else GENTLE_SPEEDS[0])
        straight = self._judge(NO_DODGE)
        if not straight.danger:
            return straight
        if not present.speed:
            self._track_bodies(anywhere)
        self._path = self._path[: max(self._body_samples, round((straight.seconds + 2 * DODGE_OVERRUN) / SAMPLE))]
        outlooks, self._among_rocks = [straight], straight.up is None
        for outlook in self._search(self._peril(present, straight), tried, outlooks):
            if not outlook.danger:
                return outlook
            outlooks.append(outlook)
        return self._least_bad(outlooks, present)

    def _search(self, peril: Peril, tried: int, so_far: list[Outlook]) -> Iterator[Outlook]:
        """This tick's share of it. `so_far` grows by each outlook that is yielded."""
        if peril.present.until > self._now:
            yield self._try(peril.present)
        dodges = self._manner.dodges(peril)
        share = dodges[tried : tried + max(1, SAMPLES_A_TICK // len(self._path))]
        yield from map(self._try, share)
        if tried + len(share) < len(dodges):
            self.unfinished = tried + len(share)
        elif self._manner.rescue_ways and not share:
            yield from self._rescues(peril)
        elif self._manner.rescue_ways:  # the rescues have a tick to themselves
            can_wait = self._among_rocks and self._can_wait(self._least_bad(so_far, peril.present))
            self.unfinished = 0 if can_wait else len(dodges)

    def _can_wait(self, outlook: Outlook) -> bool:
        return outlook.up is None and outlook.seconds > self._leeway

    def _least_bad(self, outlooks: list[Outlook], present: Dodge) -> Outlook:
        def cost(outlook: Outlook) -> float:
            # Changing its mind costs a turn, so while there is time a dodge is kept unless another is much better.
            loyal = present.speed and outlook.dodge == present and self._can_wait(outlook)
            return outlook.danger * (LOYALTY if loyal else 1.0)

        best = min(outlooks, key=cost)
        # If it must hit a world, it hits as softly as it can.
        return min(outlooks, key=lambda outlook: outlook.impact) if best.impact else best

    def _peril(self, present: Dodge, straight: Outlook) -> Peril:
        back, now = math.atan2(-self._motion.vy, -self._motion.vx), self._now
        past, horizon = now + ticks_in(straight.seconds + DODGE_OVERRUN), now + ticks_in(self._manner.seconds)
        return Peril(present, back, straight.up, past, horizon, now * GOLDEN % 1.0)

    def _rescues(self, peril: Peril) -> Iterator[Outlook]:
        """Flat out. Among rocks it starts with the ways nearest to the present burn, which cost the course least."""
        count, among_rocks = self._manner.rescue_ways, self._among_rocks
        step, nose = math.tau / count, float(self._craft["angle"][0])
        ways = [peril.back + step * (way + peril.shift * among_rocks) for way in range(count)]
        if among_rocks:
            ways.sort(key=lambda way: -math.cos(way - nose))
        rescues: list[Outlook] = []
        for _ in range(RESCUE_REFINEMENTS + 1):
            for way in ways:
                rescues.append(self._try(Dodge(way, FLAT_OUT, peril.past)))
                yield rescues[-1]
            best, step = min(rescues, key=lambda outlook: outlook.danger).dodge.bearing, step / 2
            ways = [best + step, best - step]

    def _world_samples(self) -> int:
        (x, y, *_), speed = self._motion, self._motion.speed
        stopping = self._flip + 2 * speed / self._drive
        weak = self._drive <= MAX_SURFACE_PULL
        if weak or self._wells.world_under(x, y, speed * stopping + self._manner.height):
            return round(min(stopping + 4.0, MAX_WORLD_SECONDS) / SAMPLE)
        return 0

    def _track_bodies(self, spread: float) -> None:
        self._tracks = tracks_near(self._ship, self._spared, self._wells.table, self._path, spread, self._body_samples)

    def _try(self, dodge: Dodge) -> Outlook:
        self._fly(dodge)
        return self._judge(dodge)

    def _fly(self, dodge: Dodge) -> None:
        craft, centre, course = map(copy_rows, (self._craft, self._plan.centre, self._plan.course))
        dodge.apply(course[0])
        self.rehearsals += 1
        rehearse(craft, centre, course, self._wells.table, self._path, SAMPLE_TICKS, self._manner.hold)

    def _can_sidestep(self, metres: float, seconds: float) -> bool:
        """On half of the drive, after a turn. Only at speed: a slow ship near a world is falling, not passing."""
        left = max(seconds - self._flip, 0.0)
        return self._motion.speed > BRISK and metres < 0.25 * self._drive * left * left

    def _judge(self, dodge: Dodge) -> Outlook:
        margins, path = tuning().autopilot, self._path
        bodies, sample, _ = body_danger(path, self._radius, self._tracks, margins.body_margin, DOUBT)
        worlds, lowest, impact, row = world_danger(path, self._radius, self._worlds, margins.world_margin)
        if not (worlds and (world := self._wells.at(row))):
            return Outlook(bodies, dodge, sample * SAMPLE, 0.0, None)
        if self._among_rocks and self._can_sidestep(worlds, lowest * SAMPLE):
            # A world that a dodge would graze long after must not drive it onto a rock that is near.
            graze = TOUCH / (1.0 + lowest * SAMPLE) ** 2
            return Outlook(max(bodies, graze), dodge, (sample if bodies > graze else lowest) * SAMPLE, 0.0, None)
        up = math.atan2(path[lowest, Y] - world.y, path[lowest, X] - world.x)
        return Outlook(bodies + WORLD_WEIGHT * worlds, dodge, lowest * SAMPLE, impact, up)
