"""Brings a scenario's groups of bodies into a flight, and takes them out."""

import math
import random
from collections.abc import Iterable
from typing import TypeVar

from game.content.scenario import BeaconSpec, Group, RingSpec, RockSpec, ShipSpec
from game.play.script.stage import Stage
from game.sim.bodies import Motion
from game.sim.simulation import Simulation
from game.world.rings import ring_rocks

CLEARANCE = 150.0  # m above a surface that a body is lifted to, if `near` would have buried it
ELBOW_ROOM = 700.0  # m round a ship that a new ring leaves empty, so that there is time to dodge
Spec = TypeVar("Spec", ShipSpec, RockSpec, BeaconSpec)


def spawn(stage: Stage, group: Group) -> None:
    """A body that is there already is left as it is, so spawning again replaces only what was lost."""
    sim = stage.sim
    if (origin := sim.locate(group.near) if group.near else Motion(0.0, 0.0)) is None:
        return
    sim.beacons.update((beacon.id, beacon.at) for beacon in _placed(sim, group.beacons, origin))
    ships = [ship.motion[:2] for ship in sim.ships.values() if ship.faction]
    rocks = _placed(sim, group.asteroids, origin) + [
        rock
        for rock in rocks_of_rings(sim, group.rings, f"{group.id}:")
        if all(math.dist(rock.at, ship) > ELBOW_ROOM for ship in ships)
    ]
    if rocks:
        sim.add_rocks(rocks)
    stage.bring_in(_placed(sim, group.ships, origin))


def dismiss(stage: Stage, group: Group) -> None:
    in_rings = [thing for thing in stage.sim.bodies.row_of if thing.startswith(f"{group.id}:ring")]
    for thing in (*in_rings, *(spec.id for specs in (group.ships, group.asteroids, group.beacons) for spec in specs)):
        stage.remove(thing)


def rocks_of_rings(sim: Simulation, rings: Iterable[RingSpec], prefix: str = "") -> list[RockSpec]:
    return [
        rock
        for number, ring in enumerate(rings, 1)
        if (well := sim.wells.named(ring.well))
        for rock in ring_rocks(ring, well, f"{prefix}ring{number}:", random.Random(f"{sim.seed} {prefix}ring {number}"))
        if rock.id not in sim.bodies.row_of
    ]


def _placed(sim: Simulation, specs: Iterable[Spec], origin: Motion) -> list[Spec]:
    placed = []
    for spec in specs:
        if sim.locate(spec.id) is None:
            x, y = origin.x + spec.at[0], origin.y + spec.at[1]
            if world := sim.wells.world_under(x, y, 0.0):
                bearing, r = math.atan2(y - world.y, x - world.x), world.radius + CLEARANCE
                x, y = world.x + r * math.cos(bearing), world.y + r * math.sin(bearing)
            moved = {"at": (x, y)}
            if not isinstance(spec, BeaconSpec):
                moved["velocity"] = origin.vx + spec.velocity[0], origin.vy + spec.velocity[1]
            placed.append(spec.model_copy(update=moved))
    return placed
