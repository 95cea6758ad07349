"""A ship: the health of its sections, and what it was last told to do."""

import math
from dataclasses import dataclass, field

from game.content.designs import Design
from game.content.tuning import tuning
from game.sim.bodies import Bodies, Motion, motion_of
from game.sim.command import IDLE, Command
from game.sim.compiled import Record
from game.sim.hull import Handling, Hull, hull_of
from game.sim.thrusters import fire


@dataclass(eq=False)
class Ship:
    id: str
    name: str
    design: Design
    bodies: Bodies
    row: int
    piloted: bool
    command: Command = IDLE
    delta_v: float = 0.0  # m/s used
    hull: Hull = field(init=False)
    health: tuple[float, ...] = field(init=False)  # 0 to 1, by section
    handling: Handling = field(init=False)

    def __post_init__(self) -> None:
        self.hull = hull_of(self.design)
        self.set_health((1.0,) * len(self.hull.sections))

    @property
    def body(self) -> Record:
        return self.bodies.rows[self.row]

    @property
    def motion(self) -> Motion:
        return motion_of(self.body)

    @property
    def integrity(self) -> float:
        sound = sum(s.kind.health * left for s, left in zip(self.hull.sections, self.health, strict=True))
        return sound / sum(section.kind.health for section in self.hull.sections)

    def set_health(self, health: tuple[float, ...]) -> None:
        self.health = health
        self.handling = self.hull.handling(health)
        body = self.body
        body["drive"], body["rcs"], body["turning"] = self.handling

    def obey(self, command: Command) -> None:
        self.command = command
        throttle, turn, heading, forward, port = command
        aim = math.nan if heading is None else float(heading)
        self.delta_v += fire(self.body, float(throttle), float(turn), aim, float(forward), float(port))

    def strike(self, jolt: float, x: float, y: float) -> bool:
        """Takes a hit at (x, y) that changes the ship's speed by `jolt`. True if that wrecks it."""
        impact = tuning().impact
        if jolt <= impact.bump_speed:
            return False
        severity = ((jolt - impact.bump_speed) / (impact.wreck_speed - impact.bump_speed)) ** 2
        body = self.body
        cos, sin, dx, dy = math.cos(body["angle"]), math.sin(body["angle"]), x - body["x"], y - body["y"]
        spot = dx * cos + dy * sin, dy * cos - dx * sin
        shares = [math.exp(-math.dist(spot, offset) / impact.spread) for offset in self.hull.offsets]
        damage = severity * sum(section.kind.health for section in self.hull.sections) / sum(shares)
        sections = zip(self.hull.sections, self.health, shares, strict=True)
        self.set_health(tuple(max(0.0, left - damage * share / s.kind.health) for s, left, share in sections))
        return severity >= 1.0 or self.integrity < impact.wreck_integrity
