"""Runs a scenario's beats."""

from game.content.beats import Beat, Objective
from game.content.scenario import Scenario
from game.play.script import dialogue
from game.play.script.deeds import Deeds
from game.play.script.judge import Judge
from game.play.script.prompter import Prompter
from game.play.script.stage import Stage
from game.play.script.state import ScriptState
from game.sim.events import Event
from game.sim.units import ticks_in

HINT_TICKS = 12  # between looks at which hint applies


class Script:
    def __init__(self, scenario: Scenario) -> None:
        self.beats, self.state = scenario.beats, ScriptState()
        self.objectives = {objective.id: objective for objective in scenario.objectives}

    @property
    def objective(self) -> str | None:
        return self.state.objective

    @property
    def hint(self) -> str | None:
        return self.state.hint

    @property
    def marker(self) -> str | None:
        return self.state.marker

    @property
    def charges(self) -> dict[str, str]:
        return self.state.charges

    @property
    def variables(self) -> dict[str, float]:
        return self.state.variables

    @property
    def open(self) -> list[Objective]:
        return self.state.open_among(self.objectives)

    def run(self, stage: Stage, events: list[Event]) -> None:
        if not self.beats:
            return
        state, tick = self.state, stage.sim.tick
        judge, spent, fired = Judge(stage, state), state.spent, state.fired
        for index, beat in enumerate(self.beats):
            if index in spent or (beat.after and beat.after not in fired) or beat.until in fired:
                continue
            if (
                (beat.during and state.objectives.get(beat.during) != "open")
                or (beat.on and not any(_is_awaited(event, beat, stage) for event in events))
                or (beat.when and not judge.holds(beat.when))
            ):
                state.true_since.pop(index, None)
            elif tick - state.true_since.setdefault(index, tick) >= ticks_in(beat.wait):
                self._fire(index, beat, stage)
                if stage.outcome:
                    return
        dialogue.take_turns(state, stage.sim)
        if state.leading and tick % HINT_TICKS == 0:
            Prompter(stage, state, self.objectives).advise()

    def clear(self) -> None:
        self.state.clear()

    def _fire(self, index: int, beat: Beat, stage: Stage) -> None:
        del self.state.true_since[index]
        if beat.id:
            self.state.fired.setdefault(beat.id, stage.sim.tick)
        if not beat.repeat:
            self.state.spent[index] = stage.sim.tick
        deeds, prompter = Deeds(stage, self.state), Prompter(stage, self.state, self.objectives)
        for action in beat.do:
            if action.say:
                dialogue.say(self.state, stage.sim, action.say, action.who)
            else:
                doer = prompter if hasattr(prompter, action.kind) else deeds
                getattr(doer, action.kind)(getattr(action, action.kind))


def _is_awaited(event: Event, beat: Beat, stage: Stage) -> bool:
    subject = beat.of or stage.player_id
    return event.type == beat.on and (subject is None or event.involves(subject))
