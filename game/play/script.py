"""Runs a scenario's beats, and keeps what they have put on the screen."""

import math
from typing import NamedTuple, Protocol

from game.content.beats import Action, Beat, Conditions
from game.content.orders import Order
from game.pilot.crews import Crews
from game.play.script_state import ScriptState
from game.sim.events import Event
from game.sim.simulation import Simulation
from game.sim.units import DT, ticks_in


class Outcome(NamedTuple):
    won: bool
    reason: str
    tick: int


class Stage(Protocol):
    """What a script may look at and do."""

    sim: Simulation
    crews: Crews
    player_id: str | None

    def give(self, ship_id: str, order: Order) -> None: ...
    def remove(self, thing: str) -> None: ...
    def finish(self, won: bool, reason: str) -> None: ...


class Script:
    def __init__(self, beats: tuple[Beat, ...]) -> None:
        self.beats, self.state = beats, ScriptState()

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
    def charges(self) -> set[str]:
        return self.state.charges

    @property
    def variables(self) -> dict[str, float]:
        return self.state.variables

    def run(self, stage: Stage, events: list[Event]) -> None:
        for index, beat in enumerate(self.beats):
            if (
                index in self.state.spent
                or (beat.after and beat.after not in self.state.fired)
                or beat.until in self.state.fired
            ):
                continue
            happened = beat.on is None or any(_is_awaited(event, beat, stage) for event in events)
            if not happened or (beat.when and not self._holds(beat.when, stage)):
                self.state.true_since.pop(index, None)
            elif stage.sim.tick - self.state.true_since.setdefault(index, stage.sim.tick) >= ticks_in(beat.wait):
                self._fire(index, beat, stage)

    def clear(self) -> None:
        self.state.objective = self.state.hint = self.state.marker = self.state.meter = None

    def _fire(self, index: int, beat: Beat, stage: Stage) -> None:
        del self.state.true_since[index]
        if beat.id:
            self.state.fired.add(beat.id)
        if not beat.repeat:
            self.state.spent.add(index)
        for action in beat.do:
            self._show(action, stage)
            self._act(action, stage)

    def _holds(self, when: Conditions, stage: Stage) -> bool:
        sim = stage.sim
        if when.time and not when.time.holds(sim.seconds):
            return False
        if when.variable and not when.variable.holds(self.state.variables.get(when.variable.name, 0.0)):
            return False
        if (side := when.fighting) and not side.holds(
            sum(s.fighting for s in sim.piloted.values() if s.faction == side.faction)
        ):
            return False
        return when.model_fields_set <= {"time", "variable", "fighting"} or _holds_of_ship(when, stage)

    def _show(self, action: Action, stage: Stage) -> None:
        if action.objective or action.clear:
            self.clear()
            self.state.objective = action.objective
        self.state.hint = action.hint or self.state.hint
        self.state.marker = action.marker or self.state.marker
        self.state.meter = action.meter or self.state.meter
        if action.objective:
            stage.sim.report("objective", text=action.objective)
        if action.say:
            stage.sim.report("said", text=action.say)

    def _act(self, action: Action, stage: Stage) -> None:
        if action.set:
            self.state.variables[action.set.variable] = action.set.value
        elif change := action.add or action.add_per_second:
            amount = change.value if action.add else change.value * DT
            self.state.variables[change.variable] = self.state.variables.get(change.variable, 0.0) + amount
        elif action.order:
            stage.give(action.order.ship, action.order)
        elif action.protect:
            self.state.charges.add(action.protect)
        elif action.remove:
            stage.remove(action.remove)
        elif reason := action.win or action.lose:
            stage.finish(action.win is not None, reason)


def _is_awaited(event: Event, beat: Beat, stage: Stage) -> bool:
    subject = beat.of or stage.player_id
    return event.type == beat.on and (subject is None or event.involves(subject))


def _holds_of_ship(when: Conditions, stage: Stage) -> bool:
    ship = stage.sim.ships.get(when.ship or stage.player_id or "")
    if ship is None:
        return False
    crew = stage.crews.get(ship.id)
    if when.autopilot and when.autopilot != ((crew and crew.verb) or "none"):
        return False
    if when.holding is not None and when.holding != bool(crew and crew.autopilot.holding):
        return False
    if when.well and ((owner := stage.sim.owner_of(ship.row)) is None or owner.id != when.well):
        return False
    if when.distance:
        other = stage.sim.locate(when.distance.to)
        if other is None or not when.distance.holds(math.dist(ship.motion[:2], other[:2])):
            return False
    return (not when.speed or when.speed.holds(ship.motion.speed)) and (
        not when.delta_v or when.delta_v.holds(ship.delta_v)
    )
