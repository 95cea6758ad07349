"""The actions by which a script changes variables, what is in space, and how the mission stands."""

from collections.abc import Callable

from game.content.actions import Change, Crater, Measure, ShipOrder, StationSpec, Town, Wound
from game.content.factions import factions
from game.content.orders import Order
from game.content.scenario import Group
from game.content.stations import station_design
from game.pilot.places import lifted
from game.play.script import dialogue, readings
from game.play.script.spawning import dismiss, spawn
from game.play.script.stage import Stage
from game.play.script.state import Scar, ScriptState
from game.sim import yard
from game.sim.breakage import settle
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.tethers import share_of
from game.sim.units import DT

MAX_VALUE = 1e15  # either way, of a variable: a save has no way to write infinity
BURST = 400.0  # m, of a harmless explosion: enough to show with a whole well in view
_READINGS: dict[str, Callable[[Simulation, Ship], float]] = {
    "delta_v": lambda _, ship: ship.delta_v,
    "speed": lambda _, ship: ship.motion.speed,
    "hull": lambda _, ship: 100 * ship.integrity,
    "cargo": lambda _, ship: ship.cargo,
    "impact": readings.seconds_to_impact,
}


class Deeds:
    """Each method is the action of its name. One that names a ship which is gone does nothing."""

    def __init__(self, stage: Stage, state: ScriptState) -> None:
        self._stage, self._sim, self._state = stage, stage.sim, state

    def set(self, change: Change) -> None:
        self._store(change.variable, change.value)

    def add(self, change: Change, times: float = 1.0) -> None:
        self._store(change.variable, self._state.variables.get(change.variable, 0.0) + change.value * times)

    def add_per_second(self, change: Change) -> None:
        self.add(change, DT)

    def measure(self, measure: Measure) -> None:
        if ship := self._sim.ships.get(measure.ship or self._stage.player_id or ""):
            less = self._state.variables.get(measure.less or "", 0.0)
            self._store(measure.variable, _READINGS[measure.read](self._sim, ship) - less)

    def order(self, order: ShipOrder) -> None:
        if order.near is None or order.at is None:
            self._stage.give(order.ship, order)
        elif goal := readings.goal_of(self._stage.crews.get(order.near)):
            at = lifted((goal[0] + order.at[0], goal[1] + order.at[1]), self._sim.wells)
            self._stage.give(order.ship, Order(verb="goto", at=at))

    def spawn(self, name: str) -> None:
        spawn(self._stage, self._group(name))
        if name not in self._state.spawned:
            self._state.spawned.append(name)

    def dismiss(self, name: str) -> None:
        dismiss(self._stage, self._group(name))
        if name in self._state.spawned:
            self._state.spawned.remove(name)

    def station(self, spec: StationSpec) -> None:
        if spec.id in self._sim.stations:
            yard.rebuild(self._sim, self._sim.ships[spec.id], station_design(spec.tier, spec.defences))
        elif self._sim.locate(spec.id) is None and (well := self._sim.wells.named(spec.well)):
            name, faction = spec.name or spec.id, spec.faction or factions().player
            self._stage.board(
                yard.add_station(
                    self._sim,
                    *(spec.id, name, spec.tier, spec.defences, faction),
                    *(well, spec.radius, spec.bearing, spec.clockwise),
                )
            )

    def town(self, town: Town) -> None:
        self._state.towns[town.at] = town.domes

    def remove(self, thing: str) -> None:
        self._stage.remove(thing)

    def protect(self, ship_id: str) -> None:
        ship = self._sim.ships.get(ship_id)
        self._state.charges[ship_id] = ship.name if ship else ship_id

    def release(self, ship_id: str) -> None:
        self._state.charges.pop(ship_id, None)

    def repair(self, ship_id: str) -> None:
        if ship := self._sim.ships.get(ship_id):
            self._state.repaired += (1 - ship.integrity) * (ship_id == self._stage.player_id)
            yard.repair(self._sim, ship)

    def rearm(self, ship_id: str) -> None:
        if ship := self._sim.piloted.get(ship_id):
            yard.rearm(self._sim, ship)

    def unload(self, ship_id: str) -> None:
        if ship := self._sim.ships.get(ship_id):
            ship.cargo = 0.0
            ship.refit()

    def steady(self, ship_id: str) -> None:
        sim = self._sim
        if tether := sim.tethers.get(ship_id):
            tug, load, share = sim.body_of(ship_id), sim.body_of(tether.target), share_of(sim, ship_id, tether.target)
            for key in ("vx", "vy"):
                tug[key] = load[key] = tug[key] + share * (load[key] - tug[key])

    def flare(self, ship_id: str) -> None:
        if ship := self._sim.ships.get(ship_id):
            ship.lit_at = self._sim.tick

    def burst(self, thing: str) -> None:
        if place := self._sim.locate(thing):
            self._sim.report("blast", at=place[:2], velocity=place[2:], radius=BURST)

    def crater(self, crater: Crater) -> None:
        """Where the body is, or where it has just been destroyed."""
        thing = crater.of
        wrecks = (each.facts["at"] for each in self._sim.events if each.type == "destroyed" and each.involves(thing))
        if place := self._sim.locate(thing) or next(wrecks, None):
            self._state.craters[thing] = Scar(at=(place[0], place[1]), colour=crater.colour)

    def knock_out(self, wound: Wound) -> None:
        if ship := self._sim.ships.get(wound.ship):
            ship.wound({i: ship.hull.sections[i].kind.health for i in readings.sections_of(ship, wound.role)})
            settle(self._sim, ship)

    def hush(self, _: bool) -> None:
        dialogue.hush(self._state, self._sim)

    def checkpoint(self, name: str) -> None:
        self._state.checkpoint = name
        self._sim.report("checkpoint", name=name)

    def win(self, reason: str) -> None:
        self._stage.finish(True, reason)

    def lose(self, reason: str) -> None:
        self._stage.finish(False, reason)

    def _group(self, name: str) -> Group:
        return next(group for group in self._stage.scenario.groups if group.id == name)

    def _store(self, variable: str, value: float) -> None:
        self._state.variables[variable] = min(max(value, -MAX_VALUE), MAX_VALUE)
