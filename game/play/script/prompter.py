"""The actions by which a script tells the player what to do: objectives, hints, markers and meters."""

from game.content.actions import Meter
from game.content.beats import Ban, Objective
from game.content.orders import Order
from game.play.script.judge import Judge
from game.play.script.stage import Stage
from game.play.script.state import ScriptState, Standing
from game.sim.simulation import Simulation


class Prompter:
    """Each method but `advise` is the action of its name."""

    def __init__(self, stage: Stage, state: ScriptState, objectives: dict[str, Objective]) -> None:
        self._stage, self._sim, self._state = stage, stage.sim, state
        self._objectives, self._judge = objectives, Judge(stage, state)

    def objective(self, text: str) -> None:
        self._state.clear()
        self._state.objective = text
        self._sim.report("objective", text=text)

    def clear(self, _: bool) -> None:
        self._state.clear()

    def hint(self, text: str) -> None:
        self._state.hint = text

    def marker(self, thing: str) -> None:
        self._state.marker = thing

    def area(self, name: str) -> None:
        self._state.area = name

    def meter(self, meter: Meter) -> None:
        self._state.meters = (meter,)

    def pause(self, _: bool) -> None:
        self._sim.report("paused")

    def begin(self, name: str) -> None:
        """One that is over before it begins never shows."""
        if name not in self._state.objectives:
            self._sim.report("objective", text=self._objectives[name].text)
            self._mark(name, "open")

    def complete(self, name: str) -> None:
        self._close(name, "done", "completed")

    def fail(self, name: str) -> None:
        self._close(name, "failed", "failed")

    def drop(self, name: str) -> None:
        self._close(name, "dropped", None)

    def advise(self) -> None:
        """Chooses among the hints, markers, meters and areas of the objective that leads, and upholds its ban."""
        state, sim = self._state, self._sim
        lead = self._objectives[state.leading or ""]
        hint = next((hint for hint in lead.hints if hint.when is None or self._judge.holds(hint.when)), None)
        if lead.hints:
            state.hint = hint.text if hint else None
        if markers := (hint and hint.marker) or lead.marker:
            state.marker = _best_marker(sim, markers)
        if lead.meters:
            state.meters = tuple(meter for meter in lead.meters if meter.of is None or sim.locate(meter.of))
        if any(each.area for each in lead.hints):
            state.area = (hint and hint.area) or lead.area
        if lead.ban:
            self._enforce(lead.ban)

    def _enforce(self, ban: Ban) -> None:
        stage, holds = self._stage, ban.when is None or self._judge.holds(ban.when)
        self._state.banned = dict.fromkeys(ban.verbs if holds else (), ban.why)
        if (crew := stage.crews.get(stage.player_id or "")) and (verb := crew.verb) in self._state.banned:
            for instead in dict.fromkeys(("cancel", ban.instead)):
                crew.give(Order.model_validate({"verb": instead}))
            self._sim.report("refused", ship=crew.ship.id, verb=verb, reason=ban.why)

    def _close(self, name: str, standing: Standing, event: str | None) -> None:
        was = self._state.objectives.get(name)
        if was == "open" and event:
            self._sim.report(event, text=self._objectives[name].text)
        if was in (None, "open"):
            self._mark(name, standing)

    def _mark(self, name: str, standing: Standing) -> None:
        """The newest open objective that is not optional leads."""
        state = self._state
        state.objectives[name] = standing
        lead = next((each for each in reversed(state.open_among(self._objectives)) if not each.optional), None)
        if (lead and lead.id) != state.leading:
            state.clear()
            if lead:
                state.leading, state.objective, state.area = lead.id, lead.text, lead.area
                self.advise()


def _best_marker(sim: Simulation, markers: tuple[str, ...]) -> str | None:
    def is_out(thing: str) -> bool:
        return thing in sim.ships and (sim.ships[thing].is_hulk or sim.ships[thing].fleeing)

    return min((thing for thing in markers if sim.locate(thing)), key=is_out, default=None)
