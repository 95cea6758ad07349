"""What each crew is doing and remembers, as plain data, and back."""

from typing import Annotated

import numpy as np
from pydantic import Field, field_serializer

from game.content.fields import Point
from game.content.orders import Order
from game.pilot.course import COURSE
from game.pilot.crews import Crew, Crews
from game.pilot.dodges import Dodge
from game.pilot.plan import Plan
from game.play.snapshot.space import body_rows
from game.play.snapshot.tables import State, Table
from game.sim.command import IDLE, Command
from game.sim.simulation import Simulation
from game.sim.wells import Well


class PlanState(State):
    verb: str
    course: Table
    centre: Table
    well: Well | None
    target: str | None


class AutopilotState(State):
    phase: str
    doomed: bool
    arrived: bool
    dodge: Dodge
    next_look: int
    crowding: int
    hasty: bool = False
    put_off: int = 0
    next_command: int = 0
    tried: Annotated[int, Field(ge=0)] = 0
    last_command: Command = IDLE


class GunneryState(State):
    lock: str | None
    section: int | None
    automatic: bool
    attacking: bool
    mining: bool
    was_busy: bool
    last_seen: int


class MindState(State):
    order: Order
    doing: Order | None
    foe: str | None
    sniping: bool
    next_torpedo: int
    lead: Point | None
    lead_tick: int
    leg: int

    @field_serializer("order", "doing")
    def _given_keys(self, order: Order | None) -> object:
        return order and order.model_dump(mode="json", exclude_unset=True, exclude={"ship"})


class CrewState(State):
    torpedo_gap: Annotated[float, Field(gt=0, le=1e6)]
    plan: PlanState | None
    autopilot: AutopilotState
    gunnery: GunneryState
    mind: MindState | None


class CrewsState(State):
    crews: dict[str, CrewState]
    grudges: list[tuple[str, str]]
    seen: dict[int, dict[str, None]] | None = None


def capture_crews(crews: Crews, sim: Simulation) -> CrewsState:
    crews.muster()
    aboard = {ship: _capture_crew(crews[ship]) for ship in sim.piloted}
    return CrewsState(crews=aboard, grudges=sorted(crews.sensors.grudges), seen=crews.sensors.seen)


def _capture_crew(crew: Crew) -> CrewState:
    plan = crew.autopilot.plan
    return CrewState(
        torpedo_gap=crew.torpedo_gap,
        plan=_capture_plan(plan, crew) if plan else None,
        autopilot=AutopilotState.model_validate(crew.autopilot),
        gunnery=GunneryState.model_validate(crew.gunnery),
        mind=MindState.model_validate(crew.mind) if crew.mind else None,
    )


def _capture_plan(plan: Plan, crew: Crew) -> PlanState:
    centre = Table.of(crew.autopilot.centre_now(plan), ("last_x", "last_y", "last_angle"))
    return PlanState(verb=plan.verb, course=Table.of(plan.course), centre=centre, well=plan.well, target=plan.target)


def restore_crews(crews: Crews, sim: Simulation, state: CrewsState) -> None:
    crews.sensors.grudges = set(state.grudges)
    for ship in sim.piloted.values():
        crew, saved = crews.board(ship), state.crews[ship.id]
        crew.torpedo_gap = saved.torpedo_gap
        saved.autopilot.pour(crew.autopilot)
        saved.gunnery.pour(crew.gunnery)
        if plan := saved.plan:
            course = plan.course.fill(np.zeros(1, COURSE), "gap", "slip", "heading")
            [_] = centre = body_rows(plan.centre, sim)  # exactly one row
            crew.autopilot.plan = Plan(plan.verb, course, centre, plan.well, plan.target)
        if saved.mind:
            crew.mind = crew.new_mind(saved.mind.order)
            saved.mind.pour(crew.mind)
    crews.sensors.sweep()
    if state.seen is not None:  # as of the last sweep, which was some ticks ago
        crews.sensors.seen = dict(state.seen)
