"""One running game: a scenario, flown tick by tick."""

import math
from collections import deque
from collections.abc import Sequence

from game.content.factions import factions
from game.content.orders import Order
from game.content.scenario import RingSpec, Scenario, ShipSpec
from game.pilot.autopilot import Autopilot
from game.pilot.crews import SENSOR_TICKS, Crew, Crews
from game.pilot.plan import Plan
from game.play.raids import Raids
from game.play.script import Script
from game.play.script.spawning import rocks_of_rings
from game.play.script.stage import Outcome
from game.sim import tick
from game.sim.command import IDLE, Command
from game.sim.events import Event
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import TICK_RATE
from game.sim.wells import Well
from game.world.chart import Chart
from game.world.sectors import SectorFaultError
from game.world.streaming import Streamer

TRAIL_TICKS, TRAIL_STEP = 60, 150.0  # ticks and m: the least between two points of the trail on the map
TRAIL_POINTS = 3600  # an hour of flight at least


class Flight:
    """The scenario and what is passed to `step` decide everything."""

    def __init__(self, scenario: Scenario, populate: bool = True) -> None:
        """One that is not populated is for a save to fill."""
        self.scenario = scenario
        self.scenario_data = scenario.model_dump(mode="json", exclude_unset=True)  # now, and not at the first save
        self.difficulty = factions().difficulties[scenario.difficulty]
        self.sim = Simulation(map(Well.of, scenario.wells), scenario.seed)
        self.crews = Crews(self.sim)
        self.script = Script(scenario)
        self.outcome: Outcome | None = None
        self.player_id = next((ship.id for ship in scenario.ships if ship.pilot == "player"), None)
        self.player: Ship | None = None  # and None again once wrecked
        self.streamer: Streamer | None = None
        self.fault: SectorFaultError | None = None
        self.raids = Raids(self.sim, self.difficulty) if scenario.raiders else None
        self.trail: deque[tuple[float, float]] = deque(maxlen=TRAIL_POINTS)
        self.spotted: set[str] = set()  # the foes that the player's side can see
        self.met: set[str] = set()  # and those that it ever has
        self.kills = 0
        self._launched: Ship | None = None  # the player's, even once wrecked
        if populate:
            self._populate()
            self._run_script()
        self.events: list[Event] = self._take_events()  # of the last tick

    @property
    def crew(self) -> Crew | None:
        return self.crews.get(self.player.id) if self.player else None

    @property
    def autopilot(self) -> Autopilot | None:
        return self.crew.autopilot if self.crew else None

    @property
    def plan(self) -> Plan | None:
        """What the player's autopilot is flying."""
        return self.autopilot.plan if self.autopilot else None

    @property
    def delta_v(self) -> float:
        return self._launched.delta_v if self._launched else 0.0

    @property
    def foes_left(self) -> int:
        """Hostile ships still in the fight. Raiders count only once they have been seen."""
        foes = (ship for ship in self.sim.piloted.values() if ship.fighting and self.is_hostile(ship))
        return sum(not self.raids or ship.id in self.met for ship in foes)

    @property
    def dust(self) -> Sequence[RingSpec]:
        """A mode's own rings, which have no rocks."""
        return ()

    @property
    def rings(self) -> list[tuple[RingSpec, Well]]:
        spawned = (group for group in self.scenario.groups if group.id in self.script.state.spawned)
        rings = (
            *self.scenario.rings,
            *self.dust,
            *(ring for group in spawned for ring in group.rings),
            *(self.streamer.rings if self.streamer else ()),
        )
        return [(ring, well) for ring in rings if (well := self.sim.wells.named(ring.well))]

    def step(self, command: Command = IDLE, orders: Sequence[Order] = ()) -> None:
        """One tick, with the player's hand on the controls and the orders given since the last."""
        self.sim.beams.clear()
        for order in orders if self.player_id else ():
            if why := self.script.state.banned.get(order.verb):
                self.sim.report("refused", ship=self.player_id, verb=order.verb, reason=why)
            else:
                self.give(self.player_id or "", order)
        tick.step(self.sim, self.crews.commands(self.player_id, command))
        if self.sim.events:
            self._count_losses(self.sim.events)
        if self.player:
            self._follow(self.player)
        if self.outcome is None:
            self._run_script()
        self.events = self._take_events()

    def give(self, ship_id: str, order: Order) -> None:
        if order.verb == "inspect":
            self.sim.report("inspected", ship=ship_id, target=order.target)
        elif ship_id in self.sim.piloted:
            self.crews[ship_id].give(order)
        else:
            self.sim.report("refused", ship=ship_id, verb=order.verb, reason="nobody is aboard")

    def find_player(self) -> None:
        self.player = self.sim.ships.get(self.player_id or "")
        self._launched = self.player or self._launched

    def make_chart(self) -> Chart:
        return Chart(self.scenario)

    def bring_in(self, specs: Sequence[ShipSpec]) -> None:
        if specs:
            self._launch(specs)
            self._brief(specs)

    def _launch(self, specs: Sequence[ShipSpec]) -> None:
        ships = [self.sim.add_ship(spec) for spec in specs]
        self.find_player()
        for ship in ships:
            if ship.piloted:
                self.board(ship)

    def board(self, ship: Ship) -> None:
        crew = self.crews.board(ship)
        if self.player and self.crews.sensors.are_hostile(self.player, ship):
            crew.handicap(self.difficulty)

    def remove(self, thing: str) -> None:
        if thing in self.sim.bodies.row_of:
            self.sim.remove_bodies([thing])
            self._forget(thing, "was lost")
        elif self.sim.beacons.pop(thing, None) is None and self.sim.wells.named(thing):
            self.sim.set_wells(well for well in self.sim.wells if well.id != thing)

    def finish(self, won: bool, reason: str) -> None:
        if self.outcome is None:
            self.outcome = Outcome(won, reason, self.sim.tick)
            self.script.clear()
            self.sim.report("won" if won else "lost", reason=reason)

    def shows(self, thing: str) -> bool:
        """Whether the player's sensors have a thing. With no ship of their own, a player sees all."""
        return self.player is None or self.crews.sensors.shows(self.player, thing)

    def has_charted(self, well: Well) -> bool:
        """Whether the map may show it."""
        return True

    def is_hostile(self, ship: Ship) -> bool:
        return self._launched is not None and self.crews.sensors.are_hostile(self._launched, ship)

    def name_of(self, thing: str) -> str:
        if named := self.sim.ships.get(thing) or self.sim.find_well(thing):
            return named.name
        return "a rock" if thing in self.sim.bodies.row_of else self.script.state.charges.get(thing, thing)

    def _populate(self) -> None:
        sim, scenario = self.sim, self.scenario
        self._launch(scenario.ships)
        sim.add_rocks(scenario.asteroids)
        sim.add_rocks(rocks_of_rings(sim, scenario.rings))
        sim.beacons.update((beacon.id, beacon.at) for beacon in scenario.beacons)
        if scenario.streaming:
            x, y, *_ = self.player.motion if self.player else (0.0, 0.0)
            self.streamer = Streamer(self.make_chart(), sim, x, y)
            while self.streamer.busy and not self.fault:
                self._stream(x, y)
        self._brief(scenario.ships)

    def _brief(self, specs: Sequence[ShipSpec]) -> None:
        self.crews.sensors.sweep()
        for spec in specs:
            if spec.order:
                self.give(spec.id, spec.order)

    def _follow(self, player: Ship) -> None:
        x, y, *_ = player.motion
        if self.sim.tick % TRAIL_TICKS == 1 and (not self.trail or math.dist(self.trail[-1], (x, y)) > TRAIL_STEP):
            self.trail.append((x, y))
        self._stream(x, y)
        if self.sim.tick % SENSOR_TICKS == 1 and len(self.crews) + len(self.spotted) > 1:
            self._spot_foes(player)
        if self.raids and self.sim.tick % TICK_RATE == 0 and (raiders := self.raids.step(player)):
            self.bring_in(raiders)

    def _spot_foes(self, player: Ship) -> None:
        foes = [foe.id for foe in self.crews.sensors.foes_of(player) if not foe.is_hulk]
        for foe in foes:
            if foe not in self.spotted:
                self.sim.report("spotted", ship=player.id, target=foe)
        self.spotted = set(foes)
        self.met = (self.met | self.spotted) & self.sim.piloted.keys()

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

    def _run_script(self) -> None:
        counted = len(self.sim.events)
        self.script.run(self, self.sim.events)
        if caused := self.sim.events[counted:]:
            self._count_losses(caused)

    def _count_losses(self, events: list[Event]) -> None:
        for loss in [event.facts for event in events if event.type == "destroyed" and event.facts["kind"] == "ship"]:
            self._forget(loss["id"], self._fate(loss["id"], loss.get("by", ""), events))
        for loss in [event.facts for event in events if event.type == "disabled"]:
            self.kills += loss["by"] == self.player_id
            how = f"lost its {loss['lost']} to {self.name_of(loss['by'])}"
            if loss["id"] == self.player_id:
                self.finish(False, f"Your ship {how}, and is a hulk.")
            elif loss["id"] in self.sim.stations:  # a ship can still be towed, but a station is done for
                self._forget(loss["id"], how)

    def _fate(self, lost: str, by: str, events: list[Event]) -> str:
        for event in events:
            if event.type == "contact" and event.involves(lost) and event.involves(by):
                return f"hit {self.name_of(by)} at {event.facts['speed']:,.0f} m/s"
        return f"was destroyed by {self.name_of(by)}" if by else "was destroyed"

    def _forget(self, ship_id: str, how: str) -> None:
        if ship_id == self.player_id:
            self.player = None
            self.finish(False, f"Your ship {how}.")
        elif ship_id in self.script.charges:
            self.finish(False, f"{self.name_of(ship_id)} {how}.")
