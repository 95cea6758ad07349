"""The benchmark's battle: a real fight beside a world, topped up between frames to a set load."""

import math
import random
from collections.abc import Iterator

from game.content.orders import Order
from game.content.scenario import RockSpec, Scenario, ShipSpec
from game.content.weapons import weapons
from game.sim import kinds
from game.sim.mounts import load_round
from game.sim.ordnance import launch
from game.sim.wells import Well
from game.world.rings import circling
from game.world.scatter import offset
from tools.rig import Rig, Row, timed

LOAD = {"ships": 40, "torpedoes": 100, "rounds": 5000, "rocks": 2000}
USUAL = {"ships": 8, "torpedoes": 4, "rounds": 200, "rocks": 2000}  # a skirmish in a streamed sector
DESIGNS = "fighter", "corvette", "fighter", "warship"
EXTRA_DAMAGE = 0.1  # of a real round's or torpedo's: the added ones still hit, but ships last long enough to fight
WORLD = {"id": "rime", "look": "ice", "at": (0, 0), "radius": 1000, "mass": 27000}


class Battle:
    def __init__(self, seed: int, load: dict[str, int] = LOAD) -> None:
        self._dice, self._made, self._load = random.Random(seed), 0, load
        player = self._ship(0).model_copy(update={"id": "me", "pilot": "player", "design": "warship"})
        self.rig = Rig(Scenario.model_validate({"name": "Battle", "seed": seed, "wells": [WORLD], "ships": [player]}))
        self.least = dict(load)
        self.hits = self.crashes = 0

    def counts(self) -> dict[str, int]:
        sim = self.rig.sim
        present = sim.bodies.rows["kind"]
        return {
            "ships": sum(ship.fighting for ship in sim.piloted.values()),
            "torpedoes": int((present == kinds.TORPEDO).sum()),
            "rounds": len(sim.rounds.rows),
            "rocks": int((present == kinds.ASTEROID).sum()),
        }

    def top_up(self) -> None:
        flight, sim = self.rig.flight, self.rig.sim
        self.crashes += sum(
            event.type == "destroyed" and event.facts.get("by", "")[:1] == "r"
            for event in flight.events
            if event.facts.get("kind") == "ship"
        )
        self.hits += sum(event.type == "hit" for event in flight.events)
        if flight.outcome or not (flight.player and flight.player.fighting):  # the show must go on
            sim.remove_bodies(["me"] * ("me" in sim.ships))
            flight.crews.pop("me", None)
            flight.bring_in(flight.scenario.ships)
            flight.outcome = None
        sim.remove_bodies([ship.id for ship in sim.piloted.values() if not ship.fighting][:-10])
        short = {key: self._load[key] - count for key, count in self.counts().items()}
        ours = sum(ship.fighting and ship.faction == "survey" for ship in sim.piloted.values())
        flight.bring_in([self._ship(int(ours + n >= self._load["ships"] // 2)) for n in range(short["ships"])])
        sim.add_rocks([self._rock() for _ in range(short["rocks"])])
        self._add_fire(short["torpedoes"], short["rounds"])
        self.least = {key: min(self.least[key], count) for key, count in self.counts().items()}

    def _add_fire(self, torpedoes: int, rounds: int) -> None:
        sim, dice = self.rig.sim, self._dice
        ships = list(sim.piloted.values())
        while torpedoes > 0 or rounds > 0:
            mount = sim.mounts[dice.randrange(len(sim.mounts)) :][:1].copy()[0]
            ship, weapon, foe = sim.ships[sim.bodies.ids[mount["ship"]]], weapons()[mount["weapon"]], dice.choice(ships)
            mount["damage"] *= EXTRA_DAMAGE
            apart = foe.motion.relative_to(ship.motion)
            bearing = math.atan2(apart.y, apart.x) + dice.gauss(0, 0.2)
            if foe.team != ship.team and weapon.kind == "torpedo" and torpedoes > 0 and dice.random() < 0.2:
                launch(sim, ship, mount, bearing, foe.row)
                torpedoes -= 1
            elif (
                foe.team != ship.team
                and weapon.kind == "turret"
                and rounds > 0
                and (not weapon.blast or dice.random() < 0.1)
            ):
                load_round(sim.rounds.spare(1)[0], mount, ship.body, bearing)
                sim.rounds.admit(1)
                rounds -= 1

    def _times(self, key: str) -> float:
        """How many times the benchmark's load it has, so that more are no more crowded."""
        return self._load[key] / LOAD[key]

    def _ship(self, side: int) -> ShipSpec:
        self._made += 1
        at = offset(
            2600,
            2600 if side else -2600,
            self._dice.uniform(0, 1300 * max(1, self._times("ships")) ** 0.5),
            self._dice.uniform(0, math.tau),
        )
        faction, design = ("survey", "raiders")[side], DESIGNS[self._made % len(DESIGNS)]
        return ShipSpec(
            id=f"s{self._made}", design=design, at=at, pilot="ai", faction=faction, order=Order(verb="hunt")
        )

    def _rock(self) -> RockSpec:
        """A fifth circle the world; the rest lie still in a field round the fight."""
        dice, world = self._dice, Well.of(self.rig.flight.scenario.wells[0])
        self._made += 1
        orbiting, edge = dice.random() < 0.2 / self._times("rocks"), 3400 + 4600 * self._times("rocks")
        at = offset(0, 0, dice.uniform(1300, 2750) if orbiting else dice.uniform(3400, edge), dice.uniform(0, math.tau))
        velocity = circling(world, *at, False) if orbiting else (0, 0)
        return RockSpec(id=f"r{self._made}", at=at, velocity=velocity, radius=dice.uniform(4, 16))


def battle(seed: int) -> Iterator[Row]:
    fight = Battle(seed)
    for _ in range(900):  # until the sides have closed
        fight.top_up()
        fight.rig.screen.tick()
    fight.hits, fight.least = 0, dict(LOAD)
    row = timed("battle", fight.rig.frame, 1800, fight.top_up)
    assert fight.least == LOAD, fight.least
    yield row | {"load": fight.least | {"hits": fight.hits, "wrecked on rocks": fight.crashes}}


def scaling(seed: int) -> Iterator[Row]:
    """The tick alone: a usual fight, with ten times as many of each thing in turn, and of all."""
    usual = math.nan
    for more in ((), ("ships", "torpedoes"), ("rounds",), ("rocks",), tuple(USUAL)):
        fight = Battle(seed, {key: count * (10 if key in more else 1) for key, count in USUAL.items()})
        for _ in range(600):
            fight.top_up()
            fight.rig.flight.step()
        row = timed("scaling", fight.rig.flight.step, 600, fight.top_up)
        usual = usual if more else row["mean_ms"]
        yield row | {"load": fight.least, "times_usual": round(row["mean_ms"] / usual, 1)}
