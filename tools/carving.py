"""The benchmark's carving: warships shell a field of large rocks, watched from near enough to see each outline."""

import math
import random
from collections.abc import Iterator

from game.content.orders import Order
from game.content.scenario import RockSpec, Scenario
from game.content.tuning import tuning
from game.sim import kinds
from game.sim.yard import rearm
from game.world.scatter import offset
from tools.rig import Rig, Row, timed

SHIPS, ROCKS = 6, 60
FIELD = 250.0, 650.0  # m from the middle, where the ships are
RETARGET_TICKS = 90


class Quarry:
    def __init__(self, seed: int) -> None:
        self._dice, self._made = random.Random(seed), 0
        ships = [
            {"id": f"s{n}", "design": "warship", "faction": "survey", "pilot": "ai" if n else "player"}
            | {"at": offset(0, 0, 120, n * math.tau / SHIPS), "heading": n * 360 / SHIPS}
            for n in range(SHIPS)
        ]
        self.rig = Rig(Scenario.model_validate({"name": "Carving", "seed": seed, "ships": ships}))
        self.rig.screen.view.camera.chosen = FIELD[1]
        self.hits = 0

    def top_up(self) -> None:
        """Replaces the rocks that have been broken up, and gives each ship a new one to shoot now and then."""
        flight, sim = self.rig.flight, self.rig.sim
        self.hits += sum(event.type == "hit" for event in flight.events)
        if sim.tick % RETARGET_TICKS:
            return
        rows = sim.bodies.rows
        sim.add_rocks(
            [self._rock() for _ in range(ROCKS - int(((rows["kind"] == kinds.ASTEROID) & (rows["radius"] > 12)).sum()))]
        )
        rocks = [rock for rock in sim.bodies.row_of if rock not in sim.ships and rock not in sim.ordnance]
        for crew in flight.crews.values():
            rearm(sim, crew.ship)
            crew.gunnery.attacking = True
            crew.give(Order(verb="lock", target=self._dice.choice(rocks)))
            crew.give(Order(verb="torpedo"))

    def _rock(self) -> RockSpec:
        self._made += 1
        at = offset(0, 0, self._dice.uniform(*FIELD), self._dice.uniform(0, math.tau))
        return RockSpec(id=f"r{self._made}", at=at, radius=self._dice.uniform(15, 32))


def carving(seed: int) -> Iterator[Row]:
    quarry = Quarry(seed)
    sim = quarry.rig.sim
    for _ in range(3600):  # until the pieces are at their limit
        quarry.top_up()
        quarry.rig.screen.tick()
    quarry.hits = 0
    row = timed("carving", quarry.rig.frame, 1800, quarry.top_up)
    assert len(sim.fragments) > tuning().fragments.most / 2 and len(sim.piloted) == SHIPS
    yield row | {"load": {"carved rocks": len(sim.carvings), "pieces": len(sim.fragments), "hits": quarry.hits}}
