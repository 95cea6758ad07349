"""Chapter 5."""

from tools.story.errands import fight
from tools.story.turn import Tactics, Turn

TACTICS: Tactics = {
    **dict.fromkeys(("join", "screen", "straggler"), lambda turn: turn.go("match")),
    **dict.fromkeys(("lead", "return"), Turn.go),
    **dict.fromkeys(("fight", "cross"), fight),
}
