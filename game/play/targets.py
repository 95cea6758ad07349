"""What the player can select: a world, a ship, a rock or a beacon by its id, or a bare point."""

import math
from typing import NamedTuple

import numpy as np

from game.content.orders import Order
from game.play.flight import Flight
from game.sim import kinds
from game.sim.bodies import Motion
from game.sim.ships import Ship
from game.sim.simulation import Simulation

Target = str | tuple[float, float]
CYCLE_LANDMARKS = 8  # the nearest worlds, ships and beacons that cycling goes through
CYCLE_ROCKS = 3


class Description(NamedTuple):
    name: str
    kind: str
    radius: float


def locate(sim: Simulation, target: Target) -> Motion | None:
    return sim.locate(target) if isinstance(target, str) else Motion(*target)


def describe(sim: Simulation, target: Target) -> Description:
    if not isinstance(target, str):
        return Description("Point", "in open space", 0.0)
    if well := sim.find_well(target):
        return Description(well.name, well.title, well.solid_radius)
    if ship := sim.ships.get(target):
        adrift = not ship.piloted and ship.motion.speed > 1
        state = "hulk" if ship.is_hulk else "adrift" if adrift else "fleeing" if ship.fleeing else ""
        return Description(ship.name, ", ".join(filter(None, (ship.design.name, state))), ship.hull.radius)
    if target in sim.bodies.row_of:
        body = sim.body_of(target)
        name = "Rock" if body["kind"] == kinds.ASTEROID else kinds.NAMES[body["kind"]].capitalize()
        return Description(name, f"{body['mass'] / 1000:,.{int(body['mass'] < 1e4)}f} tonnes", float(body["radius"]))
    return Description(target, "beacon", 0.0)


def order_to(verb: str, target: Target) -> Order:
    if isinstance(target, str):
        return Order.model_validate({"verb": verb, "target": target})
    return Order(verb="goto", at=target)


def _landmarks(flight: Flight, x: float, y: float) -> dict[str, tuple[float, float]]:
    sim = flight.sim
    return {
        **{well.id: (well.x, well.y) for well in sim.wells_along([(x, y)]) if not well.anchor},
        **{ship.id: ship.motion[:2] for ship in sim.ships.values() if ship.faction and flight.shows(ship.id)},
        **sim.beacons,
    }


def _nearest_loose(sim: Simulation, x: float, y: float, count: int) -> list[tuple[float, str]]:
    """Rocks, wreckage and ore."""
    rows = sim.bodies.rows
    loose = np.isin(rows["kind"], (kinds.ASTEROID, kinds.WRECKAGE, kinds.ORE))
    gaps = np.where(loose, np.hypot(rows["x"] - x, rows["y"] - y) - rows["radius"], np.inf)
    return [(float(gaps[row]), sim.bodies.ids[row]) for row in np.argsort(gaps)[:count] if gaps[row] < np.inf]


def is_ally(flight: Flight, me: Ship, thing: str) -> bool:
    return thing in flight.sim.piloted and flight.sim.piloted[thing].team == me.team


def cycle(flight: Flight, me: Ship, present: Target | None, step: int) -> str | None:
    """The next target: foes, the objective, other landmarks from the nearest out, and then the nearest rocks."""
    here = me.motion[:2]
    places = _landmarks(flight, *here)
    del places[me.id]
    choices = sorted(
        places,
        key=lambda it: (
            it not in flight.spotted,
            it != flight.script.marker,
            is_ally(flight, me, it),
            math.dist(places[it], here),
        ),
    )
    choices = choices[: CYCLE_LANDMARKS + len(flight.spotted)]
    choices += [rock for _, rock in _nearest_loose(flight.sim, *here, CYCLE_ROCKS)]
    if not choices:
        return None
    if isinstance(present, str) and present in choices:
        return choices[(choices.index(present) + step) % len(choices)]
    return choices[min(step, 0)]


def pick(flight: Flight, x: float, y: float, slack: float, rocks: bool = True) -> str | None:
    """What is at a place, give or take `slack` metres. Rocks lose a near tie, as there are so many."""
    sim = flight.sim
    gaps = [
        (max(0.0, math.dist(at, (x, y)) - describe(sim, thing).radius) + slack * 0.3 * (thing not in sim.ships), thing)
        for thing, at in _landmarks(flight, x, y).items()
    ]
    gaps += [(max(gap, 0.0) + slack * 0.5, rock) for gap, rock in _nearest_loose(sim, x, y, rocks)]
    gap, thing = min(gaps, default=(math.inf, ""))
    return thing if gap < 1.2 * slack else None
