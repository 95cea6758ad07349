"""Chapter 7."""

from tools.story.errands import dock
from tools.story.plans import steer
from tools.story.turn import Tactics, Turn


def _sink(turn: Turn) -> None:
    if turn.marker in turn.sim.ships and turn.fix_tether(turn.marker):
        turn.drop_tether() if turn.place(turn.marker).speed < 40 else turn.keep("stop")


def _fall_with_gig(turn: Turn) -> None:
    if turn.fix_tether("gig"):
        if turn.gap("fathom") < 4900 or turn.crew.verb == "orbit":
            turn.orbit("fathom", 3750)
        elif not turn.flight.plan and turn.ship.motion.speed < 10:
            turn.go("goto", "fathom")
        elif turn.crew.verb == "match":
            turn.order("cancel")


def _come_alongside(turn: Turn) -> None:
    if turn.drop_tether():
        return
    if fathom := turn.sim.owner_of(turn.ship.row):
        turn.command = steer(turn.ship, fathom, turn.place("four"), 120, 70)
    else:
        turn.go("match")


TACTICS: Tactics = {
    **dict.fromkeys(("boats", "fourth", "home"), dock),
    **dict.fromkeys(("fore", "aft"), _sink),
    **dict.fromkeys(("gig", "tow"), _fall_with_gig),
    "search": _come_alongside,
}
