"""Flights with no window: JSON lines out, and perhaps a picture of the last frame."""

import json
import math
from pathlib import Path
from typing import Any

from game.content.faults import ContentError, Fault
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.playback import Playback
from game.sim import kinds
from game.sim.events import Event
from game.sim.units import DT, TICK_RATE, ticks_in


def run(scenario: Scenario, seconds: float, every: float | None) -> Flight:
    flight, end = Flight(scenario), ticks_in(seconds)
    _print_line(flight, flight.events)
    period, lines = max(every or math.inf, DT), 0
    while flight.sim.tick < end and not flight.fault:
        lines += 1
        events: list[Event] = []
        for _ in range(ticks_in(min(lines * period, seconds)) - flight.sim.tick):
            flight.step()
            events += flight.events
            if flight.fault:
                break
        _print_line(flight, events)
    if flight.fault:
        raise flight.fault
    return flight


def verify(playback: Playback) -> int:
    while not playback.finished:
        playback.step()
    sim = playback.flight.sim
    if playback.diverged_at is not None:
        message = f"the replay differs from the original flight by {playback.diverged_at * DT:.1f} s"
        raise ContentError(Fault(playback.file, None, (), message))
    print(json.dumps({"t": sim.tick / TICK_RATE, "hash": sim.state_hash()}))
    return 0


def save_screenshot(flight: Flight, path: Path, size: tuple[int, int]) -> None:
    import pygame

    from game.content.keys import set_legend
    from game.ui.bindings import Bindings
    from game.ui.settings import Settings
    from game.view.flight_view import FlightView
    from game.view.hud.hints import verb_chips
    from game.view.scene import Scene

    set_legend(Bindings(Settings()).legend("keys"))
    surface, view = pygame.Surface(size, depth=32), FlightView(flight, Scene())
    plan = flight.plan
    if plan:
        view.cockpit.target = plan.well.id if plan.well else plan.target
    view.cockpit.inspecting = True
    view.cockpit.chips = verb_chips(flight, view.cockpit)
    view.draw_finished(surface)
    try:
        with path.open("wb") as file:
            pygame.image.save(surface, file, "png")
    except OSError as error:
        raise ContentError(Fault(str(path), None, (), f"cannot be written: {error.strerror}")) from error


def _print_line(flight: Flight, events: list[Event]) -> None:
    happened = [{"t": event.tick / TICK_RATE, "type": event.type, **event.facts} for event in events]
    print(json.dumps({"t": flight.sim.tick / TICK_RATE, "bodies": _bodies(flight), "events": happened}))


def _bodies(flight: Flight) -> dict[str, dict[str, Any]]:
    sim = flight.sim
    columns = zip(*(sim.bodies.rows[key].tolist() for key in ("kind", "x", "y", "vx", "vy", "owner")), strict=True)
    wells = [*(well.id for well in sim.wells), None]
    bodies = {
        body_id: {"kind": kinds.NAMES[kind], "at": [x, y], "velocity": [vx, vy], "well": wells[owner]}
        for body_id, (kind, x, y, vx, vy, owner) in zip(sim.bodies.ids, columns, strict=True)
        if kind
    }
    for ship in sim.ships.values():
        bodies[ship.id] |= {
            "heading": math.degrees(ship.body["angle"]) % 360,
            "hull": ship.integrity,
            "delta_v": ship.delta_v,
            "autopilot": _autopilot(flight, ship.id),
        }
    return bodies


def _autopilot(flight: Flight, ship_id: str) -> dict[str, Any] | None:
    crew = flight.crews.get(ship_id)
    if crew is None or (plan := crew.autopilot.plan) is None:
        return None
    details = {"radius": plan.well and plan.ring, "target": plan.target, "stand_off": not plan.well and plan.ring}
    return {"verb": crew.verb, "phase": crew.autopilot.phase, **{key: value for key, value in details.items() if value}}
