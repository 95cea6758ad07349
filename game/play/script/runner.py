"""Runs a scenario's beats, and keeps what they have put on the screen."""

from game.content.actions import Action
from game.content.beats import Beat, Objective
from game.content.scenario import Scenario
from game.play.script import dialogue
from game.play.script.deeds import Deeds
from game.play.script.judge import Judge
from game.play.script.stage import Stage
from game.play.script.state import ScriptState, Standing
from game.sim.events import Event
from game.sim.simulation import Simulation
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
        """The named objectives that are begun and not over, oldest first."""
        standings = self.state.objectives.items()
        return [self.objectives[name] for name, standing in standings if standing == "open" and name in self.objectives]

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
            self._advise(judge)

    def clear(self) -> None:
        state = self.state
        state.objective = state.hint = state.marker = state.area = state.leading = None
        state.meters = ()

    def _fire(self, index: int, beat: Beat, stage: Stage) -> None:
        del self.state.true_since[index]
        if beat.id:
            self.state.fired.setdefault(beat.id, stage.sim.tick)
        if not beat.repeat:
            self.state.spent[index] = stage.sim.tick
        deeds = Deeds(stage, self.state)
        for action in beat.do:
            if deed := getattr(deeds, action.kind, None):
                deed(getattr(action, action.kind))
            else:
                self._show(action, stage)

    def _show(self, action: Action, stage: Stage) -> None:
        state, sim = self.state, stage.sim
        if action.objective or action.clear:
            self.clear()
            state.objective = action.objective
        state.hint = action.hint or state.hint
        state.marker = action.marker or state.marker
        state.area = action.area or state.area
        state.meters = (action.meter,) if action.meter else state.meters
        if action.objective:
            sim.report("objective", text=action.objective)
        elif action.begin and action.begin not in state.objectives:
            self._mark(stage, action.begin, "open")
        elif (name := action.complete or action.fail or action.drop) and state.objectives.get(name, "open") == "open":
            self._mark(stage, name, "done" if action.complete else "failed" if action.fail else "dropped")
        elif action.say:
            dialogue.say(state, sim, action.say, action.who)
        elif action.hush:
            dialogue.hush(state, sim)
        elif action.checkpoint:
            state.checkpoint = action.checkpoint
            sim.report("checkpoint", name=action.checkpoint)

    def _mark(self, stage: Stage, name: str, standing: Standing) -> None:
        """The newest open objective that is not optional leads. One that is over before it begins never shows."""
        state, text = self.state, self.objectives[name].text
        if standing == "open":
            stage.sim.report("objective", text=text)
        elif name in state.objectives and standing != "dropped":
            stage.sim.report("completed" if standing == "done" else "failed", text=text)
        state.objectives[name] = standing
        lead = next((objective for objective in reversed(self.open) if not objective.optional), None)
        if (lead and lead.id) != state.leading:
            self.clear()
            if lead:
                state.leading, state.objective, state.area, state.meters = lead.id, lead.text, lead.area, lead.meters
                self._advise(Judge(stage, state))

    def _advise(self, judge: Judge) -> None:
        state = self.state
        lead = self.objectives[state.leading or ""]
        hint = next((hint for hint in lead.hints if hint.when is None or judge.holds(hint.when)), None)
        if lead.hints:
            state.hint = hint.text if hint else None
        if markers := (hint and hint.marker) or lead.marker:
            state.marker = _best_marker(judge.sim, markers)


def _best_marker(sim: Simulation, markers: tuple[str, ...]) -> str | None:
    def is_out(thing: str) -> bool:
        return thing in sim.ships and (sim.ships[thing].is_hulk or sim.ships[thing].fleeing)

    return min((thing for thing in markers if sim.locate(thing)), key=is_out, default=None)


def _is_awaited(event: Event, beat: Beat, stage: Stage) -> bool:
    subject = beat.of or stage.player_id
    return event.type == beat.on and (subject is None or event.involves(subject))
