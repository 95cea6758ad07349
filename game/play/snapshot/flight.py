"""A whole flight, as plain data, and back."""

from typing import Any, TypeVar

from pydantic import SerializationInfo, field_serializer

from game.content.document import Document
from game.content.faults import ContentError, Fault
from game.content.fields import Point
from game.content.library import scenario_from
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.script import Outcome
from game.play.script.state import ScriptState
from game.play.snapshot.crews import CrewsState, capture_crews, restore_crews
from game.play.snapshot.space import SpaceState, capture_space, restore_space
from game.play.snapshot.tables import State, in_pieces
from game.world.streaming import Streamed, Streamer

SPECS_A_PIECE = 250  # rocks or ships: about half a millisecond of writing
F = TypeVar("F", bound=Flight)


class RaidsState(State):
    raiders: list[str]
    due: int


class FlightState(State):
    scenario: dict[str, Any]
    space: SpaceState
    crews: CrewsState
    script: ScriptState
    streamed: Streamed | None
    raids: RaidsState | None
    outcome: Outcome | None
    trail: list[Point]
    spotted: list[str]
    met: list[str]
    kills: int

    @field_serializer("scenario", when_used="json")
    def _written(self, scenario: dict[str, Any], info: SerializationInfo) -> dict[str, Any]:
        lists = {key: in_pieces(part, SPECS_A_PIECE, info) for key, part in scenario.items() if isinstance(part, list)}
        return scenario | lists


def capture(flight: Flight) -> FlightState:
    """Between two ticks. It shares nothing with the flight, so another thread may write it out."""
    return FlightState(
        scenario=flight.scenario_data,
        space=capture_space(flight.sim),
        crews=capture_crews(flight.crews, flight.sim),
        script=flight.script.state.model_copy(deep=True),
        streamed=flight.streamer.streamed if flight.streamer else None,
        raids=RaidsState.model_validate(flight.raids) if flight.raids else None,
        outcome=flight.outcome,
        trail=list(flight.trail),
        spotted=sorted(flight.spotted),
        met=sorted(flight.met),
        kills=flight.kills,
    )


def scenario_of(state: FlightState) -> Scenario:
    """Raises ContentError if it names what the game no longer has, such as a mod's ship."""
    return scenario_from(Document("its scenario", state.scenario))


def restore(flight: F, state: FlightState) -> F:
    """Into a flight made with `populate=False`. Raises ContentError if the parts do not fit together."""
    try:
        if state.streamed:
            flight.streamer = Streamer.resume(flight.make_chart(), flight.sim, state.streamed)
        restore_space(flight.sim, state.space)
        restore_crews(flight.crews, flight.sim, state.crews)
    except (LookupError, ValueError) as error:
        raise ContentError(Fault("its flight", None, (), f"does not hold together: {error}")) from error
    flight.script.state = state.script.model_copy(deep=True)
    if flight.raids and state.raids:
        state.raids.model_copy(deep=True).pour(flight.raids)
    flight.outcome, flight.kills = state.outcome, state.kills
    flight.spotted, flight.met = set(state.spotted), set(state.met)
    flight.trail.extend(state.trail)
    flight.find_player()
    return flight
