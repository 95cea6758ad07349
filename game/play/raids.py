"""Raiders who come for the player now and then, from beyond sensor range."""

import math
import random

from game.content.factions import Difficulty
from game.content.orders import Order
from game.content.scenario import ShipSpec
from game.content.tuning import tuning
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from game.world.scatter import Spot, offset

CATCHABLE = 400.0  # m/s: nobody sets out after a ship that is going faster
SPACING = 0.03  # rad between the ships of a raid
TRIES = 12  # bearings, for one that is clear of every well


def approach(sim: Simulation, centre: Spot, distance: float, count: int, dice: random.Random) -> list[Spot]:
    """Places abreast for ships to come in from, clear of every well, or none if no bearing tried is."""
    for bearing in (dice.uniform(0, math.tau) for _ in range(TRIES)):
        places = [offset(*centre, distance, bearing + SPACING * number) for number in range(count)]
        if not any(sim.wells.reaching(*place, 500.0) for place in places):
            return places
    return []


class Raids:
    def __init__(self, sim: Simulation, difficulty: Difficulty) -> None:
        self._sim, self._difficulty = sim, difficulty
        self.raiders: list[str] = []
        self.due = self._after(self._dice())

    def step(self, player: Ship) -> list[ShipSpec]:
        """About once a second. Returns the ships to bring in."""
        sim, raids, (x, y, vx, vy) = self._sim, tuning().raids, player.motion
        self.raiders = [raider for raider in self.raiders if raider in sim.ships]
        if far := [r for r in self.raiders if math.dist(sim.ships[r].motion[:2], (x, y)) > raids.leash]:
            sim.remove_bodies(far)
            return []
        if any(sim.ships[raider].fighting for raider in self.raiders):
            self.due = max(self.due, sim.tick + ticks_in(raids.gap[0]))
        if sim.tick < self.due or player.motion.speed > CATCHABLE or not player.fighting:
            return []
        dice = self._dice()
        self.due, count = self._after(dice), dice.randint(*self._difficulty.raiders)
        places = approach(sim, (x, y), raids.distance, count, dice)
        ships = [self._raider(dice, at, (vx, vy), math.degrees(math.atan2(y - at[1], x - at[0]))) for at in places]
        self.raiders += [ship.id for ship in ships]
        return ships

    def _raider(
        self, dice: random.Random, at: tuple[float, float], velocity: tuple[float, float], heading: float
    ) -> ShipSpec:
        design, raider = dice.choice(tuning().raids.designs), self._sim.new_id("raider")
        return ShipSpec(
            id=raider,
            name="Raider",
            design=design,
            at=at,
            velocity=velocity,
            heading=heading,
            pilot="ai",
            faction="raiders",
            order=Order(verb="hunt"),
        )

    def _dice(self) -> random.Random:
        return random.Random(f"{self._sim.seed} raid {self._sim.tick}")

    def _after(self, dice: random.Random) -> int:
        return self._sim.tick + ticks_in(dice.uniform(*tuning().raids.gap))
