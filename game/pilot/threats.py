"""What a coasting ship is about to hit."""

from typing import NamedTuple

from game.content.tuning import tuning
from game.pilot.dodges import CAREFUL
from game.pilot.hazards import SAMPLE, SAMPLE_TICKS, body_danger, tracks_near
from game.pilot.prediction import Path
from game.sim.bodies import NO_ROW
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in

WATCH_TICKS = ticks_in(CAREFUL.seconds)
FORESEEN_TICKS = 2 * WATCH_TICKS  # as far as rocks are looked for on a path that is long enough
NEAR_MISS = 2.0  # m between bounding circles that counts as a hit


class Threat(NamedTuple):
    thing: str
    seconds: float
    x: float  # where the ship will be
    y: float
    harmful: bool = True  # more than a bump


def threat_on(path: Path, ship: Ship, sim: Simulation) -> Threat | None:
    """A rock or ship in the next few seconds of a ship's path, or else the world that the path ends on."""
    samples = path.track[:FORESEEN_TICKS:SAMPLE_TICKS].copy()
    if len(samples) > 1:
        partner = sim.bodies.row_of[tie.target] if (tie := sim.roped_to(ship.id)) else NO_ROW
        tracks = tracks_near(ship, partner, sim.wells.table, samples, 1.0, len(samples))
        cut, sample, row = body_danger(samples, ship.hull.radius, tracks, NEAR_MISS, 0.0)
        if cut:
            return Threat(sim.bodies.ids[row], sample * SAMPLE, *path.at(sample * SAMPLE_TICKS)[:2])
    return path.strikes and Threat(
        path.strikes.id, path.seconds, *path.at(-1)[:2], path.impact_speed > tuning().impact.bump_speed
    )
