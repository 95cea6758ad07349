"""Chapter 8."""

import math
from functools import partial

from game.pilot.prediction import predict
from game.play.script import readings
from game.sim.command import Command
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from tools.story.errands import snipe, tow
from tools.story.plans import GOOD_PASS, nearest
from tools.story.turn import Tactics, Turn

HIDDEN = 3750.0  # m from Upright, beyond which a low orbit is behind Rime


def _nudge(sim: Simulation, ship: Ship, well_id: str, radius: float) -> float:
    """Which way to slide, 1 for port, so that the path goes clockwise round a world at some radius."""
    if (well := sim.wells.named(well_id)) is None:
        return 0.0
    path = predict(sim.bodies.copy_of(ship.row), sim)
    sample, gap = nearest(path, well.x, well.y)
    there = path.at(sample)
    clockwise = (there.x - well.x) * there.vy < (there.y - well.y) * there.vx
    short = radius - (gap if clockwise else -gap)
    if path.strikes and path.strikes != well:
        return 1.0
    return math.copysign(min(1.0, abs(short) / 400), short) if abs(short) > GOOD_PASS / 3 else 0.0


def _slip_past(turn: Turn) -> None:
    """One burn behind Shroud, and then only the small jets."""
    x, y, vx, vy = turn.ship.motion
    if (
        turn.flight.plan
        or turn.gap("rime") > 20_000
        or (turn.gap("rime") < 9000 and x * vx + y * vy > 0 and not turn.sim.owner_of(turn.ship.row))
    ):
        turn.orbit("rime")  # it has missed, and must risk being seen
    elif turn.ship.motion.speed < 135 and turn.gap("rime") > 9000:
        if turn.head(math.radians(214)):
            turn.command = turn.command._replace(throttle=1.0)
    elif turn.sim.tick % 60 < 30:
        turn.command = Command(port=_nudge(turn.sim, turn.ship, "rime", 1900))


def _break_drives(turn: Turn) -> None:
    if (upright := turn.sim.ships.get("upright")) and turn.gap("upright") < 1100:
        drives = readings.sections_of(upright, "drive")
        snipe(turn, drives[len(drives) // 2] if drives else None)


def _duck(turn: Turn) -> None:
    if turn.gap("upright") > HIDDEN:
        turn.orbit("rime", 1520)


def _land_beneath(turn: Turn) -> None:
    if turn.gap(turn.marker) < 650:
        turn.keep("land")
    else:
        _duck(turn)


def _fire_from_the_ground(turn: Turn) -> None:
    if turn.ship.id not in turn.sim.landed:
        turn.keep("land")
    elif turn.lock("upright"):
        turn.order("railgun")


TACTICS: Tactics = {
    "mast": snipe,
    **dict.fromkeys(("coast", "shade"), _slip_past),
    "orbit": lambda turn: turn.orbit("rime", 1900),
    **dict.fromkeys(("drives", "again"), _break_drives),
    **dict.fromkeys(("duck", "listen"), _duck),
    "keel": _land_beneath,
    "shot": _fire_from_the_ground,
    "run": lambda turn: turn.orbit("rime"),
    **dict.fromkeys(("catch", "teach"), partial(tow, "barge", "rime", None)),
}
