"""Chapter 6."""

import math

from game.play.script import readings
from tools.story.errands import dock, fight, mine
from tools.story.plans import arc_to, steer
from tools.story.turn import Tactics, Turn


def _probe_worlds(turn: Turn) -> None:
    probes = readings.probes_of(turn.sim, turn.ship)
    if turn.ship.motion.speed > 1 or not 5000 < turn.gap(turn.marker) < 7000:
        turn.go()
    elif not any(math.dist(probe[:2], turn.place(turn.marker)[:2]) < turn.gap(turn.marker) - 5 for probe in probes):
        found = turn.flight.script.variables.get(turn.marker)
        if not found and turn.point(turn.marker):
            turn.order("probe")


def _hop(turn: Turn) -> None:
    post, world = turn.place(turn.marker), turn.sim.owner_of(turn.ship.row)
    if world is None or turn.gap("East") > 3000:
        turn.go("goto", "East")
    elif turn.crew.verb == "land" or abs(arc_to(turn.ship, world, post)) < 0.12:
        turn.keep("land")
    else:
        turn.command = steer(turn.ship, world, post, 250, 90)


def _break_skip(turn: Turn) -> None:
    if turn.marker != "home" and not (turn.crew.mind and turn.crew.mind.foe == turn.marker):
        turn.order("attack", target=turn.marker)


TACTICS: Tactics = {
    "probe": _probe_worlds,
    "land": lambda turn: turn.go("land", "marl"),
    **dict.fromkeys(("south", "east", "north"), _hop),
    "mine": mine,
    "deliver": dock,
    "skips": _break_skip,
    "hold": fight,
    "dawn": lambda turn: turn.keep("land") if turn.gap("East") < 2500 else turn.go("goto", "East"),
}
