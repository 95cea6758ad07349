"""Lines of comms take turns, each for as long as it takes to read."""

from game.play.script.state import Line, ScriptState
from game.sim.simulation import Simulation
from game.sim.units import ticks_in

LINE_SECONDS, LETTER_SECONDS = 1.8, 0.052  # about 170 words a minute, for someone who is flying too
MAX_LINES = 500  # logged or waiting, so that a repeating beat cannot fill the memory


def reading_time(text: str) -> float:
    return LINE_SECONDS + LETTER_SECONDS * len(text)


def say(state: ScriptState, sim: Simulation, text: str, who: str | None) -> None:
    """A line with no speaker does not wait its turn."""
    if who is None:
        _speak(state, sim, Line(text=text))
    elif len(state.waiting) < MAX_LINES:
        state.waiting.append(Line(text=text, who=who))


def take_turns(state: ScriptState, sim: Simulation) -> None:
    if state.waiting and sim.tick >= state.speaking_until:
        _speak(state, sim, state.waiting.pop(0))


def hush(state: ScriptState, sim: Simulation) -> None:
    """What was still to be said goes to the log unspoken."""
    state.log += [line.model_copy(update={"tick": sim.tick, "heard": False}) for line in state.waiting]
    state.waiting, state.speaking_until = [], 0
    del state.log[:-MAX_LINES]


def is_quiet(state: ScriptState, sim: Simulation) -> bool:
    return not state.waiting and sim.tick >= state.speaking_until


def _speak(state: ScriptState, sim: Simulation, line: Line) -> None:
    line.tick, state.speaking_until = sim.tick, sim.tick + ticks_in(reading_time(line.text))
    state.log.append(line)
    del state.log[:-MAX_LINES]
    sim.report("said", text=line.text, **({"who": line.who} if line.who else {}))
