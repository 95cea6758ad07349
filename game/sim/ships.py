"""A ship, or a piece of one: the health of its sections, its cargo, and what it was last told to do."""

import math
from dataclasses import dataclass, field

from game.content.designs import Design, repainted
from game.content.factions import factions, team_of
from game.content.stations import StationDesign
from game.content.tuning import tuning
from game.sim.bodies import Bodies, Motion, motion_of
from game.sim.command import IDLE, Command
from game.sim.compiled import Record
from game.sim.hull import Handling, Hull
from game.sim.shapes import to_body
from game.sim.thrusters import fire_row


def in_colours(design: Design, faction: str | None) -> Design:
    trim = factions().factions[faction].trim if faction else None
    return repainted(design, trim) if trim else design


@dataclass(eq=False)
class Ship:
    id: str
    name: str
    design: Design
    bodies: Bodies
    row: int
    hull: Hull
    health: tuple[float, ...]  # 0 to 1 by section of the design; 0 is gone
    piloted: bool = False
    faction: str | None = None  # wreckage has none
    command: Command = IDLE
    delta_v: float = 0.0  # m/s used
    cargo: float = 0.0  # kg
    spoil: float = 0.0  # m² that its beam has cut toward the next nugget
    fleeing: bool = False
    lit_at: int = -(10**9)  # the last tick on which its drive or a gun gave it away
    handling: Handling = field(init=False)

    def __post_init__(self) -> None:
        self.refit()

    @property
    def body(self) -> Record:
        return self.bodies.rows[self.row]

    @property
    def motion(self) -> Motion:
        return motion_of(self.body)

    @property
    def integrity(self) -> float:
        return self.integrity_of(self.hull.present)

    def integrity_of(self, piece: tuple[int, ...]) -> float:
        """The health of some sections, as a share of the whole design's."""
        shares, health = self.hull.health_shares, self.health
        return min(1.0, round(sum([shares[i] * health[i] for i in piece]), 9))

    @property
    def is_station(self) -> bool:
        return type(self.design) is StationDesign

    @property
    def is_hulk(self) -> bool:
        """A ship needs a drive and a controller, and a station only a controller."""
        return not (self.handling.drive or (self.handling.turning and self.is_station))

    @property
    def team(self) -> int:
        return team_of(self.faction) if self.faction and self.piloted else 0

    @property
    def fighting(self) -> bool:
        """Still a match for someone: under power, with a gun, and not running."""
        return self.piloted and not self.is_hulk and not self.fleeing and self.hull.is_armed

    def refit(self) -> None:
        """Brings the body up to date with the hull and the cargo."""
        hull, body = self.hull, self.body
        self.cargo = min(self.cargo, hull.capacity)
        self.handling = hull.handling(self.health, self.cargo)
        body["drive"], body["rcs"], body["turning"] = self.handling
        mass = hull.mass + self.cargo  # cargo is taken to be spread like the hull
        body["radius"], body["mass"], body["moment"] = hull.radius, mass, hull.moment * mass / hull.mass

    def obey(self, command: Command, tick: int) -> None:
        self.command = command
        throttle, turn, heading, forward, port, _ = command
        aim = math.nan if heading is None else float(heading)
        self.delta_v += fire_row(
            self.bodies.rows, self.row, float(throttle), float(turn), aim, float(forward), float(port)
        )
        if throttle > 0:
            self.lit_at = tick

    def wound(self, damage: dict[int, float]) -> None:
        """By section. What that breaks off is for `breakage` to settle."""
        health = list(self.health)
        for section, amount in damage.items():
            health[section] = max(0.0, health[section] - amount / self.hull.sections[section].kind.health)
        self.health = tuple(health)

    def strike(self, jolt: float, x: float, y: float) -> None:
        """Takes a knock at (x, y) that changes the ship's speed by `jolt`."""
        impact, hull = tuning().impact, self.hull
        severity = ((jolt - impact.bump_speed) / (impact.wreck_speed - impact.bump_speed)) ** 2
        if severity >= 1:
            self.health = (0.0,) * len(self.health)
            return
        spot = to_body(self.body, x, y)
        shares = {i: math.exp(-math.dist(spot, hull.offsets[i]) / impact.spread) for i in hull.present}
        damage = severity * sum(hull.sections[i].kind.health for i in shares) / sum(shares.values())
        self.wound({i: damage * share for i, share in shares.items()})
