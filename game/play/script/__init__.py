"""A scenario's script as it runs: its beats, what they ask and do, and what they remember."""

from game.play.script.runner import Script
from game.play.script.stage import Outcome
from game.play.script.state import ScriptState

__all__ = ["Outcome", "Script", "ScriptState"]
