"""One ship's flight computer: takes orders, and gives a command each tick."""

import math

from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.course import Centre, Phase
from game.pilot.guidance import guide, stalk
from game.pilot.lookout import NO_DODGE, Lookout
from game.pilot.rehearsal import coast, new_track
from game.pilot.verbs import Plan, RefusalError, make_room, out_of_reach, plan_for
from game.sim.bodies import motion_of
from game.sim.command import IDLE, Command
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import DT
from game.sim.wells import Wells

LOOK_TICKS = 30  # between looks ahead; half that while dodging
CROWDED_GAP, CROWDED_TICKS = 60.0, 960  # dodging this near to the goal for 16 s means that something sits on it
MAX_PUT_OFF = 6  # ticks
FLIPPING = 0.05  # throttle: braking on less than this, the ship is still turning round
_ONE_TICK = new_track(2)


class Autopilot:
    def __init__(self, ship: Ship, sim: Simulation) -> None:
        self.ship, self._sim = ship, sim
        self.plan: Plan | None = None
        self.phase = ""
        self.doomed = False  # no way found to miss a world
        self.hasty = False
        self.rehearsals = 0  # that its last look took; whoever reads it clears it
        self._command = IDLE
        self.dodge = NO_DODGE
        self.next_look = self.crowding = self._put_off = 0
        self.arrived = False
        self._wells: Wells = sim.wells

    @property
    def holding(self) -> bool:
        return self.plan is not None and self.phase == "hold"

    def attempt(self, order: Order) -> str | None:
        """Starts on an order, or returns why not and flies on as before."""
        try:
            self._engage(plan_for(order, self.ship, self._sim, self.plan))
        except RefusalError as refusal:
            return str(refusal)
        return None

    def end(self, reason: str, verb: str | None = None) -> None:
        if verb := verb or (self.plan.verb if self.plan else None):
            self._report("ended", verb=verb, reason=reason)
        self.plan, self.doomed = None, False

    def put_off_look(self) -> None:
        """By a tick, and a few at most, when a hasty look is due and other ships have had this tick's time."""
        if self.hasty and self.next_look == self._sim.tick and self._put_off < MAX_PUT_OFF:
            self.next_look, self._put_off = self.next_look + 1, self._put_off + 1

    def command(self) -> Command:
        if self.hasty and self.plan and self._sim.tick < self.next_look and (self._sim.tick + self.ship.row) % 2:
            return self._command  # in a fight, thirty commands a second are plenty
        self._command = self._fresh_command()
        return self._command

    def _fresh_command(self) -> Command:
        if self.plan and (loss := self._refresh(self.plan)):
            self.end(loss)
        if (plan := self.plan) is None:
            return IDLE
        if self._sim.tick >= self.next_look:
            self._look_ahead(plan)
            if self.plan is None:
                return IDLE
        course, wells = plan.course[0], self._sim.wells.table
        guide(self.ship.body, plan.centre[0], course, wells)
        *_, throttle, heading, forward, port = course.item()
        self.phase = self._name_phase(plan, throttle)
        if plan.verb == "burn":
            coast(plan.centre[0], course, wells, _ONE_TICK)
        if self.phase == "hold" and not self.arrived:
            self._arrive(plan)
        return Command(throttle, 0.0, None if math.isnan(heading) else heading, forward, port)

    def _engage(self, plan: Plan) -> None:
        self.plan, self.phase, self.doomed = plan, "burn", False
        self.dodge, self.next_look, self.arrived, self.crowding = NO_DODGE, 0, False, 0
        self._wells = self._sim.wells

    def _refresh(self, plan: Plan) -> str | None:
        """Brings the plan up to this tick, or says what it has lost."""
        sim = self._sim
        course = plan.course[0]
        elapsed, course["tick"] = (sim.tick - int(course["tick"])) * DT, sim.tick
        if not self.ship.handling.drive:
            return "the drive is lost"
        if self._wells is not sim.wells:
            sim.wells.adopt(plan.centre, self._wells)
            self._wells = sim.wells
            if plan.well and sim.find_well(plan.well.id) is None:
                return "the well is lost"
        if plan.chases:
            if (row := sim.bodies.row_of.get(plan.target or "")) is None:
                return None if self._lose_foe(plan) else "the target is lost"
            if plan.verb == "attack" and sim.tick < self.next_look:
                # Between looks it flies what was rehearsed, or a jinking foe would lead it onto rocks unseen.
                x, y, vx, vy = motion_of(centre := plan.centre[0])
                centre["x"], centre["y"] = x + vx * elapsed, y + vy * elapsed
                return None
            plan.centre[0] = sim.bodies.rows[row]
            if plan.verb == "attack":
                stalk(plan.centre[0], plan.course[0], sim.wells.table)
        elif plan.target and not plan.well and plan.target not in sim.beacons:
            return "the target is lost"
        return None

    def _lose_foe(self, plan: Plan) -> bool:
        """An attack circles where its foe was until it is given another order."""
        if plan.verb == "attack":
            plan.course["centre"], plan.target = Centre.FIXED, None
            plan.centre["vx"] = plan.centre["vy"] = 0.0
        return plan.verb == "attack"

    def _look_ahead(self, plan: Plan) -> None:
        meeting = plan.chases and plan.verb != "attack"
        if meeting and (reason := out_of_reach(self._sim, plan.centre)):
            self.end(reason)
            return
        lookout = Lookout(self.ship, plan.centre, plan.course, self._sim.wells, self.hasty)
        outlook, self.rehearsals = lookout.best(self.dodge), lookout.rehearsals
        self.dodge, self._put_off = outlook.dodge, 0
        self.dodge.apply(plan.course)
        # Ships look on different ticks, which spreads the work and keeps two from dodging the same way.
        period = LOOK_TICKS // 2 if self.dodge.speed else LOOK_TICKS
        self.next_look = self._sim.tick + period - (self._sim.tick + self.ship.row) % period
        course = plan.course[0]
        jostled = self.dodge.speed and course["gap"] < CROWDED_GAP and plan.verb != "attack"
        self.crowding = self.crowding + period if jostled else max(0, self.crowding - period // 2)
        if self.crowding > CROWDED_TICKS:
            self.crowding = 0
            make_room(plan, self.ship, self._sim)
        doomed = outlook.impact > 0
        if doomed and not self.doomed and outlook.impact > tuning().impact.bump_speed / 4:
            self._report("warning", verb=plan.verb, reason="impact cannot be avoided; braking")
        self.doomed = doomed

    def _name_phase(self, plan: Plan, throttle: float) -> str:
        course = plan.course[0]
        if self.doomed:
            return "brake"
        if self._sim.tick < self.dodge.until:
            return "avoid"
        if plan.verb == "attack":
            return "close" if course["gap"] > course["ring"] else "circle"
        if plan.verb == "burn" and self._sim.tick < course["burn_until"]:
            return "wait" if self._sim.tick < course["burn_from"] else "burn"
        phase = int(course["phase"])
        if phase >= Phase.TRIM:
            return "hold"
        if phase == Phase.BRAKE:
            return "brake" if throttle > FLIPPING else "flip"
        if phase == Phase.BURN:
            return "burn"
        return {"stop": "brake", "orbit": "capture"}.get(plan.verb, "settle")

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
