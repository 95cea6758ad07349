"""LAND, DOCK and ORBIT at a world with a full ring of stations, and getting away again."""

import math
import random
from typing import NamedTuple

from game.content import law
from game.content.designs import designs
from game.content.orders import Order
from game.play.flight import Flight
from game.sim.hull import hull_of
from game.sim.moorings import standing_height
from game.sim.yard import add_station
from tools.trials.starts import Spec, ending, flight_of, fly, player, polar, random_well

STATIONS = 8


class Berth(NamedTuple):
    seed: int
    passed: bool
    seconds: float
    miss: float = math.nan  # m from the spot asked for


def _start(seed: int, dice: random.Random) -> Flight:
    """By turns on the ground, in orbit either way round, and drifting far off."""
    well, side, kind = random_well(dice, "w"), dice.uniform(0, math.tau), seed // 5 % 3
    band, mu = law.band_of(well["mass"], well["radius"]), well["mass"] * law.MU_PER_MASS
    ring, r, way = dice.uniform(*band), dice.uniform(*band), dice.choice((1, -1))
    ship: Spec = player(dice, seed, polar(law.reach_of(well["mass"]) * dice.uniform(1, 5), side), dice.uniform(0, 100))
    if kind == 0:
        height = standing_height(hull_of(designs()[ship["design"]])) + 1
        ship.update(at=polar(well["radius"] + height, side), velocity=(0, 0), heading=math.degrees(side))
    if kind == 1:
        ship.update(at=polar(r, side), velocity=polar(math.sqrt(mu / r), side + way * math.pi / 2))
    flight, clockwise = flight_of(wells=[well], ships=[ship]), dice.random() < 0.5
    [world] = flight.sim.wells
    for n in range(STATIONS):
        bearing = math.degrees(side) + (n + 0.5) * 360 / STATIONS
        add_station(flight.sim, f"s{n}", "Station", n % 3 + 1, n, "survey", world, ring, bearing, clockwise)
    if kind == 0:
        list(fly(flight, 3))
    return flight


def _flies(flight: Flight, order: Order, event: str) -> bool:
    flight.step(orders=[order])
    return event in (ending(flight) or ())


def _leaves(flight: Flight, dice: random.Random) -> bool:
    """Rests a while, then flies off by some verb with no contact, and undamaged from first to last."""
    far = polar(3 * flight.sim.wells.table["reach"][0], dice.uniform(0, math.tau))
    rested = not any(fly(flight, 5)) and flight.sim.is_moored("me")
    flight.step(orders=[dice.choice((Order(verb="orbit"), Order(verb="stop"), Order(verb="goto", at=far)))])
    return rested and _holds(flight, 5) and flight.crews["me"].ship.integrity == 1


def _holds(flight: Flight, seconds: float) -> bool:
    """Reaches Hold, and flies on for a time, touching nothing."""
    for happened in fly(flight, 120):
        if "contact" in happened:
            return False
        if flight.crews["me"].autopilot.holding:
            return not any("contact" in later for later in fly(flight, seconds))
    return False


def land(seed: int) -> Berth:
    dice = random.Random(f"land {seed}")
    flight, bearing = _start(seed, dice), dice.uniform(0, 360)
    if not _flies(flight, Order(verb="land", target="w", bearing=bearing), "arrived"):
        return Berth(seed, False, flight.sim.seconds)
    off = math.radians(math.remainder(flight.sim.landed["me"].bearing - bearing, 360))
    seconds, miss = flight.sim.seconds, abs(off) * float(flight.sim.wells.table["radius"][0])
    return Berth(seed, miss < 5 and _leaves(flight, dice), seconds, miss)


def dock(seed: int) -> Berth:
    dice = random.Random(f"dock {seed}")
    flight = _start(seed, dice)
    docked = _flies(flight, Order(verb="dock", target=f"s{dice.randrange(STATIONS)}"), "arrived")
    seconds = flight.sim.seconds
    return Berth(seed, docked and _leaves(flight, dice), seconds)


def lane(seed: int) -> Berth:
    """GOTO the stations' own ring or one just beside it, with them or against them, and stay there a minute."""
    dice = random.Random(f"lane {seed}")
    flight = _start(seed, dice)
    radius = flight.sim.stations["s0"].radius + dice.choice((0, dice.uniform(-60, 60)))
    # The second stands unless the band is too narrow to pass the stations in, and it is refused.
    flight.step(orders=[Order(verb="goto", target="w", radius=radius)])
    order = Order(verb="goto", target="w", radius=radius, sense=dice.choice(("clockwise", "anticlockwise")))
    arrived = _flies(flight, order, "arrived")
    seconds = flight.sim.seconds
    return Berth(seed, arrived and _holds(flight, 60), seconds)
