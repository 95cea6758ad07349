import math

import pytest

from game.pilot.nodes import Node
from game.play.foresight import Foresight
from game.sim.command import Command
from game.sim.units import DT, ticks_in
from game.world.layout import generated_layout
from tests.flights import RIME, circular, facts, flight_of, fly, knock_out, me, order, radius_of, rock
from tests.reloading import assert_goes_on_alike
from tools.trials import battles, legs, orbits

ORBIT = {"verb": "orbit"}


def refusal(flight, verb, **details):
    return facts(order(flight, verb, **details), "refused")[0]["reason"]


@pytest.mark.parametrize("first", range(0, 500, 100))
def test_orbit_captures_from_every_start_that_can_be_saved(first):
    assert [result for result in map(orbits.capture, range(first, first + 100)) if not result.passed] == []


@pytest.mark.parametrize("seed", [3, 14, 25])
def test_hold_keeps_its_radius_with_the_thrusters_off(seed):
    result = orbits.hold(seed, laps=4)
    assert result.error_percent < 0.5 and result.delta_v_a_lap < 1 and result.firings == 0


@pytest.mark.parametrize("seed", range(24))
def test_a_leg_ends_on_its_stand_off_with_no_contact(seed):
    assert legs.leg(seed).passed


def test_a_start_that_cannot_be_saved_is_warned_of_and_braked():
    def crash(**more):
        return fly(flight_of(wells=[RIME], ships=[me((1900, 0), velocity=(-400, 0), **more)]), 8)

    braked = crash(order=ORBIT)
    assert braked[0].type == "warning"
    assert facts(braked, "contact")[0]["speed"] < facts(crash(), "contact")[0]["speed"] - 130


@pytest.mark.parametrize(("asked", "flown"), [(None, 2400), (1800, 1800), (100, 1500), (9000, 2514.04)])
def test_the_ring_is_the_one_asked_for_within_the_band(asked, flown):
    flight = flight_of(wells=[RIME], ships=[me((2400, 0), velocity=(0, -3), order={**ORBIT, "radius": asked})])
    fly(flight, 45)
    assert radius_of(flight) == pytest.approx(flown, abs=0.5)
    x, y, vx, vy = flight.player.motion
    assert x * vy - y * vx < 0


def test_the_ring_shrinks_to_where_its_well_stays_dominant():
    flight = flight_of(wells=[RIME, {**RIME, "id": "twin", "at": (4400, 0)}], ships=[me((-2500, 0), order=ORBIT)])
    fly(flight, 30)
    for _ in range(130):
        fly(flight, 1)
        assert flight.sim.owner_of(0).id == "rime"
    assert 2200 < radius_of(flight) < 4400 / (1 + 1.1**-0.5)


def test_orbit_keeps_its_well_when_the_capture_swings_outside_it():
    flight = flight_of(wells=[RIME], ships=[me((3200, 0), velocity=(300, 0), order=ORBIT)])
    fly(flight, 3)
    assert flight.sim.owner_of(0) is None
    fly(flight, 42)
    assert flight.autopilot.holding and flight.plan.well.id == "rime"


def test_each_refusal_gives_its_reason():
    assert refusal(flight_of(ships=[me()]), "orbit") == "no well in reach"
    fat = flight_of(wells=[{**RIME, "radius": 2000}], ships=[me((2500, 0))])
    assert "band has no room" in refusal(fat, "orbit")
    twins = flight_of(wells=[RIME, {**RIME, "id": "twin", "at": (2800, 0)}], ships=[me((-2000, 0))])
    assert "another well" in refusal(twins, "orbit")
    assert "does not move" in refusal(twins, "match", target="rime")
    assert "too near" in refusal(twins, "goto", at=(0, 500))
    assert "gone" in refusal(twins, "goto", target="nothing")
    assert "too fast" in refusal(
        flight_of(ships=[me()], asteroids=[rock("r", (900, 0), (4000, 0))]), "match", target="r"
    )
    knock_out(twins, lambda section: section.kind.role == "drive")
    assert refusal(twins, "orbit") == "no working drive"


def test_stop_holds_against_the_pull_on_its_own_thrusters():
    flight = flight_of(wells=[RIME], ships=[me((1500, 0), velocity=(40, 90), order={"verb": "stop"})])
    fly(flight, 15)
    place, spent = flight.player.motion, flight.player.delta_v
    fly(flight, 60)
    assert math.dist(place[:2], flight.player.motion[:2]) < 0.1
    assert flight.player.delta_v - spent == pytest.approx(60 * 27e6 / radius_of(flight) ** 2, rel=0.01)


def test_the_autopilot_has_no_force_but_its_commands():
    flown, copy = (flight_of(wells=[RIME], ships=[me((2400, 0), order=o)]) for o in (ORBIT, None))
    for _ in range(900):
        flown.step()
        copy.step(flown.player.command)
    assert flown.sim.state_hash() == copy.sim.state_hash()


def test_manual_input_takes_over_in_the_same_tick():
    flight = flight_of(wells=[RIME], ships=[me((2400, 0), order=ORBIT)])
    flight.step(Command(turn=1))
    assert flight.player.command == Command(turn=1)
    assert facts(flight.events, "ended")[0]["reason"] == "manual control"


@pytest.mark.parametrize("verb", ["orbit", "stop"])
def test_a_holding_ship_dodges_a_rock_and_comes_back(verb):
    start = circular(2000) if verb == "orbit" else {"at": (2000, 0)}
    oncoming = rock("r", (-2000, 0), (0, 116.19), 25)
    flight = flight_of(wells=[RIME], ships=[me(**start, order={"verb": verb})], asteroids=[oncoming])
    assert facts(fly(flight, 72), "contact") == []
    assert flight.autopilot.holding


def test_the_ring_can_be_moved_and_reversed_while_it_holds():
    flight = flight_of(wells=[RIME], ships=[me(**circular(1600), order=ORBIT)])
    fly(flight, 5)
    order(flight, "orbit", radius=2200, sense="clockwise")
    assert facts(fly(flight, 30), "contact") == []
    x, y, vx, vy = flight.player.motion
    assert (x * vy - y * vx) / 2200 == pytest.approx(-math.sqrt(27e6 / 2200), abs=0.1)


@pytest.mark.parametrize(("lost", "reason"), [("r", "the target is lost"), ("rime", "the well is lost")])
def test_a_verb_ends_when_what_it_needs_is_lost(lost, reason):
    ship = me((9000, 0), order={"verb": "goto", "target": lost})
    flight = flight_of(wells=[RIME], ships=[ship], asteroids=[rock("r", (5000, 5000))])
    fly(flight, 1)
    flight.remove(lost)
    assert facts(fly(flight, 1), "ended")[0]["reason"] == reason
    assert flight.plan is None


def test_a_verb_ends_when_the_drive_is_lost():
    flight = flight_of(wells=[RIME], ships=[me((2400, 0), order=ORBIT)])
    knock_out(flight, lambda section: section.kind.role == "drive")
    assert facts(fly(flight, 1), "ended")[0]["reason"] == "the drive is lost"


def test_match_does_not_follow_its_target_into_a_world():
    hulk = {"id": "hulk", "design": "hauler", "at": (3100, 0)}
    flight = flight_of(wells=[RIME], ships=[me((3100, 400), order={"verb": "match", "target": "hulk"}), hulk])
    events = fly(flight, 60, until="ended") + fly(flight, 3)
    assert [contact["a"] for contact in facts(events, "contact")] == ["hulk"]


def test_the_route_that_is_drawn_is_the_one_flown():
    flight = flight_of(wells=[RIME], ships=[me((-9000, 100), order={"verb": "goto", "at": (8000, 0)})])
    flight.step()
    sight = Foresight(flight)
    sight.update(None, None)
    sight.finish_route()
    route = sight.route
    fly(flight, route.seconds_to(route.flip, flight.sim.tick) + 0.5)
    assert flight.autopilot.phase == "flip"
    fly(flight, 60, until="arrived")
    assert route.seconds_to(len(route.track), flight.sim.tick) == pytest.approx(0, abs=0.5)


@pytest.mark.parametrize("design", ["cutter", "warship"])
@pytest.mark.parametrize(("prograde", "radial"), [(5, 0), (-12, 0), (0, 20), (-240, -8)])
def test_a_flown_node_gives_the_planned_lowest_and_highest_points(design, prograde, radial):
    flight = flight_of(wells=[RIME], ships=[me(**circular(1900), design=design)])
    sight, node = Foresight(flight), Node(ticks_in(15), prograde, radial)
    sight.update(None, node)
    planned = sorted(apsis.radius for apsis in sight.planned.apsides(int(sight.burn["burn_until"][0])))
    flight.step(orders=[node.order])
    assert facts(fly(flight, 30, until="arrived"), "arrived")
    radii = [fly(flight, 30 * DT) or radius_of(flight) for _ in range(300)]
    assert [min(radii), max(radii)] == pytest.approx(planned, rel=0.001)


def test_a_node_that_cannot_be_flown_is_refused():
    flight = flight_of(wells=[RIME], ships=[me(**circular(1900), heading=90)])
    assert "too soon" in refusal(flight, "burn", time=0.5, prograde=-5)
    assert "ends on rime" in refusal(flight, "burn", time=20, prograde=-80)
    assert "past" in refusal(flight, "burn", time=0, prograde=5)


def test_flight_ten_thousand_kilometres_out_is_the_same_as_at_the_origin():
    def end(x):
        ship = me((x - 6000, x), order={"verb": "goto", "target": "rime"})
        flight = flight_of(wells=[{**RIME, "at": (x, x)}], ships=[ship])
        fly(flight, 90)
        return flight.player.motion.x - x, flight.player.motion.y - x, flight.player.delta_v

    assert end(1e7) == pytest.approx(end(0), abs=1e-3)


def test_goto_stops_at_the_place_of_a_beacon_that_is_taken_away():
    flight = flight_of(ships=[me()])
    flight.sim.beacons["mark"] = (3000.0, 0.0)
    order(flight, "goto", target="mark")
    fly(flight, 5)
    del flight.sim.beacons["mark"]
    assert facts(fly(flight, 40, until="arrived"), "arrived")
    assert radius_of(flight, centre=(3000, 0)) < 2


@pytest.mark.parametrize("seed", [3, 5])
def test_fighting_ships_slow_down_among_rocks_and_hit_none(seed):
    assert battles.thicket(seed).knocks == 0


def facing_a_wall():
    """At speed toward a row of rocks that no gentle dodge gets round."""
    wall = [rock(f"r{n}", (4000, 62 * n), radius=30) for n in range(-9, 10)]
    return flight_of(ships=[me(velocity=(800, 0), order={"verb": "goto", "at": (60_000, 0)})], asteroids=wall)


def test_a_long_search_for_a_dodge_takes_several_ticks_and_finds_the_way():
    flight = facing_a_wall()
    flight.step()
    assert flight.autopilot.tried
    assert not facts(fly(flight, 8), "contact") and flight.player.motion.x > 4000


def test_a_search_for_a_dodge_goes_on_from_a_save():
    flight = facing_a_wall()
    flight.step()
    assert_goes_on_alike(flight, 3)


def test_at_top_speed_a_world_far_ahead_does_not_drive_a_dodge_onto_a_rock():
    assert legs.dash(102, cells=25).passed


def bound_for_a_belt():
    """At top speed, with the middle of a belt 120 km dead ahead."""
    seed = next(seed for seed in range(99) if generated_layout(seed, (6, 0)).kind == "belt")
    ship = me(at=(0, 0), velocity=(2990, 0), design="corvette", order={"verb": "goto", "at": (2_010_000, 0)})
    return flight_of(ships=[ship], seed=seed, streaming=True)


def test_at_top_speed_goto_passes_wide_of_the_middle_of_a_belt():
    flight = bound_for_a_belt()
    fly(flight, 40.5)
    assert flight.player.integrity == 1
    assert flight.player.motion.x == pytest.approx(120_000, abs=1500) and abs(flight.player.motion.y) > 4000


def test_a_veer_goes_on_from_a_save():
    flight = bound_for_a_belt()
    fly(flight, 7)
    assert_goes_on_alike(flight, 12)
