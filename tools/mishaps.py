"""Tries to get each chapter stuck. After any mishap the scripted pilot must still win, or be told why it has lost."""

import argparse
import json
import math
import sys
from collections.abc import Callable, Iterator
from functools import partial

from tqdm import tqdm

from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.snapshot import FlightState, capture, restore
from game.sim.breakage import settle
from game.sim.simulation import Simulation
from tools.playthrough import TIME_LIMIT, chapters, fly
from tools.story.pilot import fly_a_tick

FAR = 60_000.0  # m
DETOURS = {  # objectives that can be done out of turn, with their markers and the seconds that they take
    "inspection": [("inspect", "rime", 1), ("hide", "shroud", 60)],
    "falling": [("dock", "tally", 45)],
    "long-shot": [("nob", "nob", 45)],
    "handover": [("seal", "seal", 100)],
    "convoy": [("lead", "thimble", 40)],
    "claim": [("land", "ember", 50)],
    "cascade": [("home", "helping", 25), ("boats", "three", 45)],
    "warship": [("coast", "rime", 40)],
}


def _put(flight: Flight, thing: str, x: float, y: float) -> None:
    flight.sim.tethers.clear()
    body = flight.sim.body_of(thing)
    body["x"], body["y"], body["vx"], body["vy"], body["line_x"] = x, y, 0.0, 0.0, math.inf
    flight.sim.reshape(flight.sim.bodies.row_of[thing])
    flight.sim.set_wells(flight.sim.wells)


def destroy(flight: Flight, thing: str) -> None:
    if ship := flight.sim.ships.get(thing):
        ship.wound(dict.fromkeys(ship.hull.present, 1e6))
        settle(flight.sim, ship)
    else:
        flight.sim.destroy(thing)


def ground(flight: Flight, thing: str) -> None:
    """Gently, since a wreck is the easy case."""
    world = next(well for well in flight.sim.wells if not well.anchor)
    _put(flight, thing, world.x, world.y - world.radius - float(flight.sim.body_of(thing)["radius"]) * 0.6)


def strand(flight: Flight, thing: str) -> None:
    _put(flight, thing, -FAR, FAR / 3)


def disarm(flight: Flight, thing: str) -> None:
    ship = flight.sim.ships[thing]
    ship.wound(
        {i: 1e6 for i in ship.hull.present if ship.hull.sections[i].kind.weapon in ("beam", "railgun", "mortar")}
    )
    settle(flight.sim, ship)


def reloaded(scenario: Scenario, state: FlightState) -> Flight:
    return restore(Flight(scenario, populate=False), FlightState.model_validate_json(state.model_dump_json()))


def fly_reloading(scenario: Scenario) -> tuple[Flight, dict[str, FlightState]]:
    """Saves and loads whenever a beat has fired. Also gives the flight as it was when each objective took the lead."""
    flight, fired = Flight(scenario), -1
    stages: dict[str, FlightState] = {}
    while not flight.outcome and flight.sim.seconds < TIME_LIMIT:
        if fired != (fired := len(flight.script.state.spent)):
            flight = reloaded(scenario, state := capture(flight))
            stages.setdefault(flight.script.state.leading or "", state)
        fly_a_tick(flight)
    return flight, stages


def fly_beside_loads(scenario: Scenario) -> tuple[Flight, bool]:
    """Whether a copy that is loaded at each beat keeps to the flight, bit for bit.

    Only a contact may part them: the order in which pymunk resolves one depends on what it held before.
    """
    flight, fired, copy, touched = Flight(scenario), -1, None, set[str]()
    while not flight.outcome and flight.sim.seconds < TIME_LIMIT:
        if fired != (fired := len(flight.script.state.spent)):
            copy = reloaded(scenario, capture(flight))
        fly_a_tick(flight)
        touched.update(*flight.sim.last_touch)
        if copy:
            fly_a_tick(copy)
            if copy.sim.state_hash() != flight.sim.state_hash():
                if not _differ_only_in_contact(flight.sim, copy.sim, touched):
                    return flight, False
                copy = None
    return flight, True


def _differ_only_in_contact(one: Simulation, other: Simulation, touched: set[str]) -> bool:
    """Each body that differs has met another and is still held by pymunk, or has just broken off one that has."""

    def state(sim: Simulation, thing: str) -> object:
        ship = sim.ships.get(thing)
        return sim.locate(thing) and (sim.locate(thing), sim.body_of(thing)["spin"], ship and ship.health)

    differing = [(thing, row) for thing, row in one.bodies.row_of.items() if state(one, thing) != state(other, thing)]
    return bool(differing) and all(
        (thing in touched and one.is_near_a_touch(row)) or one.graced.get(thing) in touched for thing, row in differing
    )


def take_detours(flight: Flight, name: str) -> None:
    for objective, marker, seconds in DETOURS[name]:
        fly(flight, partial(fly_a_tick, objective=objective, marker=marker), seconds)


def _mishaps(flight: Flight, met: set[str]) -> Iterator[tuple[str, Callable[[Flight], None]]]:
    """To the player, to what is marked, and to each named body at the first stage that has it."""
    named = {thing for thing in flight.sim.bodies.row_of if ":" not in thing} - {flight.player_id}
    for thing in sorted((named - met) | (named & {flight.script.marker})):
        for mishap in (destroy,) if thing in flight.sim.stations else (destroy, ground, strand):
            yield f"{mishap.__name__} {thing}", partial(mishap, thing=thing)
    met |= named
    if flight.player_id and not flight.sim.is_moored(flight.player_id):
        yield "strand the player", partial(strand, thing=flight.player_id)
    if flight.player and flight.player.hull.is_armed:
        yield "disarm the player", partial(disarm, thing=flight.player.id)


def trials(name: str, scenario: Scenario) -> Iterator[tuple[str, Flight, bool]]:
    """What was tried, the flight at its end, and whether that is right."""
    flight, stages = fly_reloading(scenario)
    yield "save and load at every beat", flight, bool(flight.outcome and flight.outcome.won)
    yield "a loaded flight is the same until bodies touch", *fly_beside_loads(scenario)
    take_detours(flight := Flight(scenario), name)
    yield "out of order", fly(flight), flight.outcome is not None
    met: set[str] = set()
    for stage, state in stages.items():
        for what, befall in _mishaps(reloaded(scenario, state), met):
            befall(flight := reloaded(scenario, state))
            yield f"at {stage}, {what}", fly(flight), flight.outcome is not None


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mishaps", description=__doc__)
    parser.add_argument("chapters", nargs="*", help="all, if none is named")
    wanted, stuck = parser.parse_args().chapters, 0
    for name, scenario in chapters():
        for what, flight, sound in (
            tqdm(trials(name, scenario), name, disable=None) if name in (wanted or [name]) else ()
        ):
            stuck += not sound
            ending = flight.outcome.reason if flight.outcome else f"still at: {flight.script.objective}"
            tqdm.write(json.dumps({"chapter": name, "trial": what, "passed": sound, "ending": ending}))
            sys.stdout.flush()
    return int(stuck > 0)


if __name__ == "__main__":
    sys.exit(main())
