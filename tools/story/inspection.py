"""Chapter 1."""

from game.sim.command import Command
from tools.story.turn import Tactics, Turn


def _burn(turn: Turn) -> None:
    turn.command = Command(throttle=1.0)


TACTICS: Tactics = {
    "burn": _burn,
    "turn": lambda turn: turn.keep("stop"),
    **dict.fromkeys(("approach", "orbit", "survey", "listen"), lambda turn: turn.orbit("rime")),
    "inspect": lambda turn: turn.order("inspect", target="rime"),
    **dict.fromkeys(("hide", "run"), Turn.go),
    "dark": lambda turn: turn.go() if turn.ship.motion.speed < 200 else turn.order("cancel"),
}
