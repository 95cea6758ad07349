"""Ships that lose sections, and rocks that are carved."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.tuning import tuning
from game.sim import kinds
from game.sim.carving import carve_rocks
from game.sim.command import Command
from game.sim.rocks import Crater
from game.sim.shapes import to_space
from game.sim.strikes import crossing
from tests.flights import RIME, circular, facts, flight_of, fly, knock_out, me, order, radius_of, rock


def momentum(sim):
    rows = sim.bodies.rows
    return [(rows["mass"] * rows[key]).sum() for key in ("vx", "vy")]


def test_what_is_cut_off_leaves_with_the_momentum_that_it_had():
    flight = flight_of(ships=[me(design="warship", velocity=(40, -9), heading=30)])
    ship, body = flight.player, flight.player.body
    body["spin"], expected = 0.8, np.zeros(2)
    for section, offset in zip(ship.hull.sections, ship.hull.offsets, strict=True):
        x, y = to_space(body, *offset)
        expected += section.kind.mass * np.array((40 - 0.8 * y, -9 + 0.8 * x)) * (section.column != 10)
    knock_out(flight, lambda section: section.column == 10)
    [nose] = [piece for piece in flight.sim.ships.values() if piece is not ship]
    assert len(nose.hull.present) == 2 and not any(weapon["wind_up"] for weapon in flight.sim.mounts)
    assert momentum(flight.sim) == pytest.approx(expected)
    assert nose.motion[2:] == pytest.approx((40 - 0.8 * nose.motion.y, -9 + 0.8 * nose.motion.x), abs=3.1)


def test_a_piece_drifts_untouchable_and_unpulled_for_its_grace_and_then_falls():
    flight = flight_of(wells=[RIME], ships=[me((2000, 0))], asteroids=[rock("r", (2019, -20), (0, 100), 2)])
    knock_out(flight, lambda section: section.column == 5)
    [piece] = flight.sim.fragments
    velocity = flight.sim.locate(piece)[2:]
    assert not facts(fly(flight, 0.5), "contact")
    assert flight.sim.locate(piece)[2:] == velocity
    fly(flight, 1)
    assert flight.sim.owner_of(flight.sim.bodies.row_of[piece]).id == "rime"


def test_the_grace_lasts_while_a_piece_overlaps_its_parent():
    flight = flight_of(ships=[me()])
    knock_out(flight, lambda section: section.column == 5)
    [piece] = flight.sim.fragments
    body = flight.sim.body_of(piece)
    body["x"], body["vx"] = 0.0, flight.player.motion.vx + 8
    assert not facts(fly(flight, 1), "contact") and body["grace"]
    assert not facts(fly(flight, 2), "contact") and not body["grace"]


def test_a_lopsided_ship_is_lighter_slower_and_still_holds_orbit():
    flight = flight_of(wells=[RIME], ships=[me((2400, 0), design="warship")])
    before = flight.player.hull.mass, flight.player.handling.drive
    knock_out(flight, lambda section: section.row >= 3 and section.column < 2)
    assert flight.player.hull.mass < before[0] and flight.player.handling.drive < before[1]
    fly(flight, 0.5, Command(throttle=1))
    assert flight.player.body["spin"] == 0
    order(flight, "orbit")
    fly(flight, 30)
    assert flight.autopilot.holding


@pytest.mark.parametrize("role", ["drive", "controller"])
def test_a_hovering_ship_that_becomes_a_hulk_falls(role):
    flight = flight_of(wells=[RIME], ships=[me((2000, 0), design="warship", order={"verb": "stop"})])
    fly(flight, 8)
    knock_out(flight, lambda section: section.kind.role == role)
    speed = flight.player.motion.vx
    fly(flight, 1)
    assert flight.player.is_hulk
    assert speed - flight.player.motion.vx == pytest.approx(27e6 / radius_of(flight) ** 2, rel=0.01)


def test_a_crater_is_a_real_hole_in_the_outline_and_the_collider():
    sim = flight_of(asteroids=[rock("r", (0, 0), radius=20)]).sim
    body = sim.body_of("r")
    body["angle"] = 0.0
    before, mass = crossing(sim, 0, kinds.ASTEROID, 30.0, 0.0, -30.0, 0.0).along, body["mass"]
    sim.craters["r"] = [Crater(20, 0, 5)]
    carve_rocks(sim)
    assert 30 * (crossing(sim, 0, kinds.ASTEROID, 30.0, 0.0, -30.0, 0.0).along - before) == pytest.approx(4.5, abs=0.5)
    assert max(to_space(body, *corner)[0] for part in sim.polygons_of(0) for corner in part) < 19
    assert 0.95 * mass < body["mass"] < mass


@given(st.floats(0, math.tau), st.floats(7, 14), st.integers(0, 50))
def test_a_rock_that_splits_keeps_its_mass_and_momentum_but_for_the_crater(bearing, size, name):
    sim = flight_of(asteroids=[rock(f"r{name}", (0, 0), (30, -12), 20)]).sim
    body = sim.body_of(f"r{name}")
    body["spin"], mass = 0.0, float(body["mass"])
    sim.craters[f"r{name}"] = [Crater(16 * math.cos(bearing), 16 * math.sin(bearing), size)]
    carve_rocks(sim)
    left = sim.bodies.rows["mass"].sum()
    assert len(sim.bodies.row_of) >= 2
    assert mass * (1 - size**2 / 20**2 / 0.6) < left < mass
    assert momentum(sim) == pytest.approx([30 * left, -12 * left])


@pytest.mark.parametrize("start", [{"at": (9000, 0), "velocity": (0, 0)}, circular(2000)])
def test_the_beam_frees_ore_that_the_ship_scoops_and_feels(start):
    ship = me((start["at"][0] + 200, 0), velocity=start["velocity"], order={"verb": "match", "target": "r"})
    flight = flight_of(wells=[RIME], ships=[ship], asteroids=[rock("r", **start, radius=30)])
    drive = flight.player.handling.drive
    fly(flight, 20, until="arrived")
    order(flight, "lock", target="r")
    order(flight, "beam")
    fly(flight, 30)
    assert flight.player.cargo >= 1500 and 45 < flight.player.handling.drive < drive
    assert flight.player.integrity == 1


def test_fragments_are_bounded_in_number():
    flight = flight_of(asteroids=[rock(f"r{i}", (100 * i, 0), radius=20) for i in range(200)])
    flight.sim.craters.update({f"r{i}": [Crater(18, 0, 8)] for i in range(200)})
    fly(flight, 12)
    assert (flight.sim.bodies.rows["kind"] == kinds.ASTEROID).sum() == 200 + tuning().fragments.most


def test_a_chunk_goes_with_its_rocks_sector():
    flight = flight_of(streaming=True, seed=1, ships=[me()])
    big = max(
        (b for b in flight.sim.bodies.row_of if b.startswith("c-1_0:r")), key=lambda b: flight.sim.body_of(b)["radius"]
    )
    flight.sim.craters[big] = [Crater(20, 0, 12)]
    fly(flight, 1)
    assert flight.sim.fragments
    flight.player.body["x"] = 16_000
    fly(flight, 3)
    assert not flight.sim.fragments and not flight.sim.carvings


def test_the_beam_stops_when_the_hold_fills_and_can_be_lit_again():
    flight = flight_of(ships=[me()], asteroids=[rock("stone", (100, 0), radius=30)])
    flight.player.cargo = flight.player.hull.capacity - 200
    order(flight, "lock", target="stone")
    order(flight, "beam")
    assert facts(fly(flight, 30, until="ended"), "ended")[0]["reason"] == "the hold is full"
    assert not flight.crew.gunnery.mining
    order(flight, "beam")
    fly(flight, 1)
    assert flight.crew.gunnery.mining
