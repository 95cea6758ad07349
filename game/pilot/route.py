"""The route that the autopilot is going to fly, for drawing."""

import math
from typing import NamedTuple

import numpy as np

from game.pilot.course import Phase
from game.pilot.plan import Plan
from game.pilot.rehearsal import PHASE, Track, new_track, rehearse
from game.pilot.towing import craft_of
from game.sim.bodies import motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import DT

EVERY = 6  # ticks between samples
STRETCH = 250  # samples rehearsed at a go: 25 s of flight, in a fraction of a millisecond
MAX_STRETCHES = 24  # ten minutes


class Route(NamedTuple):
    tick: int
    track: Track
    arrives: bool

    def sample_at(self, tick: int) -> int:
        return min(math.ceil((tick - self.tick) / EVERY), len(self.track) - 1)

    def seconds_to(self, sample: int, tick: int) -> float:
        return (self.tick + sample * EVERY - tick) * DT

    @property
    def flip(self) -> int | None:
        """The sample at which the ship turns round for its last braking."""
        braking = self.track[:, PHASE] == Phase.BRAKE
        starts = np.flatnonzero(braking[1:] & ~braking[:-1])
        return int(starts[-1]) + 1 if len(starts) else None


class RouteSurvey:
    """Works a route out a stretch at a time, so that a long one holds up no frame."""

    def __init__(self, ship: Ship, plan: Plan, sim: Simulation) -> None:
        self._ship, self._centre, self._course = craft_of(sim, ship), plan.centre.copy(), plan.course.copy()
        self._sim, self._wells, self._tick = sim, sim.wells, sim.tick
        self._course["tick"] = sim.tick
        self._stretches: list[Track] = []

    def advance(self) -> Route | None:
        """The route, once it is complete."""
        x, y, vx, vy = motion_of(self._ship[0])
        wells = self._sim.wells_along((x + vx * t, y + vy * t) for t in range(0, round(STRETCH * EVERY * DT) + 6, 3))
        if wells is not self._wells:
            wells.adopt(self._ship, self._wells)
            wells.adopt(self._centre, self._wells)
        self._wells, track = wells, new_track(STRETCH)
        rehearse(self._ship, self._centre, self._course, self._wells.table, track, EVERY, 1)
        there = np.flatnonzero(track[:, PHASE] >= Phase.TRIM)
        self._stretches.append(track[: there[0] + 1] if len(there) else track)
        if not len(there) and len(self._stretches) < MAX_STRETCHES:
            return None
        return Route(self._tick, np.concatenate(self._stretches), bool(len(there)))
