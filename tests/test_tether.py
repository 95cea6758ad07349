import math

import numpy as np
import pytest

from game.pilot.prediction import path_of
from game.sim.command import Command
from tests.flights import RIME, circular, facts, flight_of, fly, me, order, radius_of, rock
from tests.reloading import assert_goes_on_alike
from tools.trials import tows


def tethered(at=(0, 0), velocity=(0, 0), wells=()):
    hull = {"id": "hull", "design": "hauler", "at": (at[0] - 95, at[1]), "velocity": velocity}
    flight = flight_of(wells=wells, ships=[me(at, velocity=velocity), hull])
    assert facts(order(flight, "tether", target="hull"), "tethered") == [{"ship": "me", "target": "hull"}]
    return flight


def apart(flight):
    return radius_of(flight, "me", flight.sim.locate("hull")[:2])


def momenta(sim):
    rows = sim.bodies.rows
    return np.array([rows["vx"], rows["vy"], rows["x"] * rows["vy"] - rows["y"] * rows["vx"]]) @ rows["mass"]


def test_the_rope_holds_its_length_keeps_momentum_and_adds_no_energy():
    flight = tethered()
    rows = flight.sim.bodies.rows
    flight.player.body["vx"], flight.player.body["vy"] = 40, 25
    before, energy = momenta(flight.sim), math.inf
    for _ in range(600):
        flight.step()
        energy, last = (rows["vx"] ** 2 + rows["vy"] ** 2) @ rows["mass"], energy
        assert apart(flight) < 95.01 and energy <= last * (1 + 1e-6)
    assert momenta(flight.sim) == pytest.approx(before, abs=1e-3)


def test_the_rope_never_pushes():
    flight = tethered()
    flight.player.body["vx"] = -5
    fly(flight, 5)
    assert flight.sim.locate("hull").speed == 0 and flight.player.motion.vx == -5


def test_a_burn_by_hand_moves_both_as_one_mass():
    flight = tethered()
    fly(flight, 5, Command(throttle=1))
    assert flight.sim.locate("hull").vx == pytest.approx(5 * 3 * 3.6e5 / (18000 + 39400), rel=0.01)


def test_the_predicted_paths_of_both_ends_are_the_true_ones():
    flight = tethered(**circular(2000), wells=[RIME])
    flight.player.body["vy"] += 20
    paths = {end: path_of(end, flight.sim) for end in ("me", "hull")}
    fly(flight, 60)
    for end, path in paths.items():
        assert math.dist(path.at(3600)[:2], flight.sim.locate(end)[:2]) < 0.01


@pytest.mark.parametrize("seed", [0, 1, 6, 9, 15])
def test_the_cutter_catches_a_falling_hull_and_the_autopilot_tows_it(seed):
    assert tows.tow(seed).passed


@pytest.mark.parametrize(("at", "velocity", "reason"), [((400, 0), (0, 0), "reach"), ((90, 0), (0, 40), "passing")])
def test_the_tether_needs_a_near_and_slow_target(at, velocity, reason):
    flight = flight_of(ships=[me()], asteroids=[rock("stone", at, velocity)])
    assert reason in facts(order(flight, "tether", target="stone"), "refused")[0]["reason"]


def test_the_autopilot_refuses_what_it_cannot_do_with_a_load():
    flight = flight_of(wells=[RIME], ships=[me((5000, 0))], asteroids=[rock("stone", (5090, 0), radius=20)])
    order(flight, "tether", target="stone")
    assert "too heavy" in facts(order(flight, "stop"), "refused")[0]["reason"]
    assert "release" in facts(order(flight, "land", target="rime"), "refused")[0]["reason"]
    assert facts(order(flight, "tether"), "untethered") and facts(order(flight, "stop"), "engaged")


def test_the_tug_flies_on_alone_when_its_load_is_gone():
    flight = tethered()
    order(flight, "goto", at=(3000, 0))
    fly(flight, 8)
    flight.remove("hull")
    events = fly(flight, 60, until="arrived")
    assert facts(events, "untethered") and radius_of(flight, centre=(3000, 0)) < 1


def test_a_save_under_tow_goes_on_alike():
    flight = tethered((3000, 0), (-30, 0), [RIME])
    order(flight, "orbit")
    fly(flight, 6)
    assert "me" in assert_goes_on_alike(flight, 15).sim.tethers
