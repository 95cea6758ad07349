"""The route that the autopilot is going to fly, for drawing."""

import math
from typing import NamedTuple

import numpy as np

from game.pilot.course import Phase
from game.pilot.rehearsal import PHASE, Track, new_track, rehearse
from game.pilot.verbs import Plan
from game.sim.ships import Ship
from game.sim.units import DT
from game.sim.wells import Wells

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

    def __init__(self, ship: Ship, plan: Plan, wells: Wells, tick: int) -> None:
        self._ship, self._centre, self._course = (ship.bodies.copy_of(ship.row), plan.centre.copy(), plan.course.copy())
        self._wells, self._tick = wells, tick
        self._course["tick"] = tick
        self._stretches: list[Track] = []

    def advance(self) -> Route | None:
        """The route, once it is complete."""
        track = new_track(STRETCH)
        rehearse(self._ship[0], self._centre[0], self._course[0], self._wells.table, track, EVERY)
        there = np.flatnonzero(track[:, PHASE] >= Phase.TRIM)
        self._stretches.append(track[: there[0] + 1] if len(there) else track)
        if not len(there) and len(self._stretches) < MAX_STRETCHES:
            return None
        return Route(self._tick, np.concatenate(self._stretches), bool(len(there)))
