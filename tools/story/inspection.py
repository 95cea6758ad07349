"""Chapter 1."""

import math
from functools import partial

from game.play.script.readings import apsides
from game.sim.command import Command
from tools.story.plans import arc_to
from tools.story.turn import Tactics, Turn

LOW_PASS = 1220.0  # m from Rime's centre: the middle of the camera's range
LEE, ASTRAY = 1600.0, 500.0  # m from Rime's centre to hide at, and m from that place before moving


def _burn(turn: Turn) -> None:
    turn.command = Command(throttle=1.0)


def _dip(place: str | None, turn: Turn) -> None:
    """Brakes on RCS until the far side of the orbit is low. To pass over a place, it waits until it is opposite."""
    rime, motion = turn.sim.wells.named("rime"), turn.ship.motion
    lowest, highest = apsides(motion, rime) if rime else (0.0, math.inf)
    if rime is None or lowest < rime.radius + 50 or highest == math.inf:
        turn.orbit("rime")
    elif lowest > LOW_PASS and (place is None or abs(arc_to(turn.ship, rime, turn.place(place))) > 2.6):
        turn.nudge(math.atan2(-motion.vy, -motion.vx))


def _keep_hidden(turn: Turn) -> None:
    """GOTO the point that is straight behind Rime, whenever that has moved far from the ship."""
    x, y, *_ = turn.place("upright")
    lee = tuple(-LEE * along / math.hypot(x, y) for along in (x, y))
    if math.dist(lee, turn.ship.motion[:2]) > ASTRAY and (turn.crew.autopilot.holding or not turn.flight.plan):
        turn.order("goto", at=lee)


TACTICS: Tactics = {
    "burn": _burn,
    "turn": lambda turn: turn.keep("stop"),
    **dict.fromkeys(("approach", "orbit", "survey", "listen"), lambda turn: turn.orbit("rime")),
    "inspect": lambda turn: turn.order("inspect", target="rime"),
    "dip": partial(_dip, None),
    "climb": lambda turn: turn.orbit("rime", 2200),
    "craters": partial(_dip, "Square craters"),
    **dict.fromkeys(("hide", "run"), Turn.go),
    "dodge": _keep_hidden,
    "dark": lambda turn: turn.go() if turn.ship.motion.speed < 200 else turn.order("cancel"),
}
