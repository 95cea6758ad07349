"""The cutter catches a hull that is drifting toward a world, and tows it."""

import math
import random
from typing import NamedTuple

from game.content import law
from game.content.orders import Order
from game.pilot.prediction import path_of
from game.play.flight import Flight
from tools.trials.starts import ending, flight_of, fly, polar, random_well

LOADS = "hauler", "warship", "fighter", "corvette"  # from 0.6 to 3.8 times the cutter's mass
TOW_SECONDS = 300.0


class Tow(NamedTuple):
    seed: int
    passed: bool
    seconds: float = math.nan  # from fixing the tether to Hold
    delta_v: float = math.nan  # m/s over that time
    error: float = math.nan  # m from the goal at worst, while it holds


def _caught(seed: int, dice: random.Random) -> Flight:
    well, side = random_well(dice, "w"), dice.uniform(0, math.tau)
    at = polar(law.reach_of(well["mass"]) + dice.uniform(2000, 3500), side)
    velocity = polar(dice.uniform(20, 40), side + math.pi + dice.uniform(-0.15, 0.15))
    hull = {"id": "hull", "design": LOADS[seed % len(LOADS)], "at": at, "velocity": velocity}
    me = {"id": "me", "design": "cutter", "pilot": "player", "at": polar(1500, dice.uniform(0, math.tau), at)}
    flight = flight_of(wells=[well], ships=[{**me, "order": {"verb": "match", "target": "hull"}}, hull])
    ending(flight)
    flight.step(orders=[Order(verb="tether", target="hull")])
    return flight


def tow(seed: int) -> Tow:
    """By turns: ORBIT once the fall has begun, GOTO the world's ring, STOP, and GOTO a point beyond the world."""
    dice, kind = random.Random(f"tow {seed}"), seed // len(LOADS) % 4
    flight = _caught(seed, dice)
    sim, autopilot = flight.sim, flight.crews["me"].autopilot
    point = polar(sim.wells.table["reach"][0] + dice.uniform(500, 5000), dice.uniform(0, math.tau))
    while kind == 0 and not sim.owner_of(autopilot.ship.row):
        flight.step()
    orders = Order(verb="orbit"), Order(verb="goto", target="w"), Order(verb="stop"), Order(verb="goto", at=point)
    flight.step(orders=[orders[kind]])
    start, spent = sim.seconds, autopilot.ship.delta_v
    if not any("contact" in happened or autopilot.holding for happened in fly(flight, TOW_SECONDS)):
        return Tow(seed, False)
    if not (autopilot.holding and autopilot.plan and "me" in sim.tethers):
        return Tow(seed, False, sim.seconds - start)
    seconds, spent, error, touched = sim.seconds - start, autopilot.ship.delta_v - spent, 0.0, False
    for happened in fly(flight, 45):
        error, touched = max(error, float(autopilot.plan.course["gap"][0])), touched or "contact" in happened
    flight.step(orders=[Order(verb="tether", on=False)])
    path = path_of("hull", sim)
    safe = kind > 1 or (path is not None and not path.strikes and not path.handovers)
    return Tow(seed, safe and not touched and error < 100, seconds, spent, error)
