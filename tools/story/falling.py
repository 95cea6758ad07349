"""Chapter 2."""

import math
from functools import partial

from game.content.orders import Order
from game.pilot.prediction import path_of, predict
from game.play.script import readings
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from tools.story.errands import dock, tow
from tools.story.plans import GOOD_PASS, arc_to, nearest, polar
from tools.story.turn import Tactics, Turn

RELENTS = 150.0  # s on the line, after which the chapter lets the computer tow the vault


def _circles(turn: Turn, load: str) -> bool:
    lowest, highest = readings.apsides(turn.place(load), next(iter(turn.sim.wells)))
    return lowest > 1700 and highest < 3300


def _release(turn: Turn) -> None:
    if _circles(turn, "freighter"):
        turn.drop_tether()
    else:
        tow("freighter", "ochre", None, turn)


def _curl(turn: Turn) -> None:
    """Pulls sideways by hand, until the path that the pair would coast on runs through the net."""
    sim, ochre, net = turn.sim, next(iter(turn.sim.wells)), turn.place("Tally's net")
    if "vault" not in sim.ships or not turn.fix_tether("vault"):
        return
    if turn.flight.script.variables.get("steering", 0) > RELENTS:
        turn.go("goto", "Tally's net")
    elif turn.thinking and (path := path_of("vault", sim)):
        _, _, vx, vy = turn.ship.motion
        sample, miss = nearest(path, net.x, net.y)
        wide = not path.strikes and math.hypot(*path.at(sample)[:2]) > math.hypot(net.x, net.y)
        side = math.copysign(1, polar(turn.ship.motion, ochre)[2]) * (1 if wide else -1)
        if miss > 2 * GOOD_PASS or path.strikes:
            turn.nudge(math.atan2(vy, vx) + side * math.pi / 2)
    else:
        turn.command = turn.ship.command


def _falls_on(sim: Simulation, thing: str) -> tuple[float, float] | None:
    """Where a body would meet the ground, if it were let go now."""
    path = predict(sim.bodies.copy_of(sim.bodies.row_of[thing]), sim, ticks_in(60))
    return path.at(-1)[:2] if path.strikes else None


def _throw(load: str, target: str, turn: Turn) -> None:
    """Brakes by hand until the load's fall ends on the target, and lets go."""
    ochre = next(iter(turn.sim.wells))
    end = _falls_on(turn.sim, load) if load in turn.sim.ships else None
    tied = turn.ship.id in turn.sim.tethers
    if tied and end and math.dist(end, turn.place(target)[:2]) < 150:
        turn.orders.append(Order(verb="tether", on=False))
    elif load not in turn.sim.ships or (end and not tied):
        turn.orbit("ochre")
    elif turn.fix_tether(load):
        _, _, vx, vy = motion = turn.place(load)
        r, _, along = polar(motion, ochre)
        ahead = math.copysign(1, along) * arc_to(turn.ship, ochre, turn.place(target))
        if r < 3300 and abs(along) > 40 and 0.5 < ahead < 1.9:
            turn.nudge(math.atan2(-vy, -vx))
        elif not _circles(turn, load):
            turn.orbit("ochre", 2250)


TACTICS: Tactics = {
    **dict.fromkeys(("match", "tether", "tow"), partial(tow, "freighter", "ochre", None)),
    "release": _release,
    "catch": lambda turn: turn.fix_tether("vault"),
    "deliver": _curl,
    "depot": partial(_throw, "crate", "Depot"),
    "statue": partial(_throw, "more", "Statue"),
    "dock": dock,
}
