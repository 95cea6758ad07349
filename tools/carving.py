"""The benchmark's carving: warships shell a field of large rocks, watched from near enough to see each outline."""

import math
import random
from collections.abc import Iterator

from game.content.orders import Order
from game.content.scenario import RockSpec, Scenario
from game.content.tuning import tuning
from game.sim import kinds
from game.sim.yard import rebuild
from game.world.scatter import offset
from tools.rig import Rig, Row, timed

SHIPS, ROCKS = 6, 40
FIELD = 380.0  # m in radius, with the ships in a line beside it
RETARGET_TICKS = 60
WARM_UP = 300.0  # s at most, for the pieces to reach their limit


class Quarry:
    def __init__(self, seed: int) -> None:
        self._dice, self._made = random.Random(seed), 0
        ships = [
            {"id": f"s{n}", "design": "warship", "faction": "survey", "pilot": "ai" if n else "player"}
            | {"at": (-FIELD - 150, 70 * n * (-1) ** n)}
            for n in range(SHIPS)
        ]
        self.rig = Rig(Scenario.model_validate({"name": "Carving", "seed": seed, "ships": ships}))
        self.rig.screen.view.camera.chosen = 1.5 * FIELD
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
        rocks = [
            rock
            for rock, row in sim.bodies.row_of.items()
            if rock not in sim.ships and sim.bodies.rows[row]["radius"] > 8
        ]
        for crew in flight.crews.values():
            rebuild(sim, crew.ship, crew.ship.design)
            crew.gunnery.attacking = True
            crew.give(Order(verb="lock", target=self._dice.choice(rocks)))
            crew.give(Order(verb="torpedo"))

    def _rock(self) -> RockSpec:
        self._made += 1
        at = offset(0, 0, FIELD * math.sqrt(self._dice.random()), self._dice.uniform(0, math.tau))
        return RockSpec(id=f"r{self._made}", at=at, radius=self._dice.uniform(15, 32))


def carving(seed: int) -> Iterator[Row]:
    quarry = Quarry(seed)
    sim = quarry.rig.sim
    while len(sim.fragments) < tuning().fragments.most and sim.seconds < WARM_UP:
        quarry.top_up()
        quarry.rig.screen.tick()
    quarry.hits = 0
    row = timed("carving", quarry.rig.frame, 1800, quarry.top_up)
    load = {"carved rocks": len(sim.carvings), "pieces": len(sim.fragments), "ships": len(sim.piloted)}
    assert load["pieces"] > tuning().fragments.most / 2 and load["ships"] == SHIPS, load
    yield row | {"load": load | {"hits": quarry.hits}}
