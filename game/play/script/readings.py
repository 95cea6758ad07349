"""Figures that a script takes from the simulation."""

import math

from game.content.law import FADE_START
from game.content.tuning import tuning
from game.content.weapons import weapons
from game.pilot.crews import Crew
from game.pilot.prediction import path_of, predict
from game.sim import kinds
from game.sim.bodies import Motion, motion_of
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from game.sim.wells import Well

IMPACT_HORIZON = 180.0  # s: what `impact` reads when there is none sooner


def apsides(motion: Motion, well: Well) -> tuple[float, float]:
    """The least and greatest distance from a well's centre; the second is infinite if it reaches the fade."""
    x, y, vx, vy = motion.relative_to(Motion(well.x, well.y))
    energy = (vx * vx + vy * vy) / 2 - well.mu / max(math.hypot(x, y), 1.0)
    latus = (x * vy - y * vx) ** 2 / well.mu
    eccentricity = math.sqrt(max(0.0, 1 + 2 * energy * latus / well.mu))
    lowest = latus / (1 + eccentricity)
    highest = -well.mu / energy - lowest if energy < 0 else math.inf
    return lowest, highest if highest < FADE_START * well.reach else math.inf


def seconds_to_impact(sim: Simulation, ship: Ship) -> float:
    path = path_of(ship.id, sim, ticks_in(IMPACT_HORIZON))
    return path.seconds if path else 0.0


def place_of_impact(sim: Simulation, ship: Ship) -> Motion | None:
    """Of a ship on a tether, if that were let go now."""
    ticks = ticks_in(IMPACT_HORIZON)
    path = predict(sim.bodies.copy_of(ship.row), sim, ticks) if sim.roped_to(ship.id) else path_of(ship.id, sim, ticks)
    return path.at(-1) if path and path.strikes else None


def goal_of(crew: Crew | None) -> tuple[float, float] | None:
    """The fixed point that a ship is flying to, or else where it is."""
    if crew is None:
        return None
    if (plan := crew.autopilot.plan) and plan.verb == "goto" and not (plan.well or plan.chases):
        return float(plan.centre["x"][0]), float(plan.centre["y"][0])
    return crew.autopilot.ship.motion[:2]


def rounds_left(sim: Simulation, ship: Ship, kind: str) -> int:
    mounts = sim.mounts[sim.mounts["ship"] == ship.row]
    return sum(int(mount["ammo"]) for mount in mounts if weapons()[mount["weapon"]].kind == kind)


def sections_of(ship: Ship, role: str) -> list[int]:
    return [index for index in ship.hull.present if ship.hull.sections[index].kind.role == role]


def probes_of(sim: Simulation, ship: Ship) -> list[Motion]:
    bodies = (sim.bodies.rows[row] for row in sim.ordnance.values())
    return [motion_of(body) for body in bodies if body["kind"] == kinds.PROBE and body["team"] == ship.team]


def share_left(sim: Simulation, thing: str) -> float:
    """Of a rock's first mass. Anything else is whole until it is gone."""
    if (row := sim.bodies.row_of.get(thing)) is None or (carving := sim.carvings.get(row)) is None:
        return float(sim.locate(thing) is not None)
    return sim.mass_of(thing) / (tuning().rocks.density * 4 / 3 * math.pi * carving.whole_radius**3)
