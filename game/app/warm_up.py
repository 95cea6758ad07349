"""Runs every kernel once before play, so that none compiles in the middle of a flight."""

from collections.abc import Callable

from game.content.orders import Order
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.foresight import Foresight
from game.view.art import warm

_WORLD = {"id": "world", "at": (0, 0), "radius": 1000, "mass": 27000}
_SHIP = {"id": "ship", "design": "cutter", "pilot": "player", "at": (2000, 0)}
_ROCK = {"id": "rock", "at": (2000, 10), "radius": 10}


def _flight() -> Flight:
    return Flight(Scenario.model_validate({"name": "-", "wells": [_WORLD], "ships": [_SHIP], "asteroids": [_ROCK]}))


def _physics() -> None:
    flight = _flight()
    flight.step()
    flight.step()


def _prediction() -> None:
    Foresight(_flight()).update(None, None)


def _autopilot() -> None:
    _flight().step(orders=[Order(verb="burn", time=5, prograde=200), Order(verb="orbit")])


STAGES: dict[str, Callable[[], None]] = {
    "Gravity and contacts": _physics,
    "Predicted paths": _prediction,
    "Flight computer": _autopilot,
    "Worlds and ships": warm.warm_up,
}
