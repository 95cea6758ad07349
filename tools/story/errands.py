"""Tactics that more than one chapter needs."""

import numpy as np

from game.sim import kinds
from game.sim.mounts import ready_mount
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from tools.story.turn import Turn


def tow(load: str, well: str, radius: float | None, turn: Turn) -> None:
    if turn.fix_tether(load):
        turn.orbit(well, radius)


def dock(turn: Turn) -> None:
    berth = turn.sim.docked.get(turn.ship.id)
    if not turn.drop_tether() and not (berth and berth.target == turn.marker):
        turn.go("dock")


def _biggest_rock(sim: Simulation) -> str:
    rows = sim.bodies.rows
    return sim.bodies.ids[int(np.where(rows["kind"] == kinds.ASTEROID, rows["radius"], 0).argmax())]


def mine(turn: Turn) -> None:
    rock = turn.marker
    if rock not in turn.sim.bodies.row_of or rock in turn.sim.ships:
        rock = _biggest_rock(turn.sim)
    turn.go("match", rock)
    if turn.lock(rock) and turn.gap(rock) < 160 and not turn.crew.gunnery.mining:
        turn.order("beam", on=True)


def fight(turn: Turn) -> None:
    """It lets a foe come, so as not to be drawn off, but once a minute goes after one that has not."""
    foe = turn.sim.piloted.get(turn.marker)
    if foe and foe.fighting and turn.flight.is_hostile(foe):
        if (turn.gap(foe.id) < 5500 or turn.sim.tick % 3600 == 0) and not (
            turn.crew.mind and turn.crew.mind.foe == foe.id
        ):
            turn.order("attack", target=foe.id)
    elif turn.marker in turn.sim.beacons:
        turn.go()


def _railgun_is_idle(sim: Simulation, ship: Ship) -> bool:
    railgun = ready_mount(sim.mounts, ship.row, "railgun")
    return railgun is not None and not railgun["charging"]


def snipe(turn: Turn, section: int | None = None) -> None:
    if turn.lock(turn.marker, section) and turn.point(turn.marker) and _railgun_is_idle(turn.sim, turn.ship):
        turn.order("railgun")
