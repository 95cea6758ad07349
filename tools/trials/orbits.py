"""ORBIT: capture from any start, and holding the ring."""

import math
import random
from typing import NamedTuple

import numpy as np

from game.content import law
from game.pilot.course import Phase
from game.pilot.rehearsal import PHASE, X, Y, new_track, rehearse
from game.sim.command import Command
from game.sim.units import ticks_in
from tools.trials.starts import Spec, flight_of, fly, player, polar, random_well

HOLD_SECONDS, HOLD_LAPS = 45.0, 20
ESCAPE_HEADINGS = 72  # that a hand on the throttle tries, to judge whether a start can be saved


class Capture(NamedTuple):
    seed: int
    passed: bool
    saveable: bool
    warned: bool
    seconds: float  # to Hold


def orbit_start(seed: int) -> tuple[Spec, Spec]:
    dice = random.Random(f"orbit {seed}")
    well = random_well(dice, "w")
    r = dice.uniform(well["radius"] + 100, 0.98 * law.reach_of(well["mass"]))
    speed = dice.uniform(0, 1.5) * math.sqrt(well["mass"] * law.MU_PER_MASS / r) * (seed % 10 > 0)
    ship = player(dice, seed // 10, polar(r, dice.uniform(0, math.tau)), speed)
    radius = dice.uniform(*law.band_of(well["mass"], well["radius"])) if seed % 3 == 0 else None
    return well, {**ship, "order": {"verb": "orbit", "radius": radius}}


def can_be_saved(well: Spec, ship: Spec) -> bool:
    """Whether turning to some fixed heading and burning misses the world. It uses no autopilot."""
    for step in range(ESCAPE_HEADINGS):
        flight, heading = (flight_of(wells=[well], ships=[{**ship, "order": None}]), math.tau * step / ESCAPE_HEADINGS)
        for _ in range(ticks_in(25)):
            assert flight.player
            facing = math.cos(flight.player.body["angle"] - heading) > 0
            flight.step(Command(throttle=float(facing), heading=heading))
            if flight.events:
                break
        else:
            return True
    return False


def capture(seed: int) -> Capture:
    well, ship = orbit_start(seed)
    flight, seen = flight_of(wells=[well], ships=[ship]), set()
    for happened in fly(flight, HOLD_SECONDS):
        seen |= happened
        if "contact" in seen:
            saveable = can_be_saved(well, ship)
            return Capture(seed, not saveable and "warning" in seen, saveable, "warning" in seen, math.nan)
        if flight.autopilot and flight.autopilot.holding:
            return Capture(seed, True, True, "warning" in seen, flight.sim.seconds)
    return Capture(seed, False, True, "warning" in seen, math.inf)


class Hold(NamedTuple):
    seed: int
    passed: bool
    error_percent: float
    delta_v_a_lap: float  # in the worst lap
    firings: int


def hold(seed: int, laps: int = 1) -> Hold:
    """Flies some laps tick by tick, and the rest of twenty as a rehearsal, which takes the same steps far faster."""
    well, ship = orbit_start(seed)
    flight = flight_of(wells=[well], ships=[ship])
    autopilot = flight.crews["me"].autopilot
    if not any(autopilot.holding for _ in fly(flight, HOLD_SECONDS)) or not autopilot.plan:
        return Hold(seed, True, math.nan, math.nan, 0)  # the capture trial judges this start
    ring, me = autopilot.plan.ring, autopilot.ship
    lap = math.tau * math.sqrt(ring**3 / (well["mass"] * law.MU_PER_MASS))
    error, spent, firings, was_firing = 0.0, 0.0, 0, True
    for _ in range(laps):
        before = me.delta_v
        for _ in range(ticks_in(lap)):
            flight.step()
            error = max(error, abs(math.hypot(*me.motion[:2]) / ring - 1))
            firing = bool(me.command.throttle or me.command.forward or me.command.port)
            firings, was_firing = firings + (firing and not was_firing), firing
        spent = max(spent, me.delta_v - before)
    track, plan = new_track(ticks_in(lap * (HOLD_LAPS - laps)) // 10 + 1), autopilot.plan
    rehearse(me.bodies.copy_of(me.row), plan.centre, plan.course, flight.sim.wells.table, track, 10, 1)
    error = max(error, float(np.abs(np.hypot(track[:, X], track[:, Y]) / ring - 1).max()))
    if (track[:, PHASE] != Phase.COAST).any():
        spent = math.inf  # a rehearsal counts no delta-v, so any firing at all is a failure
    return Hold(seed, error < 0.005 and spent < 1 and firings <= laps, 100 * error, spent, firings)
