"""When time warp must drop to ×1. Warp only ever runs more of the same ticks."""

from collections.abc import Iterator

from game.pilot.autopilot import Autopilot
from game.pilot.course import Phase
from game.pilot.gunnery import incoming_at
from game.pilot.nodes import Node
from game.pilot.prediction import path_of
from game.pilot.threats import WATCH_TICKS, threat_on
from game.play.flight import Flight
from game.sim.ships import Ship
from game.sim.units import ticks_in

WARPS = (1, 2, 4, 8, 16, 32, 64)
CHECK_TICKS = 30
BURN_NOTICE = ticks_in(4)
ARRIVAL_NOTICE = 3.0  # s
_EVENTS = {
    "contact": "contact",
    "warning": "impact ahead",
    "ended": "autopilot off",
    "arrived": "arrived",
    "spotted": "hostile ship",
    "alert": "news",
}


class WarpGuard:
    """Each reason stops warp once, as it arises, so the player can choose to warp on through it."""

    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self._standing: set[str] = set()
        self._next_check = 0

    def rearm(self) -> None:
        """Call when warp starts. What is already known is let pass, but never an impact."""
        self._standing = set(self._appointments(None))
        self._next_check = 0

    def reason_to_slow(self, node: Node | None = None) -> str | None:
        """Call after each warped tick."""
        flight = self._flight
        for event in flight.events:
            if event.type in ("won", "lost"):
                return "mission over"
            if event.type in _EVENTS and any(event.involves(ship.id) for ship in self._watched()):
                return _EVENTS[event.type]
            if event.type == "hit" and any(event.facts["target"] == ship.id for ship in self._watched()):
                return "under fire"
        if flight.sim.tick < self._next_check:
            return None
        self._next_check = flight.sim.tick + CHECK_TICKS
        reasons = [*self._dangers(), *self._appointments(node)]
        new = next((reason for reason in reasons if reason not in self._standing), None)
        self._standing = set(reasons)
        return new

    def _watched(self) -> list[Ship]:
        flight = self._flight
        charges = (flight.sim.ships.get(charge) for charge in sorted(flight.script.charges))
        return [ship for ship in (flight.player, *charges) if ship]

    def _dangers(self) -> Iterator[str]:
        flight, sim = self._flight, self._flight.sim
        for ship in self._watched():
            if incoming_at(sim, ship):
                yield "torpedo incoming"
            if ship.id in sim.docked:
                continue  # or its own berth would count as a threat
            tug = next((tug for tug, tether in sim.tethers.items() if tether.target == ship.id), None)
            crew = flight.crews.get(tug or ship.id)
            if crew and crew.autopilot.plan:
                threatened = crew.autopilot.doomed
            else:
                path = path_of(ship.id, sim, WATCH_TICKS)
                threat = threat_on(path, ship, sim) if path else None
                threatened = threat is not None and threat.harmful
            if threatened:
                yield "impact ahead" if ship is flight.player else f"{ship.name} is in danger"

    def _appointments(self, node: Node | None) -> Iterator[str]:
        tick, autopilot = self._flight.sim.tick, self._flight.autopilot
        if node and node.tick - tick < 2 * BURN_NOTICE:
            yield "node ahead"
        if autopilot and (plan := autopilot.plan):
            if plan.verb == "burn" and plan.course["burn_from"][0] - tick < BURN_NOTICE:
                yield "burn ahead"
            if _is_arriving(autopilot):
                yield "arriving"


def _is_arriving(autopilot: Autopilot) -> bool:
    plan = autopilot.plan
    if plan and plan.is_closing:
        return True
    if plan is None or plan.verb not in ("goto", "match") or autopilot.arrived:
        return False
    course = plan.course[0]
    return bool(course["phase"] >= Phase.SETTLE or 2 * course["gap"] < ARRIVAL_NOTICE * course["slip"])
