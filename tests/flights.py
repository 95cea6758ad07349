"""Short ways to set a flight up and fly it."""

import math

from game.content.orders import Order
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.sim.breakage import settle
from game.sim.command import IDLE
from game.sim.units import ticks_in

RIME = {"id": "rime", "at": (0, 0), "radius": 1000, "mass": 27000}


def scenario(**contents):
    return Scenario.model_validate({"name": "Test", **contents})


def flight_of(**contents):
    return Flight(scenario(**contents))


def me(at=(0, 0), **more):
    return {"id": "me", "design": "cutter", "pilot": "player", "at": at, **more}


def rock(name, at, velocity=(0, 0), radius=5):
    return {"id": name, "at": at, "velocity": velocity, "radius": radius}


def circular(r, mass=27000):
    return {"at": (r, 0), "velocity": (0, math.sqrt(mass * 1000 / r))}


def fly(flight, seconds, command=IDLE, until=None):
    """Returns the events, stopping early at one of type `until`."""
    events = []
    for _ in range(ticks_in(seconds)):
        flight.step(command)
        events += flight.events
        if any(event.type == until for event in flight.events):
            break
    return events


def order(flight, verb, **details):
    flight.step(orders=[Order(verb=verb, **details)])
    return flight.events


def facts(events, kind):
    return [event.facts for event in events if event.type == kind]


def knock_out(flight, chosen):
    """Destroys the player's sections that `chosen` picks."""
    ship = flight.player
    ship.wound({i: 1e4 for i, section in enumerate(ship.hull.sections) if chosen(section)})
    settle(flight.sim, ship)


def radius_of(flight, thing="me", centre=(0, 0)):
    return math.dist(flight.sim.locate(thing)[:2], centre)
