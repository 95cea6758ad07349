import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.designs import designs
from game.sim.command import Command
from tests.flights import RIME, facts, flight_of, fly, me, radius_of, rock


def test_a_fast_graze_is_only_a_bump():
    flight = flight_of(wells=[RIME], ships=[me((-100, 1009), velocity=(165, 6))])
    [contact, *_] = facts(fly(flight, 3), "contact")
    assert (contact["a"], contact["b"]) == ("me", "rime")
    assert flight.player.integrity == 1
    assert flight.player.motion.speed > 140


def test_a_hard_hit_damages_the_side_that_struck():
    flight = flight_of(wells=[RIME], ships=[me((1025, 0), velocity=(-25, 0), heading=180)])
    fly(flight, 1)
    columns = [section.column for section in flight.player.hull.sections]
    health = dict(zip(columns, flight.player.health, strict=True))
    assert health[max(columns)] < 0.6 < 0.9 < health[0]
    assert flight.outcome is None


def test_a_fall_from_orbit_height_wrecks_the_ship_and_says_why():
    flight = flight_of(wells=[RIME], ships=[me((2000, 0))])
    assert facts(fly(flight, 20), "destroyed")[0]["id"] == "me"
    assert flight.outcome.reason.startswith("Your ship hit rime at 16")


def test_a_ship_rests_on_a_world_with_one_contact_and_can_lift_off():
    flight = flight_of(wells=[RIME], ships=[me((1011, 0))])
    assert len(facts(fly(flight, 10), "contact")) == 1
    assert flight.player.motion.speed < 0.05
    fly(flight, 3, Command(throttle=1))
    assert radius_of(flight) > 1100


@given(st.sampled_from(sorted(designs())), st.floats(100, 3200), st.floats(0, 60), st.floats(0, 360))
def test_no_ship_tunnels_through_the_smallest_rock(design, speed, offset, heading):
    ship = me((-100 - offset, 0), design=design, velocity=(speed, 0), heading=heading)
    flight = flight_of(ships=[ship], asteroids=[rock("r", (0, 0), (-speed, 0), radius=1)])
    assert facts(fly(flight, 1), "contact")[0]["b"] == "r"


@given(st.floats(100, 6000), st.floats(0, 100))
def test_no_rock_tunnels_through_the_smallest_world(speed, offset):
    speck = {"id": "speck", "at": (0, 0), "radius": 2, "mass": 1}
    flight = flight_of(wells=[speck], asteroids=[rock("r", (-50 - offset, 0), (speed, 0), radius=1)])
    assert facts(fly(flight, 2), "contact")[0]["b"] == "speck"


def test_a_rock_thrown_within_a_tick_hits_the_next_rock():
    row = [rock("cue", (-30, 0), (3000, 0), 10), rock("ball", (0, 0), radius=2), rock("next", (12, 0), radius=2)]
    touched = {frozenset((c["a"], c["b"])) for c in facts(fly(flight_of(asteroids=row), 1 / 60), "contact")}
    assert {"ball", "next"} in touched


def test_a_collision_conserves_momentum():
    flight = flight_of(asteroids=[rock("a", (-40, 2), (50, 0), 8), rock("b", (0, 0), radius=12)])
    rows = flight.sim.bodies.rows
    before = (rows["mass"] * rows["vx"]).sum()
    assert facts(fly(flight, 2), "contact")
    assert (rows["mass"] * rows["vx"]).sum() == pytest.approx(before)
    assert (rows["mass"] * rows["vy"]).sum() == pytest.approx(0, abs=1e-9 * before)


def swarm(seed):
    dice, rocks = random.Random(seed), []
    for number in range(240):
        r, bearing = 1150 + number % 12 * 45, number // 12 * 0.04
        velocity = -150 * math.sin(bearing) + dice.gauss(0, 14), 150 * math.cos(bearing) + dice.gauss(0, 14)
        rocks.append(rock(f"r{number}", (r * math.cos(bearing), r * math.sin(bearing)), velocity, dice.uniform(3, 12)))
    return flight_of(wells=[RIME], asteroids=rocks)


@pytest.mark.parametrize("seed", range(4))
def test_coasting_outside_the_space_misses_no_contact_even_after_blasts(seed):
    flights, firsts, dice = (swarm(seed), swarm(seed)), ({}, {}), random.Random(seed)
    coasting, all_in = (flight.sim.bodies.rows for flight in flights)
    all_in["held"] = 10_000
    for tick in range(420):
        for row in dice.sample(range(240), {97: 8, 251: 90}.get(tick, 0)):
            coasting[row]["vx"] += dice.gauss(0, 120)
        # pymunk's answer to a pile-up depends on the order of its bodies, so both runs start each tick alike.
        for key in ("x", "y", "vx", "vy", "angle", "spin"):
            all_in[key] = coasting[key]
        for flight, first in zip(flights, firsts, strict=True):
            flight.step()
            for contact in facts(flight.events, "contact"):
                first.setdefault((contact["a"], contact["b"]), tick)
    assert len(firsts[0]) > 100 and (coasting["held"] == 0).sum() > 50
    assert firsts[0] == firsts[1]


def test_a_freed_row_touches_nothing_when_the_wells_change():
    flight = flight_of(wells=[RIME], ships=[me((2000, 0)), me((3000, 0)) | {"id": "gone", "pilot": None}])
    flight.remove("gone")
    flight.sim.set_wells(list(flight.sim.wells))
    assert fly(flight, 1) == []
