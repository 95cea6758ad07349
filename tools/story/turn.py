"""The orders and controls of a player, as a scripted pilot uses them."""

import math
from collections.abc import Callable
from typing import Any

from game.content.orders import Order
from game.pilot.towing import cannot_tether
from game.play.flight import Flight
from game.sim.bodies import Motion
from game.sim.command import IDLE, Command
from game.sim.ships import Ship

THINK_TICKS = 20  # a third of a second between key presses
AIMED = 0.02  # rad


class Turn:
    """What the pilot does in one tick."""

    def __init__(self, flight: Flight, ship: Ship, marker: str | None) -> None:
        self.flight, self.sim, self.ship, self.crew = flight, flight.sim, ship, flight.crews[ship.id]
        self.marker = marker or flight.script.marker or ""
        self.thinking = flight.sim.tick % THINK_TICKS == 0
        self.command, self.orders = IDLE, list[Order]()

    def order(self, verb: str, **details: Any) -> None:
        if self.thinking:
            self.orders.append(Order.model_validate({"verb": verb, **details}))

    def place(self, thing: str) -> Motion:
        return self.sim.locate(thing) or self.ship.motion

    def gap(self, thing: str) -> float:
        return math.dist(self.ship.motion[:2], self.place(thing)[:2])

    def go(self, verb: str = "goto", target: str | None = None) -> None:
        plan, target = self.flight.plan, target or self.marker
        if target and not (plan and plan.leads_to(target) and verb in ("goto", plan.verb)):
            self.order(verb, target=target)

    def keep(self, verb: str) -> None:
        if self.crew.verb != verb:
            self.order(verb)

    def orbit(self, well: str, radius: float | None = None) -> None:
        """At once if it is in the well, or else by GOTO."""
        plan, owner = self.flight.plan, self.sim.owner_of(self.ship.row)
        if plan and plan.verb == "orbit" and plan.leads_to(well):
            if radius and abs(plan.ring - radius) > 60:
                self.order("orbit", radius=radius)
        elif owner and owner.id == well and not (plan and plan.leads_to(well)):
            self.order("orbit")
        else:
            self.go("goto", well)

    def point(self, thing: str) -> bool:
        x, y, *_ = self.place(thing).relative_to(self.ship.motion)
        return self.head(math.atan2(y, x))

    def head(self, bearing: float) -> bool:
        self.command = Command(heading=bearing)
        return abs(math.remainder(float(self.ship.body["angle"]) - bearing, math.tau)) < AIMED

    def nudge(self, bearing: float) -> None:
        """On RCS, once the nose has come round."""
        aimed = self.head(bearing)
        self.command = self.command._replace(forward=float(aimed))

    def lock(self, thing: str, section: int | None = None) -> bool:
        held = (self.crew.gunnery.lock, self.crew.gunnery.section) == (thing, section)
        if not held and self.flight.crews.sensors.can_lock(self.ship, thing):
            self.order("lock", target=thing, section=section)
        return held

    def fix_tether(self, load: str) -> bool:
        if (tether := self.sim.tethers.get(self.ship.id)) and tether.target == load:
            return True
        if self.thinking and cannot_tether(self.sim, self.ship, load) is None:
            self.order("tether", target=load, on=True)
        elif not self.drop_tether():
            self.go("match", load)
        return False

    def drop_tether(self) -> bool:
        if held := self.ship.id in self.sim.tethers:
            self.order("tether", on=False)
        return held


Tactics = dict[str, Callable[[Turn], object]]  # by the id of the objective
