"""A flight at one moment, as plain data from which it goes on."""

from game.play.snapshot.flight import FlightState, capture, restore, scenario_of

__all__ = ["FlightState", "capture", "restore", "scenario_of"]
