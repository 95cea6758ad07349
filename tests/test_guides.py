"""What the window does to guide a pilot who flies by hand."""

import math

import pygame
import pytest

from game.content.orders import Order
from game.play.foresight import Foresight
from game.play.script import readings
from game.play.warp import WarpGuard
from game.sim.units import DT
from game.ui.node_editor import TIME_STEP
from game.view.hud.frame import Frame
from tests.flights import RIME, circular, fly, me, scenario
from tests.test_tether import tethered

ELLIPSE = {"at": (2400, 0), "velocity": (0, 90)}  # its lowest point is at r 1,350 m


@pytest.fixture
def labels(monkeypatch):
    written, label = [], Frame.label

    def noting(frame, text, *args, **named):
        written.append(text)
        return label(frame, text, *args, **named)

    monkeypatch.setattr(Frame, "label", noting)
    return written


@pytest.mark.parametrize(
    ("aim", "radius", "speed", "on_course"),
    [
        *(("pass", 1500, speed, speed == 90) for speed in (60, 82, 90, 106)),
        *(("orbit", 2600, speed, speed in (90, 106)) for speed in (82, 90, 106, 110, 140)),
    ],
)
def test_an_area_says_when_the_path_is_as_it_should_be(player, labels, aim, radius, speed, on_course):
    area = {"id": "gap", "around": "rime", "inner": 1200, "radius": radius, "aim": aim}
    ships, beats = [me((2400, 0), velocity=(0, speed))], [{"do": [{"area": "gap"}]}]
    player.start(scenario(wells=[RIME], ships=ships, areas=[area], beats=beats))
    assert ("on course" in labels) == on_course


def test_a_node_starts_at_the_lowest_point_and_slides_while_its_key_is_held(player):
    screen = player.start(scenario(wells=[RIME], ships=[me(**ELLIPSE)]))
    player.press("pause", "node")
    path, first = screen.view.foresight.path, screen.cockpit.node.tick
    assert math.hypot(*path.at(first - path.tick)[:2]) == pytest.approx(1350, abs=3)
    player.hold("lower", 1.25)
    assert first - screen.cockpit.node.tick == pytest.approx(7 * TIME_STEP, abs=TIME_STEP / 2)


def test_a_script_can_pause_the_window(player):
    screen = player.start(scenario(ships=[me()], beats=[{"wait": 1, "do": [{"pause": True}]}]))
    player.wait(3)
    assert screen.pace.paused and screen.flight.sim.seconds == pytest.approx(1, abs=2 * DT)


def test_a_tap_of_the_fire_key_fires_one_shell_however_far_the_gun_must_turn(player):
    screen = player.start(scenario(ships=[me(design="lobber")]))
    player.send(pygame.MOUSEMOTION, pos=(300, 300))
    player.press("fire")
    player.wait(6)
    [shell] = screen.flight.sim.rounds.rows
    assert shell["vx"] == pytest.approx(-170, abs=1)


def test_a_torpedo_that_hunts_a_friend_is_marked_even_out_of_view(player, labels):
    friend = {"id": "ark", "design": "hauler", "pilot": "ai", "faction": "patrol", "at": (200, 0)}
    foe = {"id": "foe", "design": "fighter", "pilot": "ai", "faction": "raiders", "at": (200, 2300)}
    screen = player.start(scenario(ships=[me(), friend, foe]))
    screen.view.camera.chosen = 300
    player.wait(1)
    assert "torpedo" not in labels
    for order in (Order(verb="lock", target="ark"), Order(verb="torpedo")):
        screen.flight.give("foe", order)
    player.wait(0.5)
    assert "torpedo" in labels


def test_the_camera_stays_with_the_wreck(player):
    screen = player.start(scenario(ships=[me(velocity=(400, 0))]))
    ship = screen.flight.player
    ship.wound(dict.fromkeys(ship.hull.present[1::2], 1e4))
    screen.flight.sim.wounded[ship.id] = "a test"
    player.wait(1.2)
    assert screen.flight.player is None and screen.view.eye.x == pytest.approx(480, abs=60)


def swinging():
    flight = tethered(**circular(2000), wells=[RIME])
    flight.player.body["vy"] -= 90
    fly(flight, 1)
    return flight


def test_a_swinging_pair_is_shown_the_path_of_its_centre_of_mass():
    flight = swinging()
    (sight := Foresight(flight)).update(None, None)
    fly(flight, 15)
    rows = flight.sim.bodies.rows
    centre = [(rows[axis] @ rows["mass"]) / rows["mass"].sum() for axis in "xy"]
    assert math.dist(sight.path.at(900)[:2], centre) < 3


def test_a_load_falls_where_it_would_if_it_were_let_go():
    flight = swinging()
    foretold = readings.place_of_impact(flight.sim, flight.player)
    flight.step(orders=[Order(verb="tether", on=False)])
    [contact] = [event for event in fly(flight, 60, until="contact") if event.type == "contact"]
    assert math.dist(foretold[:2], contact.facts["at"]) < 20


def test_a_tug_is_no_danger_to_the_charge_that_it_tows():
    flight = tethered(**circular(2400), wells=[RIME])
    flight.script.charges["hull"] = "Hull"
    flight.player.body["vx"] -= 10
    (guard := WarpGuard(flight)).rearm()
    assert guard.reason_to_slow() is None


def fight(player):
    foes = [
        {"id": f"foe{n}", "design": "hauler", "pilot": "ai", "faction": "raiders", "at": (900, n)} for n in (0, 900)
    ]
    screen = player.start(scenario(ships=[me(design="corvette"), *foes], beacons=[{"id": "home", "at": (0, -900)}]))
    player.wait(1)
    return screen


def test_a_hunt_lets_the_player_select_something_else(player):
    screen = fight(player)
    screen.give(Order(verb="hunt"))
    player.wait(1)
    assert screen.cockpit.target == "foe0"
    screen.cockpit.target = "home"
    player.wait(1)
    assert screen.cockpit.target == "home" and screen.flight.crew.verb == "hunt"


def test_attack_goes_on_to_the_selected_foe_when_its_own_is_destroyed(player):
    screen = fight(player)
    screen.give(Order(verb="attack", target="foe0"))
    screen.cockpit.target = "foe900"
    player.wait(1)
    screen.flight.remove("foe0")
    player.wait(1)
    assert screen.flight.crew.mind.foe == "foe900"


def test_a_shot_that_is_aimed_during_a_pause_is_fired_on_resuming(player):
    screen = player.start(scenario(ships=[me(design="lobber")]))
    player.send(pygame.MOUSEMOTION, pos=(300, 300))
    player.press("pause", "fire", "pause")
    player.wait(2)
    assert len(screen.flight.sim.rounds.rows) == 1


def test_the_closest_pass_of_a_thing_on_the_ground_is_foretold(player):
    post = {"id": "post", "design": "buoy", "at": (-1006, 0)}
    screen = player.start(scenario(wells=[RIME], ships=[me(**circular(1600)), post]))
    screen.cockpit.target = "post"
    player.wait(1)
    assert screen.view.foresight.approach.gap == pytest.approx(590, abs=15)
