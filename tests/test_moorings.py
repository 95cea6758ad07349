"""Stations, landing, docking and the yard."""

import math

import pytest

from game.content.designs import designs, joined_pieces
from game.content.orders import Order
from game.content.stations import station_design
from game.play.foresight import Foresight
from game.sim import yard
from game.sim.command import Command
from tests.flights import RIME, circular, facts, flight_of, fly, knock_out, me, order, radius_of, rock
from tests.reloading import assert_goes_on_alike
from tools.trials import berths


def with_station(*ships, tier=2, defences=0, faction="survey", bearing=20):
    flight = flight_of(wells=[RIME], ships=ships)
    well = flight.sim.wells.named("rime")
    return flight, yard.add_station(flight.sim, "hab", "Hab", tier, defences, faction, well, 1800, bearing, False)


def docked():
    flight, station = with_station(me(**circular(1800)))
    order(flight, "dock", target="hab")
    assert facts(fly(flight, 40, until="docked"), "docked") == [{"ship": "me", "target": "hab"}]
    fly(flight, 3)
    return flight, station


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_station_is_one_piece_with_a_turret_for_each_defence(tier):
    for defences in range(4):
        sections = station_design(tier, defences).sections
        assert sum(bool(section.kind.weapon) for section in sections) == defences
        assert len(joined_pieces(sections, range(len(sections)))) == 1


def test_a_station_is_no_hulk_and_returns_to_its_slot_after_a_knock():
    flight, station = with_station()
    station.body["vx"] += 15
    fly(flight, 60)
    turned = math.radians(20) + 60 * math.sqrt(27e6 / 1800**3)
    assert math.dist(station.motion[:2], (1800 * math.cos(turned), 1800 * math.sin(turned))) < 0.5
    assert not station.is_hulk


@pytest.mark.parametrize(("defences", "loser"), [(0, "hab"), (6, "foe")])
def test_a_station_falls_to_a_raider_unless_it_is_defended(defences, loser):
    foe = {"id": "foe", "design": "corvette", "pilot": "ai", "faction": "raiders", "at": (2400, 1400)}
    flight, _ = with_station({**foe, "order": {"verb": "hunt"}}, defences=defences)
    assert facts(fly(flight, 120, until="disabled"), "disabled")[0]["id"] == loser


@pytest.mark.parametrize("heading", [0, 80, 180])
def test_a_gentle_touchdown_in_any_attitude_stands_the_ship_up_and_a_burn_lifts_it(heading):
    flight = flight_of(wells=[RIME], ships=[me((1000 + {0: 10, 80: 13, 180: 20}[heading], 0), heading=heading)])
    assert len(facts(fly(flight, 4), "landed")) == 1
    rest = flight.player.motion
    assert fly(flight, 20, Command(turn=1, port=1)) == []
    assert flight.player.motion == rest and rest.speed == 0 and flight.player.integrity == 1
    assert [event.type for event in fly(flight, 2, Command(throttle=1))] == ["lifted"]
    assert radius_of(flight) > 1060


def test_a_second_order_does_not_cut_a_lift_off_short():
    flight = flight_of(wells=[RIME], ships=[me((1010, 0))])
    fly(flight, 2)
    order(flight, "stop")
    order(flight, "goto", at=(-3000, 0))
    assert not facts(fly(flight, 5), "contact") and radius_of(flight) > 1050


def test_a_crash_is_no_landing():
    flight = flight_of(wells=[RIME], ships=[me((1200, 0))])
    events = fly(flight, 10)
    assert facts(events, "destroyed") and not facts(events, "landed")


def test_a_landed_ship_is_shown_no_impact():
    flight = flight_of(wells=[RIME], ships=[me((1010, 0))])
    fly(flight, 2)
    (sight := Foresight(flight)).update(None, None)
    assert sight.threat is None and sight.path is None


@pytest.mark.parametrize("seed", [0, 6, 12, 36])
@pytest.mark.parametrize("trial", [berths.land, berths.dock])
def test_ships_land_dock_and_leave_past_a_ring_of_stations(trial, seed):
    assert trial(seed).passed


def test_orbit_steps_out_of_the_lane_of_stations_that_come_the_other_way():
    flight, _ = with_station(me((1800, 0), velocity=(0, -122)), bearing=180)
    order(flight, "orbit")
    assert not facts(fly(flight, 60), "contact")
    assert 60 < abs(radius_of(flight) - 1800) < 80 and flight.autopilot.holding


def test_land_comes_down_beside_what_lies_on_its_spot():
    flight = flight_of(wells=[RIME], ships=[me((1400, 0))], asteroids=[rock("boulder", (1021, 0), radius=20)])
    order(flight, "land")
    events = fly(flight, 60, until="landed")
    assert 3 < abs(math.remainder(facts(events, "landed")[0]["bearing"], 360)) < 8
    assert not [event for event in events if event.type == "contact" and event.involves("me")]


def test_a_docked_ship_rides_with_its_station_until_that_is_gone():
    flight, station = docked()
    berth = flight.player.motion.relative_to(station.motion)
    assert fly(flight, 30) == []
    assert flight.player.motion.relative_to(station.motion) == pytest.approx(berth, abs=1e-6)
    flight.remove("hab")
    assert facts(fly(flight, 1), "undocked") and not flight.sim.docked


def test_a_ship_docks_with_a_tumbling_hulk():
    hulk = {"id": "hulk", "design": "hauler", "at": (400, 0), "velocity": (5, 20)}
    flight = flight_of(ships=[me(), hulk])
    flight.sim.body_of("hulk")["spin"] = 0.8
    order(flight, "dock", target="hulk")
    assert not facts(fly(flight, 40), "contact")
    assert flight.sim.docked["me"].target == "hulk"


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"verb": "land", "target": "hab"}, "must be a world"),
        ({"verb": "dock", "target": "rime"}, "must be a station"),
        ({"verb": "dock", "target": "hab"}, "hostile"),
    ],
)
def test_a_berth_that_cannot_be_had_is_refused(details, reason):
    flight, _ = with_station(me(**circular(2300)), faction="raiders")
    assert reason in facts(order(flight, **details), "refused")[0]["reason"]


def test_repair_replaces_lost_sections_and_only_rearming_fills_the_tubes():
    flight = flight_of(ships=[me(design="corvette")], asteroids=[rock("mark", (3000, 0))])
    ship, sim = flight.player, flight.sim
    flight.step(orders=[Order(verb="lock", target="mark"), Order(verb="torpedo")])
    knock_out(flight, lambda section: section.kind.weapon == "light")
    yard.repair(sim, ship)
    assert ship.integrity == 1 and len(sim.mounts) == 7 and yard.ordnance_spent(sim, ship) == 1
    yard.rearm(sim, ship)
    assert yard.ordnance_spent(sim, ship) == 0


def test_a_ship_rebuilt_larger_in_dock_stays_docked_and_clear():
    flight, _ = docked()
    yard.rebuild(flight.sim, flight.player, designs()["warship"])
    assert fly(flight, 3) == [] and "me" in flight.sim.docked
    assert flight.player.hull.is_armed and flight.player.integrity == 1


@pytest.mark.parametrize("seconds", [2, 11, 30])
@pytest.mark.parametrize("details", [{"verb": "land"}, {"verb": "dock", "target": "hab"}])
def test_a_save_on_the_way_to_a_berth_goes_on_alike(details, seconds):
    flight, _ = with_station(me(**circular(1800)), defences=2)
    order(flight, **details)
    fly(flight, seconds)
    loaded = assert_goes_on_alike(flight, 30 - seconds + 2)
    assert loaded.sim.is_moored("me") and loaded.sim.ships["hab"].is_station
