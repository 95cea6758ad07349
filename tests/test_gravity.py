import math

import numpy as np
import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import law
from game.pilot.prediction import predict
from game.sim.bodies import blank_rows
from game.sim.gravity import feel
from game.sim.units import DT, ticks_in
from tests.flights import RIME, circular, flight_of, fly, me, radius_of, rock

ANCHOR = {**RIME, "anchor": True}
TWIN = {**RIME, "id": "twin", "at": (4500, 0)}


def pull_on(flight, thing):
    body = flight.sim.bodies.rows[flight.sim.bodies.row_of[thing]]
    return body["gx"], body["gy"]


def owner(flight, thing):
    well = flight.sim.owner_of(flight.sim.bodies.row_of[thing])
    return well and well.id


@pytest.mark.parametrize(
    ("r", "pull"),
    [(0, 0), (500, 26.468), (1010, 26.468), (1500, 12), (2000, 6.75), (3000, 1.8607), (3200, 0.2143), (3286.4, 0)],
)
def test_the_pull_at_each_distance_is_the_worked_value(r, pull):
    flight = flight_of(wells=[ANCHOR], asteroids=[rock("r", (r, 0))])
    flight.step()
    assert flight.sim.locate("r")[2:] == pytest.approx((-pull * DT, 0), abs=5e-5 * DT * max(1, pull))


@pytest.mark.parametrize(
    ("mass", "radius", "reach", "band"), [(27000, 1000, 3286.3, (1500, 2514.0)), (20000, 1200, 2828.4, (1800, 2163.7))]
)
def test_reach_and_band_are_the_worked_values(mass, radius, reach, band):
    assert law.reach_of(mass) == pytest.approx(reach, abs=0.05)
    assert law.band_of(mass, radius) == pytest.approx(band, abs=0.05)


def test_everything_falls_alike_whatever_its_mass_or_pilot():
    ships = [me((2000, 0)), {"id": "hulk", "design": "warship", "at": (0, 2000)}]
    flight = flight_of(wells=[RIME], ships=ships, asteroids=[rock("r", (-2000, 0), radius=90)])
    fly(flight, 5)
    assert radius_of(flight) < 1920
    assert radius_of(flight, "hulk") == pytest.approx(radius_of(flight)) == radius_of(flight, "r")


def test_an_anchor_pulls_but_is_not_solid():
    flight = flight_of(wells=[ANCHOR], ships=[me((1500, 0))])
    assert not fly(flight, 25)
    assert flight.player.motion.x < -1000


def test_pulls_never_add_and_the_stronger_pull_wins_over_the_nearer_well():
    small = {"id": "small", "at": (3200, 0), "radius": 400, "mass": 4000}
    flight = flight_of(wells=[RIME, small], asteroids=[rock("r", (2200, 0))])
    assert owner(flight, "r") == "rime"
    assert pull_on(flight, "r") == pytest.approx((-27e6 / 2200**2, 0))


def test_an_owner_lets_go_only_when_a_rival_pulls_a_tenth_harder():
    flight = flight_of(wells=[RIME, TWIN], asteroids=[rock("r", (2200, 0), (60, 0))])
    while owner(flight, "r") == "rime":
        flight.step()
    assert flight.sim.locate("r").x == pytest.approx(4500 / (1 + 1.1**-0.5), abs=1)


def test_a_removed_well_lets_go_and_the_others_keep_what_they_own():
    flight = flight_of(wells=[RIME, TWIN], asteroids=[rock("a", (2000, 0)), rock("b", (6000, 0))])
    flight.remove("rime")
    flight.step()
    assert (owner(flight, "a"), owner(flight, "b")) == ("twin", "twin")


def test_the_velocity_function_gives_the_same_path_inside_pymunk():
    start = rock("r", (1500, 1500), (110, -45))
    flight = flight_of(wells=[RIME, {**TWIN, "anchor": True}], asteroids=[start])
    space, body, row, owners = pymunk.Space(), pymunk.Body(1, 1), blank_rows(1), set()

    def velocity_func(body, _gravity, damping, dt):
        row["x"], row["y"] = body.position
        feel(row, flight.sim.wells.table)
        owners.add(int(row["owner"][0]))
        pymunk.Body.update_velocity(body, (row["gx"][0], row["gy"][0]), damping, dt)

    body.position, body.velocity, body.velocity_func = start["at"], start["velocity"], velocity_func
    space.add(body)
    for _ in range(ticks_in(60)):
        space.step(DT)
        flight.step()
    assert {0, 1} <= owners
    assert flight.sim.locate("r")[:2] == pytest.approx(tuple(body.position), abs=1e-6)


@pytest.mark.parametrize("mass", [4000, 27000, 150000])
@pytest.mark.parametrize("edge", [0, 1])
def test_an_unpowered_orbit_keeps_its_radius_for_a_hundred_laps(mass, edge):
    radius = math.sqrt(mass * 1000 / 35) - 9.9
    r = law.band_of(mass, radius)[edge]
    sim = flight_of(wells=[{**RIME, "mass": mass, "radius": radius}], ships=[me(**circular(r, mass))]).sim
    laps = ticks_in(100 * math.tau * math.sqrt(r**3 / (mass * 1000)))
    track = predict(sim.bodies.copy_of(0), sim, laps).track
    assert len(track) == laps + 1
    assert np.abs(np.hypot(track[:, 0], track[:, 1]) / r - 1).max() < 0.002


@given(st.floats(100, 150), st.floats(-50, -20))
def test_the_predicted_path_is_the_flown_one_across_a_handover(vx, vy):
    flight = flight_of(wells=[ANCHOR, {**TWIN, "anchor": True}], ships=[me((1500, 1500), velocity=(vx, vy))])
    path = predict(flight.sim.bodies.copy_of(0), flight.sim)
    fly(flight, 60)
    assert path.well_at(path.handovers[0]).id == "twin"
    assert path.at(3600) == flight.player.motion


def test_the_path_marks_its_lowest_and_highest_points():
    sim = flight_of(wells=[RIME], ships=[me((2400, 0), velocity=(0, 95))]).sim
    apsides = {apsis.lowest: apsis.radius for apsis in predict(sim.bodies.copy_of(0), sim).apsides()}
    lowest = 2400 / (2 * 27e6 / (2400 * 95**2) - 1)
    assert apsides == pytest.approx({True: lowest, False: 2400}, abs=0.5)


def test_the_path_ends_where_the_ship_will_hit():
    flight = flight_of(wells=[RIME], ships=[me((2000, 0))])
    path = predict(flight.sim.bodies.copy_of(0), flight.sim)
    [contact, *_] = fly(flight, 30, until="contact")
    assert path.strikes.id == "rime"
    assert path.seconds == pytest.approx(contact.tick * DT, abs=0.1)
    assert path.impact_speed == pytest.approx(contact.facts["speed"], rel=0.02)
