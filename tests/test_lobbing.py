import math

import pytest

from game.content.designs import Design
from game.sim.yard import rebuild
from tests.flights import facts, flight_of, fly, me, order

HOVERING = {"order": {"verb": "stop"}}


@pytest.mark.parametrize("degrees", [30, 90, 110, -125])
def test_a_mortar_lobs_round_a_world_at_a_hovering_ship_that_an_ally_sees(degrees):
    def at(r):
        return r * math.cos(math.radians(degrees)), r * math.sin(math.radians(degrees))

    foe = {"id": "foe", "design": "hauler", "pilot": "ai", "faction": "raiders", "at": at(1120), "heading": degrees}
    spotter = {"id": "eye", "design": "cutter", "pilot": "ai", "faction": "patrol", "at": at(3000)}
    world = {"id": "w", "at": (0, 0), "radius": 1000, "mass": 34000}
    flight = flight_of(wells=[world], ships=[ship | HOVERING for ship in (me((1500, 0)), foe, spotter)])
    rebuild(flight.sim, flight.player, Design(name="Gunboat", grid=("DR.", "DCO", "DR.")))
    fly(flight, 3)
    order(flight, "lock", target="foe")
    assert {hit["target"] for hit in facts(fly(flight, 35, until="hit"), "hit")} == {"foe"}
