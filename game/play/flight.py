"""One running game: a scenario, flown tick by tick."""

import math
import random
from collections import deque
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
from game.world.chart import Chart
from game.world.rings import ring_rocks
from game.world.sectors import SectorFaultError
from game.world.streaming import Streamer

TRAIL_TICKS, TRAIL_STEP = 60, 150.0  # ticks and m: the least between two points of the trail on the map
TRAIL_POINTS = 3600  # an hour of flight at least


class Flight:
    """The scenario and what is passed to `step` decide everything."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.sim = Simulation(map(Well.of, scenario.wells))
        self.script = Script(scenario.beats)
        self.outcome: Outcome | None = None
        self.player_id = next((ship.id for ship in scenario.ships if ship.pilot == "player"), None)
        self.autopilots: dict[str, Autopilot] = {}
        self.streamer: Streamer | None = None
        self.fault: SectorFaultError | None = None
        self.trail: deque[tuple[float, float]] = deque(maxlen=TRAIL_POINTS)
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
        rings = (*self.scenario.rings, *(self.streamer.rings if self.streamer else ()))
        return [(ring, well) for ring in rings if (well := self.sim.wells.named(ring.well))]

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
        if self.player:
            self._follow(self.player)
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
        if named := self.sim.ships.get(thing) or self.sim.find_well(thing):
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
        if scenario.streaming:
            x, y, *_ = sim.locate(self.player_id or "") or (0.0, 0.0)
            self.streamer = Streamer(Chart(scenario), sim, x, y)
            while self.streamer.busy and not self.fault:
                self._stream(x, y)
        for spec in scenario.ships:
            if spec.order:
                self.give(spec.id, spec.order)

    def _follow(self, player: Ship) -> None:
        x, y, *_ = player.motion
        if self.sim.tick % TRAIL_TICKS == 1 and (not self.trail or math.dist(self.trail[-1], (x, y)) > TRAIL_STEP):
            self.trail.append((x, y))
        self._stream(x, y)

    def _stream(self, x: float, y: float) -> None:
        if self.streamer and not self.fault:
            try:
                self.streamer.step(x, y)
            except SectorFaultError as fault:
                self.fault, self.outcome = fault, None
                self.sim.report("fault", name=fault.name, seed=fault.seed, cell=fault.cell, body=fault.body)
                self.finish(False, fault.reason)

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
