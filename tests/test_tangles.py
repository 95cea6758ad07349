"""Landing, docking and towing in any order, while things are taken away."""

import math
import random

import numpy as np
import pytest

from game.content.orders import Order
from game.play.foresight import Foresight
from game.sim.command import IDLE, Command
from game.sim.yard import add_station, repair
from tests.flights import RIME, circular, flight_of, me, rock
from tests.reloading import assert_goes_on_alike

THINGS = "me", "mate", "hull", "hab", "stone", "rime", "nothing"


def random_order(dice):
    target = dice.choice(THINGS)
    return dice.choice(
        [Order(verb=verb, target=target) for verb in ("dock", "dock", "tether", "tether", "match", "goto", "land")]
        + [Order(verb="land", bearing=dice.uniform(-20, 40)), Order(verb="orbit"), Order(verb="stop")]
        + [Order(verb="tether"), Order(verb="cancel"), Order(verb="burn", time=dice.uniform(0, 99), prograde=20)]
    )


def tangle(seed, moves):
    dice, orbit = random.Random(seed), circular(1800)
    others = [
        {"id": "mate", "design": "fighter", "pilot": "ai", "faction": "patrol", **orbit, "at": (1800, -90)},
        {"id": "hull", "design": "hauler", **orbit, "at": (1880, 0)},
    ]
    flight = flight_of(wells=[RIME], ships=[me(**orbit), *others], asteroids=[rock("stone", (1730, 0), (0, 124), 2)])
    sim, sight = flight.sim, Foresight(flight)
    add_station(sim, "hab", "Hab", 1, 1, "survey", sim.wells.named("rime"), 1800, 4, False)
    for _ in range(moves):
        flight.give(dice.choice(("me", "mate")), random_order(dice))
        if dice.random() < 0.03:
            flight.remove(dice.choice(THINGS[1:5]))
        if flight.player and dice.random() < 0.1:
            repair(sim, flight.player)
        hand = dice.choice([IDLE] * 8 + [Command(throttle=1, turn=1), Command(port=1)])
        for tick in range(dice.choice((1, 30, 200, 600))):
            flight.step(hand if tick < 20 else IDLE)
        sight.update(dice.choice(THINGS[:6]), None)
        assert all(np.isfinite(sim.bodies.rows[key]).all() for key in ("x", "y", "vx", "vy", "angle"))
        assert not sim.landed.keys() & sim.docked.keys()
        for tug, (load, rope) in sim.tethers.items():
            held = sim.is_moored(tug) and sim.is_moored(load)
            assert held or math.dist(sim.locate(tug)[:2], sim.locate(load)[:2]) < rope + 15
    return flight


@pytest.mark.parametrize("seed", range(3))
def test_nothing_breaks_and_no_rope_stretches(seed):
    assert_goes_on_alike(tangle(seed, 25), 0.5)
