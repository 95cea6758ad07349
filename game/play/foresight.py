"""Everything that the HUD shows of the future. It only reads the flight."""

import math
from typing import NamedTuple

from game.pilot.nodes import Node, burn_course, planned_path
from game.pilot.plan import Plan
from game.pilot.prediction import PATH_TICKS, Path, closest_approach, path_of, path_of_pair
from game.pilot.route import Route, RouteSurvey
from game.pilot.threats import Threat, threat_on
from game.play.flight import Flight
from game.play.targets import Target, describe, locate
from game.sim.bodies import Motion, motion_of
from game.sim.compiled import Record, Records
from game.sim.ships import Ship

FOE_TICKS = 900  # of a foe's path: it will not coast for long
HOVER = 1.0  # m/s, and m/s² of pull and thrust together: less than this in a well, and it is going nowhere
GROUNDED = 1.0  # s: a body whose path ends sooner is lying on a world
THREAT_AGE = 3  # ticks
ROUTE_AGE = 15  # ticks after which the route is worked out again


class Approach(NamedTuple):
    seconds: float
    gap: float  # m to the target's surface
    ship: Motion
    target: Motion


def _hovers(body: Record) -> bool:
    left = math.hypot(body["gx"] + body["ax"], body["gy"] + body["ay"])
    return bool(body["ax"] or body["ay"]) and max(left, motion_of(body).speed) < HOVER


class Foresight:
    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self.path: Path | None = None
        self.threat: Threat | None = None
        self.burn: Records | None = None  # the course of the node, planned or being flown
        self.planned: Path | None = None
        self.target_path: Path | None = None
        self.approach: Approach | None = None
        self.route: Route | None = None
        self._survey: RouteSurvey | None = None
        self._routed: Plan | None = None
        self._seen: object = None
        self._watched = -math.inf  # the tick on which threats were last looked for

    def update(self, target: Target | None, node: Node | None, hurried: bool = False) -> None:
        """A `hurried` frame keeps a threat that is a moment old: among many rocks, that is most of the work."""
        flight, sim = self._flight, self._flight.sim
        ship, plan = flight.player, flight.plan
        self._follow_route(ship, plan)
        if self._seen == (sim.tick, target, node):
            return
        self._seen = sim.tick, target, node
        last, last_of_target, last_threat = self.path, self.target_path, self.threat
        self.path = self.threat = self.burn = self.planned = self.target_path = self.approach = None
        if ship is None:
            return
        body = sim.bodies.copy_of(ship.row)
        if plan and plan.verb == "attack" and node is None:
            return  # nothing coasts for long in a fight, and the lines would hide the shots
        if (path := path_of(ship.id, sim, last=last)) is None:
            return
        self.path, docking = path_of_pair(ship.id, sim) or path, sim.docked.get(ship.id)
        if plan is None and hurried and sim.tick - self._watched <= THREAT_AGE:
            self.threat = last_threat
        elif plan is None:  # the autopilot keeps its own lookout
            self._watched = sim.tick
            self.threat = threat_on(path, sim.ships[docking.target] if docking else ship, sim)
        can_burn = ship.handling.drive and not docking and ship.id not in sim.tethers
        if node and can_burn and 0 <= node.tick - sim.tick < len(self.path.track):
            self.burn = burn_course(node, self.path, ship.handling.drive)
            self.planned = planned_path(body, sim, self.burn)
        elif plan and plan.verb == "burn":
            self.burn = plan.course
            self.planned = planned_path(plan.centre, sim, self.burn)
        held = [tie.target for tie in (docking, sim.tethers.get(ship.id)) if tie]  # it makes no approach to these
        if target is not None and target not in held and (place := locate(sim, target)):
            self._approach(self.planned or self.path, target, place, last_of_target)

    def finish_route(self) -> None:
        while self._survey:
            self._follow_route(self._flight.player, self._routed)

    def _approach(self, path: Path, target: Target, place: Motion, last: Path | None) -> None:
        sim = self._flight.sim
        if isinstance(target, str) and target in sim.bodies.row_of and not _hovers(sim.body_of(target)):
            ticks = FOE_TICKS if target in self._flight.spotted else PATH_TICKS
            coast = path_of(target, sim, ticks, last)
            self.target_path = coast if coast and coast.seconds > GROUNDED else None
        sample, distance = closest_approach(path, self.target_path or place)
        there = self.target_path.at(sample) if self.target_path else place
        self.approach = Approach(
            path.seconds_to(sample), max(0.0, distance - describe(sim, target).radius), path.at(sample), there
        )

    def _follow_route(self, ship: Ship | None, plan: Plan | None) -> None:
        sim, autopilot = self._flight.sim, self._flight.autopilot
        if plan is not self._routed:
            self._routed, self._survey, self.route = plan, None, None
        if not (ship and plan and autopilot) or autopilot.holding or plan.verb in ("burn", "attack"):
            self._survey = self.route = None
            return
        if self._survey is None and (self.route is None or sim.tick - self.route.tick >= ROUTE_AGE):
            self._survey = RouteSurvey(ship, plan, sim)
        if self._survey and (route := self._survey.advance()):
            self.route, self._survey = route, None
