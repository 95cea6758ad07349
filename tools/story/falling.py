"""Chapter 2."""

import math
from functools import partial

from game.content.orders import Order
from game.pilot.prediction import predict
from game.play.script import readings
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from tools.story.errands import dock, tow
from tools.story.plans import arc_to, polar
from tools.story.turn import Tactics, Turn


def _release(turn: Turn) -> None:
    lowest, highest = readings.apsides(turn.place("freighter"), next(iter(turn.sim.wells)))
    turn.drop_tether() if lowest > 1700 and highest < math.inf else tow("freighter", "ochre", None, turn)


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
        if r < 3000 and abs(along) > 40 and 0.6 < ahead < 1.5:
            turn.head(math.atan2(-vy, -vx))
            turn.command = turn.command._replace(throttle=0.5)
        else:
            turn.orbit("ochre", 2250)


TACTICS: Tactics = {
    **dict.fromkeys(("match", "tether", "tow"), partial(tow, "freighter", "ochre", None)),
    "release": _release,
    **dict.fromkeys(("catch", "deliver"), partial(tow, "vault", "ochre", 3030)),
    "depot": partial(_throw, "crate", "Depot"),
    "statue": partial(_throw, "more", "Statue"),
    "dock": dock,
}
