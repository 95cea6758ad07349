"""Checks that a flight goes on from a save as it would have."""

import pytest

from game.play.flight import Flight
from game.play.snapshot import FlightState, capture, restore
from tests.flights import fly


def assert_goes_on_alike(flight, seconds):
    state = FlightState.model_validate_json(capture(flight).model_dump_json())
    loaded = restore(Flight(flight.scenario, populate=False), state)
    assert [event[:2] for event in fly(loaded, seconds)] == [event[:2] for event in fly(flight, seconds)]
    for ship in flight.sim.ships.values():
        assert loaded.sim.locate(ship.id) == pytest.approx(ship.motion, abs=1e-3)
    return loaded
