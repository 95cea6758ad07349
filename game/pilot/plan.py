"""What the autopilot flies: a verb, its course, and the centre that the course is measured from."""

import math
from dataclasses import dataclass

from game.content.tuning import tuning
from game.pilot.course import Centre, Phase, new_course
from game.sim.bodies import blank_rows, motion_of
from game.sim.compiled import Records
from game.sim.gravity import feel
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.thrusters import TOP_SPEED
from game.sim.wells import NO_WELL, Well

FLIPPING = 0.05  # throttle: braking on less than this, the ship is still turning round
LANDED = 1.2  # bounding radii above a surface: a body this low is taken to be down on it


class RefusalError(Exception):
    """The reason, in words for the player."""


@dataclass
class Plan:
    verb: str
    course: Records
    centre: Records
    well: Well | None = None  # that it orbits
    target: str | None = None

    @property
    def ring(self) -> float:
        return float(self.course[0]["ring"])

    def leads_to(self, target: str | tuple[float, float]) -> bool:
        return target in (self.target, self.well and self.well.id, motion_of(self.centre[0])[:2])

    @property
    def chases(self) -> bool:
        return int(self.course[0]["centre"]) == Centre.MOBILE

    @property
    def is_closing(self) -> bool:
        """On the last stretch of LAND or DOCK."""
        return bool(self.course[0]["pace"])

    @property
    def phase(self) -> str:
        """In a word for the player, as guidance last left it."""
        course = self.course[0]
        if course["pace"]:
            return "descend" if self.verb == "land" else "close"
        if self.verb == "attack":
            return "close" if course["gap"] > course["ring"] else "circle"
        if self.verb == "burn" and course["tick"] < course["burn_until"]:
            return "wait" if course["tick"] < course["burn_from"] else "burn"
        phase = int(course["phase"])
        if phase == Phase.SETTLE:
            return {"stop": "brake", "orbit": "capture"}.get(self.verb, "settle")
        if phase == Phase.BRAKE:
            return "brake" if course["throttle"] > FLIPPING else "flip"
        return "burn" if phase == Phase.BURN else "hold"

    @property
    def sense(self) -> float:
        return math.copysign(1.0, self.course["ring_speed"][0])


def fixed_centre(sim: Simulation, x: float, y: float) -> Records:
    centre = blank_rows(1)
    centre["x"], centre["y"] = x, y
    feel(centre, sim.wells_along([(x, y)]).table)
    centre["owner"] = NO_WELL  # it never moves, so only its pull matters
    return centre


def meeting(verb: str, radius: float, sim: Simulation, target: str, stand_off: float | None = None) -> Plan:
    """Brings a craft of some radius to rest beside a body."""
    centre = sim.bodies.copy_of(sim.bodies.row_of[target])
    ring = radius + centre["radius"][0] + (stand_off or tuning().autopilot.stand_off)
    return Plan(verb, new_course(sim.tick, Centre.MOBILE, ring), centre, target=target)


def out_of_reach(sim: Simulation, target: Records) -> str | None:
    """Why no ship can hold station beside a body."""
    body = target[0]
    if math.hypot(body["vx"], body["vy"]) > 0.98 * TOP_SPEED:
        return "the target is too fast to catch"
    world = sim.wells.world_under(body["x"], body["y"], LANDED * body["radius"])
    return world and f"the target is down on {world.name}"


def still_moored(sim: Simulation, ship: Ship) -> str:
    return f"burn to {'lift' if ship.id in sim.landed else 'cast'} off first"
