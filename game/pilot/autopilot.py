"""One ship's flight computer: takes orders, and gives a command each tick."""

import math

from game.content.orders import Order
from game.content.tuning import tuning
from game.pilot.course import Centre, Phase
from game.pilot.guidance import guide
from game.pilot.lookout import NO_DODGE, Lookout
from game.pilot.rehearsal import coast, new_track
from game.pilot.verbs import Plan, RefusalError, out_of_reach, plan_for
from game.sim.command import IDLE, Command
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.wells import Wells

LOOK_TICKS = 30  # between looks ahead; half that while dodging
FLIPPING = 0.05  # throttle: braking on less than this, the ship is still turning round
_ONE_TICK = new_track(2)


class Autopilot:
    def __init__(self, ship: Ship, sim: Simulation) -> None:
        self.ship, self._sim = ship, sim
        self.plan: Plan | None = None
        self.phase = ""
        self.doomed = False  # no way found to miss a world
        self._dodge = NO_DODGE
        self._next_look = 0
        self.arrived = False
        self._wells: Wells = sim.wells

    @property
    def holding(self) -> bool:
        return self.plan is not None and self.phase == "hold"

    def give(self, order: Order) -> None:
        """A refused order leaves the present one running."""
        if order.verb == "cancel":
            self.end("cancelled")
            return
        try:
            plan = plan_for(order, self.ship, self._sim, self.plan)
        except RefusalError as refusal:
            self._report("refused", verb=order.verb, reason=str(refusal))
            return
        self._engage(plan)
        self._report("engaged", verb=order.verb)

    def end(self, reason: str) -> None:
        if self.plan:
            self._report("ended", verb=self.plan.verb, reason=reason)
        self.plan, self.doomed = None, False

    def command(self) -> Command:
        if self.plan and (loss := self._refresh(self.plan)):
            self.end(loss)
        if (plan := self.plan) is None:
            return IDLE
        if self._sim.tick >= self._next_look:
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
        self._dodge, self._next_look, self.arrived = NO_DODGE, 0, False
        self._wells = self._sim.wells

    def _refresh(self, plan: Plan) -> str | None:
        """Brings the plan up to this tick, or says what it has lost."""
        sim = self._sim
        plan.course[0]["tick"] = sim.tick
        if not self.ship.handling.drive:
            return "the drive is lost"
        if self._wells is not sim.wells:
            sim.wells.adopt(plan.centre, self._wells)
            self._wells = sim.wells
            if plan.well and sim.find_well(plan.well.id) is None:
                return "the well is lost"
        if plan.course[0]["centre"] == Centre.MOBILE:
            if (row := sim.bodies.row_of.get(plan.target or "")) is None:
                return "the target is lost"
            plan.centre[0] = sim.bodies.rows[row]
        elif plan.target and not plan.well and plan.target not in sim.beacons:
            return "the target is lost"
        return None

    def _look_ahead(self, plan: Plan) -> None:
        if plan.course[0]["centre"] == Centre.MOBILE and (reason := out_of_reach(self._sim, plan.centre)):
            self.end(reason)
            return
        outlook = Lookout(self.ship, plan.centre, plan.course, self._sim.wells).best(self._dodge)
        self._dodge = outlook.dodge
        self._dodge.apply(plan.course)
        # Ships look on different ticks, which spreads the work and keeps two from dodging the same way.
        period = LOOK_TICKS // 2 if self._dodge.speed else LOOK_TICKS
        self._next_look = self._sim.tick + period - (self._sim.tick + self.ship.row) % period
        doomed = outlook.impact > 0
        if doomed and not self.doomed and outlook.impact > tuning().impact.bump_speed / 4:
            self._report("warning", verb=plan.verb, reason="impact cannot be avoided; braking")
        self.doomed = doomed

    def _name_phase(self, plan: Plan, throttle: float) -> str:
        course = plan.course[0]
        if self.doomed:
            return "brake"
        if self._sim.tick < self._dodge.until:
            return "avoid"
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
            plan.verb = "orbit" if plan.well else "match" if plan.course[0]["centre"] == Centre.MOBILE else "stop"

    def _report(self, kind: str, **facts: object) -> None:
        self._sim.report(kind, ship=self.ship.id, **facts)
