"""One running game: a scenario, flown tick by tick."""

import random
from collections.abc import Sequence

from game.content.orders import Order
from game.content.scenario import RingSpec, Scenario
from game.pilot.autopilot import Autopilot
from game.pilot.verbs import Plan
from game.play.script import Outcome, Script
from game.sim.command import IDLE, Command
from game.sim.events import Event
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.wells import Well
from game.world.rings import ring_rocks


class Flight:
    """The scenario and what is passed to `step` decide everything."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.sim = Simulation(map(Well.of, scenario.wells))
        self.script = Script(scenario.beats)
        self.outcome: Outcome | None = None
        self.player_id = next((ship.id for ship in scenario.ships if ship.pilot == "player"), None)
        self.autopilots: dict[str, Autopilot] = {}
        self._populate()
        self.player: Ship | None = self.sim.ships.get(self.player_id or "")  # None once wrecked
        self._launched = self.player
        self.script.run(self, self.sim.events)
        self.events: list[Event] = self._take_events()  # of the last tick

    @property
    def autopilot(self) -> Autopilot | None:
        return self.autopilots.get(self.player_id or "")

    @property
    def plan(self) -> Plan | None:
        """What the player's autopilot is flying."""
        return self.autopilot.plan if self.autopilot else None

    @property
    def delta_v(self) -> float:
        return self._launched.delta_v if self._launched else 0.0

    @property
    def rings(self) -> list[tuple[RingSpec, Well]]:
        return [(ring, well) for ring in self.scenario.rings if (well := self.sim.wells.named(ring.well))]

    def step(self, command: Command = IDLE, orders: Sequence[Order] = ()) -> None:
        """One tick, with the player's hand on the controls and the orders given since the last."""
        if self.player:
            for order in orders:
                self.give(self.player.id, order)
            if command != IDLE:
                self.autopilots[self.player.id].end("manual control")
        commands = {ship_id: pilot.command() for ship_id, pilot in self.autopilots.items() if pilot.plan}
        if self.player:
            commands.setdefault(self.player.id, command)
        self.sim.step(commands)
        if self.sim.events:
            self._count_losses()
        if self.outcome is None:
            self.script.run(self, self.sim.events)
        self.events = self._take_events()

    def give(self, ship_id: str, order: Order) -> None:
        if order.verb == "inspect":
            self.sim.report("inspected", ship=ship_id, target=order.target)
        elif ship_id in self.autopilots:
            self.autopilots[ship_id].give(order)
        else:
            self.sim.report("refused", ship=ship_id, verb=order.verb, reason="nobody is aboard")

    def remove(self, thing: str) -> None:
        if thing in self.sim.bodies.row_of:
            self.sim.remove_bodies([thing])
            self._forget(thing, "was lost")
        elif self.sim.beacons.pop(thing, None) is None:
            self.sim.set_wells(well for well in self.sim.wells if well.id != thing)

    def finish(self, won: bool, reason: str) -> None:
        if self.outcome is None:
            self.outcome = Outcome(won, reason, self.sim.tick)
            self.sim.report("won" if won else "lost", reason=reason)

    def name_of(self, thing: str) -> str:
        if named := self.sim.ships.get(thing) or self.sim.wells.named(thing):
            return named.name
        return "a rock" if thing in self.sim.bodies.row_of else thing

    def _populate(self) -> None:
        sim, scenario = self.sim, self.scenario
        for spec in scenario.ships:
            ship = sim.add_ship(spec)
            if ship.piloted:
                self.autopilots[ship.id] = Autopilot(ship, sim)
        sim.add_rocks(scenario.asteroids)
        for number, (ring, well) in enumerate(self.rings, 1):
            dice = random.Random(f"{scenario.seed} ring {number}")
            sim.add_rocks(ring_rocks(ring, well, f"ring{number}:", dice))
        sim.beacons.update((beacon.id, beacon.at) for beacon in scenario.beacons)
        for spec in scenario.ships:
            if spec.order:
                self.give(spec.id, spec.order)

    def _take_events(self) -> list[Event]:
        events, self.sim.events = self.sim.events, []
        return events

    def _count_losses(self) -> None:
        hits = {event.facts[side]: event for event in self.sim.events if event.type == "contact" for side in "ab"}
        for lost in [event.facts["id"] for event in self.sim.events if event.type == "destroyed"]:
            how = "was destroyed"
            if hit := hits.get(lost):
                other = hit.facts["b" if hit.facts["a"] == lost else "a"]
                how = f"hit {self.name_of(other)} at {hit.facts['speed']:,.0f} m/s"
            self._forget(lost, how)
        if self.player and not self.player.handling.drive:
            self.finish(False, "Your ship is adrift, with its drive or its controller dead.")

    def _forget(self, ship_id: str, how: str) -> None:
        self.autopilots.pop(ship_id, None)
        if ship_id == self.player_id:
            self.player = None
            self.finish(False, f"Your ship {how}.")
        elif ship_id in self.script.charges:
            self.finish(False, f"Your charge {how}.")
