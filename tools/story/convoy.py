"""Chapter 5."""

import math

from tools.story.errands import fight
from tools.story.turn import Tactics, Turn

HUG = 1150.0  # m from Thimble's centre
CLICK_TICKS = 360  # 6 s between one click in the shadow and the next
CLOSE = 4000.0  # m
LEAD = 5.0  # s ahead of the shadow that it clicks


def _keep_to_the_shadow(turn: Turn) -> None:
    if turn.sim.tick % CLICK_TICKS == 0:
        x, y, vx, vy = turn.place("auditor").relative_to(turn.place("thimble"))
        away, moon = math.atan2(-y - LEAD * vy, -x - LEAD * vx), turn.place("thimble")
        turn.order("goto", at=(moon.x + HUG * math.cos(away), moon.y + HUG * math.sin(away)))


def _guard(turn: Turn) -> None:
    """Alongside a hauler until a boat is close."""
    foe = turn.sim.piloted.get(turn.marker)
    if foe and foe.fighting and turn.flight.is_hostile(foe) and turn.gap(foe.id) < CLOSE:
        fight(turn)
    else:
        turn.go("match", "patience" if "patience" in turn.sim.piloted else "thrift")


TACTICS: Tactics = {
    **dict.fromkeys(("join", "screen", "straggler", "return"), lambda turn: turn.go("match")),
    "lead": Turn.go,
    "circle": _keep_to_the_shadow,
    "fight": fight,
    "cross": _guard,
}
