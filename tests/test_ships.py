import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.designs import designs
from game.sim.command import Command
from tests.flights import flight_of, fly, me


def test_the_cutter_makes_sixty_and_counts_what_it_spends():
    flight = flight_of(ships=[me(heading=90)])
    fly(flight, 2, Command(throttle=1))
    assert flight.player.motion[2:] == pytest.approx((0, 120), abs=1)
    assert flight.player.delta_v == pytest.approx(flight.player.motion.speed)


@pytest.mark.parametrize("design", sorted(designs()))
def test_every_design_can_burn_out_of_any_well_fully_laden(design):
    flight = flight_of(ships=[me(design=design)])
    flight.player.cargo = flight.player.hull.capacity
    flight.player.refit()
    fly(flight, 1, Command(throttle=1))
    assert flight.player.motion.speed >= 45


def test_the_cutter_flips_in_about_two_seconds():
    flight = flight_of(ships=[me(heading=0.01)])
    while abs(flight.player.body["angle"] - math.pi) > 0.01:
        flight.step(Command(heading=math.pi))
    assert 1.8 < flight.sim.seconds < 2.2


@given(st.sampled_from(sorted(designs())), st.floats(0.001, 3.14))
def test_a_hull_settles_on_its_heading_without_overshoot(design, heading):
    flight = flight_of(ships=[me(design=design)])
    for _ in range(240):
        flight.step(Command(heading=heading))
        assert flight.player.body["angle"] <= heading + 1e-9
    assert flight.player.body["angle"] == pytest.approx(heading, abs=1e-6)


def test_letting_go_of_a_turn_stops_it_within_ten_degrees():
    flight = flight_of(ships=[me()])
    fly(flight, 1, Command(turn=1))
    released = flight.player.body["angle"]
    fly(flight, 0.5)
    assert flight.player.body["spin"] == pytest.approx(0)
    assert 0 < flight.player.body["angle"] - released < math.radians(10)


def test_at_top_speed_a_drive_adds_none_but_can_turn_and_brake():
    flight = flight_of(ships=[me(velocity=(2990, 0))])
    fly(flight, 2, Command(throttle=1))
    assert flight.player.motion.speed == pytest.approx(3000)
    fly(flight, 4, Command(throttle=1, heading=math.pi / 2))
    assert flight.player.motion.vy > 150
    assert flight.player.motion.speed <= 3000 + 1e-6
    fly(flight, 4, Command(throttle=1, heading=math.pi))
    assert flight.player.motion.speed < 2850
