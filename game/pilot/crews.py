"""Everyone who flies a ship: routes orders to them, and gathers their commands each tick."""

import math

import numpy as np

from game.content.factions import Difficulty
from game.content.orders import Order
from game.content.weapons import weapons
from game.pilot import gunnery, mind
from game.pilot.autopilot import Autopilot
from game.pilot.fire_control import lay_guns
from game.pilot.gunnery import Gunnery
from game.pilot.homing import steer_torpedoes
from game.pilot.mind import Mind
from game.pilot.plan import RefusalError
from game.pilot.sensors import Sensors
from game.pilot.towing import work_tether
from game.sim.bodies import NO_ROW, blank_rows
from game.sim.command import IDLE, Command
from game.sim.ships import Ship
from game.sim.simulation import Simulation

SENSOR_TICKS = 15
ASSIGN_TICKS = 12
THINK_TICKS = 30
CHORE_TICKS = math.gcd(ASSIGN_TICKS, THINK_TICKS)
REHEARSALS_A_TICK = 3  # past this, looks that can wait do, which evens out the cost of a big fight
TORPEDO_GAP = 9.0  # s between launches, for a ship that no difficulty applies to


class Crew:
    def __init__(self, ship: Ship, sim: Simulation, sensors: Sensors) -> None:
        self.ship, self._sim, self._sensors = ship, sim, sensors
        self.autopilot, self.gunnery = Autopilot(ship, sim), Gunnery(ship, sim, sensors)
        self.mind: Mind | None = None
        self.torpedo_gap = TORPEDO_GAP

    @property
    def verb(self) -> str | None:
        if self.mind:
            return self.mind.order.verb
        return self.autopilot.plan.verb if self.autopilot.plan else None

    def handicap(self, difficulty: Difficulty) -> None:
        self.torpedo_gap = difficulty.torpedo_gap
        for mount in self.gunnery.mounts:
            fumble = math.radians(weapons()[mount["weapon"]].fumble) * max(difficulty.spread - 1, 0)
            mount["spread"] = mount["spread"] * difficulty.spread + fumble
            mount["damage"] *= difficulty.damage

    def give(self, order: Order) -> None:
        """A refused order leaves the present one running."""
        try:
            if order.verb == "cancel":
                self.stand_down("cancelled")
            elif order.verb == "tether":
                self._work_tether(order)
            elif order.verb in gunnery.VERBS:
                self.gunnery.give(order)
            else:
                self._take_helm(order)
        except RefusalError as refusal:
            self._sim.report("refused", ship=self.ship.id, verb=order.verb, reason=str(refusal))

    def new_mind(self, order: Order) -> Mind:
        return Mind(order, self.autopilot, self.gunnery, self._sim, self._sensors, self.torpedo_gap)

    def stand_down(self, reason: str) -> None:
        self.autopilot.end(reason, self.verb)
        self._forget_mind()

    def command(self, manual: Command) -> Command:
        turn, pilot, guns = self._sim.tick + self.ship.row, self.autopilot, self.gunnery
        if manual is not IDLE and manual.steers:
            self.stand_down("manual control")
        if turn % CHORE_TICKS == 0:  # ships take turns, which spreads the work
            self._do_chores(turn)
        guns.work(manual.fire)
        if pilot.plan is None:
            return manual
        command = pilot.command()
        if self.mind and self.mind.sniping and pilot.phase != "avoid" and (gun := guns.ready("railgun")) is not None:
            return Command(heading=float(gun["lead"]))
        return command if manual.fire is None else command._replace(fire=manual.fire)

    def _do_chores(self, turn: int) -> None:
        if turn % THINK_TICKS == 0:
            if self.mind:
                self._think(self.mind)
            elif self.ship.is_station:
                self.gunnery.stand_guard()
        if turn % ASSIGN_TICKS == 0 and (self.gunnery.lock or self._sim.ordnance or self.gunnery.was_busy):
            self.gunnery.assign()

    def _work_tether(self, order: Order) -> None:
        work_tether(self._sim, self.ship, order.target, order.on)
        if self.ship.id in self._sim.tethers and (plan := self.autopilot.plan) and plan.target == order.target:
            self._forget_mind()
            self.autopilot.plan = None  # the MATCH that brought it here has done its work

    def _take_helm(self, order: Order) -> None:
        if order.verb in mind.VERBS:
            (thinker := self.new_mind(order)).check()
            self.mind = thinker
            self._think(thinker)
        elif reason := self.autopilot.attempt(order):
            raise RefusalError(reason)
        else:
            self._forget_mind()
        self._sim.report("engaged", ship=self.ship.id, verb=order.verb)

    def _forget_mind(self) -> None:
        self.mind = None
        self.gunnery.attacking = self.ship.fleeing = self.autopilot.hasty = False

    def _think(self, thinker: Mind) -> None:
        if self.ship.is_hulk:
            self.stand_down("the drive is lost")
        elif reason := thinker.think():
            self.stand_down(reason)
            # The fight may have left it diving at a world.
            if self.autopilot.attempt(Order(verb="orbit")):
                self.autopilot.attempt(Order(verb="stop"))
        self.ship.fleeing = self.verb == "flee"
        self.autopilot.hasty = self.mind is not None and (self.mind.foe is not None or self.ship.fleeing)


class Crews(dict[str, Crew]):
    def __init__(self, sim: Simulation) -> None:
        self._sim, self.sensors = sim, Sensors(sim)
        self._scratch = blank_rows(2)

    def board(self, ship: Ship) -> Crew:
        self[ship.id] = Crew(ship, self._sim, self.sensors)
        return self[ship.id]

    def muster(self) -> None:
        """Gives each piloted ship a crew, and drops the crews of ships that are gone."""
        piloted = self._sim.piloted
        for gone in [ship_id for ship_id, crew in self.items() if piloted.get(ship_id) is not crew.ship]:
            del self[gone]
        for ship in piloted.values() if len(self) < len(piloted) else ():
            if ship.id not in self:
                self.board(ship)

    def commands(self, player_id: str | None, manual: Command) -> dict[str, Command]:
        sim = self._sim
        self.muster()
        if sim.tick % SENSOR_TICKS == 0:
            self.sensors.sweep()
        commands, rehearsals, tick = {}, 0, sim.tick
        for ship_id, crew in self.items():
            pilot = crew.autopilot
            if rehearsals >= REHEARSALS_A_TICK and pilot.next_look == tick:
                pilot.put_off_look()
            commands[ship_id] = crew.command(manual if ship_id == player_id else IDLE)
            if pilot.rehearsals:
                rehearsals, pilot.rehearsals = rehearsals + pilot.rehearsals, 0
        if len(sim.mounts):
            ships = np.array([ship.row for ship in sim.piloted.values()], np.int64)
            watched = sim.bodies.row_of.get(player_id or "", NO_ROW)
            lay_guns(sim.mounts, sim.bodies.rows, sim.wells.table, ships, self._scratch, tick, watched)
        if sim.ordnance:
            steer_torpedoes(sim.bodies.rows, sim.wells.table, np.fromiter(sim.ordnance.values(), np.int64))
        return commands
