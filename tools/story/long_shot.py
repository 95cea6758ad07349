"""Chapter 3."""

import math

import numpy as np

from game.content.weapons import weapons
from game.pilot.prediction import round_path
from game.play.script import readings
from game.sim.command import Command
from game.sim.compiled import Record
from game.sim.mounts import ready_mount
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from tools.story.errands import mine
from tools.story.plans import nearest
from tools.story.turn import Tactics, Turn

BEHIND, HOVER = math.radians(115), 1450.0  # round Anvil from a gun, and m from its centre


def _in_cover(turn: Turn) -> bool:
    turn.go("goto", "Cover")
    return turn.crew.autopilot.holding and turn.gap("Cover") < 100


def _probe_up(turn: Turn) -> None:
    if _in_cover(turn) and not readings.probes_of(turn.sim, turn.ship):
        turn.order("probe")


def _probe_round(turn: Turn) -> None:
    """Sideways, which means leaving the hover for a moment."""
    anvil = next(iter(turn.sim.wells))
    circling = any(readings.apsides(probe, anvil)[0] > 500 for probe in readings.probes_of(turn.sim, turn.ship))
    if circling or turn.gap("Cover") > 120:
        _in_cover(turn)
    elif turn.head(math.radians(255)):
        turn.order("probe")


def _aim(sim: Simulation, ship: Ship, mortar: Record, target: str) -> float | None:
    """The bearing whose curve passes nearest to a target. It holds the last one while the barrel swings to it."""
    if (place := sim.locate(target)) is None:
        return None

    def miss(bearing: float) -> float:
        return nearest(round_path(mortar, sim, bearing, int(mortar["life"])), place.x, place.y)[1]

    if ship.command.fire is not None and miss(ship.command.fire) < weapons()[mortar["weapon"]].fuse:
        return ship.command.fire
    rough = min(np.radians(np.arange(0, 360, 3.0)).tolist(), key=miss)
    return float(min((rough + math.radians(step / 5) for step in range(-15, 16)), key=miss))


def _fire(turn: Turn) -> None:
    """By hand, along the curve that the HUD draws."""
    mortar = ready_mount(turn.sim.mounts, turn.ship.row, "turret") if turn.thinking else None
    bearing = turn.ship.command.fire if mortar is None else _aim(turn.sim, turn.ship, mortar, turn.marker)
    turn.command = Command(fire=bearing)


def _lob(turn: Turn) -> None:
    if _in_cover(turn):
        _fire(turn)


def _stalk(turn: Turn) -> None:
    """Hovers a third of a turn behind the gun, where it is hidden and a shell still reaches."""
    gun = turn.place("tariff")
    bearing = math.atan2(gun.y, gun.x) - BEHIND
    lair = HOVER * math.cos(bearing), HOVER * math.sin(bearing)
    settled = turn.crew.autopilot.holding or not turn.flight.plan
    if settled and gun.speed < 40:
        if math.dist(lair, turn.ship.motion[:2]) > 200 or not turn.flight.plan:
            turn.order("goto", at=lair)
        else:
            _fire(turn)


def _lob_in_passing(turn: Turn) -> None:
    turn.orbit("anvil", 1500)
    if turn.marker in turn.sim.ships and turn.gap(turn.marker) < 1000:
        _fire(turn)


TACTICS: Tactics = {
    **dict.fromkeys(("hob", "nob", "ore"), mine),
    "cover": _in_cover,
    "spot": _probe_up,
    "spot-again": _probe_round,
    **dict.fromkeys(("toll", "tithe"), _lob),
    "tariff": _stalk,
    "meters": _lob_in_passing,
}
