"""One ship's flight computer: takes orders, and gives a command each tick."""

import math

from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.berthing import catch, go_round, last_stretch
from game.pilot.course import FLAT_OUT
from game.pilot.dodges import CAREFUL, HASTY, NO_DODGE, Dodge, Manner
from game.pilot.following import follow
from game.pilot.lookout import Lookout
from game.pilot.plan import Plan, RefusalError, out_of_reach
from game.pilot.rehearsal import Steering, coast, new_track, steer
from game.pilot.towing import craft_of, tow
from game.pilot.veering import choose_veer
from game.pilot.verbs import make_room, plan_for, share_ring
from game.sim.bodies import NO_ROW, copy_rows
from game.sim.command import IDLE, Command
from game.sim.compiled import Records
from game.sim.moorings import cast_off
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.wells import Wells

LOOK_TICKS = 30  # between looks ahead; half that while dodging
CROWDED_GAP, CROWDED_TICKS = 60.0, 960  # dodging this near to the goal for 16 s means that something sits on it
MAX_PUT_OFF = 6  # ticks
LEAVING = {"lift": 70, "undock": 20}  # ticks flat out and straight off, which clears the ground or the host
BERTHING = "land", "dock"
_ONE_TICK = new_track(2)


class Autopilot:
    def __init__(self, ship: Ship, sim: Simulation) -> None:
        self.ship, self._sim = ship, sim
        self.plan: Plan | None = None
        self.phase = ""
        self.doomed = False  # no way found to miss a world
        self.hasty = False
        self.rehearsals = 0  # that its last look took; whoever reads it clears it
        self.last_command = IDLE
        self.dodge = NO_DODGE
        self.next_look = self.next_command = self.crowding = self.put_off = 0
        self.tried = 0  # dodges, in a search that is not over
        self.arrived = False
        self._wells: Wells = sim.wells

    @property
    def holding(self) -> bool:
        return self.plan is not None and self.phase == "hold"

    @property
    def _manner(self) -> Manner:
        return HASTY if self.hasty else CAREFUL

    def centre_now(self, plan: Plan) -> Records:
        """A copy of the plan's centre, numbered by the wells as they are now."""
        centre = copy_rows(plan.centre)
        if self._wells is not self._sim.wells:
            self._sim.wells.adopt(centre, self._wells)
        return centre

    def attempt(self, order: Order) -> str | None:
        """Starts on an order, or returns why not and flies on as before."""
        try:
            plan = plan_for(order, self.ship, self._sim, self.plan)
        except RefusalError as refusal:
            return str(refusal)
        if self.plan and self.phase in LEAVING:  # it is still too near to turn
            self._engage_leaving(plan, self.phase, self.dodge)
        else:
            self._engage(plan)
        return None

    def end(self, reason: str, verb: str | None = None) -> None:
        if verb := verb or (self.plan.verb if self.plan else None):
            self._report("ended", verb=verb, reason=reason)
        self.plan, self.doomed = None, False
        if self.ship.id not in self._sim.docked:
            self.ship.body["host"] = NO_ROW

    def put_off_look(self) -> None:
        """By a tick, and a few at most, when a hasty look is due and other ships have had this tick's time."""
        if self.hasty and self.put_off < MAX_PUT_OFF:
            self.next_look, self.put_off = self.next_look + 1, self.put_off + 1

    def command(self) -> Command:
        tick = self._sim.tick
        if tick >= self.next_command or tick >= self.next_look:
            self.last_command, self.next_command = self._fresh_command(), tick + self._manner.hold
        return self.last_command

    def _fresh_command(self) -> Command:
        if self.plan and (loss := self._refresh(self.plan)):
            self.end(loss)
        if self.plan and self._sim.is_moored(self.ship.id):
            self._leave(self.plan)
        if self.plan and self._sim.tick >= self.next_look:
            self._look_ahead(self.plan)
        if (plan := self.plan) is None:
            return IDLE
        throttle, heading, forward, port = self._steer(plan)
        self.phase = self._name_phase(plan)
        if plan.verb == "burn":
            coast(plan.centre[0], plan.course[0], self._sim.wells.table, _ONE_TICK)
        if plan.verb in BERTHING:
            self._berth(plan)
            if self._sim.is_moored(self.ship.id):
                return IDLE
        elif self.phase == "hold" and not self.arrived:
            self._arrive(plan)
        return Command(throttle, 0.0, None if math.isnan(heading) else heading, forward, port)

    def _steer(self, plan: Plan) -> Steering:
        sim = self._sim
        if self.ship.id not in sim.tethers:
            return steer(sim.bodies.rows, self.ship.row, plan.centre, plan.course, sim.wells.table)
        craft = craft_of(sim, self.ship)
        steer(craft, 0, plan.centre, plan.course, sim.wells.table)
        return tow(sim, self.ship, craft[0], plan.course[0])

    def _leave(self, plan: Plan) -> None:
        """Too near the ground or the host to turn, it goes straight off before it looks at anything."""
        sim, ship = self._sim, self.ship
        landed = ship.id in sim.landed
        base = sim.locate((sim.landed if landed else sim.docked)[ship.id].target)
        x, y, *_ = ship.motion.relative_to(base or ship.motion)
        cast_off(sim, ship)
        phase = "lift" if landed else "undock"
        self._engage_leaving(plan, phase, Dodge(math.atan2(y, x), FLAT_OUT, sim.tick + LEAVING[phase]))

    def _engage_leaving(self, plan: Plan, phase: str, away: Dodge) -> None:
        self._engage(plan)
        self.phase, self.dodge, self.next_look = phase, away, away.until
        away.apply(plan.course[0])

    def _berth(self, plan: Plan) -> None:
        if catch(plan, self.ship, self._sim):
            self._report("arrived", verb=plan.verb, target=plan.target)
            self.plan = None
        elif self._sim.tick >= self.dodge.until and (last := last_stretch(plan, self.ship, self._sim)):
            self._engage(last)

    def _engage(self, plan: Plan) -> None:
        self.plan, self.phase, self.doomed = plan, "burn", False
        self.dodge, self.next_look, self.arrived, self.crowding = NO_DODGE, 0, False, 0
        self.tried, self._wells = 0, self._sim.wells
        self.ship.body["host"] = self._sim.bodies.row_of[plan.target or ""] if plan.verb == "dock" else NO_ROW

    def _refresh(self, plan: Plan) -> str | None:
        """Says what the plan has lost, if anything."""
        sim = self._sim
        if self._wells is not sim.wells:
            plan.centre, self._wells = self.centre_now(plan), sim.wells
            if plan.well and sim.find_well(plan.well.id) is None:
                return "the well is lost"
        looking = sim.tick >= self.next_look
        if loss := follow(plan, self.ship, sim, looking):
            return loss
        return out_of_reach(sim, plan.centre) if looking and plan.chases and plan.verb != "attack" else None

    def _look_ahead(self, plan: Plan) -> None:
        if plan.well and self._sim.stations:
            share_ring(plan, plan.well, self.ship, self._sim)
        choose_veer(self.ship, plan, self._sim)
        lookout = Lookout(self.ship, plan, self._sim, self._manner)
        outlook = lookout.best(self.dodge, self.tried)
        self.dodge, self.tried, self.rehearsals, self.put_off = outlook.dodge, lookout.unfinished, lookout.rehearsals, 0
        self.dodge.apply(plan.course[0])
        if self.tried:
            self.next_look = self._sim.tick + 1
            return
        # Ships look on different ticks, which spreads the work and keeps two from dodging the same way.
        period = LOOK_TICKS // 2 if self.dodge.speed else LOOK_TICKS
        self.next_look = self._sim.tick + period - (self._sim.tick + self.ship.row) % period
        doomed = outlook.impact > 0
        if doomed and not self.doomed and outlook.impact > tuning().impact.bump_speed / 4:
            self._report("warning", verb=plan.verb, reason="impact cannot be avoided; braking")
        self.doomed = doomed
        self._mind_crowding(plan, period)

    def _mind_crowding(self, plan: Plan, ticks: int) -> None:
        jostled = self.dodge.speed and plan.course[0]["gap"] < CROWDED_GAP and plan.verb != "attack"
        self.crowding = self.crowding + ticks if jostled else max(0, self.crowding - ticks // 2)
        if plan.verb == "land" and (self.crowding > CROWDED_TICKS / 4 or (self.dodge.speed and plan.is_closing)):
            self._engage(go_round(plan, self.ship, self._sim))
        elif self.crowding > CROWDED_TICKS and not plan.is_closing:
            self.crowding = 0
            make_room(plan, self.ship, self._sim)

    def _name_phase(self, plan: Plan) -> str:
        if self.doomed:
            return "brake"
        if self._sim.tick < self.dodge.until:
            return self.phase if self.phase in LEAVING and self.dodge.until == self.next_look else "avoid"
        return plan.phase

    def _arrive(self, plan: Plan) -> None:
        self.arrived = True
        if plan.verb in ("goto", "match", "burn"):
            self._report("arrived", verb=plan.verb, **({"target": plan.target} if plan.target else {}))
        if plan.verb == "burn":
            self.plan = None
        elif plan.verb == "goto":
            # It goes on to hold what it has reached, so that the ship is never left to fall.
            plan.verb = "orbit" if plan.well else "match" if plan.chases else "stop"

    def _report(self, kind: str, **facts: object) -> None:
        self._sim.report(kind, ship=self.ship.id, **facts)
