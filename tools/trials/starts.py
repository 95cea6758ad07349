"""What the trials share: seeded worlds and ships, and flying them."""

import math
import random
from collections.abc import Iterator
from typing import Any

from game.content import law
from game.content.designs import designs
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.sim.units import ticks_in

LEG_SECONDS = 400.0
Spec = dict[str, Any]


def polar(length: float, bearing: float, origin: tuple[float, float] = (0.0, 0.0)) -> tuple[float, float]:
    return origin[0] + length * math.cos(bearing), origin[1] + length * math.sin(bearing)


def random_well(dice: random.Random, well_id: str, at: tuple[float, float] = (0.0, 0.0)) -> Spec:
    """A world of mass 4,000 to 150,000, of any radius that leaves it a band."""
    mass = 4000 * 37.5 ** dice.random()
    smallest = math.sqrt(mass * law.MU_PER_MASS / law.MAX_SURFACE_PULL)
    largest = 0.98 * law.band_of(mass, 0)[1] / law.BAND_FLOOR
    return {"id": well_id, "at": at, "mass": mass, "radius": dice.uniform(smallest, largest)}


def player(dice: random.Random, seed: int, at: tuple[float, float], speed: float) -> Spec:
    return {
        "id": "me",
        "design": sorted(designs())[seed % len(designs())],
        "pilot": "player",
        "at": at,
        "velocity": polar(speed, dice.uniform(0, math.tau)),
        "heading": dice.uniform(0, 360),
    }


def flight_of(**contents: Any) -> Flight:
    return Flight(Scenario.model_validate({"name": "Trial", **contents}))


def fly(flight: Flight, seconds: float) -> Iterator[set[str]]:
    """Yields the types of the player's events, tick by tick."""
    for _ in range(ticks_in(seconds)):
        flight.step()
        yield {event.type for event in flight.events if event.involves("me")}


def ending(flight: Flight) -> set[str] | None:
    return next(filter(None, (h & {"contact", "arrived", "ended"} for h in fly(flight, LEG_SECONDS))), None)
