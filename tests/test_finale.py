"""The story's last four chapters: what each asks for, and the ways out that each leaves."""

import math

import pytest

from game.content.orders import Order
from game.play.flight import Flight
from game.sim.command import Command
from tests.flights import fly as coast
from tests.test_campaign import at
from tools.playthrough import fly


def until_past(flight, objective, seconds):
    while flight.script.state.leading == objective and not flight.outcome and seconds > 0:
        coast(flight, 1)
        seconds -= 1
    return flight.script.state.objectives[objective]


def test_a_convoy_that_is_left_where_the_shadow_was_is_sunk():
    flight = at("convoy", "circle")
    flight.step(orders=[Order(verb="goto", at=(1500, -2500))])
    assert "Two haulers are lost" in fly(flight, Flight.step, 200).outcome.reason


def test_land_finishes_a_hop_that_is_aimed_at_the_post_and_no_other():
    for lean, standing in ((1.0, "done"), (0.0, "open")):
        flight = at("claim", "south")
        up = float(flight.player.body["angle"])
        for tick in range(420):
            flight.step(Command(throttle=1.0 if tick < 180 or lean else 0.0, heading=up + lean * (tick > 180)))
            if "That will do it" in flight.script.hint:
                break
        flight.step(orders=[Order(verb="land")])
        assert until_past(flight, "south", 60) == standing


def test_the_registrar_relents_for_a_pilot_who_cannot_hop():
    flight = at("claim", "east")
    coast(flight, 151)
    assert "lunch" in flight.script.hint
    flight.step(orders=[Order(verb="goto", target="East")])
    coast(flight, 3)
    assert flight.crew.verb == "goto"
    flight.step(orders=[Order(verb="land")])
    assert until_past(flight, "east", 60) == "done"


def test_slag_that_is_left_to_fall_flattens_the_hamlets():
    flight = fly(at("claim", "skips"), Flight.step, 130)
    assert "under slag" in flight.outcome.reason
    assert flight.script.state.towns == {"Landing": 3, "South": 0, "East": 4, "North": 0}


def test_match_finds_boat_four_for_a_pilot_who_cannot():
    flight = at("cascade", "search")
    flight.step(orders=[Order(verb="tether", on=False), Order(verb="orbit", radius=3870)])
    coast(flight, 241)
    assert "by hand" in flight.script.hint
    flight.step(orders=[Order(verb="match", target="four")])
    assert until_past(flight, "search", 60) == "done"


def test_a_magazine_that_is_left_in_orbit_goes_off():
    flight = at("cascade", "fore")
    flight.step(orders=[Order(verb="orbit", radius=3720)])
    assert "magazine has gone off" in fly(flight, Flight.step, 141).outcome.reason


@pytest.mark.parametrize(
    ("name", "objective", "seconds", "reason"),
    [("warship", "shot", 101, "nine o'clock"), ("warship", "run", 30, "landed on you")],
)
def test_doing_nothing_loses_and_says_why(name, objective, seconds, reason):
    assert reason in fly(at(name, objective), Flight.step, seconds).outcome.reason


def test_the_warship_leaves_a_crater_where_it_falls():
    flight = at("warship", "catch")
    assert math.hypot(*flight.script.state.craters["upright"].at) == pytest.approx(1000, abs=80)
    assert not at("warship", "run").script.state.craters
